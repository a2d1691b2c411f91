//! Calendars, read from data: dates, weekdays, seasons, daylight and moons.

mod build;
mod dated;
mod export;
mod file;
mod month;
mod sky;
#[cfg(test)]
mod tests;
mod time_of_day;
mod typed;
mod week;
mod words;
mod years;

use std::sync::LazyLock;

pub use dated::Dated;
use include_dir::include_dir;
pub use month::{DayView, MonthOfYear, MonthView};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use sky::{Daylight, Moon, Season};
pub use time_of_day::{Departure, TimeOfDay};

use self::sky::MoonCycle;
use self::typed::Typed;
use self::week::Week;
use self::years::{Month, Parts, Years};
use crate::bundle::Bundle;
use crate::{Problem, Result, Source, document};

/// A date in figures alone is taken to be in the first.
static BUNDLE: Bundle = Bundle {
    kind: "calendar",
    names: "gregorian harptos golarion greyhawk eberron exandria",
    folder: include_dir!("$CARGO_MANIFEST_DIR/calendars"),
};

/// In the order of their names.
static BUNDLED: LazyLock<Result<Vec<Calendar>>> =
    LazyLock::new(|| BUNDLE.names().map(|name| Calendar::read(&Calendar::bundled(name)?)).collect());

/// A count of days, which means something only to the calendar that made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Date(i32);

/// A world's months, week, seasons, sun and moons.
#[derive(Debug, Clone, PartialEq)]
pub struct Calendar {
    name: String,
    eras: Vec<String>,
    /// The year of a date that is typed without one.
    year: i64,
    today: Option<Date>,
    months: Vec<Month>,
    years: Years,
    /// For each month, the season and daylight of each of its days.
    skies: Vec<Vec<(Season, Daylight)>>,
    week: Option<Week>,
    moons: Vec<MoonCycle>,
    /// What reading an export left out.
    notes: Vec<String>,
    /// What it guessed or changed that could change a journey.
    doubts: Vec<String>,
}

impl Date {
    /// So many days later, or earlier if negative.
    #[must_use]
    pub fn plus(self, days: i64) -> Self {
        Self(days.saturating_add(self.0.into()).clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    pub(crate) fn days_since(self, earlier: Self) -> i64 {
        i64::from(self.0) - i64::from(earlier.0)
    }
}

impl Calendar {
    /// The furthest year from 0 that can be typed.
    pub const LAST_YEAR: i64 = 100_000;

    /// Reads a calendar file of Wayfare's, or an export from Simple Calendar, Fantasy Calendar or Calendarium.
    pub fn read(source: &Source) -> Result<Self> {
        if Self::is_export(&source.text) {
            return export::read(source);
        }
        if source.text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
            let problem = Problem::new(format!("{} is not a calendar that Wayfare can read", source.name));
            return Err(problem
                .help("it reads its own, and exports from Simple Calendar, Fantasy Calendar and Calendarium")
                .into());
        }
        let source = &source.tidied();
        document::read::<file::File>(source)?.build(&source.name, source)
    }

    /// Whether a text is another program's export of a calendar, however damaged.
    pub fn is_export(text: &str) -> bool {
        export::is_export(text)
    }

    /// All that was guessed, changed or left out in reading an export.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.doubts.iter().chain(&self.notes).map(String::as_str)
    }

    /// Those of the notes that could change a journey.
    pub(crate) fn doubts(&self) -> &[String] {
        &self.doubts
    }

    /// The calendars that come with Wayfare.
    pub fn bundled_names() -> impl Iterator<Item = &'static str> {
        BUNDLE.names()
    }

    /// The file of the bundled calendar called `name`.
    pub fn bundled(name: &str) -> Result<Source, Problem> {
        BUNDLE.choose(name)
    }

    /// The `chosen` calendar's file or, with none, the bundled one that a `start` date is in.
    pub(crate) fn file_for(chosen: Option<Source>, start: Option<&str>) -> Result<Option<Source>> {
        let date = start.filter(|start| Dated::season_meant(None, start).is_none());
        chosen.map(Ok).or_else(|| date.map(Self::bundled_for)).transpose()
    }

    /// The file of the bundled calendar that `date` seems to be written in, misspelt or not.
    pub fn bundled_for(date: &str) -> Result<Source> {
        let fitting = Typed::new(date)?.best_fit(BUNDLED.as_ref().map_err(Clone::clone)?);
        let name = fitting.and_then(|index| BUNDLE.names().nth(index)).ok_or_else(|| {
            let names = crate::spelling::listed(BUNDLE.names());
            Problem::new(format!("`{}` is not a date in any calendar that Wayfare has", date.trim()))
                .help(format!("it has {names}; for another, name its file as the calendar"))
        })?;
        Ok(Self::bundled(name)?)
    }

    /// The name that its file gives it, or else the file's own.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Reads a date as people type it: `2 January 2027`, `Jan 2nd, 2027 AD`, `2027-01-02`.
    pub fn parse(&self, date: &str) -> Result<Date, Problem> {
        Typed::new(date)?.date(self)
    }

    /// `2 January 2027`, or the name and year alone for a festival of one day.
    pub fn show(&self, date: Date) -> String {
        format!("{} {}", self.show_day(date), self.years.parts(date).year)
    }

    /// The date without its year.
    pub(crate) fn show_day(&self, date: Date) -> String {
        let Parts { month, day, .. } = self.years.parts(date);
        let month = &self.months[month];
        if month.is_one_day() {
            month.name.clone()
        } else {
            format!("{} {}", day + month.first_day - 1, month.name)
        }
    }

    /// The season that a day falls in.
    pub fn season(&self, date: Date) -> Season {
        self.sky(date).0
    }

    /// When the sun rises and sets on a day.
    pub fn daylight(&self, date: Date) -> Daylight {
        self.sky(date).1
    }

    /// The fullest of the moons that give light, in the night that begins on `date`.
    pub fn moon(&self, date: Date) -> Option<Moon> {
        self.moons.iter().filter(|moon| !moon.dim).map(|moon| moon.on(date)).min_by_key(|moon| moon.wane())
    }

    /// Whether the night that begins on `date` counts as moonlight, and not darkness.
    pub(crate) fn is_moonlit(&self, date: Date) -> bool {
        self.moon(date).is_some_and(Moon::is_bright)
    }

    /// The moons in the night that begins on `date`, in words: `full moon`, or `Luna full and Celene waxing gibbous`.
    pub fn night_sky(&self, date: Date) -> Option<String> {
        const MOST_NAMED: usize = 3;
        let told = |moon: &MoonCycle| {
            let name = if moon.name.is_empty() { "a moon" } else { &moon.name };
            format!("{name} {}", moon.on(date).phase().trim_end_matches(" moon"))
        };
        match &self.moons[..] {
            [] => None,
            [moon] => Some(moon.on(date).phase().to_owned()),
            few if few.len() <= MOST_NAMED => Some(crate::spelling::listed(few.iter().map(told))),
            many => {
                let fullest = many.iter().min_by_key(|moon| moon.on(date).wane())?;
                Some(format!("{}, the fullest of {} moons", told(fullest), many.len()))
            }
        }
    }

    fn sky(&self, date: Date) -> (Season, Daylight) {
        let Parts { month, day, .. } = self.years.parts(date);
        self.skies[month][day as usize - 1]
    }
}
