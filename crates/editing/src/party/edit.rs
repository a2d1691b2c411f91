//! The changes that the party form makes.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toml_edit::{ArrayOfTables, InlineTable, Item, Value};
use wayfare::party::Provision;
use wayfare::rules::Unit;
use wayfare::spelling::slug;
use wayfare::units::DistanceUnit;
use wayfare::{Problem, Result};

use super::{MEMBER, PartyFile, SUPPLY, comments, is_same, keys};

/// The keys that name a member, and whether each takes a list.
const REFERENCES: [(&str, &str, bool); 3] =
    [(MEMBER, "rides", false), (MEMBER, "drawn_by", true), (SUPPLY, "carried_by", false)];

/// Members and supplies go by their place in the file. An empty `text` removes its key.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "edit", rename_all = "kebab-case")]
pub enum PartyEdit {
    Name { text: String },
    Member { index: usize, key: String, text: String },
    Team { index: usize, names: Vec<String> },
    AddMember { kind: String, rider: Option<usize> },
    RemoveMember { index: usize },
    Supply { index: usize, key: String, text: String },
    AddSupply { kind: Provision },
    RemoveSupply { index: usize },
}

impl PartyFile<'_> {
    /// The file's text after a change. A bare weight is written with the unit that goes with `units`.
    pub fn edited(mut self, edit: &PartyEdit, units: DistanceUnit) -> Result<String> {
        let (text, mut names) = (self.document.to_string(), self.names());
        self.apply(edit, units)?;
        let text = comments::restored(&text, &self.document.to_string());
        self.document =
            text.parse().map_err(|error: toml_edit::TomlError| Problem::reworded(error.message()))?;

        let gone = match edit {
            PartyEdit::RemoveMember { index } if *index < names.len() => Some(names.remove(*index)),
            _ => None,
        };
        // Those who have no name of their own are numbered, so any edit may rename them.
        let renamed = names.into_iter().zip(self.names()).filter(|(old, new)| old != new);
        let new_names = renamed.map(|(old, new)| (old, Some(new))).chain(gone.map(|name| (name, None)));
        self.follow(&new_names.map(|(old, new)| (slug(&old), new)).collect());
        let text = comments::restored(&text, &self.document.to_string());
        Ok(if self.has_crlf { text.replace('\n', "\r\n") } else { text })
    }

    fn apply(&mut self, edit: &PartyEdit, units: DistanceUnit) -> Result<(), Problem> {
        match edit {
            PartyEdit::Name { text } => {
                let name = self.value("name", text, units);
                keys::set(self.document.as_item_mut(), &["name".to_owned()], name);
            }
            PartyEdit::Member { index, key, text } => {
                let mut others = self.names().into_iter().enumerate().filter(|(other, _)| other != index);
                if key == "name" && others.any(|(_, name)| is_same(&name, text)) {
                    return Err(format!("another member is called `{text}`").into());
                }
                self.set(MEMBER, *index, key, self.value(key, text, units));
            }
            PartyEdit::Team { index, names } => self.set(MEMBER, *index, "drawn_by", list(names)),
            PartyEdit::AddMember { kind, rider } => {
                let name = self.free_name(kind);
                self.add(MEMBER, [("name", &name), ("kind", kind)]);
                rider.iter().for_each(|rider| self.set(MEMBER, *rider, "rides", Some((&name).into())));
            }
            PartyEdit::RemoveMember { index } => self.remove(MEMBER, *index),
            PartyEdit::Supply { index, key, text } => {
                self.set(SUPPLY, *index, key, self.value(key, text, units))
            }
            PartyEdit::AddSupply { kind } => {
                self.add(
                    SUPPLY,
                    [("kind", kind.name()), ("amount", &format!("0 {}", units.weight_symbol()))],
                );
            }
            PartyEdit::RemoveSupply { index } => self.remove(SUPPLY, *index),
        }
        Ok(())
    }

    /// What was typed, as a person would write it in the file.
    fn value(&self, key: &str, text: &str, units: DistanceUnit) -> Option<Value> {
        let text = Some(text.trim()).filter(|text| !text.is_empty())?;
        let figure = self.rules.figures.find(key).map(|figure| &self.rules.figures[figure]);
        let is_weight = key == "amount" || figure.is_some_and(|figure| figure.unit == Unit::Pounds);
        let text = &if is_weight { units.complete_weight(text) } else { text.to_owned() };
        let plain = figure.and_then(|figure| match figure.unit {
            Unit::Flag => figure.parse(key, text).ok().map(|on| (on.floor() != 0).into()),
            _ => text.parse::<i64>().ok().map(Value::from),
        });
        Some(plain.unwrap_or_else(|| text.into()))
    }

    fn free_name(&self, kind: &str) -> String {
        let (plain, names) = (kind.replace('-', " "), self.names());
        let like = self.entries(MEMBER).into_iter().filter(|member| self.kind(member) == kind).count();
        let name = |number| if number == 1 { plain.clone() } else { format!("{plain} {number}") };
        let mut choices = (like + 1..).map(name);
        choices.find(|choice| !names.iter().any(|name| is_same(name, choice))).unwrap_or_default()
    }

    fn list_mut(&mut self, list: &str) -> &mut Item {
        let key = keys::spelt(self.document.as_item(), list);
        self.document.entry(&key).or_insert(ArrayOfTables::new().into())
    }

    fn set(&mut self, list: &str, index: usize, key: &str, value: Option<Value>) {
        let Some(path) = self.entries(list).get(index).map(|entry| self.path_to(entry, key)) else { return };
        if let Some(entry) = self.list_mut(list).get_mut(index) {
            keys::set(entry, &path, value);
        }
    }

    fn add(&mut self, list: &str, keys: [(&str, &str); 2]) {
        let entry = InlineTable::from_iter(keys);
        match self.list_mut(list) {
            Item::ArrayOfTables(tables) => tables.push(entry.into_table()),
            Item::Value(Value::Array(tables)) => tables.push(entry),
            _ => {}
        }
    }

    fn remove(&mut self, list: &str, index: usize) {
        match self.list_mut(list) {
            Item::ArrayOfTables(tables) if index < tables.len() => drop(tables.remove(index)),
            Item::Value(Value::Array(tables)) if index < tables.len() => drop(tables.remove(index)),
            _ => {}
        }
    }

    /// Keeps seats, teams and packs with their members. `new_names` has each old name's new one, or none if it is gone.
    fn follow(&mut self, new_names: &FxHashMap<String, Option<String>>) {
        for (entries, key, is_list) in REFERENCES {
            let named = self.entries(entries).iter().map(|entry| self.texts(entry, key)).collect_vec();
            for (index, old) in named.into_iter().enumerate() {
                let new_name =
                    |name: &String| new_names.get(&slug(name)).cloned().unwrap_or_else(|| Some(name.clone()));
                let new = old.iter().filter_map(new_name).collect_vec();
                if new != old {
                    self.set(
                        entries,
                        index,
                        key,
                        if is_list { list(&new) } else { new.first().map(Value::from) },
                    );
                }
            }
        }
    }
}

fn list(names: &[String]) -> Option<Value> {
    (!names.is_empty()).then(|| names.iter().collect())
}
