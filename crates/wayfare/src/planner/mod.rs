//! Where the rules meet a map: the search finds a party's way, and a navigator leads the simulator along it.

mod ahead;
mod avoid;
mod borders;
mod choosing;
mod closures;
mod fares;
mod heights;
mod legs;
mod navigator;
mod offers;
mod position;
mod reach;
mod remarks;
mod safety;
mod site;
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
pub use choosing::Chosen;
pub use fares::Fares;
pub use legs::Legs;
pub use navigator::{AtClosure, Bearing, MapNavigator};
pub use offers::Offer;
pub use position::{Astray, Position, Stride, Underway};
pub(crate) use site::Landmarks;
pub use site::{Offset, Site};

use self::avoid::Avoided;
use self::speeds::PartySpeeds;
use crate::calendar::Season;
pub use crate::compass::Direction;
pub(crate) use crate::compass::bearing;
use crate::map::{CellId, Map, Place, Terrain};
use crate::route::{Goal, Outset, Route, Router, SearchOptions, Step, Way};
use crate::sim::{Event, Expedition, Gaits, Observer, Outline, WayEvent};
use crate::spelling::choose;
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
    /// Places, cell labels, regions, named ways, terrain, or a kind of way such as `road`, `trackless` or `portal`.
    pub avoid: Vec<String>,
    pub prefer: Prefer,
    /// Passage may be hired between ports.
    pub hire: bool,
    /// The party knows the map's secret ways and places.
    pub secrets: bool,
}

/// What a route is chosen for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Prefer {
    /// It usually arrives first, with the delays that the dice bring.
    #[default]
    Likely,
    /// It arrives first if every roll goes well.
    Fastest,
    /// It has the fewest miles.
    Shortest,
    /// It costs the least in all.
    Cheapest,
    /// It has the least harm and the fewest encounters to expect.
    Safest,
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
    prefer: Prefer,
    options: SearchOptions,
    /// As it was typed.
    avoid: Vec<String>,
    avoided_ways: Vec<Way>,
}

/// Finds one party's ways on one map, and keeps what it has worked out.
pub struct Planner {
    pub terms: Terms,
    pub router: Router,
    /// For the same map with nothing closed, once it has been needed.
    open_router: Option<Router>,
    pub legs: Legs,
    /// The party has its boats on its backs or its wagons.
    pub brings_boats: bool,
    /// The ways back to a route that have been found, by their two ends and season.
    detours: FxHashMap<(CellId, CellId, Option<Season>), Option<Vec<Step>>>,
    /// The routes that have been found for a party whose way was closed.
    reroutes: FxHashMap<(Outset, Vec<Goal>), Result<Route>>,
}

impl Prefer {
    const NAMES: [(&str, Self); 5] = [
        ("likely", Self::Likely),
        ("fastest", Self::Fastest),
        ("shortest", Self::Shortest),
        ("cheapest", Self::Cheapest),
        ("safest", Self::Safest),
    ];

    /// Whether it goes by something that the search by time does not weigh.
    pub fn is_priced(self) -> bool {
        matches!(self, Self::Cheapest | Self::Safest)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl std::str::FromStr for Prefer {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        choose("preference", text, &Self::NAMES)
    }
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
        let options = SearchOptions {
            shortest: ways.prefer == Prefer::Shortest,
            wary: !matches!(ways.prefer, Prefer::Fastest | Prefer::Shortest),
            hire: ways.hire || speeds::named_vessel(&expedition).is_some(),
            secrets: ways.secrets,
            known_ports: ports_named(map, stops),
            seasons: seasons(&expedition, today),
            ..SearchOptions::default()
        };
        let (avoid, avoided_ways) = (Vec::new(), Vec::new());
        Self { expedition, map: map.clone(), prefer: ways.prefer, options, avoid, avoided_ways }
            .avoiding(&ways.avoid, stops)
    }

    /// The same terms, with these things to keep away from and no others.
    fn avoiding(mut self, avoid: &[String], stops: &[Stop]) -> Result<Self> {
        let avoided = Avoided::read(self.expedition.rules(), &self.map, avoid)?;
        if let Some(stop) = stops.iter().skip(1).find(|stop| avoided.cells.contains(&stop.cell)) {
            return Err(
                Problem::new(format!("the party cannot both go to {} and avoid it", stop.name)).into()
            );
        }
        for &id in &avoided.regions {
            let is_within = |stop: &&Stop| self.map.regions_at(stop.cell).contains(&id);
            if let Some(stop) = stops.iter().skip_while(is_within).find(is_within) {
                let region = &self.map.region(id).name;
                return Err(Problem::new(format!(
                    "{} is in {region}, which the party is to avoid",
                    stop.name
                ))
                .into());
            }
        }
        let is_avoided = |cell: &CellId| {
            avoided.cells.contains(cell) || avoided.terrain.contains(&self.map.ground[cell.index()])
        };
        self.options = SearchOptions {
            never_avoid: stops.iter().map(|stop| stop.cell).filter(is_avoided).collect(),
            avoid_cells: avoided.cells,
            avoid_terrain: avoided.terrain,
            avoid_lines: avoided.lines,
            avoid_regions: avoided.regions,
            ..self.options
        };
        Ok(Self { avoid: avoid.to_vec(), avoided_ways: avoided.ways, ..self })
    }

    pub fn outline(&self) -> Outline {
        let read =
            |terrain: &Terrain| Some(self.expedition.rules().words(&terrain.words.join(" ")).ok()?.words);
        let grounds = self.map.palette.iter().filter_map(read).collect();
        Outline { map: Some(self.map.clone()), grounds, may_hire: self.options.hire }
    }

    /// Keeps the party to its boats.
    pub fn stay_afloat(&mut self) {
        self.avoided_ways.extend([Way::Road, Way::Trail, Way::Trackless]);
    }
}

impl PartialEq for Terms {
    fn eq(&self, other: &Self) -> bool {
        self.map.is(&other.map)
            && self.prefer == other.prefer
            && (&self.expedition, &self.options, &self.avoided_ways)
                == (&other.expedition, &other.options, &other.avoided_ways)
    }
}

impl Planner {
    pub fn new(terms: Terms) -> Self {
        let (expedition, avoided) = (Rc::new(terms.expedition.clone()), terms.avoided_ways.clone());
        let speeds = PartySpeeds { expedition, gaits: Gaits::default(), avoided };
        let (map, options) = heights::told_apart(&terms);
        Self {
            router: Router::new(&map, speeds.clone(), options),
            legs: Legs::new(&map, speeds, terms.options.secrets),
            open_router: None,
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
