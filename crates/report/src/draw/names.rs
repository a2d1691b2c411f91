//! The names of regions and lines, and the labels of cells.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;
use wayfare::map::{AreaLabel, Line, LineKind, Point, Price};

use super::course::length;
use super::lettering::Text;
use super::room::{Claim, every, moved, patch};
use super::svg::polyline;
use super::{Canvas, look, margin};

/// No more than this many regions, or lines, are tried.
const MOST_TRIED: usize = 400;

pub fn draw(canvas: &mut Canvas, lines: &[(&Line, Vec<Point>)]) -> String {
    let (map, view) = (canvas.map, canvas.sheet.view);
    let regions = map.labels.iter().filter(|region| view.contains(region.at));
    let mut names: String = regions.take(MOST_TRIED).filter_map(|region| of_region(canvas, region)).collect();
    names.extend(lines.iter().take(MOST_TRIED).filter_map(|(line, course)| of_line(canvas, line, course)));
    names
}

fn of_region(canvas: &mut Canvas, region: &AreaLabel) -> Option<String> {
    let terrain = canvas.map.cell_at(region.at).and_then(|cell| canvas.map.terrain(cell));
    let size = 16.0 * canvas.sheet.fineness().max(0.85);
    let text = match terrain.is_some_and(|terrain| terrain.is_water()) {
        true => Text::new(&region.name, size * 1.3).italic().spaced(size * 0.16),
        false => Text::new(&region.name.to_uppercase(), size * 0.85).spaced(size * 0.2),
    };
    let mut text = text.on_map(&look().ink);
    if text.italic {
        (text.colour, text.halo) = (&look().water_ink, false);
    }
    if region.secret {
        text.colour = &look().secret;
    }
    near(canvas, &text, region.at)
}

/// Sets a name on the clearest spot near a point of the map.
pub fn near(canvas: &mut Canvas, text: &Text, point: Point) -> Option<String> {
    let (at, width, size) = (canvas.sheet.pixel(point), text.width(), text.size * 1.15);
    let spots = iproduct!([0.0, -0.25, 0.25, -0.55, 0.55], [0.0, -1.0, 1.0, -2.0, 2.0]);
    let costs = spots.map(|(x, y)| moved(at, x * width, y * size)).filter_map(|centre| {
        Some((canvas.room.cost(patch(centre, width, text.size))? + centre.distance(at) as u32, centre))
    });
    let (_, centre) = costs.min_by_key(|(cost, _)| *cost)?;
    canvas.room.claim(patch(centre, width, text.size), Claim::Taken);
    Some(text.at(centre))
}

/// Sets a line's name beside its straightest clear stretch. On a diagram it gives the time or length too, and any price.
fn of_line(canvas: &mut Canvas, line: &Line, course: &[Point]) -> Option<String> {
    const GAP: f64 = 4.0;
    let distance = line.length.filter(|_| canvas.map.is_schematic());
    let distance =
        distance.map(|length| margin::distance(length.measured_in(canvas.drawing.unit), canvas.drawing.unit));
    let time = line.time.filter(|_| canvas.map.is_schematic()).map(|time| time.to_string());
    let price = line.fare.or(line.toll).filter(|&price| canvas.map.is_schematic() && price != Price::FREE);
    let figures = time.or(distance).into_iter().chain(price.map(|price| price.to_string()));
    let words = [line.name.clone()].into_iter().chain(figures).filter(|part| !part.is_empty()).join(", ");
    let colour = match line.kind {
        _ if line.secret => &look().secret,
        LineKind::River | LineKind::SeaLane => &look().water_ink,
        _ => &look().ink,
    };
    let text =
        Text::new(&words, 13.5 * canvas.sheet.fineness().max(0.85)).italic().spaced(0.6).on_map(colour);
    let (width, size) = (text.width(), text.size);
    // Where cells are small, only the long rivers and roads are worth naming.
    if words.is_empty() || length(course) < width * if canvas.sheet.cell < 24.0 { 3.0 } else { 1.1 } {
        return None;
    }
    let points = every(GAP, course).collect_vec();
    let stride = (points.len() / 40).max(1);
    let tries = iproduct!((0..points.len()).step_by(stride), [-1.0, 1.0]).filter_map(|(start, side)| {
        let end = (start..points.len()).find(|&end| points[start].distance(points[end]) >= width)?;
        let ends = [points[start], points[end]];
        let [from, to] = if ends[0].x <= ends[1].x { ends } else { [ends[1], ends[0]] };
        let out = side * size * 0.85 / from.distance(to);
        let baseline = [from, to].map(|end| moved(end, (from.y - to.y) * out, (to.x - from.x) * out));
        let squares =
            every(size / 2.0, &baseline).map(|at| canvas.room.cost(patch(at, size * 0.8, size * 0.8)));
        let off_centre = (start + end).abs_diff(points.len()) * 8 / points.len();
        let steepness = ((to.y - from.y).abs() / width * 8.0) as u32;
        Some((squares.sum::<Option<u32>>()? + off_centre as u32 + steepness, baseline))
    });
    let (_, [from, to]) = tries.min_by_key(|(cost, _)| *cost)?;
    canvas.room.claim_along(&[from, to], size * 0.8, Claim::Taken);
    Some(text.turned(from.towards(to, 0.5), (to.y - from.y).atan2(to.x - from.x).to_degrees()))
}

/// Each cell's outline and label, if asked for. Small cells are labelled only where there is room.
pub fn cell_labels(canvas: &mut Canvas) -> String {
    const SMALLEST_OUTLINED: f64 = 12.0;
    let Canvas { map, sheet, drawing, room, .. } = canvas;
    if !drawing.cell_labels || map.is_bare() {
        return String::new();
    }
    // A network's own labels may be places' names, which are lettered already.
    let names: FxHashSet<&str> = map.named_places().map(|place| place.name.as_str()).collect();
    let (mut outlines, mut labels) = (String::new(), String::new());
    let size = (sheet.cell * 0.22).clamp(8.5, 12.0);
    let stride = ((SMALLEST_OUTLINED / sheet.cell).powi(2) as usize).max(1);
    for cell in map.cells_in(sheet.view).step_by(stride) {
        if sheet.cell >= SMALLEST_OUTLINED {
            outlines +=
                &(polyline(map.layout.outline(cell).into_iter().map(|corner| sheet.pixel(corner))) + "z");
        }
        let label = map.label(cell);
        if names.contains(label.as_str()) {
            continue;
        }
        let text = Text::new(&label, size).on_map(&look().ink);
        let at = moved(sheet.pixel(map.layout.centre(cell)), 0.0, -(sheet.cell * 0.48 - size * 0.7).max(0.0));
        let rect = patch(at, text.width(), size * 0.7);
        if room.cost(rect).is_some() {
            room.claim(rect.grown(if sheet.cell < 28.0 { 24.0 } else { 0.0 }), Claim::Taken);
            labels += &text.at(at);
        }
    }
    let ink = &look().ink.light;
    format!(
        r#"<path d="{outlines}" stroke="{ink}" stroke-opacity=".25" stroke-width=".6"/><g opacity=".75">{labels}</g>"#
    )
}
