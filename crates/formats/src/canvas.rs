//! Building a grid map from another program's cells, which come in any order and call terrain by their own names.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use wayfare::Problem;
use wayfare::map::{CellId, Grid, Layout, Line, LineKind, Parts, Terrain, TerrainId, Tiling};

use crate::limits::{LONGEST_TERRAIN_NAME, MOST_LINE_STEPS, MOST_STEPS, within};
use crate::vocabulary::{self, BLANK};

/// A column and a row.
pub(crate) type Position = (i32, i32);

/// Terrain names, numbered as they are met.
#[derive(Default)]
pub(crate) struct Names(IndexSet<String, FxBuildHasher>);

impl Names {
    pub fn id(&mut self, name: &str) -> Result<TerrainId, Problem> {
        let name = if name.is_empty() { BLANK } else { name };
        if let Some(index) = self.0.get_index_of(name) {
            return Ok(TerrainId(index as u16));
        }
        check_name(name)?;
        within(self.0.len() + 1, Terrain::MOST, "kinds of terrain")?;
        Ok(TerrainId(self.0.insert_full(name.to_owned()).0 as u16))
    }

    pub fn name(&self, id: TerrainId) -> &str {
        self.0.get_index(id.index()).map_or(BLANK, String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// The terrain that is `upper` drawn over `under`.
    pub fn stack(&mut self, under: TerrainId, upper: TerrainId) -> Result<TerrainId, Problem> {
        match (self.name(under), self.name(upper)) {
            (BLANK, _) => Ok(upper),
            (below, above) if above == BLANK || below == above => Ok(under),
            // Written together they would be a shore, but water that is drawn over land covers it.
            (_, above) if vocabulary::terrain(above).is_water() => Ok(upper),
            (below, above) => self.id(&format!("{below} {above}")),
        }
    }

    pub fn into_palette(self) -> Vec<Terrain> {
        self.0.iter().map(|name| vocabulary::terrain(name)).collect()
    }
}

pub(crate) fn check_name(name: &str) -> Result<(), Problem> {
    within(name.len(), LONGEST_TERRAIN_NAME, "letters in a terrain's name")
}

/// The least grid that holds every position.
pub(crate) fn grid_around(
    tiling: Tiling,
    positions: impl Iterator<Item = Position> + Clone,
) -> Result<Grid, Problem> {
    let range = |part: fn(Position) -> i32| {
        let ends = positions.clone().map(part).minmax().into_option();
        ends.map(|(least, most)| least..=most).ok_or_else(|| Problem::new("the map has no cells"))
    };
    Grid::new(tiling, range(|at| at.0)?, range(|at| at.1)?)
}

/// Counts the steps of a map's lines as they are laid, so that a small file cannot ask for endless work.
#[derive(Default)]
pub(crate) struct Budget(usize);

impl Budget {
    /// Collects the steps of one line.
    pub fn spend<T>(&mut self, steps: impl Iterator<Item = T>) -> Result<Vec<T>, Problem> {
        let steps = steps.take(MOST_LINE_STEPS + 1).collect_vec();
        within(steps.len(), MOST_LINE_STEPS, "steps in one line")?;
        self.charge(steps.len())?;
        Ok(steps)
    }

    pub fn charge(&mut self, steps: usize) -> Result<(), Problem> {
        self.0 += steps;
        within(self.0, MOST_STEPS, "steps in the map's lines")
    }
}

/// The cells from each waypoint to the next, keeping as near as can be to the straight line between them.
pub(crate) fn straightest(layout: &Layout, waypoints: &[CellId]) -> impl Iterator<Item = CellId> {
    let leg = move |(from, to): (CellId, CellId)| {
        let (start, end) = (layout.centre(from), layout.centre(to));
        let length = start.distance(end);
        let step = move |&cell: &CellId| {
            // Another cell could stand at the very same point.
            if cell == to || layout.touch(cell, to) {
                return (cell != to).then_some(to);
            }
            let left_before = layout.centre(cell).distance(end);
            // A step aside counts against a step onward, so a line neither wanders nor makes needless corners.
            let nearer = layout.neighbours(cell).filter_map(|next| {
                let at = layout.centre(next);
                let aside = (at.x - start.x) * (end.y - start.y) - (at.y - start.y) * (end.x - start.x);
                let left = at.distance(end);
                (left < left_before).then(|| (left + aside.abs() / length, next))
            });
            Some(nearer.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(to, |(_, next)| next))
        };
        std::iter::successors(Some(from), step).skip(1)
    };
    waypoints.first().copied().into_iter().chain(waypoints.iter().copied().tuple_windows().flat_map(leg))
}

/// A copy of `line` for each stretch of `course` within the grid, drawn up to the edge where it leaves.
pub(crate) fn stretches(grid: &Grid, line: &Line, course: &[Position]) -> Vec<Line> {
    let cell = |&(column, row): &Position| grid.cell(column, row);
    let centre = |&(column, row): &Position| grid.centre_of(column, row);
    let (mut lines, mut end) = (Vec::new(), 0);
    for stretch in course.chunk_by(|a, b| cell(a).is_some() == cell(b).is_some()) {
        let start = end;
        end += stretch.len();
        let cells = stretch.iter().filter_map(cell).collect_vec();
        if cells.is_empty() {
            continue;
        }
        let edge = |inside: usize, outside: usize| {
            Some(centre(&course[inside]).towards(centre(course.get(outside)?), 0.5))
        };
        let (entry, exit) = (edge(start, start.wrapping_sub(1)), edge(end - 1, end));
        let shape = match entry.or(exit) {
            Some(_) => entry.into_iter().chain(stretch.iter().map(centre)).chain(exit).collect(),
            None => Vec::new(),
        };
        lines.push(Line { cells, shape, ..line.clone() });
    }
    lines
}

/// Lays the roads and rivers that are painted as terrain, as in `desert, highway`, where `applies`.
pub(crate) fn lay_painted_lines(
    parts: &mut Parts,
    applies: impl Fn(&Terrain) -> bool,
) -> Result<(), Problem> {
    let kinds = painted_kinds(parts, applies);
    for kind in [LineKind::Road, LineKind::Trail, LineKind::River] {
        if kinds.iter().any(|kinds| kinds.contains(&kind)) {
            let painted = |cell: CellId| carries(&kinds, parts.ground[cell.index()], kind);
            let lines = link(&parts.layout, kind, painted)?;
            parts.lines.extend(lines);
        }
    }
    Ok(())
}

/// The kinds of line that each terrain of the palette has in its name, where `applies`.
pub(crate) fn painted_kinds(parts: &Parts, applies: impl Fn(&Terrain) -> bool) -> Vec<Vec<LineKind>> {
    let named =
        |terrain| if applies(terrain) { vocabulary::line_kinds(&terrain.name).collect() } else { Vec::new() };
    parts.palette.iter().map(named).collect()
}

/// Whether a terrain has a line of this kind. A bridge carries whichever way leads to it.
pub(crate) fn carries(painted: &[Vec<LineKind>], terrain: TerrainId, kind: LineKind) -> bool {
    painted
        .get(terrain.index())
        .is_some_and(|kinds| kinds.contains(&kind) || kinds.contains(&LineKind::Bridge))
}

/// A line between each two `marked` cells that touch, and one of a single cell where a marked cell is alone.
pub(crate) fn link(
    layout: &Layout,
    kind: LineKind,
    marked: impl Fn(CellId) -> bool,
) -> Result<Vec<Line>, Problem> {
    const MOST_LINKS: usize = MOST_STEPS / 4;
    let around = |cell| layout.neighbours(cell).filter(|&next| marked(next));
    let is_side =
        |a, b| !matches!(layout, Layout::Grid(_)) || layout.centre(a).distance(layout.centre(b)) < 1.1;
    // On squares, a way that turns a corner does not also cut it.
    let joins = |a, b| is_side(a, b) || !around(a).any(|via| is_side(a, via) && is_side(via, b));
    let mut lines = Vec::new();
    for cell in (0..layout.size() as u32).map(CellId).filter(|&cell| marked(cell)) {
        let onward = around(cell).filter(|&next| next > cell && joins(cell, next));
        lines.extend(onward.map(|next| Line::new(kind, vec![cell, next])));
        if around(cell).next().is_none() {
            lines.push(Line::new(kind, vec![cell]));
        }
        within(lines.len(), MOST_LINKS, "links between painted roads and rivers")?;
    }
    Ok(lines)
}

/// Drops the terrains that no cell or line has.
pub(crate) fn trim_palette(parts: &mut Parts) {
    let mut renumbered = vec![TerrainId::HOLE; parts.palette.len()];
    let mut kept = Vec::new();
    let of_lines = parts.lines.iter_mut().filter_map(|line| line.terrain.as_mut());
    for id in parts.ground.iter_mut().chain(of_lines) {
        if let Some(new) = renumbered.get_mut(id.index()) {
            if *new == TerrainId::HOLE {
                *new = TerrainId(kept.len() as u16);
                kept.push(parts.palette[id.index()].clone());
            }
            *id = *new;
        }
    }
    parts.palette = kept;
}

/// A note on things left out, unless there are none. It names none of them, for they may be secret.
pub(crate) fn left_out(count: usize, what: &str) -> Option<String> {
    (count > 0).then(|| format!("Left out: {what} ({count})."))
}
