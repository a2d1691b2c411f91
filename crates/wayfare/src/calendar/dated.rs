//! When a journey sets out, and the dates that follow from it.

use std::sync::Arc;

use super::typed::Typed;
use super::{Calendar, Date, Season};
use crate::Problem;
use crate::spelling::slug;

/// The calendar, and the date of the first morning.
#[derive(Debug, Clone, PartialEq)]
pub struct Dated {
    pub calendar: Arc<Calendar>,
    pub start: Date,
    /// If not, the moons go by the calendar's usual year, and no year is shown.
    pub knows_year: bool,
}

impl Dated {
    /// Reads the day of setting out. The year may be left out, and so may the day of the month.
    pub fn read(calendar: &Calendar, start: &str) -> Result<Self, Problem> {
        let typed = Typed::new(start)?;
        let (start, knows_year) = match calendar.today {
            Some(today) => (typed.next(calendar, today, calendar.years.first_of(calendar.year, 0))?.0, true),
            None if typed.needs_today(calendar) => {
                let problem = Problem::new(format!("{} does not say what day it is", calendar.name));
                return Err(problem.help(calendar.example()));
            }
            None => {
                let new_year = calendar.years.first_of(calendar.year, 0);
                typed.next(calendar, new_year, new_year)?
            }
        };
        Ok(Self { calendar: calendar.clone().into(), start, knows_year })
    }

    /// The season that is meant where one stands in place of a date: `winter`, `in late autumn`.
    pub fn season_meant(calendar: Option<&Calendar>, start: &str) -> Option<Season> {
        const IDLE: [&str; 9] = ["in", "the", "early", "mid", "late", "high", "deep", "dead", "of"];
        let names_a_month =
            |calendar: &Calendar| calendar.months.iter().any(|it| slug(&it.name) == slug(start));
        let words = slug(start);
        let mut words = words.split('-').filter(|word| !IDLE.contains(word));
        let season = words.next()?.trim_end_matches("time").parse().ok()?;
        (words.next().is_none() && !calendar.is_some_and(names_a_month)).then_some(season)
    }

    /// The first day from the start on that fits what is typed: `20 Ches`, `Friday`, `winter`, or a whole date.
    pub fn next(&self, typed: &str) -> Result<Date, Problem> {
        let (date, has_year) = Typed::new(typed)?.next(&self.calendar, self.start, self.start)?;
        let year = |date| self.calendar.years.parts(date).year;
        // A date that is picked from a month has the year that was assumed.
        if has_year && !self.knows_year && !(0..=1).contains(&(year(date) - year(self.start))) {
            let problem = Problem::new(format!("`{}` has a year, and the start has none", typed.trim()));
            return Err(problem.help("give the year in both, or in neither"));
        }
        Ok(date)
    }

    /// `2 January 2027`, or `2 January` where the year is not known.
    pub fn show(&self, date: Date) -> String {
        if self.knows_year { self.calendar.show(date) } else { self.calendar.show_day(date) }
    }

    /// Nothing where there is none, or where it would take the year to tell.
    pub fn weekday(&self, date: Date) -> Option<&str> {
        if self.knows_year { self.calendar.weekday(date) } else { self.calendar.yearly_weekday(date) }
    }

    /// The season, the sun and the moons on the first day, and what the calendar's file has that is not used.
    pub fn almanac(&self) -> String {
        let Self { calendar, start, .. } = self;
        let (season, day) = (calendar.season(*start), calendar.daylight(*start));
        let year =
            (!self.knows_year).then(|| format!(", if the year is {}", calendar.years.parts(*start).year));
        let moons =
            calendar.night_sky(*start).map(|sky| format!(" That night{}: {sky}.", year.unwrap_or_default()));
        let moons =
            moons.into_iter().chain(calendar.notes.iter().map(|note| format!(" {note}"))).collect::<String>();
        format!("You set out in {season}, with daylight from {} to {}.{moons}", day.sunrise, day.sunset)
    }
}
