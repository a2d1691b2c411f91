//! States, provinces and zones, and the height and climate of each cell.

use itertools::Itertools;
use wayfare::map::{CellId, Danger, Geography, Parts, Region, RegionKind};

use super::mesh::SHORE;
use super::world::{Cell, Realm, Water, World};

/// The kinds of zone in which travellers are in harm's way.
const DANGEROUS: [&str; 5] = ["invasion", "rebels", "crusade", "disease", "eruption"];
const FEET_A_METRE: f64 = 1.0 / 0.3048;
/// The generator counts rain in hundreds of millimetres.
const INCHES_A_POINT: f64 = 100.0 / 25.4;

pub(super) fn regions(world: &World) -> Vec<Region> {
    let states = realms(world, &world.states, RegionKind::Land, |cell| cell.state);
    let provinces = realms(world, &world.provinces, RegionKind::Province, |cell| cell.province);
    let zones = world.zones.iter().filter(|zone| !zone.name.trim().is_empty()).map(|zone| {
        let cells = zone.cells.iter().copied().map(CellId).filter(|cell| cell.index() < world.cells.len());
        Region {
            danger: DANGEROUS.contains(&zone.kind.to_lowercase().as_str()).then_some(Danger::Dangerous),
            secret: zone.hidden.0,
            ..Region::new(zone.name.trim(), RegionKind::Zone, cells.collect())
        }
    });
    states.into_iter().chain(provinces).chain(zones).collect()
}

/// Number 0 is no man's land.
fn realms(world: &World, realms: &[Realm], kind: RegionKind, owner: fn(&Cell) -> u32) -> Vec<Region> {
    let mut cells = (0..).map(CellId).zip(&world.cells).map(|(id, cell)| (owner(cell), id)).into_group_map();
    let regions = realms.iter().filter(|realm| realm.i > 0 && !realm.removed.0).filter_map(|realm| {
        // A province is mostly called after its chief town, so only its full name tells the two apart.
        let full_name = realm.full_name.as_deref().filter(|_| kind == RegionKind::Province);
        let mut names = full_name.into_iter().chain(realm.name.as_deref()).map(str::trim);
        Some(Region::new(names.find(|name| !name.is_empty())?, kind, cells.remove(&realm.i)?))
    });
    regions.collect()
}

pub(super) fn geography(world: &World, parts: &Parts) -> Geography {
    const USUAL_EXPONENT: f64 = 2.0;
    let exponent = world.height_exponent.filter(|it| (1.0..=2.5).contains(it)).unwrap_or(USUAL_EXPONENT);
    let whole = |value: f64| Some(value.round() as i32).filter(|_| value.abs() <= f64::from(Geography::MOST));
    let of_land = |cell: &Cell| {
        let above = f64::from(cell.height.checked_sub(SHORE)?) + 2.0;
        whole(above.powf(exponent) * FEET_A_METRE)
    };
    // A lake lies as high as its lowest shore.
    let height = |(id, cell): (CellId, &Cell)| match cell {
        Cell { height: SHORE.., .. } => of_land(cell),
        Cell { water: Water::Sea, .. } => Some(0),
        _ => parts.layout.neighbours(id).filter_map(|shore| of_land(world.cells.get(shore.index())?)).min(),
    };
    Geography {
        heights: (0..).map(CellId).zip(&world.cells).map(height).collect(),
        temperatures: world.cells.iter().map(|cell| whole(cell.celsius? * 1.8 + 32.0)).collect(),
        rainfall: world.cells.iter().map(|cell| whole(cell.rain? * INCHES_A_POINT)).collect(),
        latitudes: world.latitudes.map(|edges| edges.map(|degrees| degrees.clamp(-90.0, 90.0))),
    }
}
