//! Lengths of time.

use std::str::FromStr;

use super::typed::{self, Measure};
use super::{Num, spoken};
use crate::Problem;
use crate::scalar::scalar;

/// A length of time, or a moment counted from a journey's first morning.
///
/// It is a count of ticks: a fractional clock outgrows 64 bits within weeks, and big numbers are too slow
/// for odds. A second's ticks divide by every number up to 16, so the books' figures come out whole.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

const MEASURE: Measure = Measure {
    name: "length of time",
    units: &[
        (&["h", "hr", "hrs", "hour", "hours"], 1, 1),
        (&["d", "day", "days"], 24, 1),
        (&["min", "mins", "minute", "minutes"], 1, 60),
        (&["w", "wk", "wks", "week", "weeks"], 168, 1),
        (&["tenday", "tendays"], 240, 1),
        (&["fortnight", "fortnights"], 336, 1),
        (&["month", "months"], 720, 1),
        (&["year", "years"], 8760, 1),
        (&["s", "sec", "second", "seconds"], 1, 3600),
    ],
    limit: Time::MOST_DAYS * 24,
};

impl Time {
    pub const ZERO: Self = Self(0);
    pub(crate) const SECOND: Self = Self(720_720_000);
    pub(crate) const MINUTE: Self = Self(60 * Self::SECOND.0);
    pub const HOUR: Self = Self(60 * Self::MINUTE.0);
    pub const DAY: Self = Self(24 * Self::HOUR.0);
    /// Later than any moment.
    pub const NEVER: Self = Self(i64::MAX);
    /// The longest time that can be typed, and the longest journey: a century.
    pub(crate) const MOST_DAYS: i64 = 36_500;

    pub(crate) const fn from_ticks(ticks: i64) -> Self {
        Self(ticks)
    }

    pub(crate) const fn ticks(self) -> i64 {
        self.0
    }

    /// From a whole number or a fraction of hours.
    pub fn from_hours(hours: impl Into<Num>) -> Self {
        Self::HOUR * hours.into()
    }

    /// In hours, for showing.
    pub fn hours(self) -> f64 {
        self.0 as f64 / Self::HOUR.0 as f64
    }

    pub(crate) fn exact_hours(self) -> Num {
        Num::ratio(self.0, Self::HOUR.0)
    }

    /// So many times as long.
    pub const fn times(self, count: i64) -> Self {
        Self(self.0.saturating_mul(count))
    }
}

/// To the minute: `8 h`, `30 min`, `4 h 30 min`, `6 days`.
impl std::fmt::Display for Time {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let minutes = Num::ratio(self.0, Self::MINUTE.0).round();
        match (minutes / 60, minutes % 60) {
            (24, 0) => write!(f, "24 h"),
            (hours @ 1.., 0) if hours % 24 == 0 => write!(f, "{} days", hours / 24),
            (0, minutes) => write!(f, "{minutes} min"),
            (hours, 0) => write!(f, "{hours} h"),
            (hours, minutes) => write!(f, "{hours} h {minutes} min"),
        }
    }
}

impl FromStr for Time {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        let terms = spoken::terms(text);
        let has_unit = |term: &str| term.contains(char::is_alphabetic);
        let hours = match &terms[..] {
            [unit] if ["tenday", "fortnight"].contains(&unit.as_str()) => {
                MEASURE.parse(&format!("1 {unit}"))?
            }
            [hours, minutes] if hours.trim_end().ends_with('h') && hours.len() < 5 && !has_unit(minutes) => {
                MEASURE.parse(hours)? + MEASURE.parse(&format!("{minutes} min"))?
            }
            [.., last] if last.trim_end_matches('s').ends_with(" night") => {
                return Err(
                    Problem::new("a night has no fixed length").help("write it like `8 hours` or `1 day`")
                );
            }
            // Only a number in figures, by itself, is taken for hours.
            [.., last] if has_unit(text) && !has_unit(last) => {
                let problem = Problem::new(format!("`{}` is not a length of time", text.trim()));
                return Err(problem.help("give each number its unit, as in `2 days`"));
            }
            terms => terms.iter().try_fold(Num::ZERO, |sum, term| MEASURE.parse(term).map(|it| sum + it))?,
        };
        if hours > MEASURE.limit.into() {
            return Err(format!("`{}` is past the limit of {} days", text.trim(), Self::MOST_DAYS).into());
        }
        Ok(Self::from_hours(hours))
    }
}

typed::counted!(Time);
scalar!(Time as number Time::hours, "hours, or a time with its unit: \"30 min\", \"2 days\"");
