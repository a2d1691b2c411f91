//! Finding what the editor's user points at.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{CellId, Point, Terrain};
use wayfare_formats::native::{LineEntry, PlaceEntry, Spot};

use super::geometry::gap_to_course;
use super::{Closed, LineStretch, MapEditor, Tap};

/// More lines than this under one tap are a sign to zoom in.
const MOST_LINES: usize = 4;

/// Something on the map that can be changed.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Selection {
    Place {
        index: usize,
        place: PlaceEntry,
        at: Point,
    },
    Line {
        index: usize,
        line: Box<LineEntry>,
        course: Vec<Point>,
        closed: Option<Closed>,
        /// The part under the tap, where that can be closed by itself.
        stretch: Option<LineStretch>,
    },
    Cell {
        cell: CellId,
        label: String,
        terrain: Terrain,
        closed: Option<Closed>,
        at: Point,
    },
}

impl MapEditor<'_> {
    /// All that lies under a tap, the smallest first: a place, crossings, other lines, and the ground.
    pub fn select(self, tap: Tap) -> Vec<Selection> {
        self.select_place(tap)
            .into_iter()
            .chain(self.select_lines(tap))
            .chain(self.select_cell(tap))
            .collect()
    }

    fn select_place(self, tap: Tap) -> Option<Selection> {
        // The map has a place for each of the file's that says where it is.
        let entries = self.file.place.iter().enumerate().filter(|(_, place)| place.at.is_some());
        let placed = entries.zip(self.map.places.iter().map(|place| self.map.point_of(place)));
        let ((index, place), at) = tap.nearest(placed, |(_, at)| at.distance(tap.at))?;
        Some(Selection::Place { index, place: place.clone(), at })
    }

    fn select_lines(self, tap: Tap) -> impl Iterator<Item = Selection> {
        // Lines are drawn as curves that miss the centres of their cells, and a crossing wherever they meet.
        let cell = if self.map.is_bare() { 0.0 } else { self.map.layout.spacing() };
        let near = self.file.line.iter().enumerate().filter_map(move |(index, line)| {
            let (course, is_crossing) = (self.course(line), line.kind.is_crossing());
            let gap = gap_to_course(tap.at, &course);
            let reach =
                if is_crossing { tap.reach.max(0.5 * cell) } else { (0.6 * tap.reach).max(0.25 * cell) };
            (gap <= reach).then_some((!is_crossing, gap, index, course))
        });
        let in_order = near.sorted_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        in_order.take(MOST_LINES).map(move |(_, _, index, course)| {
            let line = &self.file.line[index];
            let (closed, stretch) = (Closed::of_line(line), self.stretch(line, tap.at));
            Selection::Line { index, line: Box::new(line.clone()), course, closed, stretch }
        })
    }

    fn select_cell(self, tap: Tap) -> Option<Selection> {
        let map = self.map;
        let cell = map.cell_at(tap.at).filter(|_| !map.is_bare())?;
        Some(Selection::Cell {
            cell,
            label: map.label(cell),
            terrain: map.terrain(cell)?.clone(),
            closed: Closed::by(map.closures.iter().filter(|closure| closure.cells.contains(&cell))),
            at: map.layout.centre(cell),
        })
    }

    fn course(self, line: &LineEntry) -> Vec<Point> {
        if line.shape.is_empty() {
            line.through.iter().filter_map(|spot| self.point(spot)).collect()
        } else {
            line.shape.iter().map(|&[x, y]| Point::new(x, y)).collect()
        }
    }

    pub(super) fn point(self, spot: &Spot) -> Option<Point> {
        match spot {
            Spot::Point([x, y]) => Some(Point::new(*x, *y)),
            Spot::Named(_) => self.cell(spot).map(|cell| self.map.layout.centre(cell)),
        }
    }

    pub(super) fn cell(self, spot: &Spot) -> Option<CellId> {
        match spot {
            Spot::Point([x, y]) => self.map.cell_at(Point::new(*x, *y)),
            Spot::Named(text) => self.map.layout.labelled(text).or_else(|| self.map.find(text).ok()),
        }
    }
}
