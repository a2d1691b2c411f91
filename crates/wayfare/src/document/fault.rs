//! Mistakes that show only once a file is read, in values that do not remember where they stand.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use super::Parsing;
use crate::spelling::slug;
use crate::{Problem, Source};

/// A problem with the entry `index` under the top-level `key`.
pub struct Fault {
    problem: Problem,
    key: &'static str,
    index: usize,
}

pub trait Blame<T> {
    fn blame(self, key: &'static str, index: usize) -> Result<T, Fault>;
}

impl<T> Blame<T> for Result<T, Problem> {
    fn blame(self, key: &'static str, index: usize) -> Result<T, Fault> {
        self.map_err(|problem| Fault { problem, key, index })
    }
}

impl Problem {
    /// Names the text that is at fault, for a [`Fault`] to find in its entry.
    #[doc(hidden)]
    #[must_use]
    pub fn about(self, text: &str) -> Self {
        self.at(&Source::new("", text), 0..text.len())
    }
}

impl Fault {
    /// Points at the text that the problem is [about](Problem::about), or else at the entry, if there is a file.
    pub fn located(self, parsing: Parsing, source: Option<&Source>) -> Problem {
        let (culprit, problem) = (self.problem.spot.clone(), Problem { spot: None, ..self.problem });
        let Some((source, Ok(tree))) = source.map(|source| (source, parsing.parse(source))) else {
            return problem;
        };
        let entry = tree.get(self.key).and_then(|value| match value.get_ref() {
            DeValue::Array(entries) => entries.get(self.index),
            _ => Some(value),
        });
        let Some(entry) = entry else { return problem };
        let find = |is_whole| find(entry, &culprit.as_ref()?.excerpt, is_whole, &source.text);
        problem.at(source, find(true).or_else(|| find(false)).unwrap_or(entry.span()))
    }
}

/// Where `text` stands in a key or a string under `value`: as the whole of one or of one of its lines, or as any part.
fn find(value: &Spanned<DeValue>, text: &str, is_whole: bool, file: &str) -> Option<Range<usize>> {
    let within = |span: Range<usize>| {
        let lines = file[span.clone()].split_inclusive('\n').scan(span.start, |next, line| {
            *next += line.len();
            Some((*next - line.len(), line))
        });
        let mut fitting = lines
            .filter(|(_, line)| !is_whole || line.trim_matches(['"', '\'', ' ', '\t', '\r', '\n']) == text);
        fitting.find_map(|(start, line)| match line.find(text) {
            Some(at) => Some(start + at..start + at + text.len()),
            None => slug(line).contains(text).then(|| start..start + line.len()),
        })
    };
    match value.get_ref() {
        DeValue::String(_) => within(value.span()),
        DeValue::Array(items) => items.iter().find_map(|item| find(item, text, is_whole, file)),
        DeValue::Table(table) => table
            .iter()
            .find_map(|(key, item)| within(key.span()).or_else(|| find(item, text, is_whole, file))),
        _ => None,
    }
}
