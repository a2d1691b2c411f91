//! The arithmetic of years and months.

use indexmap::IndexSet;

use super::Date;

/// A month, or a festival that stands between months.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Month {
    pub name: String,
    pub festival: bool,
    /// Its length in a common year, then in a leap year.
    pub days: [i64; 2],
    /// The number that its first day goes by.
    pub first_day: i64,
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
    /// For each year of the cycle, its place in `month_starts`.
    kinds: Vec<usize>,
    /// The days before each year of the cycle, and last the cycle's length.
    year_starts: Vec<i64>,
    /// For each kind of year, the days before each month, and last the year's length.
    month_starts: Vec<Vec<i64>>,
}

impl Month {
    /// Whether its name alone says which day is meant.
    pub fn is_one_day(&self) -> bool {
        self.festival && self.days[1] == 1
    }
}

impl Years {
    /// From the lengths of the months in each year of a cycle, which must have at least one year and one day.
    pub fn new(cycle: impl Iterator<Item = Vec<i64>>) -> Self {
        let mut known = IndexSet::<_, rustc_hash::FxBuildHasher>::default();
        let kinds: Vec<_> = cycle.map(|lengths| known.insert_full(lengths).0).collect();
        let month_starts: Vec<_> = known.into_iter().map(|lengths| starts(lengths.into_iter())).collect();
        let year_starts = starts(kinds.iter().filter_map(|&kind| month_starts[kind].last().copied()));
        Self { kinds, year_starts, month_starts }
    }

    /// The same years, as if the months that are not `counted` had no days.
    pub fn counting(&self, counted: impl Fn(usize) -> bool) -> Self {
        let months = self.month_starts[0].len() - 1;
        let days = |year, month| if counted(month) { self.days_in(year, month) } else { 0 };
        Self::new((0..self.cycle_years()).map(|year| (0..months).map(|month| days(year, month)).collect()))
    }

    pub fn days_in(&self, year: i64, month: usize) -> i64 {
        let starts = &self.month_starts[self.kinds[self.cycle_and_year(year).1]];
        starts[month + 1] - starts[month]
    }

    pub fn date(&self, parts: Parts) -> Date {
        let (cycle, year) = self.cycle_and_year(parts.year);
        let year_start = cycle * self.cycle_days() + self.year_starts[year];
        Date(0).plus(year_start + self.month_starts[self.kinds[year]][parts.month] + parts.day - 1)
    }

    pub fn first_of(&self, year: i64, month: usize) -> Date {
        self.date(Parts { year, month, day: 1 })
    }

    pub fn parts(&self, date: Date) -> Parts {
        let (days, cycle_days) = (i64::from(date.0), self.cycle_days());
        let (year, day) = locate(&self.year_starts, days.rem_euclid(cycle_days));
        let (month, day) = locate(&self.month_starts[self.kinds[year]], day);
        Parts { year: days.div_euclid(cycle_days) * self.cycle_years() + year as i64, month, day: day + 1 }
    }

    pub fn cycle_years(&self) -> i64 {
        self.kinds.len() as i64
    }

    fn cycle_days(&self) -> i64 {
        self.year_starts[self.kinds.len()]
    }

    fn cycle_and_year(&self, year: i64) -> (i64, usize) {
        (year.div_euclid(self.cycle_years()), year.rem_euclid(self.cycle_years()) as usize)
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
