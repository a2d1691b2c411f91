//! What the simulator asks of the dice, and what it tells whoever is watching.

use super::{Leg, Refill};
use crate::dice::Dice;
use crate::pace::{Gait, Situation};
use crate::party::Provisions;
use crate::rules::{Check, ClockRule, Condition, Id, Purpose, Throw};
use crate::units::{Distance, Num, Time, Weight};

/// Where chance comes from: nowhere for a plan, a seed for odds, the table for play.
pub trait Chance {
    /// Whether checks for this purpose are made at all.
    fn rolls_for(&self, purpose: Purpose) -> bool;

    /// The total thrown for a check, the worst if it takes several.
    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64;

    /// The total of dice that say how much, such as how many a forager feeds.
    fn amount(&mut self, roll: &Roll, dice: Dice) -> i64;

    /// The weather on a day of the journey, counted from 0. None leaves it as the words say.
    fn sky(&mut self, day: u32) -> Option<DayWeather>;
}

/// The fate of a plan: every roll that can go well does, by the least margin.
#[derive(Debug, Clone, Copy)]
pub struct BestCase;

/// One check that falls due.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Roll {
    pub who: usize,
    pub check: Id<Check>,
    /// None where failure is certain.
    pub throw: Option<Throw>,
    pub at: Time,
    /// How many rolls its clock has called for since it was reset, this one included.
    pub number: u32,
}

/// A day's weather. Words that the user states win over it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DayWeather {
    /// A value of the `weather` figure.
    pub weather: Num,
    pub snow_inches: Num,
    pub fahrenheit: Num,
}

/// Something that happened. Moments count from the first morning.
#[derive(Debug, Clone, Copy)]
pub enum Event<'a> {
    /// `distance` is the headway made; a crossing makes none.
    Moved {
        from: Time,
        to: Time,
        distance: Distance,
        drifting: bool,
        situation: &'a Situation,
        gait: &'a Gait,
    },
    Paused {
        from: Time,
        to: Time,
        why: Pause<'a>,
    },
    /// `total` is none where failure was certain.
    Rolled {
        roll: &'a Roll,
        total: Option<i64>,
        passed: bool,
    },
    Changed {
        who: usize,
        state: Id<Condition>,
        level: u8,
    },
    /// The evening meal that closes a day.
    Ate {
        needed: &'a Provisions<Weight>,
        used: &'a Provisions<Weight>,
        /// What is refilled afterwards, being at hand.
        then: Refill,
    },
    Finished {
        leg: &'a Leg,
    },
    /// A new day begins; `day` counts from 0.
    Morning {
        day: u32,
    },
}

/// Why the party is not moving.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause<'a> {
    /// The day's hours are used up.
    Camp,
    Wait,
    Halt {
        who: usize,
        clock: Id<ClockRule>,
    },
    /// Someone cannot move until they recover or the weather turns.
    Held {
        reason: &'a str,
    },
}

pub trait Observer {
    fn see(&mut self, event: Event);

    /// Whether the trek should stop where it is, to be taken up again.
    fn interrupts(&self) -> bool {
        false
    }
}

/// Nobody is watching.
impl Observer for () {
    fn see(&mut self, _: Event) {}
}

impl Chance for BestCase {
    fn rolls_for(&self, purpose: Purpose) -> bool {
        !matches!(purpose, Purpose::Navigation | Purpose::Encounter)
    }

    fn throw(&mut self, _: &Roll, throw: Throw) -> i64 {
        throw.bare_pass()
    }

    fn amount(&mut self, _: &Roll, dice: Dice) -> i64 {
        dice.min()
    }

    fn sky(&mut self, _: u32) -> Option<DayWeather> {
        None
    }
}
