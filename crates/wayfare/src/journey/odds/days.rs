//! The days that the simulator has worked so far, kept so that later trials need only roll.
//!
//! A day is settled by its [`DayKey`] and by the rolls that can change its course. So the days of one dawn form
//! a tree, which forks at those rolls and whose leaves say how the day ends. The date and the miles still to
//! go are no part of a dawn, except on a day that ends a leg, so one tree serves for many days.

use std::ops::Range;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::dice::{Dice, Draw};
use crate::journey::seeded::{amount, later, worst};
use crate::journey::{Bookmark, Progress, Refill, Seeded};
use crate::party::Provisions;
use crate::rules::{Throw, Words};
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
    stakes: Vec<CachedRoll>,
    /// About how much memory all this takes.
    pub bytes: usize,
}

/// All that is known of a day before its first roll.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct DayKey {
    pub morning: u32,
    /// Numbers that two days share only if the rules cannot tell their light, or weather, apart.
    pub light: u32,
    pub sky: u64,
    /// With no `left` for a day that stays on one leg, however long that is.
    pub at: Bookmark,
}

/// A run of rolls that change nothing, and what comes after them.
struct Part {
    stakes: Range<usize>,
    then: Then,
}

enum Then {
    /// The part that follows each [`CachedRoll::result`] seen so far.
    Fork {
        stake: CachedRoll,
        feeds: Option<Dice>,
        parts: Vec<(i64, u32)>,
    },
    Evening(Evening),
}

#[derive(Clone, Copy)]
pub(super) struct Evening {
    pub meal: Meal,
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
}

/// A roll, as it would be keyed on day 0.
#[derive(Clone, Copy)]
pub(super) struct CachedRoll {
    pub key: u64,
    pub throw: Throw,
    /// Where its failure is marked.
    pub slot: usize,
}

/// One roll of a day being learnt.
pub(super) struct RecordedRoll {
    pub stake: CachedRoll,
    /// Whether its result can change what follows.
    pub decisive: bool,
    pub feeds: Option<Dice>,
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
    pub fn follow(&self, dawn: &DayKey, today: Today, failed: &mut [bool]) -> Option<&Evening> {
        let mut part = &self.parts[*self.roots.get(dawn)? as usize];
        loop {
            for stake in &self.stakes[part.stakes.clone()] {
                failed[stake.slot] |= stake.margin(today) < 0;
            }
            match &part.then {
                Then::Fork { stake, feeds, parts } => {
                    let result = stake.result(*feeds, today);
                    failed[stake.slot] |= result < 0;
                    part = &self.parts[branch(parts, result)? as usize];
                }
                Then::Evening(evening) => return Some(evening),
            }
        }
    }

    /// Adds the day that made these rolls, or as much of it as [`GROWTH`] allows.
    pub fn learn(
        &mut self,
        dawn: DayKey,
        today: Today,
        rolls: impl Iterator<Item = RecordedRoll>,
        evening: Evening,
    ) {
        let (mut known, mut link) = (self.roots.get(&dawn).copied(), None);
        let (mut rolls, most) = (rolls.peekable(), self.parts.len() + GROWTH);
        while self.parts.len() < most {
            let idle = rolls.peeking_take_while(|roll| !roll.decisive).collect_vec();
            let fork = |RecordedRoll { stake, feeds, .. }| Then::Fork { stake, feeds, parts: Vec::new() };
            let then = rolls.next().map_or(Then::Evening(evening), fork);
            let part = known.unwrap_or_else(|| self.add(dawn, link, &idle, then));
            let Then::Fork { stake, feeds, parts } = &self.parts[part as usize].then else { return };
            let result = stake.result(*feeds, today);
            (known, link) = (branch(parts, result), Some((part, result)));
        }
    }

    /// The number of a morning, which is the same for all that differ only in date and place.
    pub fn number(&mut self, progress: Progress) -> u32 {
        let mut progress = Progress { travelled: Distance::ZERO, ..progress.on_day(0) };
        // Yesterday's sky is no part of today.
        progress.situation.words = Words::default();
        let Progress { clocks, conditions, situation, .. } = &progress;
        let lists =
            size_of_val(&clocks[..]) + size_of_val(&conditions[..]) + size_of_val(&situation.marks[..]);
        let bytes = size_of::<Progress>() + lists + size_of_val(&situation.stores[..]);
        let (index, is_new) = self.mornings.insert_full(progress);
        self.bytes += if is_new { bytes } else { 0 };
        index as u32
    }

    pub fn morning(&self, number: u32, day: u32) -> Progress {
        self.mornings[number as usize].clone().on_day(day)
    }

    /// Adds a part after the fork and result in `link`, or else as the first of its day.
    fn add(&mut self, dawn: DayKey, link: Option<(u32, i64)>, idle: &[RecordedRoll], then: Then) -> u32 {
        let (index, first) = (self.parts.len() as u32, self.stakes.len());
        self.stakes.extend(idle.iter().map(|roll| roll.stake).filter(|stake| stake.throw.can_fail()));
        self.parts.push(Part { stakes: first..self.stakes.len(), then });
        self.bytes += size_of::<(Part, DayKey)>() + size_of_val(&self.stakes[first..]);
        match link.map(|(fork, result)| (&mut self.parts[fork as usize].then, result)) {
            Some((Then::Fork { parts, .. }, result)) => parts.push((result, index)),
            _ => drop(self.roots.insert(dawn, index)),
        }
        index
    }
}

#[inline]
fn branch(parts: &[(i64, u32)], result: i64) -> Option<u32> {
    parts.iter().find(|(seen, _)| *seen == result).map(|(_, part)| *part)
}

impl CachedRoll {
    #[inline]
    fn draw(&self, today: Today) -> Draw {
        today.chance.draw(days_later(self.key, today.day.into()))
    }

    #[inline]
    fn margin(&self, today: Today) -> i64 {
        self.throw.margin(worst(self.throw, self.draw(today)))
    }

    /// All about the roll that can matter, as one number. It is negative for a failure.
    #[inline]
    fn result(&self, feeds: Option<Dice>, today: Today) -> i64 {
        match (self.margin(today), feeds) {
            (..0, _) => -1,
            (_, None) => 0,
            (margin, Some(feeds)) => {
                let fed = amount(feeds, self.draw(today)) - feeds.min();
                margin.wrapping_mul(feeds.max() - feeds.min() + 1).wrapping_add(fed) & i64::MAX
            }
        }
    }
}
