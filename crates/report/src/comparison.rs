//! One question under every game, a row to each.

use itertools::Itertools;
use wayfare::Hint;
use wayfare::ask::{Comparison, Forecast, Pace};
use wayfare::journey::Risk;

use crate::journey::arrival::hour;
use crate::prose::{capitalised, counted, listed, number, percent};
use crate::{Column, Page, Style};

/// A day's pace under every game.
pub fn compared_paces(comparison: &Comparison<Pace>, style: Style) -> Page {
    let range = answers(comparison).map(|pace| pace.miles_per_day).minmax().into_option();
    let lead = range.map(|(least, most)| match least == most {
        true => format!("A day's travel is {}.", style.distance(most)),
        false => format!("A day's travel is from {} to {}.", style.length(least), style.distance(most)),
    });
    let titles = [&format!("{} a day", style.unit_title()), "An hour", "Hours"];
    table(comparison, lead, &titles, style, |pace| {
        let an_hour = wayfare::units::Distance::from_miles(pace.miles_per_hour);
        Row {
            figures: vec![
                style.length(pace.miles_per_day),
                style.length(an_hour),
                number(pace.moving_hours.hours()),
            ],
            remarks: vec![pace.held_back.then(|| format!("behind {}", pace.slowest)), risks(&pace.risks)],
            stand_ins: !pace.stand_ins.is_empty(),
        }
    })
}

/// A journey under every game.
pub fn compared_journeys(comparison: &Comparison<Forecast>, style: Style) -> Page {
    let range =
        answers(comparison).filter_map(|forecast| forecast.plan.journey().likely_day).minmax().into_option();
    let lead = range.map(|(first, last)| match first == last {
        true => format!("You probably arrive on day {first}."),
        false => format!("You probably arrive between day {first} and day {last}, depending on the game."),
    });
    let any_is_late = answers(comparison).any(|forecast| forecast.plan.journey().is_usually_late());
    let titles = ["Day", "At", "Date", "Likely", style.unit_title(), "Hours", "9 in 10 by", "In time"];
    table(comparison, lead, &titles, style, |forecast| {
        let (journey, odds) = (forecast.plan.journey(), forecast.odds.as_ref());
        let nine_in_ten =
            odds.map(|odds| odds.nine_in_ten_by_day.map_or("never".into(), |day| day.to_string()));
        let caught = forecast.caught.as_ref().map(|caught| {
            caught
                .as_ref()
                .map_or("you get away".to_owned(), |caught| format!("caught on day {}", caught.day))
        });
        let orders = forecast.deadline.as_ref().map(|deadline| listed(deadline.added.told()));
        let short = journey.supplies.iter().filter_map(|it| Some((it.runs_out_day?, it.kind.name()))).min();
        Row {
            figures: vec![
                journey.arrival_day.to_string(),
                hour(journey),
                journey.arrival_date.clone().unwrap_or_default(),
                Some(journey.likely_day.map_or("never".into(), |day| day.to_string()))
                    .filter(|_| any_is_late)
                    .unwrap_or_default(),
                style.length(journey.miles),
                number(journey.moving_hours.hours()),
                nine_in_ten.unwrap_or_default(),
                odds.and_then(|odds| odds.in_time).map(percent).unwrap_or_default(),
            ],
            remarks: vec![
                orders.filter(|orders| !orders.is_empty()),
                caught,
                journey.holdups.first().map(|holdup| format!("behind {}", holdup.who)),
                risks(&journey.risks),
                short.map(|(day, kind)| format!("{kind} runs out on day {day}")),
            ],
            stand_ins: !journey.stand_ins.is_empty(),
        }
    })
}

struct Row {
    figures: Vec<String>,
    remarks: Vec<Option<String>>,
    stand_ins: bool,
}

fn answers<T>(comparison: &Comparison<T>) -> impl Iterator<Item = &T> {
    comparison.games.iter().filter_map(|game| game.answer.as_ref())
}

fn risks(risks: &[Risk]) -> Option<String> {
    (!risks.is_empty()).then(|| counted(risks.len() as f64, "risk"))
}

fn table<T>(
    comparison: &Comparison<T>,
    lead: Option<String>,
    titles: &[&str],
    style: Style,
    row: impl Fn(&T) -> Row,
) -> Page {
    let mut page = Page::leading(lead.unwrap_or_default());
    let mut with_stand_ins = Vec::new();
    let rows = comparison.games.iter().map(|game| {
        let Row { figures, remarks, stand_ins } = game.answer.as_ref().map_or_else(
            || Row {
                figures: vec![String::new(); titles.len()],
                remarks: vec![game.cannot.as_deref().map(capitalised)],
                stand_ins: false,
            },
            &row,
        );
        let name = if style.titles { &game.title } else { &game.rules };
        with_stand_ins.extend(stand_ins.then_some(name));
        [name.clone()].into_iter().chain(figures).chain([remarks.iter().flatten().join("; ")]).collect()
    });
    let figures = titles.iter().map(|&title| Column::figures(title));
    page.table([Column::text("Rules")].into_iter().chain(figures).chain([Column::text("Remarks")]), rows);
    let stand_ins = with_stand_ins.iter().join(if style.titles { "; " } else { ", " });
    page.notes((!stand_ins.is_empty()).then(|| format!("Partly from stand-in numbers: {stand_ins}.")));
    page.notes([Hint::Game]);
    page
}
