//! Calendars that other programs export. Each reader gives an [`Export`], and that gives the calendar.

mod convert;
mod fantasy;
mod json;
mod simple;
#[cfg(test)]
mod tests;

use self::json::Json;
use super::week::WeekInMonth;
use super::{Calendar, Daylight};
use crate::{Problem, Result, Source};

/// In bytes. An export may hold years of notes.
const LARGEST_EXPORT: usize = 8 << 20;
/// Only an export of a calendar has one of these keys.
const TELLING_KEYS: [&str; 6] =
    ["numberOfDays", "monthSettings", "exportVersion", "static_data", "firstWeekDay", "leapDays"];

/// What the programs have in common. Months go by their place in `months`.
#[derive(Default)]
struct Export {
    name: String,
    era: String,
    months: Vec<Span>,
    weekdays: Vec<String>,
    /// The year that the program counts days from, and the weekday that it opened on.
    first_year: i64,
    first_weekday: i64,
    today: Option<Day>,
    seasons: Vec<ExportedSeason>,
    moons: Vec<ExportedMoon>,
    /// What Wayfare has no use for: `16 events`.
    left_out: Vec<String>,
    /// Sentences on what was read in a way that could change a journey.
    doubts: Vec<String>,
}

/// A month or a festival.
struct Span {
    name: String,
    days: i64,
    leap: Option<Leap>,
    festival: bool,
    first_day: i64,
    week: WeekInMonth,
}

/// Days that some years add.
#[derive(Clone, PartialEq)]
struct Leap {
    days: i64,
    /// Each that divides a year overturns the one before.
    periods: Vec<i64>,
    from: i64,
}

/// `day` counts from 1.
#[derive(Clone, Copy)]
struct Day {
    year: i64,
    month: usize,
    day: i64,
}

struct ExportedSeason {
    name: String,
    /// The program's own word for its kind, if it has one.
    kind: String,
    starts: SeasonStart,
    daylight: Option<Daylight>,
}

enum SeasonStart {
    /// Its year is not read.
    On(Day),
    /// So many days into the first year, and again each `period`.
    Every { period: f64, first: f64 },
}

struct ExportedMoon {
    name: String,
    days: f64,
    /// It was new so many days after this one.
    new: (Day, f64),
}

/// Whether a text is an export of a calendar, however broken.
pub(super) fn is_export(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(LARGEST_EXPORT)].trim_start_matches('\u{feff}').trim_start();
    let has = |key: &&str| {
        start.split(&format!("\"{key}\"")).skip(1).any(|after| after.trim_start().starts_with(':'))
    };
    start.trim_start_matches(['[', ' ', '\t', '\r', '\n']).starts_with('{') && TELLING_KEYS.iter().any(has)
}

pub(super) fn read(source: &Source) -> Result<Calendar> {
    if source.text.len() > LARGEST_EXPORT {
        return Err(Problem::new(format!("{} is past the limit for a calendar, 8 MB", source.name)).into());
    }
    let text = source.text.trim_start_matches('\u{feff}');
    let value = serde_json::from_str(text).map_err(|error| {
        let before: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = before + error.column().saturating_sub(1);
        let problem = Problem::new("the export is damaged here").help("export the calendar again");
        problem.at(&Source::new(&source.name, text), at..at + 1)
    })?;
    let calendar = export(&Json::root(&value)).map_err(Into::into).and_then(|it| it.calendar(&source.name));
    calendar.map_err(|mut error| {
        error.problems.iter_mut().for_each(|it| it.message.insert_str(0, &format!("{}: ", source.name)));
        error
    })
}

/// The first calendar of a file, which may hold one or a list.
fn export(file: &Json) -> Result<Export, Problem> {
    const MOST_CALENDARS: usize = 100;
    let listed = file.items(MOST_CALENDARS).or_else(|_| file.get("calendars").items(MOST_CALENDARS))?;
    let single = file.get("calendar");
    let calendar = listed.first().unwrap_or(if single.exists() { &single } else { file });
    let is_fantasy = calendar.get("static_data static").exists();
    let mut export = if is_fantasy { fantasy::read(calendar)? } else { simple::read(calendar)? };
    export.leave_out(file.get("notes").count(), "note");
    if listed.len() > 1 {
        export.doubts.push(format!("The file holds {} calendars, and only the first is read.", listed.len()));
    }
    Ok(export)
}

impl Export {
    fn leave_out(&mut self, count: usize, thing: &str) {
        self.left_out
            .extend((count > 0).then(|| format!("{count} {thing}{}", if count > 1 { "s" } else { "" })));
    }

    /// Notes a day of other than 24 hours, and gives the length of the program's day in its own minutes.
    fn day_minutes(&mut self, hours: f64, minutes: f64) -> f64 {
        if hours != 24.0 {
            self.doubts.push(format!("The calendar's day of {hours} hours counts as 24."));
        }
        (hours * minutes).max(1.0)
    }
}

/// From sunrise and sunset as shares of the day. None where they were never set.
fn daylight(sunrise: f64, sunset: f64) -> Option<Daylight> {
    let time = |share: f64| super::TimeOfDay::from_minutes((share * 24.0 * 60.0).round() as i64);
    (sunrise != sunset).then(|| Daylight { sunrise: time(sunrise), sunset: time(sunset) })
}
