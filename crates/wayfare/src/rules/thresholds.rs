//! Which values of a figure a game cannot tell apart, so that one gait can serve for them all.

use itertools::Itertools;

use super::{Bound, Effect, Expectation, Figure, Id, Operand, Rules, Test, When};
use crate::units::Num;

/// The whole numbers at which a figure starts to count differently. None if a rule reckons with the figure
/// itself, so that every value may.
#[derive(Debug, Clone, PartialEq)]
pub struct Thresholds(Option<Vec<i64>>);

/// Figures, each with all the values that it may have.
type Givens = [(Id<Figure>, Vec<Num>)];

/// The rules that read one figure: for each, its tests, and its thresholds or none.
pub struct Readers<'r> {
    figure: Id<Figure>,
    rules: Vec<(Option<&'r When>, Option<Vec<i64>>)>,
}

impl Thresholds {
    pub fn of(figure: Id<Figure>, rules: &Rules) -> Self {
        Readers::of(figure, rules).thresholds(&[])
    }

    /// Whether every value may count differently.
    pub fn are_all(&self) -> bool {
        self.0.is_none()
    }

    /// One value to stand for all that the rules treat like this one.
    #[inline]
    pub fn typical(&self, value: i64) -> i64 {
        let Some(steps) = &self.0 else { return value };
        let passed = steps.iter().rfind(|&&step| value >= step).copied();
        passed.or(steps.first().map(|first| first - 1)).unwrap_or_default()
    }
}

impl<'r> Readers<'r> {
    pub fn of(figure: Id<Figure>, rules: &'r Rules) -> Self {
        let mut found = Vec::new();
        let mut add = |when: Option<&'r When>, operands: &mut dyn Iterator<Item = Operand>| {
            let tests = when.into_iter().flat_map(|when| &when.0);
            let limits = tests.clone().flat_map(Test::bounds).map(|(_, limit)| *limit);
            let each = tests.filter(|test| test.figure == figure).map(of_test);
            let each = each.chain(operands.chain(limits).map(|operand| of_operand(operand, figure, rules)));
            found.extend(each.filter(|it| it.as_ref().is_none_or(|it| !it.is_empty())).map(|it| (when, it)));
        };
        for step in rules.steps.iter().filter(|step| !step.off) {
            let changed = step.operations.first().map(|_| Operand::Figure(step.figure));
            add(Some(&step.when), &mut step.operations.iter().map(|(_, operand)| *operand).chain(changed));
        }
        let clocks = rules.clocks.iter().filter(|(_, clock)| !clock.off).map(|(_, clock)| &clock.when);
        for when in clocks.chain(rules.triggers.iter().map(|(_, trigger)| &trigger.when)) {
            add(Some(when), &mut std::iter::empty());
        }
        let gathered =
            rules.figures.iter().filter_map(|(_, other)| Some(Operand::Figure(other.gathered?.from)));
        add(None, &mut operands(rules).chain(gathered));
        Self { figure, rules: found }
    }

    /// Those of the rules that could apply, while other figures are as given.
    pub fn thresholds(&self, givens: &Givens) -> Thresholds {
        let all: Option<Vec<_>> = self.that_could_apply(givens).collect();
        Thresholds(all.map(|all| all.into_iter().flatten().copied().sorted().dedup().collect()))
    }

    /// Whether any could apply.
    pub fn any(&self, givens: &Givens) -> bool {
        self.that_could_apply(givens).next().is_some()
    }

    fn that_could_apply(&self, givens: &Givens) -> impl Iterator<Item = Option<&Vec<i64>>> {
        let others = givens.iter().filter(|(figure, _)| *figure != self.figure);
        let live =
            self.rules.iter().filter(move |(when, _)| when.is_none_or(|it| it.could_hold(others.clone())));
        live.map(|(_, thresholds)| thresholds.as_ref())
    }
}

impl Rules {
    /// Those of the figures that no step could change, while they start as given.
    pub(crate) fn unchanged(&self, mut givens: Vec<(Id<Figure>, Vec<Num>)>) -> Vec<(Id<Figure>, Vec<Num>)> {
        let changed = |givens: &Givens| {
            self.steps.iter().filter(|step| !step.off).find_map(|step| {
                let place = givens.iter().position(|(figure, _)| *figure == step.figure);
                place.filter(|_| step.when.could_hold(givens.iter()))
            })
        };
        while let Some(place) = changed(&givens) {
            givens.swap_remove(place);
        }
        givens
    }
}

fn of_test(test: &Test) -> Option<Vec<i64>> {
    let of_bound = |&(bound, limit): &(Bound, Operand)| {
        let Operand::Value(limit) = limit else { return None };
        Some(around(limit)[usize::from(matches!(bound, Bound::Over | Bound::AtMost))])
    };
    match &test.expects {
        Expectation::Set(_) => Some(around(Num::ZERO).into()),
        Expectation::OneOf(values) => Some(values.iter().copied().flat_map(around).collect()),
        Expectation::Within(bounds) => bounds.iter().map(of_bound).collect(),
    }
}

fn of_operand(operand: Operand, figure: Id<Figure>, rules: &Rules) -> Option<Vec<i64>> {
    let Operand::Table(table, _) = operand else {
        return (operand != Operand::Figure(figure)).then(Vec::new);
    };
    let table = &rules.tables[table];
    let mut cells = table.rows.iter().flat_map(|(_, cells)| cells).chain([&table.otherwise]).flatten();
    if table.reads().skip(1).contains(&figure) || cells.any(|cell| cell.value == Operand::Figure(figure)) {
        None
    } else if table.row_figure == figure {
        table.bands.then(|| table.rows.iter().filter_map(|(row, _)| row.key).map(Num::ceil).collect())
    } else {
        Some(Vec::new())
    }
}

/// The first whole number that is at least `value`, and the first that is over it.
fn around(value: Num) -> [i64; 2] {
    [value.ceil(), value.floor() + 1]
}

/// Everything that a clock, check, condition or effect takes the value of.
fn operands(rules: &Rules) -> impl Iterator<Item = Operand> {
    let clocks = rules.clocks.iter().flat_map(|(_, clock)| [Some(clock.limit), clock.halt, clock.rest]);
    let checks = rules.checks.iter().flat_map(|(_, check)| {
        [
            check.target.map(|(_, target)| target),
            check.how_many,
            check.bonus,
            check.harder,
            check.worst_of,
            check.take,
            check.damage_die,
            check.in_a_row.as_ref().map(|(failures, _)| *failures),
            check.adds_rest,
        ]
    });
    let conditions = rules.conditions.iter().map(|(_, state)| state.rest);
    let of_triggers = rules.triggers.iter().flat_map(|(_, trigger)| &trigger.effects);
    let effects = rules.checks.iter().flat_map(|(_, check)| check.effects()).chain(of_triggers);
    clocks.chain(checks).chain(effects.map(Effect::operand)).chain(conditions).flatten()
}
