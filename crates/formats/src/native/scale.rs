//! A map's scale, and distances that are written with their unit and read back exactly.

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wayfare::Problem;
use wayfare::map::Scale;
use wayfare::units::{Distance, DistanceUnit};

use super::Xy;
use crate::limits::sound;

/// A distance with its unit, such as "6 mi" or "10 km". A bare number is miles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Length(#[schemars(with = "String")] pub Distance);

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const NANO: i64 = 1_000_000_000;
        let Self(distance) = *self;
        let spelt = [(DistanceUnit::Mi, "mi"), (DistanceUnit::Km, "km")]
            .map(|(unit, name)| format!("{} {name}", distance.measured_in(unit)));
        let exact = spelt.into_iter().filter(|text| text.parse() == Ok(distance)).min_by_key(String::len);
        let metres =
            || format!("{}.{:09} metres", distance.nanometres() / NANO, distance.nanometres() % NANO);
        serializer.serialize_str(&exact.unwrap_or_else(metres))
    }
}

/// How far apart things are.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum ScaleEntry {
    /// The length of one map unit.
    Unit(Length),
    /// The distance between two points.
    Measured { distance: Length, between: [Xy; 2] },
    /// The length of one map unit, which answers must say is a guess.
    Assumed { assumed: Length },
}

// By hand, because a derived choice between forms would swallow the complaint about a misspelt unit.
impl<'de> Deserialize<'de> for ScaleEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        let length = |value| Length::deserialize(value).map_err(D::Error::custom);
        let between = <[Xy; 2]>::deserialize(&value["between"]);
        match (value.as_object().map(|table| table.len()), between) {
            (None, _) if !value.is_null() => length(&value).map(Self::Unit),
            (Some(1), _) if value.get("assumed").is_some() => {
                Ok(Self::Assumed { assumed: length(&value["assumed"])? })
            }
            (Some(2), Ok(between)) if value.get("distance").is_some() => {
                Ok(Self::Measured { distance: length(&value["distance"])?, between })
            }
            _ => Err(D::Error::custom(
                r#"write "6 mi", or { distance = "90 mi", between = [[10, 20], [300, 40]] }"#,
            )),
        }
    }
}

impl ScaleEntry {
    pub(super) fn scale(&self) -> Result<Scale, Problem> {
        let scale = match *self {
            Self::Unit(length) => Scale::stated(length.0),
            Self::Assumed { assumed } => Scale { per_unit: assumed.0, assumed: true },
            Self::Measured { distance, between: [from, to] } => Scale::stated(Distance::from_miles_f64(
                distance.0.miles() / sound(from)?.distance(sound(to)?),
            )),
        };
        if scale.per_unit > Distance::ZERO && scale.per_unit <= Distance::from_miles(Distance::MOST_MILES) {
            return Ok(scale);
        }
        Err(Problem::new("the scale must be more than zero, and its two points apart"))
    }
}
