//! Steps, clocks, checks, triggers and pools in words.

use itertools::Itertools;
use wayfare::rules::{
    Aim, Amount, Bound, Check, ClockRule, Counts, Effect, Expectation, Figure, Id, Moment, Operand,
    Operation, Pool, PoolChange, RuleStep, Rules, Test, Trigger, When,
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
            limit if clock.stages > 1 => {
                format!("After each {}, up to {} times", self.time(limit), clock.stages)
            }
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
        let throw = check.dice.map_or("Always fails".to_owned(), |dice| {
            let times = check.how_many.map(|times| format!(" × {}", self.operand(times, None)));
            let bonus = check.bonus.map(|bonus| format!(" + {}", self.operand(bonus, None)));
            let dice = [Some(dice.to_string()), times, bonus].into_iter().flatten().join("");
            let Some((aim, target)) = check.target else { return format!("Roll {dice}") };
            let harder =
                check.harder.map(|by| format!(", harder by {} at each roll", self.operand(by, None)));
            let side = if aim == Aim::AtLeast { "at least" } else { "at most" };
            let take =
                check.take.map(|take| format!(", taking {} where that passes", self.operand(take, None)));
            let terms = [harder, take].into_iter().flatten().join("");
            format!("Passes on {dice} {side} {}{terms}", self.operand(target, None))
        });
        let harm = (check.harm.is_some() || check.damage().is_some()).then(|| check.harm_of(1, 0));
        let besides = check.fail.iter().filter(|effect| !matches!(effect, Effect::Damage { .. }));
        let fail = harm.into_iter().chain(besides.map(|effect| self.effect(effect))).join("; ");
        let results = [("Failing".to_owned(), fail), ("Passing".to_owned(), self.effects(&check.pass))];
        let results = results.into_iter().filter(|(_, effects)| !effects.is_empty());
        let bands = check.bands.iter().map(|(lowest, effects)| {
            (
                format!("From {lowest}"),
                if effects.is_empty() { "nothing".to_owned() } else { self.effects(effects) },
            )
        });
        let results = results.chain(bands).map(|(result, effects)| format!(" {result}: {effects}.")).join("");
        let doubles = check.damage().is_some_and(|(_, doubles)| doubles);
        let doubles = if doubles { " The damage doubles each time." } else { "" };
        let die = check
            .damage_die
            .map(|sides| format!(" The damage is one die of {} sides.", self.operand(sides, None)));
        let run = check.in_a_row.as_ref().map(|(failures, say)| {
            format!(" After {} failures running: {say}.", self.operand(*failures, None))
        });
        let more = [die, run].into_iter().flatten().join("");
        format!("{}. {throw}.{results}{doubles}{more}", capitalised(&check.credit.says))
    }

    pub fn trigger(self, trigger: &Trigger) -> String {
        let on = match trigger.on {
            Moment::Dawn => "each morning",
            Moment::Entering => "on entering a cell",
            Moment::Camp => "each night",
            Moment::Order => "on an order in play",
        };
        let whom = if trigger.party { "the party" } else { "each traveller" };
        format!("for {whom}, {on}{}: {}.", self.when(&trigger.when), self.effects(&trigger.effects))
    }

    pub fn pool(self, pool: &Pool) -> String {
        let [start, most] = [pool.start, pool.most].map(|amount| self.operand(amount, None));
        let whose = if pool.party { "The party's" } else { "Each traveller's" };
        let nightly = if pool.nightly { ", and again after each night" } else { "" };
        format!("{whose} {}, from {} to {most}. It starts at {start}{nightly}.", pool.credit.says, pool.least)
    }

    fn effects(self, effects: &[Effect]) -> String {
        effects.iter().map(|effect| self.effect(effect)).join("; ")
    }

    fn effect(self, effect: &Effect) -> String {
        let amount = |amount: &Amount| match *amount {
            Amount::Dice(dice) => dice.to_string(),
            Amount::Operand(operand) => self.operand(operand, None),
        };
        match effect {
            Effect::Say(text) => format!("“{text}”"),
            Effect::Damage { dice, .. } => format!("{dice} damage"),
            Effect::Inflict(state) => format!("`{}` worsens", self.0.conditions.name(*state)),
            Effect::Lift(state) => format!("`{}` eases", self.0.conditions.name(*state)),
            Effect::Pool(change, pool, by) => {
                let does = match change {
                    PoolChange::Set => "becomes",
                    PoolChange::Gain => "gains",
                    PoolChange::Spend => "loses",
                };
                format!("`{}` {does} {}", self.0.pools.name(*pool), amount(by))
            }
            Effect::Feed { people, per: None } => format!("feeds {people}"),
            Effect::Feed { people, per: Some(per) } => {
                format!("feeds {people}, and one more for each {per} to spare")
            }
            Effect::Delay(Amount::Operand(hours)) => format!("a delay of {}", self.time(*hours)),
            Effect::Delay(hours) => format!("a delay of {} hours", amount(hours)),
            Effect::Camp => "the party camps".to_owned(),
            Effect::Encounter => "an encounter".to_owned(),
            Effect::Check(check) => format!("the check `{}`", self.0.checks.name(*check)),
        }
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
