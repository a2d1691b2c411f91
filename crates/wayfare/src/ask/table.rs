//! How long does it take between each of these places and the others?

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Context;
use crate::journey::Orders;
use crate::map::Map;
use crate::planner::{AtClosure, MapNavigator, Planner, Stop, Ways};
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
    /// Names or cell labels. With none, the map's chief places are taken.
    pub places: Vec<String>,
    pub ways: Ways,
}

/// The answer of [`Context::table`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Table {
    pub places: Vec<String>,
    /// A row for each place to start from, with a column for each to go to. None where there is no route.
    pub journeys: Vec<Vec<Option<TableEntry>>>,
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
            question.places.iter().map(|text| Stop::find(map, text)).try_collect()?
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
    fn new(planner: &mut Planner, stops: &[Stop], notes: Vec<String>) -> Self {
        let mut notes = Notes::from_iter(planner.terms.expedition.notes.iter().cloned().chain(notes));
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
        Self { places: stops.iter().map(|stop| stop.name.clone()).collect(), journeys, notes, stand_ins }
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
    chief.map(|place| Stop { cell: place.cell, name: place.name.clone(), wait: Wait::NONE }).collect()
}
