//! The route, its alternatives and each night's camp.

use itertools::Itertools;
use wayfare::map::{CellId, Point};
use wayfare::pace::Medium;

use super::contour::thinned;
use super::course::{length, partway};
use super::legend::Section;
use super::lettering::Text;
use super::room::{Claim, moved, patch};
use super::sheet::Sheet;
use super::svg::{Px, casing, polyline, stroked};
use super::{CampMark, Canvas, Stroke, Track, look};

const CAMP_RADIUS: f64 = 9.5;
/// The least mean distance between numbered camps, in pixels.
const CAMP_GAP: f64 = 34.0;

#[derive(Default)]
pub struct Route {
    /// Lie under the roads that they follow.
    pub alternatives: String,
    /// Lies under the places.
    pub line: String,
    /// Lies over them.
    pub camps: String,
}

pub fn draw(canvas: &mut Canvas) -> Route {
    let (drawing, look) = (canvas.drawing, &look().route);
    let mut drawn = Route::default();
    if let Some(track) = &drawing.route {
        let steps = steps(canvas, track);
        for (medium, run) in &steps
            .iter()
            .enumerate()
            .chunk_by(|(step, _)| (!track.gaps.contains(step)).then(|| track.medium(*step)))
        {
            let Some(medium) = medium else { continue };
            let (name, stroke) = match medium {
                Medium::Land => ("the route", &look.land),
                Medium::Water => ("by water", &look.water),
                Medium::Air => ("by air", &look.air),
            };
            let course = run.flat_map(|(_, points)| points).copied().collect_vec();
            drawn.line += &stretch(canvas, &course, name, stroke);
        }
        drawn.camps = camps(canvas, track, &steps);
    }
    for track in &drawing.alternatives {
        let course = steps(canvas, track).concat();
        drawn.alternatives += &stretch(canvas, &course, "another way", &look.alternative);
    }
    drawn.line += &drawing.ends().map(|cell| end_ring(canvas, cell)).join("");
    drawn
}

/// Each step's course, in pixels.
fn steps(canvas: &Canvas, track: &Track) -> Vec<Vec<Point>> {
    if !track.cells.iter().all(|&cell| canvas.map.has(cell)) {
        return Vec::new();
    }
    let mut steps = canvas.courses.of_track(track);
    steps.iter_mut().flatten().for_each(|point| *point = canvas.sheet.pixel(*point));
    steps
}

fn stretch(canvas: &mut Canvas, course: &[Point], name: &str, stroke: &Stroke) -> String {
    if course.is_empty() {
        return String::new();
    }
    canvas.room.claim_along(course, stroke.width + 2.0, Claim::Route);
    canvas.legend.add(Section::Journey, name, || stroked("M-15 0H15", stroke, 1.0));
    let data = polyline(thinned(course));
    casing(&data, stroke.width + 3.6, 0.8) + &stroked(&data, stroke, 1.0)
}

/// Of the ring round each end of the journey.
pub fn end_radius(sheet: &Sheet) -> f64 {
    17.0 * sheet.fineness().max(0.8)
}

fn end_ring(canvas: &mut Canvas, cell: CellId) -> String {
    if !canvas.map.has(cell) {
        return String::new();
    }
    let at = canvas.sheet.pixel(canvas.courses.of_cell(cell));
    let radius = end_radius(&canvas.sheet);
    canvas.room.claim(patch(at, 1.5 * radius, 1.5 * radius), Claim::Site);
    ring(at, radius, 2.2) + &ring(at, 1.5, 3.0)
}

/// Every camp is a dot, if there is room; as many as fit are numbered, at a round interval.
fn camps(canvas: &mut Canvas, track: &Track, steps: &[Vec<Point>]) -> String {
    let spot = |camp: &CampMark| Some((camp.day, partway(steps.get(camp.step)?, camp.share)?));
    let camps = track.camps.iter().filter_map(spot).collect_vec();
    let daily = steps.iter().map(|step| length(step)).sum::<f64>() / camps.len().max(1) as f64;
    let intervals = (0..9).flat_map(|power| [1, 2, 5].map(|round| round * 10_u32.pow(power)));
    let interval = intervals.into_iter().find(|&days| f64::from(days) * daily >= CAMP_GAP).unwrap_or(1);
    let (mut dots, mut numbers) = (String::new(), String::new());
    for (day, at) in camps {
        let numbered = (day % interval == 0).then(|| numbered(canvas, day, at)).flatten();
        if numbered.is_some() || daily >= 7.0 {
            dots += &ring(at, 2.6, 1.5);
        }
        numbers.extend(numbered);
    }
    dots + &numbers
}

/// A ring with the day's number: on the spot, or beside it if a place is there.
fn numbered(canvas: &mut Canvas, day: u32, at: Point) -> Option<String> {
    let side = 2.0 * CAMP_RADIUS;
    let beside = [(0.0, 0.0), (0.0, -1.2), (0.0, 1.2), (-1.2, 0.0), (1.2, 0.0), (-1.2, -1.2), (1.2, 1.2)];
    let is_clear = |&centre: &Point| {
        let rect = patch(centre, side - 4.0, side - 4.0);
        canvas.room.cost(rect).is_some() && canvas.room.strongest(rect) < Claim::Site
    };
    let centre = beside.into_iter().map(|(x, y)| moved(at, x * side, y * side)).find(is_clear)?;
    canvas.room.claim(patch(centre, side, side), Claim::Taken);
    canvas.legend.add(Section::Journey, "camp, after that day", || badge(day, Point::default()));
    Some(stroked(&polyline([at, centre]), &look().route.land, 0.4) + &badge(day, centre))
}

fn badge(day: u32, at: Point) -> String {
    let mut number = Text::new(&day.to_string(), 13.5).within(1.5 * CAMP_RADIUS);
    number.colour = &look().route.land.colour;
    ring(at, CAMP_RADIUS, 1.6) + &number.at(at)
}

fn ring(at: Point, radius: f64, width: f64) -> String {
    let (x, y, radius) = (Px(at.x), Px(at.y), Px(radius));
    let (fill, stroke) = (&look().camp.light, &look().route.land.colour.light);
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#
    )
}
