//! Mistakes in a map file that show only once it is parsed, traced back to their line.

use toml::de::{DeTable, DeValue};
use wayfare::{Problem, Source};

const EDGES: [char; 4] = ['"', '\'', '\r', '\n'];

/// A problem with the entry `index` under the top-level `key`.
pub(super) struct Fault {
    pub problem: Problem,
    key: &'static str,
    index: usize,
}

pub(super) trait Blame<T> {
    fn blame(self, key: &'static str, index: usize) -> Result<T, Fault>;
}

impl<T> Blame<T> for Result<T, Problem> {
    fn blame(self, key: &'static str, index: usize) -> Result<T, Fault> {
        self.map_err(|problem| Fault { problem, key, index })
    }
}

impl Fault {
    /// Points at the text that the message quotes, or else at the entry.
    pub fn located(self, source: &Source) -> Problem {
        let entry = DeTable::parse(&source.text).ok().and_then(|table| {
            let value = table.get_ref().get(self.key)?;
            Some(match value.get_ref() {
                DeValue::Array(entries) => entries.get(self.index)?.span(),
                _ => value.span(),
            })
        });
        let Some(entry) = entry else { return self.problem };
        let quoted = self.problem.message.split('`').nth(1).filter(|quoted| !quoted.is_empty());
        let rest = &source.text[entry.start..];
        let rest = &rest[..rest.find("\n[").unwrap_or(rest.len())];
        let found = quoted.and_then(|quoted| {
            // A short text may also be part of an innocent one, so a whole value or row comes first.
            let is_whole = |at: &usize| {
                let after = rest[at + quoted.len()..].trim_start_matches(' ');
                rest[..*at].trim_end_matches([' ', '\t']).ends_with(EDGES) && after.starts_with(EDGES)
            };
            let at =
                rest.match_indices(quoted).map(|(at, _)| at).find(is_whole).or_else(|| rest.find(quoted))?;
            Some(entry.start + at..entry.start + at + quoted.len())
        });
        self.problem.at(source, found.unwrap_or(entry))
    }
}
