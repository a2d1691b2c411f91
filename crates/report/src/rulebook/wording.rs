//! Steps, clocks and checks in words.

use itertools::Itertools;
use wayfare::rules::{
    Aim, Bound, Check, ClockRule, Counts, Expectation, Figure, Id, Operand, Operation, RuleStep, Rules, Test,
    When,
};
use wayfare::units::{Num, Time};

use crate::prose::capitalised;

#[derive(Clone, Copy)]
pub(super) struct Wording<'a>(pub &'a Rules);

impl Wording<'_> {
    pub fn step(self, step: &RuleStep) -> String {
        let figure = self.0.figures.name(step.figure);
        let terms = step.operations.iter().map(|(operation, operand)| {
            let is_a_value = matches!(operation, Operation::Set | Operation::AtLeast | Operation::AtMost);
            format!("{}{}", operation.sign(), self.operand(*operand, is_a_value.then_some(step.figure)))
        });
        let sum = step.operations.first().map(|(first, _)| {
            let start = (*first != Operation::Set).then(|| figure.to_owned());
            format!("{figure} = {}", start.into_iter().chain(terms).join(" "))
        });
        let effects = sum.into_iter().chain(step.forbid.iter().map(|why| format!("forbids: {why}")));
        let effects = effects.chain(step.note.iter().map(|_| "adds a note".to_owned())).join("; ");
        format!("{effects}{}{}", self.when(&step.when), if step.off { " (switched off)" } else { "" })
    }

    pub fn clock(self, clock: &ClockRule) -> String {
        let counts = match clock.counts {
            Counts::Moving => "time under way",
            Counts::Marches => "days of travel",
            Counts::Days => "days",
        };
        let limit = match clock.limit {
            Operand::Value(hours) if hours == Num::ZERO => "From the start".to_owned(),
            limit => format!("Past {}", self.time(limit)),
        };
        let halt = clock.halt.map(|halt| format!("a halt of {} unless pushed", self.time(halt)));
        let check = clock
            .check
            .map(|check| format!("the check `{}` {}", self.0.checks.name(check), gaps(&clock.gaps)));
        let then = halt.into_iter().chain(check).join("; ");
        let then = if then.is_empty() { "steps may change the pace" } else { &then };
        let rest = clock.rest.map_or("a night".to_owned(), |rest| format!("a break of {}", self.time(rest)));
        format!("counts {counts}{}. {limit}: {then}. Reset by {rest}.", self.when(&clock.when))
    }

    pub fn check(self, check: &Check) -> String {
        let throw = check.dice.map_or("Always fails".to_owned(), |(dice, aim, target)| {
            let bonus =
                check.bonus.map(|bonus| format!(" + {}", self.operand(bonus, None))).unwrap_or_default();
            let harder =
                check.harder.map(|by| format!(", harder by {} at each roll", self.operand(by, None)));
            let side = if aim == Aim::AtLeast { "at least" } else { "at most" };
            format!(
                "Passes on {dice}{bonus} {side} {}{}",
                self.operand(target, None),
                harder.unwrap_or_default()
            )
        });
        let harm = (check.harm.is_some() || check.damage.is_some())
            .then(|| format!(" Failing: {}.", check.harm_of(1)));
        let doubles = if check.doubles { " The damage doubles each time." } else { "" };
        format!("{}. {throw}.{}{doubles}", capitalised(&check.credit.says), harm.unwrap_or_default())
    }

    fn when(self, condition: &When) -> String {
        if condition.0.is_empty() {
            String::new()
        } else {
            format!(" when {}", condition.0.iter().map(|test| self.test(test)).join(", "))
        }
    }

    fn test(self, test: &Test) -> String {
        let (name, figure) = (self.0.figures.name(test.figure), &self.0.figures[test.figure]);
        let is = if test.wanted { "is" } else { "is not" };
        match &test.expects {
            Expectation::Set(set) if *set == test.wanted => name.to_owned(),
            Expectation::Set(_) => format!("not {name}"),
            Expectation::OneOf(values) => {
                format!("{name} {is} {}", values.iter().map(|value| figure.show(*value)).join(" or "))
            }
            Expectation::Within(bounds) => {
                let bound = |(bound, limit): &(Bound, Operand)| {
                    let word =
                        Bound::NAMED.iter().find(|(_, named)| named == bound).map_or("", |(word, _)| word);
                    format!("{} {}", word.replace('_', " "), self.operand(*limit, Some(test.figure)))
                };
                format!("{name} {is} {}", bounds.iter().map(bound).join(" and "))
            }
        }
    }

    fn time(self, operand: Operand) -> String {
        match operand {
            Operand::Value(hours) => Time::from_hours(hours).to_string(),
            _ => self.operand(operand, None),
        }
    }

    /// As a rule file would have it. A number is shown as a value of the figure `unit`.
    pub fn operand(self, operand: Operand, unit: Option<Id<Figure>>) -> String {
        match operand {
            Operand::Value(value) => {
                unit.map_or_else(|| value.to_string(), |unit| self.0.figures[unit].show(value))
            }
            Operand::Figure(figure) => self.0.figures.name(figure).to_owned(),
            Operand::Table(table, column) => {
                let column = column.map(|column| format!(".{}", self.0.tables[table].columns[column].name));
                format!("{}{}", self.0.tables.name(table), column.unwrap_or_default())
            }
        }
    }
}

fn gaps(gaps: &[Time]) -> String {
    let (first, repeating) = gaps.split_at(gaps.len() - 1);
    let first = first
        .iter()
        .map(|gap| if *gap == Time::ZERO { "at once".to_owned() } else { format!("after {gap}") });
    first.chain(repeating.iter().map(|gap| format!("every {gap}"))).join(", then ")
}
