//! The time on the clock.

use std::fmt;
use std::str::FromStr;

use crate::Problem;
use crate::scalar::scalar;
use crate::units::Time;

/// A time from 00:00 to 24:00, typed as `14:00`, `2pm`, `14` or `noon`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TimeOfDay(Time);

impl TimeOfDay {
    /// What the clock shows `time` after some midnight.
    pub const fn at(time: Time) -> Self {
        Self(Time::from_ticks(time.ticks().rem_euclid(Time::DAY.ticks())))
    }

    pub(crate) const fn since_midnight(self) -> Time {
        self.0
    }
}

impl FromStr for TimeOfDay {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        minutes(&text.trim().to_lowercase()).map(|minutes| Self(Time::MINUTE.times(minutes))).ok_or_else(
            || {
                Problem::new(format!("`{}` is not a time of day", text.trim()))
                    .help("write it like `14:30` or `2pm`")
            },
        )
    }
}

fn minutes(text: &str) -> Option<i64> {
    let (clock, half) = match text {
        "noon" | "midday" => ("12", "pm"),
        "midnight" => ("12", "am"),
        _ => text.split_at(text.find(['a', 'p']).unwrap_or(text.len())),
    };
    let clock = clock.trim_end().trim_end_matches('h');
    let (hour, minute) = match clock.split_once([':', '.', 'h']) {
        Some((hour, minute)) => (hour, minute.strip_suffix(":00").unwrap_or(minute)),
        None if clock.len() > 2 => clock.split_at_checked(clock.len() - 2)?,
        None => (clock, "00"),
    };
    let hour = i64::from(hour.parse::<u8>().ok()?);
    // One digit would leave `6.5` to mean either 06:05 or 06:30.
    let minute = minute.parse::<u8>().ok().filter(|value| minute.len() == 2 && *value < 60)?;
    let hour = match (half.replace('.', "").as_str(), hour) {
        ("", _) => hour,
        ("am" | "a", 1..=12) => hour % 12,
        ("pm" | "p", 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    Some(hour * 60 + i64::from(minute)).filter(|minutes| *minutes <= 24 * 60)
}

/// To the nearest minute: `06:05`.
impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let minutes = (self.0.ticks() + Time::MINUTE.ticks() / 2) / Time::MINUTE.ticks();
        write!(f, "{:02}:{:02}", minutes / 60, minutes % 60)
    }
}

scalar!(TimeOfDay as text, "a time of day in quotes, such as \"14:30\" or \"2pm\"");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_typed() {
        let cases: [(&str, &[&str]); 5] = [
            ("14:00", &["14", "14:00", "2pm", " 2 P.M.", "1400", "14h", "14:00:00"]),
            ("06:30", &["6:30", "6.30am", "630", "6h30"]),
            ("12:00", &["noon", "12pm", "12"]),
            ("00:00", &["Midnight", "12am", "0"]),
            ("24:00", &["24"]),
        ];
        for (printed, spellings) in cases {
            for typed in spellings {
                assert_eq!(typed.parse::<TimeOfDay>().unwrap().to_string(), printed, "{typed}");
            }
        }
    }

    #[test]
    fn senseless_times_are_refused() {
        for text in ["", "25", "24:01", "13pm", "0am", "6:60", "6.5", "-1", "teatime", "éé", "2pmx"] {
            assert!(text.parse::<TimeOfDay>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_clock_goes_round() {
        assert_eq!(TimeOfDay::at(Time::from_hours(49)).to_string(), "01:00");
        assert_eq!(TimeOfDay::at(Time::from_hours(-1)).to_string(), "23:00");
    }
}
