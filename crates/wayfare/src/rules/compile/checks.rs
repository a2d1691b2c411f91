//! Checks, with their purposes and what follows from them.

use itertools::Itertools;

use super::Compiler;
use crate::document::{At, Text};
use crate::rules::file::RuleFile;
use crate::rules::strain_file::CheckFile;
use crate::rules::{Aim, Check, Credit, Effect, FAR, Id, Purpose};
use crate::spelling::slug;
use crate::units::Num;

/// The longest chain of checks that follow one another.
const LONGEST_CHAIN: usize = 16;

impl Compiler {
    pub(super) fn checks(&mut self, file: &RuleFile) {
        for (name, check) in &file.checks {
            let check = self.check(name, check, file);
            self.rules.checks.add(name, check);
        }
        let checks = &self.rules.checks;
        let mut endless = vec![true; checks.count()];
        for _ in 0..LONGEST_CHAIN {
            let goes_on = |check: &Check| follow_ups(check).any(|next| endless[next.index()]);
            endless = checks.iter().map(|(_, check)| goes_on(check)).collect();
        }
        for (name, check) in &file.checks {
            if checks.find(name).is_some_and(|id| endless[id.index()]) {
                self.mistakes.add(&check.span, format!("the checks that follow `{}` never end", name.value));
            }
        }
    }

    /// Works out what the rules as a whole make of each check.
    pub(super) fn weigh_checks(&mut self) {
        let ids = self.rules.checks.iter().map(|(id, _)| id).collect_vec();
        // Each round carries the facts one check along a chain.
        for _ in 0..LONGEST_CHAIN {
            let mut changed = false;
            for &id in &ids {
                let (shared, decisive) = (self.is_shared(id), self.is_decisive(id));
                let counts =
                    decisive || self.rules.checks[id].purpose.harms || self.has_clock_that_matters(id);
                let check = &mut self.rules.checks[id];
                changed |= (check.shared, check.decisive, check.counts_in_odds) != (shared, decisive, counts);
                (check.shared, check.decisive, check.counts_in_odds) = (shared, decisive, counts);
            }
            if !changed {
                break;
            }
        }
        let checks = self.rules.checks.iter().filter(|(_, check)| check.purpose.loses_the_way);
        for effect in checks.flat_map(|(_, check)| check.effects().cloned()).collect_vec() {
            if let Effect::Inflict(id) = effect {
                self.rules.conditions[id].lost = self.rules.conditions[id].party;
            }
        }
    }

    fn is_shared(&self, id: Id<Check>) -> bool {
        let rules = &self.rules;
        let calls_it = |effects: &[Effect]| effects.iter().any(|effect| effect.check() == Some(id));
        rules.clocks.iter().any(|(_, clock)| clock.party && clock.check == Some(id))
            || rules.triggers.iter().any(|(_, trigger)| trigger.party && calls_it(&trigger.effects))
            || rules.checks.iter().any(|(_, check)| check.shared && follow_ups(check).contains(&id))
    }

    fn is_decisive(&self, id: Id<Check>) -> bool {
        let heals = self.rules.conditions.iter().any(|(_, condition)| condition.check == Some(id));
        heals || self.rules.checks[id].effects().any(|effect| effect.alters_the_journey(&self.rules))
    }

    /// A clock runs only where its check is made, so one that halts or slows the party must have it made.
    fn has_clock_that_matters(&self, id: Id<Check>) -> bool {
        let mut clocks = self.rules.clocks.iter().filter(|(_, clock)| clock.check == Some(id));
        clocks.any(|(_, clock)| clock.halt.is_some() || self.rules.heeds(clock.spent))
    }

    fn check(&mut self, name: &At<String>, file: &At<CheckFile>, all: &RuleFile) -> Check {
        let target = match (&file.at_least, &file.at_most) {
            (Some(target), None) => Some((Aim::AtLeast, target)),
            (None, Some(target)) => Some((Aim::AtMost, target)),
            _ => None,
        };
        let is_table = file.at_least.is_none() && file.at_most.is_none() && !file.bands.is_empty();
        // Dice that could not be read have been pruned, and complained of already.
        if file.dice.is_some() != (target.is_some() || is_table) && !self.pruned {
            self.mistakes.add(&file.span, "`dice` go with either `at_least` or `at_most`, or with `bands`");
        }
        if let Some(take) = file.take.as_ref().filter(|_| target.is_none()) {
            self.mistakes.add(&take.span, "`take` goes with either `at_least` or `at_most`");
        }
        if let Some(die) = file.damage_die.as_ref().filter(|_| file.damage.is_some()) {
            self.mistakes.add(&die.span, "give `damage` or `damage_die`, not both");
        }
        let (purpose, on_any_failure) = self.purpose(&file.purpose, all);
        let (pass, fail) = (self.on_passing(file, all), self.on_failing(file, all));
        let mut number = |text: Option<&At<Text>>| self.operand(text?, None);
        Check {
            dice: file.dice,
            target: target.and_then(|(aim, target)| Some((aim, number(Some(target))?))),
            how_many: number(file.how_many.as_ref()),
            bonus: number(file.bonus.as_ref()),
            harder: number(file.harder.as_ref()),
            worst_of: number(file.worst_of.as_ref()),
            take: number(file.take.as_ref()),
            damage_die: number(file.damage_die.as_ref()),
            in_a_row: file
                .in_a_row
                .as_ref()
                .and_then(|it| Some((number(Some(&it.failures))?, it.say.clone()))),
            credit: Credit { stand_in: file.stand_in, ..self.credit(name, file, &file.says, &file.ruling) },
            purpose,
            harm: file.harm.clone(),
            adds_rest: self.hours(&file.adds_rest),
            pass,
            fail: [fail, on_any_failure].concat(),
            bands: self.bands(file, all),
            shared: false,
            decisive: false,
            counts_in_odds: false,
        }
    }

    /// The purpose of that name or else the first, and what failing a check of it does.
    fn purpose(&mut self, name: &Option<At<String>>, all: &RuleFile) -> (Purpose, Vec<Effect>) {
        let place = name.as_ref().and_then(|name| self.place_of::<_, ()>("purpose", name, &all.purposes));
        let Some((name, file)) = all.purposes.get_index(place.map_or(0, Id::index)) else {
            return Default::default();
        };
        let purpose = Purpose {
            name: slug(name),
            harms: file.harms,
            stops_once: file.stops_once,
            unplanned: file.unplanned,
            secret: file.secret,
            game_master: file.game_master,
            loses_the_way: file.loses_the_way,
        };
        (purpose, self.effects(&file.fail, all))
    }

    fn on_passing(&mut self, file: &CheckFile, all: &RuleFile) -> Vec<Effect> {
        let lifts = file.lifts.iter().filter_map(|name| self.place_of("state", name, &all.states));
        let mut effects = lifts.map(Effect::Lift).collect_vec();
        let per = file.feeds_per.filter(|points| *points > Num::ZERO);
        effects.extend(file.feeds.map(|people| Effect::Feed { people, per }));
        [effects, self.effects(&file.pass, all)].concat()
    }

    fn on_failing(&mut self, file: &CheckFile, all: &RuleFile) -> Vec<Effect> {
        let mut effects =
            Vec::from_iter(file.damage.map(|dice| Effect::Damage { dice, doubles: file.doubles }));
        let inflicts = file.inflicts.iter().filter_map(|name| self.place_of("state", name, &all.states));
        effects.extend(inflicts.map(Effect::Inflict));
        effects.extend(self.effects(&file.fail, all));
        let then = file.then.as_ref().and_then(|check| self.place_of("check", check, &all.checks));
        effects.extend(then.map(Effect::Check));
        effects
    }

    fn bands(&mut self, file: &CheckFile, all: &RuleFile) -> Vec<(i64, Vec<Effect>)> {
        let bands = file.bands.iter().filter_map(|(name, effects)| {
            let lowest = name.trim().parse::<i64>().ok().filter(|lowest| lowest.abs() < FAR);
            let why = format!("a band is named by its lowest total, such as `4`, and not `{}`", name.value);
            let lowest = self.mistakes.accept(&name.span, lowest.ok_or(why))?;
            let is_plain = file.bonus.is_none() && file.how_many.is_none();
            if let Some(dice) = file.dice.filter(|dice| is_plain && dice.max() < lowest) {
                self.mistakes
                    .add(&name.span, format!("{dice} comes to {} at most, so never to {lowest}", dice.max()));
            }
            Some((lowest, self.effects(effects, all)))
        });
        bands.sorted_by_key(|(lowest, _)| *lowest).collect()
    }
}

fn follow_ups(check: &Check) -> impl Iterator<Item = Id<Check>> {
    check.effects().filter_map(Effect::check)
}
