//! Editing a map. Each change is made to the map's file, which the caller then builds anew.

mod closures;
mod geometry;
mod hexes;
mod paint;
mod regions;
mod reread;
mod select;
mod stretch;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::map::{Map, Point};
use wayfare::spelling::slug;
use wayfare::units::Distance;
use wayfare::{Problem, Result};
use wayfare_formats::native::{Length, LineEntry, PlaceEntry, ScaleEntry, Spot};
use wayfare_formats::{ColumnRole, MapFile};

pub use closures::{Closable, Closed};
pub use geometry::Tap;
use geometry::xy;
pub use hexes::{HexGrid, HexSize};
pub use paint::BrushStroke;
pub use regions::{RegionFields, RegionStroke};
pub use reread::carry_edits;
pub use select::Selection;
pub use stretch::LineStretch;

/// A map, with the file that it is built from.
#[derive(Clone, Copy)]
pub struct MapEditor<'a> {
    pub map: &'a Map,
    /// A traced map's own file, where lines are not yet cut at their junctions. For any other, `MapFile::from(map)`.
    pub file: &'a MapFile,
}

/// One change. An `index` is one that [`MapEditor::select`] gave.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MapEdit {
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
    /// Says what a column of the map's sheet holds. The caller reads the sheet again, and uses [`carry_edits`].
    Column {
        name: String,
        role: ColumnRole,
    },
    /// Says that the map's doubts have been checked.
    Checked,
    /// Sets the terrain of a traced map, wherever none is given.
    Ground {
        word: String,
    },
    Paint(BrushStroke),
    PaintRegion(RegionStroke),
    /// The `index` is among the map's regions. With no `region`, removes it.
    ChangeRegion {
        index: usize,
        region: Option<RegionFields>,
    },
    LayHexes(HexGrid),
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
    /// With no `closed`, opens it.
    Close {
        what: Closable,
        closed: Option<Closed>,
    },
}

impl MapEditor<'_> {
    /// The map's file after an edit.
    pub fn apply(self, edit: MapEdit) -> Result<MapFile> {
        // Not copied until it is needed: some edits make a whole new one.
        let mut file = LazyCell::new(|| self.file.clone());
        match edit {
            MapEdit::Rename { name } => file.name = Some(name),
            MapEdit::Measure { between, distance } => {
                file.scale =
                    Some(ScaleEntry::Measured { distance: Length(distance), between: between.map(xy) });
            }
            MapEdit::CellWidth { distance } => {
                let scale = self.map.clone().with_cell_width(distance)?.scale;
                file.scale = Some(ScaleEntry::Unit(Length(scale.per_unit)));
            }
            MapEdit::Meaning { name, word } => _ = file.terrain.insert(name, word),
            MapEdit::Column { name, role } => _ = file.columns.insert(name, role),
            MapEdit::Checked => file.checked = true,
            MapEdit::Ground { word } => file.ground = Some(word),
            MapEdit::Paint(stroke) => return stroke.paint(self.map),
            MapEdit::PaintRegion(stroke) => return stroke.paint(self.map),
            MapEdit::ChangeRegion { index, region } => return regions::change(self.map, index, region),
            MapEdit::LayHexes(fit) => return fit.lay(self.map),
            MapEdit::AddPlace { at, place } => {
                let drawn_at = self.follows_picture().then_some(xy(at));
                file.place.push(PlaceEntry { at: Some(self.spot(at)?), drawn_at, ..place });
            }
            MapEdit::ChangePlace { index, place } => self.change_place(&mut file, index, place)?,
            MapEdit::AddLine { taps, line } => {
                let points = taps.into_iter().map(|tap| self.snapped(tap)).dedup().collect_vec();
                let through = points.iter().map(|&point| self.spot(point)).try_collect()?;
                let shape = points.into_iter().map(xy).filter(|_| self.follows_picture()).collect();
                file.line.push(LineEntry { through, shape, ..line });
            }
            MapEdit::ChangeLine { index, line } => replace(&mut file.line, index, line)?,
            MapEdit::Close { what, closed } => self.close(&mut file, what, closed)?,
        }
        Ok(std::mem::take(&mut file))
    }

    /// Whether things are drawn where they were put, though they count as in a cell.
    fn follows_picture(self) -> bool {
        self.map.picture.is_some() && !self.map.is_bare()
    }

    fn spot(self, point: Point) -> Result<Spot, Problem> {
        if self.map.is_bare() {
            return Ok(Spot::Point(xy(point)));
        }
        let cell = self.map.cell_at(point).ok_or_else(|| Problem::new("that is off the map"))?;
        Ok(Spot::Named(self.map.label(cell)))
    }

    fn snapped(self, tap: Tap) -> Point {
        let places = self.map.places.iter().map(|place| self.map.point_of(place));
        tap.nearest(places, |place| place.distance(tap.at)).unwrap_or(tap.at)
    }

    /// Whether the map is only points, which are numbered anew at each change.
    fn is_traced(self) -> bool {
        self.file.grid.is_none() && self.file.cells.is_none()
    }

    /// All that a hand-written file puts at a place by name follows it to its new name, or stays where it was.
    fn change_place(
        self,
        file: &mut MapFile,
        index: usize,
        place: Option<PlaceEntry>,
    ) -> Result<(), Problem> {
        let old = file.place.get(index).ok_or_else(gone)?;
        let renamed = place.as_ref().map(|place| Spot::Named(place.name.clone()));
        let name = slug(&old.name);
        if let Some(new) = renamed.or(old.at.clone()).filter(|_| self.is_traced()) {
            let named = spots(file).filter(|spot| matches!(spot, Spot::Named(other) if slug(other) == name));
            named.for_each(|spot| *spot = new.clone());
        }
        replace(&mut file.place, index, place)
    }
}

/// Each mention of somewhere on the map, but for the places' own.
fn spots(file: &mut MapFile) -> impl Iterator<Item = &mut Spot> {
    let lines = file.line.iter_mut().flat_map(|line| line.through.iter_mut().chain(&mut line.deep_from));
    let closures = file.closure.iter_mut().flat_map(|closure| {
        let pairs = closure.steps.iter_mut().chain(&mut closure.between).flatten();
        closure.cells.iter_mut().chain(pairs).chain(&mut closure.at)
    });
    let regions = file.region.iter_mut().flat_map(|region| {
        let listed = region.cells.iter_mut().chain(region.ranges.as_flattened_mut());
        listed.chain(&mut region.outline).chain(&mut region.at)
    });
    lines.chain(closures).chain(regions).chain(&mut file.secret)
}

fn replace<T>(entries: &mut Vec<T>, index: usize, with: impl IntoIterator<Item = T>) -> Result<(), Problem> {
    entries.get(index).ok_or_else(gone)?;
    entries.splice(index..=index, with);
    Ok(())
}

fn gone() -> Problem {
    Problem::new("that is no longer on the map")
}
