//! One way across a map, written up: its journey, its directions and its camps.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Result;
use crate::journey::{GoesBy, Journey, MapPath, within_the_limit};
use crate::map::{CellId, LineKind};
use crate::pace::Medium;
use crate::planner::{AtClosure, MapNavigator, Planner, Stop};
use crate::route::{self, Step, Way};
use crate::units::Distance;

/// One way across the map, and the journey along it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Course {
    #[serde(flatten)]
    pub journey: Journey,
    /// The label of each cell, both ends included.
    pub path: Vec<String>,
    pub cells: Vec<CellId>,
    /// What each step from one cell to the next goes by.
    pub by: Vec<Medium>,
    /// The named places between the two ends.
    pub places: Vec<String>,
    pub directions: Vec<Direction>,
    /// Where each day but the last ends.
    pub camps: Vec<Camp>,
    #[serde(skip)]
    pub(super) way: MapPath,
    /// For each cell, the miles to it and its place or label.
    #[serde(skip)]
    pub(super) posts: Vec<(Distance, String)>,
}

/// A part of a route that is all of one kind.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Direction {
    pub how: GoesBy,
    pub miles: Distance,
    /// The named places on the way.
    pub through: Vec<String>,
    pub to: String,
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
    /// Times a route from the first of `stops` through the others.
    pub(super) fn new(planner: &mut Planner, route: &route::Route, stops: &[Stop]) -> Result<Self> {
        Writer { planner, stops }.course(route)
    }
}

impl Writer<'_> {
    fn course(&mut self, route: &route::Route) -> Result<Course> {
        within_the_limit(route.length())?;
        let ((expedition, gaits), map, stops) =
            (self.planner.party(), self.planner.terms.map.clone(), self.stops);
        let mut way = MapNavigator::along(self.planner, route, &stops[1..], AtClosure::Wait);
        let mut journey = expedition.plan_along(&mut way, &gaits)?;
        let by = route.steps.iter().map(|step| self.planner.legs.medium(step)).collect_vec();
        let camps = self.camps(route, &journey);
        let crossed =
            route.steps.iter().filter(|step| step.mode == route::Mode::Own).flat_map(|step| step.halves);
        let doubts = self.planner.doubts(crossed.map(|half| half.terrain));
        doubts
            .into_iter()
            .chain(self.planner.seasonal_doubts(route, stops))
            .for_each(|doubt| journey.remark(doubt));
        journey.notes.extend(self.planner.notes(route, stops));
        let over_water = |camp: &&Camp| {
            let half = route.steps[camp.step].halves[usize::from(camp.share > 0.5)];
            by[camp.step] == Medium::Air && map.palette[half.terrain.index()].is_water()
        };
        if let Some(camp) = camps.iter().find(over_water) {
            journey
                .notes
                .push(format!("Day {} ends over open water, where fliers have nowhere to land.", camp.day));
        }
        let path = route.cells().map(|cell| map.label(cell)).collect();
        let passed = route.steps.iter().dropping_back(1).filter_map(|step| self.place_in(step.to));
        let places = passed.collect();
        Ok(Course {
            path,
            places,
            cells: route.cells().collect(),
            by,
            directions: self.directions(route),
            camps,
            way: MapPath {
                terms: self.planner.terms.clone(),
                route: route.clone(),
                stops: stops[1..].to_vec(),
            },
            posts: milestones(route).zip(route.cells().map(|cell| self.name_of(cell))).collect(),
            journey,
        })
    }

    fn camps(&self, route: &route::Route, journey: &Journey) -> Vec<Camp> {
        let ends = milestones(route).skip(1).collect_vec();
        let nights = journey.days.iter().dropping_back(1).filter_map(|day| {
            let index = ends.partition_point(|&end| end < day.ends.miles);
            let step = route.steps.get(index)?;
            let left = (ends[index] - day.ends.miles).miles() / step.length().miles().max(f64::MIN_POSITIVE);
            let near = self.name_of(if left > 0.5 { step.from } else { step.to });
            Some(Camp { day: day.day, step: index, share: 1.0 - left, near })
        });
        nights.collect()
    }

    fn directions(&mut self, route: &route::Route) -> Vec<Direction> {
        let mut directions = Vec::new();
        for steps in route.parts() {
            let hows = steps.iter().map(|step| (self.how(step), step)).collect_vec();
            for (how, steps) in &hows.into_iter().chunk_by(|(how, _)| how.clone()) {
                let steps = steps.map(|(_, step)| step).collect_vec();
                let Some((last, before)) = steps.split_last() else { continue };
                let through = before.iter().filter_map(|step| self.place_in(step.to)).collect();
                let miles = steps.iter().map(|step| step.length()).sum();
                directions.push(Direction { how, miles, through, to: self.name_of(last.to) });
            }
        }
        directions
    }

    fn name_of(&self, cell: CellId) -> String {
        self.planner.legs.name_of(cell, self.stops)
    }

    fn place_in(&self, cell: CellId) -> Option<String> {
        self.planner.legs.place_in(cell).map(|place| place.name.clone())
    }

    fn how(&mut self, step: &Step) -> GoesBy {
        let rules = self.planner.terms.expedition.rules();
        let medium = self.planner.legs.medium(step);
        let vessel = self
            .planner
            .legs
            .over(step.mode, step.halves[1])
            .words
            .by
            .map(|kind| rules.kinds.name(kind).to_owned());
        let line = step.line.map(|index| &self.planner.terms.map.lines[index as usize]);
        match (medium, step.halves[0].way) {
            (_, Way::Portal) => GoesBy::Portal,
            (Medium::Air, _) => GoesBy::Air,
            (Medium::Water, Way::Downstream) => GoesBy::Downstream { vessel },
            (Medium::Water, Way::Upstream) => GoesBy::Upstream { vessel },
            (Medium::Water, _) => GoesBy::Water { vessel },
            (Medium::Land, way) => match (line.map(|line| line.kind), way) {
                (Some(LineKind::Ferry), _) => GoesBy::Ferry,
                (_, Way::Road) => GoesBy::Road,
                (_, Way::Trail) => GoesBy::Trail,
                (Some(LineKind::Bridge), _) => GoesBy::Bridge,
                (Some(LineKind::Ford), _) => GoesBy::Ford,
                _ => GoesBy::OpenCountry,
            },
        }
    }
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
