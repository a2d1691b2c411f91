//! Values of a map file as people type them.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use wayfare::spelling::slug;

/// One of the format's own words, or a list or table of them: `Sea Lane` is `sea-lane`.
pub(super) fn keywords<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    fn respell(value: &mut Value) {
        match value {
            Value::String(word) => *word = slug(word),
            Value::Array(words) => words.iter_mut().for_each(respell),
            Value::Object(words) => words.values_mut().for_each(respell),
            _ => {}
        }
    }
    let mut value = Value::deserialize(from)?;
    respell(&mut value);
    T::deserialize(value).map_err(D::Error::custom)
}

/// Lines of text, whatever ended them in the file.
pub(super) fn block<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    String::deserialize(from).map(|text| text.replace("\r\n", "\n"))
}
