//! The height of the ground along the route, as a strip beneath the map.

use itertools::Itertools;
use wayfare::map::Point;

use super::lettering::Text;
use super::room::moved;
use super::svg::{Px, polyline, stroked};
use super::{Canvas, look};
use crate::ProfileChart;

/// Of the whole strip, and of the plot within it.
const HEIGHT: f64 = 176.0;
const PLOT: f64 = 104.0;
/// The room at the left for the heights.
const GUTTER: f64 = 78.0;

/// The strip across `width`, from `corner` down, and the height that it takes.
pub fn draw(canvas: &Canvas, corner: Point, width: f64) -> (String, f64) {
    // A printed page has no room to spare.
    let chart = canvas.drawing.profile.as_ref().filter(|_| canvas.drawing.printed_shape.is_none());
    let Some(chart) = chart else { return (String::new(), 0.0) };
    let (origin, across) = (moved(corner, GUTTER, 36.0 + PLOT), width - GUTTER - 24.0);
    let pixel = |Point { x, y }: Point| moved(origin, x * across, -y * PLOT);
    let (look, ink) = (look(), &look().ink.light);
    let ridge = polyline(chart.points.iter().copied().map(pixel));
    let ends = [chart.points.last(), chart.points.first()].map(|end| end.map_or(0.0, |end| end.x));
    let [right, left] = ends.map(|x| Px(pixel(Point::new(x, 0.0)).x));
    let hill = &look.terrain["hills"].colour.light;
    let ground = format!(r#"<path d="{ridge}L{right} {0}H{left}z" fill="{hill}"/>"#, Px(origin.y));
    let levels = chart.levels.iter().map(|tick| {
        let (at, text) = (pixel(Point::new(0.0, tick.at)), Text::new(&tick.label, 13.0));
        let rule = polyline([at, moved(at, across, 0.0)]);
        format!(r#"<path d="{rule}" stroke="{ink}" stroke-opacity=".25" stroke-width=".7"/>"#)
            + &text.at(moved(at, -8.0 - text.width() / 2.0, 0.0))
    });
    let caption = Text::new(&chart.summary, 16.0).italic().within(width).at(moved(corner, width / 2.0, 12.0));
    let strip = [
        ground,
        levels.collect(),
        stroked(&ridge, &look.route.land, 0.6),
        places(chart, origin, across),
        caption,
    ];
    (strip.concat(), HEIGHT)
}

/// The names under the plot: the two ends, then as many others as there is room for.
fn places(chart: &ProfileChart, origin: Point, across: f64) -> String {
    let mut taken = Vec::<[f64; 2]>::new();
    let ends = chart.places.first().into_iter().chain(chart.places.last());
    let named = ends.chain(&chart.places).filter_map(|tick| {
        let text = Text::new(&tick.label, 13.5);
        let (x, half) = (tick.at * across, text.width() / 2.0);
        let middle = x.min(across + 20.0 - half).max(half - GUTTER);
        if taken.iter().any(|&[from, to]| middle - half < to && from < middle + half) {
            return None;
        }
        taken.push([middle - half - 12.0, middle + half + 12.0]);
        let mark = polyline([moved(origin, x, 0.0), moved(origin, x, 5.0)]);
        Some(format!(
            r#"<path d="{mark}" stroke="{}"/>{}"#,
            look().ink.light,
            text.at(moved(origin, middle, 15.0))
        ))
    });
    named.collect_vec().concat()
}
