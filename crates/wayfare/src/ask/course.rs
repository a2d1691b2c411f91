//! One way across a map, written up: its journey, its directions and its camps.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::directions::{Direction, directions};
use super::profile::Profile;
use crate::Result;
use crate::journey::{Journey, JourneyWriter, MapPath, within_the_limit};
use crate::map::{CellId, Map};
use crate::pace::Medium;
use crate::planner::{AtClosure, MapNavigator, Planner, Site, Stop};
use crate::route::{self, Step};
use crate::units::Distance;
use crate::weather::Climate;

/// One way across the map, and the journey along it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Course {
    /// Its place among the ways that were found, from 1 for the best.
    pub number: usize,
    #[serde(flatten)]
    pub journey: Journey,
    /// The label of each cell, both ends included.
    pub path: Vec<String>,
    pub cells: Vec<CellId>,
    /// What each step from one cell to the next goes by.
    pub by: Vec<Medium>,
    /// The named places between the two ends.
    pub places: Vec<String>,
    /// The lands that it passes through, in order.
    pub regions: Vec<String>,
    /// None where the map gives no heights, or the way is level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    /// The cell in the middle.
    pub midway: Site,
    pub directions: Vec<Direction>,
    /// Where each day but the last ends.
    pub camps: Vec<Camp>,
    #[serde(skip)]
    pub(super) way: MapPath,
    /// For each cell, the miles to it and its place or label.
    #[serde(skip)]
    pub(super) posts: Vec<(Distance, String)>,
}

/// Where on a route a day ends.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Camp {
    pub day: u32,
    /// The step under way, and the share of it that is done.
    pub step: usize,
    pub share: f64,
    /// The nearest cell's place or label.
    pub near: String,
}

struct Writer<'p> {
    planner: &'p mut Planner,
    stops: &'p [Stop],
}

impl Course {
    /// Times a route from the first of `stops` through the others. Its likely day is in the weather of `climate`.
    pub(super) fn new(
        planner: &mut Planner,
        route: &route::Route,
        stops: &[Stop],
        climate: Option<&Climate>,
    ) -> Result<Self> {
        Writer { planner, stops }.course(route, climate)
    }
}

impl Writer<'_> {
    fn course(&mut self, route: &route::Route, climate: Option<&Climate>) -> Result<Course> {
        within_the_limit(route.length())?;
        let journey = self.journey(route, climate)?;
        let passed =
            route.steps.iter().dropping_back(1).filter_map(|step| self.planner.legs.place_in(step.to));
        let name = |cell| self.planner.legs.name_of(cell, self.stops);
        let (map, secrets) = (&self.planner.terms.map, self.planner.router.options().secrets);
        let cells = || milestones(route).zip(route.cells());
        let is_named = |&(index, (_, cell)): &(usize, (_, CellId))| {
            [0, route.steps.len()].contains(&index) || self.planner.legs.place_in(cell).is_some()
        };
        let named = cells().enumerate().filter(is_named).map(|(_, (miles, cell))| (miles, name(cell)));
        Ok(Course {
            regions: lands_along(map, route.cells(), secrets),
            profile: Profile::new(map, cells(), named, secrets),
            number: 1,
            path: route.cells().map(|cell| self.planner.terms.map.label(cell)).collect(),
            places: passed.map(|place| place.name.clone()).collect(),
            cells: route.cells().collect(),
            midway: self
                .planner
                .legs
                .site(route.cells().nth(route.steps.len().div_ceil(2)).unwrap_or_default(), self.stops),
            camps: self.camps(route, &journey),
            posts: milestones(route).zip(route.cells().map(name)).collect(),
            by: route.steps.iter().map(|step| self.planner.legs.medium(step)).collect(),
            directions: directions(self.planner, route, self.stops),
            way: MapPath {
                terms: self.planner.terms.clone(),
                route: route.clone(),
                stops: self.stops[1..].to_vec(),
            },
            journey,
        })
    }

    fn journey(&mut self, route: &route::Route, climate: Option<&Climate>) -> Result<Journey> {
        let ((expedition, gaits), stops) = (self.planner.party(), self.stops);
        let writer =
            JourneyWriter::new(&expedition).starting_at(self.planner.legs.site(route.outset.cell, stops));
        let mut way = MapNavigator::along(self.planner, route, &stops[1..], AtClosure::Wait);
        let mut journey = expedition.walk(&mut way, &gaits, writer)?;
        let mut way = MapNavigator::along(self.planner, route, &stops[1..], AtClosure::Reroute);
        expedition.look_ahead(&mut journey, &mut way, &gaits, climate)?;
        let map = &self.planner.terms.map;
        let mut lines = route.steps.iter().filter_map(|step| step.line);
        journey.miles_are_reckoned = lines.any(|line| map.has_no_length(&map.lines[line as usize]));
        let crossed =
            route.steps.iter().filter(|step| step.mode == route::Mode::Own).flat_map(|step| step.halves);
        let doubts = self.planner.doubts(crossed.map(|half| half.terrain));
        let closures = self.planner.closure_notes(route, stops, expedition.late + journey.elapsed_hours);
        journey.notes = closures.into_iter().chain(doubts).chain(journey.notes.iter().cloned()).collect();
        journey.notes.extend(self.planner.notes(route, stops));
        Ok(journey)
    }

    fn camps(&self, route: &route::Route, journey: &Journey) -> Vec<Camp> {
        let ends = milestones(route).skip(1).collect_vec();
        let nights = journey.days.iter().dropping_back(1).filter_map(|day| {
            let index = ends.partition_point(|&end| end < day.ends.miles);
            let step = route.steps.get(index)?;
            let left = (ends[index] - day.ends.miles).miles() / step.length().miles().max(f64::MIN_POSITIVE);
            let near = self.planner.legs.name_of(if left > 0.5 { step.from } else { step.to }, self.stops);
            Some(Camp { day: day.day, step: index, share: 1.0 - left, near })
        });
        nights.collect()
    }
}

/// A land that is left for nobody's and come back to is named once.
pub(super) fn lands_along(map: &Map, cells: impl Iterator<Item = CellId>, secrets: bool) -> Vec<String> {
    let lands = cells.filter_map(|cell| map.land_at(cell, secrets)).dedup();
    lands.map(|id| map.region(id).name.clone()).collect()
}

/// The miles from the start to each cell of a route.
fn milestones(route: &route::Route) -> impl Iterator<Item = Distance> {
    [Distance::ZERO].into_iter().chain(route.steps.iter().map(Step::length)).scan(
        Distance::ZERO,
        |sum, length| {
            *sum += length;
            Some(*sum)
        },
    )
}
