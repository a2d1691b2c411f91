//! The roads, rivers and other lines in a view.

use wayfare::map::{LineKind, Map, Point, Rect};
use wayfare_report::draw::{Courses, has_many_portals, look};

use super::{Shapes, View};

/// The variants of each stroke of the look, which a tag holds in its low bits.
const SECRET: u16 = 1;
const CLOSED: u16 = 2;
const DEEP: u16 = 4;
const VARIANTS: u16 = 8;

/// A line's smooth course.
pub(super) struct Course {
    tag: u16,
    points: Vec<Point>,
    bounds: Rect,
}

pub(super) fn courses(map: &Map) -> Vec<Course> {
    let smooth = Courses::new(map);
    let (mut courses, has_many_portals) = (Vec::new(), has_many_portals(map));
    for line in &map.lines {
        let Some(stroke) = look().lines.get_index_of(&line.kind) else { continue };
        let closed = line.closed.as_ref().is_some_and(|seasons| seasons.include(None));
        let tag = stroke as u16 * VARIANTS + u16::from(line.secret) * SECRET + u16::from(closed) * CLOSED;
        let points = smooth.of_line(line);
        if line.kind == LineKind::Portal && has_many_portals {
            let ends = points.first().into_iter().chain(points.last());
            courses.extend(ends.map(|&end| Course::new(tag, vec![end])));
            continue;
        }
        if let Some(deep) = line.deep_from.filter(|_| line.kind == LineKind::River) {
            let start = points.len() * deep as usize / line.cells.len().max(1);
            courses.push(Course::new(tag + DEEP, points.iter().copied().skip(start).collect()));
        }
        courses.push(Course::new(tag, points));
    }
    courses
}

impl Course {
    pub fn new(tag: u16, points: Vec<Point>) -> Self {
        Self { tag, bounds: Rect::around(points.iter().copied()), points }
    }

    /// Adds the stretches that show, with no more points than the eye can tell apart.
    pub fn draw(&self, shapes: &mut Shapes, view: &View) {
        let shows = |bounds: Rect| {
            let Rect { min, max } = view.rect;
            bounds.max.x >= min.x && bounds.min.x <= max.x && bounds.max.y >= min.y && bounds.min.y <= max.y
        };
        if !shows(self.bounds) {
            return;
        }
        let stretches = self.points.chunk_by(|&from, &to| shows(Rect::around([from, to])));
        for stretch in stretches.filter(|stretch| stretch.len() > 1 || self.points.len() == 1) {
            let mut pixels: Vec<_> = stretch.iter().map(|&point| view.pixel(point)).collect();
            let end = pixels.last().copied();
            pixels.dedup_by(|next, kept| next.distance(*kept) < 2.0);
            shapes.add(self.tag, pixels.into_iter().chain(end));
        }
    }
}
