//! Conditions: being put in them, and resting them off.

use super::progress::HeldCondition;
use super::{Chance, Event, Observer, Simulator};
use crate::pace::{Gait, Recovery};
use crate::rules::{Condition, Id};
use crate::units::Time;

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    pub fn is_lost(&self) -> bool {
        self.progress.conditions.iter().any(|held| self.expedition.rules().conditions[held.condition].lost)
    }

    /// The levels of all the conditions of being lost, added up.
    pub fn lost_level(&self) -> u8 {
        let (all, held) = (&self.expedition.rules().conditions, self.progress.conditions.iter());
        held.filter(|held| all[held.condition].lost).map(|held| held.level).sum()
    }

    /// Makes each condition of being lost so many levels worse, or better.
    pub fn shift_lost(&mut self, levels: i8) {
        if levels > 0 || self.is_lost() {
            self.expedition
                .rules()
                .lost_conditions()
                .for_each(|(id, _)| self.shift(0, id, levels, Time::ZERO));
        }
    }

    /// Eases the conditions of those who have rested enough. Says whether anything was due.
    pub(super) fn recover(&mut self, gait: &Gait, night: bool) -> bool {
        let conditions = &self.expedition.rules().conditions;
        let mut any_due = false;
        for recovery in
            gait.recoveries.iter().filter(|recovery| conditions[recovery.condition].nightly == night)
        {
            let Some((place, due)) = self.due(recovery) else { continue };
            let has_rested = self.progress.conditions[place].resting_since < self.progress.now;
            if has_rested && self.progress.has_reached(due) {
                any_due = true;
                self.progress.conditions[place].resting_since = self.progress.now;
                let now = self.progress.now;
                let passes = |attempt| self.attempt(recovery.who, attempt, &recovery.inputs, now, 1, 0);
                if recovery.attempt.as_ref().is_none_or(passes) {
                    self.shift(recovery.who, recovery.condition, -1, Time::ZERO);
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
            .filter(|recovery| !conditions[recovery.condition].nightly && resting(recovery.who));
        timed.filter_map(|recovery| self.due(recovery)).map(|(_, due)| due).min().unwrap_or(Time::NEVER)
    }

    /// Makes a condition so many levels worse, or better, for one traveller or for all who share it.
    pub fn shift(&mut self, who: usize, id: Id<Condition>, levels: i8, extra_rest: Time) {
        let rules = self.expedition.rules();
        let condition = &rules.conditions[id];
        let worst = condition.worst(rules);
        let who = condition.holder(who);
        let place = self.progress.held(who, id);
        let (now, conditions) = (self.progress.now, &mut self.progress.conditions);
        let place = place.unwrap_or_else(|place| {
            conditions.insert(
                place,
                HeldCondition { who, condition: id, level: 0, resting_since: now, extra_rest: Time::ZERO },
            );
            place
        });
        let held = &mut conditions[place];
        let (before, level) = (held.level, held.level.saturating_add_signed(levels).min(worst));
        *held =
            HeldCondition { level, resting_since: now, extra_rest: held.extra_rest + extra_rest, ..*held };
        if level == 0 {
            conditions.remove(place);
        }
        self.progress.situation.mark_condition(&self.expedition.roster, who, id, level);
        if level != before {
            self.observer.see(Event::Changed { who, condition: id, level });
        }
    }

    /// The condition that a recovery is for, and when its rest will be complete.
    fn due(&self, recovery: &Recovery) -> Option<(usize, Time)> {
        let place = self.progress.held(recovery.who, recovery.condition).ok()?;
        let held = &self.progress.conditions[place];
        let extra = if held.level == 1 { held.extra_rest } else { Time::ZERO };
        Some((place, held.resting_since + (recovery.rest + extra).max(Time::MINUTE)))
    }
}
