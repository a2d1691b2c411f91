//! Painting terrain.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::Result;
use wayfare::map::{Map, Point, Rect, Terrain};
use wayfare_formats::MapFile;

use super::geometry::gap;

/// A drag of the brush.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct BrushStroke {
    pub points: Vec<Point>,
    /// How many cells it spreads to either side.
    pub spread: u8,
    /// The terrain that it lays.
    pub word: String,
}

impl BrushStroke {
    pub(super) fn paint(&self, map: &Map) -> Result<MapFile> {
        let mut parts = map.parts().clone();
        let terrain = parts.add_terrain(Terrain::word(&self.word))?;
        let radius = (f64::from(self.spread) + 0.4) * map.layout.spacing();
        let bounds = map.bounds();
        let ends = self.points.first().into_iter().chain(&self.points).copied();
        for (from, to) in ends.tuple_windows() {
            let near = map.layout.cells_in(Rect::around([from, to]).grown(radius));
            let swept = near.filter(|&cell| gap(map.layout.centre(cell), [from, to]) <= radius);
            for cell in swept.chain(map.cell_at(to).filter(|_| bounds.contains(to))) {
                parts.ground[cell.index()] = terrain;
            }
        }
        Ok(MapFile::from(&parts.build()?))
    }
}
