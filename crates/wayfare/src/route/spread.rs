//! The earliest arrival at every cell.

use super::costs::{Costs, NEVER, delayed};
use super::graph::Graph;
use super::labels::Labels;
use super::timed::Timed;
use super::{Mode, Outset, Route, Router, Speed, Step, cheapest_step, search, steps_through};
use crate::map::CellId;
use crate::units::Time;

/// Everywhere that can be reached from one cell by some moment.
pub struct Spread<'r> {
    outset: Outset,
    until: Time,
    found: Found<'r>,
}

enum Found<'r> {
    MovingTimes { costs: Costs<'r>, graph: &'r Graph, labels: &'r Labels, day: Speed },
    Arrivals(Timed<'r>),
}

impl Router {
    /// The best ways in time to every cell that can be reached by the moment `until`. A wary search may find more.
    pub fn spread(&mut self, outset: impl Into<Outset>, until: Time) -> Spread<'_> {
        let (outset, until) = (outset.into(), until + Time::from_ticks(Speed::SLACK));
        let measure = self.world.time_measure();
        let day = self.can_ignore_the_clock(measure, outset).then(|| self.world.speeds.common_day());
        let Some(day) = day.flatten() else {
            let search = self.timed(measure, outset).search(&[], until);
            return Spread { outset, until, found: Found::Arrivals(search) };
        };
        let (graph, [front, _]) =
            (self.world.compile(&mut self.graph, measure, outset.moment), &mut self.fronts);
        // Its costs count the delays, which a party that is lucky does not meet.
        let until = match self.world.speeds.most_delay() {
            1.0 => until,
            delay => delayed(until + Time::DAY, delay),
        };
        let moving = day.progress_by(until) - day.progress_by(outset.moment) + Time::SECOND;
        search::spread(graph, front, outset.cell, |_, floor| floor > moving.ticks().unsigned_abs());
        let costs = self.world.costs(measure, outset.moment);
        Spread { outset, until, found: Found::MovingTimes { costs, graph, labels: &front.labels, day } }
    }
}

impl Spread<'_> {
    /// When the party gets to a cell's centre by the search's own reckoning, to the second, if it does in time.
    pub fn arrival(&self, cell: CellId) -> Option<Time> {
        let arrival = match &self.found {
            Found::MovingTimes { graph, labels, day, .. } => {
                let moving = Some(labels.cost(graph.strips.slot(cell))).filter(|&cost| cost < NEVER)?;
                // What breaks ties adds far less than a second.
                day.finish(self.outset.moment, Time::SECOND.times(moving as i64 / Time::SECOND.ticks()))
            }
            Found::Arrivals(search) => search.arrival(cell)?,
        };
        (arrival <= self.until).then_some(arrival)
    }

    pub fn route(&self, cell: CellId) -> Option<Route> {
        self.arrival(cell)?;
        let steps = match &self.found {
            Found::MovingTimes { costs, graph, labels, .. } => {
                steps_through(*costs, &search::way_to(graph, labels, self.outset.cell, cell)?)
            }
            Found::Arrivals(search) => search.steps_to(cell),
        };
        Some(Route::direct(self.outset, steps?))
    }

    /// The ways form a tree. This is the node at which the way to a cell ends, if it is reached in time.
    pub fn node(&self, cell: CellId) -> Option<usize> {
        self.arrival(cell)?;
        match &self.found {
            Found::MovingTimes { .. } => Some(cell.index()),
            Found::Arrivals(search) => search.best_state(cell),
        }
    }

    /// The node before this one, and the step from there. None for the start.
    pub fn came_by(&self, node: usize) -> Option<(usize, Step)> {
        match &self.found {
            Found::MovingTimes { costs, graph, labels, .. } => {
                let to = CellId(node as u32);
                let from = search::came_from(graph, labels, to)?;
                Some((from.index(), cheapest_step(*costs, from, to, Mode::Own)?))
            }
            Found::Arrivals(search) => search.came_by(node),
        }
    }
}
