//! Steps: the lines of a game's arithmetic, and the tests that say when they apply.

use std::cmp::Ordering;

use super::catalog::Id;
use super::figure::Figure;
use super::file::Rounding;
use super::table::Table;
use super::{Credit, Sheet};
use crate::units::Num;

#[derive(Debug, Clone)]
pub struct RuleStep {
    pub credit: Credit,
    pub when: When,
    /// Switched off, by itself or with its ruling. It is kept so that explanations can say so.
    pub off: bool,
    /// Not worth a line of explanation.
    pub quiet: bool,
    pub figure: Id<Figure>,
    pub operations: Vec<(Operation, Operand)>,
    pub forbid: Option<String>,
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Set,
    Multiply,
    Divide,
    Add,
    Subtract,
    Round(Rounding),
    AtLeast,
    AtMost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    Value(Num),
    Figure(Id<Figure>),
    /// A table, and the column if the step names one.
    Table(Id<Table>, Option<usize>),
}

/// Tests that must all come out as wanted.
#[derive(Debug, Clone, Default)]
pub struct When(pub Vec<Test>);

#[derive(Debug, Clone)]
pub struct Test {
    pub figure: Id<Figure>,
    pub expects: Expectation,
    /// False for the tests under `unless`.
    pub wanted: bool,
}

#[derive(Debug, Clone)]
pub enum Expectation {
    /// Whether it has a value other than zero.
    Set(bool),
    OneOf(Vec<Num>),
    Within(Vec<(Bound, Operand)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Over,
    Under,
    AtLeast,
    AtMost,
}

impl RuleStep {
    /// The figure's new value, if the step has operations and all that they need has a value.
    pub fn result(&self, sheet: &Sheet) -> Option<Num> {
        self.operations.first()?;
        self.operations.iter().try_fold(sheet.get(self.figure), |so_far, (operation, operand)| {
            operation.apply(so_far, sheet.value(*operand)?).map(Some)
        })?
    }
}

impl Operation {
    pub(super) fn apply(self, so_far: Option<Num>, operand: Num) -> Option<Num> {
        Some(match self {
            Self::Set => operand,
            Self::Multiply => so_far? * operand,
            Self::Divide => so_far? / operand,
            Self::Add => so_far? + operand,
            Self::Subtract => so_far? - operand,
            Self::AtLeast => so_far?.max(operand),
            Self::AtMost => so_far?.min(operand),
            Self::Round(Rounding::Up) => Num::whole((so_far? / operand).ceil()) * operand,
            Self::Round(Rounding::Down) => Num::whole((so_far? / operand).floor()) * operand,
            Self::Round(Rounding::Nearest) => Num::whole((so_far? / operand).round()) * operand,
        })
    }

    /// The key that a rule file gives it under.
    pub fn key(self) -> &'static str {
        match self {
            Self::Set => "set",
            Self::Multiply => "multiply",
            Self::Divide => "divide",
            Self::Add => "add",
            Self::Subtract => "subtract",
            Self::Round(_) => "round_to",
            Self::AtLeast => "at_least",
            Self::AtMost => "at_most",
        }
    }

    /// As it is written before its operand.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Set => "",
            Self::Multiply => "× ",
            Self::Divide => "÷ ",
            Self::Add => "+ ",
            Self::Subtract => "− ",
            Self::AtLeast => "at least ",
            Self::AtMost => "at most ",
            Self::Round(Rounding::Up) => "rounded up to ",
            Self::Round(Rounding::Down) => "rounded down to ",
            Self::Round(Rounding::Nearest) => "rounded to ",
        }
    }
}

impl When {
    pub(crate) fn holds(&self, sheet: &Sheet) -> bool {
        self.0.iter().all(|test| test.passes(sheet) == test.wanted)
    }

    /// False only if they fail whichever of its values one of these figures has.
    pub(crate) fn could_hold<'g>(&self, givens: impl Iterator<Item = &'g (Id<Figure>, Vec<Num>)>) -> bool {
        let fails = |test: &Test, value: &Num| test.passes_with(*value) == Some(!test.wanted);
        let mut tested = givens.flat_map(|(figure, values)| {
            self.0.iter().filter(move |test| test.figure == *figure).map(move |test| (test, values))
        });
        !tested.any(|(test, values)| values.iter().all(|value| fails(test, value)))
    }

    pub(crate) fn reads(&self) -> impl Iterator<Item = Operand> {
        self.0.iter().flat_map(|test| {
            test.bounds().iter().map(|(_, operand)| *operand).chain([Operand::Figure(test.figure)])
        })
    }
}

impl Test {
    pub fn bounds(&self) -> &[(Bound, Operand)] {
        match &self.expects {
            Expectation::Within(bounds) => bounds,
            _ => &[],
        }
    }

    /// None if that depends on another figure too.
    fn passes_with(&self, value: Num) -> Option<bool> {
        match &self.expects {
            Expectation::Set(set) => Some((value != Num::ZERO) == *set),
            Expectation::OneOf(values) => Some(values.contains(&value)),
            Expectation::Within(bounds) => bounds.iter().try_fold(true, |passes, (bound, operand)| {
                let Operand::Value(limit) = operand else { return None };
                Some(passes && bound.admits(value.cmp(limit)))
            }),
        }
    }

    fn passes(&self, sheet: &Sheet) -> bool {
        match (&self.expects, sheet.get(self.figure)) {
            (Expectation::Set(set), _) => sheet.is(self.figure) == *set,
            (_, None) => false,
            (Expectation::OneOf(values), Some(value)) => values.contains(&value),
            (Expectation::Within(bounds), Some(value)) => bounds.iter().all(|(bound, operand)| {
                sheet.value(*operand).is_some_and(|limit| bound.admits(value.cmp(&limit)))
            }),
        }
    }
}

impl Bound {
    /// The keys that rule files use.
    pub const NAMED: [(&str, Self); 4] = [
        ("over", Self::Over),
        ("under", Self::Under),
        ("at_least", Self::AtLeast),
        ("at_most", Self::AtMost),
    ];

    fn admits(self, order: Ordering) -> bool {
        match self {
            Self::Over => order.is_gt(),
            Self::Under => order.is_lt(),
            Self::AtLeast => order.is_ge(),
            Self::AtMost => order.is_le(),
        }
    }
}
