//! Weights.

use std::str::FromStr;

use super::Num;
use super::typed::{self, Measure};
use crate::Problem;
use crate::scalar::scalar;

/// A weight, counted finely enough that ounces, coins and thirds of a pound are whole.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(i64);

const MEASURE: Measure = Measure {
    name: "weight",
    units: &[
        (&["lb", "lbs", "pound", "pounds"], 1, 1),
        (&["kg", "kgs", "kilo", "kilos", "kilogram", "kilograms"], 100_000_000, 45_359_237),
        (&["gp", "cn", "coin", "coins"], 1, 10),
        (&["oz", "ounce", "ounces"], 1, 16),
        (&["ton", "tons"], 2000, 1),
        // Water is carried by volume, and a pint of it weighs about a pound.
        (&["pint", "pints", "pt"], 1, 1),
        (&["gallon", "gallons", "gal"], 8, 1),
        (&["litre", "litres", "liter", "liters", "l"], 100_000_000, 45_359_237),
    ],
    limit: 100_000_000,
};

impl Weight {
    pub const ZERO: Self = Self(0);
    pub(crate) const POUND: Self = Self(3_600_000);

    pub fn from_pounds(pounds: impl Into<Num>) -> Self {
        Self::POUND * pounds.into()
    }

    /// In pounds, for showing.
    pub fn pounds(self) -> f64 {
        self.0 as f64 / Self::POUND.0 as f64
    }

    pub(crate) fn exact_pounds(self) -> Num {
        Num::ratio(self.0, Self::POUND.0)
    }
}

impl FromStr for Weight {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        MEASURE.parse(text).map(Self::from_pounds)
    }
}

typed::counted!(Weight);
scalar!(Weight as number Weight::pounds, "pounds, or a weight with its unit: \"40 kg\", \"800 gp\"");
