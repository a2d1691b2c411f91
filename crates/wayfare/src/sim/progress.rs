//! Everything about a party that a journey changes.

use super::{Expedition, Refill};
use crate::money::Inn;
use crate::pace::Situation;
use crate::rules::{ClockRule, Condition, Id, Words};
use crate::units::{Distance, Time};

/// Moments closer together than this are one moment. Cutting a leg rounds by a few ticks, and without
/// this a journey that ends exactly at dusk could cost a night.
pub const SLACK: Time = Time::from_ticks(Time::SECOND.ticks() / 1000);

/// Whether `moment` is no later than `limit`, rounding aside.
pub fn is_by(moment: Time, limit: Time) -> bool {
    moment <= limit + SLACK
}

/// The day, counted from 1, that a moment belongs to. A day's last moment is part of it.
pub fn day_of(moment: Time) -> u32 {
    ((moment - SLACK).ticks() / Time::DAY.ticks()) as u32 + 1
}

/// Moments count from the first morning.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Progress {
    pub now: Time,
    /// Counted from 0. A day's last moment still belongs to it.
    pub day: u32,
    pub travelled: Distance,
    /// When the party last moved or waited by choice.
    pub last_active: Time,
    /// Today's halts, by which today's hours end later.
    pub halted: Time,
    /// When the party can move again, after an effect has cost it time.
    pub delayed_until: Time,
    /// Whether today's triggers at dawn have fired.
    pub has_dawned: bool,
    /// How many people today's foraging feeds.
    pub foraged: i64,
    /// What can be refilled where the party stands.
    pub at_hand: Refill,
    /// The inn where it stands, and whether it came too late to spend this night there.
    pub inn: Option<Inn>,
    pub came_late: bool,
    pub situation: Situation,
    /// The clocks that have run since they were last reset, in order of traveller and clock.
    pub clocks: Vec<ClockState>,
    pub conditions: Vec<HeldCondition>,
    /// What is in each of the expedition's pools.
    pub pools: Vec<i64>,
}

/// Where one traveller's clock stands.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ClockState {
    pub who: usize,
    pub clock: Id<ClockRule>,
    /// The limit that `left` was measured against.
    pub limit: Time,
    /// Until the limit or, once that is spent, until the next roll.
    pub left: Time,
    pub spent: bool,
    pub rolls: u32,
    /// The latest rolls that have all failed, where the check counts those.
    pub failures: u16,
    /// How much harder its check has become.
    pub harder: i64,
    pub last_ran: Time,
    /// The break that resets it; none where only a night does.
    pub rest: Option<Time>,
    /// When the halt that it calls for ends.
    pub halt_until: Time,
}

impl ClockState {
    /// The value of the clock's figure: how many times its limit has been reached.
    pub fn stage(&self, clock: &ClockRule) -> i32 {
        if self.spent { self.rolls.saturating_add(1).min(clock.stages.into()) as i32 } else { 0 }
    }
}

/// A condition that one traveller is in.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct HeldCondition {
    pub who: usize,
    pub condition: Id<Condition>,
    /// Never zero.
    pub level: u8,
    pub resting_since: Time,
    /// More rest that the last level takes.
    pub extra_rest: Time,
}

impl Progress {
    /// The party about to set out, in the conditions that its members have.
    pub fn new(expedition: &Expedition) -> Self {
        let mut progress = Self::rested(expedition);
        for (who, condition, level) in expedition.roster.conditions() {
            let (resting_since, extra_rest) = (progress.now, Time::ZERO);
            progress.conditions.push(HeldCondition { who, condition, level, resting_since, extra_rest });
            progress.situation.mark_condition(&expedition.roster, who, condition, level);
        }
        progress
    }

    /// The party about to set out, free of whatever rest would lift.
    pub fn rested(expedition: &Expedition) -> Self {
        Self {
            now: expedition.late,
            day: 0,
            travelled: Distance::ZERO,
            last_active: expedition.late,
            halted: Time::ZERO,
            delayed_until: Time::ZERO,
            has_dawned: false,
            foraged: 0,
            at_hand: Refill::Nothing,
            inn: None,
            came_late: false,
            situation: expedition.situation(&Words::default()),
            clocks: Vec::new(),
            conditions: Vec::new(),
            pools: expedition.pools.iter().map(|held| held.start).collect(),
        }
    }

    /// The same state of affairs, moved to another day.
    #[must_use]
    pub fn on_day(mut self, day: u32) -> Self {
        let (this_morning, shift) =
            (self.this_morning(), Time::DAY.times(i64::from(day) - i64::from(self.day)));
        self.day = day;
        self.now += shift;
        self.last_active += shift;
        self.delayed_until = self.delayed_until.max(this_morning) + shift;
        for state in &mut self.clocks {
            state.last_ran += shift;
            // Halts that are over are all alike.
            state.halt_until = state.halt_until.max(this_morning) + shift;
        }
        self.conditions.iter_mut().for_each(|held| held.resting_since += shift);
        self
    }

    /// The place of a held condition among the others, or else where it would go.
    pub fn held(&self, who: usize, condition: Id<Condition>) -> Result<usize, usize> {
        self.conditions
            .binary_search_by_key(&(who, condition.index()), |held| (held.who, held.condition.index()))
    }

    pub fn this_morning(&self) -> Time {
        Time::DAY.times(self.day.into())
    }

    pub fn next_morning(&self) -> Time {
        self.this_morning() + Time::DAY
    }

    pub fn has_reached(&self, moment: Time) -> bool {
        is_by(moment, self.now)
    }
}
