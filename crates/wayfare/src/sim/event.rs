//! What the simulator tells whoever is watching.

use super::{AmountRoll, Cause, Leg, Refill, Roll, WayEvent};
use crate::dice::Dice;
use crate::money::Payment;
use crate::pace::{Gait, Situation};
use crate::party::Provisions;
use crate::rules::{ClockRule, Condition, Id, Pool};
use crate::units::{Distance, Time, Weight};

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
    RolledAmount(&'a AmountRoll),
    Changed {
        who: usize,
        condition: Id<Condition>,
        level: u8,
    },
    PoolChanged {
        who: usize,
        pool: Id<Pool>,
        by: i64,
        left: i64,
    },
    /// A rule's own sentence.
    Said {
        cause: &'a Cause,
        text: &'a str,
    },
    /// Damage other than that of failing a check, which is told with the roll.
    Hurt {
        cause: &'a Cause,
        dice: Dice,
    },
    Delayed(Time),
    Encounter(&'a Cause),
    /// The evening meal that closes a day.
    Ate {
        needed: &'a Provisions<Weight>,
        used: &'a Provisions<Weight>,
        /// What is refilled afterwards, being at hand.
        then: Refill,
    },
    /// `refilled` says whether any store gained by the leg's refill.
    Finished {
        leg: &'a Leg,
        refilled: bool,
    },
    /// Stores that could not be carried were thrown away.
    Dropped,
    Paid(Payment<'a>),
    Way(WayEvent),
    /// The day is about to be closed. All until the next `Morning` belongs to the night.
    Night,
    /// A new day begins; `day` counts from 0.
    Morning {
        day: u32,
    },
}

impl Event<'_> {
    /// What the party can refill on the way, thanks to this.
    #[inline]
    pub fn refill(&self) -> Refill {
        match self {
            Self::Moved { gait, .. } => Refill::water_if(gait.finds_water),
            Self::Finished { leg, .. } => leg.refill,
            _ => Refill::Nothing,
        }
    }
}

/// Why the party is not moving.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause<'a> {
    /// The day's travel is over.
    Camp,
    Wait,
    /// An effect has cost it time.
    Delay,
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

    /// Whether the simulator should stop where it is, to be run again.
    fn interrupts(&self) -> bool {
        false
    }
}

/// Nobody is watching.
impl Observer for () {
    fn see(&mut self, _: Event) {}
}

/// An observer that only adds up how far the party goes, and for how long.
#[derive(Debug, Clone, Copy, Default)]
pub struct Odometer {
    pub miles: Distance,
    pub moving: Time,
}

impl Observer for Odometer {
    fn see(&mut self, event: Event) {
        if let Event::Moved { from, to, distance, .. } = event {
            self.miles += distance;
            self.moving += to - from;
        }
    }
}
