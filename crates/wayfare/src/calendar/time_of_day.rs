//! The time on the clock.

use std::fmt;
use std::str::FromStr;

use super::Daylight;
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

    /// Kept within the day, whose end is 24:00.
    pub(super) fn from_minutes(minutes: i64) -> Self {
        Self(Time::MINUTE.times(minutes.clamp(0, 24 * 60)))
    }

    pub const fn since_midnight(self) -> Time {
        self.0
    }
}

impl FromStr for TimeOfDay {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        minutes(&text.trim().to_lowercase()).map(Self::from_minutes).ok_or_else(|| {
            Problem::new(format!("`{}` is not a time of day", text.trim()))
                .help("write it like `14:30` or `2pm`")
        })
    }
}

fn minutes(text: &str) -> Option<i64> {
    let (clock, half) = match text {
        "noon" | "midday" => ("12", "pm"),
        "midnight" => ("12", "am"),
        "morning" => ("8", "am"),
        "afternoon" => ("2", "pm"),
        "evening" => ("6", "pm"),
        _ => text.split_at(text.find(['a', 'p']).unwrap_or(text.len())),
    };
    let clock = clock.trim_end_matches("o'clock").trim_end().trim_end_matches('h');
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

/// When a party sets out: at a time on the clock, or by the sun.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    At(TimeOfDay),
    Dawn,
    Dusk,
}

impl Departure {
    pub(crate) fn under(self, daylight: Daylight) -> TimeOfDay {
        match self {
            Self::At(time) => time,
            Self::Dawn => daylight.sunrise,
            Self::Dusk => daylight.sunset,
        }
    }
}

impl FromStr for Departure {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text.trim().to_lowercase().trim_start_matches("at ") {
            "dawn" | "sunrise" | "daybreak" | "first light" => Ok(Self::Dawn),
            "dusk" | "sunset" | "sundown" | "nightfall" | "night" => Ok(Self::Dusk),
            time => time.parse().map(Self::At),
        }
    }
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At(time) => time.fmt(f),
            Self::Dawn => f.write_str("dawn"),
            Self::Dusk => f.write_str("dusk"),
        }
    }
}

scalar!(Departure as text, "a time of day in quotes, such as \"14:30\", \"2pm\" or \"dawn\"");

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
