//! Where lines and routes run, in map units.
//!
//! From centre to centre a road would zigzag, so each cell has a waypoint that is drawn towards the cells
//! before and after it. Lines and routes share those waypoints, so they meet and overlie each other exactly.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::map::{CellId, Layout, Line, LineKind, Map, Point};
use wayfare::pace::Medium;

use super::Track;
use super::noise::scatter;
use super::room::moved;

/// The smooth courses of one map's lines, and of routes across it.
pub struct Courses<'a> {
    map: &'a Map,
    /// The farthest apart that the centres of touching cells are taken to be.
    touching: f64,
    places: FxHashMap<CellId, Point>,
    /// By cell, and by whether the line is on water.
    waypoints: FxHashMap<(CellId, bool), Point>,
    /// The line that gives a step between distant cells its shape. The lower cell comes first.
    traced: FxHashMap<(CellId, CellId), &'a Line>,
}

impl<'a> Courses<'a> {
    pub fn new(map: &'a Map) -> Self {
        let places = map.places.iter();
        let places =
            places.sorted_by_key(|place| place.kind).rev().map(|place| (place.cell, map.point_of(place)));
        let touching = if map.is_bare() { 0.0 } else { 1.8 * map.layout.spacing() };
        let (waypoints, traced) = Default::default();
        let mut courses = Self { map, touching, places: places.collect(), waypoints, traced };
        for line in map.lines.iter().filter(|line| line.kind.has_effect()) {
            courses.note(line);
        }
        courses
    }

    /// Where a route that starts or ends in `cell` does so: at its chief place, if it has one.
    pub fn of_cell(&self, cell: CellId) -> Point {
        self.places.get(&cell).copied().unwrap_or_else(|| self.map.layout.centre(cell))
    }

    /// Where the ways through `cell` pass, or else its middle.
    pub(super) fn through(&self, cell: CellId) -> Point {
        self.known(cell, false).unwrap_or_else(|| self.of_cell(cell))
    }

    pub(super) fn has_place(&self, cell: CellId) -> bool {
        self.places.contains_key(&cell)
    }

    /// Whether a line goes from centre to centre, even if its shape carries its ends on to the edge of the map.
    pub(super) fn follows_cells(&self, line: &Line) -> bool {
        let centres = line.shape.iter().filter(|&&point| self.centred_on(point).is_some()).count();
        !self.map.is_bare() && (line.shape.is_empty() || (centres > 0 && centres + 2 >= line.shape.len()))
    }

    /// Points along a line, close enough to join with straight strokes.
    pub fn of_line(&self, line: &Line) -> Vec<Point> {
        // A crossing of one cell stands on the river, not on the road.
        let afloat = on_water(line) || line.cells.len() == 1;
        let waypoint = |cell: CellId| self.known(cell, afloat).unwrap_or(self.of_cell(cell));
        let mut points = if line.shape.is_empty() {
            line.cells.iter().map(|&cell| waypoint(cell)).collect()
        } else if self.follows_cells(line) {
            line.shape.iter().map(|&point| self.centred_on(point).map_or(point, waypoint)).collect()
        } else {
            line.shape.clone()
        };
        points.dedup();
        let spans = (1..points.len()).flat_map(|end| self.curve(&points, end).skip(1));
        points.first().copied().into_iter().chain(spans).collect()
    }

    /// Points along each step of a track, both ends included.
    pub fn of_track(&self, track: &Track) -> Vec<Vec<Point>> {
        let cells = &track.cells;
        let waypoint = |at: usize| match at.checked_sub(1).zip(cells.get(at + 1)) {
            Some((step, &next)) => {
                let afloat = [step, at].map(|step| track.medium(step) == Medium::Water) == [true; 2];
                self.known(cells[at], afloat).unwrap_or_else(|| self.eased([cells[step], cells[at], next]))
            }
            None => self.of_cell(cells[at]),
        };
        let points = (0..cells.len()).map(waypoint).collect_vec();
        let step = |end: usize| {
            let traced =
                self.along_trace(cells[end - 1], cells[end]).filter(|_| track.medium(end - 1) != Medium::Air);
            traced.unwrap_or_else(|| self.curve(&points, end).collect())
        };
        (1..cells.len()).map(step).collect()
    }

    fn note(&mut self, line: &'a Line) {
        for (&before, &cell, &after) in line.cells.iter().dedup().tuple_windows() {
            let waypoint = self.eased([before, cell, after]);
            self.waypoints.entry((cell, on_water(line))).or_insert(waypoint);
        }
        if !line.shape.is_empty() {
            for (&from, &to) in line.cells.iter().tuple_windows() {
                if !self.touch(from, to) {
                    self.traced.entry((from.min(to), from.max(to))).or_insert(line);
                }
            }
        }
    }

    /// The cell of a grid whose centre this is.
    fn centred_on(&self, point: Point) -> Option<CellId> {
        let cell = matches!(self.map.layout, Layout::Grid(_)).then(|| self.map.cell_at(point))??;
        (self.map.layout.centre(cell).distance(point) < 0.01).then_some(cell)
    }

    fn known(&self, cell: CellId, on_water: bool) -> Option<Point> {
        self.waypoints.get(&(cell, on_water)).copied()
    }

    fn touch(&self, a: CellId, b: CellId) -> bool {
        self.map.layout.centre(a).distance(self.map.layout.centre(b)) < self.touching
    }

    fn eased(&self, [before, cell, after]: [CellId; 3]) -> Point {
        if self.has_place(cell) || !self.touch(before, cell) || !self.touch(cell, after) {
            return self.of_cell(cell);
        }
        let between = self.of_cell(before).towards(self.of_cell(after), 0.5);
        // No real road is ruled straight.
        let [across, down] = [1, 2].map(|salt| scatter(cell.0.into(), 0.0, salt) * self.touching * 0.04);
        moved(self.of_cell(cell).towards(between, 0.45), across, down)
    }

    /// The part of a traced line that lies between two of its cells.
    fn along_trace(&self, from: CellId, to: CellId) -> Option<Vec<Point>> {
        let course = self.of_line(self.traced.get(&(from.min(to), from.max(to)))?);
        let nearest = |cell: CellId| {
            let centre = self.map.layout.centre(cell);
            course.iter().map(|point| point.distance(centre)).position_min_by(f64::total_cmp)
        };
        let (start, end) = (nearest(from)?, nearest(to)?);
        let mut part = course[start.min(end)..=start.max(end)].to_vec();
        if start > end {
            part.reverse();
        }
        Some([vec![self.of_cell(from)], part, vec![self.of_cell(to)]].concat())
    }

    /// A curve to `points[end]` from the point before, which meets its neighbours without a corner.
    fn curve(&self, points: &[Point], end: usize) -> impl Iterator<Item = Point> + use<> {
        let pieces: u32 = if self.map.is_bare() { 16 } else { 6 };
        let (from, to) = (points[end - 1], points[end]);
        let (before, after) = (points[end.saturating_sub(2)], points[(end + 1).min(points.len() - 1)]);
        let handle = |behind: Point, at: Point, ahead: Point| {
            // A short step beside a long one would otherwise throw the long one far off its course.
            let length =
                at.distance(ahead).min(if behind == at { f64::MAX } else { 2.0 * behind.distance(at) });
            let share = length / 3.0 / behind.distance(ahead).max(f64::MIN_POSITIVE);
            let share = share.min(1.0);
            Point::new(at.x + (ahead.x - behind.x) * share, at.y + (ahead.y - behind.y) * share)
        };
        // A line traced over a picture must stay on the road that is printed there.
        let straight = self.map.is_schematic() || self.map.picture.is_some();
        let (first, second) =
            if straight { (from, to) } else { (handle(before, from, to), handle(after, to, from)) };
        (0..=pieces).map(move |piece| {
            let share = f64::from(piece) / f64::from(pieces);
            let middle = first.towards(second, share);
            let early = from.towards(first, share).towards(middle, share);
            early.towards(middle.towards(second.towards(to, share), share), share)
        })
    }
}

fn on_water(line: &Line) -> bool {
    matches!(line.kind, LineKind::River | LineKind::SeaLane)
}

pub fn length(points: &[Point]) -> f64 {
    points.iter().tuple_windows().map(|(a, &b)| a.distance(b)).sum()
}

/// The point that is `share` of the way along a line.
pub fn partway(points: &[Point], share: f64) -> Option<Point> {
    let mut left = length(points) * share.clamp(0.0, 1.0);
    for (&from, &to) in points.iter().tuple_windows() {
        if left < from.distance(to) {
            return Some(from.towards(to, left / from.distance(to)));
        }
        left -= from.distance(to);
    }
    points.last().copied()
}

/// A line without the points that are `needless`, given the last point kept and the next. The ends stay.
pub fn without(points: &[Point], needless: impl Fn(Point, Point, Point) -> bool) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        if !kept.last().zip(points.get(index + 1)).is_some_and(|(&last, &next)| needless(last, point, next)) {
            kept.push(point);
        }
    }
    kept
}
