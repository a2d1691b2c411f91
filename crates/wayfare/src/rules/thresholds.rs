//! Which values of a figure a game cannot tell apart, so that one gait can serve for them all.

use itertools::Itertools;

use super::{Bound, Effect, Expectation, Figure, Id, Operand, Rules, Test};
use crate::units::Num;

/// The whole numbers at which a figure starts to count differently. None if a rule reckons with the figure
/// itself, so that every value may.
#[derive(Debug, Clone, PartialEq)]
pub struct Thresholds(Option<Vec<i64>>);

impl Thresholds {
    pub fn of(figure: Id<Figure>, rules: &Rules) -> Self {
        Self(thresholds(figure, rules).map(|all| all.into_iter().sorted().dedup().collect()))
    }

    /// A number that two values share only if the rules treat them alike.
    #[inline]
    pub fn grade(&self, value: i64) -> u16 {
        self.0
            .as_ref()
            .map_or(value as u16, |steps| steps.iter().filter(|&&step| value >= step).count() as u16)
    }

    /// One value to stand for all that the rules treat like this one.
    pub fn typical(&self, value: i64) -> i64 {
        let Some(steps) = &self.0 else { return value };
        let passed = steps.iter().rfind(|&&step| value >= step).copied();
        passed.or(steps.first().map(|first| first - 1)).unwrap_or_default()
    }
}

fn thresholds(figure: Id<Figure>, rules: &Rules) -> Option<Vec<i64>> {
    let is_it = |operand| matches!(operand, Operand::Figure(id) if id == figure);
    let gathered = rules.figures.iter().any(|(_, other)| other.gathered.is_some_and(|it| it.from == figure));
    if gathered || operands(rules).any(is_it) || rules.steps.iter().any(|step| step.figure == figure) {
        return None;
    }
    let mut found = Vec::new();
    for test in tests(rules).filter(|test| test.figure == figure) {
        match &test.expects {
            Expectation::Set(_) => found.extend(around(Num::ZERO)),
            Expectation::OneOf(values) => found.extend(values.iter().copied().flat_map(around)),
            Expectation::Within(bounds) => {
                for bound in bounds {
                    let &(bound, Operand::Value(limit)) = bound else { return None };
                    found.push(around(limit)[usize::from(matches!(bound, Bound::Over | Bound::AtMost))]);
                }
            }
        }
    }
    for (_, table) in rules.tables.iter().filter(|(_, table)| table.reads().contains(&figure)) {
        if !table.bands || table.reads().skip(1).contains(&figure) {
            return None;
        }
        found.extend(table.rows.iter().filter_map(|(row, _)| row.key).map(Num::ceil));
    }
    Some(found)
}

/// The first whole number that is at least `value`, and the first that is over it.
fn around(value: Num) -> [i64; 2] {
    [value.ceil(), value.floor() + 1]
}

fn tests(rules: &Rules) -> impl Iterator<Item = &Test> {
    let clocks = rules.clocks.iter().map(|(_, clock)| &clock.when);
    let triggers = rules.triggers.iter().map(|(_, trigger)| &trigger.when);
    rules.steps.iter().map(|step| &step.when).chain(clocks).chain(triggers).flat_map(|when| &when.0)
}

/// Everything that a rule takes the value of.
fn operands(rules: &Rules) -> impl Iterator<Item = Operand> {
    let steps = rules.steps.iter().flat_map(|step| &step.operations).map(|(_, operand)| *operand);
    let bounds = tests(rules).flat_map(Test::bounds);
    let cells = rules.tables.iter().flat_map(|(_, table)| {
        table.rows.iter().flat_map(|(_, cells)| cells).chain([&table.otherwise]).flatten()
    });
    let clocks = rules.clocks.iter().flat_map(|(_, clock)| [Some(clock.limit), clock.halt, clock.rest]);
    let checks = rules.checks.iter().flat_map(|(_, check)| {
        [
            check.target.map(|(_, target)| target),
            check.how_many,
            check.bonus,
            check.harder,
            check.worst_of,
            check.take,
            check.adds_rest,
        ]
    });
    let conditions = rules.conditions.iter().map(|(_, state)| state.rest);
    let of_triggers = rules.triggers.iter().flat_map(|(_, trigger)| &trigger.effects);
    let effects = rules.checks.iter().flat_map(|(_, check)| check.effects()).chain(of_triggers);
    let strain = clocks.chain(checks).chain(effects.map(Effect::operand)).chain(conditions).flatten();
    steps.chain(bounds.map(|(_, limit)| *limit)).chain(cells.map(|cell| cell.value)).chain(strain)
}
