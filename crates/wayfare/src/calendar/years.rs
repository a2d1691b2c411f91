//! The arithmetic of years and months.

use super::Date;

/// A month, or a festival that stands between months.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Month {
    pub name: String,
    pub festival: bool,
    /// Its length in a common year, then in a leap year.
    pub days: [i64; 2],
}

/// A date in its parts. `month` indexes the list of months and festivals, and `day` counts from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Parts {
    pub year: i64,
    pub month: usize,
    pub day: i64,
}

/// Converts between day counts and dates, by tables over one cycle of leap years. Year 0 begins on day 0.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Years {
    /// For each year of the cycle, 1 if it is a leap year and 0 if not.
    leaps: Vec<usize>,
    /// The days before each year of the cycle, and last the cycle's length.
    year_starts: Vec<i64>,
    /// The days before each month, and last the year's length: in a common year, then in a leap year.
    month_starts: [Vec<i64>; 2],
}

impl Month {
    /// Whether its name alone says which day is meant.
    pub fn is_one_day(&self) -> bool {
        self.festival && self.days[1] == 1
    }
}

impl Years {
    /// `leaps` must not be empty, and a common year must have at least one day.
    pub fn new(months: impl Iterator<Item = [i64; 2]> + Clone, leaps: &[bool]) -> Self {
        let leaps: Vec<_> = leaps.iter().copied().map(usize::from).collect();
        let month_starts = [0, 1].map(|leap| starts(months.clone().map(|days| days[leap])));
        let year_starts = starts(leaps.iter().map(|&leap| month_starts[leap][months.clone().count()]));
        Self { leaps, year_starts, month_starts }
    }

    pub fn days_in(&self, year: i64, month: usize) -> i64 {
        let starts = &self.month_starts[self.leaps[self.cycle_and_year(year).1]];
        starts[month + 1] - starts[month]
    }

    pub fn date(&self, parts: Parts) -> Date {
        let (cycle, year) = self.cycle_and_year(parts.year);
        let year_start = cycle * self.cycle_days() + self.year_starts[year];
        Date(0).plus(year_start + self.month_starts[self.leaps[year]][parts.month] + parts.day - 1)
    }

    pub fn parts(&self, date: Date) -> Parts {
        let (days, cycle_days) = (i64::from(date.0), self.cycle_days());
        let (year, day) = locate(&self.year_starts, days.rem_euclid(cycle_days));
        let (month, day) = locate(&self.month_starts[self.leaps[year]], day);
        Parts {
            year: days.div_euclid(cycle_days) * self.leaps.len() as i64 + year as i64,
            month,
            day: day + 1,
        }
    }

    fn cycle_days(&self) -> i64 {
        self.year_starts[self.leaps.len()]
    }

    fn cycle_and_year(&self, year: i64) -> (i64, usize) {
        let years = self.leaps.len() as i64;
        (year.div_euclid(years), year.rem_euclid(years) as usize)
    }
}

fn starts(lengths: impl Iterator<Item = i64>) -> Vec<i64> {
    let ends = lengths.scan(0, |end, length| {
        *end += length;
        Some(*end)
    });
    std::iter::once(0).chain(ends).collect()
}

/// Which stretch `day` falls in, and how far into it.
fn locate(starts: &[i64], day: i64) -> (usize, i64) {
    let index = starts.partition_point(|&start| start <= day) - 1;
    (index, day - starts[index])
}
