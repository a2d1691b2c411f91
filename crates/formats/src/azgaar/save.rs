//! The generator's own `.map` file: one record a line, known by position.

use std::str::FromStr;

use itertools::{Itertools, izip};
use serde::Deserialize;
use serde_json::value::RawValue;
use wayfare::Problem;
use wayfare::map::CellId;

use super::drawn;
use super::mesh::{self, GridPoint, Mesh, SHORE};
use super::world::{self, Cell, Feature, Route, StoredRoute, Water, World, entries, json};
use crate::bytes::damaged;
use crate::limits::{MOST_SITES, sound, within};

const SETTINGS: usize = 1;
const COORDINATES: usize = 2;
const BIOMES: usize = 3;
const NOTES: usize = 4;
const DRAWING: usize = 5;
const GRID: usize = 6;
const GRID_HEIGHTS: usize = 7;
const GRID_RAIN: usize = 8;
const GRID_FEATURES: usize = 9;
const GRID_COASTS: usize = 10;
const GRID_TEMPERATURES: usize = 11;
const FEATURES: usize = 12;
const STATES: usize = 14;
const BURGS: usize = 15;
const CELL_BIOMES: usize = 16;
const CELL_FLUX: usize = 20;
const CELL_RIVERS: usize = 22;
const CELL_STATES: usize = 25;
const CELL_PROVINCES: usize = 27;
const PROVINCES: usize = 30;
const RIVERS: usize = 32;
const MARKERS: usize = 35;
const ROUTES: usize = 37;
const ZONES: usize = 38;

struct Records<'a>(Vec<&'a str>);

#[derive(Deserialize)]
struct Grid<'a> {
    spacing: f64,
    boundary: Vec<[f64; 2]>,
    points: Vec<[f64; 2]>,
    #[serde(borrow)]
    features: &'a RawValue,
}

pub(super) fn read(text: &str) -> Result<World, Problem> {
    let records = Records::split(text)?;
    let grid: Grid = json(records.get(GRID), "its grid")?;
    let (mut cells, mesh) = cells(&records, &grid)?;
    mark_lakes(&mut cells, &mesh, &entries(records.get(FEATURES), "its features")?);
    let neighbours =
        (0..cells.len()).map(|cell| mesh.neighbours(cell).map(|other| CellId(other as u32))).collect();
    let routes = match records.get(ROUTES) {
        "" => drawn::routes(records.get(DRAWING), &cells, &neighbours, grid.spacing)?,
        stored => entries::<StoredRoute>(stored, "its routes")?.into_iter().map(Route::from).collect(),
    };
    let zones = match records.get(ZONES) {
        "" => drawn::zones(records.get(DRAWING))?,
        stored => entries(stored, "its zones")?,
    };
    let settings = settings(records.get(0), records.get(SETTINGS))?;
    Ok(World {
        latitudes: world::latitudes(&world::tree(records.get(COORDINATES))?).or(settings.latitudes),
        states: entries(records.get(STATES), "its states")?,
        provinces: entries(records.get(PROVINCES), "its provinces")?,
        zones,
        outlines: (0..cells.len()).map(|cell| mesh.corners(cell)).collect(),
        neighbours,
        biomes: biomes(records.get(BIOMES))?,
        cells,
        burgs: entries(records.get(BURGS), "its burgs")?,
        markers: entries(records.get(MARKERS), "its markers")?,
        notes: entries(records.get(NOTES), "its notes")?,
        rivers: entries(records.get(RIVERS), "its rivers")?,
        routes,
        ..settings
    })
}

impl<'a> Records<'a> {
    /// The drawing holds line ends of its own, so it is taken to run up to the grid.
    fn split(text: &'a str) -> Result<Self, Problem> {
        let mut records =
            text.splitn(DRAWING + 1, '\n').map(|line| line.trim_end_matches('\r')).collect_vec();
        let rest = records.pop().unwrap_or_default();
        let grid = rest.rfind("\n{\"spacing\"").ok_or_else(|| damaged("its drawing", "no grid follows"))?;
        records.push(&rest[..grid]);
        records.extend(rest[grid + 1..].lines().take(ZONES + 1 - GRID));
        if records.len() <= last_record(records[0]) {
            return Err(damaged("its later records", "they are missing"));
        }
        Ok(Self(records))
    }

    fn get(&self, record: usize) -> &'a str {
        self.0.get(record).copied().unwrap_or_default()
    }

    fn numbers<T: FromStr>(&self, record: usize, count: usize) -> Result<Vec<T>, Problem> {
        let numbers = self.get(record).split(',').take(count + 1).map(|number| number.parse().ok());
        let numbers: Option<Vec<T>> = numbers.collect();
        let whole = numbers.filter(|numbers| numbers.len() == count);
        whole.ok_or_else(|| damaged(&format!("record {record}"), format!("it should list {count} numbers")))
    }

    /// The numbers of a record that the map can do without. What cannot be read is none.
    fn optional<T: FromStr>(&self, record: usize, count: usize) -> Vec<Option<T>> {
        let numbers = self.get(record).split(',').map(|number| number.parse().ok());
        numbers.pad_using(count, |_| None).take(count).collect()
    }
}

/// The last record that Wayfare reads and a save of this version has, so that a loss is noticed.
fn last_record(header: &str) -> usize {
    let version = header.split('|').next().unwrap_or_default();
    let number = |part: &str| part.trim_end_matches(char::is_alphabetic).parse::<u32>().unwrap_or(0);
    let version = match version.split('.').collect_vec()[..] {
        // Without a second dot, `1.732` is 1.73.2 and `1.7` is 1.70.
        [major, minor] => (number(major), number(&format!("{minor:0<2.2}"))),
        [major, minor, ..] => (number(major), number(minor)),
        _ => (0, 0),
    };
    [((1, 99), ROUTES), ((1, 70), MARKERS), ((1, 30), RIVERS)]
        .into_iter()
        .find_map(|(since, record)| (version >= since).then_some(record))
        .unwrap_or(CELL_RIVERS)
}

/// A world with only its name, size and units.
fn settings(header: &str, record: &str) -> Result<World, Problem> {
    fn field(record: &str, index: usize) -> &str {
        record.split('|').nth(index).unwrap_or_default()
    }
    let number = |record, index| field(record, index).parse().ok();
    let frame = world::frame(number(header, 4), number(header, 5));
    if record.starts_with('{') {
        return Ok(World { frame, ..World::with_settings(&world::tree(record)?) });
    }
    Ok(World {
        name: field(record, 20).into(),
        unit: field(record, 0).into(),
        units_per_pixel: number(record, 1),
        height_exponent: number(record, 4),
        people_per_point: world::people_per_point(number(record, 12), number(record, 13)),
        frame,
        ..World::default()
    })
}

fn biomes(record: &str) -> Result<Vec<String>, Problem> {
    if record.starts_with('[') {
        return entries(record, "its biomes").map(world::names);
    }
    Ok(record.split('|').nth(2).unwrap_or_default().split(',').map(String::from).collect())
}

fn cells(records: &Records, grid: &Grid) -> Result<(Vec<Cell>, Mesh), Problem> {
    let count = grid.points.len();
    within(count + grid.boundary.len(), MOST_SITES, "cells")?;
    grid.points.iter().chain(&grid.boundary).try_for_each(|&point| sound(point).map(drop))?;
    let features = entries(grid.features.get(), "its grid")?;
    let points = izip!(
        &grid.points,
        records.numbers(GRID_HEIGHTS, count)?,
        records.numbers(GRID_COASTS, count)?,
        records.numbers(GRID_FEATURES, count)?
    );
    let point = |(&at, height, coast, id)| GridPoint {
        at,
        height,
        coast,
        lake: world::water(&features, id) != Water::Sea,
    };
    let points = points.map(point).collect_vec();

    let (sites, parents): (Vec<_>, Vec<_>) =
        mesh::sites(&points, &grid.boundary, coastal_gap(records.get(SETTINGS), grid.spacing)?)
            .into_iter()
            .unzip();
    let count = sites.len();
    if records.get(CELL_BIOMES).split(',').count() != count {
        return Err(Problem::new(
            "the cells of this save cannot be rebuilt: it is damaged, or from a newer generator",
        )
        .help("in the generator, export the Full JSON, and open that"));
    }
    let details = izip!(
        parents,
        records.numbers(CELL_BIOMES, count)?,
        records.numbers(CELL_FLUX, count)?,
        records.numbers(CELL_RIVERS, count)?
    );
    let [states, provinces] =
        [CELL_STATES, CELL_PROVINCES].map(|record| records.optional::<u32>(record, count));
    let [celsius, rain] =
        [GRID_TEMPERATURES, GRID_RAIN].map(|record| records.optional::<f64>(record, points.len()));
    let mesh = Mesh::new(&sites, &grid.boundary);
    let cell = |(index, (parent, biome, flux, river)): (usize, (usize, _, _, _))| Cell {
        at: sites[index],
        height: points[parent].height,
        water: if points[parent].lake { Water::Lake } else { Water::Sea },
        biome,
        flux,
        river,
        state: states[index].unwrap_or_default(),
        province: provinces[index].unwrap_or_default(),
        celsius: celsius[parent],
        rain: rain[parent],
    };
    Ok((details.enumerate().map(cell).collect(), mesh))
}

/// How far apart two points of a coast must be for the generator to put a third between them.
fn coastal_gap(settings: &str, spacing: f64) -> Result<f64, Problem> {
    const USUAL_JITTER: f64 = 0.9;
    let settings = if settings.starts_with('{') { world::tree(settings)? } else { serde_json::Value::Null };
    let (graph, root_three) = (&settings["graph"], 3.0_f64.sqrt());
    let step = match graph["sampling"].as_str() {
        Some("hexPointy" | "hexFlat") => spacing * (2.0 / root_three).sqrt(),
        Some("triangle") => spacing * (4.0 / root_three).sqrt() / root_three,
        _ => spacing,
    };
    // Written so that the usual jitter gives exactly the step, which earlier versions use.
    Ok(step * (1.0 + (USUAL_JITTER - graph["jitter"].as_f64().unwrap_or(USUAL_JITTER))))
}

/// A save does not say which lake a cell is in, so each lake's kind is spread from its first cell.
fn mark_lakes(cells: &mut [Cell], mesh: &Mesh, features: &[Feature]) {
    for lake in features.iter().filter(|lake| !matches!(lake.water(), Water::Sea | Water::Lake)) {
        let mut waiting = Vec::from_iter(lake.first_cell);
        while let Some(index) = waiting.pop() {
            if let Some(cell) =
                cells.get_mut(index).filter(|cell| cell.height < SHORE && cell.water == Water::Lake)
            {
                cell.water = lake.water();
                waiting.extend(mesh.neighbours(index));
            }
        }
    }
}
