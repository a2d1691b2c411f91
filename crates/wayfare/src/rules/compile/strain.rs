//! Clocks, checks and states, which refer to one another.

use itertools::Itertools;

use super::Compiler;
use crate::Problem;
use crate::document::{At, Named, Text};
use crate::rules::file::{CheckFile, ClockFile, RuleFile, StateFile};
use crate::rules::{Aim, Check, ClockRule, Condition, Credit, Id, Operand};
use crate::spelling::slug;
use crate::units::{Num, Time};

/// Every clock is looked at for every traveller.
const MOST_CLOCKS: usize = 64;
/// The most states, and the most levels in one.
const MOST_LEVELS: usize = 16;

impl Compiler {
    pub(super) fn strain(&mut self, file: &RuleFile) {
        for (name, check) in &file.checks {
            let check = self.check(name, check, file);
            self.rules.checks.add(name, check);
        }
        for (name, check) in &file.checks {
            let Some(start) = self.rules.checks.find(name) else { continue };
            let then = |id: &Id<Check>| self.rules.checks[*id].then;
            if std::iter::successors(Some(start), then).nth(MOST_LEVELS).is_some() {
                self.mistakes.add(&check.span, format!("the checks that follow `{}` never end", name.value));
            }
        }
        for (name, state) in &file.states {
            if let Some(state) = self.state(name, state, file) {
                self.rules.conditions.add(name, state);
            }
        }
        for (name, clock) in &file.clocks {
            if let Some(clock) = self.clock(name, clock, file) {
                self.rules.clocks.add(name, clock);
            }
        }
    }

    fn clock(&mut self, name: &At<String>, file: &At<ClockFile>, all: &RuleFile) -> Option<ClockRule> {
        if self.rules.clocks.count() == MOST_CLOCKS {
            self.mistakes.add(&name.span, format!("past the limit of {MOST_CLOCKS} clocks"));
        }
        let gaps = file.gaps.clone().unwrap_or_else(|| file.with(vec![Time::HOUR]));
        if gaps.last().is_none_or(|last| *last < Time::MINUTE) {
            self.mistakes.add(&gaps.span, "the last of the gaps repeats, so it must be a minute or more");
        }
        if let (Some(halt), None) = (&file.halt, &file.limit) {
            self.mistakes.add(&halt.span, "a clock with a `halt` needs a `limit`");
        }
        let credit = self.credit(name, file, &file.says, &file.ruling);
        Some(ClockRule {
            off: file.off || self.overruled(&credit),
            credit,
            when: self.when(&file.when, &file.unless),
            counts: file.counts,
            party: file.party,
            limit: self.hours(&file.limit).unwrap_or(Operand::Value(Num::ZERO)),
            halt: self.hours(&file.halt),
            rest: self.hours(&file.rest),
            check: file.check.as_ref().and_then(|check| self.place_of("check", check, &all.checks)),
            gaps: gaps.value,
            spent: self.rules.figures.find(name)?,
        })
    }

    fn check(&mut self, name: &At<String>, file: &At<CheckFile>, all: &RuleFile) -> Check {
        let target = match (&file.at_least, &file.at_most) {
            (Some(target), None) => Some((Aim::AtLeast, target)),
            (None, Some(target)) => Some((Aim::AtMost, target)),
            _ => None,
        };
        if file.dice.is_some() != target.is_some() {
            self.mistakes.add(&file.span, "`dice` go with either `at_least` or `at_most`");
        }
        let mut states = |names: &[At<String>]| {
            names.iter().filter_map(|name| self.place_of("state", name, &all.states)).collect()
        };
        let (inflicts, lifts) = (states(&file.inflicts), states(&file.lifts));
        let mut number = |text: Option<&At<Text>>| self.operand(text?, None);
        Check {
            dice: file
                .dice
                .zip(target)
                .and_then(|(dice, (aim, target))| Some((dice, aim, number(Some(target))?))),
            bonus: number(file.bonus.as_ref()),
            harder: number(file.harder.as_ref()),
            worst_of: number(file.worst_of.as_ref()),
            credit: Credit { stand_in: file.stand_in, ..self.credit(name, file, &file.says, &file.ruling) },
            purpose: file.purpose,
            harm: file.harm.clone(),
            damage: file.damage,
            doubles: file.doubles,
            inflicts,
            lifts,
            adds_rest: self.hours(&file.adds_rest),
            then: file.then.as_ref().and_then(|check| self.place_of("check", check, &all.checks)),
            feeds: file.feeds,
            feeds_per: file.feeds_per.filter(|points| *points > Num::ZERO),
        }
    }

    fn state(&mut self, name: &At<String>, file: &At<StateFile>, all: &RuleFile) -> Option<Condition> {
        if !(2..=MOST_LEVELS).contains(&file.levels.len()) {
            self.mistakes.add(&file.levels.span, format!("a state has from 2 to {MOST_LEVELS} levels"));
        }
        if self.rules.conditions.count() == MOST_LEVELS {
            self.mistakes.add(&name.span, format!("past the limit of {MOST_LEVELS} states"));
        }
        Some(Condition {
            credit: self.credit(name, file, &file.says, &None),
            rest: self.hours(&file.rest),
            nightly: file.nightly,
            check: file.check.as_ref().and_then(|check| self.place_of("check", check, &all.checks)),
            party: file.party,
            secret: file.secret,
            level: self.rules.figures.find(name)?,
        })
    }

    fn hours(&mut self, text: &Option<At<Text>>) -> Option<Operand> {
        self.operand(text.as_ref()?, Some(self.rules.known.hours))
    }

    /// The number that the entry `name` will have once its section is read.
    pub(super) fn place_of<F, T>(
        &mut self,
        what: &str,
        name: &At<String>,
        section: &Named<F>,
    ) -> Option<Id<T>> {
        let place = section.keys().map(|key| slug(key)).unique().position(|key| key == slug(name));
        self.mistakes.accept(
            &name.span,
            place.map(Id::nth).ok_or_else(|| Problem::unknown(what, name, section.keys())),
        )
    }
}
