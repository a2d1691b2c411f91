//! Effects: all that a check or a trigger can do to a party.

use super::{Attempt, Check, Condition, Id, Operand, Pool, Rules, Sheet};
use crate::dice::Dice;
use crate::units::Num;

#[derive(Debug, Clone)]
pub enum Effect {
    Say(String),
    /// It is reported, for the table to roll. If it `doubles`, it does so with each roll on the same clock.
    Damage {
        dice: Dice,
        doubles: bool,
    },
    /// Makes a condition one level worse.
    Inflict(Id<Condition>),
    /// Makes a condition one level better.
    Lift(Id<Condition>),
    Pool(PoolChange, Id<Pool>, Amount),
    /// Feeds so many people for a day, and one more for each `per` points by which the check passed.
    Feed {
        people: Dice,
        per: Option<Num>,
    },
    /// In hours.
    Delay(Amount),
    Camp,
    Encounter,
    Check(Id<Check>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PoolChange {
    Set,
    Gain,
    Spend,
}

#[derive(Debug, Clone, Copy)]
pub enum Amount {
    Dice(Dice),
    Operand(Operand),
}

/// All that some effects need from one traveller's sheet, through every check that may follow from them.
#[derive(Debug, Clone, Default)]
pub struct Inputs {
    values: Vec<(Operand, Num)>,
    attempts: Vec<Attempt>,
}

impl Effect {
    /// Whether it can change what the party does afterwards. The odds need to follow only such effects.
    pub(crate) fn alters_the_journey(&self, rules: &Rules) -> bool {
        match self {
            Self::Say(_) | Self::Damage { .. } | Self::Encounter => false,
            Self::Check(check) => rules.checks[*check].counts_in_odds,
            Self::Inflict(_)
            | Self::Lift(_)
            | Self::Pool(..)
            | Self::Feed { .. }
            | Self::Delay(_)
            | Self::Camp => true,
        }
    }

    pub(crate) fn operand(&self) -> Option<Operand> {
        match self {
            Self::Pool(.., Amount::Operand(operand)) | Self::Delay(Amount::Operand(operand)) => {
                Some(*operand)
            }
            _ => None,
        }
    }

    pub(crate) fn check(&self) -> Option<Id<Check>> {
        match self {
            Self::Check(check) => Some(*check),
            _ => None,
        }
    }
}

impl Inputs {
    pub fn new<'e>(effects: impl Iterator<Item = &'e Effect>, sheet: &Sheet) -> Self {
        let mut inputs = Self::default();
        effects.for_each(|effect| inputs.add(effect, sheet));
        inputs
    }

    /// None where the operand has no value for this traveller, who is then spared the effect.
    pub fn value(&self, operand: Operand) -> Option<Num> {
        self.values.iter().find(|(known, _)| *known == operand).map(|(_, value)| *value)
    }

    /// None where this traveller is spared the check.
    pub fn attempt(&self, check: Id<Check>) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.check == check)
    }

    fn add(&mut self, effect: &Effect, sheet: &Sheet) {
        self.values.extend(effect.operand().and_then(|operand| Some((operand, sheet.value(operand)?))));
        let new = effect.check().filter(|&check| self.attempt(check).is_none());
        if let Some(attempt) = new.and_then(|check| Attempt::new(check, sheet)) {
            self.attempts.push(attempt);
            sheet.rules().checks[attempt.check].effects().for_each(|effect| self.add(effect, sheet));
        }
    }
}
