//! The arithmetic behind an answer, as lines that a game master can check against the book.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use super::catalog::Id;
use super::figure::{Figure, Unit};
use super::step::{Operand, Operation, RuleStep, Test};
use super::{Credit, Rules, Sheet};
use crate::units::Num;

/// One line of arithmetic.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Line {
    pub says: String,
    /// What was done, such as `× 1/2 (forest, trackless)`.
    pub working: String,
    /// What came of it, with its unit.
    pub result: String,
    /// The table or passage of the book.
    pub source: Option<String>,
    /// The name of the ruling that it rests on.
    pub ruling: Option<String>,
    /// The file and line of the house rule that made or changed it.
    pub house_rule: Option<String>,
    /// What it uses that is a number of our own, for want of the book's.
    pub stand_in: Option<String>,
}

/// The steps that were taken on one sheet.
#[derive(Clone, Default)]
pub struct Working<'r> {
    taken: Vec<Taken>,
    /// The remarks that those steps make.
    pub notes: Vec<&'r str>,
}

#[derive(Clone)]
struct Taken {
    line: Line,
    reads: Vec<Id<Figure>>,
    /// None for a step that only forbids or remarks.
    writes: Option<Id<Figure>>,
    /// Whether the figure's earlier value no longer matters.
    replaces: bool,
    /// Whether it made a difference that is worth a line.
    shown: bool,
}

impl Line {
    /// The result of a step that forbids.
    pub(crate) const BLOCKED: &str = "cannot move";

    /// A line that cites what `credit` does.
    pub(crate) fn citing(rules: &Rules, credit: &Credit) -> Self {
        let house_rule = rules.house_rule(credit.origin);
        let ruling = credit.ruling.map(|id| (rules.rulings.name(id), rules.rulings[id].origin));
        Self {
            says: credit.says.clone(),
            source: credit.source.clone(),
            ruling: ruling.map(|(name, _)| name.to_owned()),
            stand_in: (credit.stand_in && house_rule.is_none()).then(|| credit.says.clone()),
            house_rule: house_rule.or_else(|| rules.house_rule(ruling?.1)),
            ..Self::default()
        }
    }

    /// Adds the citations of whatever `operand` looks up on `sheet`, and returns the figures that it reads.
    pub(crate) fn cite(&mut self, sheet: &Sheet, operand: Operand) -> Vec<Id<Figure>> {
        let rules = sheet.rules();
        let (table, column) = match operand {
            Operand::Value(_) => return Vec::new(),
            Operand::Figure(figure) => {
                let switch = rules.rulings.iter().find(|(_, ruling)| ruling.switch == Some(figure));
                if let Some((id, ruling)) = switch {
                    self.ruling.get_or_insert_with(|| rules.rulings.name(id).to_owned());
                    self.house_rule = self.house_rule.take().or_else(|| rules.house_rule(ruling.origin));
                }
                return vec![figure];
            }
            Operand::Table(table, column) => (&rules.tables[table], column),
        };
        let Some(entry) = table.look_up(sheet, column) else { return table.reads().collect() };
        let cited = Self::citing(rules, &Credit { origin: entry.cell.origin, ..table.credit.clone() });
        self.source = self.source.take().or(Some(cited.says));
        self.ruling = self.ruling.take().or(cited.ruling);
        self.house_rule = self.house_rule.take().or(cited.house_rule);
        self.stand_in = self.stand_in.take().or(cited.stand_in);
        table.reads().chain(self.cite(sheet, entry.cell.value)).collect()
    }
}

impl<'r> Working<'r> {
    /// The watcher for [`Sheet::work`].
    pub fn record(&mut self, step: &'r RuleStep, sheet: &Sheet, result: Option<Num>) {
        let rules = sheet.rules();
        let mut line = Line::citing(rules, &step.credit);
        let operands = step.operations.iter().map(|(_, operand)| *operand).chain(step.when.reads());
        let reads = operands.flat_map(|operand| line.cite(sheet, operand)).collect();
        let writes = result.map(|_| step.figure);
        if step.off {
            line.working = "switched off".to_owned();
            // It did nothing, so nothing rests on what it would have read.
            let shown = line.house_rule.is_some();
            return self.taken.push(Taken { line, reads: Vec::new(), writes, replaces: false, shown });
        }
        if result.is_none() && !step.operations.is_empty() {
            return;
        }
        self.notes.extend(step.note.as_deref());
        line.result = match (result, &step.forbid) {
            (Some(result), _) => rules.figures[step.figure].show(result),
            (None, Some(_)) => Line::BLOCKED.to_owned(),
            (None, None) => return,
        };
        line.working = Some(working(step, sheet))
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| compared(step, sheet));
        let replaces = matches!(step.operations.first(), Some((Operation::Set, _)));
        let from_table = step.operations.iter().any(|(_, operand)| matches!(operand, Operand::Table(..)));
        let quiet = step.quiet && line.house_rule.is_none() && line.stand_in.is_none();
        let shown = !quiet && (from_table || result.is_none() || result != sheet.get(step.figure));
        self.taken.push(Taken { line, reads, writes, replaces, shown });
    }

    /// The lines that the `wanted` figures rest on, and the figures that those lines start from.
    pub fn behind(&self, wanted: impl IntoIterator<Item = Id<Figure>>) -> (Vec<Line>, FxHashSet<Id<Figure>>) {
        let mut live: FxHashSet<_> = wanted.into_iter().collect();
        let mut lines = Vec::new();
        for taken in self.taken.iter().rev() {
            if taken.writes.is_some_and(|figure| !live.contains(&figure)) {
                continue;
            }
            if let Some(figure) = taken.writes.filter(|_| taken.replaces) {
                live.remove(&figure);
            }
            live.extend(&taken.reads);
            lines.extend(taken.shown.then(|| taken.line.clone()));
        }
        lines.reverse();
        (lines, live)
    }
}

fn working(step: &RuleStep, sheet: &Sheet) -> String {
    let figure = &sheet.rules().figures[step.figure];
    let term = |(operation, operand): &(Operation, Operand)| {
        let value = sheet.value(*operand).unwrap_or_default();
        let is_word = matches!(figure.unit, Unit::Words(_) | Unit::Flag)
            && matches!(operation, Operation::Set | Operation::AtLeast | Operation::AtMost);
        let (operation, value) = match operation {
            Operation::Add if value < Num::ZERO => (&Operation::Subtract, -value),
            _ => (operation, value),
        };
        let value = if is_word { figure.show(value) } else { value.to_string() };
        match operation {
            Operation::Round(_) if value == "1" => operation.sign().trim_end_matches(" to ").to_owned(),
            _ => format!("{}{value}{}", operation.sign(), found_at(*operand, sheet)),
        }
    };
    // A bound that did not bite is not worth telling.
    let mut so_far = sheet.get(step.figure);
    let telling = step.operations.iter().copied().filter(|(operation, operand)| {
        let before = so_far;
        so_far = sheet.value(*operand).and_then(|value| operation.apply(before, value));
        so_far != before
            || !matches!(
                (operation, operand),
                (Operation::AtLeast | Operation::AtMost, Operand::Value(_) | Operand::Figure(_))
            )
    });
    match telling.collect_vec().as_slice() {
        // The result says it all.
        [(Operation::Set, operand)] => found_at(*operand, sheet).trim().to_owned(),
        operations => operations.iter().map(term).join(" "),
    }
}

/// The row and column of a lookup, in brackets.
fn found_at(operand: Operand, sheet: &Sheet) -> String {
    let Operand::Table(table, column) = operand else { return String::new() };
    let table = &sheet.rules().tables[table];
    let keys = table.reads().filter_map(|id| {
        let (name, value) = (sheet.rules().figures.name(id), sheet.show(id)?);
        let name = name.replace('-', " ");
        Some(match sheet.rules().figures[id].unit {
            Unit::None | Unit::Parts(_) => format!("{name} {value}"),
            Unit::Flag if sheet.is(id) => name,
            Unit::Flag => format!("not {name}"),
            _ => value,
        })
    });
    let limit = table.holds.filter(|_| column.is_none()).and_then(|held| {
        let limit = sheet.value(table.look_up(sheet, None)?.cell.value)?;
        Some(format!("limit {}", sheet.rules().figures[held].show(limit)))
    });
    format!(
        " ({})",
        keys.chain(column.map(|column| table.columns[column].name.clone())).chain(limit).join(", ")
    )
}

/// The limits that a step's tests took from other figures, in brackets.
fn compared(step: &RuleStep, sheet: &Sheet) -> String {
    let name = |figure| sheet.rules().figures.name(figure).replace('-', " ");
    let limits = step.when.0.iter().flat_map(Test::bounds).filter_map(|(_, limit)| match *limit {
        Operand::Figure(limit) => Some(format!("({} {})", name(limit), sheet.show(limit)?)),
        _ => None,
    });
    limits.collect_vec().join(" ")
}
