//! A month laid out, to choose a day from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::years::Parts;
use super::{Calendar, Date, Dated, Daylight, Season};
use crate::Problem;

/// One month of one year. `month` is its place among the calendar's months and festivals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MonthOfYear {
    pub year: i64,
    pub month: usize,
}

/// The answer of [`Calendar::month`].
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct MonthView {
    pub calendar: String,
    pub shown: MonthOfYear,
    pub previous: MonthOfYear,
    pub next: MonthOfYear,
    /// The months and festivals that this year has, each with its place.
    pub months: Vec<(usize, String)>,
    /// Empty where these days have no weekdays.
    pub weekdays: Vec<String>,
    /// How many weekdays come before its first day.
    pub blanks: usize,
    pub days: Vec<DayView>,
    /// How the calendar's file was read.
    pub notes: Vec<String>,
}

/// A day of a [`MonthView`].
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct DayView {
    /// Its number, or the name of a festival of one day.
    pub label: String,
    /// As it can be typed.
    pub date: String,
    pub is_chosen: bool,
    pub season: Season,
    pub daylight: Daylight,
    pub is_moonlit: bool,
}

impl Calendar {
    /// Lays out the month that is `wanted`, or else that of the `chosen` date, if it is one, or else the present.
    pub fn month(&self, wanted: Option<MonthOfYear>, chosen: &str) -> Result<MonthView, Problem> {
        let chosen = Dated::read(self, chosen).ok().map(|dated| dated.start);
        let within = match wanted {
            Some(MonthOfYear { year, month }) => {
                self.years.first_of(Self::sound_year(year)?, month.min(self.months.len() - 1))
            }
            None => chosen.or(self.today).unwrap_or(self.years.first_of(self.year, 0)),
        };
        let month_of = |date: Date| {
            let Parts { year, month, .. } = self.years.parts(date);
            MonthOfYear { year, month }
        };
        let shown @ MonthOfYear { year, month } = month_of(within);
        let (first, length) = (self.years.first_of(year, month), self.years.days_in(year, month));
        let week = self.week.as_ref().and_then(|week| Some((week, week.index(self.years.parts(first))?)));
        let day = |nth: i64| {
            let (date, month) = (first.plus(nth), &self.months[month]);
            DayView {
                label: if month.is_one_day() {
                    month.name.clone()
                } else {
                    (month.first_day + nth).to_string()
                },
                date: self.show(date),
                is_chosen: chosen == Some(date),
                season: self.season(date),
                daylight: self.daylight(date),
                is_moonlit: self.is_moonlit(date),
            }
        };
        let months = self.months.iter().map(|month| month.name.clone()).enumerate();
        Ok(MonthView {
            calendar: self.name.clone(),
            shown,
            previous: month_of(first.plus(-1)),
            next: month_of(first.plus(length)),
            months: months.filter(|&(month, _)| self.years.days_in(year, month) > 0).collect(),
            weekdays: week.map(|(week, _)| week.days.clone()).unwrap_or_default(),
            blanks: week.map_or(0, |(_, blanks)| blanks),
            days: (0..length).map(day).collect(),
            notes: self.notes().map(str::to_owned).collect(),
        })
    }
}
