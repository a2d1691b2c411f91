//! Answers as JSON, for a reader who wants words and not facts.

use schemars::JsonSchema;
use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use crate::play::{phrase, sentence};
use crate::{Style, day_event, day_ground, goes_by};

/// Serialises as its value does, but with each fact in it put into words: a plan's ground, events and directions, and a
/// campaign's log and status.
#[derive(Debug, Clone, JsonSchema)]
#[schemars(transparent)]
pub struct Worded<T> {
    pub value: T,
    #[schemars(skip)]
    pub style: Style,
}

impl<T: Serialize> Serialize for Worded<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serde_json::to_value(&self.value).map_err(Error::custom)?;
        word(&mut json, self.style).map_err(Error::custom)?;
        json.serialize(serializer)
    }
}

fn word(json: &mut Value, style: Style) -> serde_json::Result<()> {
    // Each kind of fact is an object whose first key is a tag of its own.
    let text = match json.as_object().and_then(|keys| keys.keys().next()).map(String::as_str) {
        Some("fact") => sentence(&Deserialize::deserialize(&*json)?, style),
        Some("phrase") => phrase(&Deserialize::deserialize(&*json)?, style),
        Some("day_event") => day_event(&Deserialize::deserialize(&*json)?, style),
        Some("day_ground") => day_ground(&Deserialize::deserialize(&*json)?),
        Some("goes_by") => goes_by(&Deserialize::deserialize(&*json)?),
        _ => {
            return match json {
                Value::Object(keys) => keys.values_mut().try_for_each(|value| word(value, style)),
                Value::Array(items) => items.iter_mut().try_for_each(|value| word(value, style)),
                _ => Ok(()),
            };
        }
    };
    *json = text.into();
    Ok(())
}
