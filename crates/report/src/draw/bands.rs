//! The washes that show how far one can get each day.

use itertools::Itertools;
use wayfare::map::CellId;

use super::contour::Samples;
use super::legend::{self, Section};
use super::{Canvas, look};

pub fn draw(canvas: &mut Canvas) -> String {
    let Canvas { map, sheet, drawing, courses, legend, .. } = canvas;
    let Some(reach) = &drawing.reach else { return String::new() };
    let colours = &look().day_bands;
    let reached = reach.days.iter().filter(|(cell, _)| map.has(*cell)).map(|&(cell, day)| (cell, day.max(1)));
    let last_day = reached.clone().map(|(_, day)| day).max().unwrap_or(1);
    let days_a_band = last_day.div_ceil(colours.len() as u32);
    let reached = reached.map(|(cell, day)| (cell, ((day - 1) / days_a_band) as u8));

    let samples = if map.is_bare() {
        let mut samples = Samples::new(sheet, |_| None);
        for (cell, band) in reached {
            samples.daub(sheet.pixel(courses.of_cell(cell)), (sheet.cell * 0.3).clamp(8.0, 34.0), Some(band));
        }
        samples
    } else {
        let mut bands = vec![None; map.layout.size()];
        reached.for_each(|(cell, band)| bands[cell.index()] = Some(band));
        Samples::of_cells(map, sheet, |cell: Option<CellId>| bands[cell?.index()])
    };

    // A veil of paper keeps the terrain's own colours from muddying the bands.
    let veil = samples.outline(|band| band.is_some());
    let mut washes = format!(r#"<path d="{veil}" fill="{}" fill-opacity=".5"/>"#, look().paper.light);
    let mut edges = String::new();
    for band in samples.values().flatten().dedup().unique().sorted() {
        let colour = &colours[usize::from(band)].light;
        let wash = format!(r#"fill="{colour}" fill-opacity=".32""#);
        let edge = format!(r#"stroke="{colour}" stroke-width="1.8""#);
        washes += &format!(r#"<path d="{}" {wash}/>"#, samples.outline(|own| own == Some(band)));
        let so_far = samples.outline(|own| own.is_some_and(|own| own <= band));
        edges.insert_str(0, &format!(r#"<path d="{so_far}" {edge}/>"#));
        let first = u32::from(band) * days_a_band + 1;
        let last = first.saturating_add(days_a_band - 1).min(last_day);
        let name = if first == last { format!("day {first}") } else { format!("days {first}–{last}") };
        let swatch = || legend::patch(&format!("{wash} {edge}"));
        legend.add(Section::Journey, &name, swatch);
    }
    washes + &edges
}
