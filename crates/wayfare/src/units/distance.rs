//! Distances.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Num;
use super::typed::{self, Measure};
use crate::Problem;
use crate::scalar::scalar;

/// A length, counted in nanometres so that feet, miles and kilometres are all whole and sums are exact.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance(i64);

/// The unit in which distances are shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DistanceUnit {
    #[default]
    #[serde(alias = "miles")]
    Mi,
    Km,
    Leagues,
}

const MEASURE: Measure = Measure {
    name: "distance",
    units: &[
        (&["mi", "mile", "miles"], 1, 1),
        (&["km", "kms", "kilometre", "kilometres", "kilometer", "kilometers"], 15_625, 25_146),
        (&["leagues", "league", "lg"], 3, 1),
        (&["ft", "foot", "feet"], 1, 5280),
        (&["yd", "yard", "yards"], 1, 1760),
        (&["in", "inch", "inches"], 1, 63_360),
        (&["metre", "metres", "meter", "meters"], 125, 201_168),
        (&["cm"], 5, 804_672),
        (&["nmi"], 57_875, 50_292),
    ],
    limit: Distance::MOST_MILES,
};

impl Distance {
    pub const ZERO: Self = Self(0);
    pub const MILE: Self = Self(1_609_344_000_000);
    pub(crate) const FOOT: Self = Self(304_800_000);
    /// The longest distance that can be typed, and the longest journey.
    pub const MOST_MILES: i64 = 1_000_000;

    /// From its exact count.
    pub const fn from_nanometres(nanometres: i64) -> Self {
        Self(nanometres)
    }

    /// Its exact count.
    pub const fn nanometres(self) -> i64 {
        self.0
    }

    /// From a whole number or a fraction of miles.
    pub fn from_miles(miles: impl Into<Num>) -> Self {
        Self::MILE * miles.into()
    }

    /// For lengths measured off a map, which were never exact.
    pub fn from_miles_f64(miles: f64) -> Self {
        Self((miles * Self::MILE.0 as f64).round() as i64)
    }

    /// In miles, for showing.
    pub fn miles(self) -> f64 {
        self.0 as f64 / Self::MILE.0 as f64
    }

    pub(crate) fn feet(self) -> Num {
        Num::ratio(self.0, Self::FOOT.0)
    }

    /// In a unit, for showing.
    pub fn measured_in(self, unit: DistanceUnit) -> f64 {
        self.0 as f64 / unit.length().0 as f64
    }
}

impl DistanceUnit {
    /// How long one of it is.
    pub fn length(self) -> Distance {
        match self {
            Self::Mi => Distance::MILE,
            Self::Km => Distance(1_000_000_000_000),
            Self::Leagues => Distance::from_miles(3),
        }
    }
}

impl FromStr for Distance {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        MEASURE.parse(text).map(Self::from_miles)
    }
}

impl FromStr for DistanceUnit {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        let length = format!("1 {text}").parse().ok();
        let unit = [Self::Mi, Self::Km, Self::Leagues].into_iter().find(|unit| Some(unit.length()) == length);
        unit.ok_or_else(|| Problem::unknown("unit", text, ["mi", "km", "leagues"]))
    }
}

typed::counted!(Distance);
scalar!(Distance as number Distance::miles, "miles, or a distance with its unit: \"12 km\"");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_is_exact() {
        let mile = [
            "1",
            "1 Mile",
            "1.609344km",
            "1/3 league",
            "5280ft",
            "1760 yd",
            "160934.4 cm",
            "1609.344 metres",
        ];
        for text in mile {
            assert_eq!(text.parse(), Ok(Distance::MILE), "{text}");
        }
        assert_eq!("1 nmi".parse::<Distance>(), "1.852 km".parse());
    }

    #[test]
    fn senseless_distances_are_refused() {
        for text in ["-3mi", "mi", "3 parsecs", "1000001 mi"] {
            assert!(text.parse::<Distance>().is_err(), "{text}");
        }
    }
}
