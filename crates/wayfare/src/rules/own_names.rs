//! Keeps a house rule's own names its own when a release adds the same ones.
//!
//! Entries merge by name, so an entry that Wayfare adds would blend with an older house rule of that name. Each
//! bundled file therefore lists what it has `added`. Where a house rule declares such a name, the bundled files use
//! another, unless the house rule says that it `changes` that entry.

use rustc_hash::FxHashSet;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Figure, Id, Rules};
use crate::spelling::slug;
use crate::units::Num;

/// The sections whose keys are names that a file declares.
const SECTIONS: [&str; 13] = [
    "rulings", "figures", "words", "kinds", "tables", "steps", "clocks", "triggers", "pools", "checks",
    "states", "feats", "rolls",
];
/// The keys whose text is prose, and never a name.
const PROSE: [&str; 7] = ["says", "say", "about", "title", "source", "harm", "note"];

const ASIDE: &str = "wayfare-";

/// What a bundled entry is called while a house rule has its name.
pub(super) fn set_aside(name: &str) -> String {
    format!("{ASIDE}{}", slug(name))
}

impl Rules {
    /// The value of one of a figure's words, which may be one that has been set aside.
    pub(crate) fn word_of(&self, figure: Id<Figure>, word: &str) -> Option<Num> {
        self.figures[figure].word(word).or_else(|| self.figures[figure].word(&set_aside(word)))
    }

    /// The names that house rules have taken for their own from entries that Wayfare added.
    pub fn names_set_aside(&self) -> impl Iterator<Item = &str> {
        let figures = self.figures.iter().map(|(id, _)| self.figures.name(id));
        let steps = self.steps.iter().map(|step| step.credit.name.as_str());
        figures.chain(steps).filter_map(|name| name.strip_prefix(ASIDE))
    }
}

/// Renames whatever the `bundled` files have added that the `house` files declare too.
pub(super) fn keep_apart(bundled: &mut [DeTable], house: &[DeTable], first_release: bool) {
    let added: FxHashSet<_> = bundled.iter().flat_map(|file| listed(file, "added")).collect();
    let changed: FxHashSet<_> = house.iter().flat_map(|file| listed(file, "changes")).collect();
    let declared = house.iter().flat_map(|file| declared(file, first_release));
    let clashes =
        declared.filter(|name| added.contains(name) && !changed.contains(name)).collect::<FxHashSet<_>>();
    if !clashes.is_empty() {
        for section in bundled.iter_mut().flat_map(|file| file.iter_mut()) {
            rename(section.1.get_mut(), &clashes);
        }
    }
}

fn listed<'t>(file: &'t DeTable, key: &str) -> impl Iterator<Item = String> + use<'t> {
    let list = file.get(key).and_then(|list| list.get_ref().as_array());
    list.into_iter().flatten().filter_map(|name| name.get_ref().as_str().map(slug))
}

fn declared<'t>(file: &'t DeTable, first_release: bool) -> impl Iterator<Item = String> + use<'t> {
    SECTIONS.into_iter().flat_map(move |section| {
        let entries = file.get(section).and_then(|entries| entries.get_ref().as_table());
        // An entry that lacks what any new one needs can only be a change to Wayfare's.
        let stands_alone = move |entry: &DeValue| match section {
            "rulings" => entry.get("says").is_some(),
            "kinds" => first_release || entry.get("like").or(entry.get("role")).is_some(),
            "tables" => entry.get("by").is_some(),
            _ => true,
        };
        let own = entries.into_iter().flatten().filter(move |(_, entry)| stands_alone(entry.get_ref()));
        own.map(|(name, _)| slug(name.get_ref()))
    })
}

fn rename(value: &mut DeValue, names: &FxHashSet<String>) {
    // A name may be followed by a table's column, or by an amount.
    let renamed = |text: &str| {
        let (name, rest) = text.split_at(text.find(['.', '=']).unwrap_or(text.len()));
        names.contains(&slug(name)).then(|| set_aside(name) + rest)
    };
    match value {
        DeValue::String(text) => *text = renamed(text).map_or_else(|| std::mem::take(text), Into::into),
        DeValue::Array(items) => items.iter_mut().for_each(|item| rename(item.get_mut(), names)),
        DeValue::Table(table) => {
            for (key, mut value) in std::mem::take(table) {
                if !PROSE.contains(&key.get_ref().as_ref()) {
                    rename(value.get_mut(), names);
                }
                let new = renamed(key.get_ref()).map(|new| Spanned::new(key.span(), new.into()));
                table.insert(new.unwrap_or(key), value);
            }
        }
        _ => {}
    }
}
