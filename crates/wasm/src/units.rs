//! Giving bare numbers the user's units, for the fields whose questions carry no units of their own.

use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::party::Party;
use wayfare::units::DistanceUnit;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum TypedMeasure {
    Distance(String),
    Weight(String),
    /// A typed list, with any loads and supplies.
    Party(String),
}

impl TypedMeasure {
    pub fn completed(&self, units: DistanceUnit) -> String {
        match self {
            Self::Distance(text) => units.complete_distance(text),
            Self::Weight(text) => units.complete_weight(text),
            Self::Party(text) => Party::complete_list(text, units),
        }
    }
}
