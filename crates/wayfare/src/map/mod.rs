//! Maps, which know no game: they say forest, road and river, and each game classes those.
//!
//! A reader or an editor fills in [`Parts`]; [`Parts::build`] checks them and gives a [`Map`], which
//! reads as its parts do; [`Map::into_parts`] gives them back to be changed.
//!
//! ```
//! use wayfare::map::{Grid, Line, LineKind, Parts, Place, Terrain, Tiling};
//!
//! let grid = Grid::new(Tiling::FlatHexes, 1..=3, 1..=2)?;
//! let (west, east) = (grid.cell(1, 1).unwrap(), grid.cell(2, 1).unwrap());
//! let mut parts = Parts::new(grid);
//! let woods = parts.add_terrain(Terrain::new("dark-green trees", ["light-forest"]))?;
//! parts.ground.fill(woods);
//! parts.lines.push(Line::new(LineKind::Road, vec![west, east]));
//! parts.places.push(Place::new("Åby", east));
//!
//! let map = parts.build()?;
//! assert_eq!(map.label(map.find("aby")?), "0201");
//! # Ok::<(), wayfare::Error>(())
//! ```

mod features;
mod find;
mod geography;
mod geometry;
mod grid;
mod known;
mod labels;
mod layout;
mod lists;
mod network;
mod parts;
mod price;
mod region;
mod stated_time;
mod terrain;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;

pub use features::{AreaLabel, Closure, Line, LineKind, Picture, Place, PlaceKind, Seasons};
pub(crate) use find::bare;
pub use geography::Geography;
pub use geometry::{Point, Rect};
pub use grid::{Grid, Parity, Tiling};
pub use known::{Fog, Knowledge, KnownMap};
pub use labels::LabelStyle;
pub use layout::{CellId, Layout};
pub use lists::Lists;
pub use network::Network;
pub use parts::{Parts, Scale};
pub use price::{Coin, Price};
pub use region::{Danger, Region, RegionId, RegionKind};
pub use stated_time::StatedTime;
pub use terrain::{Terrain, TerrainId};

use crate::units::Distance;

/// A map whose parts have been checked: every cell and terrain that it mentions exists. Clones share their data.
///
/// Methods that take a [`CellId`] expect one of this map's; check others with [`Map::has`].
#[derive(Debug, Clone)]
pub struct Map {
    parts: Arc<Parts>,
    index: Arc<Index>,
}

/// What is worked out from a map's parts when it is first wanted.
#[derive(Debug, Default)]
struct Index {
    /// By cell.
    regions: OnceLock<Lists<RegionId>>,
    edges: OnceLock<Rect>,
}

impl Deref for Map {
    type Target = Parts;
    fn deref(&self) -> &Parts {
        &self.parts
    }
}

impl Map {
    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// The parts, to change and build again.
    pub fn into_parts(self) -> Parts {
        Arc::unwrap_or_clone(self.parts)
    }

    /// Whether one is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.parts, &other.parts)
    }

    /// Whether `cell` is on the map, and not a hole in it.
    pub fn has(&self, cell: CellId) -> bool {
        self.terrain(cell).is_some()
    }

    /// Every cell but the holes.
    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        (0..self.ground.len() as u32).map(CellId).filter(|&cell| self.has(cell))
    }

    /// The cells that show in `rect`, and perhaps a few around it. The cost follows the answer, not the map.
    pub fn cells_in(&self, rect: Rect) -> impl Iterator<Item = CellId> {
        self.layout.cells_in(rect).filter(|&cell| self.has(cell))
    }

    pub fn cell_at(&self, point: Point) -> Option<CellId> {
        self.layout.cell_at(point).filter(|&cell| self.has(cell))
    }

    /// The cells that touch `cell`.
    pub fn neighbours(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        self.layout.neighbours(cell).filter(|&cell| self.has(cell))
    }

    /// A cell's terrain, or none for a hole.
    pub fn terrain(&self, cell: CellId) -> Option<&Terrain> {
        self.palette.get(self.ground.get(cell.index())?.index())
    }

    /// How many cells have each terrain of the palette.
    pub fn terrain_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.palette.len()];
        for terrain in self.ground.iter().filter(|&&terrain| terrain != TerrainId::HOLE) {
            counts[terrain.index()] += 1;
        }
        counts
    }

    /// The label that the user knows a cell by.
    pub fn label(&self, cell: CellId) -> String {
        self.layout.label(cell)
    }

    /// The lowest label and the highest, unless the map has no cells.
    pub fn label_range(&self) -> Option<[String; 2]> {
        let order = |&cell: &CellId| match &self.layout {
            Layout::Grid(grid) if !grid.labels.row_first => Some(grid.position(cell)),
            _ => None,
        };
        let (first, last) = self.cells().minmax_by_key(order).into_option()?;
        Some([first, last].map(|cell| self.label(cell)))
    }

    /// Whether the map is only points and the lines between them, with no ground to cross.
    pub fn is_bare(&self) -> bool {
        matches!(&self.layout, Layout::Network(network) if !network.has_outlines())
    }

    /// Whether the positions are only a diagram, as for a list of distances.
    pub fn is_schematic(&self) -> bool {
        matches!(&self.layout, Layout::Network(network) if network.schematic)
    }

    /// Whether a line's length is only reckoned from its time, as on a list that gives no distances.
    pub fn has_no_length(&self, line: &Line) -> bool {
        line.time.is_some() && line.length.is_none() && self.is_schematic()
    }

    /// Whether any line's length is. Miles on such a map are not worth telling.
    pub fn has_reckoned_miles(&self) -> bool {
        self.is_schematic() && self.lines.iter().any(|line| self.has_no_length(line))
    }

    /// Whether distances rest on a scale that nobody gave.
    pub fn has_assumed_scale(&self) -> bool {
        self.scale.assumed && !self.is_schematic()
    }

    /// Where to draw a place.
    pub fn point_of(&self, place: &Place) -> Point {
        place.at.unwrap_or_else(|| self.layout.centre(place.cell))
    }

    /// Where to draw a line: its own shape, or else from centre to centre.
    pub fn course_of(&self, line: &Line) -> Vec<Point> {
        if line.shape.is_empty() {
            line.cells.iter().map(|&cell| self.layout.centre(cell)).collect()
        } else {
            line.shape.clone()
        }
    }

    /// For each of a line's cells, the index of the point at which its shape passes that cell. They never decrease.
    pub fn shape_marks(&self, line: &Line) -> Vec<usize> {
        // Bounds the look ahead, so that the cost follows the line's length and not its square.
        let window = 64 * (line.shape.len() / line.cells.len().max(1) + 1);
        let mut at = 0;
        let mark = |(index, &cell): (usize, &CellId)| {
            let centre = self.layout.centre(cell);
            let ahead = line.shape[at..].iter().take(window).map(|point| point.distance(centre));
            at = match index {
                0 => 0,
                _ if index + 1 == line.cells.len() => line.shape.len().saturating_sub(1),
                _ => at + ahead.position_min_by(f64::total_cmp).unwrap_or_default(),
            };
            at
        };
        line.cells.iter().enumerate().map(mark).collect()
    }

    /// A rectangle around the cells, the traced lines and the background picture.
    pub fn bounds(&self) -> Rect {
        let cells = self.layout.bounds();
        let traced = self.lines.iter().flat_map(|line| &line.shape).copied();
        let picture = self.picture.iter().flat_map(|picture| [picture.frame.min, picture.frame.max]);
        match &self.layout {
            Layout::Network(network) if !network.has_outlines() => {
                Rect::around(network.points().iter().copied().chain(traced).chain(picture))
            }
            _ => Rect::around(picture.chain([cells.min, cells.max])),
        }
    }

    /// The distance from one cell's centre to the next; on a network, the mean.
    pub fn cell_width(&self) -> Distance {
        self.scale.measure(self.layout.spacing())
    }

    /// The same map at the scale that makes [`Map::cell_width`] this much.
    pub fn with_cell_width(self, width: Distance) -> crate::Result<Self> {
        let mut parts = self.into_parts();
        let per_unit = (width.nanometres() as f64 / parts.layout.spacing()).round();
        parts.scale = Scale::stated(match parts.layout {
            Layout::Grid(_) => width,
            Layout::Network(_) => Distance::from_nanometres(per_unit as i64),
        });
        parts.build()
    }
}
