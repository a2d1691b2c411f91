//! Where the rules meet a map: the search finds an expedition's way, and that becomes the simulator's legs.

mod avoid;
mod legs;
mod remarks;
mod speeds;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use avoid::can_avoid;
pub use legs::Legs;
pub use speeds::Odometer;

use self::avoid::Avoided;
use self::speeds::PartySpeeds;
use crate::calendar::Season;
use crate::journey::Expedition;
use crate::map::{CellId, Layout, Map, Place};
use crate::route::{self, Route, Router};
use crate::units::Time;
use crate::{Problem, Result};

/// The most stops on one journey.
pub const MOST_STOPS: usize = 200;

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
    pub wait: Time,
}

/// Plans one expedition's journeys among some stops.
pub struct Planner<'a> {
    pub router: Router<'a>,
    map: &'a Map,
    stops: Vec<Stop>,
    speeds: PartySpeeds<'a>,
    orders: route::SearchOptions,
    /// The chief place in each cell that the party knows of.
    places: FxHashMap<CellId, &'a Place>,
}

impl Stop {
    /// The place with this name, or the cell with this label.
    pub fn find(map: &Map, text: &str) -> Result<Self, Problem> {
        map.locate(text).map(|(cell, name)| Self { cell, name, wait: Time::ZERO })
    }
}

impl<'a> Planner<'a> {
    /// There must be at least one stop, and the first is where the party starts.
    pub fn new(expedition: &'a Expedition<'a>, map: &'a Map, ways: &Ways, stops: Vec<Stop>) -> Result<Self> {
        if !(1..=MOST_STOPS).contains(&stops.len()) {
            return Err(Problem::new(format!("give from 1 to {MOST_STOPS} places")).into());
        }
        let avoided = Avoided::read(expedition.rules(), map, &ways.avoid)?;
        if let Some(stop) = stops.iter().skip(1).find(|stop| avoided.cells.contains(&stop.cell)) {
            return Err(
                Problem::new(format!("the party cannot both go to {} and avoid it", stop.name)).into()
            );
        }
        let speeds = PartySpeeds::new(expedition, avoided.ways);
        let orders = route::SearchOptions {
            shortest: ways.shortest,
            avoid_cells: avoided.cells,
            avoid_terrain: avoided.terrain,
            avoid_lines: avoided.lines,
            never_avoid: stops.iter().map(|stop| stop.cell).collect(),
            boat: speeds.have_boat(),
            hire: ways.hire || speeds.named_vessel().is_some(),
            secrets: ways.secrets,
            known_ports: ports_named(map, &stops),
            waits: stops.iter().skip(1).map(|stop| stop.wait).collect(),
            depart: expedition.late,
            seasons: seasons(expedition),
        };
        let known = map.named_places().filter(|place| ways.secrets || !place.secret);
        let places = known.sorted_by_key(|place| place.kind).rev().map(|place| (place.cell, place)).collect();
        Ok(Self {
            router: Router::new(map, speeds.clone(), orders.clone()),
            map,
            stops,
            speeds,
            orders,
            places,
        })
    }

    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// The best route through the stops in turn, or else what is in the way.
    pub fn route(&mut self) -> Result<Route> {
        self.router.route(self.stops[0].cell, &self.goals()).map_err(|gap| self.no_route(gap))
    }

    /// As [`Planner::route`], for a party that is no longer at the first stop.
    pub fn route_between(&mut self, from: CellId, to: CellId) -> Result<Route> {
        self.router.route(from, &[to]).map_err(|gap| self.no_route(gap))
    }

    /// Up to `count` routes that really differ from `best` and from each other.
    pub fn alternatives(&mut self, best: &Route, count: usize) -> Vec<Route> {
        self.router.alternatives(best, &self.goals(), count)
    }

    /// The name of the chief place in a cell, if the party knows of one.
    pub fn place_in(&self, cell: CellId) -> Option<&'a str> {
        self.places.get(&cell).map(|place| place.name.as_str())
    }

    /// A cell's place, or else its label.
    pub fn name_of(&self, cell: CellId) -> String {
        let stop = self.stops.iter().find(|stop| stop.cell == cell).map(|stop| stop.name.as_str());
        let label = || match self.map.label(cell) {
            // A bare number would not read as a place.
            index if matches!(self.map.layout, Layout::Network(_)) && index == cell.0.to_string() => {
                format!("cell {index}")
            }
            label => label,
        };
        stop.or(self.place_in(cell)).map_or_else(label, str::to_owned)
    }

    fn goals(&self) -> Vec<CellId> {
        self.stops.iter().skip(1).map(|stop| stop.cell).collect()
    }
}

/// The secret ports among the stops. To ask for one by its name is to know of it.
pub(crate) fn ports_named(map: &Map, stops: &[Stop]) -> Vec<CellId> {
    let is_stop = |port: &&Place| stops.iter().any(|stop| stop.cell == port.cell && stop.name == port.name);
    map.places
        .iter()
        .filter(|place| place.port && place.secret)
        .filter(is_stop)
        .map(|port| port.cell)
        .collect()
}

/// When each season begins, for as long as anyone would travel or wait.
fn seasons(expedition: &Expedition) -> Vec<(Time, Season)> {
    const DAYS: i64 = 2000;
    let days = if expedition.dated.is_some() { DAYS } else { 1 };
    let midnights = (0..days).map(|day| (Time::DAY.times(day) - expedition.morning).max(Time::ZERO));
    let days = midnights.filter_map(|moment| Some((moment, expedition.season(moment)?)));
    days.dedup_by(|a, b| a.1 == b.1).collect()
}
