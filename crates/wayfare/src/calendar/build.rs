//! Checks a calendar file, and builds the calendar.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::file::{
    File, LONGEST_LEAP_CYCLE, LONGEST_MONTH, LONGEST_YEAR, LeapYears, MOST_NAMES, MonthEntry, MoonEntry,
    SeasonEntry, WeekEntry,
};
use super::sky::MoonCycle;
use super::typed::Typed;
use super::week::{Week, WeekInMonth};
use super::words::{key, matching, words};
use super::years::{Month, Years};
use super::{Calendar, Date, Daylight, Season, TimeOfDay};
use crate::document::{At, Mistakes, Pages};
use crate::units::{Num, Time};
use crate::{Problem, Result};

/// A leap rule that has been checked.
struct LeapRule {
    /// Each that divides a year overturns the one before.
    periods: Vec<i64>,
    from: i64,
}

impl File {
    /// `name` stands in if the file gives none.
    pub fn build(&self, name: &str, pages: &impl Pages) -> Result<Calendar> {
        let mistakes = &mut Mistakes::default();
        let months = self.months(mistakes);
        let years = self.years(&months, mistakes);
        // The rest of the file is written in dates, which need sound months.
        mistakes.check(pages)?;
        let mut calendar = Calendar {
            name: self.name.as_deref().filter(|name| !name.trim().is_empty()).unwrap_or(name).to_owned(),
            eras: self.eras.clone(),
            year: 1,
            today: None,
            years,
            months,
            skies: Vec::new(),
            week: None,
            moons: Vec::new(),
            notes: Vec::new(),
            doubts: Vec::new(),
        };
        calendar.week = self.week.as_ref().and_then(|week| week.resolve(self, &calendar, mistakes));
        calendar.today = self.today.as_ref().and_then(|today| mistakes.read(today, |it| calendar.parse(it)));
        let moons = self.moons.as_ref().map_or(&[][..], |moons| mistakes.list("moons", moons, MOST_NAMES));
        calendar.moons =
            self.moon.iter().chain(moons).filter_map(|moon| moon.resolve(&calendar, mistakes)).collect();
        let years = -Calendar::LAST_YEAR..=Calendar::LAST_YEAR;
        let stated = self.year.as_ref().map(|year| mistakes.whole("the year", year, years));
        calendar.year = stated.or(calendar.today.map(|today| calendar.years.parts(today).year)).unwrap_or(1);
        calendar.skies = self.skies(&calendar, mistakes);
        mistakes.check(pages)?;
        Ok(calendar)
    }

    fn months(&self, mistakes: &mut Mistakes) -> Vec<Month> {
        let entries = mistakes.list("months", &self.months, MOST_NAMES);
        let mut seen = FxHashSet::default();
        for MonthEntry { name, leap_days, leap_years, first_weekday, .. } in entries {
            if words(name).is_empty() {
                mistakes.add(&name.span, "a month's name needs letters");
            } else if !seen.insert(key(name)) {
                mistakes.add(&name.span, format!("there are two months called `{name}`"));
            }
            if let (Some(days), None, None) = (leap_days, leap_years, &self.leap_years) {
                let problem = Problem::new("there are leap days but no leap years");
                mistakes.add(&days.span, problem.help("add `leap_years = { every = 4 }` at the top"));
            }
            if let (Some(weekday), None) = (first_weekday, &self.week) {
                mistakes.add(&weekday.span, "there is a weekday but no `[week]`");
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

    fn years(&self, months: &[Month], mistakes: &mut Mistakes) -> Years {
        let usual = self.leap_years.as_ref().map(|rule| rule.resolve(mistakes));
        let entries = self.months.iter().take(months.len());
        let own =
            entries.map(|month| month.leap_years.as_ref().map(|rule| rule.resolve(mistakes))).collect_vec();
        let rules = own.iter().map(|own| own.as_ref().or(usual.as_ref())).collect_vec();
        let periods = rules.iter().flatten().flat_map(|rule| &rule.periods).unique().collect_vec();
        let cycle = (1..=LONGEST_LEAP_CYCLE).find(|years| periods.iter().all(|&period| years % period == 0));
        let too_long = format!("the leap rules must repeat together within {LONGEST_LEAP_CYCLE} years");
        let cycle = mistakes.accept(&self.months.span, cycle.ok_or(too_long)).unwrap_or(1);
        Years::new((0..cycle).map(|year| {
            let is_leap = |rule: &Option<&LeapRule>| rule.is_some_and(|rule| rule.has(year));
            months.iter().zip(&rules).map(|(month, rule)| month.days[usize::from(is_leap(rule))]).collect()
        }))
    }

    fn skies(&self, calendar: &Calendar, mistakes: &mut Mistakes) -> Vec<Vec<(Season, Daylight)>> {
        let months = calendar.months.iter().enumerate();
        let days =
            months.flat_map(|(index, month)| (1..=month.days[1]).map(move |day| (index, day))).collect_vec();
        let mut starts = BTreeMap::new();
        for entry in mistakes.list("seasons", &self.seasons, MOST_NAMES) {
            let season = mistakes.read(&entry.name, |name| name.parse::<Season>());
            let start = mistakes.read(&entry.starts, |day| Typed::new(day)?.day_of_year(calendar));
            if let (Some(season), Some(start)) = (season, start)
                && starts.insert(days.partition_point(|day| *day < start), (season, entry)).is_some()
            {
                mistakes.add(&entry.starts.span, format!("two seasons start on {}", entry.starts));
            }
        }
        let mut skies = vec![Vec::new(); calendar.months.len()];
        let mut reported = FxHashSet::default();
        for (nth, &(month, _)) in days.iter().enumerate() {
            // The year opens in whichever season closed it.
            let current = starts.range(..=nth).next_back().or(starts.last_key_value());
            let next = starts.range(nth + 1..).next().or(starts.first_key_value());
            let Some(((began, &(season, entry)), (ends, &(_, next)))) = current.zip(next) else { break };
            let [mut daylight, coming] =
                [entry, next].map(|it| self.daylight(month, it, &mut reported, mistakes));
            if self.gradual_daylight {
                let since = |day: usize| ((day + days.len() - began) % days.len()) as i64;
                daylight = daylight.towards(coming, Num::ratio(since(nth), since(*ends).max(1)));
            }
            skies[month].push((season, daylight));
        }
        skies
    }

    /// `reported` has the places of the mistakes that have been found already.
    fn daylight(
        &self,
        month: usize,
        season: &SeasonEntry,
        reported: &mut FxHashSet<usize>,
        mistakes: &mut Mistakes,
    ) -> Daylight {
        let month = &self.months[month];
        let sunrise = [&month.sunrise, &season.sunrise, &self.sunrise].into_iter().flatten().next();
        let sunset = [&month.sunset, &season.sunset, &self.sunset].into_iter().flatten().next();
        let daylight = Daylight {
            sunrise: sunrise.map_or(Daylight::default().sunrise, |time| time.value),
            sunset: sunset.map_or(Daylight::default().sunset, |time| time.value),
        };
        if let Some(time) = sunset.or(sunrise)
            && daylight.sunset < daylight.sunrise
            && reported.insert(time.span.start)
        {
            let message = format!("sunset at {} is before sunrise at {}", daylight.sunset, daylight.sunrise);
            mistakes.add(&time.span, Problem::new(message).help("write evenings like \"19:00\" or \"7pm\""));
        }
        daylight
    }
}

impl Daylight {
    /// Part of the way to another day's, to the minute.
    fn towards(self, other: Self, share: Num) -> Self {
        let between = |from: TimeOfDay, to: TimeOfDay| {
            let time = from.since_midnight() + (to.since_midnight() - from.since_midnight()) * share;
            TimeOfDay::from_minutes(time.ticks() / Time::MINUTE.ticks())
        };
        Self { sunrise: between(self.sunrise, other.sunrise), sunset: between(self.sunset, other.sunset) }
    }
}

impl LeapYears {
    fn resolve(&self, mistakes: &mut Mistakes) -> LeapRule {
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
        LeapRule { periods, from: self.from.into() }
    }
}

impl LeapRule {
    fn has(&self, year: i64) -> bool {
        self.periods.iter().filter(|&period| (year - self.from) % period == 0).count() % 2 == 1
    }
}

impl MonthEntry {
    fn resolve(&self, mistakes: &mut Mistakes) -> Month {
        let first_day =
            self.first_day.as_ref().map_or(1, |day| mistakes.whole("`first_day`", day, 0..=LONGEST_MONTH));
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
        Month { name, festival: self.festival, days: [days, days + leap_days.unwrap_or(0)], first_day }
    }
}

impl WeekEntry {
    fn resolve(&self, file: &File, calendar: &Calendar, mistakes: &mut Mistakes) -> Option<Week> {
        let days = mistakes.list("weekdays", &self.days, MOST_NAMES).to_vec();
        let find = |name: &String| {
            let found = days.iter().position(|day| day == name).or(matching(&key(name), days.iter()).pop());
            found.ok_or_else(|| Problem::unknown("weekday", name, &days))
        };
        let runs = |month: &MonthEntry| match &month.first_weekday {
            _ if month.outside_week || month.festival && self.skips_festivals => WeekInMonth::Outside,
            Some(name) => WeekInMonth::OpensOn(mistakes.read(name, find).unwrap_or(0)),
            None if self.starts.is_none() => WeekInMonth::OpensOn(0),
            None => WeekInMonth::RunsOn,
        };
        let months = file.months.iter().map(runs).collect_vec();
        let counted = calendar.years.counting(|month| months[month] != WeekInMonth::Outside);
        let first = |date: &String| match calendar.years.parts(calendar.parse(date)?) {
            parts if months[parts.month] != WeekInMonth::Outside => Ok(counted.date(parts)),
            _ => Err(Problem::new("a week that skips festivals cannot start on one")),
        };
        let starts = self.starts.as_ref().map_or(Some(Date(0)), |starts| mistakes.read(starts, first))?;
        (!days.is_empty()).then_some(Week { days, months, counted, starts })
    }
}

impl MoonEntry {
    fn resolve(&self, calendar: &Calendar, mistakes: &mut Mistakes) -> Option<MoonCycle> {
        let days = mistakes.within("the moon's days", &self.days, Num::ONE..=LONGEST_YEAR.into()).to_f64();
        let mut day =
            |date: &At<String>| mistakes.read(date, |it| calendar.parse(it)).map(|it| f64::from(it.0));
        let full = match (&self.full, &self.new) {
            (Some(full), None) => day(full)?,
            (None, Some(new)) => day(new)? + days / 2.0,
            _ => {
                mistakes.add(&self.days.span, "a moon needs one date: `full` or `new`");
                return None;
            }
        };
        Some(MoonCycle { name: self.name.trim().to_owned(), days, full, dim: self.dim })
    }
}
