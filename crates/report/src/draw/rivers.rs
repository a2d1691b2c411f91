//! Rivers, which wind and widen.

use wayfare::map::{Line, LineKind, Map, Point};

use super::look;
use super::noise::Drift;
use super::sheet::Sheet;
use super::svg::polyline;

/// The water that a river runs into, if its last cell stops just short of it.
pub fn mouth(map: &Map, line: &Line) -> Option<Point> {
    let is_water = |&cell: &_| map.terrain(cell).is_some_and(|terrain| terrain.is_water());
    let last = line.cells.last().filter(|last| !is_water(last))?;
    let flows_this_way = line.directed || !line.cells.first().is_some_and(is_water);
    map.neighbours(*last).find(is_water).filter(|_| flows_this_way).map(|water| map.layout.centre(water))
}

/// A course, in map units, with small bends of its own.
pub fn meandering(course: Vec<Point>, sheet: &Sheet) -> Vec<Point> {
    let spacing = sheet.cell / sheet.zoom;
    let mut drift = Drift::new(0.45 * spacing, 0.14 * spacing);
    course.into_iter().map(|point| drift.astray(point)).collect()
}

/// A river's outline, which widens downstream and where it grows too deep to ford.
pub fn outline(line: &Line, course: &[Point], sheet: &Sheet) -> String {
    let size = sheet.fineness();
    let last = course.len() - 1;
    let cells = line.cells.len().max(2) as f64;
    let deep = line.deep_from.map_or(f64::INFINITY, f64::from);
    let bank = |at: usize, side: f64| {
        let run = at as f64 / last.max(1) as f64 * (cells - 1.0);
        let stream = if line.directed { 0.3 + (run.sqrt() * 0.55).min(2.2) } else { 1.7 };
        let width = (stream + (run - deep + 2.0).clamp(0.0, 3.0) * 0.8) * size * size;
        let (from, to) = (course[at.saturating_sub(1)], course[(at + 1).min(last)]);
        let out = side * width / 2.0 / from.distance(to).max(0.01);
        Point::new(course[at].x + (to.y - from.y) * out, course[at].y - (to.x - from.x) * out)
    };
    let banks = (0..=last).map(|at| bank(at, 1.0)).chain((0..=last).rev().map(|at| bank(at, -1.0)));
    polyline(sheet.trimmed(&banks.collect::<Vec<_>>())) + "z"
}

/// All banks go down before any water, so that none is drawn across a confluence.
pub fn banks_and_water(outlines: &str, size: f64) -> String {
    let (Some(river), false) = (look().lines.get(&LineKind::River), outlines.is_empty()) else {
        return String::new();
    };
    format!(
        r##"<defs><path id="rivers" d="{outlines}"/></defs><use href="#rivers" stroke="{}" stroke-width="{:.1}" stroke-opacity=".8"/><use href="#rivers" fill="{}"/>"##,
        look().water_ink.light,
        1.3 * size,
        river.colour.light,
    )
}
