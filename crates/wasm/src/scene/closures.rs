//! Where the way is closed.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{CellId, Map, Point, Seasons};
use wayfare_report::draw::{Stroke, look};

use super::{Scene, View};

/// How the ways that are closed at one time of year are crossed out.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Cross {
    seasons: Seasons,
    stroke: &'static Stroke,
}

/// One for each time of year at which some part of the map is closed.
pub fn crosses(map: &Map) -> Vec<Cross> {
    let of_lines = map.lines.iter().filter_map(|line| line.closed.as_ref());
    let times = map.closures.iter().map(|closure| &closure.seasons).chain(of_lines).unique().cloned();
    let (always, mut in_season) = (&look().closed.always, look().closed.in_season.iter().cycle());
    let cross = |seasons: Seasons| {
        let seasonal = (seasons != Seasons::ALWAYS).then(|| in_season.next()).flatten();
        Cross { stroke: seasonal.unwrap_or(always), seasons }
    };
    times.map(cross).collect()
}

impl Scene {
    pub(super) fn lay_closures(&mut self, map: &Map, view: &View) {
        let crosses = crosses(map);
        let centre = |cell: CellId| map.layout.centre(cell);
        let between = |from, to| centre(from).towards(centre(to), 0.5);
        let mut sign = |at: Point, seasons: &Seasons| {
            let tag = crosses.iter().position(|cross| cross.seasons == *seasons);
            if let Some(tag) = tag.filter(|_| view.rect.contains(at)) {
                self.closures.add(tag as u16, [view.pixel(at)]);
            }
        };
        // Routes, camps and places stand on the middle of a cell.
        let drop = if map.is_bare() { 0.0 } else { 0.36 * map.layout.spacing() };
        let foot = |&cell: &CellId| Point::new(centre(cell).x, centre(cell).y + drop);
        for closure in &map.closures {
            let steps = closure.steps.iter().map(|&[from, to]| between(from, to));
            closure.cells.iter().map(foot).chain(steps).for_each(|at| sign(at, &closure.seasons));
        }
        for line in &map.lines {
            let last = line.cells.len().saturating_sub(1);
            if let (Some(seasons), Some(&from)) = (&line.closed, line.cells.get(last / 2)) {
                sign(between(from, line.cells[last.min(last / 2 + 1)]), seasons);
            }
        }
    }
}
