//! Seasons, the sun and the moon.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Date, TimeOfDay};
use crate::units::Time;
use crate::{Problem, spelling};

/// What calendars, climates and maps agree to call the parts of the year.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Season {
    Spring,
    Summer,
    #[serde(alias = "fall")]
    Autumn,
    Winter,
}

/// When the sun is up. Sunrise is never after sunset.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Daylight {
    pub sunrise: TimeOfDay,
    pub sunset: TimeOfDay,
}

/// The moon on one night.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Moon {
    /// How far it is through its cycle, from 0 at full, in parts of [`Moon::CYCLE`].
    age: i64,
}

/// A moon's period, and a moment at which it was full.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct MoonCycle {
    pub name: String,
    pub days: f64,
    /// In days, as a [`Date`] counts them.
    pub full: f64,
    /// It gives too little light to travel by.
    pub dim: bool,
}

impl Season {
    /// In the order of the year.
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    /// As files spell it.
    pub const fn name(self) -> &'static str {
        ["spring", "summer", "autumn", "winter"][self as usize]
    }
}

impl FromStr for Season {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = if spelling::slug(text) == "fall" { "autumn" } else { text };
        spelling::choose("season", text, &Self::ALL.map(|season| (season.name(), season)))
    }
}

impl fmt::Display for Season {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// 06:00 to 18:00.
impl Default for Daylight {
    fn default() -> Self {
        Self { sunrise: TimeOfDay::at(Time::HOUR.times(6)), sunset: TimeOfDay::at(Time::HOUR.times(18)) }
    }
}

impl MoonCycle {
    pub fn on(&self, date: Date) -> Moon {
        let cycles = (f64::from(date.0) - self.full) / self.days;
        Moon { age: ((cycles * Moon::CYCLE as f64).round() as i64).rem_euclid(Moon::CYCLE) }
    }
}

impl Moon {
    const CYCLE: i64 = 1 << 16;

    /// The nearest of the eight phases: `full moon`, `waning gibbous` and so on.
    pub(crate) fn phase(self) -> &'static str {
        const PHASES: [&str; 8] = [
            "full moon",
            "waning gibbous",
            "last quarter",
            "waning crescent",
            "new moon",
            "waxing crescent",
            "first quarter",
            "waxing gibbous",
        ];
        PHASES[((self.age * 8 + Self::CYCLE / 2) / Self::CYCLE) as usize % 8]
    }

    /// Whether it gives light to travel by: at least half of it is lit.
    pub(crate) fn is_bright(self) -> bool {
        self.wane() <= Self::CYCLE / 4
    }

    /// How far it is from full, either way.
    pub(super) fn wane(self) -> i64 {
        self.age.min(Self::CYCLE - self.age)
    }
}
