//! What the app needs to know of a map, short of its cells.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{Danger, Layout, Rect, Terrain, Tiling};
use wayfare::units::{Distance, DistanceUnit};
use wayfare::weather::Climate;
use wayfare_editing::map::RegionFields;
use wayfare_formats::{ColumnReading, TERRAIN_WORDS, kind_name};
use wayfare_report::draw::Kind;

use super::OpenMap;
use crate::scene::{Cross, crosses};

#[derive(Debug, Serialize, JsonSchema)]
pub struct MapSummary {
    name: String,
    bounds: Rect,
    /// Where the background picture lies.
    picture: Option<Rect>,
    grid: Option<Tiling>,
    /// Whether cells cover the ground. If not, only lines are ways.
    has_cells: bool,
    cells: usize,
    places: usize,
    lines: usize,
    /// From one cell's centre to the next, in map units and as a distance.
    cell_units: f64,
    cell_width: Distance,
    /// The length of a map unit, by unit of distance. Empty for a mere diagram.
    unit_lengths: BTreeMap<&'static str, f64>,
    scale_assumed: bool,
    /// On a traced map, the terrain wherever none is given.
    ground: Option<String>,
    regions: Vec<RegionFields>,
    /// What a region can be given.
    dangers: [Danger; 4],
    climates: Vec<&'static str>,
    crosses: Vec<Cross>,
    palette: Vec<Swatch>,
    /// The words that terrain can be given.
    terrain_words: &'static [&'static str],
    /// How each column was read, if the map came from a sheet.
    columns: Vec<ColumnReading>,
    /// What to call each role that they can have.
    column_roles: BTreeMap<String, &'static str>,
    /// What the reader left out or guessed that could change a journey.
    doubts: Vec<String>,
    /// What else it left out.
    notes: Vec<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
struct Swatch {
    #[serde(flatten)]
    terrain: Terrain,
    /// How many cells and lines have it.
    uses: usize,
    /// Keys of the look's `terrain`: what gives the colour, and any hills beneath it.
    cover: &'static str,
    relief: Option<&'static str>,
}

impl OpenMap {
    pub fn summary(&self) -> MapSummary {
        let map = &self.map;
        let mut uses = map.terrain_counts();
        let cells = uses.iter().sum();
        map.lines.iter().filter_map(|line| line.terrain).for_each(|terrain| uses[terrain.index()] += 1);
        let swatch = |(terrain, uses): (&Terrain, usize)| {
            let Kind { cover, relief, .. } = Kind::of(terrain);
            Swatch { terrain: terrain.clone(), uses, cover: cover.name, relief: relief.map(|word| word.name) }
        };
        let grid = match &map.layout {
            Layout::Grid(grid) => Some(grid.tiling),
            Layout::Network(_) => None,
        };
        let units = [("mi", DistanceUnit::Mi), ("km", DistanceUnit::Km), ("leagues", DistanceUnit::Leagues)];
        let unit_lengths = units.map(|(name, unit)| (name, map.scale.per_unit.measured_in(unit)));
        let columns = self.sheet.as_ref().map(|sheet| sheet.columns.clone()).unwrap_or_default();
        let roles = columns.iter().flat_map(|column| column.choices);
        MapSummary {
            name: map.name.clone(),
            bounds: map.bounds(),
            picture: map.picture.as_ref().map(|picture| picture.frame),
            grid,
            has_cells: !map.is_bare(),
            cells,
            places: map.named_places().count(),
            lines: map.lines.len(),
            cell_units: map.layout.spacing(),
            cell_width: map.cell_width(),
            unit_lengths: unit_lengths.into_iter().filter(|_| !map.is_schematic()).collect(),
            scale_assumed: map.has_assumed_scale(),
            ground: self.document.get().and_then(|document| document.ground.clone()),
            regions: map.regions.iter().map(RegionFields::from).collect(),
            dangers: Danger::ALL,
            climates: Climate::bundled_names().collect(),
            crosses: crosses(map),
            palette: map.palette.iter().zip(uses).map(swatch).collect(),
            terrain_words: &TERRAIN_WORDS,
            column_roles: roles.map(|role| (kind_name(role), role.label())).collect(),
            columns,
            doubts: map.doubts.clone(),
            notes: map.notes.clone(),
        }
    }
}
