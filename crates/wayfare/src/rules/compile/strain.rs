//! Clocks, triggers, conditions and pools, which refer to one another and to checks.

use itertools::Itertools;

use super::Compiler;
use crate::Problem;
use crate::document::{At, Named, Text};
use crate::rules::file::RuleFile;
use crate::rules::strain_file::{ClockFile, PoolFile, StateFile, TriggerFile};
use crate::rules::{ClockRule, Condition, Effect, FAR, Id, Operand, Pool, Trigger, When};
use crate::spelling::slug;
use crate::units::{Num, Time};

/// The most clocks, the most triggers and the most pools. Each is looked at for every traveller.
const MOST_CLOCKS: usize = 64;
/// The most states, and the most levels in one.
const MOST_LEVELS: usize = 16;

impl Compiler {
    pub(super) fn strain(&mut self, file: &RuleFile) {
        self.checks(file);
        for (name, state) in &file.states {
            if let Some(condition) = self.condition(name, state, file) {
                self.rules.conditions.add(name, condition);
            }
        }
        for (name, pool) in &file.pools {
            if let Some(pool) = self.pool(name, pool) {
                self.rules.pools.add(name, pool);
            }
        }
        for (name, clock) in &file.clocks {
            if let Some(clock) = self.clock(name, clock, file) {
                self.rules.clocks.add(name, clock);
            }
        }
        for (name, trigger) in &file.triggers {
            if let Some(trigger) = self.trigger(name, trigger, file) {
                self.rules.triggers.add(name, trigger);
            }
        }
        // What follows looks entries up by number, which a mistake may have left out.
        if self.mistakes.is_empty() {
            self.repeat_clocks(file);
            self.weigh_checks();
        }
    }

    fn clock(&mut self, name: &At<String>, file: &At<ClockFile>, all: &RuleFile) -> Option<ClockRule> {
        self.limit(name, self.rules.clocks.count(), MOST_CLOCKS, "clocks");
        let gaps = file.gaps.clone().unwrap_or_else(|| file.with(vec![Time::HOUR]));
        if gaps.last().is_none_or(|last| *last < Time::MINUTE) {
            self.mistakes.add(&gaps.span, "the last of the gaps repeats, so it must be a minute or more");
        }
        if let (Some(halt), None) = (&file.halt, &file.limit) {
            self.mistakes.add(&halt.span, "a clock with a `halt` needs a `limit`");
        }
        if let Some(stages) = file.stages.as_ref().filter(|_| file.check.is_some() || file.limit.is_none()) {
            self.mistakes.add(&stages.span, "a clock with `stages` needs a `limit`, and can have no `check`");
        }
        let credit = self.credit(name, file, &file.says, &file.ruling);
        Some(ClockRule {
            stages: file
                .stages
                .as_ref()
                .map_or(1, |it| self.mistakes.within("`stages`", it, 1..=MOST_LEVELS as u8)),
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

    /// None if it is switched off.
    fn trigger(&mut self, name: &At<String>, file: &At<TriggerFile>, all: &RuleFile) -> Option<Trigger> {
        self.limit(name, self.rules.triggers.count(), MOST_CLOCKS, "triggers");
        let credit = self.credit(name, file, &file.says, &file.ruling);
        let (when, effects) = (self.when(&file.when, &file.unless), self.effects(&file.effects, all));
        let is_on = !file.off && !self.overruled(&credit);
        is_on.then_some(Trigger { credit, on: file.on, when, party: file.party, effects })
    }

    /// Adds a trigger for each clock whose check's purpose calls for it `again`.
    fn repeat_clocks(&mut self, file: &RuleFile) {
        for (name, purpose) in &file.purposes {
            let Some(again) = &purpose.again else { continue };
            let also = self.when(&again.when, &again.unless);
            let clocks = self.rules.clocks.iter().map(|(_, clock)| clock).filter(|clock| !clock.off);
            let triggers = clocks.filter_map(|clock| {
                let check =
                    clock.check.filter(|&check| self.rules.checks[check].purpose.name == slug(name))?;
                let when = When(clock.when.0.iter().chain(&also.0).cloned().collect());
                let effects = vec![Effect::Check(check)];
                Some(Trigger {
                    credit: clock.credit.clone(),
                    on: again.on,
                    when,
                    party: clock.party,
                    effects,
                })
            });
            for trigger in triggers.collect_vec() {
                self.rules.triggers.add(&format!("{}-again", trigger.credit.name), trigger);
            }
        }
    }

    fn pool(&mut self, name: &At<String>, file: &At<PoolFile>) -> Option<Pool> {
        self.limit(name, self.rules.pools.count(), MOST_CLOCKS, "pools");
        let start = self.operand(&file.start, None)?;
        // One that starts empty is a counter.
        let usual_most =
            if start == Operand::Value(Num::ZERO) { Operand::Value(Num::whole(FAR)) } else { start };
        Some(Pool {
            credit: self.credit(name, file, &file.says, &None),
            start,
            most: file.most.as_ref().and_then(|most| self.operand(most, None)).unwrap_or(usual_most),
            least: file.least.into(),
            nightly: file.nightly,
            party: file.party,
            secret: file.secret,
            amount: self.rules.figures.find(name)?,
        })
    }

    fn condition(&mut self, name: &At<String>, file: &At<StateFile>, all: &RuleFile) -> Option<Condition> {
        if !(2..=MOST_LEVELS).contains(&file.levels.len()) {
            self.mistakes.add(&file.levels.span, format!("a state has from 2 to {MOST_LEVELS} levels"));
        }
        self.limit(name, self.rules.conditions.count(), MOST_LEVELS, "states");
        Some(Condition {
            credit: self.credit(name, file, &file.says, &None),
            rest: self.hours(&file.rest),
            nightly: file.nightly,
            check: file.check.as_ref().and_then(|check| self.place_of("check", check, &all.checks)),
            party: file.party,
            secret: file.secret,
            lost: false,
            level: self.rules.figures.find(name)?,
        })
    }

    fn limit(&mut self, name: &At<String>, count: usize, most: usize, what: &str) {
        if count == most {
            self.mistakes.add(&name.span, format!("past the limit of {most} {what}"));
        }
    }

    pub(super) fn hours(&mut self, text: &Option<At<Text>>) -> Option<Operand> {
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
