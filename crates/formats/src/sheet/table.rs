//! A table of text, whether it came from a CSV file, a page of Markdown or a sheet of a workbook.

use std::ops::Range;

use csv::{Position, ReaderBuilder, StringRecord};
use itertools::{Either, Itertools};
use wayfare::spelling::listed;
use wayfare::{Problem, Source};

/// How many rows a title and instructions may take before the table starts.
const HEAD: usize = 60;
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

pub(crate) struct Table<'a> {
    /// The name of its sheet, or the heading above it.
    pub(super) title: String,
    /// A sheet that the workbook does not show.
    pub(super) hidden: bool,
    /// None for a workbook.
    source: Option<&'a Source>,
    rows: Rows,
}

enum Rows {
    /// Read anew each time, since a key may have millions.
    Separated(u8),
    Listed(Vec<Row>),
}

#[derive(Clone)]
pub(super) struct Row(StringRecord);

impl<'a> Table<'a> {
    pub(super) fn separated(source: &'a Source, separator: u8) -> Self {
        Self { title: String::new(), hidden: false, source: Some(source), rows: Rows::Separated(separator) }
    }

    pub(super) fn listed(title: String, source: Option<&'a Source>, rows: Vec<Row>) -> Self {
        Self { title, hidden: false, source, rows: Rows::Listed(rows) }
    }

    pub(super) fn separator(&self) -> Option<u8> {
        if let Rows::Separated(separator) = self.rows { Some(separator) } else { None }
    }

    /// The rows that hold anything.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row> {
        self.rows_within(usize::MAX)
    }

    /// The first rows, by which a table is recognised.
    pub(super) fn head(&self) -> Vec<Row> {
        self.rows_within(1 << 18).take(HEAD).collect()
    }

    fn rows_within(&self, bytes: usize) -> impl Iterator<Item = Row> {
        let rows = match &self.rows {
            Rows::Listed(rows) => Either::Left(rows.iter().cloned()),
            &Rows::Separated(separator) => {
                let text =
                    self.source.map_or("", |source| &source.text[..source.text.floor_char_boundary(bytes)]);
                let mut reader = ReaderBuilder::new();
                reader.delimiter(separator).has_headers(false).flexible(true);
                // Reading fails only on bytes that are not text, and these are text.
                Either::Right(
                    reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok).map(Row),
                )
            }
        };
        // A table that is copied from a page of Markdown may bring its fences and rules along.
        let is_mark =
            |field: &str| field.starts_with("```") || field.bytes().all(|byte| b"-:=".contains(&byte));
        rows.filter(move |row| !row.fields().all(is_mark))
    }

    /// Points `problem` at a field.
    pub(super) fn blame(&self, problem: Problem, row: &Row, column: usize) -> Problem {
        let Some(source) = self.source else {
            let cell = format!("{}{}", letters(column), row.start());
            return Problem {
                message: format!("sheet `{}`, cell {cell}: {}", self.title, problem.message),
                ..problem
            };
        };
        problem.at(source, row.span(&source.text, column))
    }

    /// A sentence that says where the rows that begin at `starts` are, unless there are none.
    pub(super) fn left_out(&self, starts: &[usize], why: &str) -> Option<String> {
        const MOST_NUMBERED: usize = 7;
        let number = |(index, &start): (usize, &usize)| match self.source {
            _ if index >= MOST_NUMBERED => String::new(),
            Some(source) => {
                (source.text[..after_line_ends(&source.text, start)].lines().count() + 1).to_string()
            }
            None => start.to_string(),
        };
        let (noun, sheet) = match self.source {
            Some(_) => ("line", String::new()),
            None => ("row", format!(" of the sheet `{}`", self.title)),
        };
        let (plural, numbers) = (plural(starts.len()), listed(starts.iter().enumerate().map(number)));
        (!starts.is_empty()).then(|| format!("Left out of the map, {why}: {noun}{plural} {numbers}{sheet}."))
    }
}

impl Row {
    /// `start` is its offset in the text, or in a workbook its number.
    pub fn new<S: AsRef<str>>(fields: impl IntoIterator<Item = S>, start: usize) -> Self {
        let (mut record, mut position) = (StringRecord::from_iter(fields), Position::new());
        position.set_byte(start as u64);
        record.set_position(Some(position));
        Self(record)
    }

    pub fn start(&self) -> usize {
        self.0.position().map_or(0, |position| position.byte() as usize)
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(str::trim)
    }

    /// The fields that hold anything, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.fields().enumerate().filter(|(_, field)| !field.is_empty())
    }

    /// A field, which is empty if the row is short or the table has no such column.
    pub fn get(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.0.get(column)).unwrap_or_default().trim()
    }

    /// The whole row as one line of prose.
    pub fn text(&self) -> String {
        self.filled().map(|(_, field)| field).join(" ")
    }

    fn span(&self, text: &str, column: usize) -> Range<usize> {
        let mut at = after_line_ends(text, self.start());
        for before in self.fields().take(column) {
            at += text[at..].find(before).map_or(0, |found| found + before.len());
        }
        let field = self.get(column);
        at += text[at..].find(field).unwrap_or(0);
        at..at + field.len()
    }
}

/// A record's offset comes before any empty lines above it.
fn after_line_ends(text: &str, at: usize) -> usize {
    text.len() - text.get(at..).unwrap_or_default().trim_start_matches(['\r', '\n']).len()
}

/// A column as a spreadsheet names it: A to Z, then AA.
pub(super) fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

pub(super) fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
