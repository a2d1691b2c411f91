//! Where a hex key numbers its hexes, and in what style.

use itertools::Itertools;
use wayfare::map::LabelStyle;

use super::table::Row;
use crate::canvas::Position;

pub(super) enum Hex {
    Label { column: usize, style: LabelStyle, padded: bool },
    Apart { x: usize, y: usize },
}

impl Hex {
    /// The column of `rows` with the most hex numbers, if most rows have one there.
    pub fn by_content(rows: &[Row], preferred: Option<usize>) -> Option<Self> {
        let labels =
            |column: usize| rows.iter().map(move |row| row.get(column)).filter(|text| style(text).is_some());
        let preferred = preferred.filter(|&column| labels(column).next().is_some());
        let column = preferred.or_else(|| {
            // With no heading to vouch for it, 12.5 is a number and no label.
            let is_label = |text: &str| style(text).is_some_and(|style| style.digits > 1 || style.lettered);
            let column = most(rows, is_label)?;
            let table = rows
                .iter()
                .map(|row| is_label(row.get(column)))
                .skip_while(|is_label| !is_label)
                .collect_vec();
            let count = table.iter().filter(|is_label| **is_label).count();
            let has_columns = rows.iter().any(|row| row.fields().count() > 1);
            (has_columns && count >= rows.len().min(2) && count * 4 >= table.len() * 3).then_some(column)
        })?;
        let padded = labels(column).any(|label| label.contains(".0") && !label.ends_with(".0"));
        let (lettered, numbered): (Vec<_>, Vec<_>) =
            labels(column).filter_map(style).partition(|style| style.lettered);
        let usual = if lettered.len() > numbered.len() { lettered } else { numbered };
        Some(Self::Label { column, style: usual.into_iter().rev().max_by_key(|style| style.digits)?, padded })
    }

    pub fn position(&self, row: &Row) -> Option<Position> {
        match self {
            Self::Apart { x, y } => Some((row.get(*x).parse().ok()?, row.get(*y).parse().ok()?)),
            Self::Label { column, style, .. } if style.lettered => {
                let label = bare(row.get(*column));
                lettered(label).and_then(|_| style.read(label))
            }
            Self::Label { column, style, padded } => {
                let label = bare(row.get(*column));
                // A spreadsheet takes 01.10 for a number, and saves it as 1.1.
                let lost_zero = *padded && label.split_once('.').is_some_and(|(_, row)| row.len() == 1);
                if lost_zero { style.read(&format!("{label}0")) } else { style.read(label) }
            }
        }
    }
}

/// A label without the marks that keep a spreadsheet from dropping its zeros.
fn bare(label: &str) -> &str {
    label.trim_matches(['\'', '=', '"', '#', '[', ']'])
}

/// The style in which `label` is written, if it is a hex number.
pub(super) fn style(label: &str) -> Option<LabelStyle> {
    let label = bare(label);
    if label.starts_with(char::is_alphabetic) {
        return lettered(label);
    }
    let style = match label.split_once(['.', ',']) {
        Some((_, second)) => LabelStyle {
            separator: ".".into(),
            digits: second.len().clamp(1, 3) as u8,
            ..LabelStyle::default()
        },
        None if label.len() > 4 && !label.contains('-') => LabelStyle { digits: 3, ..LabelStyle::default() },
        None => LabelStyle::default(),
    };
    (!label.contains(' ') && style.read(label).is_some()).then_some(style)
}

/// `B4`, `aa-12` or `C07`, but not `Day 3`.
fn lettered(label: &str) -> Option<LabelStyle> {
    let (letters, rest) = label.split_at(label.find(|c: char| !c.is_ascii_alphabetic())?);
    let number = rest.strip_prefix(['-', '.', ' ']).unwrap_or(rest);
    let longest = if letters.contains(char::is_lowercase) { 2 } else { 3 };
    let fits = (1..=longest).contains(&letters.len())
        && (1..=4).contains(&number.len())
        && number.bytes().all(|byte| byte.is_ascii_digit());
    fits.then(|| LabelStyle {
        separator: rest[..rest.len() - number.len()].into(),
        digits: if number.starts_with('0') { number.len() as u8 } else { 1 },
        row_first: false,
        lettered: true,
    })
}

/// The first of the columns in which the most fields fit.
fn most(rows: &[Row], fits: impl Fn(&str) -> bool) -> Option<usize> {
    const WIDEST: usize = 50;
    let count = |column| rows.iter().filter(|row| fits(row.get(column))).count();
    let counts = (0..WIDEST).rev().map(|column| (count(column), column)).filter(|(count, _)| *count > 0);
    counts.max_by_key(|(count, _)| *count).map(|(_, column)| column)
}
