//! When someone cannot move: the party waits for them, leaves a spent beast behind, or can go no farther.

use itertools::Itertools;

use super::{Chance, Event, Observer, Pause, Simulator};
use crate::pace::{Assessment, Blocked, Gait, Situation};
use crate::rules::{Role, Words};
use crate::units::{Num, Time, Weight};
use crate::{Error, Problem, Result};

/// A party that has not been able to move for this long never will.
const LONGEST_HOLD: Time = Time::DAY.times(400);
/// How long it waits for a beast to recover.
const LONGEST_HOLD_FOR_A_BEAST: Time = Time::DAY.times(3);
/// Stores that are too heavy are thrown away in so many parts, until the rest can be carried.
const PARTS_OF_A_LOAD: i64 = 10;

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// Waits for whoever is blocked to recover, or for the sky to change. Failing that, the party goes on without them
    /// if it can.
    pub(super) fn hold(
        &mut self,
        gait: &Gait,
        blocked: &Blocked,
        stated: &Words,
        horizon: Time,
    ) -> Result<()> {
        let as_stated = Situation { words: stated.clone(), ..self.progress.situation.clone() };
        let rested = self.rested(&as_stated);
        let for_good = self.gaits.get(self.expedition, &rested).blocked.clone();
        let only_the_sky = self.gaits.get(self.expedition, &as_stated).blocked.is_none();
        let team = self.expedition.roster.members.get(blocked.who).map_or(&[][..], |member| &member.team);
        let suspects = || [&blocked.who].into_iter().chain(team).copied();
        let spent = suspects().find(|&who| self.is_a_spent_beast(who)).filter(|_| !only_the_sky);
        let may_mend = only_the_sky || gait.recoveries.iter().any(|it| suspects().contains(&it.who));
        let patience = if spent.is_some() { LONGEST_HOLD_FOR_A_BEAST } else { LONGEST_HOLD };
        if for_good.is_none() && may_mend && self.progress.now - self.progress.last_active < patience {
            self.pause(gait, horizon, Pause::Held { reason: &blocked.reason });
            return Ok(());
        }
        let has_lost_its_team = team.iter().any(|&beast| self.is_left_behind(beast)).then_some(blocked.who);
        if let Some(who) = spent.filter(|_| for_good.is_none()).or(has_lost_its_team) {
            self.leave_behind(who);
            return Ok(());
        } else if self.drops_stores(as_stated) {
            return Ok(());
        }
        let reason = &for_good.as_ref().unwrap_or(blocked).reason;
        let day = (self.progress.day > 0).then(|| format!("day {}", self.progress.day + 1));
        let plain = |word: String| if word.contains('=') { word } else { word.replace('-', " ") };
        let ground = stated.spell(self.expedition.rules()).into_iter().map(plain).join(" ");
        let ground = Some(ground).filter(|ground| !ground.is_empty());
        let context = day.into_iter().chain(ground).join(", ");
        let message = if context.is_empty() { reason.clone() } else { format!("{context}: {reason}") };
        let help =
            for_good.and_then(|_| Assessment::new(&self.expedition.roster, &rested, true).why_blocked());
        Err(Error::impossible(Problem { help, ..message.into() }))
    }

    /// The same situation for a party that is rid of all that rest could mend.
    fn rested(&self, situation: &Situation) -> Situation {
        let left_behind = self.expedition.rules().known.left_behind;
        let mut rested = Situation { marks: self.expedition.fresh_marks(), ..situation.clone() };
        let gone = situation.marks.iter().filter(|mark| mark.figure == left_behind);
        gone.for_each(|mark| rested.mark(mark.who, left_behind, mark.value));
        rested
    }

    /// Whether this is an animal in some condition, with people who could go on without it.
    fn is_a_spent_beast(&self, who: usize) -> bool {
        let (members, rules) = (&self.expedition.roster.members, self.expedition.rules());
        let mut conditions = self.progress.conditions.iter();
        members.get(who).is_some_and(|member| member.role == Role::Animal)
            && members.iter().any(|member| member.role == Role::Person)
            && conditions.any(|held| held.who == who && !rules.conditions[held.condition].party)
            && !self.is_left_behind(who)
    }

    fn is_left_behind(&self, who: usize) -> bool {
        self.progress.situation.is_marked(who, self.expedition.rules().known.left_behind)
    }

    fn leave_behind(&mut self, who: usize) {
        let rules = self.expedition.rules();
        for (id, _) in rules.conditions.iter().filter(|(_, it)| it.level == rules.known.left_behind) {
            self.shift(who, id, 1, Time::ZERO);
        }
    }

    /// After leaving a beast behind, throws away as little of the stores as lets the party move. Says whether that did.
    fn drops_stores(&mut self, mut situation: Situation) -> bool {
        if !(0..self.expedition.roster.members.len()).any(|who| self.is_left_behind(who)) {
            return false;
        }
        for kept in (0..PARTS_OF_A_LOAD).rev() {
            let share = |store: &Weight| *store * Num::ratio(kept, PARTS_OF_A_LOAD);
            situation.stores = self.progress.situation.stores.iter().map(share).collect();
            let is_lighter = situation.stores != self.progress.situation.stores;
            if is_lighter && self.gaits.get(self.expedition, &situation).blocked.is_none() {
                self.progress.situation.stores = situation.stores;
                self.observer.see(Event::Dropped);
                return true;
            }
        }
        false
    }
}
