//! Smooth outlines of areas.
//!
//! The sheet is sampled on a lattice of its own, so one method serves every shape of cell, and the work follows
//! the size of the sheet and not of the map.

use itertools::iproduct;
use wayfare::map::{CellId, Layout, Map, Point};

use super::course::without;
use super::noise::Drift;
use super::room::moved;
use super::sheet::Sheet;
use super::svg::polyline;

/// A value for each square of a lattice that reaches a little past the sheet.
pub struct Samples<T> {
    /// The side of a square, in pixels.
    step: f64,
    /// How many times an outline is smoothed: enough to round a cell's corners, too few to lose a cell.
    passes: usize,
    columns: i32,
    rows: i32,
    values: Vec<T>,
}

/// Squares beyond each edge, so that outlines close out of sight.
const BLEED: i32 = 8;
const HEADINGS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

impl<T: Copy> Samples<T> {
    /// Asks `value` about the middle of each square, in pixels.
    pub fn new(sheet: &Sheet, mut value: impl FnMut(Point) -> T) -> Self {
        // Cells smaller than a square would only give a larger file of specks.
        let step = if sheet.cell < 5.0 { 6.0 } else { (sheet.cell / 12.0).clamp(3.0, 4.0) };
        let passes = (sheet.cell / step * 0.7).clamp(2.0, 10.0) as usize;
        let [columns, rows] = [sheet.width, sheet.height].map(|side| (side / step) as i32 + 1 + 2 * BLEED);
        let middle = |index: i32| (f64::from(index - BLEED) + 0.5) * step;
        let values = iproduct!(0..rows, 0..columns).map(|(y, x)| value(Point::new(middle(x), middle(y))));
        Self { step, passes, columns, rows, values: values.collect() }
    }

    /// Asks `value` about the cell under each square. Borders wander a little, as real ones do.
    pub fn of_cells(map: &Map, sheet: &Sheet, value: impl Fn(Option<CellId>) -> T) -> Self {
        let spacing = sheet.cell / sheet.zoom;
        // The outermost cells are stretched to the frame, in place of a saw-toothed edge.
        let inner = map.layout.bounds().grown(-0.51 * spacing);
        let limit = map.layout.bounds().grown(f64::from(BLEED + 1) * 6.0 / sheet.zoom);
        let [mut broad, mut fine] = [(0.9, 0.17), (0.3, 0.09)]
            .map(|(wavelength, reach)| Drift::new(wavelength * spacing, reach * spacing));
        let mut last = None;
        Self::new(sheet, |pixel| {
            let point = sheet.point(pixel);
            let Point { x, y } = match sheet.cell {
                ..16.0 => point,
                _ => fine.astray(broad.astray(point)),
            };
            let within = Point::new(x.min(inner.max.x).max(inner.min.x), y.min(inner.max.y).max(inner.min.y));
            last = last.filter(|&cell| still_in(map, cell, within)).or_else(|| map.cell_at(within));
            value(last.filter(|_| limit.contains(point)))
        })
    }

    pub fn at(&self, pixel: Point) -> Option<T> {
        self.index_at(pixel).map(|index| self.values[index])
    }

    pub fn values(&self) -> impl Iterator<Item = T> {
        self.values.iter().copied()
    }

    /// Sets every square within `radius` pixels of a point.
    pub fn daub(&mut self, centre: Point, radius: f64, value: T) {
        let squares = (radius / self.step) as i32;
        for (x, y) in iproduct!(-squares..=squares, -squares..=squares) {
            let pixel = moved(centre, f64::from(x) * self.step, f64::from(y) * self.step);
            if let Some(index) = self.index_at(pixel).filter(|_| pixel.distance(centre) <= radius) {
                self.values[index] = value;
            }
        }
    }

    /// Path data that encloses the squares whose values are `within`.
    pub fn outline(&self, within: impl Fn(T) -> bool) -> String {
        let mask: Vec<bool> = self.values().map(within).collect();
        let inside = |x: i32, y: i32| self.index(x, y).is_some_and(|index| mask[index]);
        let mut traced = vec![false; mask.len()];
        let mut data = String::new();
        for index in (0..mask.len()).filter(|&index| mask[index]) {
            let start = (index as i32 % self.columns, index as i32 / self.columns);
            if !traced[index] && !inside(start.0, start.1 - 1) {
                data += &polyline(self.smoothed(self.trace(start, inside, &mut traced)));
                data.push('z');
            }
        }
        data
    }

    /// Walks once round an area from the top side of `start`, with the area on the right hand. It gives the
    /// middle of each side passed, and notes in `traced` the squares whose top sides those were.
    fn trace(&self, start: (i32, i32), inside: impl Fn(i32, i32) -> bool, traced: &mut [bool]) -> Vec<Point> {
        let ((mut x, mut y), mut heading) = (start, 0);
        let mut points = Vec::new();
        loop {
            let (ahead, left) = (HEADINGS[heading], HEADINGS[(heading + 3) % 4]);
            let pixel = |at: i32, out: i32| (f64::from(at - BLEED) + f64::from(1 + out) / 2.0) * self.step;
            points.push(Point::new(pixel(x, left.0), pixel(y, left.1)));
            if let Some(index) = self.index(x, y).filter(|_| heading == 0) {
                traced[index] = true;
            }
            if inside(x + ahead.0 + left.0, y + ahead.1 + left.1) {
                (x, y, heading) = (x + ahead.0 + left.0, y + ahead.1 + left.1, (heading + 3) % 4);
            } else if inside(x + ahead.0, y + ahead.1) {
                (x, y) = (x + ahead.0, y + ahead.1);
            } else {
                heading = (heading + 1) % 4;
            }
            if (x, y) == start && heading == 0 {
                return points;
            }
        }
    }

    fn smoothed(&self, mut ring: Vec<Point>) -> Vec<Point> {
        let count = ring.len();
        for _ in 0..self.passes.min(count * count / 64) {
            let between = |at: usize| ring[(at + count - 1) % count].towards(ring[(at + 1) % count], 0.5);
            ring = (0..count).map(|at| ring[at].towards(between(at), 0.5)).collect();
        }
        thinned(&ring)
    }

    fn index_at(&self, pixel: Point) -> Option<usize> {
        let [x, y] = [pixel.x, pixel.y].map(|at| ((at / self.step).floor() as i32).saturating_add(BLEED));
        self.index(x, y)
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        (x >= 0 && y >= 0 && x < self.columns && y < self.rows).then(|| (y * self.columns + x) as usize)
    }
}

/// Whether a point is in a network's cell, which its neighbours tell far sooner than a search does.
fn still_in(map: &Map, cell: CellId, point: Point) -> bool {
    let Layout::Network(network) = &map.layout else { return false };
    let away = |cell: CellId| map.layout.centre(cell).distance(point);
    let (own, neighbours) = (away(cell), network.neighbours(cell));
    !neighbours.is_empty() && neighbours.iter().all(|&next| own <= away(next))
}

/// A line without the points that bend it too little to see.
pub fn thinned(points: &[Point]) -> Vec<Point> {
    const LEAST_AREA: f64 = 1.2;
    without(points, |last, point, next| {
        let area = (point.x - last.x) * (next.y - last.y) - (point.y - last.y) * (next.x - last.x);
        area.abs() <= LEAST_AREA && last.distance(next) >= last.distance(point)
    })
}
