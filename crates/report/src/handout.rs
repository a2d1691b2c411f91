//! A journey on one page, for the players.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::ask::Route;
use wayfare::journey::{Day, DayGround};
use wayfare::units::{Distance, Time};

use crate::journey::wording::{day_event, day_ground};
use crate::prose::{capitalised, hours, span};
use crate::{Page, Style};

/// More would not leave the map its share of one page, so a longer journey has several days to a row.
const MOST_ROWS: usize = 16;

/// The words of a handout, in the parts that a page sets in different type.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Handout {
    /// `Ashby to Brill`.
    pub title: String,
    /// `Arrive on day 5, 3 Eleasis 1372`.
    pub arrival: String,
    /// `96 miles, 34 hours under way`.
    pub totals: String,
    pub rows: Vec<HandoutRow>,
    pub note: Option<String>,
    pub miles: Distance,
    pub elapsed_hours: Time,
}

/// One day, or a few. Any part but the first may be empty.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct HandoutRow {
    /// `Day 3`, or `Days 3–4, 1 Eleasis 1372`.
    pub when: String,
    /// `24 miles. Wait 2 hours.`
    pub progress: String,
    /// `Cross the Lode at Ashby. Reach Ashby.`
    pub events: String,
    /// `Grassland road.`
    pub ground: String,
}

impl Handout {
    /// `route` is the answer of [`wayfare::ask::Context::players_route`].
    pub fn new(route: &Route, style: Style) -> Self {
        let journey = &route.best.journey;
        let days_a_row = journey.days.len().div_ceil(MOST_ROWS).max(1);
        let is_guessed = journey.days.iter().any(|day| day.going == DayGround::Unmapped);
        Self {
            title: format!("{} to {}", route.from, route.to),
            arrival: dated(format!("Arrive on day {}", journey.arrival_day), &journey.arrival_date),
            totals: format!("{}, {} under way", style.distance(journey.miles), hours(journey.moving_hours)),
            rows: journey.days.chunks(days_a_row).map(|days| HandoutRow::new(days, style)).collect(),
            note: is_guessed.then(|| "The time through unmapped country is a guess.".to_owned()),
            miles: journey.miles,
            elapsed_hours: journey.elapsed_hours,
        }
    }

    pub fn page(&self) -> Page {
        let mut page = Page::leading(format!("{}.", self.title));
        page.paragraph(format!("{}: {}.", self.arrival, self.totals));
        page.list(self.rows.iter().map(|HandoutRow { when, progress, events, ground }| {
            format!("{when}: {}", [progress, events, ground].iter().filter(|it| !it.is_empty()).join(" "))
        }));
        page.notes(self.note.clone());
        page
    }
}

impl HandoutRow {
    fn new(days: &[Day], style: Style) -> Self {
        let (first, last) = (&days[0], &days[days.len() - 1]);
        let noun = if days.len() == 1 { "Day" } else { "Days" };
        let waited: Time = days.iter().map(|day| day.wait_hours).sum();
        let wait = (waited > Time::ZERO).then(|| format!("wait {waited}"));
        let ground = days
            .iter()
            .map(|day| day_ground(&day.going))
            .filter(|going| !going.is_empty())
            .unique()
            .join("; ");
        Self {
            when: dated(format!("{noun} {}", span(first.day, last.day)), &first.date),
            progress: sentences(
                [style.distance(days.iter().map(|day| day.miles).sum())].into_iter().chain(wait),
            ),
            events: sentences(days.iter().flat_map(|day| &day.events).map(day_event)),
            ground: sentences([ground]),
        }
    }
}

fn dated(day: String, date: &Option<String>) -> String {
    [&day].into_iter().chain(date).join(", ")
}

fn sentences(phrases: impl IntoIterator<Item = String>) -> String {
    phrases.into_iter().filter(|it| !it.is_empty()).map(|it| capitalised(&it) + ".").join(" ")
}
