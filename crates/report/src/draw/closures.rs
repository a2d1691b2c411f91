//! Where the way is barred: closed cells, steps and lines.

use indexmap::IndexSet;
use wayfare::map::{CellId, Point, Seasons};

use super::course::partway;
use super::legend::Section;
use super::room::{Claim, moved, patch};
use super::svg::{casing, polyline, stroked};
use super::{Canvas, Stroke, Track, look};
use crate::prose::listed;

/// No more than this could be told apart on a sheet.
const MOST_SHOWN: usize = 2500;
/// A closed line has a cross for so many of its cells, up to a limit.
const CELLS_A_CROSS: usize = 3;
const MOST_ON_A_LINE: usize = 40;
/// From the middle of a cross to each side, in pixels.
const ARM: f64 = 4.5;

/// A cross on each thing that is closed, where places and camps leave room.
pub fn draw(canvas: &mut Canvas) -> String {
    let sheet = canvas.sheet;
    let in_view = barred(canvas).into_iter().filter(|(at, _)| sheet.view.contains(*at));
    let mut met = IndexSet::new();
    let crosses = in_view.filter_map(|(at, seasons)| {
        let (at, look) = (stand(canvas, sheet.pixel(at))?, &look().closed);
        let (name, stroke) = if *seasons == Seasons::ALWAYS {
            ("closed".to_owned(), &look.always)
        } else {
            let name = format!("closed in {}", listed(seasons.0.iter().map(|season| season.name())));
            (name, &look.in_season[met.insert_full(seasons).0 % look.in_season.len()])
        };
        canvas.legend.add(Section::Lines, &name, || cross(Point::default(), stroke, 1.1));
        Some(cross(at, stroke, sheet.fineness()))
    });
    crosses.take(MOST_SHOWN).collect()
}

/// The middle of each closed thing, in map units.
fn barred<'a>(canvas: &Canvas<'a>) -> Vec<(Point, &'a Seasons)> {
    let Canvas { map, courses, .. } = canvas;
    let closures = map.closures.iter().flat_map(|closure| {
        let (cells, steps) = (closure.cells.iter(), closure.steps.iter());
        let middle = |step: &[CellId; 2]| {
            partway(&courses.of_track(&Track { cells: step.to_vec(), ..Track::default() }).concat(), 0.5)
        };
        let points = cells.map(|&cell| courses.through(cell)).chain(steps.filter_map(middle));
        points.map(|at| (at, &closure.seasons))
    });
    let lines = map.lines.iter();
    let lines = lines.filter_map(|line| Some((line, line.closed.as_ref()?))).flat_map(|(line, seasons)| {
        let (course, count) =
            (courses.of_line(line), line.cells.len().div_ceil(CELLS_A_CROSS).clamp(1, MOST_ON_A_LINE));
        (0..count)
            .filter_map(move |index| Some((partway(&course, (index as f64 + 0.5) / count as f64)?, seasons)))
    });
    closures.chain(lines).collect()
}

/// Takes room for a cross.
fn stand(canvas: &mut Canvas, at: Point) -> Option<Point> {
    let size = canvas.sheet.fineness();
    let room = |centre: Point| patch(centre, 3.0 * ARM * size, 3.0 * ARM * size);
    // A pass is often a place as well, and then its cross stands beside it.
    let tries = if canvas.sheet.cell > 6.0 * ARM { 3 } else { 1 };
    let spots = [0.0, 1.0, -1.0].map(|side| moved(at, side * 4.6 * ARM * size, 0.0));
    let at = spots.into_iter().take(tries).find(|&at| canvas.room.strongest(room(at)) < Claim::Site)?;
    canvas.room.claim(room(at), Claim::Taken);
    Some(at)
}

fn cross(at: Point, stroke: &Stroke, size: f64) -> String {
    let arm = ARM * size;
    let data = [arm, -arm].map(|down| polyline([moved(at, -arm, -down), moved(at, arm, down)])).concat();
    casing(&data, (stroke.width + 3.0) * size, 0.9) + &stroked(&data, stroke, size)
}
