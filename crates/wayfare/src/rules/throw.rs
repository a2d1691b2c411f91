//! Dice with a target.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::units::Num;

/// Past anything that dice can show, and far from overflow.
pub const FAR: i64 = 1_000_000_000;

/// Which side of its target a roll must fall.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    AtLeast,
    AtMost,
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

impl Throw {
    /// Stands for a check whose failure is certain.
    pub(crate) const HOPELESS: Self =
        Self { dice: Dice::fixed(0), aim: Aim::AtLeast, target: 1, worst_of: 1 };

    pub fn new(dice: Dice, aim: Aim, target: Num) -> Self {
        let target = if aim == Aim::AtLeast { target.ceil() } else { target.floor() }.clamp(-FAR, FAR);
        Self { dice, aim, target, worst_of: 1 }
    }

    #[must_use]
    pub(crate) fn harder_by(self, points: i64) -> Self {
        let target = if self.aim == Aim::AtLeast { self.target + points } else { self.target - points };
        Self { target, ..self }
    }

    /// The same throw with `number` in place of the dice, if that passes where they might not.
    #[must_use]
    pub(crate) fn or_take(self, number: i32) -> Self {
        let is_safer = self.can_fail() && self.margin(number.into()) >= 0;
        if is_safer { Self { dice: Dice::fixed(number), worst_of: 1, ..self } } else { self }
    }

    /// Whether a number stands in place of the dice.
    pub fn is_taken(self) -> bool {
        self.dice.min() == self.dice.max()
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

    pub(crate) fn can_pass(self) -> bool {
        self.margin(self.bare_pass()) >= 0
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
