//! Painting terrain.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::Result;
use wayfare::map::{CellId, Map, Point, Rect, Terrain};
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
        swept(map, &self.points, self.spread)
            .into_iter()
            .for_each(|cell| parts.ground[cell.index()] = terrain);
        Ok(MapFile::from(&parts.build()?))
    }
}

/// The cells under a brush that is dragged through `points`, holes included. Some may come twice.
pub(super) fn swept(map: &Map, points: &[Point], spread: u8) -> Vec<CellId> {
    let (radius, bounds) = ((f64::from(spread) + 0.4) * map.layout.spacing(), map.bounds());
    let ends = points.first().into_iter().chain(points).copied();
    let cells = ends.tuple_windows().flat_map(|(from, to)| {
        let near = map.layout.cells_in(Rect::around([from, to]).grown(radius));
        let swept = near.filter(move |&cell| gap(map.layout.centre(cell), [from, to]) <= radius);
        swept.chain(map.cell_at(to).filter(|_| bounds.contains(to)))
    });
    cells.collect()
}
