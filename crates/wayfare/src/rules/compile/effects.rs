//! Effects, as checks and triggers list them.

use super::Compiler;
use crate::Problem;
use crate::document::{At, Text};
use crate::rules::file::RuleFile;
use crate::rules::strain_file::EffectFile;
use crate::rules::{Amount, Effect, Figure, Id, Operand, PoolChange};
use crate::units::Num;

impl Compiler {
    pub(super) fn effects(&mut self, files: &[At<EffectFile>], all: &RuleFile) -> Vec<Effect> {
        files.iter().flat_map(|file| self.effect(file, all)).collect()
    }

    /// One effect for each key, in the order that the manual gives.
    fn effect(&mut self, file: &At<EffectFile>, all: &RuleFile) -> Vec<Effect> {
        let had_mistakes = !self.mistakes.is_empty();
        let mut effects = Vec::from_iter(file.say.clone().map(Effect::Say));
        effects.extend(file.damage.map(|dice| Effect::Damage { dice, doubles: false }));
        let mut state = |name: &Option<At<String>>| self.place_of("state", name.as_ref()?, &all.states);
        effects.extend(state(&file.inflict).map(Effect::Inflict));
        effects.extend(state(&file.lift).map(Effect::Lift));
        let changes =
            [(PoolChange::Set, &file.set), (PoolChange::Gain, &file.gain), (PoolChange::Spend, &file.spend)];
        for (change, pools) in changes {
            for (name, amount) in pools {
                let found = self.place_of("pool", name, &all.pools).zip(self.amount(amount, None));
                effects.extend(found.map(|(pool, amount)| Effect::Pool(change, pool, amount)));
            }
        }
        effects.extend(file.feed.map(|people| Effect::Feed { people, per: None }));
        let hours = Some(self.rules.known.hours);
        if let Some(text) = &file.delay {
            match self.amount(text, hours) {
                Some(Amount::Operand(Operand::Value(hours))) if hours < Num::ZERO => {
                    self.mistakes.add(&text.span, "a delay cannot be less than nothing")
                }
                amount => effects.extend(amount.map(Effect::Delay)),
            }
        }
        effects.extend(file.camp.then_some(Effect::Camp));
        effects.extend(file.encounter.then_some(Effect::Encounter));
        let check = file.check.as_ref().and_then(|name| self.place_of("check", name, &all.checks));
        effects.extend(check.map(Effect::Check));
        if effects.is_empty() && !had_mistakes && self.mistakes.is_empty() {
            let help = "give it a key such as `say`, `spend`, `inflict`, `delay` or `check`";
            self.mistakes.add(&file.span, Problem::new("this effect does nothing").help(help));
        }
        effects
    }

    /// Dice, or else whatever a step could take.
    fn amount(&mut self, text: &At<Text>, unit: Option<Id<Figure>>) -> Option<Amount> {
        let is_named =
            self.rules.figures.find(&text.0).is_some() || self.rules.tables.find(&text.0).is_some();
        match text.0.parse() {
            Ok(dice) if !is_named && text.0.contains(['d', 'D']) => Some(Amount::Dice(dice)),
            _ => self.operand(text, unit).map(Amount::Operand),
        }
    }
}
