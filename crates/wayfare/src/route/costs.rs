//! What a step costs a search, as one whole number.

use rustc_hash::FxHashSet;

use super::country::{self, Country, mark};
use super::traveller::Speeds;
use super::{Crossing, HalfStep, Mode, Step, Way};
use crate::calendar::Season;
use crate::map::{CellId, TerrainId};
use crate::units::{Distance, Time};

/// The cost of what cannot be done, and of a cell not yet reached. It is over a century, and over a million
/// miles, yet a few such can be added without overflow.
pub(super) const NEVER: u64 = 1 << 61;

/// What a search makes least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    /// Ticks of moving time.
    Time,
    /// As `Time`, with about a nanosecond for each metre, so that the shorter wins a tie, and after that the
    /// one that keeps to a way.
    TimeThenLength,
    /// Nanometres, with one for each second, so that the quicker wins a tie.
    LengthThenTime,
    /// Length, with what is barred counting many times over: the route that comes nearest to being possible.
    Obstacles,
}

/// The cost added to routes already found, to drive a search elsewhere.
#[derive(Debug, Clone, Default)]
pub(super) struct Wear {
    /// How many times over worn ground costs, less one.
    pub extra: u64,
    /// Steps between cells that do not touch, with their line and whether they are afloat. Other wear on land is
    /// marked on the cells.
    pub steps: FxHashSet<(CellId, CellId, Option<u32>, bool)>,
    /// The cells worn by vessels. Sailing a river and walking its bank are different ways, so neither wears the other.
    pub afloat: FxHashSet<CellId>,
}

#[derive(Clone, Copy)]
pub(super) struct Costs<'r, 'a> {
    pub country: &'r Country<'a>,
    pub speeds: &'r Speeds<'a>,
    pub measure: Measure,
    pub season: Option<Season>,
    pub wear: &'r Wear,
}

impl Costs<'_, '_> {
    /// Never zero, so that no loop is free, and always even, which leaves the searches a spare bit.
    #[inline(always)]
    pub fn step(&self, step: &Step) -> u64 {
        let [first, second] = step.halves;
        let [first_worn, second_worn] = self.wear.on(self.country, step);
        let shut = self.country.shut(step, self.season).is_some();
        let arrival = self.arrival(second.length, step.crossing, shut);
        (self.half(step.mode, first, first_worn) + self.half(step.mode, second, second_worn) + arrival)
            .min(NEVER)
    }

    /// The two shares of [`Costs::step`] for open country: that of the cell left, and that of the cell entered.
    pub fn leaving_and_entering(&self, whole: HalfStep, marks: u8) -> [u64; 2] {
        let [first, second] = HalfStep::halve(whole.length);
        let half = |length| self.half(Mode::Own, HalfStep { length, ..whole }, marks & mark::WORN != 0);
        let arrival = self.arrival(second, country::crossing(marks), marks & mark::SHUT != 0);
        [half(first), (half(second) + arrival).min(NEVER)]
    }

    /// Whether any open step on this terrain can cost less than [`NEVER`].
    pub fn is_passable(&self, terrain: TerrainId) -> bool {
        self.measure == Measure::Obstacles || self.speeds.on(Mode::Own, terrain, Way::Trackless).is_ok()
    }

    #[inline(always)]
    fn half(&self, mode: Mode, HalfStep { length, terrain, way }: HalfStep, worn: bool) -> u64 {
        if way == Way::Portal {
            return 2;
        }
        let Ok(speed) = self.speeds.on(mode, terrain, way) else { return self.barred(length) };
        let is_astray = way == Way::Trackless && self.measure == Measure::TimeThenLength;
        let astray = if is_astray { length.nanometres().unsigned_abs() >> 34 } else { 0 };
        let cost = self.of(speed.time_for(length), length) + astray;
        self.wear.added_to(cost, worn, way).clamp(2, NEVER) & !1
    }

    fn arrival(&self, length: Distance, crossing: Option<Crossing>, shut: bool) -> u64 {
        match crossing.map_or(Ok(Time::ZERO), |river| self.speeds.crossing(river)) {
            Ok(time) if !shut => self.of(time, Distance::ZERO).min(NEVER),
            _ => self.barred(length),
        }
    }

    fn of(&self, time: Time, length: Distance) -> u64 {
        let (ticks, nanometres) = (time.ticks().unsigned_abs(), length.nanometres().unsigned_abs());
        let cost = match self.measure {
            Measure::Time => ticks,
            Measure::TimeThenLength => ticks + (nanometres >> 30),
            Measure::LengthThenTime => nanometres + (ticks >> 30),
            Measure::Obstacles => nanometres >> 20,
        };
        cost & !1
    }

    fn barred(&self, length: Distance) -> u64 {
        match self.measure {
            Measure::Obstacles => 2 + 2 * (length.nanometres().unsigned_abs() >> 11),
            _ => NEVER,
        }
    }
}

impl Wear {
    /// Open country costs a quarter more too, or the other way would be a bare line beside the worn one.
    #[inline]
    pub fn added_to(&self, cost: u64, worn: bool, way: Way) -> u64 {
        let cost = if worn { cost.saturating_mul(1 + self.extra) } else { cost };
        if self.extra > 0 && way == Way::Trackless { cost.saturating_add(cost / 4) } else { cost }
    }

    /// Whether each half of a step is worn.
    pub fn on(&self, country: &Country, step: &Step) -> [bool; 2] {
        if self.extra == 0 {
            [false; 2]
        } else if country.map.layout.touch(step.from, step.to) {
            [step.from, step.to].map(|cell| {
                if step.is_afloat() { self.afloat.contains(&cell) } else { country.is(cell, mark::WORN) }
            })
        } else {
            [self.steps.contains(&(step.from, step.to, step.line, step.is_afloat())); 2]
        }
    }
}
