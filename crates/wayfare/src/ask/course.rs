//! One way across a map, written up: its journey, its directions and its camps.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Result;
use crate::journey::{Expedition, Journey, Leg};
use crate::map::{CellId, LineKind, Map};
use crate::pace::Medium;
use crate::planner::{Legs, Planner};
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
    pub(super) legs: Vec<Leg>,
    /// The index in the map of the line that each step follows.
    #[serde(skip)]
    pub(super) lines: Vec<Option<u32>>,
    /// For each cell, the miles to it and its place or label.
    #[serde(skip)]
    pub(super) posts: Vec<(Distance, String)>,
}

/// A part of a route that is all of one kind.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Direction {
    /// Such as `by road`, `across country` or `downstream by keelboat`.
    pub how: String,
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

pub(super) struct Writer<'p, 'a> {
    expedition: &'a Expedition<'a>,
    map: &'a Map,
    planner: &'p Planner<'a>,
    legs: Legs<'p, 'a>,
}

impl<'p, 'a> Writer<'p, 'a> {
    pub fn new(expedition: &'a Expedition<'a>, map: &'a Map, planner: &'p Planner<'a>) -> Self {
        Self { expedition, map, planner, legs: planner.legs() }
    }

    pub fn course(&mut self, route: &route::Route) -> Result<Course> {
        let legs = self.legs.along(route, &self.planner.stops()[1..])?;
        let mut journey = self.expedition.plan(&legs)?;
        let by = route.steps.iter().map(|step| self.legs.medium(step)).collect_vec();
        let camps = self.camps(route, &journey);
        let crossed =
            route.steps.iter().filter(|step| step.mode == route::Mode::Own).flat_map(|step| step.halves);
        let doubts = self.planner.doubts(crossed.map(|half| half.terrain));
        doubts.into_iter().chain(self.planner.seasonal_doubts(route)).for_each(|doubt| journey.remark(doubt));
        journey.notes.extend(self.planner.notes(route));
        let over_water = |camp: &&Camp| {
            let half = route.steps[camp.step].halves[usize::from(camp.share > 0.5)];
            by[camp.step] == Medium::Air && self.map.palette[half.terrain.index()].is_water()
        };
        if let Some(camp) = camps.iter().find(over_water) {
            journey
                .notes
                .push(format!("Day {} ends over open water, where fliers have nowhere to land.", camp.day));
        }
        let path = route.cells().map(|cell| self.map.label(cell)).collect();
        let passed = route.steps.iter().dropping_back(1).filter_map(|step| self.planner.place_in(step.to));
        let places = passed.map(str::to_owned).collect();
        Ok(Course {
            path,
            places,
            cells: route.cells().collect(),
            by,
            directions: self.directions(route),
            camps,
            legs,
            lines: route.steps.iter().map(|step| step.line).collect(),
            posts: milestones(route).zip(route.cells().map(|cell| self.planner.name_of(cell))).collect(),
            journey,
        })
    }

    fn camps(&self, route: &route::Route, journey: &Journey) -> Vec<Camp> {
        let ends = milestones(route).skip(1).collect_vec();
        let nights = journey.days.iter().dropping_back(1).filter_map(|day| {
            let index = ends.partition_point(|&end| end < day.ends.miles);
            let step = route.steps.get(index)?;
            let left = (ends[index] - day.ends.miles).miles() / step.length().miles().max(f64::MIN_POSITIVE);
            let near = self.planner.name_of(if left > 0.5 { step.from } else { step.to });
            Some(Camp { day: day.day, step: index, share: 1.0 - left, near })
        });
        nights.collect()
    }

    fn directions(&mut self, route: &route::Route) -> Vec<Direction> {
        let planner = self.planner;
        let mut directions = Vec::new();
        for steps in route.parts() {
            for (how, steps) in &steps.iter().chunk_by(|step| self.how(step)) {
                let steps = steps.collect_vec();
                let Some((last, before)) = steps.split_last() else { continue };
                let through =
                    before.iter().filter_map(|step| planner.place_in(step.to)).map(str::to_owned).collect();
                let miles = steps.iter().map(|step| step.length()).sum();
                directions.push(Direction { how, miles, through, to: planner.name_of(last.to) });
            }
        }
        directions
    }

    fn how(&mut self, step: &Step) -> String {
        let rules = self.expedition.rules();
        let medium = self.legs.medium(step);
        let vessel = self.legs.words(step).by.map_or("boat", |kind| rules.kinds.name(kind)).replace('-', " ");
        let line = step.line.map(|index| &self.map.lines[index as usize]);
        match (medium, step.halves[0].way) {
            (_, Way::Portal) => "by portal".into(),
            (Medium::Air, _) => "by air".into(),
            (Medium::Water, Way::Downstream) => format!("downstream by {vessel}"),
            (Medium::Water, Way::Upstream) => format!("upstream by {vessel}"),
            (Medium::Water, _) => format!("by {vessel}"),
            (Medium::Land, way) => match (line.map(|line| line.kind), way) {
                (Some(LineKind::Ferry), _) => "by ferry".into(),
                (_, Way::Road) => "by road".into(),
                (_, Way::Trail) => "by trail".into(),
                (Some(LineKind::Bridge), _) => "over a bridge".into(),
                (Some(LineKind::Ford), _) => "over a ford".into(),
                _ => "across country".into(),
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
