//! Making checks and firing triggers, with the effects that follow.

use std::ops::Range;

use super::{AmountRoll, Cause, Chance, Event, Observer, Roll, Rule, Simulator};
use crate::dice::Dice;
use crate::rules::{Amount, Attempt, Effect, Id, Inputs, Moment, Trigger};
use crate::units::{Num, Time};

/// A check or trigger whose effects are being carried out.
struct Origin<'i> {
    cause: Cause,
    inputs: &'i Inputs,
    /// By how much the check passed.
    margin: i64,
    /// The rest that any condition which it inflicts takes, beyond the usual.
    extra_rest: Time,
    /// The next damage is that of failing, which is told with the roll.
    has_told_damage: bool,
    amounts_rolled: u8,
}

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// Makes the `number`th check of a clock, with all that follows from it. Says whether it passed.
    pub(super) fn attempt(
        &mut self,
        who: usize,
        attempt: &Attempt,
        inputs: &Inputs,
        at: Time,
        number: u32,
        harder: i64,
    ) -> bool {
        let check = &self.expedition.rules().checks[attempt.check];
        let throw = attempt.harder_by(harder);
        let (damage_die, changes_nothing) = (attempt.damage_die, self.can_do_no_more(who, attempt));
        let roll = Roll { who, check: attempt.check, throw, at, number, damage_die, changes_nothing };
        let total = throw.map(|throw| self.chance.throw(&roll, throw));
        let margin = throw.zip(total).map(|(throw, total)| throw.margin(total)).filter(|margin| *margin >= 0);
        self.observer.see(Event::Rolled { roll: &roll, total, passed: margin.is_some() });

        let mut origin = Origin {
            margin: margin.filter(|_| !check.is_table()).unwrap_or_default(),
            extra_rest: attempt.adds_rest.times(number.max(1).into()),
            has_told_damage: margin.is_none() && check.damage().is_some(),
            ..Origin::new(roll.cause(), inputs)
        };
        let band = total.map_or(&[][..], |total| check.band(total + attempt.bonus));
        let effects = if margin.is_some() { &check.pass } else { &check.fail };
        effects.iter().chain(band).for_each(|effect| self.apply(effect, &mut origin));
        margin.is_some()
    }

    /// Whether a check is only for lifting conditions that have gone already, as when another's roll has just passed.
    pub(super) fn is_moot(&self, who: usize, attempt: &Attempt) -> bool {
        let rules = self.expedition.rules();
        let check = &rules.checks[attempt.check];
        let is_held = |effect: &Effect| match *effect {
            Effect::Lift(id) => self.progress.held(rules.conditions[id].holder(who), id).is_ok(),
            _ => false,
        };
        check.only_lifts() && !check.pass.iter().any(is_held)
    }

    /// Whether all that a check can do, besides damage, is to inflict conditions that could be no worse.
    fn can_do_no_more(&self, who: usize, attempt: &Attempt) -> bool {
        let (rules, progress) = (self.expedition.rules(), &self.progress);
        let check = &rules.checks[attempt.check];
        let is_spent = |effect: &Effect| match *effect {
            Effect::Inflict(id) => progress.held(rules.conditions[id].holder(who), id).is_ok_and(|place| {
                let held = &progress.conditions[place];
                held.level == rules.conditions[id].worst(rules) && held.resting_since == progress.now
            }),
            Effect::Damage { .. } => true,
            _ => false,
        };
        let heals = || rules.conditions.iter().any(|(_, condition)| condition.check == Some(attempt.check));
        check.inflicts()
            && !check.shared
            && attempt.adds_rest == Time::ZERO
            && check.effects().all(is_spent)
            && !heals()
    }

    /// Fires each trigger for this moment in turn, as if at the time `at`.
    pub(super) fn fire(&mut self, moment: Moment, at: Time) {
        let rules = self.expedition.rules();
        for (id, trigger) in rules.triggers.iter().filter(|(_, trigger)| trigger.on == moment) {
            let acts = |effect: &Effect| effect.check().is_none_or(|it| self.chance.makes(&rules.checks[it]));
            if trigger.effects.iter().any(acts) {
                self.fire_one(id, at);
            }
        }
    }

    /// Fires a trigger for each traveller for whom its tests hold. Says whether there was any.
    pub fn fire_one(&mut self, id: Id<Trigger>, at: Time) -> bool {
        let (gait, effects) = (self.gait(), &self.expedition.rules().triggers[id].effects);
        let mut due = gait.triggers.iter().filter(|due| due.trigger == id).peekable();
        let is_due = due.peek().is_some();
        for due in due {
            let cause = Cause { who: due.who, rule: Rule::Trigger(id), at, number: 0 };
            let mut origin = Origin::new(cause, &due.inputs);
            effects.iter().for_each(|effect| self.apply(effect, &mut origin));
        }
        is_due
    }

    fn apply(&mut self, effect: &Effect, origin: &mut Origin) {
        let (cause, rules) = (origin.cause, self.expedition.rules());
        self.work += 1;
        match *effect {
            Effect::Say(ref text) => self.observer.see(Event::Said { cause: &cause, text }),
            Effect::Damage { .. } if std::mem::take(&mut origin.has_told_damage) => {}
            Effect::Damage { dice, .. } => self.observer.see(Event::Hurt { cause: &cause, dice }),
            Effect::Inflict(id) => {
                self.touched(cause, rules.conditions[id].party)
                    .for_each(|who| self.shift(who, id, 1, origin.extra_rest));
            }
            Effect::Lift(id) => {
                self.touched(cause, rules.conditions[id].party)
                    .for_each(|who| self.shift(who, id, -1, Time::ZERO));
            }
            Effect::Pool(change, pool, amount) => {
                if let Some(amount) = self.amount(amount, origin) {
                    let touched = self.touched(cause, rules.pools[pool].party);
                    touched.for_each(|who| self.change_pool(who, pool, change, amount.round()));
                }
            }
            Effect::Feed { people, per } => {
                let more = per.map_or(0, |points| (Num::whole(origin.margin) / points).floor());
                self.progress.foraged += self.roll_amount(people, origin) + more;
            }
            Effect::Delay(hours) => {
                let Some(hours) = self.amount(hours, origin).filter(|hours| *hours > Num::ZERO) else {
                    return;
                };
                let by = Time::from_hours(hours.min(Num::whole(Time::MOST_DAYS * 24)));
                self.progress.delayed_until = self.progress.delayed_until.max(self.progress.now) + by;
                self.observer.see(Event::Delayed(by));
            }
            Effect::Camp => {
                self.progress.delayed_until = self.progress.delayed_until.max(self.progress.next_morning());
            }
            Effect::Encounter => self.observer.see(Event::Encounter(&cause)),
            Effect::Check(check) => {
                let is_made = self.chance.makes(&rules.checks[check]);
                if let Some(attempt) = origin.inputs.attempt(check).filter(|_| is_made) {
                    self.attempt(cause.who, attempt, origin.inputs, cause.at, cause.number, 0);
                }
            }
        }
    }

    /// Whose condition or pool an effect changes. What follows from a trigger for the party befalls every member.
    fn touched(&self, cause: Cause, is_shared: bool) -> Range<usize> {
        let is_for_all = cause.is_from_a_trigger() && cause.rule.is_shared(self.expedition.rules());
        if is_for_all && !is_shared {
            0..self.expedition.roster.members.len()
        } else {
            cause.who..cause.who + 1
        }
    }

    fn amount(&mut self, amount: Amount, origin: &mut Origin) -> Option<Num> {
        match amount {
            Amount::Dice(dice) => Some(Num::whole(self.roll_amount(dice, origin))),
            Amount::Operand(operand) => origin.inputs.value(operand),
        }
    }

    fn roll_amount(&mut self, dice: Dice, origin: &mut Origin) -> i64 {
        let roll = AmountRoll { cause: origin.cause, index: origin.amounts_rolled, dice };
        origin.amounts_rolled = origin.amounts_rolled.wrapping_add(1);
        self.observer.see(Event::RolledAmount(&roll));
        self.chance.amount(&roll)
    }
}

impl<'i> Origin<'i> {
    fn new(cause: Cause, inputs: &'i Inputs) -> Self {
        Self { cause, inputs, margin: 0, extra_rest: Time::ZERO, has_told_damage: false, amounts_rolled: 0 }
    }
}
