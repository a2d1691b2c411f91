//! A journey on a sheet of paper, for the players.

mod html;
mod paper;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::ask::Route;
use wayfare::journey::{Day, DayGround, Journey};
use wayfare::units::{Distance, Time};

pub use self::paper::Paper;
use crate::directions::DirectionText;
use crate::draw::Drawing;
use crate::journey::arrival::{arrival_date, on};
use crate::journey::wording::{day_events, day_ground};
use crate::prose::{capitalised, hours, span, with_weekday};
use crate::route::miles_and_comma;
use crate::{Page, Style, route_drawing, sites};

/// The most days to a row that are tried in turn, until a journey fits on the back of its map.
const DAYS_A_ROW: [usize; 6] = [2, 3, 5, 10, 30, 100];

/// The words of a handout, in the parts that a page sets in different type.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Handout {
    /// `Ashby to Brill`.
    pub title: String,
    /// `Arrive on day 5, 3 Eleasis 1372`.
    pub arrival: String,
    /// `96 miles, 34 hours under way`.
    pub totals: String,
    /// `Follow the Salt Road south to Brill: 24 miles.`
    pub directions: Vec<String>,
    pub rows: Vec<HandoutRow>,
    pub note: Option<String>,
    pub paper: Paper,
    pub miles: Distance,
    pub elapsed_hours: Time,
}

/// One day, or a few. Any part but the first may be empty.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct HandoutRow {
    /// `Day 3`, or `Days 3–4, from 1 Eleasis 1372`.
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
        let told = |it: &DirectionText| match it.distance.as_str() {
            "" => format!("{}.", capitalised(&it.whole())),
            distance => format!("{}: {distance}.", capitalised(&it.whole())),
        };
        let directions = DirectionText::all(&route.best, style).iter().map(told).collect_vec();
        let (rows, paper) = fitted(&directions, journey, style);
        let is_guessed = journey.days.iter().any(|day| day.going == DayGround::Unmapped);
        let guess = is_guessed.then(|| "The time through unmapped country is a guess.".to_owned());
        let late = journey.is_usually_late().then(|| match journey.likely_day {
            Some(day) => format!("That is if all goes well: such a journey usually takes until day {day}."),
            None => "That is if all goes well: few who try it get through.".to_owned(),
        });
        Self {
            title: capitalised(&route.ends.iter().map(|site| sites::chosen(site, style)).join(" to ")),
            arrival: dated(
                format!("Arrive {} day {}", on(journey), journey.arrival_day),
                &arrival_date(journey),
            ),
            totals: format!("{}{} under way", miles_and_comma(journey, style), hours(journey.moving_hours)),
            directions,
            rows,
            paper,
            note: guess.into_iter().chain(late).reduce(|guess, late| format!("{guess} {late}")),
            miles: journey.miles,
            elapsed_hours: journey.elapsed_hours,
        }
    }

    /// The map that goes with it, with the label of each cell that its words cite.
    pub fn drawing(&self, route: &Route, style: Style) -> Drawing {
        let caption = self.rows.iter().map(HandoutRow::line).chain(self.directions.clone()).join(" ");
        Drawing { caption, ..route_drawing(route, style) }
    }

    /// The same, in the shape of the space that the words leave on paper.
    pub fn drawing_for_print(&self, route: &Route, style: Style) -> Drawing {
        Drawing { printed_shape: Some(self.paper.map_shape), ..self.drawing(route, style) }
    }

    pub fn page(&self) -> Page {
        let mut page = Page::leading(format!("{}.", self.title));
        page.paragraph(format!("{}: {}.", self.arrival, self.totals));
        page.paragraph(self.directions.join(" "));
        page.list(self.rows.iter().map(HandoutRow::line));
        page.notes(self.note.clone());
        page
    }
}

/// The fullest rows that fit: on one page if they can, or else on the back of the map.
fn fitted(directions: &[String], journey: &Journey, style: Style) -> (Vec<HandoutRow>, Paper) {
    let (days, has_miles) = (&journey.days, !journey.miles_are_reckoned);
    let rows = |groups: &mut dyn Iterator<Item = &[Day]>| {
        groups.map(|it| HandoutRow::new(it, has_miles, style)).collect_vec()
    };
    let is_alike = |day: &Day, next: &Day| day.events.is_empty() && day.going == next.going;
    let (daily, joined) = (rows(&mut days.chunks(1)), rows(&mut days.chunk_by(is_alike)));
    let fit = |(rows, map_apart): (Vec<HandoutRow>, bool)| {
        let lines = directions.iter().cloned().chain(rows.iter().map(HandoutRow::line));
        let letters = lines.map(|line| line.chars().count()).collect_vec();
        Some((rows, Paper::fitting(&letters, map_apart)?))
    };
    let whole = [false, true].into_iter().flat_map(|apart| [(daily.clone(), apart), (joined.clone(), apart)]);
    let grouped = DAYS_A_ROW.into_iter().map(|count| (rows(&mut days.chunks(count)), true));
    let found = whole.chain(grouped).find_map(fit);
    found.unwrap_or((joined, Paper::OVERFLOWING))
}

impl HandoutRow {
    fn line(&self) -> String {
        let Self { when, progress, events, ground } = self;
        format!("{when}: {}", [progress, events, ground].iter().filter(|it| !it.is_empty()).join(" "))
    }

    fn new(days: &[Day], has_miles: bool, style: Style) -> Self {
        let (first, last) = (&days[0], &days[days.len() - 1]);
        let (noun, date) = match days {
            [day] => ("Day", with_weekday(&day.date, &day.weekday)),
            _ => ("Days", first.date.as_ref().map(|date| format!("from {date}"))),
        };
        let waited: Time = days.iter().map(|day| day.wait_hours).sum();
        let wait = (waited > Time::ZERO).then(|| format!("wait {}", hours(waited)));
        let ground = days
            .iter()
            .map(|day| day_ground(&day.going))
            .filter(|going| !going.is_empty())
            .unique()
            .join("; ");
        Self {
            when: dated(format!("{noun} {}", span(first.day, last.day)), &date),
            progress: sentences(
                has_miles
                    .then(|| style.distance(days.iter().map(|day| day.miles).sum()))
                    .into_iter()
                    .chain(wait),
            ),
            events: sentences(days.iter().flat_map(|day| day_events(&day.events, style))),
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
