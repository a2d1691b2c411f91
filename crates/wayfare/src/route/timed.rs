//! The search by the clock, for journeys where an hour is not always worth the same: ships that sail by
//! night, boats that drift, passes that close.
//!
//! A state is a cell and a mode. Getting aboard or ashore takes no time, so it is part of a step. The party's own
//! boat can be boarded only where it is moored; coming back there after leaving it elsewhere would be a loop,
//! which no best route has, so the state need not say where the boat is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::costs::{Costs, Measure, NEVER, Timing};
use super::country::mark;
use super::{Mode, Outset, SearchOptions, Step};
use crate::map::CellId;
use crate::units::Time;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct State {
    cell: CellId,
    mode: Mode,
}

/// The best way found to each state. It keeps its memory from one search to the next.
#[derive(Default)]
pub(super) struct Arrivals {
    /// How far short of [`NEVER`] each cost is. Zero means unreached, so that the system need not provide memory
    /// for the states that are never touched, such as ships on land.
    margins: Vec<u64>,
    /// In ticks.
    moments: Vec<i64>,
    previous: Vec<u32>,
    reached: Vec<u32>,
}

pub(super) struct Timed<'r> {
    pub costs: Costs<'r>,
    pub options: &'r SearchOptions,
    pub outset: Outset,
    /// Only the party's own means are used, and the season of `costs` holds throughout.
    pub is_overland: bool,
    /// Fliers keep over land.
    pub is_grounded: bool,
    pub arrivals: &'r mut Arrivals,
}

impl Arrivals {
    fn reset(&mut self, states: usize) {
        self.reached.drain(..).for_each(|index| self.margins[index as usize] = 0);
        if self.margins.len() < states {
            (self.margins, self.moments, self.previous) = (vec![0; states], vec![0; states], vec![0; states]);
        }
    }

    fn cost(&self, index: usize) -> u64 {
        NEVER - self.margins.get(index).unwrap_or(&0)
    }

    fn set(&mut self, index: usize, cost: u64, moment: Time, previous: usize) {
        self.reached.extend((self.margins[index] == 0).then_some(index as u32));
        (self.margins[index], self.moments[index]) = (NEVER - cost, moment.ticks());
        self.previous[index] = previous as u32;
    }
}

impl Timed<'_> {
    /// Searches until the last of the `goals` is reached, or else everything up to the moment `limit`.
    #[must_use]
    pub fn search(self, goals: &[CellId], limit: Time) -> Self {
        let Outset { moment, mode, boat, .. } = self.outset;
        let has_vessels = !self.is_overland && (self.options.hire || boat.is_some() || mode != Mode::Own);
        self.arrivals.reset(self.costs.country.marks.len() * if has_vessels { Mode::ALL.len() } else { 1 });
        let start = self.start();
        self.arrivals.set(start, 0, moment, start);
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        let (mut moves, mut sought) = (Vec::new(), FxHashSet::from_iter(goals));
        while let Some(Reverse((cost, index))) = queue.pop() {
            let state = self.state(index);
            if cost > self.arrivals.cost(index) || self.moment(index) > limit {
                continue;
            }
            if is_free(state.mode) && sought.remove(&state.cell) && sought.is_empty() {
                break;
            }
            self.each_move(index, |next, timing, _| moves.push((next, cost + timing.cost, timing.end)));
            for (next, cost, moment) in moves.drain(..) {
                if cost < self.arrivals.cost(next) {
                    self.arrivals.set(next, cost, moment, index);
                    queue.push(Reverse((cost, next)));
                }
            }
        }
        self
    }

    pub fn arrival(&self, cell: CellId) -> Option<Time> {
        self.best_state(cell).map(|index| self.moment(index))
    }

    pub fn steps_to(&self, cell: CellId) -> Option<Vec<Step>> {
        let last = self.came_by(self.best_state(cell)?);
        let mut steps: Vec<_> =
            std::iter::successors(last, |&(index, _)| self.came_by(index)).map(|(_, step)| step).collect();
        steps.reverse();
        Some(steps)
    }

    /// The state from which the search came to this one, and the step between them. None for the start.
    pub fn came_by(&self, index: usize) -> Option<(usize, Step)> {
        let (previous, mut taken) = (self.arrivals.previous[index] as usize, None);
        let cost = self.arrivals.cost(index) - self.arrivals.cost(previous);
        self.each_move(previous, |next, timing, step| {
            if next == index && timing.cost == cost {
                taken.get_or_insert(step);
            }
        });
        Some((previous, taken?))
    }

    /// The state in which the party can first stop in a cell.
    pub fn best_state(&self, cell: CellId) -> Option<usize> {
        let states =
            Mode::ALL.into_iter().filter(|&mode| is_free(mode)).map(|mode| self.index(State { cell, mode }));
        states
            .filter(|&index| self.arrivals.cost(index) < NEVER)
            .min_by_key(|&index| self.arrivals.cost(index))
    }

    fn each_move(&self, from: usize, visit: impl FnMut(usize, Timing, Step)) {
        // Half of all steps lead back to where the search has been, and are not worth timing.
        let cost = self.arrivals.cost(from);
        self.moves(from, self.moment(from), |to| self.arrivals.cost(to) >= cost, visit);
    }

    /// Visits each move from a state that the party is `ready` to leave, at least those to states that are `wanted`.
    #[inline(always)]
    pub fn moves(
        &self,
        from: usize,
        ready: Time,
        wanted: impl Fn(usize) -> bool + Copy,
        mut visit: impl FnMut(usize, Timing, Step),
    ) {
        let (country, State { cell, mode: now_by }) = (self.costs.country, self.state(from));
        let can_take = |mode: Mode| match mode {
            _ if now_by != Mode::Own || self.is_overland => mode == now_by,
            Mode::Own => true,
            Mode::Boat => self.outset.boat == Some(cell),
            Mode::HiredBoat | Mode::HiredShip => self.options.hire && country.is(cell, mark::PORT),
        };
        for mode in Mode::ALL.into_iter().filter(|&mode| can_take(mode)) {
            let is_ahead = |cell, mode| wanted(self.index(State { cell, mode }));
            let wanted = |to| is_ahead(to, mode) || (self.can_land(mode, to) && is_ahead(to, Mode::Own));
            country.steps_to_any(cell, mode, wanted).filter_map(|step| self.take(step, ready)).for_each(
                |(timing, step)| {
                    if self.can_land(mode, step.to) {
                        visit(self.index(State { cell: step.to, mode: Mode::Own }), timing, step);
                    }
                    // A vessel that could lie in any shore cell could cross an isthmus.
                    if mode != Mode::Own && (country.is_water(step.to) || step.line.is_some()) {
                        visit(self.index(State { cell: step.to, mode }), timing, step);
                    }
                },
            );
        }
    }

    /// The state in which the search begins.
    pub fn start(&self) -> usize {
        let Outset { cell, mode, .. } = self.outset;
        self.index(State { cell, mode: if self.can_land(mode, cell) { Mode::Own } else { mode } })
    }

    /// Whether a party in a state can stop in this cell.
    pub fn is_at(&self, index: usize, cell: CellId) -> bool {
        self.state(index).cell == cell && is_free(self.state(index).mode)
    }

    fn can_land(&self, mode: Mode, cell: CellId) -> bool {
        let country = self.costs.country;
        mode == Mode::Own || country.is(cell, mark::PORT) || (mode == Mode::Boat && !country.is_water(cell))
    }

    /// Times a step, after any wait for it to open. It must be open both on moving off and on entering the far cell.
    #[inline(always)]
    pub fn take(&self, mut step: Step, ready: Time) -> Option<(Timing, Step)> {
        let (country, mut timing) = (self.costs.country, self.costs.by_the_clock(&step, ready)?);
        if self.is_grounded && country.is_flown_over(&step, 1) {
            return None;
        }
        if !country.may_shut(&step) {
            return Some((timing, step));
        }
        // What is shut whatever the season is not worth waiting for.
        if country.shut(&step, self.costs.season.filter(|_| self.is_overland)).is_some() {
            return None;
        }
        let is_shut = |moment: &Time| country.shut(&step, self.options.season_at(*moment)).is_some();
        let mut opens = None;
        while !self.is_overland
            && let Some(shut) =
                timing.halves_begin.into_iter().flat_map(|it| [it, it + self.outset.lag]).find(is_shut)
        {
            // A wait adds no miles, so the shortest way would otherwise always wait.
            let next =
                self.options.next_season(shut).filter(|_| self.costs.measure != Measure::LengthThenTime)?;
            (timing, opens) = (self.costs.by_the_clock(&step, next)?, Some(next));
            timing.cost += (next - ready).ticks().unsigned_abs();
        }
        step.opens = opens;
        Some((timing, step))
    }

    fn moment(&self, index: usize) -> Time {
        Time::from_ticks(self.arrivals.moments[index])
    }

    fn index(&self, state: State) -> usize {
        state.mode as usize * self.costs.country.marks.len() + state.cell.index()
    }

    fn state(&self, index: usize) -> State {
        let cells = self.costs.country.marks.len();
        State { cell: CellId((index % cells) as u32), mode: Mode::ALL[index / cells] }
    }
}

/// Whether the party may stop where it likes. Hired passage ends only at a port.
fn is_free(mode: Mode) -> bool {
    matches!(mode, Mode::Own | Mode::Boat)
}
