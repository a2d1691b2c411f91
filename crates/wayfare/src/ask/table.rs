//! How long does it take between each of these places and the others?

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Context;
use crate::journey::Orders;
use crate::map::{Map, Place};
use crate::planner::{AtClosure, MOST_STOPS, MapNavigator, Planner, Stop, Ways};
use crate::route::Route;
use crate::sim::{BestCase, Odometer, Simulator};
use crate::units::{Distance, Time, Wait};
use crate::{Notes, Problem, Result};

/// How many of the map's chief places are taken when none is named.
const USUAL_PLACES: usize = 10;

/// Which places to chart.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TableQuestion {
    /// Names, cell labels, or a kind such as `capitals`. With none, the map's chief places are taken.
    pub places: Vec<String>,
    pub ways: Ways,
}

/// The answer of [`Context::table`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Table {
    pub places: Vec<String>,
    /// A row for each place to start from, with a column for each to go to. None where there is no route.
    pub journeys: Vec<Vec<Option<TableEntry>>>,
    /// Some of the map's ways have only a time, so their miles are a guess from that.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub miles_are_reckoned: bool,
    #[serde(flatten)]
    pub notes: Notes,
    pub stand_ins: Vec<String>,
}

/// One journey's totals, as `route` would give them.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct TableEntry {
    pub miles: Distance,
    pub moving_hours: Time,
    pub elapsed_hours: Time,
    pub arrival_day: u32,
}

impl Context {
    /// Plans the journey from each place to each other.
    pub fn table(&self, orders: &Orders, question: &TableQuestion) -> Result<Table> {
        let map = self.map()?;
        let mut notes = Vec::new();
        let stops: Vec<Stop> = if question.places.is_empty() {
            chief_places(map, question.ways.secrets, &mut notes)
        } else {
            question
                .places
                .iter()
                .map(|text| named(map, text, question.ways.secrets))
                .flatten_ok()
                .try_collect()?
        };
        if stops.len() < 2 {
            return Err(Problem::new("a table needs two places or more")
                .help("give their names, or their cells' labels")
                .into());
        }
        let terms = self.terms(orders, &question.ways, &stops)?;
        Ok(self.with_planner(terms, |planner| Table::new(planner, &stops, notes)))
    }
}

impl Table {
    fn new(planner: &mut Planner, stops: &[Stop], chosen: Vec<String>) -> Self {
        let mut notes = planner.terms.expedition.notes.clone();
        notes.extend(chosen);
        let (mut crossed, mut journeys, mut visited) = (Vec::new(), Vec::new(), BTreeSet::new());
        for start in stops {
            let routes = planner.routes_from(start, stops);
            journeys.push(
                routes
                    .iter()
                    .zip(stops)
                    .map(|(route, stop)| passage(planner, route.as_ref()?, stop))
                    .collect(),
            );
            visited.extend(routes.iter().flatten().flat_map(|route| route.cells()));
            let halves = routes.iter().flatten().flat_map(|route| &route.steps).flat_map(|step| step.halves);
            crossed.extend(halves.map(|half| half.terrain).unique());
        }
        notes.extend(planner.doubts(crossed.into_iter()));
        let stand_ins = planner.stand_ins(visited.into_iter());
        Self {
            places: headings(&planner.terms.map, stops),
            miles_are_reckoned: planner.terms.map.has_reckoned_miles(),
            journeys,
            notes,
            stand_ins,
        }
    }
}

fn passage(planner: &mut Planner, route: &Route, stop: &Stop) -> Option<TableEntry> {
    let (expedition, gaits) = planner.party();
    let mut sim = Simulator::new(&expedition, &gaits, BestCase, Odometer::default());
    sim.complete(&mut MapNavigator::along(planner, route, std::slice::from_ref(stop), AtClosure::Wait))
        .ok()?;
    let Odometer { miles, moving } = sim.observer;
    let (elapsed_hours, arrival_day) = (sim.progress.now - expedition.late, sim.progress.day + 1);
    Some(TableEntry { miles, moving_hours: moving, elapsed_hours, arrival_day })
}

/// The place that `text` means, or all those of the kind that it names.
fn named(map: &Map, text: &str, secrets: bool) -> Result<Vec<Stop>, Problem> {
    let Some(places) = map.places_of_kind(text) else { return Ok(vec![Stop::find(map, text)?]) };
    let known = places.filter(|place| secrets || !place.secret).unique_by(|place| place.cell);
    let stops = known.sorted_by_key(|place| &place.name).map(stop_at).collect_vec();
    match stops.len() {
        0 => Err(format!("the map has no {}", text.trim()).into()),
        1..=MOST_STOPS => Ok(stops),
        count => {
            Err(format!("the map has {count} {}, and a table takes up to {MOST_STOPS} places", text.trim())
                .into())
        }
    }
}

fn stop_at(place: &Place) -> Stop {
    Stop { cell: place.cell, name: place.name.clone(), wait: Wait::NONE }
}

/// Each stop's name, with its land where two share one.
fn headings(map: &Map, stops: &[Stop]) -> Vec<String> {
    let heading = |stop: &Stop| {
        let has_twin = stops.iter().any(|other| other.name == stop.name && other.cell != stop.cell);
        let place =
            has_twin.then(|| map.places.iter().find(|it| it.cell == stop.cell && it.name == stop.name));
        place.flatten().map_or_else(|| stop.name.clone(), |place| map.unique_name(place))
    };
    stops.iter().map(heading).collect()
}

fn chief_places(map: &Map, secrets: bool, notes: &mut Vec<String>) -> Vec<Stop> {
    let known = map.named_places().filter(|place| secrets || !place.secret);
    let ranked =
        known.sorted_by_key(|place| (place.kind, Reverse(place.population))).unique_by(|place| place.cell);
    let ranked = ranked.collect_vec();
    if ranked.len() > USUAL_PLACES {
        notes.push(format!(
            "These are the chief {USUAL_PLACES} of {} places; name others to chart those.",
            ranked.len()
        ));
    }
    let chief = ranked.into_iter().take(USUAL_PLACES).sorted_by_key(|place| &place.name);
    chief.map(stop_at).collect()
}
