//! A campaign: what just happened, where things stand, the days ahead and the log.

mod status;
mod weather;
mod wording;

use itertools::Itertools;
use wayfare::campaign::{Chart, DayAhead, DayLog, Happening, Kind, Outcome, Status, Wanted};

pub use self::status::{StatusText, status};
use self::status::{located, whereabouts};
pub use self::wording::{phrase, sentence};

use crate::draw::{Drawing, Track};
use crate::prose::{capitalised, counted};
use crate::{Column, Page, Style};

/// What came of a move, and then where things stand.
pub fn outcome(outcome: &Outcome, style: Style) -> Page {
    let mut page = Page::default();
    page.paragraph(outcome.says.as_ref().map(|fact| sentence(fact, style)).unwrap_or_default());
    page.append(days(&outcome.days, style));
    page.append(status(&outcome.status, style));
    page
}

/// The whole journey so far. `status` and `log` must be for the same audience.
pub fn log(log: &[DayLog], status: &Status, style: Style) -> Page {
    let whose = if status.game_master.is_some() { "The game master's log" } else { "The party's log" };
    let so_far = match counted(status.day.into(), "day") {
        days if status.location.miles_are_reckoned => days,
        days => format!("{days}, {}", style.distance(status.miles)),
    };
    let mut page = Page::leading(format!("{whose}: {so_far}, and now {}.", whereabouts(status, style)));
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
        vec![
            day(ahead.day, &ahead.date) + overruled,
            ahead.weather.as_ref().map(|weather| phrase(weather, style)).unwrap_or_default(),
            happenings,
        ]
    });
    page.table(["Day", "Weather", "What happens"].map(Column::text), rows);
    page.notes([
        "The weather is settled. The rest follows the party's way, its pace and any dice of the table's own.",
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
    let believed = believed
        .map_or_else(String::new, |believed| format!(", thinking itself {}", located(believed, style)));
    let visits = chart.trail.iter().copied().chain([chart.at]).enumerate().dedup_by(|a, b| a.1 == b.1);
    let (visits, cells): (Vec<_>, _) = visits.unzip();
    let gaps = visits.iter().skip(1).positions(|visit| chart.set_down.binary_search(visit).is_ok()).collect();
    Drawing {
        subtitle: format!("{}: {}{believed}", day(status.day, &status.date), whereabouts(status, style)),
        route: Some(Track { cells, gaps, ..Track::default() }),
        unit: style.unit,
        ..Drawing::default()
    }
}

fn day(day: u32, date: &Option<String>) -> String {
    date.as_ref().map_or_else(|| format!("Day {day}"), |date| format!("Day {day}, {date}"))
}

fn line(happening: &Happening, style: Style) -> String {
    let (time, text) = (&happening.time, sentence(&happening.fact, style));
    match happening.kind {
        Kind::Night => text,
        _ if time.contains(':') => format!("{time} {text}"),
        _ => format!("{}: {text}", capitalised(time)),
    }
}
