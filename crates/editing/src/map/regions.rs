//! Painting regions, and changing what holds in them.

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::map::{CellId, Danger, Map, Point, Price, Region, RegionKind, Terrain};
use wayfare::spelling::slug;
use wayfare::weather::Climate;
use wayfare::{Problem, Result};
use wayfare_formats::MapFile;

use super::paint::swept;

/// All of a region but its cells.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RegionFields {
    pub name: String,
    pub kind: RegionKind,
    pub toll: Option<Price>,
    pub climate: Option<String>,
    pub danger: Option<Danger>,
    pub secret: bool,
}

/// A drag of the brush that adds cells to a region, or takes them from it.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct RegionStroke {
    pub points: Vec<Point>,
    /// How many cells it spreads to either side.
    pub spread: u8,
    /// The region of this name and kind is meant. If there is none, it is made.
    pub region: RegionFields,
    #[serde(default)]
    pub erases: bool,
}

impl From<&Region> for RegionFields {
    fn from(region: &Region) -> Self {
        let Region { name, kind, toll, climate, danger, secret, .. } = region.clone();
        Self { name, kind, toll, climate, danger, secret }
    }
}

impl RegionFields {
    fn set_on(self, region: Region) -> Result<Region, Problem> {
        let Self { name, kind, toll, climate, danger, secret } = self;
        if name.trim().is_empty() {
            return Err(Problem::new("give the region a name first"));
        }
        let climate = climate.map(|name| Climate::bundled(&name).map(|source| source.name)).transpose()?;
        Ok(Region { name: name.trim().to_owned(), kind, toll, climate, danger, secret, ..region })
    }

    fn index_in(&self, map: &Map) -> Option<usize> {
        map.regions
            .iter()
            .position(|region| region.kind == self.kind && slug(&region.name) == slug(&self.name))
    }
}

impl RegionStroke {
    /// A cell has one land and one province, so the brush takes it from any other. Zones may overlap.
    pub(super) fn paint(self, map: &Map) -> Result<MapFile> {
        let mut parts = map.parts().clone();
        let index = self.region.index_in(map).unwrap_or(parts.regions.len());
        if index == parts.regions.len() {
            parts.regions.push(self.region.set_on(Region::default())?);
        }
        let kind = parts.regions[index].kind;
        let is_sea = |cell: &CellId| map.terrain(*cell).is_some_and(Terrain::is_sea);
        let mut cells = swept(map, &self.points, self.spread);
        // A brush that strays over the coast does not mean to claim the sea.
        if !self.erases && !cells.iter().all(is_sea) {
            cells.retain(|cell| !is_sea(cell));
        }
        let painted: FxHashSet<_> = cells.iter().collect();
        for (other, region) in parts.regions.iter_mut().enumerate() {
            let is_rival = region.kind == kind && kind != RegionKind::Zone && !self.erases;
            if other == index || is_rival {
                region.cells.retain(|cell| !painted.contains(cell));
            }
        }
        parts.regions[index].cells.extend(cells.iter().filter(|_| !self.erases));
        Ok(MapFile::from(&parts.build()?))
    }
}

/// The map's file with one region changed, or with no `fields` removed.
pub(super) fn change(map: &Map, index: usize, fields: Option<RegionFields>) -> Result<MapFile> {
    let mut parts = map.parts().clone();
    let old = parts.regions.get(index).cloned().ok_or_else(super::gone)?;
    if let Some(fields) = fields.as_ref().filter(|it| it.index_in(map).is_some_and(|other| other != index))
        && (fields.kind, &fields.name) != (old.kind, &old.name)
    {
        return Err(Problem::new(format!("there is a region called `{}` already", fields.name)).into());
    }
    let new = fields.map(|fields| fields.set_on(old)).transpose()?;
    super::replace(&mut parts.regions, index, new)?;
    Ok(MapFile::from(&parts.build()?))
}
