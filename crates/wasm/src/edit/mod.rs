//! The editor's changes to a map. Each is made to the map's document, which is then built anew.

mod brush;
mod hexes;
mod select;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use itertools::Itertools;
use schemars::JsonSchema;
pub use select::Selection;
use serde::{Deserialize, Serialize};
use wayfare::map::{CellId, Point};
use wayfare::spelling::slug;
use wayfare::units::Distance;
use wayfare::{Problem, Result};
use wayfare_formats::MapFile;
use wayfare_formats::native::{ClosureEntry, Length, LineEntry, PlaceEntry, ScaleEntry, Spot, Xy};
use wayfare_report::draw::is_bare;

use crate::atlas::{MapSummary, OpenMap, Tap};

/// An `index` is one that `select` gave.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Edit {
    Rename {
        name: String,
    },
    /// Sets the scale from two points.
    Measure {
        between: [Point; 2],
        distance: Distance,
    },
    CellWidth {
        distance: Distance,
    },
    /// Says what a terrain name means.
    Meaning {
        name: String,
        word: String,
    },
    /// Sets the terrain of a traced map, wherever none is given.
    Ground {
        word: String,
    },
    Paint(brush::Stroke),
    LayHexes(hexes::Fit),
    AddPlace {
        at: Point,
        place: PlaceEntry,
    },
    /// With no `place`, removes it.
    ChangePlace {
        index: usize,
        place: Option<PlaceEntry>,
    },
    /// A tap near a place means that place.
    AddLine {
        taps: Vec<Tap>,
        line: LineEntry,
    },
    /// With no `line`, removes it.
    ChangeLine {
        index: usize,
        line: Option<LineEntry>,
    },
    Close {
        cell: CellId,
        closed: bool,
    },
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Edited {
    pub summary: MapSummary,
    /// Opens the map as it now is.
    pub draft: String,
}

impl OpenMap {
    /// The map after an edit, and its draft.
    pub fn edited(&self, edit: Edit) -> Result<(Self, String)> {
        let draft = self.document_after(edit)?.to_toml();
        // Read back, so that no draft is ever kept that would not open again.
        Ok((self.redrafted(&draft)?, draft))
    }

    fn document_after(&self, edit: Edit) -> Result<MapFile> {
        // Not copied until it is needed: some edits make a whole new one.
        let mut document = LazyCell::new(|| self.document().clone());
        match edit {
            Edit::Rename { name } => document.name = Some(name),
            Edit::Measure { between, distance } => {
                document.scale =
                    Some(ScaleEntry::Measured { distance: Length(distance), between: between.map(xy) });
            }
            Edit::CellWidth { distance } => {
                let scale = self.map.clone().with_cell_width(distance)?.scale;
                document.scale = Some(ScaleEntry::Unit(Length(scale.per_unit)));
            }
            Edit::Meaning { name, word } => _ = document.terrain.insert(name, word),
            Edit::Ground { word } => document.ground = Some(word),
            Edit::Paint(stroke) => return stroke.paint(&self.map),
            Edit::LayHexes(fit) => return fit.lay(&self.map),
            Edit::AddPlace { at, place } => {
                let drawn_at = self.follows_picture().then_some(xy(at));
                document.place.push(PlaceEntry { at: Some(self.spot(at)?), drawn_at, ..place });
            }
            Edit::ChangePlace { index, place } => Self::change_place(&mut document, index, place)?,
            Edit::AddLine { taps, line } => {
                let points = taps.into_iter().map(|tap| self.snapped(tap)).dedup().collect_vec();
                let through = points.iter().map(|&point| self.spot(point)).try_collect()?;
                let shape = points.into_iter().map(xy).filter(|_| self.follows_picture()).collect();
                document.line.push(LineEntry { through, shape, ..line });
            }
            Edit::ChangeLine { index, line } => change(&mut document.line, index, line)?,
            Edit::Close { cell, closed } => self.close(&mut document, cell, closed)?,
        }
        Ok(std::mem::take(&mut document))
    }

    /// Whether things are drawn where they were put, though they count as in a cell.
    fn follows_picture(&self) -> bool {
        self.map.picture.is_some() && !is_bare(&self.map)
    }

    fn spot(&self, point: Point) -> Result<Spot, Problem> {
        if is_bare(&self.map) {
            return Ok(Spot::Point(xy(point)));
        }
        let cell = self.map.cell_at(point).ok_or_else(|| Problem::new("that is off the map"))?;
        Ok(Spot::Named(self.map.label(cell)))
    }

    fn snapped(&self, tap: Tap) -> Point {
        let places = self.map.places.iter().map(|place| self.map.point_of(place));
        tap.nearest(places, |place| place.distance(tap.at)).unwrap_or(tap.at)
    }

    /// Lines that a hand-written file leads through a place by name follow it to its new name.
    fn change_place(document: &mut MapFile, index: usize, place: Option<PlaceEntry>) -> Result<(), Problem> {
        let old = document.place.get(index).ok_or_else(gone)?;
        let is_traced = document.grid.is_none() && document.cells.is_none();
        let renamed = place.as_ref().map(|place| Spot::Named(place.name.clone()));
        let (name, new) = (slug(&old.name), renamed.or(old.at.clone()));
        for spot in document.line.iter_mut().flat_map(|line| &mut line.through).filter(|_| is_traced) {
            if let Some(new) =
                new.as_ref().filter(|_| matches!(spot, Spot::Named(other) if slug(other) == name))
            {
                *spot = new.clone();
            }
        }
        change(&mut document.place, index, place)
    }

    fn close(&self, document: &mut MapFile, cell: CellId, closed: bool) -> Result<(), Problem> {
        if !self.map.has(cell) {
            return Err(gone());
        }
        let spot = Spot::Named(self.map.label(cell));
        document.closure.retain_mut(|closure| {
            let only_this = closure.cells == std::slice::from_ref(&spot) && closure.steps.is_empty();
            closure.cells.retain(|other| *other != spot);
            !only_this
        });
        let name = self.map.name_of(cell);
        document.closure.extend(closed.then(|| ClosureEntry {
            name,
            cells: vec![spot],
            ..Default::default()
        }));
        Ok(())
    }
}

fn change<T>(entries: &mut Vec<T>, index: usize, entry: Option<T>) -> Result<(), Problem> {
    entries.get(index).ok_or_else(gone)?;
    entries.splice(index..=index, entry);
    Ok(())
}

fn gone() -> Problem {
    Problem::new("that is no longer on the map")
}

/// Rounded far below a pixel, to keep the file easy to read.
fn xy(Point { x, y }: Point) -> Xy {
    [x, y].map(|number| (number * 1e4).round() / 1e4)
}

/// How far `point` is from a straight piece of line.
fn gap(point: Point, [from, to]: [Point; 2]) -> f64 {
    let along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    let share = along / from.distance(to).powi(2).max(f64::MIN_POSITIVE);
    point.distance(from.towards(to, share.clamp(0.0, 1.0)))
}
