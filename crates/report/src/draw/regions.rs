//! Regions on the sheet: their borders and their names.

use itertools::Itertools;
use wayfare::map::{Point, Rect, RegionKind};

use super::borders::{Border, borders, region_names};
use super::contour::thinned;
use super::legend::Section;
use super::lettering::Text;
use super::svg::{Px, polyline, stroked};
use super::{Canvas, look, names};

/// Where cells are smaller than this, in pixels, provinces would only clutter the sheet.
const PROVINCES_FROM: f64 = 22.0;
/// No more than this many names are tried.
const MOST_NAMED: usize = 400;

pub fn draw_borders(canvas: &mut Canvas) -> String {
    let sheet = canvas.sheet;
    let shows = |border: &Border| {
        let Rect { min, max } = Rect::around(border.points.iter().copied());
        let Rect { min: left, max: right } = sheet.view;
        is_shown(canvas, border.kind)
            && max.x >= left.x
            && min.x <= right.x
            && max.y >= left.y
            && min.y <= right.y
    };
    let shown = borders(canvas.map, &canvas.map.fog).into_iter().filter(shows).collect_vec();
    let mut drawn = String::new();
    for alike in shown.chunk_by(|a, b| (a.kind, a.secret) == (b.kind, b.secret)) {
        let course = |border: &Border| {
            let pixels = border.points.iter().map(|&point| sheet.pixel(point)).collect_vec();
            polyline(thinned(&sheet.trimmed(&pixels)))
        };
        let Border { kind, secret, .. } = alike[0];
        let name = match kind {
            RegionKind::Land => "border",
            RegionKind::Province => "province",
            RegionKind::Zone => "zone",
        };
        let name = if secret { format!("secret {name}") } else { name.to_owned() };
        canvas.legend.add(Section::Lines, &name, || stroke("M-15 2Q-7-5 0 0T15-2", kind, secret, 1.0));
        drawn += &stroke(&alike.iter().map(course).join(""), kind, secret, sheet.fineness().max(0.8));
    }
    drawn
}

fn is_shown(canvas: &Canvas, kind: RegionKind) -> bool {
    kind != RegionKind::Province || canvas.sheet.cell >= PROVINCES_FROM
}

fn stroke(data: &str, kind: RegionKind, secret: bool, size: f64) -> String {
    let look = look().border(kind, secret);
    let (colour, width) = (&look.line.colour.light, Px(look.band * size));
    let band = format!(r#"<path d="{data}" stroke="{colour}" stroke-width="{width}" stroke-opacity=".22"/>"#);
    band + &stroked(data, &look.line, size)
}

/// The names of the regions that are large enough on this sheet to bear them.
pub fn draw_names(canvas: &mut Canvas) -> String {
    let (map, sheet) = (canvas.map, canvas.sheet);
    let mut drawn = String::new();
    let named = region_names(map).into_iter().filter(|name| is_shown(canvas, map.region(name.region).kind));
    for name in named.take(MOST_NAMED).collect_vec() {
        let region = map.region(name.region);
        // A region that is cut by the frame is named in the part that shows.
        let in_view = || {
            let centres = region.cells.iter().map(|&cell| map.layout.centre(cell));
            let inner = sheet.view.grown(-0.06 * sheet.view.width().min(sheet.view.height()));
            let centres = centres.filter(|&centre| inner.contains(centre)).collect_vec();
            let middle = Rect::around(centres.iter().copied());
            let middle = middle.min.towards(middle.max, 0.5);
            let nearer = |a: &Point, b: &Point| a.distance(middle).total_cmp(&b.distance(middle));
            let width = (centres.len() as f64).sqrt() * sheet.cell / sheet.zoom;
            Some((centres.into_iter().min_by(nearer)?, width))
        };
        let Some((at, width)) =
            sheet.view.contains(name.at).then_some((name.at, name.width)).or_else(in_view)
        else {
            continue;
        };
        let size = 16.0 * sheet.fineness().max(0.85);
        let text = match region.kind {
            RegionKind::Land => Text::new(&region.name.to_uppercase(), size * 1.2).spaced(size * 0.22),
            RegionKind::Province => Text::new(&region.name.to_uppercase(), size * 0.68).spaced(size * 0.12),
            RegionKind::Zone => Text::new(&region.name, size * 0.95).italic().spaced(size * 0.06),
        };
        let colour = if region.secret { &look().secret } else { &look().borders[&region.kind].line.colour };
        if region.at.is_some() || text.width() < 2.2 * width * sheet.zoom {
            drawn.extend(names::near(canvas, &text.on_map(colour), at));
        }
    }
    drawn
}
