//! A map's drawn lines, cut into steps between cells.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Way;
use super::sparse::Sparse;
use crate::map::{CellId, Layout, Line, LineKind, Map, Point, Tiling};
use crate::units::Distance;

/// One step of a line, from the cell in whose list it stands.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Link {
    pub to: CellId,
    /// Its line's index in the map.
    pub line: u32,
    pub length: Distance,
    pub way: Way,
    /// It is a bridge, ford or ferry.
    pub spans: bool,
}

/// Every step of every line that has an effect, in each direction that it can be taken. A secret river is
/// there whether or not the party knows of it.
pub(super) fn links(map: &Map, secrets: bool) -> Sparse<CellId, Link> {
    let mut links = Vec::new();
    for (index, line) in
        (0..).zip(&map.lines).filter(|(_, line)| secrets || !line.secret || line.kind == LineKind::River)
    {
        let Some([onward, back]) = ways(line) else { continue };
        let spans = line.kind.is_crossing();
        let mut join = |from, to, length, way| {
            if from != to && map.has(from) && map.has(to) {
                links.push((from, Link { to, line: index, length, way, spans }));
            }
        };
        for ((&from, &to), length) in line.cells.iter().tuple_windows().zip(lengths(map, line)) {
            join(from, to, length, onward);
            if !(line.one_way || line.kind == LineKind::Portal && line.directed) {
                join(to, from, length, back);
            }
        }
        if let (true, Ok(&cell)) = (spans, line.cells.iter().all_equal_value()) {
            let is_water = |cell| map.terrain(cell).is_some_and(|terrain| terrain.is_water());
            for bank in map.neighbours(cell).filter(|&bank| !is_water(bank)) {
                join(bank, cell, centre_to_centre(map, bank, cell), onward);
                if is_water(cell) {
                    join(cell, bank, centre_to_centre(map, bank, cell), back);
                }
            }
        }
    }
    carry_roads_over_spans(&mut links);
    Sparse::new(map.ground.len(), &links)
}

/// The length of a step between cells that touch.
pub(super) fn centre_to_centre(map: &Map, from: CellId, to: CellId) -> Distance {
    map.scale.measure(touching_gap(&map.layout, from, to))
}

/// Exact on a grid, where the difference between two centres is not.
fn touching_gap(layout: &Layout, from: CellId, to: CellId) -> f64 {
    match layout {
        Layout::Grid(grid) if grid.tiling == Tiling::Squares => {
            let (a, b) = (grid.position(from), grid.position(to));
            if a.0 == b.0 || a.1 == b.1 { 1.0 } else { std::f64::consts::SQRT_2 }
        }
        Layout::Grid(_) => 1.0,
        Layout::Network(_) => layout.centre(from).distance(layout.centre(to)),
    }
}

/// What a line is to those who follow it from its first cell, and from its last.
fn ways(line: &Line) -> Option<[Way; 2]> {
    Some(match line.kind {
        LineKind::Road => [Way::Road; 2],
        LineKind::Trail => [Way::Trail; 2],
        LineKind::Trackless | LineKind::Bridge | LineKind::Ford | LineKind::Ferry => [Way::Trackless; 2],
        LineKind::River if line.directed => [Way::Downstream, Way::Upstream],
        LineKind::River => [Way::River; 2],
        LineKind::SeaLane => [Way::SeaLane; 2],
        LineKind::Portal => [Way::Portal; 2],
        LineKind::Cliff | LineKind::Canyon | LineKind::Border | LineKind::Other => return None,
    })
}

/// The length of each of a line's steps.
pub(super) fn lengths(map: &Map, line: &Line) -> Vec<Distance> {
    let layout = &map.layout;
    let mut traced = None;
    let gaps = line.cells.iter().tuple_windows().enumerate().map(|(index, (&from, &to))| {
        if from == to || line.kind == LineKind::Portal {
            0.0
        } else if layout.touch(from, to) {
            touching_gap(layout, from, to)
        } else {
            let along = traced.get_or_insert_with(|| map.shape_marks(line));
            let course = line.shape.get(along[index]..=along[index + 1]).unwrap_or_default();
            let ends = [from, to].map(|cell| layout.centre(cell));
            length_of(course).max(length_of(&ends))
        }
    });
    let gaps = gaps.collect_vec();
    let total: f64 = gaps.iter().sum();
    let reckoned = line.time.filter(|_| map.has_no_length(line));
    let whole = line.length.or(reckoned.map(|time| time.usual_distance(line.kind == LineKind::SeaLane)));
    let length = |&gap: &f64| match whole {
        _ if line.kind == LineKind::Portal => Distance::ZERO,
        Some(stated) if gaps.len() == 1 => stated,
        Some(stated) => {
            let share = if total > 0.0 { gap / total } else { 1.0 / gaps.len() as f64 };
            Distance::from_miles_f64(stated.miles() * share)
        }
        None => map.scale.measure(gap),
    };
    gaps.iter().map(length).collect()
}

fn length_of(course: &[Point]) -> f64 {
    course.iter().tuple_windows().map(|(a, b)| a.distance(*b)).sum()
}

/// Where a bridge and a road share a step, its dry half is road.
fn carry_roads_over_spans(links: &mut [(CellId, Link)]) {
    let spans = links.iter().filter(|(_, link)| link.spans);
    let mut best: FxHashMap<_, _> = spans.map(|(from, link)| ((*from, link.to), link.way)).collect();
    for (from, link) in links.iter().filter(|(_, link)| matches!(link.way, Way::Road | Way::Trail)) {
        if let Some(way) = best.get_mut(&(*from, link.to)).filter(|way| **way != Way::Road) {
            *way = link.way;
        }
    }
    for (from, link) in links.iter_mut().filter(|(_, link)| link.spans) {
        link.way = best[&(*from, link.to)];
    }
}
