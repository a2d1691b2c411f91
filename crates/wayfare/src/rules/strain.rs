//! What travel costs the travellers: clocks that run, the checks that they call for, the states that follow.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalog::Id;
use super::figure::Figure;
use super::file::{Counts, Purpose};
use super::step::{Operand, When};
use super::{Credit, Rules, Sheet};
use crate::dice::Dice;
use crate::units::{Num, Time};

/// Past anything that dice can show, and far from overflow.
const FAR: i64 = 1_000_000_000;

#[derive(Debug, Clone)]
pub struct ClockRule {
    pub credit: Credit,
    /// The switch that is on while the clock is past its limit.
    pub spent: Id<Figure>,
    pub off: bool,
    pub when: When,
    pub counts: Counts,
    pub party: bool,
    pub limit: Operand,
    pub halt: Option<Operand>,
    /// None where only a night resets it.
    pub rest: Option<Operand>,
    pub check: Option<Id<Check>>,
    /// Never empty, and the last is never zero.
    pub gaps: Vec<Time>,
}

#[derive(Debug, Clone)]
pub struct Check {
    pub credit: Credit,
    pub purpose: Purpose,
    /// None where failure is certain.
    pub dice: Option<(Dice, Aim, Operand)>,
    pub bonus: Option<Operand>,
    pub harder: Option<Operand>,
    pub worst_of: Option<Operand>,
    pub harm: Option<String>,
    pub damage: Option<Dice>,
    pub doubles: bool,
    pub inflicts: Vec<Id<Condition>>,
    pub lifts: Vec<Id<Condition>>,
    pub adds_rest: Option<Operand>,
    pub then: Option<Id<Check>>,
    pub feeds: Option<Dice>,
    pub feeds_per: Option<Num>,
}

/// Which side of its target a roll must fall.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    AtLeast,
    AtMost,
}

#[derive(Debug, Clone)]
pub struct Condition {
    pub credit: Credit,
    /// The figure that holds its level.
    pub level: Id<Figure>,
    pub rest: Option<Operand>,
    pub nightly: bool,
    pub check: Option<Id<Check>>,
    pub party: bool,
    pub secret: bool,
}

/// A check with one traveller's numbers filled in.
#[derive(Debug, Clone)]
pub struct Attempt {
    pub check: Id<Check>,
    /// None where failure is certain.
    pub throw: Option<Throw>,
    pub adds_rest: Time,
    pub then: Option<Box<Attempt>>,
}

/// Dice, and what they must show with every bonus allowed for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Throw {
    pub dice: Dice,
    pub aim: Aim,
    pub target: i64,
    /// Thrown this many times, and the worst counts.
    pub worst_of: u8,
}

impl ClockRule {
    /// The time from one check to the next, after `made` of them.
    pub fn gap(&self, made: u32) -> Time {
        self.gaps[(made as usize).min(self.gaps.len() - 1)]
    }
}

impl Condition {
    /// Whose ailment it is when `who` has it. One that all share is kept once, as the first member's.
    pub(crate) fn holder(&self, who: usize) -> usize {
        if self.party { 0 } else { who }
    }

    /// Its highest level.
    pub(crate) fn worst(&self, rules: &Rules) -> u8 {
        rules.figures[self.level].words().len() as u8 - 1
    }
}

impl Rules {
    /// Whether the check is one roll for the whole party.
    pub(crate) fn is_shared(&self, check: Id<Check>) -> bool {
        self.clocks.iter().any(|(_, clock)| clock.party && clock.check == Some(check))
    }

    /// The hours under way a day, before any step or order changes them.
    pub(crate) fn usual_hours(&self) -> Time {
        Sheet::new(self).time(Operand::Figure(self.known.hours)).unwrap_or(Time::DAY)
    }
}

impl Check {
    /// Whether passing lifts some state, and nothing else can come of it.
    pub(crate) fn only_lifts(&self) -> bool {
        let harmless = self.purpose != Purpose::Harm && self.inflicts.is_empty() && self.then.is_none();
        harmless && self.feeds.is_none() && !self.lifts.is_empty()
    }

    /// How much harder it gets before each roll on the same clock.
    pub(crate) fn escalation(&self, sheet: &Sheet) -> i64 {
        self.harder.and_then(|harder| sheet.value(harder)).map_or(0, |harder| harder.round().clamp(-FAR, FAR))
    }

    /// The damage of failing the `number`th roll on a clock.
    pub(crate) fn damage_of(&self, number: u32) -> Option<(Dice, i64)> {
        const MOST_DOUBLINGS: u32 = 30;
        let doublings = if self.doubles { number.saturating_sub(1).min(MOST_DOUBLINGS) } else { 0 };
        Some((self.damage?, 1 << doublings))
    }

    /// What failing the `number`th roll on a clock does, in a few words.
    pub fn harm_of(&self, number: u32) -> String {
        let damage = self.damage_of(number).map(|(dice, times)| match times {
            1 => dice.to_string(),
            _ if dice.min() == dice.max() => (dice.min() * times).to_string(),
            _ => format!("{dice} × {times}"),
        });
        match (damage, &self.harm) {
            (Some(damage), harm) => format!("{damage} {}", harm.as_deref().unwrap_or("damage")),
            (None, harm) => harm.clone().unwrap_or_else(|| "fails".to_owned()),
        }
    }
}

impl Attempt {
    /// None if the check's target has no value for this traveller, who is then spared it.
    pub fn new(id: Id<Check>, sheet: &Sheet) -> Option<Self> {
        const MOST_THROWS: i64 = 5;
        let check = &sheet.rules().checks[id];
        let value =
            |operand: Option<Operand>| operand.and_then(|operand| sheet.value(operand)).unwrap_or_default();
        let throw = match check.dice {
            None => None,
            Some((dice, aim, target)) => {
                let worst_of = value(check.worst_of).floor().clamp(1, MOST_THROWS) as u8;
                Some(Throw { worst_of, ..Throw::new(dice, aim, sheet.value(target)? - value(check.bonus)) })
            }
        };
        Some(Self {
            check: id,
            throw,
            adds_rest: Time::from_hours(value(check.adds_rest)),
            then: check.then.and_then(|next| Self::new(next, sheet)).map(Box::new),
        })
    }
}

impl Throw {
    pub fn new(dice: Dice, aim: Aim, target: Num) -> Self {
        let target = if aim == Aim::AtLeast { target.ceil() } else { target.floor() }.clamp(-FAR, FAR);
        Self { dice, aim, target, worst_of: 1 }
    }

    #[must_use]
    pub(crate) fn harder_by(self, points: i64) -> Self {
        let target = if self.aim == Aim::AtLeast { self.target + points } else { self.target - points };
        Self { target, ..self }
    }

    /// By how much `total` passes; negative if it fails.
    pub(crate) fn margin(self, total: i64) -> i64 {
        if self.aim == Aim::AtLeast { total - self.target } else { self.target - total }
    }

    /// The total that passes by the least, or the best there is if none passes.
    pub(crate) fn bare_pass(self) -> i64 {
        self.target.clamp(self.dice.min(), self.dice.max())
    }

    pub(crate) fn can_fail(self) -> bool {
        self.margin(self.dice.min()) < 0 || self.margin(self.dice.max()) < 0
    }

    pub fn chance_to_pass(self) -> Num {
        let once = match self.aim {
            Aim::AtLeast => self.dice.chance_at_least(self.target),
            Aim::AtMost => self.dice.chance_at_most(self.target),
        };
        (1..self.worst_of).fold(once, |all, _| all * once)
    }
}

impl std::fmt::Display for Throw {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let side = if self.aim == Aim::AtLeast { "more" } else { "less" };
        write!(f, "{} or {side} on {}", self.target, self.dice)?;
        if self.worst_of > 1 { write!(f, ", worst of {}", self.worst_of) } else { Ok(()) }
    }
}
