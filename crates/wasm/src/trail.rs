//! A way across the map as the app draws it.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{CellId, Map, Point};
use wayfare::pace::Medium;
use wayfare_report::draw::{Courses, Track, partway};

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Trail {
    stretches: Vec<TrailStretch>,
    camps: Vec<TrailCamp>,
}

#[derive(Debug, Serialize, JsonSchema)]
struct TrailStretch {
    by: Medium,
    /// The last of the journey's stops before it, counting the start as 0.
    after_stop: usize,
    points: Vec<Point>,
}

#[derive(Debug, Serialize, JsonSchema)]
struct TrailCamp {
    day: u32,
    at: Point,
}

impl Trail {
    /// `stops` are the cells that the track was bound for, in order.
    pub fn new(map: &Map, track: &Track, stops: &[CellId]) -> Self {
        let steps = Courses::new(map).of_track(track);
        let camps = track.camps.iter().filter_map(|camp| {
            Some(TrailCamp { day: camp.day, at: partway(steps.get(camp.step)?, camp.share)? })
        });
        let mut stop = 0;
        let kinds = track.cells.iter().enumerate().map(|(step, cell)| {
            while stops.get(stop + 1) == Some(cell) {
                stop += 1;
            }
            (track.by.get(step).copied().unwrap_or(Medium::Land), stop)
        });
        let runs = kinds.zip(&steps).chunk_by(|(kind, _)| *kind);
        let stretches = runs.into_iter().map(|((by, after_stop), run)| {
            let points = run.flat_map(|(_, points)| points).copied().dedup().collect();
            TrailStretch { by, after_stop, points }
        });
        Self { stretches: stretches.collect(), camps: camps.collect() }
    }
}
