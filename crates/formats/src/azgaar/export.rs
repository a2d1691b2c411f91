//! The generator's "Full" JSON export.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;
use wayfare::Problem;
use wayfare::map::{CellId, Point};

use super::mesh::SHORE;
use super::world::{self, Cell, Route, StoredRoute, World, entries, json};
use crate::limits::{MOST_SITES, within};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Export<'a> {
    info: Raw<'a>,
    settings: Raw<'a>,
    biomes_data: Biomes,
    #[serde(borrow)]
    pack: Pack<'a>,
    notes: Raw<'a>,
    map_coordinates: Raw<'a>,
    grid: Raw<'a>,
}

/// The coarse grid, which holds the climate.
#[derive(Default, Deserialize)]
struct Grid {
    cells: Vec<GridCell>,
}

#[derive(Deserialize)]
struct GridCell {
    temp: Option<f64>,
    prec: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Biomes {
    name: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Pack<'a> {
    cells: Vec<PackCell>,
    #[serde(borrow)]
    features: Raw<'a>,
    vertices: Raw<'a>,
    biomes: Raw<'a>,
    burgs: Raw<'a>,
    states: Raw<'a>,
    provinces: Raw<'a>,
    zones: Raw<'a>,
    markers: Raw<'a>,
    rivers: Raw<'a>,
    routes: Raw<'a>,
}

/// A part that is read later, if it is there.
type Raw<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
struct Vertex {
    p: [f64; 2],
}

#[derive(Deserialize)]
struct PackCell {
    p: [f64; 2],
    c: Vec<u32>,
    #[serde(default)]
    v: Vec<usize>,
    h: u8,
    f: usize,
    biome: usize,
    #[serde(default)]
    r: u32,
    #[serde(default)]
    fl: f64,
    #[serde(default)]
    road: u32,
    #[serde(default)]
    state: u32,
    #[serde(default)]
    province: u32,
    g: Option<usize>,
}

pub(super) fn read(text: &str) -> Result<World, Problem> {
    let Export { info, settings, biomes_data, pack, notes, map_coordinates, grid } = json(text, "its JSON")?;
    if pack.cells.is_empty() {
        return Err(Problem::new("this Azgaar export lacks the cells or the scale")
            .help("export the Full JSON instead, or use the .map file"));
    }
    within(pack.cells.len(), MOST_SITES, "cells")?;
    fn raw(json: Raw<'_>) -> &str {
        json.map_or("", RawValue::get)
    }
    let (info, settings) = (world::tree(raw(info))?, world::tree(raw(settings))?);
    let mut remarks = Vec::new();
    let routes = if pack.routes.is_some() {
        entries::<StoredRoute>(raw(pack.routes), "its routes")?.into_iter().map(Route::from).collect()
    } else {
        remarks.push("This export marks only the cells that have a road, so the links are guessed. The .map file has them.".into());
        guessed_routes(&pack.cells)
    };
    let features = entries(raw(pack.features), "its features")?;
    // The map routes as well without a climate.
    let grid: Grid = serde_json::from_str(raw(grid)).unwrap_or_default();
    let climate = |index: Option<usize>| grid.cells.get(index?);
    let cell = |&PackCell { p, h, f, biome, r, fl, state, province, g, .. }: &PackCell| Cell {
        at: p,
        height: h,
        biome,
        water: world::water(&features, f),
        flux: fl,
        river: r,
        state,
        province,
        celsius: climate(g).and_then(|it| it.temp),
        rain: climate(g).and_then(|it| it.prec),
    };
    let biomes = world::names(entries(raw(pack.biomes), "its biomes")?);
    // Older exports lack the corners or give them in another shape, and the map routes as well without.
    let vertices: Vec<Vertex> = serde_json::from_str(raw(pack.vertices)).unwrap_or_default();
    let corner = |&vertex: &usize| vertices.get(vertex).map(|&Vertex { p: [x, y] }| Point::new(x, y));
    let settings = World::with_settings(&settings);
    Ok(World {
        latitudes: world::latitudes(&world::tree(raw(map_coordinates))?).or(settings.latitudes),
        name: info["mapName"].as_str().unwrap_or_default().into(),
        frame: world::frame(info["width"].as_f64(), info["height"].as_f64()),
        neighbours: pack.cells.iter().map(|cell| cell.c.iter().copied().map(CellId)).collect(),
        outlines: pack.cells.iter().map(|cell| cell.v.iter().filter_map(corner)).collect(),
        biomes: if biomes.is_empty() { biomes_data.name } else { biomes },
        cells: pack.cells.iter().map(cell).collect(),
        burgs: entries(raw(pack.burgs), "its burgs")?,
        states: entries(raw(pack.states), "its states")?,
        provinces: entries(raw(pack.provinces), "its provinces")?,
        zones: entries(raw(pack.zones), "its zones")?,
        markers: entries(raw(pack.markers), "its markers")?,
        notes: entries(raw(notes), "its notes")?,
        rivers: entries(raw(pack.rivers), "its rivers")?,
        routes,
        remarks,
        ..settings
    })
}

/// Links each two neighbours that both have a road score and are both land or both water.
fn guessed_routes(cells: &[PackCell]) -> Vec<Route> {
    const ROAD_SCORE: u32 = 5;
    let link = |from: u32, to: u32| {
        let (here, there) = (&cells[from as usize], cells.get(to as usize)?);
        let score = here.road.min(there.road);
        let group = match (here.h >= SHORE, there.h >= SHORE) {
            (false, false) => "searoutes",
            (true, true) if score >= ROAD_SCORE => "roads",
            (true, true) => "trails",
            _ => return None,
        };
        (from < to && score > 0).then(|| Route { group: group.into(), name: None, cells: vec![from, to] })
    };
    (0..)
        .zip(cells)
        .flat_map(|(from, cell)| cell.c.iter().filter_map(move |&to| link(from, to)))
        .collect_vec()
}
