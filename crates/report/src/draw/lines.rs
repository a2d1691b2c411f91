//! Rivers, roads and the other lines of a map.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use wayfare::map::{CellId, Line, LineKind, Map, Point, Rect};

use super::contour::thinned;
use super::course::partway;
use super::legend::Section;
use super::room::{Claim, every, moved, patch};
use super::svg::{casing, polyline, stamp, stroked};
use super::{Canvas, Stroke, look, rivers};

/// The most points in all of a sheet's lines. Past it the shortest lines are left off.
const MOST_POINTS: usize = 150_000;

/// Steps of lines: the kind, whether it is secret, and its cells, the lower first.
type Steps = FxHashSet<(LineKind, bool, CellId, CellId)>;

#[derive(Default)]
pub struct Lines<'a> {
    pub rivers: String,
    pub ways: String,
    /// The lines that may be lettered, longest first, with their courses in pixels.
    pub named: Vec<(&'a Line, Vec<Point>)>,
}

pub fn draw<'a>(canvas: &mut Canvas<'a>) -> Lines<'a> {
    let (map, size) = (canvas.map, canvas.sheet.fineness());
    let mut lines = Lines::default();
    let mut paths: IndexMap<(LineKind, bool), String> = IndexMap::new();
    let (mut marks, mut points) = (String::new(), 0);
    let has_many_portals = has_many_portals(map);
    let mut drawn = Steps::default();
    for line in map.lines.iter().sorted_by_key(|line| usize::MAX - line.cells.len().max(line.shape.len())) {
        let Some(whole) = course_in_view(canvas, line, &mut drawn) else { continue };
        let Some(stroke) = stroke_of(line.kind, line.secret) else { continue };
        let course = canvas.sheet.trimmed(&whole);
        points += course.len();
        if points > MOST_POINTS {
            break;
        }
        canvas.room.claim_along(&course, stroke.width * size, Claim::Line);
        let name = format!("{}{}", if line.secret { "secret " } else { "" }, word(line.kind));
        if look().symbols.contains_key(word(line.kind)) {
            marks += &crossing(canvas, line, &name, &whole);
        } else {
            canvas.legend.add(Section::Lines, &name, || stroked("M-15 2Q-7-5 0 0T15-2", &stroke, 1.0));
        }
        if line.kind == LineKind::River && !line.secret {
            lines.rivers += &rivers::outline(line, &whole, &canvas.sheet);
        } else if line.kind != LineKind::Portal || !has_many_portals {
            *paths.entry((line.kind, line.secret)).or_default() += &polyline(thinned(&course));
        }
        if !line.name.is_empty() || line.length.is_some() || line.time.is_some() {
            lines.named.push((line, course));
        }
    }
    paths.sort_by_key(|(kind, _), _| look().lines.get_index_of(kind));
    for ((kind, secret), data) in paths {
        let Some(stroke) = stroke_of(kind, secret) else { continue };
        if matches!(kind, LineKind::Road | LineKind::Trail) {
            lines.ways += &casing(&data, (stroke.width + 2.6) * size, 0.6);
        }
        lines.ways += &stroked(&data, &stroke, size);
    }
    lines.ways += &marks;
    lines.rivers = rivers::banks_and_water(&lines.rivers, size);
    lines
}

/// A web of portals would cover the map, so then only their ends are marked.
pub fn has_many_portals(map: &Map) -> bool {
    map.lines.iter().filter(|line| line.kind == LineKind::Portal).nth(2).is_some()
}

fn word(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Road => "road",
        LineKind::Trail => "trail",
        LineKind::Trackless => "across country",
        LineKind::River => "river",
        LineKind::SeaLane => "sea lane",
        LineKind::Bridge => "bridge",
        LineKind::Ford => "ford",
        LineKind::Ferry => "ferry",
        LineKind::Portal => "portal",
        LineKind::Cliff => "cliff",
        LineKind::Canyon => "canyon",
        LineKind::Border => "border",
        LineKind::Other => "other line",
    }
}

fn stroke_of(kind: LineKind, secret: bool) -> Option<Stroke> {
    let stroke = look().lines.get(&kind)?.clone();
    Some(if secret { Stroke { colour: look().secret.clone(), ..stroke } } else { stroke })
}

/// A line as far as where it joins, for good, those already drawn: many files carry every tributary to the sea.
fn own_part(map: &Map, line: &Line, drawn: &mut Steps) -> Option<Line> {
    if line.cells.len() < 2 || line.deep_from.is_some() {
        return Some(line.clone());
    }
    let steps =
        line.cells.iter().tuple_windows().map(|(&a, &b)| (line.kind, line.secret, a.min(b), a.max(b)));
    let last_new = steps.positions(|step| drawn.insert(step)).max()?;
    let mut own = line.clone();
    if last_new + 2 < line.cells.len() {
        own.cells.truncate(last_new + 2);
        let join = line.shape.iter().position(|&point| map.cell_at(point) == own.cells.last().copied());
        own.shape.truncate(join.map_or(0, |join| join + 1));
    }
    Some(own)
}

/// A line in pixels, if any of it shows.
fn course_in_view(canvas: &Canvas, line: &Line, drawn: &mut Steps) -> Option<Vec<Point>> {
    let Canvas { map, sheet, courses, .. } = canvas;
    let (around, near) = (Rect::around(map.course_of(line)), sheet.view.grown(sheet.cell / sheet.zoom));
    if around.max.x < near.min.x
        || around.max.y < near.min.y
        || around.min.x > near.max.x
        || around.min.y > near.max.y
    {
        return None;
    }
    let follows_cells = courses.follows_cells(line);
    let own = if follows_cells { own_part(map, line, drawn)? } else { line.clone() };
    let mut course = courses.of_line(&own);
    if line.kind == LineKind::River && follows_cells {
        if own.cells.len() == line.cells.len() && line.shape.is_empty() {
            course.extend(rivers::mouth(map, line));
        }
        course = rivers::meandering(course, sheet);
    }
    let mut course = course.into_iter().map(|point| sheet.pixel(point)).collect_vec();
    let end = course.pop()?;
    course.dedup_by(|next, kept| next.distance(*kept) < 2.5);
    course.push(end);
    let shows = every(20.0, &course).any(|point| sheet.frame().contains(point));
    shows.then_some(course)
}

/// The symbol of a bridge, ford or ferry at its middle, or of a portal at each end.
fn crossing(canvas: &mut Canvas, line: &Line, name: &str, course: &[Point]) -> String {
    let id = format!("{}{}", word(line.kind), if line.secret { "-hidden" } else { "" });
    let size = 1.3 * canvas.sheet.fineness();
    let shares: &[f64] = if line.kind == LineKind::Portal { &[0.0, 1.0] } else { &[0.5] };
    let mut marks = String::new();
    // A place in the same cell would hide it.
    let is_built_on = matches!(line.cells[..], [cell] if canvas.courses.has_place(cell))
        || line.kind == LineKind::Portal && line.cells.iter().any(|&cell| canvas.courses.has_place(cell));
    let aside = if is_built_on { 13.0 * size } else { 0.0 };
    for at in
        shares.iter().filter_map(|&share| partway(course, share)).map(|at| moved(at, aside, aside / 2.0))
    {
        canvas.room.claim(patch(at, 12.0 * size, 8.0 * size), Claim::Site);
        canvas.legend.add(Section::Lines, name, || stamp(&id, Point::default(), 1.4));
        marks += &stamp(&id, at, size);
    }
    marks
}
