//! Reading and writing TOML keys, however the user spelt them.

use toml_edit::{InlineTable, Item, Value};
use wayfare::spelling::slug;

/// A key, after those of the tables that hold it.
pub type KeyPath = Vec<String>;

/// `key` as `table` spells it.
pub fn spelt(table: &Item, key: &str) -> String {
    let mut keys = table.as_table_like().into_iter().flat_map(|table| table.iter());
    let wanted = slug(key);
    keys.find(|(own, _)| slug(own) == wanted).map_or(key, |(own, _)| own).to_owned()
}

pub fn get<'a>(table: &'a Item, path: &[impl AsRef<str>]) -> Option<&'a Item> {
    path.iter().try_fold(table, |table, key| table.get(spelt(table, key.as_ref())))
}

/// The slugs of a table's keys, and of those of the tables in it.
pub fn all(table: &Item) -> Vec<String> {
    let entries = table.as_table_like().into_iter().flat_map(|table| table.iter());
    entries.flat_map(|(key, inner)| [slug(key)].into_iter().chain(all(inner))).collect()
}

/// Sets or removes a key. A value that is replaced hands on its spacing and its comment.
pub fn set(item: &mut Item, path: &[String], value: Option<Value>) {
    let Some((key, rest)) = path.split_first() else { return };
    let key = spelt(item, key);
    let Some(table) = item.as_table_like_mut() else { return };
    match (table.get_mut(&key), value) {
        (None, None) => {}
        (Some(inner), value) if !rest.is_empty() => set(inner, rest, value),
        (Some(_), None) => drop(table.remove(&key)),
        (Some(old), Some(mut value)) => {
            *value.decor_mut() = old.as_value().map(Value::decor).cloned().unwrap_or_default();
            *old = value.into();
        }
        (None, Some(value)) => {
            let nest = |value, key| InlineTable::from_iter([(key, value)]).into();
            table.insert(&key, Item::Value(rest.iter().rev().fold(value, nest)));
        }
    }
}

/// A single value, as it would be typed in a field.
pub fn text(item: &Item) -> Option<String> {
    match item.as_value()? {
        Value::String(text) => Some(text.value().clone()),
        Value::Array(_) | Value::InlineTable(_) => None,
        plain => Some(plain.clone().decorated("", "").to_string()),
    }
}

/// A list of values, or one by itself.
pub fn texts(item: &Item) -> Vec<String> {
    (0..).map_while(|index| item.get(index)).chain([item]).filter_map(text).collect()
}
