//! Finding the way. The search knows no game: a [`Traveller`] tells it how fast each kind of ground is.
//!
//! It proposes, and the journey's simulator times. Its answer is exact for the speeds that it is given; what depends
//! on the path so far, such as fatigue or a lightening load, it does not see.
//!
//! While every day's travel is equally long, the least moving time arrives first, and a search over flat arrays
//! finds it. With vessels or seasons, a slower search follows the clock.

mod alternatives;
mod batch;
mod compass;
mod costs;
mod country;
mod crossings;
mod front;
mod graph;
mod labels;
mod lanes;
mod links;
mod obstacles;
mod options;
mod queue;
mod rings;
mod search;
mod slots;
mod sparse;
mod spread;
mod step;
#[cfg(test)]
mod tests;
mod timed;
mod traveller;
mod underway;

use itertools::Itertools;

pub use obstacles::{Cause, Obstacle};
pub use options::SearchOptions;
pub use spread::Spread;
pub use step::{HalfStep, Route, Step};
pub use traveller::{Crossing, Mode, Speed, Traveller, Way};

use self::costs::{Costs, Measure, Wear};
use self::country::Country;
use self::front::Front;
use self::graph::Graph;
use self::timed::{Outset, Timed};
use self::traveller::Speeds;
use crate::map::{CellId, Map};
use crate::units::Time;

/// Answers questions about one party on one map. Keep it to ask several: it reuses its tables and memory.
pub struct Router<'a> {
    world: World<'a>,
    /// The graph last used, and what it measures.
    graph: Option<(Measure, Graph<'a>)>,
    fronts: [Front; 2],
}

/// What the searches read.
struct World<'a> {
    options: SearchOptions,
    country: Country<'a>,
    speeds: Speeds<'a>,
    wear: Wear,
    /// Only the party's own travel is in play, and nothing opens or closes on the way.
    unchanging: bool,
    /// Where the party's boat lies, if not where the party sets out.
    mooring: Option<CellId>,
}

/// The two stops between which there is no way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoRoute {
    pub from: CellId,
    pub to: CellId,
}

impl<'a> Router<'a> {
    pub fn new(map: &'a Map, traveller: impl Traveller + 'a, options: SearchOptions) -> Self {
        let country = Country::new(map, &options);
        let unchanging =
            !(options.boat || options.hire || (options.seasons.len() > 1 && country.has_seasons()));
        let speeds = Speeds::new(map, Box::new(traveller));
        let world = World { options, country, speeds, wear: Wear::default(), unchanging, mooring: None };
        Self { world, graph: None, fronts: <_>::default() }
    }

    /// The best route from `start` through each of `stops` in turn.
    ///
    /// Each stop is reached as early as it can be. That is best for the whole too, unless the party's own boat would
    /// have been better left somewhere else.
    pub fn route(&mut self, start: CellId, stops: &[CellId]) -> Result<Route, NoRoute> {
        let mut outset = self.world.outset(start);
        let mut route = Route { start, steps: Vec::new(), stops: Vec::new() };
        for (index, &to) in stops.iter().enumerate() {
            let steps = self.leg(&mut outset, to).ok_or(NoRoute { from: outset.cell, to })?;
            let last_aboard = steps.iter().rfind(|step| step.mode == Mode::Boat);
            outset = Outset { cell: to, boat: last_aboard.map(|step| step.to).or(outset.boat), ..outset };
            outset.moment += self.world.options.wait_at(index);
            route.steps.extend(steps);
            route.stops.push(route.steps.len());
        }
        Ok(route)
    }

    /// The best route from `start` to each of `goals`.
    pub fn routes_from(&mut self, start: CellId, goals: &[CellId]) -> Vec<Option<Route>> {
        let measure = self.world.measure();
        let all_steps = if self.can_ignore_the_clock(measure) {
            let graph = self.world.compile(&mut self.graph, measure);
            let ways = search::cheapest_to_each(graph, &mut self.fronts[0], start, goals);
            ways.into_iter().map(|cells| self.world.steps_through(&cells?, measure)).collect_vec()
        } else {
            let world = &self.world;
            let search =
                Timed::new(world.costs(measure), &world.options, world.outset(start), goals, Time::NEVER);
            goals.iter().map(|&goal| search.steps_to(goal)).collect()
        };
        all_steps.into_iter().map(|steps| Some(Route::direct(start, steps?))).collect()
    }

    /// The river that must be crossed on coming into a cell across country.
    pub fn river_in(&self, cell: CellId) -> Option<Crossing> {
        country::crossing(self.world.country.marks[cell.index()])
    }

    /// When a route ends, by the search's own reckoning, which leaves out halts and fatigue.
    pub fn arrival(&self, route: &Route) -> Time {
        let (costs, options) = (self.world.costs(Measure::Time), &self.world.options);
        let mut parts = route.parts().enumerate();
        let arrival = parts.try_fold(options.depart, |now, (stop, steps)| {
            Some(
                steps.iter().try_fold(now, |now, step| timed::finish(costs, step, now))?
                    + options.wait_at(stop),
            )
        });
        arrival.unwrap_or(Time::NEVER)
    }

    /// The steps to the next stop. A search by the clock moves the outset's moment on to the arrival.
    fn leg(&mut self, outset: &mut Outset, to: CellId) -> Option<Vec<Step>> {
        let measure = self.world.measure();
        if self.can_ignore_the_clock(measure) {
            return self.cheapest(measure, outset.cell, to);
        }
        let search = Timed::new(self.world.costs(measure), &self.world.options, *outset, &[to], Time::NEVER);
        outset.moment = search.arrival(to)?;
        search.steps_to(to)
    }

    fn can_ignore_the_clock(&mut self, measure: Measure) -> bool {
        // Compiling asks for every speed that the map can need, which shows whether they share a working day.
        self.world.unchanging && {
            self.world.compile(&mut self.graph, measure);
            self.world.speeds.common_day().is_some()
        }
    }

    fn cheapest(&mut self, measure: Measure, from: CellId, to: CellId) -> Option<Vec<Step>> {
        let graph = self.world.compile(&mut self.graph, measure);
        let cells = search::cheapest(graph, &mut self.fronts, from, to)?;
        self.world.steps_through(&cells, measure)
    }
}

impl<'a> World<'a> {
    fn costs(&self, measure: Measure) -> Costs<'_, 'a> {
        let season = self.options.first_season();
        Costs { country: &self.country, speeds: &self.speeds, measure, season, wear: &self.wear }
    }

    fn measure(&self) -> Measure {
        if self.options.shortest { Measure::LengthThenTime } else { Measure::TimeThenLength }
    }

    fn outset(&self, cell: CellId) -> Outset {
        Outset {
            cell,
            moment: self.options.depart,
            boat: self.options.boat.then(|| self.mooring.unwrap_or(cell)),
        }
    }

    fn compile<'g>(&self, kept: &'g mut Option<(Measure, Graph<'a>)>, measure: Measure) -> &'g Graph<'a> {
        kept.take_if(|(measured, _)| *measured != measure);
        &kept.get_or_insert_with(|| (measure, Graph::new(self.costs(measure)))).1
    }

    /// The cheapest step from each cell to the next.
    fn steps_through(&self, cells: &[CellId], measure: Measure) -> Option<Vec<Step>> {
        let costs = self.costs(measure);
        let cheapest = |(&from, &to)| {
            let steps = self.country.steps_between(from, to, Mode::Own);
            steps.map(|step| (step, costs.step(&step))).min_by_key(|(_, cost)| *cost).map(|(step, _)| step)
        };
        cells.iter().tuple_windows().map(cheapest).collect()
    }
}
