//! Closing and opening cells, lines and stretches of lines.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::Problem;
use wayfare::calendar::Season;
use wayfare::map::{CellId, Closure, Point};
use wayfare_formats::MapFile;
use wayfare_formats::native::{ClosureEntry, LineEntry, Spot};

use super::{MapEditor, gone, replace};

/// What can be closed. An `index` is a line's.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Closable {
    Cell {
        cell: CellId,
    },
    Line {
        index: usize,
    },
    /// The part of a line that is nearest to `at`.
    Stretch {
        index: usize,
        at: Point,
    },
}

/// How something is closed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Closed {
    /// None at all means always.
    pub seasons: Vec<Season>,
    /// The players' maps show it as open.
    pub secret: bool,
    /// What to call it when it is in the way. May be empty. A line goes by its own name.
    pub name: String,
}

impl Closed {
    /// The joint effect of the closures on one thing, if there are any.
    pub(super) fn by<'a>(closures: impl Iterator<Item = &'a Closure>) -> Option<Self> {
        let closures = closures.collect_vec();
        let is_always = closures.iter().any(|closure| closure.seasons.0.is_empty());
        let seasons = closures.iter().flat_map(|closure| &closure.seasons.0).filter(|_| !is_always);
        Some(Self {
            name: closures.first()?.name.clone(),
            seasons: seasons.copied().unique().collect(),
            secret: closures.iter().any(|closure| closure.secret),
        })
    }

    pub(super) fn of_line(line: &LineEntry) -> Option<Self> {
        Some(Self { seasons: line.closed.clone()?, secret: line.closed_secretly, name: String::new() })
    }
}

impl MapEditor<'_> {
    pub(super) fn close(
        self,
        file: &mut MapFile,
        what: Closable,
        closed: Option<Closed>,
    ) -> Result<(), Problem> {
        let line = |index: usize| self.file.line.get(index).ok_or_else(gone);
        let label = |cell| Spot::Named(self.map.label(cell));
        match what {
            Closable::Line { index } => replace(&mut file.line, index, [with_closure(line(index)?, closed)]),
            // Its junctions move as lines are added, so only a line of its own can keep a stretch closed.
            Closable::Stretch { index, at } if self.is_traced() => {
                let [before, stretch, after] = self.split(line(index)?, at).ok_or_else(gone)?;
                let stretch = stretch.map(|stretch| with_closure(&stretch, closed));
                replace(&mut file.line, index, [before, stretch, after].into_iter().flatten())
            }
            Closable::Stretch { index, at } => {
                let [from, to] = self.stretch(line(index)?, at).ok_or_else(gone)?.ends;
                let is_meant = |step: &[Spot; 2]| {
                    let cells = step.each_ref().map(|spot| self.cell(spot));
                    cells.contains(&Some(from)) && cells.contains(&Some(to))
                };
                file.closure.iter_mut().for_each(|closure| closure.steps.retain(|step| !is_meant(step)));
                closed.into_iter().for_each(|closed| entry(file, closed).steps.push([from, to].map(label)));
                file.closure.retain(closes_something);
                Ok(())
            }
            Closable::Cell { cell } if self.map.has(cell) => {
                let is_meant = |spot: &Spot| self.cell(spot) == Some(cell);
                file.closure.iter_mut().for_each(|closure| closure.cells.retain(|spot| !is_meant(spot)));
                closed.into_iter().for_each(|closed| entry(file, closed).cells.push(label(cell)));
                file.closure.retain(closes_something);
                Ok(())
            }
            Closable::Cell { .. } => Err(gone()),
        }
    }
}

fn with_closure(line: &LineEntry, closed: Option<Closed>) -> LineEntry {
    let closed_secretly = closed.as_ref().is_some_and(|closed| closed.secret);
    LineEntry { closed: closed.map(|closed| closed.seasons), closed_secretly, ..line.clone() }
}

/// The file's closure on these terms, so that the cells of one pass stay together. It is added if there is none.
fn entry(file: &mut MapFile, Closed { seasons, secret, name }: Closed) -> &mut ClosureEntry {
    let is_alike =
        |other: &ClosureEntry| (&other.name, &other.seasons, other.secret) == (&name, &seasons, secret);
    let index = file.closure.iter().position(is_alike).unwrap_or_else(|| {
        file.closure.push(ClosureEntry { name, seasons, secret, ..ClosureEntry::default() });
        file.closure.len() - 1
    });
    &mut file.closure[index]
}

fn closes_something(closure: &ClosureEntry) -> bool {
    !closure.cells.is_empty() || !closure.steps.is_empty() || closure.line.is_some()
}
