//! How long a party stays where it is.

use std::fmt;
use std::str::FromStr;

use super::{Num, Time, spoken};
use crate::Problem;
use crate::scalar::scalar;
use crate::sim::SLACK;
use crate::spelling::slug;

/// A stay, typed as a length of time or as `1 night`, `overnight` or `until morning`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wait {
    For(Time),
    /// Until so many mornings have come, whenever it begins.
    Nights(u32),
}

const ONE_NIGHT: &str =
    "night the-night overnight tonight until-morning till-morning until-tomorrow till-tomorrow";

impl Wait {
    pub const NONE: Self = Self::For(Time::ZERO);

    /// When it ends, if it begins at this moment of a journey.
    pub fn end(self, begins: Time) -> Time {
        match self {
            Self::For(time) => begins + time,
            Self::Nights(_) => (begins + self.longest()).last_morning(),
        }
    }

    /// How long it lasts if it begins in the morning.
    pub fn longest(self) -> Time {
        match self {
            Self::For(time) => time,
            Self::Nights(nights) => Time::DAY.times(nights.into()),
        }
    }
}

impl Time {
    /// The start of the journey's day that this moment is in.
    pub(crate) fn last_morning(self) -> Self {
        Self::DAY.times((self + SLACK).ticks() / Self::DAY.ticks())
    }
}

impl FromStr for Wait {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        if ONE_NIGHT.split(' ').any(|words| words == slug(text)) {
            return Ok(Self::Nights(1));
        }
        let terms = spoken::terms(text);
        let nights = terms[0].strip_suffix("nights").or(terms[0].strip_suffix("night"));
        // A fortnight is not a number of nights.
        let Some(Ok(nights)) = nights.filter(|_| terms.len() == 1).map(str::parse::<Num>) else {
            return text.parse().map(Self::For);
        };
        match nights.parts() {
            (0, 1) => Ok(Self::NONE),
            (nights @ 1..=Time::MOST_DAYS, 1) => Ok(Self::Nights(nights as u32)),
            _ => Err(format!("the nights must be a whole number up to {}", Time::MOST_DAYS).into()),
        }
    }
}

/// As it can be typed.
impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::For(time) => time.fmt(f),
            Self::Nights(1) => f.write_str("1 night"),
            Self::Nights(nights) => write!(f, "{nights} nights"),
        }
    }
}

scalar!(
    Wait,
    ["number", "string"],
    ["number", "string"],
    "hours, or a wait such as \"2 days\" or \"1 night\"",
    |this, serializer| {
        match this {
            Wait::For(time) => serde::Serialize::serialize(time, serializer),
            Wait::Nights(_) => serializer.collect_str(this),
        }
    }
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_of_time_are_read_as_said() {
        let cases: [(i64, &[&str]); 6] = [
            (240, &["10 days", "a tenday", "One Ten-day", "ten days", "1 week and 3 days", "tenday"]),
            (336, &["2 weeks", "a fortnight", "2wk"]),
            (36, &["a day and a half", "one and a half days", "1d12h", "1 day, 12 hours", "1,5 days"]),
            (12, &["half a day", "12", "twelve hours"]),
            (1, &["an hour", "60 min"]),
            (720, &["a month"]),
        ];
        for (hours, spellings) in cases {
            for typed in spellings {
                assert_eq!(typed.parse(), Ok(Wait::For(Time::from_hours(hours))), "{typed}");
            }
        }
        assert_eq!("1h30".parse(), Ok(Time::MINUTE.times(90)));
    }

    #[test]
    fn doubtful_lengths_are_refused() {
        for typed in
            ["", "a", "two", "1 day 6", "a few days", "twenty one days", "1.5 nights", "-1 night", "d"]
        {
            assert!(typed.parse::<Wait>().is_err(), "{typed}");
        }
    }

    #[test]
    fn nights_end_in_the_morning() {
        for (typed, begins, ends) in [("1 night", 5, 24), ("overnight", 24, 48), ("Two nights", 23, 48)] {
            assert_eq!(typed.parse::<Wait>().unwrap().end(Time::from_hours(begins)), Time::from_hours(ends));
        }
    }
}
