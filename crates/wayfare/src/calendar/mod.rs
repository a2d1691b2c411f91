//! Calendars, read from data: dates, seasons, daylight and the moon.

mod file;
mod sky;
#[cfg(test)]
mod tests;
mod time_of_day;
mod typed;
mod years;

use include_dir::include_dir;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use sky::{Daylight, Moon, Season};
pub use time_of_day::TimeOfDay;

use self::sky::MoonCycle;
use self::typed::Typed;
use self::years::{Month, Parts, Years};
use crate::bundle::Bundle;
use crate::{Problem, Result, Source};

/// A date in figures alone is taken to be in the first.
static BUNDLE: Bundle = Bundle {
    kind: "calendar",
    names: "gregorian harptos",
    folder: include_dir!("$CARGO_MANIFEST_DIR/calendars"),
};

/// A count of days, which means something only to the calendar that made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Date(i32);

/// A world's months, week, seasons, sun and moon.
#[derive(Debug, Clone, PartialEq)]
pub struct Calendar {
    name: String,
    eras: Vec<String>,
    months: Vec<Month>,
    years: Years,
    /// For each month, the season and daylight of each of its days.
    skies: Vec<Vec<(Season, Daylight)>>,
    week: Option<Week>,
    moon: Option<MoonCycle>,
}

#[derive(Debug, Clone, PartialEq)]
struct Week {
    days: Vec<String>,
    /// A date that fell on the first of `days`.
    starts: Date,
    /// If festivals stand outside the week, a count of days that leaves them out.
    without_festivals: Option<Years>,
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
    pub(crate) const LAST_YEAR: i64 = 100_000;

    /// Reads a calendar file.
    pub fn read(source: &Source) -> Result<Self> {
        file::read(source)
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
        chosen.map(Ok).or_else(|| start.map(Self::bundled_for)).transpose()
    }

    /// The file of the bundled calendar that `date` seems to be written in, misspelt or not.
    pub fn bundled_for(date: &str) -> Result<Source> {
        let sources: Vec<_> = BUNDLE.names().map(Self::bundled).collect::<Result<_, _>>()?;
        let calendars: Vec<_> = sources.iter().map(Self::read).collect::<Result<_>>()?;
        let fitting = Typed::new(date)?.best_fit(&calendars).ok_or_else(|| {
            let names = BUNDLE.names().collect::<Vec<_>>().join(" or ");
            Problem::new(format!("`{}` is not a date in {names}", date.trim()))
                .help("for a calendar of your own, name its file as the calendar")
        })?;
        Ok(sources[fitting].clone())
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
        if month.is_one_day() { month.name.clone() } else { format!("{day} {}", month.name) }
    }

    /// Nothing if the calendar has no week, or the day stands outside it.
    pub(crate) fn weekday(&self, date: Date) -> Option<&str> {
        let week = self.week.as_ref()?;
        let counted = |date| match (&week.without_festivals, self.years.parts(date)) {
            (None, _) => Some(date),
            (Some(years), parts) => (!self.months[parts.month].festival).then(|| years.date(parts)),
        };
        let days = counted(date)?.days_since(counted(week.starts)?);
        Some(&week.days[days.rem_euclid(week.days.len() as i64) as usize])
    }

    /// The season that a day falls in.
    pub fn season(&self, date: Date) -> Season {
        self.sky(date).0
    }

    /// When the sun rises and sets on a day.
    pub fn daylight(&self, date: Date) -> Daylight {
        self.sky(date).1
    }

    /// The moon in the night that begins on `date`, if the world has one.
    pub fn moon(&self, date: Date) -> Option<Moon> {
        self.moon.map(|cycle| cycle.on(date))
    }

    /// Whether the night that begins on `date` counts as moonlight, and not darkness.
    pub(crate) fn is_moonlit(&self, date: Date) -> bool {
        self.moon(date).is_some_and(Moon::is_bright)
    }

    fn sky(&self, date: Date) -> (Season, Daylight) {
        let Parts { month, day, .. } = self.years.parts(date);
        self.skies[month][day as usize - 1]
    }
}
