//! Spreadsheets: hex keys and lists of distances.

mod arrange;
mod distances;
mod hex_key;
mod hex_numbers;
mod rows;

use itertools::Itertools;
use wayfare::map::Parts;
use wayfare::{Problem, Source};

use self::rows::{HEAD, Row, SEPARATORS, rows};
use crate::Format;
use crate::limits::{MOST_FIELDS, MOST_ROWS, marks_within};

/// What a sheet is, and where its columns are.
enum Plan {
    Distances(distances::Columns),
    HexKey(hex_key::Columns),
}

pub(crate) fn format(text: &str) -> Option<Format> {
    plan(text).map(|(_, plan)| match plan {
        Plan::Distances(_) => Format::Distances,
        Plan::HexKey(_) => Format::HexKey,
    })
}

pub(crate) fn read(source: &Source) -> Result<Parts, Problem> {
    let (separator, plan) = plan(&source.text).ok_or_else(|| Problem::new("the sheet has no table"))?;
    marks_within(&source.text, &[separator], MOST_FIELDS, "fields")?;
    for end in [b"\n", b"\r"] {
        marks_within(&source.text, end, MOST_ROWS, "rows")?;
    }
    let rows = rows(&source.text, separator);
    match plan {
        Plan::Distances(columns) => distances::read(source, rows, columns, separator),
        Plan::HexKey(columns) => hex_key::read(rows, &columns),
    }
}

/// Headings are surer than content, so they go first.
fn plan(text: &str) -> Option<(u8, Plan)> {
    // Text Mapper may be typed with tabs, but no sheet has its paths or includes.
    let could_be_bare = || !top(text).lines().any(crate::text_mapper::is_path_or_include);
    first_fit(text, headed).or_else(|| first_fit(text, bare).filter(|_| could_be_bare()))
}

/// Tries each separator on the top of the sheet.
fn first_fit(text: &str, fit: fn(&[Row]) -> Option<Plan>) -> Option<(u8, Plan)> {
    let top = top(text);
    let mut used = SEPARATORS.into_iter().filter(|separator| top.as_bytes().contains(separator));
    used.find_map(|separator| Some((separator, fit(&rows(top, separator).take(HEAD).collect_vec())?)))
}

fn top(text: &str) -> &str {
    const BYTES: usize = 1 << 18;
    &text[..text.floor_char_boundary(BYTES)]
}

fn headed(rows: &[Row]) -> Option<Plan> {
    let distances = distances::Columns::headed(rows).map(Plan::Distances);
    distances.or_else(|| hex_key::Columns::headed(rows).map(Plan::HexKey))
}

fn bare(rows: &[Row]) -> Option<Plan> {
    let distances = distances::Columns::bare(rows).map(Plan::Distances);
    distances.or_else(|| hex_key::Columns::bare(rows).map(Plan::HexKey))
}
