//! How a route climbs and falls.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use crate::map::{CellId, Map};
use crate::units::Distance;

/// The height of the ground along a route, wherever the map gives it.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Profile {
    /// At least two, in order.
    pub points: Vec<ProfilePoint>,
    /// All the way up, and all the way down, in feet. A portal is neither.
    pub ascent: i64,
    pub descent: i64,
    pub highest: ProfilePoint,
    /// The two ends and the places between, each with the miles to it.
    #[serde(skip)]
    pub places: Vec<(Distance, String)>,
}

/// One cell of a route.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct ProfilePoint {
    /// From the start.
    pub miles: Distance,
    /// Above the sea.
    pub feet: i32,
    /// Its place in the route's `path`.
    pub index: usize,
}

impl Profile {
    /// `cells` come with the miles to each. None if the route is level as far as is known.
    pub(super) fn new(
        map: &Map,
        cells: impl Iterator<Item = (Distance, CellId)>,
        places: impl Iterator<Item = (Distance, String)>,
        secrets: bool,
    ) -> Option<Self> {
        let hidden: FxHashSet<_> = map.secret_cells.iter().filter(|_| !secrets).collect();
        let points = cells.enumerate().filter(|(_, (_, cell))| !hidden.contains(cell)).filter_map(
            |(index, (miles, cell))| {
                Some(ProfilePoint { miles, feet: (*map.geography.heights.get(cell.index())?)?, index })
            },
        );
        let points = points.collect_vec();
        let walked = points.iter().tuple_windows().filter(|(from, to)| from.miles < to.miles);
        let rises = walked.map(|(from, to)| i64::from(to.feet) - i64::from(from.feet));
        let (ascent, descent) = rises.fold((0, 0), |(up, down), rise| (up + rise.max(0), down - rise.min(0)));
        let highest = *points.iter().rev().max_by_key(|point| point.feet)?;
        (ascent + descent > 0).then(|| Self { points, ascent, descent, highest, places: places.collect() })
    }
}
