//! The rows of a spreadsheet saved as text, whatever separates its fields.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use wayfare::{Problem, Source};

/// How many rows a title and instructions may take before the table starts.
pub(super) const HEAD: usize = 60;
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

pub(super) struct Row(StringRecord);

/// The rows that hold anything.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // Reading fails only on bytes that are not text, and these are text.
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    // A table that is copied from a page of Markdown may bring its fences along.
    records.map(Row).filter(|row| row.fields().any(|field| !field.is_empty() && !field.starts_with("```")))
}

/// A word or name in the form in which two typings of it are alike: `Moor.` and `moor`.
pub(super) fn plain(field: &str) -> String {
    let field = field.trim_end_matches('.');
    if field.is_ascii() {
        field.to_ascii_lowercase()
    } else {
        field.nfkc().collect::<String>().to_lowercase()
    }
}

impl Row {
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(str::trim)
    }

    /// A field, which is empty if the row is short or the table has no such column.
    pub fn get(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.0.get(column)).unwrap_or_default().trim()
    }

    /// A field that holds a name, on one line.
    pub fn name(&self, column: impl Into<Option<usize>>) -> String {
        self.get(column).split_whitespace().join(" ")
    }

    /// The column headed by one of `names`; failing that, by a heading that starts with one.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let headings: Vec<String> = self.fields().map(str::to_lowercase).collect();
        let first_word = |heading: &str, name: &str| {
            const LONGEST: usize = 30;
            heading.len() <= LONGEST && heading.split(|c: char| !c.is_alphanumeric()).next() == Some(name)
        };
        let whole = names.iter().find_map(|name| headings.iter().position(|heading| heading == name));
        whole.or_else(|| {
            names.iter().find_map(|name| headings.iter().position(|heading| first_word(heading, name)))
        })
    }

    /// Points `problem` at a field of this row.
    pub fn blame(&self, problem: Problem, source: &Source, column: usize) -> Problem {
        problem.at(source, self.span(&source.text, column))
    }

    fn span(&self, text: &str, column: usize) -> Range<usize> {
        let start = self.0.position().map_or(0, |position| position.byte() as usize);
        let rest = text.get(start..).unwrap_or_default().trim_start_matches(['\r', '\n']);
        let mut at = text.len() - rest.len();
        for before in self.fields().take(column) {
            at += text[at..].find(before).map_or(0, |found| found + before.len());
        }
        let field = self.get(column);
        at += text[at..].find(field).unwrap_or(0);
        at..at + field.len()
    }
}

/// The first of the columns in which the most fields fit.
pub(super) fn most(rows: &[Row], fits: impl Fn(&str) -> bool) -> Option<usize> {
    const WIDEST: usize = 50;
    let count = |column| rows.iter().filter(|row| fits(row.get(column))).count();
    (0..WIDEST)
        .rev()
        .map(|column| (count(column), column))
        .filter(|(count, _)| *count > 0)
        .max_by_key(|(count, _)| *count)
        .map(|(_, column)| column)
}
