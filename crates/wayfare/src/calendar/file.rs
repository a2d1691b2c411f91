//! The calendar file, and its checks.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::sky::MoonCycle;
use super::typed::{self, Typed};
use super::years::{Month, Years};
use super::{Calendar, Daylight, Season, TimeOfDay, Week};
use crate::document::{self, At, Mistakes};
use crate::units::Num;
use crate::{Problem, Result, Source};

/// The most months, seasons or weekdays.
const MOST_NAMES: usize = 400;
const LONGEST_MONTH: i64 = 1000;
const LONGEST_YEAR: i64 = 10_000;
const LONGEST_LEAP_CYCLE: i64 = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Option<String>,
    #[serde(default)]
    eras: Vec<String>,
    leap_years: Option<LeapYears>,
    months: At<Vec<MonthEntry>>,
    seasons: At<Vec<SeasonEntry>>,
    sunrise: Option<At<TimeOfDay>>,
    sunset: Option<At<TimeOfDay>>,
    week: Option<WeekEntry>,
    moon: Option<MoonEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LeapYears {
    every: At<Num>,
    except_every: Option<At<Num>>,
    but_every: Option<At<Num>>,
    /// The year that the others are counted from.
    #[serde(default)]
    from: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MonthEntry {
    name: At<String>,
    days: Option<At<Num>>,
    leap_days: Option<At<Num>>,
    #[serde(default)]
    festival: bool,
    sunrise: Option<At<TimeOfDay>>,
    sunset: Option<At<TimeOfDay>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeasonEntry {
    name: At<String>,
    starts: At<String>,
    sunrise: Option<At<TimeOfDay>>,
    sunset: Option<At<TimeOfDay>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WeekEntry {
    days: At<Vec<String>>,
    starts: At<String>,
    #[serde(default)]
    skips_festivals: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoonEntry {
    days: At<Num>,
    full: At<String>,
}

pub(super) fn read(source: &Source) -> Result<Calendar> {
    let source = &source.tidied();
    let file: File = document::read(source)?;
    let mistakes = &mut Mistakes::default();
    let leaps = file.leap_years.as_ref().map_or_else(|| vec![false], |rule| rule.cycle(mistakes));
    let months = file.months(mistakes);
    // The rest of the file is written in dates, which need sound months.
    mistakes.check(source)?;
    let mut calendar = Calendar {
        name: file.name.clone().filter(|name| !name.trim().is_empty()).unwrap_or_else(|| source.name.clone()),
        eras: file.eras.clone(),
        years: Years::new(months.iter().map(|month| month.days), &leaps),
        months,
        skies: Vec::new(),
        week: None,
        moon: None,
    };
    calendar.week = file.week.as_ref().and_then(|week| week.resolve(&calendar, &leaps, mistakes));
    calendar.moon = file.moon.as_ref().and_then(|moon| moon.resolve(&calendar, mistakes));
    calendar.skies = file.skies(&calendar, mistakes);
    mistakes.check(source)?;
    Ok(calendar)
}

impl File {
    fn months(&self, mistakes: &mut Mistakes) -> Vec<Month> {
        let entries = mistakes.list("months", &self.months, MOST_NAMES);
        let mut seen = FxHashSet::default();
        for MonthEntry { name, leap_days, .. } in entries {
            let key = typed::words(name).concat();
            if key.is_empty() || name.contains(|c: char| c.is_ascii_digit()) {
                mistakes.add(&name.span, "a month's name needs letters, and no digits");
            } else if !seen.insert(key) {
                mistakes.add(&name.span, format!("there are two months called `{name}`"));
            }
            if let (Some(days), None) = (leap_days, &self.leap_years) {
                let problem = Problem::new("there are leap days but no leap years");
                mistakes.add(&days.span, problem.help("add `leap_years = { every = 4 }` at the top"));
            }
        }
        let months: Vec<_> = entries.iter().map(|entry| entry.resolve(mistakes)).collect();
        let [common, leap] = [0, 1].map(|leap| months.iter().map(|month| month.days[leap]).sum());
        if !months.is_empty() {
            let days = self.months.with(if common == 0 { common } else { leap });
            mistakes.within("the days in a year", &days, 1..=LONGEST_YEAR);
        }
        months
    }

    fn skies(&self, calendar: &Calendar, mistakes: &mut Mistakes) -> Vec<Vec<(Season, Daylight)>> {
        let mut starts = BTreeMap::new();
        for entry in mistakes.list("seasons", &self.seasons, MOST_NAMES) {
            let season = mistakes.read(&entry.name, |name| name.parse::<Season>());
            let start = mistakes.read(&entry.starts, |day| Typed::new(day)?.day_of_year(calendar));
            if let (Some(season), Some(start)) = (season, start)
                && starts.insert(start, (season, entry)).is_some()
            {
                mistakes.add(&entry.starts.span, format!("two seasons start on {}", entry.starts));
            }
        }
        // The year opens in whichever season closed it.
        let Some(&(mut current)) = starts.values().next_back() else { return Vec::new() };
        let mut reported = FxHashSet::default();
        let mut sky = |index: usize, day: i64| {
            current = *starts.get(&(index, day)).unwrap_or(&current);
            let (month, (name, season)) = (&self.months[index], current);
            let sunrise = [&month.sunrise, &season.sunrise, &self.sunrise].into_iter().flatten().next();
            let sunset = [&month.sunset, &season.sunset, &self.sunset].into_iter().flatten().next();
            let daylight = Daylight {
                sunrise: sunrise.map_or(Daylight::default().sunrise, |time| time.value),
                sunset: sunset.map_or(Daylight::default().sunset, |time| time.value),
            };
            if let Some(time) = sunset.or(sunrise)
                && daylight.sunset < daylight.sunrise
                && reported.insert(time.span.clone())
            {
                let message =
                    format!("sunset at {} is before sunrise at {}", daylight.sunset, daylight.sunrise);
                mistakes
                    .add(&time.span, Problem::new(message).help("write evenings like \"19:00\" or \"7pm\""));
            }
            (name, daylight)
        };
        let months = calendar.months.iter().enumerate();
        months.map(|(index, month)| (1..=month.days[1]).map(|day| sky(index, day)).collect()).collect()
    }
}

impl LeapYears {
    /// Whether each year from 0 is a leap year, until the pattern repeats.
    fn cycle(&self, mistakes: &mut Mistakes) -> Vec<bool> {
        if let (None, Some(period)) = (&self.except_every, &self.but_every) {
            mistakes.add(&period.span, "`but_every` needs an `except_every` to undo");
        }
        let mut periods = Vec::new();
        for entry in std::iter::once(&self.every).chain(&self.except_every).chain(&self.but_every) {
            let period = mistakes.whole("the years in a leap rule", entry, 1..=LONGEST_LEAP_CYCLE);
            if let Some(shorter) = periods.last().filter(|&&shorter| entry.floor() % shorter != 0) {
                mistakes.add(&entry.span, format!("{entry} must be a multiple of {shorter}"));
            }
            periods.push(period);
        }
        // Each rule that applies to a year overturns the one before.
        let rules =
            |year: i64| periods.iter().filter(|&period| (year - i64::from(self.from)) % period == 0).count();
        (0..*periods.last().unwrap_or(&1)).map(|year| rules(year) % 2 == 1).collect()
    }
}

impl MonthEntry {
    fn resolve(&self, mistakes: &mut Mistakes) -> Month {
        let mut length = |what, days| mistakes.whole(what, days, 1..=LONGEST_MONTH);
        let leap_days = self.leap_days.as_ref().map(|days| length("`leap_days`", days));
        let days = match (&self.days, leap_days) {
            (Some(days), _) => length("the days in a month", days),
            (None, Some(_)) => 0,
            (None, None) if self.festival => 1,
            (None, None) => {
                let problem = Problem::new(format!("{} has no length", self.name));
                mistakes.add(&self.name.span, problem.help("add `days = 30`, or `festival = true`"));
                1
            }
        };
        let name = self.name.trim().to_owned();
        Month { name, festival: self.festival, days: [days, days + leap_days.unwrap_or(0)] }
    }
}

impl WeekEntry {
    fn resolve(&self, calendar: &Calendar, leaps: &[bool], mistakes: &mut Mistakes) -> Option<Week> {
        let days = mistakes.list("weekdays", &self.days, MOST_NAMES).to_vec();
        let starts = mistakes.read(&self.starts, |date| calendar.parse(date))?;
        if self.skips_festivals && calendar.months[calendar.years.parts(starts).month].festival {
            mistakes.add(&self.starts.span, "a week that skips festivals cannot start on one");
        }
        let counted = calendar.months.iter().map(|month| if month.festival { [0, 0] } else { month.days });
        Some(Week {
            days,
            starts,
            without_festivals: self.skips_festivals.then(|| Years::new(counted, leaps)),
        })
    }
}

impl MoonEntry {
    fn resolve(&self, calendar: &Calendar, mistakes: &mut Mistakes) -> Option<MoonCycle> {
        let days = mistakes.within("the moon's days", &self.days, Num::ONE..=LONGEST_YEAR.into()).to_f64();
        Some(MoonCycle { days, full: mistakes.read(&self.full, |date| calendar.parse(date))? })
    }
}
