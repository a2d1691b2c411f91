//! Tables, as the books print them.

use super::catalog::Id;
use super::figure::Figure;
use super::step::Operand;
use super::{Credit, Sheet};
use crate::units::Num;

#[derive(Debug, Clone)]
pub struct Table {
    pub credit: Credit,
    pub row_figure: Id<Figure>,
    pub column_figure: Option<Id<Figure>>,
    /// The figure whose values the table gives, if that was said.
    pub gives: Option<Id<Figure>>,
    /// Each row serves from its key up to the next. The rows are then in rising order.
    pub bands: bool,
    /// The cells are limits for this figure.
    pub holds: Option<Id<Figure>>,
    pub columns: Vec<Heading>,
    pub rows: Vec<(Heading, Vec<Option<Cell>>)>,
    pub otherwise: Option<Cell>,
}

#[derive(Debug, Clone)]
pub struct Heading {
    pub name: String,
    /// The value that picks it. Columns that steps pick by name have none.
    pub key: Option<Num>,
}

#[derive(Debug, Clone)]
pub struct Cell {
    /// A number or a figure, never another table, so that lookups cannot go round in circles.
    pub value: Operand,
    pub text: String,
    pub origin: usize,
}

/// The result of a lookup, and where it was found.
pub struct Entry<'a> {
    pub value: Num,
    pub row: Option<&'a Heading>,
    pub column: Option<&'a Heading>,
    pub cell: &'a Cell,
}

impl Table {
    pub fn look_up(&self, sheet: &Sheet, column: Option<usize>) -> Option<Entry<'_>> {
        let key = sheet.get(self.row_figure);
        let row = if self.bands {
            self.rows.iter().rfind(|(row, _)| key.is_some() && row.key <= key)
        } else {
            self.rows.iter().find(|(row, _)| row.key == key)
        };
        let Some((row, cells)) = row else {
            let cell = self.otherwise.as_ref()?;
            return Some(Entry { value: sheet.value(cell.value)?, row: None, column: None, cell });
        };
        let entry = |index: usize| {
            let cell = cells.get(index)?.as_ref()?;
            Some(Entry {
                value: sheet.value(cell.value)?,
                row: Some(row),
                column: self.columns.get(index),
                cell,
            })
        };
        match (column, self.holds, self.column_figure) {
            (Some(column), ..) => entry(column),
            (_, Some(held), _) => {
                let last_word = Num::whole(sheet.rules().figures[self.gives?].words().len() as i64 - 1);
                first_to_hold(sheet.get(held)?, (0..cells.len()).filter_map(entry), last_word)
            }
            (_, _, Some(figure)) => {
                entry(self.columns.iter().position(|column| column.key == sheet.get(figure))?)
            }
            _ => entry(0),
        }
    }

    /// The figures that a lookup depends on.
    pub(crate) fn reads(&self) -> impl Iterator<Item = Id<Figure>> {
        [Some(self.row_figure), self.column_figure, self.holds].into_iter().flatten()
    }
}

/// The word of the first column whose limit is enough; past them all, the `last_word`.
fn first_to_hold<'a>(
    amount: Num,
    limits: impl Iterator<Item = Entry<'a>>,
    last_word: Num,
) -> Option<Entry<'a>> {
    let mut beyond = None;
    for limit in limits {
        let word = limit.column?.key?;
        if amount <= limit.value {
            return Some(Entry { value: word, ..limit });
        }
        beyond = Some(Entry { value: last_word, ..limit });
    }
    beyond
}
