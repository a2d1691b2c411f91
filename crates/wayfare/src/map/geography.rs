//! How high, warm and wet each cell is, and how far from the equator.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CellId, Map};
use crate::Problem;
use crate::units::Distance;

/// What a map's file says of these. Each list is by cell, and is empty if nothing is known.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Geography {
    /// Feet above the sea. On water, that of the surface.
    pub heights: Vec<Option<i32>>,
    /// The mean over a year, in °F, at the cell's own height.
    pub temperatures: Vec<Option<i32>>,
    /// Inches a year.
    pub rainfall: Vec<Option<i32>>,
    /// Degrees north at the map's top edge and at its bottom. South is negative.
    pub latitudes: Option<[f64; 2]>,
}

impl Geography {
    /// The greatest height, temperature or rainfall, either way from zero.
    pub const MOST: i32 = 1_000_000;

    /// Its three lists.
    pub fn lists_mut(&mut self) -> [&mut Vec<Option<i32>>; 3] {
        [&mut self.heights, &mut self.temperatures, &mut self.rainfall]
    }

    /// Gives each list an entry for each of so many cells, or empties it if it says nothing.
    pub(super) fn fit(&mut self, cells: usize) -> Result<(), Problem> {
        for list in self.lists_mut() {
            list.resize(if list.iter().any(Option::is_some) { cells } else { 0 }, None);
            if list.iter().flatten().any(|value| value.unsigned_abs() > Self::MOST as u32) {
                return Err(
                    format!("a height, temperature or rainfall is past the limit of {}", Self::MOST).into()
                );
            }
        }
        if self.latitudes.iter().flatten().all(|degrees| degrees.abs() <= 90.0) {
            return Ok(());
        }
        Err(Problem::new("a latitude must be from -90 to 90"))
    }
}

impl Map {
    /// Above the sea, in whole feet; negative below it.
    pub fn height(&self, cell: CellId) -> Option<Distance> {
        let feet = (*self.geography.heights.get(cell.index())?)?;
        Some(Distance::from_nanometres(i64::from(feet) * Distance::FOOT.nanometres()))
    }

    /// The mean over a year, in °F, at the cell's own height.
    pub fn mean_temperature(&self, cell: CellId) -> Option<i32> {
        *self.geography.temperatures.get(cell.index())?
    }

    /// Inches a year.
    pub fn rainfall(&self, cell: CellId) -> Option<i32> {
        *self.geography.rainfall.get(cell.index())?
    }

    /// Degrees north; south is negative.
    pub fn latitude(&self, cell: CellId) -> Option<f64> {
        let [top, bottom] = self.geography.latitudes?;
        let edges = self.index.edges.get_or_init(|| self.layout.bounds());
        let down = (self.layout.centre(cell).y - edges.min.y) / edges.height().max(f64::MIN_POSITIVE);
        Some(top + (bottom - top) * down.clamp(0.0, 1.0))
    }
}
