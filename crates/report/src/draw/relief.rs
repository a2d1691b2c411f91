//! The trees, hills and waves that are strewn over the ground.

use itertools::{Itertools, iproduct};
use wayfare::map::{Layout, Point};

use super::ground::{Ground, Kind, Word};
use super::noise::scatter;
use super::room::{Claim, moved, patch};
use super::svg::{stamp, symbol};
use super::{Canvas, legend, look};

/// The width of the cell that symbols are designed for.
const DESIGN_CELL: f64 = 20.0;
/// Where the cover stands on hills or mountains.
const AMONG_RELIEF: [[f64; 3]; 3] = [[5.5, -4.5, 0.8], [-6.0, 4.0, 0.9], [0.0, 7.5, 0.8]];

pub fn draw(canvas: &Canvas, ground: &Ground) -> String {
    let (width, centres) = plots(canvas);
    let unit = width / DESIGN_CELL;
    let mut stamps = Vec::new();
    for centre in centres {
        let Some(kind) = ground.at(centre) else { continue };
        if kind.is_water && scatter(centre.x, centre.y, 3) < 0.55 {
            continue;
        }
        let stray = if kind.cover.name == "unknown" { 0.0 } else { 1.0 };
        // Mirroring half of the plots keeps symbols from falling into rows.
        let facing = scatter(centre.x, centre.y, 7).signum();
        for (word, [x, y, size]) in spots(kind) {
            let x = x * facing;
            let chance = |salt| stray * scatter(centre.x + x * unit, centre.y + y * unit, salt);
            let at = moved(centre, (x + 1.9 * chance(4)) * unit, (y + 1.9 * chance(5)) * unit);
            let size = size * unit * (1.0 + 0.16 * chance(6));
            if fits(canvas, ground, word, at, size) {
                stamps.push((at, word.name, size));
            }
        }
    }
    stamps.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    let definitions: String = ground.words().into_iter().map(definition).collect();
    let stamps: String = stamps.into_iter().map(|(at, name, size)| stamp(name, at, size)).collect();
    format!("<defs>{definitions}</defs>{stamps}")
}

/// A terrain's colour and symbol, for the legend.
pub fn swatch(Word { name, look: terrain }: Word) -> String {
    let size = if name.ends_with("mountains") || name == "unknown" { 1.25 } else { 1.9 };
    let (fill, ink) = (&terrain.colour.light, &look().ink.light);
    legend::patch(&format!(r#"fill="{fill}" stroke="{ink}" stroke-opacity=".45" stroke-width=".7""#))
        + &stamp(name, Point::new(0.0, 0.5), size)
}

/// The plots that each take one set of symbols: their width and centres. They are a grid's own cells, unless
/// those are too small or too large.
fn plots(canvas: &Canvas) -> (f64, Vec<Point>) {
    let Canvas { map, sheet, .. } = canvas;
    if matches!(map.layout, Layout::Grid(_)) && (26.0..80.0).contains(&sheet.cell) {
        let centres = map.cells_in(sheet.view).map(|cell| sheet.pixel(map.layout.centre(cell)));
        return (sheet.cell, centres.collect());
    }
    let width = (sheet.cell * 1.2).clamp(30.0, 44.0);
    let pitch = width * 0.866;
    let lattice = iproduct!(0..=(sheet.width / pitch) as u32, 0..=(sheet.height / width) as u32);
    let centre =
        |(x, y): (u32, u32)| Point::new(f64::from(x) * pitch, f64::from(2 * y + x % 2) * width / 2.0);
    (width, lattice.map(centre).collect())
}

fn spots(kind: Kind) -> Vec<(Word, [f64; 3])> {
    let own = |word: Word| word.look.spots.iter().map(move |&spot| (word, spot));
    match kind.relief {
        Some(relief) => own(relief).chain(AMONG_RELIEF.map(|spot| (kind.cover, spot))).collect(),
        None => own(kind.cover).collect_vec(),
    }
}

/// Whether a symbol stands on its own terrain, off the coast, and clear of names and lines.
fn fits(canvas: &Canvas, ground: &Ground, word: Word, at: Point, size: f64) -> bool {
    let Some(kind) = ground.at(at).filter(|kind| kind.words().any(|own| own.name == word.name)) else {
        return false;
    };
    let reach = size * if kind.is_water { 8.0 } else { 4.0 };
    let alike = |&(x, y): &(f64, f64)| {
        ground.at(moved(at, x * reach, y * reach)).is_some_and(|beside| beside.is_water == kind.is_water)
    };
    // On a small scale a range would vanish among its own rivers, if mountains gave way as trees do.
    let yields_to =
        if word.name.ends_with("mountains") && canvas.sheet.cell < 30.0 { Claim::Site } else { Claim::Line };
    [(-1.0, 0.0), (1.0, 0.0), (0.0, -0.8), (0.0, 0.8)].iter().all(alike)
        && canvas.room.strongest(patch(at, size * 3.0, size * 2.5)) < yields_to
}

fn definition(Word { name, look: terrain }: Word) -> String {
    let (ink, fill) = (&terrain.ink.light, &terrain.tint.as_ref().unwrap_or(&terrain.colour).light);
    let shade = format!(r#"fill="{ink}" fill-opacity=".33" stroke="none""#);
    let paths = look().symbols.get(&terrain.symbol).map(|shape| symbol(shape, fill, &shade));
    format!(r#"<g id="{name}" stroke="{ink}" stroke-width=".42">{}</g>"#, paths.unwrap_or_default())
}
