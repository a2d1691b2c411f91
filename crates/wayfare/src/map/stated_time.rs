//! How long a map's author says that a way takes.

use std::fmt;
use std::str::FromStr;

use crate::Problem;
use crate::scalar::scalar;
use crate::units::{Distance, Num, Time};

/// A time that holds for any party, in place of what its speed would give.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StatedTime {
    /// In whole minutes, and never zero.
    time: Time,
    with_nights: bool,
}

impl StatedTime {
    pub fn time(self) -> Time {
        self.time
    }

    /// A time in days or longer includes its nights. One in hours is time under way.
    pub fn has_nights(self) -> bool {
        self.with_nights
    }

    /// How far a walker, or else a ship, usually goes in this time. It stands in for a length that nobody gave.
    pub fn usual_distance(self, by_sea: bool) -> Distance {
        let miles_per_hour = match (by_sea, self.with_nights) {
            (true, _) => 2,
            (false, true) => 1,
            (false, false) => 3,
        };
        Distance::from_miles(self.time.exact_hours() * Num::whole(miles_per_hour))
    }

    /// The time for a part of its way, to the minute.
    #[must_use]
    pub fn share(self, share: Num) -> Self {
        let minutes = Num::ratio((self.time * share).ticks(), Time::MINUTE.ticks()).round();
        Self { time: Time::MINUTE.times(minutes.max(1)), ..self }
    }
}

impl FromStr for StatedTime {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let mut units = words.filter_map(|word| format!("1 {word}").parse::<Time>().ok()).peekable();
        if units.peek().is_none() && !text.contains(char::is_alphabetic) {
            let problem = Problem::new(format!("`{}` could be days or hours", text.trim()));
            return Err(problem.help("give its unit, as in `2 days` or `5 hours`"));
        }
        let stated = Self { time: text.parse()?, with_nights: units.any(|unit| unit >= Time::DAY) };
        if stated.time == Time::ZERO {
            return Err(Problem::new("a time must be more than zero"));
        }
        Ok(stated.share(Num::ONE))
    }
}

impl fmt::Display for StatedTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MINUTES_A_DAY: i64 = 24 * 60;
        let minutes = self.time.ticks() / Time::MINUTE.ticks();
        match (self.with_nights, minutes) {
            (true, MINUTES_A_DAY) => write!(f, "1 day"),
            (true, _) if minutes % (MINUTES_A_DAY / 4) == 0 => write!(f, "{} days", self.time.hours() / 24.0),
            (true, _) => {
                let rest = Self { time: Time::MINUTE.times(minutes % MINUTES_A_DAY), with_nights: false };
                write!(f, "{} d {rest}", minutes / MINUTES_A_DAY)
            }
            (false, ..60) => write!(f, "{minutes} min"),
            (false, _) if minutes % 60 == 0 => write!(f, "{} h", minutes / 60),
            (false, _) => write!(f, "{} h {} min", minutes / 60, minutes % 60),
        }
    }
}

scalar!(StatedTime as text, "a time with its unit: \"2 days\", \"5 hours\"");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_have_their_nights_and_hours_do_not() {
        let typed = [
            ("3.5 days", "3.5 days", true),
            ("a week", "7 days", true),
            ("1 day and 4 hours", "1 d 4 h", true),
            ("0.1 d", "0 d 2 h 24 min", true),
            ("48 hours", "48 h", false),
            ("1.5h", "1 h 30 min", false),
        ];
        for (text, written, has_nights) in typed {
            let time: StatedTime = text.parse().unwrap();
            assert_eq!((time.to_string().as_str(), time.has_nights()), (written, has_nights));
            assert_eq!(written.parse(), Ok(time));
        }
        for text in ["3", "0 days", "-1 h", "2-3 days", "soon"] {
            assert!(text.parse::<StatedTime>().is_err(), "{text}");
        }
    }
}
