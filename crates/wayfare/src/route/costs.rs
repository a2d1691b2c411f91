//! What a step costs. Every search takes its costs from here, and none has a formula of its own.

use rustc_hash::FxHashSet;

use super::country::{self, Country, mark};
use super::traveller::Speeds;
use super::{Crossing, HalfStep, Mode, Speed, Step, Way};
use crate::calendar::Season;
use crate::map::{CellId, TerrainId};
use crate::pace::StatedPace;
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
    /// As `TimeThenLength`, with the delays that the dice usually bring.
    UsualTime,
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
pub(super) struct Costs<'r> {
    pub country: &'r Country,
    pub speeds: &'r Speeds,
    pub measure: Measure,
    pub season: Option<Season>,
    pub wear: &'r Wear,
}

/// What a half of a step takes.
#[derive(Clone, Copy)]
struct Part {
    /// None for a portal, which takes no time.
    speed: Option<Speed>,
    moving: Time,
    cost: u64,
}

/// A step as it goes by the clock.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// When the party moves off, and when it goes on into the far cell.
    pub halves_begin: [Time; 2],
    pub end: Time,
    /// The time that it takes at full speed.
    pub moving: Time,
    /// What it adds to a route's measure.
    pub cost: u64,
}

impl Costs<'_> {
    /// Never zero, so that no loop is free, and always even, which leaves the searches a spare bit.
    #[inline(always)]
    pub fn step(&self, step: &Step) -> u64 {
        let [first, second] = step.halves;
        let [first_worn, second_worn] = self.wear.on(self.country, step);
        let shut = self.country.shut(step, self.season).is_some();
        let arrival = self.arrival(second.length, step.crossing, shut);
        let pace = self.country.paces.of(step);
        (self.half(step.mode, first, pace, first_worn)
            + self.half(step.mode, second, pace, second_worn)
            + arrival)
            .min(NEVER)
    }

    /// The two shares of [`Costs::step`] for open country: that of the cell left, and that of the cell entered.
    pub fn leaving_and_entering(&self, whole: HalfStep, marks: u8) -> [u64; 2] {
        let [first, second] = HalfStep::halve(whole.length);
        let half = |length| self.half(Mode::Own, HalfStep { length, ..whole }, None, marks & mark::WORN != 0);
        let arrival = self.arrival(second, country::crossing(marks), marks & mark::SHUT != 0);
        [half(first), (half(second) + arrival).min(NEVER)]
    }

    /// Whether any open step on this terrain can cost less than [`NEVER`].
    pub fn is_passable(&self, terrain: TerrainId) -> bool {
        self.measure == Measure::Obstacles || self.speeds.on(Mode::Own, terrain, Way::Trackless).is_ok()
    }

    /// Times a step that the party is `ready` for, shut or not. None if the party cannot make it.
    #[inline(always)]
    pub fn by_the_clock(&self, step: &Step, ready: Time) -> Option<Timing> {
        /// An hour under way takes about this many by the clock.
        const WITH_NIGHTS: u64 = 3;
        let crossing = step.crossing.map_or(Ok(Time::ZERO), |river| self.speeds.crossing(river)).ok()?;
        let (worn, pace) = (self.wear.on(self.country, step), self.country.paces.of(step));
        let mut timing = Timing { halves_begin: [ready; 2], end: ready, moving: Time::ZERO, cost: 0 };
        for (index, delay) in [Time::ZERO, crossing].into_iter().enumerate() {
            let Part { speed, moving, cost } = self.part(step.mode, step.halves[index], pace, worn[index])?;
            let (start, work) = (timing.end, moving + delay);
            timing.cost += cost + self.of(delay, Distance::ZERO);
            let Some(speed) = speed else { continue };
            if self.country.may_shut(step) {
                timing.halves_begin[index] = speed.sets_off(start);
            }
            timing.end = speed.finish(start, work);
            timing.moving += work;
        }
        if self.measure != Measure::LengthThenTime {
            // The clock takes the place of the moving time. What is left breaks ties and keeps off worn ground.
            let extra = timing.cost.saturating_sub(timing.moving.ticks().unsigned_abs());
            timing.cost =
                (timing.end - ready).ticks().unsigned_abs() + extra.saturating_mul(WITH_NIGHTS).min(NEVER);
        }
        Some(timing)
    }

    #[inline(always)]
    fn half(&self, mode: Mode, half: HalfStep, pace: Option<StatedPace>, worn: bool) -> u64 {
        self.part(mode, half, pace, worn).map_or_else(|| self.barred(half.length), |part| part.cost)
    }

    #[inline(always)]
    fn part(
        &self,
        mode: Mode,
        HalfStep { length, terrain, way }: HalfStep,
        pace: Option<StatedPace>,
        worn: bool,
    ) -> Option<Part> {
        if way == Way::Portal {
            return Some(Part { speed: None, moving: Time::ZERO, cost: 2 });
        }
        let speed = self.speeds.on(mode, terrain, way).ok()?;
        let speed = pace.map_or(speed, |pace| speed.at(pace));
        let is_astray =
            way == Way::Trackless && matches!(self.measure, Measure::TimeThenLength | Measure::UsualTime);
        let astray = if is_astray { length.nanometres().unsigned_abs() >> 34 } else { 0 };
        let moving = speed.time_for(length);
        let usual = match (self.measure, mode) {
            (Measure::UsualTime, Mode::Own) if pace.is_none() => {
                delayed(moving, self.speeds.delay(terrain, way))
            }
            _ => moving,
        };
        let cost = self.wear.added_to(self.of(usual, length) + astray, worn, way).clamp(2, NEVER) & !1;
        Some(Part { speed: Some(speed), moving, cost })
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
            Measure::TimeThenLength | Measure::UsualTime => ticks + (nanometres >> 30),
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
    fn added_to(&self, cost: u64, worn: bool, way: Way) -> u64 {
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

/// With no delay, it is the same to the tick.
#[inline(always)]
pub(super) fn delayed(time: Time, delay: f64) -> Time {
    Time::from_ticks(time.ticks().saturating_add((time.ticks() as f64 * (delay - 1.0)) as i64))
        .min(Time::NEVER)
}
