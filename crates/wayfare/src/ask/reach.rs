//! Where could we, or the news, get to?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Setup;
use crate::journey::Orders;
use crate::map::{CellId, Map, PlaceKind};
use crate::planner::{Planner, Stop, Ways};
use crate::units::Time;
use crate::{Hint, Problem, Result};

/// Where to start, and how long there is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ReachQuestion {
    /// A place's name or a cell's label.
    pub from: String,
    pub days: u32,
    pub ways: Ways,
}

/// The answer of [`reach()`].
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
    pub notes: Vec<String>,
    /// What could be done about the notes.
    pub hints: Vec<Hint>,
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

/// Every cell whose centre can be reached within some days.
pub fn reach(setup: &Setup, orders: &Orders, map: &Map, question: &ReachQuestion) -> Result<Reach> {
    if !(1..=Time::MOST_DAYS).contains(&question.days.into()) {
        return Err(Problem::new(format!("the days must be from 1 to {}", Time::MOST_DAYS)).into());
    }
    let expedition = setup.expedition(orders)?;
    let start = Stop::find(map, &question.from)?;
    let mut planner = Planner::new(&expedition, map, &question.ways, vec![start.clone()])?;
    let spread = planner.router.spread(start.cell, Time::DAY.times(question.days.into()));
    // A day's last moment belongs to it, and rounding may put that a hair late.
    let day_of = |moment: Time| ((moment - Time::SECOND).ticks() / Time::DAY.ticks()) as u32 + 1;
    let bands = map.cells().filter_map(|cell| Some((cell, day_of(spread.arrival(cell)?)))).collect_vec();

    let known = map.named_places().filter(|place| question.ways.secrets || !place.secret);
    let arrivals = known.filter_map(|place| Some((spread.arrival(place.cell)?, place)));
    let places =
        arrivals.sorted_by_key(|(arrival, place)| (*arrival, place.kind)).filter_map(|(arrival, place)| {
            let (name, cell, moving_hours) =
                (place.name.clone(), map.label(place.cell), spread.moving_time(place.cell)?);
            Some(Reached { name, cell, kind: place.kind, day: day_of(arrival), moving_hours })
        });
    let places = places.collect();

    let mut notes = expedition.notes.clone();
    let days_may_differ = orders.push || orders.hours.is_some() || !expedition.roster.supplies.is_empty();
    if days_may_differ && question.days > 1 {
        notes.push(
            "Each day is reckoned like the first: later fatigue and lighter loads are left out.".into(),
        );
    }
    if let [(only, _)] = bands[..] {
        notes.extend(planner.why_stuck(only));
    }
    let cells = || bands.iter().map(|&(cell, _)| cell);
    let terrain = cells().map(|cell| map.ground[cell.index()]).dedup();
    let (doubts, hints): (Vec<_>, _) = planner.doubts(terrain).into_iter().unzip();
    notes.extend(doubts);
    let stand_ins = planner.stand_ins(cells());
    Ok(Reach {
        from: start.name,
        start: start.cell,
        days: question.days,
        cells: bands.len(),
        places,
        bands,
        notes,
        hints,
        stand_ins,
    })
}
