//! Making checks, and the states that failing brings and rest takes away.

use super::progress::HeldCondition;
use super::{Chance, Event, Observer, Roll, Simulator};
use crate::pace::{Gait, Recovery};
use crate::rules::{Attempt, Condition, Id};
use crate::units::{Num, Time};

impl<F: Chance, W: Observer> Simulator<'_, F, W> {
    /// Makes the `number`th check of a clock, with all that follows from it. Says whether it passed.
    pub(super) fn attempt(&mut self, who: usize, attempt: &Attempt, number: u32, harder: i64) -> bool {
        let check = &self.expedition.rules().checks[attempt.check];
        let throw = attempt.throw.map(|throw| throw.harder_by(harder));
        let roll = Roll { who, check: attempt.check, throw, at: self.progress.now, number };
        let total = throw.map(|throw| self.chance.throw(&roll, throw));
        let margin = throw.zip(total).map(|(throw, total)| throw.margin(total)).filter(|margin| *margin >= 0);
        self.observer.see(Event::Rolled { roll: &roll, total, passed: margin.is_some() });
        if let Some(margin) = margin {
            check.lifts.iter().for_each(|state| self.shift(who, *state, -1, Time::ZERO));
            if let Some(feeds) = check.feeds {
                let more = check.feeds_per.map_or(0, |points| (Num::whole(margin) / points).floor());
                self.progress.foraged += self.chance.amount(&roll, feeds) + more;
            }
            return true;
        }
        check
            .inflicts
            .iter()
            .for_each(|state| self.shift(who, *state, 1, attempt.adds_rest.times(number.into())));
        if let Some(next) = &attempt.then {
            self.attempt(who, next, number, 0);
        }
        false
    }

    /// Whether a check is only for lifting states that have gone already, as when another's roll has just passed.
    pub(super) fn is_moot(&self, who: usize, attempt: &Attempt) -> bool {
        let rules = self.expedition.rules();
        let check = &rules.checks[attempt.check];
        let has = |state: &Id<Condition>| {
            self.progress.ailment(rules.conditions[*state].holder(who), *state).is_ok()
        };
        check.only_lifts() && !check.lifts.iter().any(has)
    }

    /// Eases the states of those who have rested enough. Says whether anything was due.
    pub(super) fn recover(&mut self, gait: &Gait, night: bool) -> bool {
        let conditions = &self.expedition.rules().conditions;
        let mut any_due = false;
        for recovery in gait.recoveries.iter().filter(|recovery| conditions[recovery.state].nightly == night)
        {
            let Some((place, due)) = self.due(recovery) else { continue };
            let has_rested = self.progress.conditions[place].resting_since < self.progress.now;
            if has_rested && self.progress.has_reached(due) {
                any_due = true;
                self.progress.conditions[place].resting_since = self.progress.now;
                if recovery.attempt.as_ref().is_none_or(|attempt| self.attempt(recovery.who, attempt, 1, 0)) {
                    self.shift(recovery.who, recovery.state, -1, Time::ZERO);
                }
            }
        }
        any_due
    }

    /// When the next of those who are `resting` will have rested enough, nights aside.
    pub(super) fn next_recovery(&self, gait: &Gait, resting: impl Fn(usize) -> bool) -> Time {
        let conditions = &self.expedition.rules().conditions;
        let timed = gait
            .recoveries
            .iter()
            .filter(|recovery| !conditions[recovery.state].nightly && resting(recovery.who));
        timed.filter_map(|recovery| self.due(recovery)).map(|(_, due)| due).min().unwrap_or(Time::NEVER)
    }

    /// Makes a state so many levels worse, or better, for one traveller or for all who share it.
    pub fn shift(&mut self, who: usize, id: Id<Condition>, levels: i8, extra_rest: Time) {
        let rules = self.expedition.rules();
        let state = &rules.conditions[id];
        let worst = state.worst(rules);
        let who = state.holder(who);
        let place = self.progress.ailment(who, id);
        let (now, conditions) = (self.progress.now, &mut self.progress.conditions);
        let place = place.unwrap_or_else(|place| {
            conditions.insert(
                place,
                HeldCondition { who, state: id, level: 0, resting_since: now, extra_rest: Time::ZERO },
            );
            place
        });
        let ailment = &mut conditions[place];
        let (before, level) = (ailment.level, ailment.level.saturating_add_signed(levels).min(worst));
        *ailment = HeldCondition {
            level,
            resting_since: now,
            extra_rest: ailment.extra_rest + extra_rest,
            ..*ailment
        };
        if level == 0 {
            conditions.remove(place);
        }
        let sharers = if state.party { 0..self.expedition.roster.members.len() + 1 } else { who..who + 1 };
        sharers.for_each(|who| self.progress.situation.mark(who, state.level, level));
        if level != before {
            self.observer.see(Event::Changed { who, state: id, level });
        }
    }

    /// The ailment that a recovery is for, and when its rest will be complete.
    fn due(&self, recovery: &Recovery) -> Option<(usize, Time)> {
        let place = self.progress.ailment(recovery.who, recovery.state).ok()?;
        let ailment = &self.progress.conditions[place];
        let extra = if ailment.level == 1 { ailment.extra_rest } else { Time::ZERO };
        Some((place, ailment.resting_since + (recovery.rest + extra).max(Time::MINUTE)))
    }
}
