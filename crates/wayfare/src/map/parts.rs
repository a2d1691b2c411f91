//! A map in pieces, free to change, and the checks that make it a [`Map`].

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    AreaLabel, CellId, Closure, Geography, Layout, Line, Map, Picture, Place, Point, Region, Terrain,
    TerrainId,
};
use crate::units::Distance;
use crate::{Error, Problem, Result};

/// How long a map unit is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Scale {
    pub per_unit: Distance,
    /// Neither the file nor the user gave one, which answers must say.
    pub assumed: bool,
}

/// Everything that a map holds. Readers, overlays and editors change it freely, then [`Parts::build`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Parts {
    /// The map's title. May be empty.
    pub name: String,
    pub layout: Layout,
    pub scale: Scale,
    pub palette: Vec<Terrain>,
    /// Each cell's terrain, by [`CellId`].
    pub ground: Vec<TerrainId>,
    pub lines: Vec<Line>,
    pub places: Vec<Place>,
    pub closures: Vec<Closure>,
    pub regions: Vec<Region>,
    pub labels: Vec<AreaLabel>,
    pub geography: Geography,
    /// Cells whose terrain is left off the players' maps.
    pub secret_cells: Vec<CellId>,
    pub picture: Option<Picture>,
    /// What the reader left out that changes no journey, a sentence each.
    pub notes: Vec<String>,
    /// What it left out or guessed that could change one, which answers must say. Unknown terrain needs none.
    pub doubts: Vec<String>,
}

impl Scale {
    /// Six miles, the commonest hex.
    pub const ASSUMED: Self =
        Self { per_unit: Distance::from_nanometres(6 * Distance::MILE.nanometres()), assumed: true };

    pub const fn stated(per_unit: Distance) -> Self {
        Self { per_unit, assumed: false }
    }

    /// The distance that so many map units stand for.
    pub fn measure(self, units: f64) -> Distance {
        if units == 1.0 {
            return self.per_unit;
        }
        Distance::from_nanometres((self.per_unit.nanometres() as f64 * units + 0.5) as i64)
    }
}

impl Parts {
    /// A map that is all holes, at the assumed scale.
    pub fn new(layout: impl Into<Layout>) -> Self {
        let layout = layout.into();
        Self {
            name: String::new(),
            ground: vec![TerrainId::HOLE; layout.size().min(Layout::MOST_CELLS as usize)],
            layout,
            scale: Scale::ASSUMED,
            palette: Vec::new(),
            lines: Vec::new(),
            places: Vec::new(),
            closures: Vec::new(),
            regions: Vec::new(),
            labels: Vec::new(),
            geography: Geography::default(),
            secret_cells: Vec::new(),
            picture: None,
            notes: Vec::new(),
            doubts: Vec::new(),
        }
    }

    /// Finds `terrain` in the palette, or adds it. It searches, so keep the id rather than ask for each cell.
    pub fn add_terrain(&mut self, terrain: Terrain) -> Result<TerrainId, Problem> {
        if let Some(index) = self.palette.iter().position(|known| *known == terrain) {
            return Ok(TerrainId(index as u16));
        }
        at_most(self.palette.len() + 1, Terrain::MOST, "kinds of terrain")?;
        self.palette.push(terrain);
        Ok(TerrainId(self.palette.len() as u16 - 1))
    }

    /// Checks that the parts fit together and are within the limits.
    pub fn build(mut self) -> Result<Map> {
        const MOST_REPORTED: usize = 20;
        self.check_sizes()?;
        let lines = self.lines.iter().filter_map(|line| self.check_line(line).err());
        let places = self.places.iter().filter_map(|place| self.check_place(place).err());
        Error::unless_empty(
            lines.chain(places).chain(self.check_marks().err()).take(MOST_REPORTED).collect(),
        )?;
        self.geography.fit(self.ground.len())?;
        self.tidy_regions();
        Ok(Map { parts: self.into(), index: <_>::default() })
    }

    /// A region that is left with no cells is no region.
    fn tidy_regions(&mut self) {
        for region in &mut self.regions {
            region.cells.retain(|cell| self.ground[cell.index()] != TerrainId::HOLE);
            region.cells.sort_unstable();
            region.cells.dedup();
        }
        self.regions.retain(|region| !region.cells.is_empty());
    }

    fn check_sizes(&self) -> Result<(), Problem> {
        match &self.layout {
            Layout::Grid(grid) => grid.check()?,
            Layout::Network(network) => network.check()?,
        }
        at_most(self.palette.len(), Terrain::MOST, "kinds of terrain")?;
        at_most(self.places.len(), Place::MOST, "places")?;
        at_most(self.regions.len(), Region::MOST, "regions")?;
        let in_regions = self.regions.iter().map(|region| region.cells.len()).sum();
        at_most(in_regions, Region::MOST_CELLS, "cells in regions")?;
        let steps = self.lines.iter().map(|line| line.cells.len().max(line.shape.len())).sum();
        at_most(steps, Line::MOST_STEPS, "steps of road, river and other lines")?;
        require(self.scale.per_unit > Distance::ZERO, || "the map's scale must be more than zero".into())?;
        require(self.ground.len() == self.layout.size(), || {
            format!("the map has {} cells, but terrain for {}", self.layout.size(), self.ground.len())
        })?;
        let is_known =
            |terrain: &TerrainId| *terrain == TerrainId::HOLE || terrain.index() < self.palette.len();
        require(self.ground.iter().all(is_known), || {
            "a cell's terrain is not among the map's terrains".into()
        })
    }

    fn check_line(&self, line: &Line) -> Result<(), Problem> {
        let fault = |what: &str| match line.name.as_str() {
            "" => format!("a line {what}"),
            name => format!("the line `{name}` {what}"),
        };
        require(line.cells.iter().all(|&cell| self.holds(cell)), || {
            fault("runs through a cell off the map")
        })?;
        require(line.shape.iter().all(|point| point.is_sound()), || fault("has a point too far out"))?;
        require(line.length.is_none_or(|length| length >= Distance::ZERO), || {
            fault("has a negative length")
        })?;
        require(line.terrain.is_none_or(|terrain| terrain.index() < self.palette.len()), || {
            fault("has a terrain that is not among the map's terrains")
        })
    }

    fn check_place(&self, place: &Place) -> Result<(), Problem> {
        let on_ground = self.ground.get(place.cell.index()).is_some_and(|&ground| ground != TerrainId::HOLE);
        require(on_ground && place.at.is_none_or(Point::is_sound), || {
            format!("the place `{}` is off the map", place.name)
        })
    }

    fn check_marks(&self) -> Result<(), Problem> {
        let closed =
            self.closures.iter().flat_map(|closure| closure.cells.iter().chain(closure.steps.as_flattened()));
        require(closed.chain(&self.secret_cells).all(|&cell| self.holds(cell)), || {
            "a closed or secret cell is off the map".into()
        })?;
        let in_regions = self.regions.iter().flat_map(|region| &region.cells);
        require(in_regions.copied().all(|cell| self.holds(cell)), || {
            "a region has a cell off the map".into()
        })?;
        let lettered =
            self.labels.iter().map(|label| label.at).chain(self.regions.iter().filter_map(|it| it.at));
        let corners = self.picture.iter().flat_map(|picture| [picture.frame.min, picture.frame.max]);
        require(lettered.chain(corners).all(Point::is_sound), || {
            "a region's name or the background picture is too far out".into()
        })
    }

    fn holds(&self, cell: CellId) -> bool {
        cell.index() < self.ground.len()
    }
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(Problem::new(otherwise())) }
}

fn at_most(count: usize, limit: usize, what: &str) -> Result<(), Problem> {
    require(count <= limit, || format!("the map has more {what} than the limit of {limit}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Grid, LineKind, Tiling};

    #[test]
    fn everything_off_the_map_is_reported_together() {
        let mut parts = Parts::new(Grid::new(Tiling::Squares, 0..=1, 0..=0).unwrap());
        parts.ground[0] = parts.add_terrain(Terrain::word("moor")).unwrap();
        parts.places.push(Place::new("Hole", CellId(1)));
        parts.lines.push(Line::new(LineKind::Road, vec![CellId(0), CellId(2)]));
        assert_eq!(
            parts.build().unwrap_err().to_string(),
            "a line runs through a cell off the map\nthe place `Hole` is off the map"
        );
    }
}
