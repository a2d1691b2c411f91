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
mod flight;
mod front;
mod graph;
mod labels;
mod lanes;
mod links;
mod obstacles;
mod options;
mod priced;
mod prices;
mod queue;
mod rings;
mod search;
mod slots;
mod sparse;
mod spread;
mod stated;
mod step;
#[cfg(test)]
mod tests;
mod timed;
mod traveller;
mod underway;

use itertools::Itertools;

pub use obstacles::{Cause, Obstacle};
pub use options::{Aim, Goal, Outset, SearchOptions};
pub use priced::Wanted;
pub use prices::{Charge, Charged, Prices};
pub use spread::Spread;
pub use step::{HalfStep, Route, Step};
pub use traveller::{Crossing, Mode, Speed, Traveller, Way};

use self::costs::{Costs, Measure, Wear};
use self::country::Country;
use self::front::Front;
use self::graph::Graph;
use self::timed::{Arrivals, Timed};
use self::traveller::Speeds;
use crate::calendar::Season;
use crate::map::{CellId, Map};
use crate::units::Time;

/// Answers questions about one party on one map. Keep it to ask several: it reuses its tables and memory.
pub struct Router {
    world: World,
    /// The graph last used, with what it measures and its season.
    graph: Option<((Measure, Option<Season>), Graph)>,
    fronts: [Front; 2],
    arrivals: Arrivals,
}

/// What the searches read.
struct World {
    options: SearchOptions,
    country: Country,
    speeds: Speeds,
    wear: Wear,
    /// Something opens or closes as the seasons pass.
    is_seasonal: bool,
}

/// The two stops between which there is no way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoRoute {
    pub from: CellId,
    pub to: CellId,
    /// When the party would set out.
    pub moment: Time,
}

impl Router {
    pub fn new(map: &Map, traveller: impl Traveller + 'static, options: SearchOptions) -> Self {
        let country = Country::new(map, &options);
        let is_seasonal = options.seasons.len() > 1 && country.has_seasons();
        let speeds = Speeds::new(map, Box::new(traveller));
        let world = World { options, country, speeds, wear: Wear::default(), is_seasonal };
        Self { world, graph: None, fronts: <_>::default(), arrivals: Arrivals::default() }
    }

    pub fn options(&self) -> &SearchOptions {
        &self.world.options
    }

    pub fn aim(&self) -> Aim {
        Aim { wary: self.world.options.wary, hire: self.world.options.hire }
    }

    pub fn set_aim(&mut self, Aim { wary, hire }: Aim) {
        (self.world.options.wary, self.world.options.hire) = (wary, hire);
    }

    /// Whether any ground that a wary search has looked at usually takes longer than it should.
    pub fn has_met_delays(&self) -> bool {
        self.world.speeds.most_delay() > 1.0
    }

    /// Whether a party that sets out so could go by any vessel.
    pub fn has_vessels(&self, outset: Outset) -> bool {
        self.world.options.hire || outset.boat.is_some() || outset.mode != Mode::Own
    }

    /// Whether anything opens or closes as the seasons pass.
    pub fn is_seasonal(&self) -> bool {
        self.world.is_seasonal
    }

    /// The best route through each of `goals` in turn.
    ///
    /// Each is reached as early as it can be. That is best for the whole too, unless the party's own boat would
    /// have been better left somewhere else.
    pub fn route(
        &mut self,
        outset: impl Into<Outset>,
        goals: &[impl Into<Goal> + Copy],
    ) -> Result<Route, NoRoute> {
        let (mut at, goals) = (outset.into(), goals.iter().map(|&goal| goal.into()).collect_vec());
        let mut route = Route { outset: at, goals: goals.clone(), steps: Vec::new(), stops: Vec::new() };
        for goal @ Goal { cell: to, .. } in goals {
            let (steps, arrival) =
                self.leg(at, to).ok_or(NoRoute { from: at.cell, to, moment: at.moment })?;
            at = at.after(&steps, goal, arrival);
            route.steps.extend(steps);
            route.stops.push(route.steps.len());
        }
        Ok(route)
    }

    /// The best route to each of `goals`.
    pub fn routes_from(&mut self, outset: impl Into<Outset>, goals: &[CellId]) -> Vec<Option<Route>> {
        let (outset, measure) = (outset.into(), self.world.measure());
        let all_steps = if self.can_ignore_the_clock(measure, outset) {
            let costs = self.world.costs(measure, outset.moment);
            let graph = self.graph.as_ref().map(|(_, graph)| graph);
            let ways =
                graph.map(|graph| search::cheapest_to_each(graph, &mut self.fronts[0], outset.cell, goals));
            ways.into_iter().flatten().map(|cells| steps_through(costs, &cells?)).collect_vec()
        } else {
            let search = self.timed(measure, outset).search(goals, Time::NEVER);
            goals.iter().map(|&goal| search.steps_to(goal)).collect()
        };
        all_steps.into_iter().map(|steps| Some(Route::direct(outset, steps?))).collect()
    }

    /// The river that must be crossed on coming into a cell across country.
    pub fn river_in(&self, cell: CellId) -> Option<Crossing> {
        country::crossing(self.world.country.marks[cell.index()])
    }

    /// When a route ends, by the search's own reckoning, which leaves out halts and fatigue.
    pub fn arrival(&self, route: &Route) -> Time {
        self.arrivals(route).last().unwrap_or(route.outset.moment)
    }

    /// When the party comes to the end of each step of a route, and has waited there, by the search's own reckoning.
    pub fn arrivals<'r>(&'r self, route: &'r Route) -> impl Iterator<Item = Time> + 'r {
        let costs = self.world.costs(Measure::Time, route.outset.moment);
        let after_waits = |now: Time, taken: usize| {
            let stops =
                route.stops.partition_point(|&at| at < taken)..route.stops.partition_point(|&at| at <= taken);
            route.goals[stops].iter().fold(now, |now, goal| goal.wait.end(now))
        };
        route.steps.iter().zip(1..).scan(after_waits(route.outset.moment, 0), move |now, (step, taken)| {
            let timing = costs.by_the_clock(step, step.opens.map_or(*now, |opens| opens.max(*now)));
            *now = timing.map_or(Time::NEVER, |timing| after_waits(timing.end, taken));
            Some(*now)
        })
    }

    /// The steps to the next goal, and when a search by the clock gets there.
    fn leg(&mut self, outset: Outset, to: CellId) -> Option<(Vec<Step>, Time)> {
        let best = self.leg_at_any_range(outset, to)?;
        if !self.is_too_far_to_fly(&best.0) {
            return Some(best);
        }
        let flown = self.flight(outset, to).map(|steps| Route::direct(outset, steps));
        let flown = flown.map(|route| (self.arrival(&route), route.steps));
        let sailed = self.has_vessels(outset).then(|| {
            let search = Timed { is_grounded: true, ..self.timed(self.world.measure(), outset) }
                .search(&[to], Time::NEVER);
            search.arrival(to).zip(search.steps_to(to))
        });
        let ways = flown.into_iter().chain(sailed.flatten());
        ways.min_by_key(|(arrival, _)| *arrival).map(|(arrival, steps)| (steps, arrival))
    }

    /// The same, if fliers could rest on the water.
    fn leg_at_any_range(&mut self, outset: Outset, to: CellId) -> Option<(Vec<Step>, Time)> {
        let measure = self.world.measure();
        if self.can_ignore_the_clock(measure, outset) {
            return Some((self.cheapest(measure, outset, to)?, outset.moment));
        }
        let search = self.timed(measure, outset).search(&[to], Time::NEVER);
        search.steps_to(to).zip(search.arrival(to))
    }

    fn timed(&mut self, measure: Measure, outset: Outset) -> Timed<'_> {
        let (costs, options) = (self.world.costs(measure, outset.moment), &self.world.options);
        Timed { costs, options, outset, is_overland: false, is_grounded: false, arrivals: &mut self.arrivals }
    }

    /// If it can, the graph is left compiled for this measure.
    fn can_ignore_the_clock(&mut self, measure: Measure, outset: Outset) -> bool {
        // Compiling asks for every speed that the map can need, which shows whether they share a working day.
        !self.has_vessels(outset) && !self.world.is_seasonal && !self.world.country.paces.has_nights() && {
            self.world.compile(&mut self.graph, measure, outset.moment);
            self.world.speeds.common_day().is_some()
        }
    }

    fn cheapest(&mut self, measure: Measure, outset: Outset, to: CellId) -> Option<Vec<Step>> {
        let graph = self.world.compile(&mut self.graph, measure, outset.moment);
        let cells = search::cheapest(graph, &mut self.fronts, outset.cell, to)?;
        steps_through(self.world.costs(measure, outset.moment), &cells)
    }
}

impl World {
    /// With the closures that hold at `moment`.
    fn costs(&self, measure: Measure, moment: Time) -> Costs<'_> {
        let season = self.options.season_at(moment);
        Costs { country: &self.country, speeds: &self.speeds, measure, season, wear: &self.wear }
    }

    fn measure(&self) -> Measure {
        if self.options.shortest { Measure::LengthThenTime } else { self.time_measure() }
    }

    fn time_measure(&self) -> Measure {
        if self.options.wary { Measure::UsualTime } else { Measure::TimeThenLength }
    }

    fn compile<'g>(
        &mut self,
        kept: &'g mut Option<((Measure, Option<Season>), Graph)>,
        measure: Measure,
        moment: Time,
    ) -> &'g Graph {
        let season = self.options.season_at(if self.is_seasonal { moment } else { Time::ZERO });
        kept.take_if(|(key, _)| *key != (measure, season));
        let compile = || {
            self.country.mark_season(season);
            ((measure, season), Graph::new(self.costs(measure, moment)))
        };
        &kept.get_or_insert_with(compile).1
    }
}

/// The cheapest step from each cell to the next.
fn steps_through(costs: Costs, cells: &[CellId]) -> Option<Vec<Step>> {
    cells.iter().tuple_windows().map(|(&from, &to)| cheapest_step(costs, from, to, Mode::Own)).collect()
}

fn cheapest_step(costs: Costs, from: CellId, to: CellId, mode: Mode) -> Option<Step> {
    let steps = costs.country.steps_between(from, to, mode);
    steps.map(|step| (step, costs.step(&step))).min_by_key(|(_, cost)| *cost).map(|(step, _)| step)
}
