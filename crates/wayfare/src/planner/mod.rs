//! Where the rules meet a map: the search finds a party's way, and a navigator leads the simulator along it.

mod ahead;
mod avoid;
mod compass;
mod legs;
mod navigator;
mod position;
mod reach;
mod remarks;
mod speeds;
mod steering;
mod straying;

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use ahead::Hop;
pub(crate) use avoid::can_avoid;
pub use compass::Direction;
pub use legs::Legs;
pub use navigator::{AtClosure, Bearing, MapNavigator};
pub use position::{Astray, Position, Stride, Underway};

use self::avoid::Avoided;
use self::speeds::PartySpeeds;
use crate::calendar::Season;
use crate::map::{CellId, Map, Place};
use crate::route::{Goal, Outset, Route, Router, SearchOptions, Step, Way};
use crate::sim::{BestCase, Event, Expedition, Gaits, Observer, Progress, Simulator, WayEvent};
use crate::units::{Time, Wait};
use crate::{Problem, Result};

/// The most stops on one journey.
pub const MOST_STOPS: usize = 200;
/// How many times a route is sought again because the party would come too late to a pass.
const MOST_RETRIES: usize = 4;

/// Which ways the party will and may take.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ways {
    /// Places, cell labels, named ways, terrain, or one of `road`, `trail`, `trackless`, `river` and `sea-lane`.
    pub avoid: Vec<String>,
    /// The fewest miles, in place of the earliest arrival.
    pub shortest: bool,
    /// Passage may be hired between ports.
    pub hire: bool,
    /// The party knows the map's secret ways and places.
    pub secrets: bool,
}

/// Somewhere that a journey begins, calls or ends.
#[derive(Debug, Clone, PartialEq)]
pub struct Stop {
    pub cell: CellId,
    pub name: String,
    pub wait: Wait,
}

/// All that a planner is made from. While it is the same, one planner serves for every question.
#[derive(Debug, Clone)]
pub struct Terms {
    pub expedition: Expedition,
    pub map: Map,
    options: SearchOptions,
    avoided_ways: Vec<Way>,
}

/// Finds one party's ways on one map, and keeps what it has worked out.
pub struct Planner {
    pub terms: Terms,
    pub router: Router,
    pub legs: Legs,
    /// The party has its boats on its backs or its wagons.
    pub brings_boats: bool,
    /// The ways back to a route that have been found, by their two ends and season.
    detours: FxHashMap<(CellId, CellId, Option<Season>), Option<Vec<Step>>>,
    /// The routes that have been found for a party whose way was closed.
    reroutes: FxHashMap<(Outset, Vec<Goal>), Result<Route>>,
}

impl Stop {
    /// The place with this name, or the cell with this label.
    pub fn find(map: &Map, text: &str) -> Result<Self, Problem> {
        map.locate(text).map(|(cell, name)| Self { cell, name, wait: Wait::NONE })
    }

    fn goal(&self) -> Goal {
        Goal { cell: self.cell, wait: self.wait }
    }
}

impl Terms {
    /// For journeys among `stops`, of which the first is where the party starts, on or after the day `today`.
    pub fn new(expedition: Expedition, map: &Map, ways: &Ways, stops: &[Stop], today: u32) -> Result<Self> {
        if !(1..=MOST_STOPS).contains(&stops.len()) {
            return Err(Problem::new(format!("give from 1 to {MOST_STOPS} places")).into());
        }
        let avoided = Avoided::read(expedition.rules(), map, &ways.avoid)?;
        if let Some(stop) = stops.iter().skip(1).find(|stop| avoided.cells.contains(&stop.cell)) {
            return Err(
                Problem::new(format!("the party cannot both go to {} and avoid it", stop.name)).into()
            );
        }
        let is_avoided = |cell: &CellId| {
            avoided.cells.contains(cell) || avoided.terrain.contains(&map.ground[cell.index()])
        };
        let options = SearchOptions {
            shortest: ways.shortest,
            never_avoid: stops.iter().map(|stop| stop.cell).filter(is_avoided).collect(),
            avoid_cells: avoided.cells,
            avoid_terrain: avoided.terrain,
            avoid_lines: avoided.lines,
            hire: ways.hire || speeds::named_vessel(&expedition).is_some(),
            secrets: ways.secrets,
            known_ports: ports_named(map, stops),
            seasons: seasons(&expedition, today),
        };
        Ok(Self { expedition, map: map.clone(), options, avoided_ways: avoided.ways })
    }

    /// Keeps the party to its boats.
    pub fn stay_afloat(&mut self) {
        self.avoided_ways.extend([Way::Road, Way::Trail, Way::Trackless]);
    }
}

impl PartialEq for Terms {
    fn eq(&self, other: &Self) -> bool {
        self.map.is(&other.map)
            && (&self.expedition, &self.options, &self.avoided_ways)
                == (&other.expedition, &other.options, &other.avoided_ways)
    }
}

impl Planner {
    pub fn new(terms: Terms) -> Self {
        let (expedition, avoided) = (Rc::new(terms.expedition.clone()), terms.avoided_ways.clone());
        let speeds = PartySpeeds { expedition, gaits: Gaits::default(), avoided };
        Self {
            router: Router::new(&terms.map, speeds.clone(), terms.options.clone()),
            legs: Legs::new(&terms.map, speeds, terms.options.secrets),
            brings_boats: terms.expedition.brings_boats(),
            terms,
            detours: FxHashMap::default(),
            reroutes: FxHashMap::default(),
        }
    }

    /// The party and its gaits, to run a simulator with while a navigator has the planner.
    pub fn party(&self) -> (Rc<Expedition>, Gaits) {
        (Rc::clone(&self.legs.speeds.expedition), self.legs.speeds.gaits.clone())
    }

    /// The party about to set out from a cell, with any boat of its own moored there.
    pub fn outset(&self, cell: CellId) -> Outset {
        let boat = self.legs.speeds.have_boat().then_some(cell);
        Outset { moment: self.terms.expedition.late, boat, ..cell.into() }
    }

    /// The best route from the first of `stops` through the others in turn, or else what is in the way.
    pub fn route(&mut self, stops: &[Stop]) -> Result<Route> {
        self.route_from(self.outset(stops[0].cell), &stops[1..], &Progress::new(&self.terms.expedition))
            .map_err(|gap| self.no_route(gap, self.outset(stops[0].cell), stops))
    }

    /// The search knows nothing of days of rest, so the simulator makes sure that each pass is reached while open.
    fn route_from(
        &mut self,
        mut outset: Outset,
        stops: &[Stop],
        progress: &Progress,
    ) -> Result<Route, crate::route::NoRoute> {
        let goals = stops.iter().map(Stop::goal).collect_vec();
        let mut route = self.router.route(outset, &goals)?;
        for _ in 0..MOST_RETRIES {
            let Some(lag) = self.lag_at_closure(&route, stops, progress) else { break };
            outset.lag = lag.max(outset.lag + Time::DAY);
            let Ok(safer) = self.router.route(outset, &goals) else { break };
            route = safer;
        }
        Ok(route)
    }

    /// If the party would find a step of the route closed that the search took to be open, how late it is by then.
    pub fn lag_at_closure(&mut self, route: &Route, stops: &[Stop], progress: &Progress) -> Option<Time> {
        if !self.router.is_seasonal()
            || !route.steps.iter().any(|step| self.router.closes_in_some_season(step))
        {
            return None;
        }
        let (expedition, gaits) = self.party();
        let mut sim = Simulator::resume(&expedition, &gaits, BestCase, Surprise(None), progress.clone());
        sim.run(&mut MapNavigator::along(self, route, stops, AtClosure::Wait), Time::NEVER).ok()?;
        let closed = route.steps.iter().position(|step| Some(step) == sim.observer.0.as_ref())?;
        let reckoned = [route.outset.moment].into_iter().chain(self.router.arrivals(route)).nth(closed)?;
        Some(sim.progress.now - reckoned)
    }
}

/// Stops the simulator at a closed step that the route did not mean to wait for.
#[derive(Default)]
struct Surprise(Option<Step>);

impl Observer for Surprise {
    fn see(&mut self, event: Event) {
        if let Event::Way(WayEvent::Closed { step: step @ Step { opens: None, .. }, .. }) = event {
            self.0 = Some(step);
        }
    }

    fn interrupts(&self) -> bool {
        self.0.is_some()
    }
}

/// The secret ports among the stops. To ask for one by its name is to know of it.
pub(crate) fn ports_named(map: &Map, stops: &[Stop]) -> Vec<CellId> {
    let is_stop = |port: &&Place| stops.iter().any(|stop| stop.cell == port.cell && stop.name == port.name);
    let secret_ports = map.places.iter().filter(|place| place.port && place.secret);
    secret_ports.filter(is_stop).map(|port| port.cell).collect()
}

/// When each season begins, from before `today` for as long as anyone would travel or wait. The list changes only
/// once in a long while, so that a campaign keeps its planner.
fn seasons(expedition: &Expedition, today: u32) -> Vec<(Time, Season)> {
    const DAYS: i64 = 2500;
    const KEPT_FOR: u32 = 500;
    let first = i64::from(today - today % KEPT_FOR);
    let days = first..first + if expedition.dated.is_some() { DAYS } else { 1 };
    let midnights = days.map(|day| (Time::DAY.times(day) - expedition.morning).max(Time::ZERO));
    let days = midnights.filter_map(|moment| Some((moment, expedition.season(moment)?)));
    days.dedup_by(|a, b| a.1 == b.1).collect()
}
