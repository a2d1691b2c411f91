//! The evaluator: one traveller's figures, worked through a game's steps.

use super::Rules;
use super::catalog::Id;
use super::figure::Figure;
use super::step::{Operand, RuleStep};
use crate::units::{Num, Time};

/// A value, or none, for each figure.
#[derive(Clone)]
pub struct Sheet<'r> {
    rules: &'r Rules,
    values: Vec<Option<Num>>,
}

/// Sheets are only ever compared under one game.
impl PartialEq for Sheet<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl<'r> Sheet<'r> {
    /// A sheet with only the defaults on it.
    pub fn new(rules: &'r Rules) -> Self {
        Self { rules, values: rules.figures.iter().map(|(_, figure)| figure.default).collect() }
    }

    pub fn rules(&self) -> &'r Rules {
        self.rules
    }

    pub fn get(&self, figure: Id<Figure>) -> Option<Num> {
        self.values[figure.index()]
    }

    /// Whether the figure has a value other than zero.
    pub fn is(&self, figure: Id<Figure>) -> bool {
        self.get(figure).is_some_and(|value| value != Num::ZERO)
    }

    pub fn set(&mut self, figure: Id<Figure>, value: impl Into<Option<Num>>) {
        self.values[figure.index()] = value.into();
    }

    pub fn switch(&mut self, figure: Id<Figure>, on: bool) {
        self.set(figure, Num::whole(on.into()));
    }

    pub fn value(&self, operand: Operand) -> Option<Num> {
        match operand {
            Operand::Value(value) => Some(value),
            Operand::Figure(figure) => self.get(figure),
            Operand::Table(table, column) => Some(self.rules.tables[table].look_up(self, column)?.value),
        }
    }

    /// The operand's value as hours, within what the clock can hold.
    pub fn time(&self, operand: Operand) -> Option<Time> {
        Some(Time::from_hours(self.value(operand)?.clamp(Num::ZERO, Num::whole(Time::MOST_DAYS * 24))))
    }

    pub fn show(&self, figure: Id<Figure>) -> Option<String> {
        self.get(figure).map(|value| self.rules.figures[figure].show(value))
    }

    /// Works through `steps`, and returns the first that forbids the traveller to move.
    ///
    /// `watch` sees each step whose tests hold, with the sheet as it stood and the step's result. This is
    /// the only evaluator, so an explanation cannot differ from the answer.
    pub fn work(
        &mut self,
        steps: &'r [RuleStep],
        mut watch: impl FnMut(&'r RuleStep, &Self, Option<Num>),
    ) -> Option<&'r RuleStep> {
        let mut forbidden = None;
        for step in steps {
            if !step.when.holds(self) {
                continue;
            }
            let result = step.result(self);
            watch(step, self, result);
            if step.off {
                continue;
            }
            if result.is_some() {
                self.set(step.figure, result);
            }
            forbidden = forbidden.or(step.forbid.is_some().then_some(step));
        }
        forbidden
    }
}
