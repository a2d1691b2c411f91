//! Taps, and how near they land.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::map::Point;
use wayfare_formats::native::Xy;

/// A click or a touch, in map units.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub struct Tap {
    pub at: Point,
    /// How far from something the tap may land and still mean it.
    pub reach: f64,
}

impl Tap {
    /// The nearest of `things` that is within reach.
    pub fn nearest<T>(self, things: impl Iterator<Item = T>, gap: impl Fn(&T) -> f64) -> Option<T> {
        let within = things.map(|thing| (gap(&thing), thing)).filter(|(gap, _)| *gap <= self.reach);
        within.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, thing)| thing)
    }
}

/// Rounded far below a pixel, to keep the file easy to read.
pub(super) fn xy(Point { x, y }: Point) -> Xy {
    [x, y].map(|number| (number * 1e4).round() / 1e4)
}

/// How far `point` is from a straight piece of line.
pub(super) fn gap(point: Point, [from, to]: [Point; 2]) -> f64 {
    let along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    let share = along / from.distance(to).powi(2).max(f64::MIN_POSITIVE);
    point.distance(from.towards(to, share.clamp(0.0, 1.0)))
}

/// How far `point` is from a line, which may be a single point.
pub(super) fn gap_to_course(point: Point, course: &[Point]) -> f64 {
    let pieces = course.first().into_iter().chain(course).copied().tuple_windows();
    pieces.map(|(from, to)| gap(point, [from, to])).fold(f64::INFINITY, f64::min)
}
