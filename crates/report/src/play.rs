//! A campaign: what just happened, where things stand, the days ahead and the log.

use itertools::Itertools;
use wayfare::campaign::{Chart, DayAhead, DayLog, Happening, Kind, Location, Outcome, Status, Wanted};
use wayfare::units::Weight;

use crate::draw::{Drawing, Track};
use crate::prose::{capitalised, counted};
use crate::{Column, Page, Style};

/// What came of a move, and then where things stand.
pub fn outcome(outcome: &Outcome, style: Style) -> Page {
    let mut page = Page::default();
    page.paragraph(outcome.says.clone().unwrap_or_default());
    page.append(days(&outcome.days, style));
    page.append(status(&outcome.status, style));
    page
}

/// Where the party is and how it fares.
pub fn status(status: &Status, style: Style) -> Page {
    let mut page = Page::leading(format!(
        "{}, {}: {}.",
        day(status.day, &status.date),
        status.time,
        whereabouts(status)
    ));
    let screened = status.game_master.as_ref();
    let believed = screened.and_then(|screened| screened.believed.as_ref());
    let lost = match believed {
        Some(believed) => Some(format!("Lost: the party believes that it is at {}", believed.place)),
        None => status.lost.then(|| "The party is lost".to_owned()),
    };
    let heading =
        status.heading.as_ref().map(|heading| format!("Heading {heading}{}", next(&status.location, style)));
    let boats = screened.and_then(|screened| screened.boats_left_at.as_ref());
    let facts = [
        lost,
        heading,
        Some(format!("{} so far", style.distance(status.miles))),
        status.weather.as_ref().map(|weather| format!("Weather: {weather}")),
        (!status.terms.is_empty()).then(|| format!("Orders: {}", status.terms.join(", "))),
        boats.map(|place| format!("The boats are at {place}")),
        (!status.supplies.is_empty()).then(|| format!("Left: {}", supplies(status, style))),
    ];
    page.list(facts.into_iter().flatten().chain(status.conditions.iter().cloned()).map(|fact| fact + "."));
    page
}

/// The whole journey so far. `status` and `log` must be for the same audience.
pub fn log(log: &[DayLog], status: &Status, style: Style) -> Page {
    let whose = if status.game_master.is_some() { "The game master's log" } else { "The party's log" };
    let so_far = format!("{}, {}", counted(status.day.into(), "day"), style.distance(status.miles));
    let mut page = Page::leading(format!("{whose}: {so_far}, and now {}.", whereabouts(status)));
    page.append(days(log, style));
    page
}

/// Rolls that went well and that nobody at the table made are shown only with the arithmetic.
pub fn days(days: &[DayLog], style: Style) -> Page {
    let mut page = Page::default();
    for log in days {
        let shown =
            log.happenings.iter().filter(|happening| style.explain || happening.kind != Kind::Routine);
        let lines = shown.map(|happening| line(happening, style)).collect_vec();
        if !lines.is_empty() {
            page.heading(day(log.day, &log.date));
            page.list(lines);
        }
    }
    page
}

/// The weather and encounters to come.
pub fn ahead(days: &[DayAhead], style: Style) -> Page {
    let mut page = Page::leading("The days ahead, if the party holds to its heading and orders.");
    let rows = days.iter().map(|ahead| {
        let overruled = if ahead.overruled { " (overruled)" } else { "" };
        let happenings = ahead.happenings.iter().map(|happening| line(happening, style)).join(" ");
        vec![day(ahead.day, &ahead.date) + overruled, ahead.weather.clone().unwrap_or_default(), happenings]
    });
    page.table(["Day", "Weather", "What happens"].map(Column::text), rows);
    page.notes([
        "The weather is settled. The rest follows the party's way, its pace and any dice of the table's own."
            .into(),
    ]);
    page
}

/// `Day 2, 17:00. Bruna: Constitution check (needs 11 or more on d20)`.
pub fn wanted(wanted: &Wanted) -> String {
    let needs =
        wanted.needs.as_ref().map_or_else(|| wanted.dice.to_string(), |needs| format!("needs {needs}"));
    format!("Day {}, {}. {} ({needs})", wanted.day, wanted.time, wanted.what)
}

/// The trail, ringed at its start and where the party is.
pub fn drawing(chart: &Chart, status: &Status, style: Style) -> Drawing {
    let believed = status.game_master.as_ref().and_then(|screened| screened.believed.as_ref());
    let believed = believed.map_or_else(String::new, |believed| format!(", thinking it {}", believed.place));
    let cells = chart.trail.iter().copied().chain([chart.at]).dedup().collect();
    Drawing {
        subtitle: format!("{}: {}{believed}", day(status.day, &status.date), whereabouts(status)),
        route: Some(Track { cells, ..Track::default() }),
        unit: style.unit,
        ..Drawing::default()
    }
}

fn day(day: u32, date: &Option<String>) -> String {
    date.as_ref().map_or_else(|| format!("Day {day}"), |date| format!("Day {day}, {date}"))
}

fn whereabouts(status: &Status) -> String {
    let Location { at, place, between, on_the_way, .. } = &status.location;
    let afloat = if status.afloat { "afloat " } else { "" };
    if let Some([from, to]) = on_the_way {
        return format!("{afloat}between {from} and {to}");
    }
    let label = if at == place { String::new() } else { format!(" ({at})") };
    let how = if between.is_some() && at != place { "near" } else { "at" };
    format!("{afloat}{how} {place}{label}")
}

fn next(location: &Location, style: Style) -> String {
    let to_go = style.distance(location.miles_to_go);
    match (&location.on_the_way, &location.between) {
        (Some([_, to]), _) => format!("; next is {to}, in {to_go}"),
        (_, Some([_, to])) => format!("; next is the middle of {to}, in {to_go}"),
        _ => String::new(),
    }
}

fn supplies(status: &Status, style: Style) -> String {
    let left = |kind| {
        status.supplies.iter().filter(|store| store.kind == kind).map(|store| store.left).sum::<Weight>()
    };
    let kinds = status.supplies.iter().map(|store| store.kind).unique();
    kinds.map(|kind| format!("{} of {}", style.weight(left(kind)), kind.name())).join(", ")
}

fn line(happening: &Happening, style: Style) -> String {
    let Happening { time, text, miles, .. } = happening;
    match miles {
        Some(miles) if miles.miles() > 0.0 => format!("{text}, after {}.", style.distance(*miles)),
        Some(_) => format!("{text}."),
        None if time.contains(':') => format!("{time} {text}"),
        None => format!("{}: {text}", capitalised(time)),
    }
}
