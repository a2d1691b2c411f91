//! A route in parts that a traveller could follow: by its roads, its landmarks and the compass.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::journey::GoesBy;
use crate::map::{LineKind, Map};
use crate::pace::Medium;
use crate::planner::{self, Planner, Site, Stop, bearing};
use crate::route::{Route, Step, Way};
use crate::units::Distance;

/// A named way is told if it makes up this share of a part.
const WORTH_NAMING: f64 = 0.15;
/// A part has a heading if its ends are at least this share of its length apart.
const STRAIGHT_ENOUGH: f64 = 0.5;

/// A part of a route that is all of one kind.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Direction {
    pub how: GoesBy,
    pub miles: Distance,
    /// The named roads, trails, rivers or lanes that it follows, in order.
    pub along: Vec<String>,
    /// Where its end lies from its start, unless it winds or the map is only a diagram.
    pub heading: Option<planner::Direction>,
    /// The named places on the way.
    pub through: Vec<String>,
    /// The place or label at its end.
    pub to: String,
    pub end: Site,
    /// The journey calls or ends there.
    pub is_a_stop: bool,
}

pub(super) fn directions(planner: &mut Planner, route: &Route, stops: &[Stop]) -> Vec<Direction> {
    let mut directions = Vec::new();
    for steps in route.parts() {
        let hows = steps.iter().map(|step| (how(planner, step), *step)).collect_vec();
        let (map, legs) = (&planner.terms.map, &planner.legs);
        let name = |step: &Step| step.line.map(|line| &map.lines[line as usize].name);
        // A way with a time of its own is often a coach or a caravan, which is taken only as far as it goes.
        let is_one_way = |a: &(GoesBy, Step), b: &(GoesBy, Step)| {
            a.0 == b.0 && (a.0 != GoesBy::Untold || name(&a.1) == name(&b.1))
        };
        for alike in hows.chunk_by(is_one_way) {
            let (how, steps) = (alike[0].0.clone(), alike.iter().map(|(_, step)| *step).collect_vec());
            let (to, miles) = (steps[steps.len() - 1].to, steps.iter().map(Step::length).sum());
            let places = steps.iter().dropping_back(1).filter_map(|step| legs.place_in(step.to));
            let span = map.scale.measure(map.layout.centre(steps[0].from).distance(map.layout.centre(to)));
            let is_straight = !map.is_schematic() && span.miles() >= STRAIGHT_ENOUGH * Distance::miles(miles);
            directions.push(Direction {
                along: if matches!(how, GoesBy::OpenCountry | GoesBy::Air) {
                    Vec::new()
                } else {
                    along(map, &steps, miles)
                },
                heading: is_straight.then(|| planner::Direction::nearest(bearing(map, steps[0].from, to))),
                through: places.map(|place| place.name.clone()).collect(),
                to: legs.name_of(to, stops),
                end: legs.site(to, stops),
                is_a_stop: false,
                how,
                miles,
            });
        }
        directions.last_mut().into_iter().for_each(|last| last.is_a_stop = true);
    }
    directions
}

fn along(map: &Map, steps: &[Step], whole: Distance) -> Vec<String> {
    let named = steps.iter().filter_map(|step| Some((&map.lines[step.line? as usize].name, step.length())));
    let lengths = named.clone().into_grouping_map().sum();
    let names = named.map(|(name, _)| name).filter(|name| !name.is_empty()).unique();
    names.filter(|name| lengths[name].miles() >= WORTH_NAMING * whole.miles()).cloned().collect()
}

fn how(planner: &mut Planner, step: &Step) -> GoesBy {
    let (rules, medium) = (planner.terms.expedition.rules(), planner.legs.medium(step));
    let vessel = planner.legs.over(step.mode, step.halves[1]).words.by;
    let vessel = vessel.map(|kind| rules.kinds.name(kind).to_owned());
    let line = step.line.map(|index| &planner.terms.map.lines[index as usize]);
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
            _ if line.is_some_and(|line| line.time.is_some()) => GoesBy::Untold,
            _ => GoesBy::OpenCountry,
        },
    }
}
