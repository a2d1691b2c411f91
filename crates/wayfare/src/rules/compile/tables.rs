//! Tables.

use itertools::Itertools;

use super::{Compiler, MOST_ENTRIES};
use crate::Problem;
use crate::document::{At, Named, Text};
use crate::rules::file::TableFile;
use crate::rules::table::{Cell, Heading};
use crate::rules::{Credit, Figure, Id, Operand, Table};
use crate::spelling::slug;

/// The most columns in a table.
const WIDEST: usize = 100;

impl Compiler {
    pub(super) fn tables(&mut self, files: &Named<TableFile>) {
        for (name, file) in files {
            if self.rules.figures.find(name).is_some() {
                self.mistakes.add(&name.span, format!("the name `{}` is taken by a figure", name.value));
            } else if let Some(table) = self.table(name, file) {
                self.rules.tables.add(name, table);
            }
        }
    }

    fn table(&mut self, name: &At<String>, file: &At<TableFile>) -> Option<Table> {
        let by: Vec<_> = file.by.iter().map(|name| self.figure(name)).collect::<Option<_>>()?;
        let names = file.rows.values().flat_map(|row| row.keys()).unique_by(|name| slug(name)).collect_vec();
        let fault = match by.len() {
            0 | 3.. => Some("`by` takes one figure, or two".to_owned()),
            _ if !file.values.is_empty() && (by.len() == 2 || !file.rows.is_empty()) => {
                Some("this table has several columns, so its cells belong under `rows`".to_owned())
            }
            _ if names.len() > WIDEST || file.rows.len() + file.values.len() > MOST_ENTRIES => {
                Some(format!("past the limit for a table, {MOST_ENTRIES} rows of {WIDEST} columns"))
            }
            _ => None,
        };
        if let Some(fault) = fault {
            self.mistakes.add(&file.span, fault);
            return None;
        }
        let gives = file.gives.as_ref().and_then(|name| self.figure(name));
        let holds = file.holds.as_ref().and_then(|name| self.figure(name));
        let (column_key, cell_unit) =
            if holds.is_some() { (gives, holds) } else { (by.get(1).copied(), gives) };
        let mut table = Table {
            credit: Credit { stand_in: file.stand_in, ..self.credit(name, file, &file.title, &file.ruling) },
            row_figure: by[0],
            column_figure: by.get(1).copied(),
            gives,
            bands: file.bands,
            holds,
            columns: names.iter().map(|name| self.heading(name, column_key)).collect(),
            rows: Vec::new(),
            otherwise: file.otherwise.as_ref().and_then(|text| self.cell(text, cell_unit)),
        };
        for (name, text) in &file.values {
            table.rows.push((self.heading(name, Some(by[0])), vec![self.cell(text, cell_unit)]));
        }
        for (name, row) in &file.rows {
            let mut cells = vec![None; table.columns.len()];
            for (column, text) in &row.value {
                let place = column_named(&table, column)?;
                cells[place] = self.cell(text, cell_unit);
            }
            table.rows.push((self.heading(name, Some(by[0])), cells));
        }
        self.fill_from_likes(&mut table);
        if file.otherwise.is_none() {
            self.require_all_land(name, &table);
        }
        if table.bands {
            table.rows.sort_by_key(|(row, _)| row.key);
        }
        Some(table)
    }

    fn heading(&mut self, name: &At<String>, figure: Option<Id<Figure>>) -> Heading {
        let key = figure.and_then(|id| {
            let key = self
                .mistakes
                .accept(&name.span, self.rules.figures[id].parse(self.rules.figures.name(id), name));
            self.heed(id, key);
            key
        });
        Heading { name: if key.is_some() { name.value.clone() } else { slug(name) }, key }
    }

    fn cell(&mut self, text: &At<Text>, unit: Option<Id<Figure>>) -> Option<Cell> {
        if matches!(text.0.as_str(), "-" | "–" | "—") {
            return None;
        }
        let value = self.operand(text, unit)?;
        if let Operand::Table(..) = value {
            self.mistakes.add(&text.span, "a cell cannot name another table");
        }
        Some(Cell { value, text: text.0.clone(), origin: text.span.start })
    }

    /// Gives each word that is `like` another the cells that it has none of its own for.
    fn fill_from_likes(&mut self, table: &mut Table) {
        for (figure, word, model) in self.likes.clone() {
            let heading = Heading { name: self.rules.figures[figure].show(word), key: Some(word) };
            let row = |key| {
                table.rows.iter().position(|(row, _)| figure == table.row_figure && row.key == Some(key))
            };
            let column = |key| {
                table
                    .columns
                    .iter()
                    .position(|column| Some(figure) == table.column_figure && column.key == Some(key))
            };
            if let Some(model) = row(model) {
                let (own, cells) = (row(word), table.rows[model].1.clone());
                match own {
                    Some(own) => table.rows[own]
                        .1
                        .iter_mut()
                        .zip(cells)
                        .for_each(|(own, cell)| *own = own.take().or(cell)),
                    None => table.rows.push((heading, cells)),
                }
            } else if let Some(model) = column(model) {
                let own = column(word).unwrap_or(table.columns.len());
                table.columns.extend((own == table.columns.len()).then_some(heading));
                for (_, cells) in &mut table.rows {
                    cells.resize(table.columns.len(), None);
                    cells[own] = cells[own].take().or(cells[model].clone());
                }
            } else {
                continue;
            }
            self.heed(figure, Some(word));
        }
    }

    /// Ground that a table left out would pass for easy ground.
    fn require_all_land(&mut self, name: &At<String>, table: &Table) {
        let land = self.rules.known.land;
        if table.row_figure != land {
            return;
        }
        let figure = &self.rules.figures[land];
        let listed = |word: &&String| table.rows.iter().any(|(row, _)| row.key == figure.word(word));
        let missing = figure.words().iter().filter(|word| !listed(word)).join(", ");
        if !missing.is_empty() {
            let help =
                "add the rows, give the table an `otherwise`, or say under [words] what each is `like`";
            self.mistakes.add(
                &name.span,
                Problem::new(format!("the table `{}` has no row for {missing}", name.value)).help(help),
            );
        }
    }
}

pub(super) fn column_named(table: &Table, name: &str) -> Option<usize> {
    let exact = table.columns.iter().position(|column| column.name == name);
    exact.or_else(|| table.columns.iter().position(|column| slug(&column.name) == slug(name)))
}
