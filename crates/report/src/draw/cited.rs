//! The labels of the cells that a text speaks of.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use wayfare::map::{CellId, Layout};

use super::lettering::Text;
use super::room::{Claim, moved, patch};
use super::svg::{Px, polyline};
use super::{Canvas, look};

const SIZE: f64 = 13.0;
/// Cells of fewer pixels than this are too small to outline.
const SMALLEST_OUTLINED: f64 = 14.0;

pub fn draw(canvas: &mut Canvas) -> String {
    let (map, drawing) = (canvas.map, canvas.drawing);
    let words =
        [&drawing.title, &drawing.subtitle, &drawing.caption].into_iter().flat_map(|text| text.split(' '));
    let words: FxHashSet<_> = words.map(|word| word.trim_matches([',', '.', ';', ':', '(', ')'])).collect();
    // Elsewhere a label is a bare count or a name, which any number or word could be taken for.
    let route = drawing.route.iter().filter(|_| matches!(map.layout, Layout::Grid(_)));
    let cells = route.flat_map(|route| &route.cells).copied().filter(|&cell| map.has(cell));
    let cited = cells.filter(|&cell| words.contains(map.label(cell).as_str())).unique();
    cited.filter_map(|cell| tag(canvas, cell)).collect()
}

/// The cell's outline, and its label on a tag: at its edge, or at the end of a line if there is no room there.
fn tag(canvas: &mut Canvas, cell: CellId) -> Option<String> {
    let Canvas { map, sheet, room, .. } = canvas;
    let centre = sheet.pixel(map.layout.centre(cell));
    let text = Text::new(&map.label(cell), SIZE);
    let (width, height) = (text.width() + 7.0, SIZE + 2.0);
    let sides = [
        (0.0, -1.0),
        (0.0, 1.0),
        (1.0, 0.0),
        (-1.0, 0.0),
        (0.8, -0.8),
        (-0.8, -0.8),
        (0.8, 0.8),
        (-0.8, 0.8),
    ];
    let spots = (0..5).flat_map(|ring| sides.map(|side| (ring, side))).filter_map(|(ring, (x, y))| {
        let out = (sheet.cell * 0.3).max(6.0) + f64::from(ring) * height;
        let at = moved(centre, x * (out + width / 2.0), y * (out + height / 2.0));
        Some((room.cost(patch(at, width, height))? + 40 * ring, at))
    });
    let (_, at) = spots.min_by_key(|(cost, _)| *cost)?;
    let rect = patch(at, width, height);
    room.claim(rect, Claim::Taken);

    let corners = map.layout.outline(cell).into_iter().map(|corner| sheet.pixel(corner));
    let outline = if sheet.cell < SMALLEST_OUTLINED { String::new() } else { polyline(corners) + "z" };
    let leader = polyline([centre.towards(at, (sheet.cell * 0.4 / centre.distance(at)).min(1.0)), at]);
    let (paper, ink) = (&look().camp.light, &look().ink.light);
    let (x, y, width) = (Px(rect.min.x), Px(rect.min.y), Px(width));
    Some(format!(
        r#"<g stroke="{ink}" stroke-width=".7"><path d="{outline}{leader}" stroke-opacity=".7"/><rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" fill="{paper}"/></g>{}"#,
        text.at(at)
    ))
}
