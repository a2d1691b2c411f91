//! Where could we, or the news, get to?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Context;
use crate::journey::Orders;
use crate::map::{CellId, PlaceKind};
use crate::planner::{Planner, Stop, Ways};
use crate::sim::day_of;
use crate::units::Time;
use crate::{Notes, Problem, Result};

/// Where to start, and how long there is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ReachQuestion {
    /// A place's name or a cell's label.
    pub from: String,
    pub days: u32,
    pub ways: Ways,
}

/// The answer of [`Context::reach`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Reach {
    pub from: String,
    pub start: CellId,
    pub days: u32,
    /// How many cells are within reach, the start included.
    pub cells: usize,
    /// The named places among them, nearest first.
    pub places: Vec<Reached>,
    /// Each cell within reach, and the day on which it is reached.
    pub bands: Vec<(CellId, u32)>,
    #[serde(flatten)]
    pub notes: Notes,
    pub stand_ins: Vec<String>,
}

/// A place within reach.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Reached {
    pub name: String,
    /// Its cell's label.
    pub cell: String,
    pub kind: PlaceKind,
    pub day: u32,
    pub moving_hours: Time,
}

impl Context {
    /// Every cell whose centre can be reached within some days.
    pub fn reach(&self, orders: &Orders, question: &ReachQuestion) -> Result<Reach> {
        let map = self.map()?;
        if !(1..=Time::MOST_DAYS).contains(&question.days.into()) {
            return Err(Problem::new(format!("the days must be from 1 to {}", Time::MOST_DAYS)).into());
        }
        if question.ways.prefer.is_priced() {
            let prefer = question.ways.prefer.name();
            return Err(Problem::new(format!(
                "how far a party can get goes by time, and not by the {prefer} way"
            ))
            .into());
        }
        let start = Stop::find(map, &question.from)?;
        let terms = self.terms(orders, &question.ways, std::slice::from_ref(&start))?;
        Ok(self.with_planner(terms, |planner| Reach::new(planner, start, question)))
    }
}

impl Reach {
    fn new(planner: &mut Planner, start: Stop, question: &ReachQuestion) -> Self {
        let map = planner.terms.map.clone();
        let arrivals = planner.reach(&start, Time::DAY.times(question.days.into()));
        let bands = arrivals.iter().map(|&(cell, arrival)| (cell, day_of(arrival.moment))).collect_vec();

        let arrival = |cell| Some(arrivals[arrivals.binary_search_by_key(&cell, |(cell, _)| *cell).ok()?].1);
        let known = map.named_places().filter(|place| question.ways.secrets || !place.secret);
        let reached = known.filter_map(|place| Some((arrival(place.cell)?, place)));
        let places =
            reached.sorted_by_key(|(arrival, place)| (arrival.moment, place.kind)).map(|(arrival, place)| {
                Reached {
                    name: place.name.clone(),
                    cell: map.label(place.cell),
                    kind: place.kind,
                    day: day_of(arrival.moment),
                    moving_hours: arrival.moving,
                }
            });
        let places = places.collect();

        let mut notes = planner.terms.expedition.notes.clone();
        if let [(only, _)] = bands[..] {
            notes.extend(planner.why_stuck(only));
        }
        let cells = || bands.iter().map(|&(cell, _)| cell);
        let terrain = cells().map(|cell| map.ground[cell.index()]).dedup();
        notes.extend(planner.doubts(terrain));
        let stand_ins = planner.stand_ins(cells());
        Self {
            from: start.name,
            start: start.cell,
            days: question.days,
            cells: bands.len(),
            places,
            bands,
            notes,
            stand_ins,
        }
    }
}
