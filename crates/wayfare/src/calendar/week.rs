//! Weekdays.

use super::years::{Parts, Years};
use super::{Calendar, Date};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Week {
    pub days: Vec<String>,
    /// How it runs through each month.
    pub months: Vec<WeekInMonth>,
    /// A count of days that leaves out the months that stand outside the week.
    pub counted: Years,
    /// A day of that count which fell on the first of `days`.
    pub starts: Date,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum WeekInMonth {
    RunsOn,
    /// The month always opens on this day of the week.
    OpensOn(usize),
    /// Its days have no weekday.
    Outside,
}

impl Week {
    pub fn index(&self, parts: Parts) -> Option<usize> {
        let days = match self.months[parts.month] {
            WeekInMonth::RunsOn => self.counted.date(parts).days_since(self.starts),
            WeekInMonth::OpensOn(first) => first as i64 + parts.day - 1,
            WeekInMonth::Outside => return None,
        };
        Some(days.rem_euclid(self.days.len() as i64) as usize)
    }
}

impl Calendar {
    /// Nothing if the calendar has no week, or the day stands outside it.
    pub fn weekday(&self, date: Date) -> Option<&str> {
        let week = self.week.as_ref()?;
        Some(&week.days[week.index(self.years.parts(date))?])
    }

    /// The weekday, if that day of the year falls on the same one in every year.
    pub(super) fn yearly_weekday(&self, date: Date) -> Option<&str> {
        const ENOUGH_YEARS: i64 = 8;
        let (week, parts) = (self.week.as_ref()?, self.years.parts(date));
        let in_year = |later| week.index(Parts { year: parts.year + later, ..parts });
        self.weekday(date).filter(|_| (1..=ENOUGH_YEARS).all(|later| in_year(later) == in_year(0)))
    }
}
