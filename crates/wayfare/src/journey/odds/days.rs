//! The days that the simulator has worked so far, kept so that later trials need only roll.
//!
//! A day is settled by its [`DayKey`] and by the rolls that can change its course. So the days of one key form
//! a tree, which forks at those rolls and whose leaves say how the day ends. The date and the miles still to
//! go are no part of a key, except on a day that ends a leg, so one tree serves for many days.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::dice::{Dice, Draw};
use crate::money::Money;
use crate::party::Provisions;
use crate::rules::{Throw, Words};
use crate::sim::{Bookmark, Progress, Refill, Seeded, amount, later, worst};
use crate::units::{Distance, Time, Weight};

/// The most parts that one day adds to its tree. Where rolls are many, few days take the same turns to their end, so
/// the tree grows deep only where it is often walked.
const GROWTH: usize = 4;

#[derive(Default)]
pub(super) struct Days {
    /// Each moved to day 0, with no miles behind it.
    mornings: IndexSet<Progress, FxBuildHasher>,
    roots: FxHashMap<DayKey, u32>,
    parts: Vec<Part>,
    rolls: Vec<CachedRoll>,
    /// About how much memory all this takes.
    pub bytes: usize,
}

/// All that is known of a day before its first roll.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct DayKey {
    pub morning: u32,
    /// Numbers that two days share only if the rules cannot tell their light and season, or their weather, apart.
    pub date: u32,
    pub sky: u64,
    /// With no `left` for a day that stays on one leg, however long that is.
    pub at: Bookmark,
}

/// A run of rolls that change nothing, and what comes after them.
struct Part {
    rolls: Range<usize>,
    then: Then,
}

enum Then {
    /// The part that follows each result seen so far.
    Fork {
        decider: Decider,
        parts: Vec<(i64, u32)>,
    },
    DayEnd(DayEnd),
}

#[derive(Clone, Copy)]
pub(super) struct DayEnd {
    pub meal: Meal,
    pub met_closure: bool,
    pub next: Next,
}

#[derive(Clone, Copy)]
pub(super) enum Next {
    /// Another day on the same leg, after covering so much of it.
    Onward {
        morning: u32,
        covered: Distance,
    },
    Morning {
        morning: u32,
        at: Bookmark,
    },
    /// So long after the day began.
    Arrived(Time),
    Stuck,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Meal {
    /// What was refilled earlier in the day.
    pub refill: Refill,
    pub needed: Provisions<Weight>,
    pub used: Provisions<Weight>,
    /// What is refilled after it.
    pub then: Refill,
    /// All that was paid that day.
    pub paid: Money,
}

/// A roll, as it would be keyed on day 0.
#[derive(Clone, Copy)]
pub(super) struct CachedRoll {
    pub key: u64,
    pub throw: Throw,
    /// Where its failure is marked.
    pub slot: usize,
}

/// A roll whose result can change what follows.
#[derive(Clone, Copy)]
pub(super) enum Decider {
    /// Only passing or failing matters.
    Pass(CachedRoll),
    Margin(CachedRoll),
    /// The dice of an effect, with their key on day 0.
    Amount {
        key: u64,
        index: u8,
        dice: Dice,
    },
}

/// One roll of a day that is being learnt.
#[derive(Clone, Copy)]
pub(super) enum RecordedRoll {
    Idle(CachedRoll),
    Decisive(Decider),
}

/// One trial's dice on one day.
#[derive(Clone, Copy)]
pub(super) struct Today<'f, 'a> {
    pub chance: &'f Seeded<'a>,
    pub day: u32,
}

/// The key of a roll so many days later, or earlier.
#[inline]
pub(super) fn days_later(key: u64, days: i64) -> u64 {
    later(key, days * (Time::DAY.ticks() / Time::SECOND.ticks()))
}

impl Days {
    /// Makes a day's rolls and marks those that fail. None if the day takes a turn not yet seen.
    #[inline]
    pub fn follow(&self, key: &DayKey, today: Today, failed: &mut [bool]) -> Option<&DayEnd> {
        let mut part = &self.parts[*self.roots.get(key)? as usize];
        loop {
            for roll in &self.rolls[part.rolls.clone()] {
                failed[roll.slot] = failed[roll.slot] || roll.margin(today) < 0;
            }
            match &part.then {
                Then::Fork { decider, parts } => {
                    let result = decider.result(today);
                    if let Decider::Pass(roll) | Decider::Margin(roll) = decider {
                        failed[roll.slot] |= result < 0;
                    }
                    part = &self.parts[branch(parts, result)? as usize];
                }
                Then::DayEnd(end) => return Some(end),
            }
        }
    }

    /// Adds the day that made these rolls, or as much of it as [`GROWTH`] allows.
    pub fn learn(
        &mut self,
        key: DayKey,
        today: Today,
        mut rolls: impl Iterator<Item = RecordedRoll>,
        end: DayEnd,
    ) {
        let (mut known, mut link) = (self.roots.get(&key).copied(), None);
        let most = self.parts.len() + GROWTH;
        while self.parts.len() < most {
            let mut idle = Vec::new();
            let decider = rolls.find_map(|roll| match roll {
                RecordedRoll::Decisive(decider) => Some(decider),
                RecordedRoll::Idle(roll) => {
                    idle.push(roll);
                    None
                }
            });
            let then = decider.map_or(Then::DayEnd(end), |decider| Then::Fork { decider, parts: Vec::new() });
            let part = known.unwrap_or_else(|| self.add(key, link, &idle, then));
            let Then::Fork { decider, parts } = &self.parts[part as usize].then else { return };
            let result = decider.result(today);
            (known, link) = (branch(parts, result), Some((part, result)));
        }
    }

    /// The number of a morning, which is the same for all that differ only in date and place.
    pub fn number(&mut self, progress: Progress) -> u32 {
        let mut progress = Progress { travelled: Distance::ZERO, ..progress.on_day(0) };
        // Yesterday's sky is no part of today.
        progress.situation.words = Words::default();
        let Progress { clocks, conditions, situation, pools, .. } = &progress;
        let lists =
            size_of_val(&clocks[..]) + size_of_val(&conditions[..]) + size_of_val(&situation.marks[..]);
        let bytes =
            size_of::<Progress>() + lists + size_of_val(&situation.stores[..]) + size_of_val(&pools[..]);
        let (index, is_new) = self.mornings.insert_full(progress);
        self.bytes += if is_new { bytes } else { 0 };
        index as u32
    }

    pub fn morning(&self, number: u32, day: u32) -> Progress {
        self.mornings[number as usize].clone().on_day(day)
    }

    /// Adds a part after the fork and result in `link`, or else as the first of its day.
    fn add(&mut self, key: DayKey, link: Option<(u32, i64)>, idle: &[CachedRoll], then: Then) -> u32 {
        let (index, first) = (self.parts.len() as u32, self.rolls.len());
        self.rolls.extend(idle.iter().filter(|roll| roll.throw.can_fail()));
        self.parts.push(Part { rolls: first..self.rolls.len(), then });
        self.bytes += size_of::<(Part, DayKey)>() + size_of_val(&self.rolls[first..]);
        match link.map(|(fork, result)| (&mut self.parts[fork as usize].then, result)) {
            Some((Then::Fork { parts, .. }, result)) => parts.push((result, index)),
            _ => drop(self.roots.insert(key, index)),
        }
        index
    }
}

#[inline]
fn branch(parts: &[(i64, u32)], result: i64) -> Option<u32> {
    parts.iter().find(|(seen, _)| *seen == result).map(|(_, part)| *part)
}

impl Today<'_, '_> {
    #[inline]
    fn draw(self, key: u64) -> Draw {
        self.chance.draw(days_later(key, self.day.into()))
    }
}

impl CachedRoll {
    #[inline]
    fn margin(&self, today: Today) -> i64 {
        self.throw.margin(worst(self.throw, today.draw(self.key)))
    }
}

impl Decider {
    /// All about the roll that can matter, as one number. For a check, it is negative on failure.
    #[inline]
    fn result(&self, today: Today) -> i64 {
        match *self {
            Self::Pass(ref roll) => roll.margin(today).clamp(-1, 0),
            Self::Margin(ref roll) => roll.margin(today),
            Self::Amount { key, index, dice } => amount(dice, index, today.draw(key)),
        }
    }
}
