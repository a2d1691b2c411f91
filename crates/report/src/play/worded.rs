//! A campaign's answers as JSON, for a reader who wants words and not facts.

use schemars::JsonSchema;
use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use wayfare::campaign::{Fact, Phrase};

use super::wording::{phrase, sentence};
use crate::Style;

/// Serialises as its value does, but with each [`Fact`] and [`Phrase`] in it put into words.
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
    match json {
        Value::Object(keys) if keys.contains_key("fact") => {
            *json = sentence(&Fact::deserialize(&*json)?, style).into()
        }
        Value::Object(keys) if keys.contains_key("phrase") => {
            *json = phrase(&Phrase::deserialize(&*json)?).into()
        }
        Value::Object(keys) => keys.values_mut().try_for_each(|value| word(value, style))?,
        Value::Array(items) => items.iter_mut().try_for_each(|value| word(value, style))?,
        _ => {}
    }
    Ok(())
}
