//! One stretch of a line: from a cell to the next, or on a traced map from a junction to the next.

use std::ops::Range;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{CellId, Line, LineKind, Point};
use wayfare::units::Num;
use wayfare_formats::native::{Length, LineEntry, Spot};

use super::geometry::{gap, gap_to_course, xy};
use super::{Closed, MapEditor};

/// The part of a line under a tap.
#[derive(Debug, Serialize, JsonSchema)]
pub struct LineStretch {
    pub ends: [CellId; 2],
    /// The place or label at each end.
    pub names: [String; 2],
    pub course: Vec<Point>,
    pub closed: Option<Closed>,
}

impl MapEditor<'_> {
    /// The stretch of a way that is nearest to `at`. There is none where closing it would be closing the whole line.
    pub(super) fn stretch(self, entry: &LineEntry, at: Point) -> Option<LineStretch> {
        let is_way =
            matches!(entry.kind, LineKind::Road | LineKind::Trail | LineKind::Trackless | LineKind::SeaLane);
        let lines =
            self.map.lines.iter().filter(|line| is_way && line.kind == entry.kind && line.name == entry.name);
        let steps = lines.flat_map(|line| self.steps(line));
        let (ends, course) =
            steps.min_by(|(_, a), (_, b)| gap_to_course(at, a).total_cmp(&gap_to_course(at, b)))?;
        let outer = [entry.through.first(), entry.through.last()].map(|spot| self.cell(spot?));
        let is_whole = self.map.is_bare() && outer == ends.map(Some);
        let has_step = |steps: &[[CellId; 2]]| steps.contains(&ends) || steps.contains(&[ends[1], ends[0]]);
        let closed = Closed::by(self.map.closures.iter().filter(|closure| has_step(&closure.steps)));
        (!is_whole).then(|| LineStretch {
            ends,
            names: ends.map(|end| self.map.name_of(end)),
            course,
            closed,
        })
    }

    fn steps(self, line: &Line) -> impl Iterator<Item = ([CellId; 2], Vec<Point>)> {
        let steps = line.cells.iter().copied().tuple_windows().filter(|(from, to)| from != to);
        steps.map(move |(from, to)| match line.cells.len() {
            2 => ([from, to], self.map.course_of(line)),
            _ => ([from, to], [from, to].map(|cell| self.map.layout.centre(cell)).into()),
        })
    }

    /// A traced line as three: up to the stretch nearest to `at`, that stretch, and the rest. The outer two may be none.
    pub(super) fn split(self, entry: &LineEntry, at: Point) -> Option<[Option<LineEntry>; 3]> {
        let [start, end] = self.stretch(entry, at)?.ends.map(|cell| self.map.layout.centre(cell));
        let points: Vec<Point> = entry.through.iter().map(|spot| self.point(spot)).collect::<Option<_>>()?;
        let nearest = |point: Point, pieces: Range<usize>| {
            let gap = |&piece: &usize| gap(point, [points[piece], points[piece + 1]]);
            pieces.min_by(|a, b| gap(a).total_cmp(&gap(b)))
        };
        let pieces = points.len().checked_sub(1)?;
        let tapped = nearest(at, 0..pieces)?;
        let (first, last) = (nearest(start, 0..tapped + 1)?, nearest(end, tapped..pieces)?);
        // A place that the line names stays named.
        let [start, end] = [start, end].map(|point| {
            let named = points.iter().position(|&own| own == point).map(|index| entry.through[index].clone());
            [named.unwrap_or(Spot::Point(xy(point)))]
        });
        let parts = [
            [&entry.through[..=first], &start].concat(),
            [&start, &entry.through[first + 1..=last], &end].concat(),
            [&end, &entry.through[last + 1..]].concat(),
        ];
        let sizes = parts.each_ref().map(|through| self.drawn_length(through));
        Some(std::array::from_fn(|part| {
            let through = parts[part].iter().dedup().cloned().collect_vec();
            let share = Num::near(sizes[part] / sizes.iter().sum::<f64>());
            let [toll, fare] = [entry.toll, entry.fare].map(|price| Some(price?.shared(&sizes)[part]));
            let length = entry.length.map(|Length(length)| Length(length * share));
            let time = entry.time.map(|time| time.share(share));
            let goes_somewhere = !through.iter().map(|spot| self.cell(spot)).all_equal();
            goes_somewhere.then(|| LineEntry {
                through,
                length,
                time,
                toll,
                fare,
                shape: Vec::new(),
                ..entry.clone()
            })
        }))
    }

    fn drawn_length(self, through: &[Spot]) -> f64 {
        through.iter().filter_map(|spot| self.point(spot)).tuple_windows().map(|(a, b)| a.distance(b)).sum()
    }
}
