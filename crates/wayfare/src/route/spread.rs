//! The earliest arrival at every cell.

use super::costs::{Measure, NEVER};
use super::graph::Graph;
use super::labels::Labels;
use super::timed::{self, Timed};
use super::{Route, Router, Speed, World, search};
use crate::map::CellId;
use crate::units::Time;

/// Everywhere that can be reached from one cell by some moment.
pub struct Spread<'r, 'a> {
    world: &'r World<'a>,
    start: CellId,
    until: Time,
    found: Found<'r, 'a>,
}

enum Found<'r, 'a> {
    MovingTimes { graph: &'r Graph<'a>, labels: &'r Labels, day: Speed },
    Arrivals(Timed<'r, 'a>),
}

impl<'a> Router<'a> {
    /// The fastest ways from `start` to every cell that can be reached by the moment `until`.
    pub fn spread(&mut self, start: CellId, until: Time) -> Spread<'_, 'a> {
        let day = self.can_ignore_the_clock(Measure::Time).then(|| self.world.speeds.common_day()).flatten();
        let (world, [front, _]) = (&self.world, &mut self.fronts);
        let until = until + Time::from_ticks(Speed::SLACK);
        let found = if let Some(day) = day {
            let graph = world.compile(&mut self.graph, Measure::Time);
            let moving = day.progress_by(until) - day.progress_by(world.options.depart);
            search::spread(graph, front, start, |_, floor| floor > moving.ticks().unsigned_abs());
            Found::MovingTimes { graph, labels: &front.labels, day }
        } else {
            Found::Arrivals(Timed::new(
                world.costs(Measure::Time),
                &world.options,
                world.outset(start),
                &[],
                until,
            ))
        };
        Spread { world, start, until, found }
    }
}

impl Spread<'_, '_> {
    /// When the party gets to a cell's centre, if it does in time.
    pub fn arrival(&self, cell: CellId) -> Option<Time> {
        let arrival = match &self.found {
            Found::MovingTimes { graph, labels, day } => {
                let moving = Some(labels.cost(graph.strips.slot(cell))).filter(|&cost| cost < NEVER)?;
                day.finish(self.world.options.depart, Time::from_ticks(moving as i64))
            }
            Found::Arrivals(search) => search.arrival(cell)?,
        };
        (arrival <= self.until).then_some(arrival)
    }

    /// How long the party is under way to get to a cell.
    pub fn moving_time(&self, cell: CellId) -> Option<Time> {
        if let Found::MovingTimes { graph, labels, .. } = &self.found {
            return self.arrival(cell).map(|_| Time::from_ticks(labels.cost(graph.strips.slot(cell)) as i64));
        }
        let costs = self.world.costs(Measure::Time);
        let onward =
            |(now, moving), step| timed::reckon(costs, step, now).map(|(end, more)| (end, moving + more));
        self.route(cell)?
            .steps
            .iter()
            .try_fold((self.world.options.depart, Time::ZERO), onward)
            .map(|(_, moving)| moving)
    }

    pub fn route(&self, cell: CellId) -> Option<Route> {
        self.arrival(cell)?;
        let steps = match &self.found {
            Found::MovingTimes { graph, labels, .. } => {
                self.world.steps_through(&search::way_to(graph, labels, self.start, cell)?, Measure::Time)
            }
            Found::Arrivals(search) => search.steps_to(cell),
        };
        Some(Route::direct(self.start, steps?))
    }
}
