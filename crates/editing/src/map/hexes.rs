//! Laying a grid of hexes over a picture. All that is on the map keeps its place on the picture.

use std::f64::consts::FRAC_PI_6;

use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::map::{
    AreaLabel, CellId, Grid, Map, Parity, Parts, Point, Rect, Region, Scale, Terrain, Tiling,
};
use wayfare::units::Distance;
use wayfare::{Problem, Result};
use wayfare_formats::MapFile;
use wayfare_formats::native::{Spot, Xy};

use super::geometry::xy;

/// The hexes to lay.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct HexGrid {
    /// From one hex's centre to the next.
    pub width: Distance,
    /// For hexes that the map has no terrain for yet.
    pub terrain: String,
    pub by: HexSize,
}

/// What sets the size of the hexes on the picture.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum HexSize {
    /// The map's scale gives the hexes' size.
    Scale { tiling: Tiling },
    /// The centres of two of the picture's own hexes, which are `steps` apart in a straight line.
    Centres { between: [Point; 2], steps: u16 },
}

/// Where the hexes lie, in the map's present units.
struct Lattice {
    tiling: Tiling,
    /// The centre of any hex.
    anchor: Point,
    /// The width of a hex, across and down: a scan is often stretched a little.
    size: Point,
}

impl HexGrid {
    pub(super) fn lay(&self, map: &Map) -> Result<MapFile> {
        let bounds = map.picture.as_ref().map_or_else(|| map.bounds(), |picture| picture.frame);
        let lattice = self.lattice(map, bounds)?;
        let (grid, shift) = lattice.grid_over(bounds)?;
        let moved = |point: Point| {
            let Point { x, y } = lattice.measure(point);
            xy(Point::new(x + shift.x, y + shift.y))
        };

        let mut parts =
            Parts { palette: map.palette.clone(), scale: Scale::stated(self.width), ..Parts::new(grid) };
        let blank = parts.add_terrain(Terrain::word(&self.terrain))?;
        let (touching, has_cells) = (bounds.grown(0.58 * lattice.size.x.max(lattice.size.y)), !map.is_bare());
        let mut beneath = vec![None; parts.ground.len()];
        for (cell, ground) in (0..).map(CellId).zip(&mut parts.ground) {
            let Point { x, y } = parts.layout.centre(cell);
            let centre = lattice.place(Point::new(x - shift.x, y - shift.y));
            // Hexes that miss the picture stay holes, or parties would walk around its seas.
            if touching.contains(centre) {
                beneath[cell.index()] = map.cell_at(centre);
                *ground =
                    beneath[cell.index()].filter(|_| has_cells).map_or(blank, |old| map.ground[old.index()]);
            }
        }
        carry_over(map, &beneath, &mut parts, &moved);
        let MapFile { scale, key, terrain, grid, region, geography, .. } = MapFile::from(&parts.build()?);
        let mut file =
            MapFile { scale, key, terrain, grid, region, geography, cells: None, ..MapFile::from(map) };
        move_features(&mut file, map, &moved);
        Ok(file)
    }

    fn lattice(&self, map: &Map, bounds: Rect) -> Result<Lattice, Problem> {
        match self.by {
            HexSize::Scale { .. } if map.scale.assumed => {
                Err(Problem::new("the picture has no scale yet").help("set it from two points first"))
            }
            HexSize::Scale { tiling } => {
                let width = self.width.miles() / map.scale.per_unit.miles();
                Ok(Lattice { tiling, anchor: bounds.min, size: Point::new(width, width) })
            }
            HexSize::Centres { between: [from, to], steps } => {
                let step = Point::new((to.x - from.x) / f64::from(steps), (to.y - from.y) / f64::from(steps));
                // Straight lines of pointy hexes run at even twelfths of a turn, and of flat hexes at odd ones.
                let twelfths = (step.y.atan2(step.x) / FRAC_PI_6).round();
                let tiling = if twelfths % 2.0 == 0.0 { Tiling::PointyHexes } else { Tiling::FlatHexes };
                let (down, across) = (twelfths * FRAC_PI_6).sin_cos();
                let width = step.x.hypot(step.y);
                let is_slanted = twelfths % 3.0 != 0.0;
                let size = if is_slanted {
                    Point::new(step.x / across, step.y / down)
                } else {
                    Point::new(width, width)
                };
                Ok(Lattice { tiling, anchor: from, size })
            }
        }
    }
}

impl Lattice {
    /// A point of the present map, in hex widths from the anchor.
    fn measure(&self, point: Point) -> Point {
        Point::new((point.x - self.anchor.x) / self.size.x, (point.y - self.anchor.y) / self.size.y)
    }

    fn place(&self, measured: Point) -> Point {
        Point::new(self.anchor.x + measured.x * self.size.x, self.anchor.y + measured.y * self.size.y)
    }

    /// A grid that covers `bounds` from column 1 and row 1, and where the anchor lies on it.
    fn grid_over(&self, bounds: Rect) -> Result<(Grid, Point), Problem> {
        if !(self.size.x.is_normal() && self.size.y.is_normal()) {
            return Err(Problem::new("these hexes would have no size"));
        }
        let endless = Grid::new(self.tiling, 0..=0, 0..=0)?;
        let origin = endless.centre_of(0, 0);
        let position = |x: f64, y: f64| {
            let measured = self.measure(Point::new(x, y));
            endless.position_at(Point::new(measured.x + origin.x, measured.y + origin.y))
        };
        let (first, last) = (position(bounds.min.x, bounds.min.y), position(bounds.max.x, bounds.max.y));
        // Hexes stagger, so an edge reaches into one more line of them than its corner does.
        let (column, row) = (2 - first.0, 2 - first.1);
        let grid = Grid::new(self.tiling, 1..=last.0 + column + 1, 1..=last.1 + row + 1)?;
        let pushed =
            if grid.is_pushed(column, row) == endless.is_pushed(0, 0) { grid.pushed } else { Parity::Odd };
        let grid = Grid { pushed, ..grid };
        let anchor = grid.centre_of(column, row);
        Ok((grid, anchor))
    }
}

/// Gives each hex the regions and the geography of the cell `beneath` it, and moves the lettering.
fn carry_over(map: &Map, beneath: &[Option<CellId>], parts: &mut Parts, moved: &impl Fn(Point) -> Xy) {
    let moved = |point| Point::new(moved(point)[0], moved(point)[1]);
    parts.labels =
        map.labels.iter().map(|label| AreaLabel { at: moved(label.at), ..label.clone() }).collect();
    let emptied = |region: &Region| Region { cells: Vec::new(), at: region.at.map(moved), ..region.clone() };
    parts.regions = map.regions.iter().map(emptied).collect();
    for (hex, old) in (0..).map(CellId).zip(beneath).filter_map(|(hex, old)| Some((hex, (*old)?))) {
        map.regions_at(old).iter().for_each(|id| parts.regions[id.index()].cells.push(hex));
    }
    parts.geography = map.geography.clone();
    for list in parts.geography.lists_mut() {
        *list = beneath.iter().map(|&old| *list.get(old?.index())?).collect();
    }
}

/// Restates the places, lines and the rest of `map`'s file as points, each one `moved`.
fn move_features(file: &mut MapFile, map: &Map, moved: &impl Fn(Point) -> Xy) {
    let move_xy = |point: &mut Xy| *point = moved(Point::new(point[0], point[1]));
    let move_spot = |spot: &mut Spot| match spot {
        Spot::Point(point) => move_xy(point),
        Spot::Named(label) => {
            *spot = Spot::Point(moved(map.layout.centre(map.layout.labelled(label).unwrap_or_default())));
        }
    };
    for (entry, place) in file.place.iter_mut().zip(&map.places) {
        entry.drawn_at = Some(moved(map.point_of(place)));
        entry.at = entry.drawn_at.map(Spot::Point);
    }
    for (entry, line) in file.line.iter_mut().zip(&map.lines) {
        entry.shape = map.course_of(line).into_iter().map(moved).collect();
        entry.through = entry.shape.iter().copied().map(Spot::Point).collect();
        entry.deep_from.iter_mut().for_each(move_spot);
    }
    for closure in &mut file.closure {
        closure.cells.iter_mut().chain(closure.steps.as_flattened_mut()).for_each(move_spot);
    }
    file.secret.iter_mut().for_each(move_spot);
    for picture in file.picture.iter_mut() {
        [&mut picture.top_left, &mut picture.bottom_right].into_iter().for_each(move_xy);
    }
}
