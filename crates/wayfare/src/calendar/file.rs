//! The shape of a calendar file. An export from another program is put in this shape too.

use serde::Deserialize;

use super::TimeOfDay;
use crate::document::At;
use crate::units::Num;

/// The most months, seasons, weekdays or moons.
pub(super) const MOST_NAMES: usize = 400;
pub(super) const LONGEST_MONTH: i64 = 1000;
pub(super) const LONGEST_YEAR: i64 = 10_000;
pub(super) const LONGEST_LEAP_CYCLE: i64 = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub name: Option<String>,
    #[serde(default)]
    pub eras: Vec<String>,
    pub year: Option<At<Num>>,
    pub today: Option<At<String>>,
    pub leap_years: Option<LeapYears>,
    pub months: At<Vec<MonthEntry>>,
    pub seasons: At<Vec<SeasonEntry>>,
    pub sunrise: Option<At<TimeOfDay>>,
    pub sunset: Option<At<TimeOfDay>>,
    #[serde(default)]
    pub gradual_daylight: bool,
    pub week: Option<WeekEntry>,
    pub moon: Option<MoonEntry>,
    pub moons: Option<At<Vec<MoonEntry>>>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LeapYears {
    pub every: At<Num>,
    pub except_every: Option<At<Num>>,
    pub but_every: Option<At<Num>>,
    /// The year that the others are counted from.
    #[serde(default)]
    pub from: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MonthEntry {
    pub name: At<String>,
    pub days: Option<At<Num>>,
    pub leap_days: Option<At<Num>>,
    /// In place of the whole file's.
    pub leap_years: Option<LeapYears>,
    #[serde(default)]
    pub festival: bool,
    pub first_day: Option<At<Num>>,
    pub first_weekday: Option<At<String>>,
    #[serde(default)]
    pub outside_week: bool,
    pub sunrise: Option<At<TimeOfDay>>,
    pub sunset: Option<At<TimeOfDay>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SeasonEntry {
    pub name: At<String>,
    pub starts: At<String>,
    pub sunrise: Option<At<TimeOfDay>>,
    pub sunset: Option<At<TimeOfDay>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WeekEntry {
    pub days: At<Vec<String>>,
    /// With none, each month opens a week.
    pub starts: Option<At<String>>,
    #[serde(default)]
    pub skips_festivals: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoonEntry {
    #[serde(default)]
    pub name: String,
    pub days: At<Num>,
    pub full: Option<At<String>>,
    pub new: Option<At<String>>,
    #[serde(default)]
    pub dim: bool,
}
