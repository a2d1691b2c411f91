//! What people write in a field: ticks, names, ways and prose.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use wayfare::map::LineKind;

use crate::vocabulary::{self, Words};

/// A word or name in the form in which two typings of it are alike: `Moor.` and `moor`.
pub(super) fn plain(field: &str) -> String {
    let field = field.trim_end_matches('.');
    if field.is_ascii() {
        field.to_ascii_lowercase()
    } else {
        field.nfkc().collect::<String>().to_lowercase()
    }
}

/// Whether a field holds only a mark that stands for nothing.
pub(super) fn is_blank(field: &str) -> bool {
    ["", "-", "--", "–", "—", "?", "n/a", "none", "null", "nil"]
        .iter()
        .any(|mark| mark.eq_ignore_ascii_case(field))
}

/// Yes or no, if that is all that a field says.
pub(crate) fn flag(field: &str) -> Option<bool> {
    const YES: [&str; 17] = [
        "yes", "y", "x", "true", "1", "✓", "✔", "✅", "☑", "[x]", "*", "+", "ja", "oui", "sí", "wahr", "vrai",
    ];
    const NO: [&str; 14] =
        ["nope", "no", "n", "false", "0", "✗", "✘", "❌", "☐", "[ ]", "nein", "non", "falsch", "faux"];
    if is_blank(field) {
        return Some(false);
    }
    let field = field.split(" - ").next().unwrap_or_default();
    let word = plain(field.split([',', ';', '(', '!', '\u{fe0f}']).next().unwrap_or_default().trim());
    [(&YES[..], true), (&NO[..], false)]
        .into_iter()
        .find(|(words, _)| words.contains(&&*word))
        .map(|(_, flag)| flag)
}

/// Whether a field says in so many words that its row is secret, or that it is not.
pub(super) fn secrecy(field: &str) -> Option<bool> {
    let words = Words::of(field);
    let is_open = words.len() > 0 && words.all("public known open visible player all everyone shown to");
    (is_open || vocabulary::says_secret(field) || words.len() == 1 && words.has("private undiscovered"))
        .then_some(!is_open)
}

/// Whether a tag is no more than `secret` or `DM only`.
pub(super) fn is_secret_tag(tag: &str) -> bool {
    const TAGS: [&str; 6] = ["secret", "hidden", "dm only", "gm only", "dm-only", "gm-only"];
    TAGS.iter().any(|known| known.eq_ignore_ascii_case(tag.trim_matches([' ', '#', '.', '!'])))
}

/// A name on one line, and whether it is marked as in `Wyrmlair (secret)`. An aside such as `[DM: a vampire]` is
/// no part of it.
pub(super) fn name(field: &str) -> (String, bool) {
    let field = field.trim_matches(['*', '`']);
    let field = field.strip_prefix("[[").and_then(|link| link.strip_suffix("]]")).unwrap_or(field);
    let splits = [field.rsplit_once(['(', '[']), field.rsplit_once(" - "), field.rsplit_once(['–', '—'])];
    let mut splits = splits.into_iter().flatten().filter(|(name, _)| !name.trim().is_empty());
    let marked = splits.find(|(_, mark)| vocabulary::says_secret(mark.split(':').next().unwrap_or_default()));
    let is_secret = marked.is_some_and(|(_, mark)| !mark.contains(':') || !Words::of(mark).starts("dm gm"));
    (marked.map_or(field, |(name, _)| name).split_whitespace().join(" "), is_secret)
}

/// Whether a field is a description, and no name.
pub(super) fn is_prose(field: &str) -> bool {
    const MOST_WORDS: usize = 6;
    const LONGEST: usize = 60;
    let words = field.split_whitespace().count();
    words > MOST_WORDS || field.len() > LONGEST || words > 2 && field.ends_with(['.', '!', '?'])
}

/// What a field says of a road or other way.
#[derive(Default)]
pub(super) struct WayField {
    pub kind: Option<LineKind>,
    /// Empty if it is only called by its kind.
    pub name: String,
    pub secret: bool,
}

impl WayField {
    /// `usual` is the kind that the column's heading names.
    pub fn read(field: &str, usual: Option<LineKind>) -> Self {
        if let Some(is_there) = flag(field) {
            return Self { kind: usual.filter(|_| is_there), ..Self::default() };
        }
        let (name, marked) = name(field);
        let kind =
            if is_gone(&name) { Some(LineKind::Trackless) } else { vocabulary::way_kind(&name).or(usual) };
        let secret = vocabulary::says_secret(&name);
        let is_name = !secret && kind != Some(LineKind::Trackless) && !vocabulary::is_only_way(&name);
        Self {
            kind,
            name: if is_name && !is_prose(&name) { name } else { String::new() },
            secret: secret || marked,
        }
    }
}

/// Whether a field says no more than that a way is not there to be used: `washed out`, `not yet built`.
fn is_gone(field: &str) -> bool {
    const GONE: &str = "not never destroyed washed planned proposed unbuilt unfinished collapsed gone impassable blocked closed";
    let words = Words::of(field);
    words.has(GONE) && words.all(&format!("{GONE} yet built finished out away now only"))
}

/// Whether a field in a column of secrets hides its row. None if it is some other text.
pub(super) fn mark(field: &str) -> Option<bool> {
    secrecy(field).or(flag(field))
}

/// What to call the terrain that a field gives. A name that is not understood is printed in the players' legend,
/// so a description must not become one.
pub(super) fn terrain_name(field: &str) -> String {
    let is_description = is_prose(field) && !vocabulary::described_terrain(field).is_understood();
    if is_description { "only described".into() } else { plain(field) }
}
