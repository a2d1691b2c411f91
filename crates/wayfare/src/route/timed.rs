//! The search on arrival time, for journeys where an hour is not always worth the same: ships that sail by
//! night, boats that drift, passes that close.
//!
//! A state is a cell and a mode. Getting aboard or ashore takes no time, so it is part of a step. The party's own
//! boat can be boarded only where it is moored; coming back there after leaving it elsewhere would be a loop,
//! which no best route has, so the state need not say where the boat is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::costs::{Costs, Measure, NEVER};
use super::country::mark;
use super::{Mode, SearchOptions, Step, Way};
use crate::map::CellId;
use crate::units::Time;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct State {
    cell: CellId,
    mode: Mode,
}

/// Where a search begins.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outset {
    pub cell: CellId,
    pub moment: Time,
    pub boat: Option<CellId>,
}

pub(super) struct Timed<'r, 'a> {
    costs: Costs<'r, 'a>,
    options: &'r SearchOptions,
    outset: Outset,
    /// By state, how far short of [`NEVER`] its arrival is. Zero means unreached, so that the system need not
    /// provide memory for the states that are never touched, such as ships on land.
    margins: Vec<u64>,
    previous: Vec<u32>,
}

impl<'r, 'a> Timed<'r, 'a> {
    /// Searches until the last of the `goals` is reached, or else everything up to the moment `limit`.
    pub fn new(
        costs: Costs<'r, 'a>,
        options: &'r SearchOptions,
        outset: Outset,
        goals: &[CellId],
        limit: Time,
    ) -> Self {
        let states = costs.country.map.ground.len() * Mode::ALL.len();
        let mut search = Self { costs, options, outset, margins: vec![0; states], previous: vec![0; states] };
        let start = search.index(State { cell: outset.cell, mode: Mode::Own });
        let mut queue = BinaryHeap::from([Reverse((outset.moment.ticks().unsigned_abs(), start))]);
        search.margins[start] = NEVER - outset.moment.ticks().unsigned_abs();
        let (mut moves, mut sought) = (Vec::new(), FxHashSet::from_iter(goals));
        while let Some(Reverse((now, index))) = queue.pop() {
            let state = search.state(index);
            if now > search.cost(index) {
                continue;
            }
            let is_last_goal = is_free(state.mode) && sought.remove(&state.cell) && sought.is_empty();
            if is_last_goal || now > limit.ticks().unsigned_abs() {
                break;
            }
            search.each_move(state, now, |next, then, _| moves.push((next, then)));
            for (next, then) in moves.drain(..) {
                let next = search.index(next);
                if then < search.cost(next) {
                    (search.margins[next], search.previous[next]) = (NEVER - then, index as u32);
                    queue.push(Reverse((then, next)));
                }
            }
        }
        search
    }

    pub fn arrival(&self, cell: CellId) -> Option<Time> {
        self.best_state(cell).map(|index| Time::from_ticks(self.cost(index) as i64))
    }

    pub fn steps_to(&self, cell: CellId) -> Option<Vec<Step>> {
        let mut index = self.best_state(cell)?;
        let mut steps = Vec::new();
        while self.state(index) != (State { cell: self.outset.cell, mode: Mode::Own }) {
            let previous = self.previous[index] as usize;
            let mut taken = None;
            self.each_move(self.state(previous), self.cost(previous), |next, then, step| {
                if self.index(next) == index && then == self.cost(index) {
                    taken.get_or_insert(step);
                }
            });
            steps.push(taken?);
            index = previous;
        }
        steps.reverse();
        Some(steps)
    }

    fn best_state(&self, cell: CellId) -> Option<usize> {
        let states =
            Mode::ALL.into_iter().filter(|&mode| is_free(mode)).map(|mode| self.index(State { cell, mode }));
        states.filter(|&index| self.cost(index) < NEVER).min_by_key(|&index| self.cost(index))
    }

    fn each_move(
        &self,
        State { cell, mode: now_by }: State,
        now: u64,
        mut visit: impl FnMut(State, u64, Step),
    ) {
        let country = self.costs.country;
        let can_take = |mode: Mode| match mode {
            _ if now_by != Mode::Own => mode == now_by,
            Mode::Own => true,
            Mode::Boat => self.outset.boat == Some(cell),
            Mode::HiredBoat | Mode::HiredShip => self.options.hire && country.is(cell, mark::PORT),
        };
        for mode in Mode::ALL.into_iter().filter(|&mode| can_take(mode)) {
            let lands_at = |to| {
                mode == Mode::Own
                    || country.is(to, mark::PORT)
                    || (mode == Mode::Boat && !country.is_water(to))
            };
            // Half of all steps lead back to where the search has been, and are not worth timing.
            let is_ahead = |cell, mode| self.cost(self.index(State { cell, mode })) >= now;
            let wanted = |to| is_ahead(to, mode) || (lands_at(to) && is_ahead(to, Mode::Own));
            country.steps_to_any(cell, mode, wanted).filter_map(|step| self.take(step, now)).for_each(
                |(then, step)| {
                    if lands_at(step.to) {
                        visit(State { cell: step.to, mode: Mode::Own }, then, step);
                    }
                    // A vessel that could lie in any shore cell could cross an isthmus.
                    if mode != Mode::Own && (country.is_water(step.to) || step.line.is_some()) {
                        visit(State { cell: step.to, mode }, then, step);
                    }
                },
            );
        }
    }

    /// The cost on finishing a step that could begin at the cost `now`.
    #[inline(always)]
    fn take(&self, mut step: Step, now: u64) -> Option<(u64, Step)> {
        if self.costs.measure == Measure::LengthThenTime {
            return Some((now + self.costs.step(&step), step));
        }
        let now = Time::from_ticks(now as i64);
        let mut seasons = self.options.seasons_from(now);
        let (start, _) = seasons.find(|(_, season)| self.costs.country.shut(&step, *season).is_none())?;
        step.opens = (start > now).then_some(start);
        // One tick, so that a way wins a tie with the country beside it.
        let astray = u64::from(step.line.is_none());
        Some((finish(self.costs, &step, now)?.ticks().unsigned_abs() + astray, step))
    }

    fn cost(&self, index: usize) -> u64 {
        NEVER - self.margins[index]
    }

    fn index(&self, state: State) -> usize {
        state.mode as usize * self.costs.country.marks.len() + state.cell.index()
    }

    fn state(&self, index: usize) -> State {
        let cells = self.costs.country.marks.len();
        State { cell: CellId((index % cells) as u32), mode: Mode::ALL[index / cells] }
    }
}

/// When a step ends, if the party is ready for it at `ready` and can make it.
#[inline(always)]
pub(super) fn finish(costs: Costs, step: &Step, ready: Time) -> Option<Time> {
    reckon(costs, step, ready).map(|(end, _)| end)
}

/// As [`finish`], with the time spent moving.
#[inline(always)]
pub(super) fn reckon(costs: Costs, step: &Step, ready: Time) -> Option<(Time, Time)> {
    let start = step.opens.map_or(ready, |opens| opens.max(ready));
    let crossing = step.crossing.map_or(Ok(Time::ZERO), |river| costs.speeds.crossing(river)).ok()?;
    let worn = costs.wear.on(costs.country, step);
    let mut parts = step.halves.into_iter().zip(worn).zip([Time::ZERO, crossing]);
    parts.try_fold((start, Time::ZERO), |(now, moving), ((half, worn), delay)| {
        if half.way == Way::Portal {
            return Some((now, moving));
        }
        let speed = costs.speeds.on(step.mode, half.terrain, half.way).ok()?;
        let work = costs.wear.added_to(speed.time_for(half.length).ticks().unsigned_abs(), worn, half.way);
        let work = Time::from_ticks(work.min(NEVER) as i64);
        let end = speed.finish(now, work + delay);
        Some((end, moving + if speed.drift > 0.0 { end - now } else { work + delay }))
    })
}

/// Whether the party may stop where it likes. Hired passage ends only at a port.
fn is_free(mode: Mode) -> bool {
    matches!(mode, Mode::Own | Mode::Boat)
}
