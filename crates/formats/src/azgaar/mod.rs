//! Azgaar's Fantasy Map Generator.

mod drawn;
mod export;
mod lands;
mod mesh;
mod routes;
mod save;
mod world;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use wayfare::Problem;
use wayfare::map::{
    CellId, Closure, Line, LineKind, Network, Parts, Place, PlaceKind, Point, Scale, TerrainId,
};
use wayfare::units::Distance;

use self::mesh::SHORE;
use self::world::{Burg, Cell, Water, World};
use crate::canvas::{Budget, Names, left_out};
use crate::limits::{MOST_VALUES, marks_within};
use crate::vocabulary;

/// The generator has no biome for relief, so it comes from height, which runs to 100.
const RELIEF: [(u8, &str); 3] = [(85, " high-mountains"), (70, " mountains"), (50, " hills")];
/// The flow from which the generator takes a river to be navigable.
const DEEP: f64 = 100.0;
/// The least population of each kind of settlement.
const SIZES: [(f64, PlaceKind); 2] = [(20_000.0, PlaceKind::City), (2000.0, PlaceKind::Town)];
/// The generator's units that Wayfare does not spell the same way, in miles.
const OTHER_UNITS: [(&str, f64); 3] = [("vr", 0.662_879), ("nlg", 3.452_338), ("m", 0.000_621_371)];
/// The kinds of marker that players should not see coming.
const PERILS: [&str; 8] = [
    "dungeons",
    "encounters",
    "brigands",
    "pirates",
    "lake-monsters",
    "sea-monsters",
    "hill-monsters",
    "disturbed-burials",
];

pub(crate) fn is_save(text: &str) -> bool {
    starts_with_version(text) || is_wrapped(text)
}

/// A version number, then a pipe.
fn starts_with_version(text: &str) -> bool {
    const LONGEST: usize = 10;
    let version =
        text[..text.floor_char_boundary(LONGEST)].split_once('|').map_or("", |(version, _)| version);
    let is_part = |c: char| c == '.' || c.is_ascii_alphanumeric();
    matches!(version.as_bytes(), [b'0'..=b'9', b'.', ..]) && version.chars().all(is_part)
}

fn is_wrapped(text: &str) -> bool {
    /// Enough base64 for the longest version and its pipe.
    const START: usize = 20;
    let start = text.trim_start().get(..START);
    start.is_some_and(|start| unwrapped(start).is_ok_and(|start| starts_with_version(&start)))
}

/// The text of a save that is wrapped as base64 of percent-encoding, as the generator also accepts.
fn unwrapped(text: &str) -> Result<String, Problem> {
    let bytes = crate::bytes::from_base64(text, "its base64")?;
    Ok(percent_encoding::percent_decode(&bytes).decode_utf8_lossy().into_owned())
}

pub(crate) fn read_save(text: &str) -> Result<Parts, Problem> {
    let unwrapped = is_wrapped(text).then(|| unwrapped(text)).transpose()?;
    let text = unwrapped.as_deref().unwrap_or(text);
    marks_within(text, b",[", MOST_VALUES, "values")?;
    parts(save::read(text)?)
}

pub(crate) fn read_export(text: &str) -> Result<Parts, Problem> {
    marks_within(text, b",[", MOST_VALUES, "values")?;
    parts(export::read(text)?)
}

fn parts(mut world: World) -> Result<Parts, Problem> {
    let points = world.cells.iter().map(|cell| Point::new(cell.at[0], cell.at[1])).collect();
    let mut network =
        Network::of_cells(points, std::mem::take(&mut world.neighbours), std::mem::take(&mut world.outlines));
    network.frame = world.frame;
    let mut parts = Parts { name: world.name.clone(), doubts: world.remarks.clone(), ..Parts::new(network) };
    set_scale(&mut parts, &world);
    paint(&mut parts, &world)?;
    (parts.regions, parts.geography) = (lands::regions(&world), lands::geography(&world, &parts));
    parts.lines = rivers(&world);
    let mut budget = Budget::default();
    parts.lines.iter().try_for_each(|line| budget.spend(line.cells.iter()).map(drop))?;
    let landings = routes::lay(&mut parts, &world, &mut budget)?;

    let burgs = world.burgs.iter().filter(|burg| burg.i > 0 && !burg.removed.0);
    parts.places = burgs.map(|burg| settlement(burg, &world)).collect();
    add_markers(&mut parts, &world);
    parts.lines.extend(portals(&world));
    let ports: FxHashSet<_> =
        parts.places.iter().filter(|place| place.port).map(|place| place.cell).collect();
    let landings = landings.into_iter().unique().filter(|cell| !ports.contains(cell));
    parts.places.extend(landings.map(|cell| Place { port: true, ..Place::new("", cell) }));
    let count = parts.places.len();
    parts.places.retain(|place| place.cell.index() < world.cells.len());
    parts.notes.extend(left_out(count - parts.places.len(), "places off the map"));
    Ok(parts)
}

fn set_scale(parts: &mut Parts, world: &World) {
    let other = OTHER_UNITS.iter().find(|(name, _)| *name == world.unit).map(|(_, miles)| *miles);
    let unit = other.or_else(|| format!("1 {}", world.unit).parse().ok().map(Distance::miles));
    let per_pixel = world.units_per_pixel.filter(|units| (1e-9..=1e5).contains(units));
    if unit.is_none() {
        parts
            .doubts
            .push(format!("The map's unit of distance, `{:.40}`, is taken to be a mile.", world.unit));
    }
    let per_unit = Distance::from_miles_f64(unit.unwrap_or(1.0) * per_pixel.unwrap_or(1.0));
    parts.scale = Scale { per_unit, assumed: unit.is_none() || per_pixel.is_none() };
}

fn paint(parts: &mut Parts, world: &World) -> Result<(), Problem> {
    let mut names = Names::default();
    let mut known = FxHashMap::<_, TerrainId>::default();
    for (ground, cell) in parts.ground.iter_mut().zip(&world.cells) {
        let relief = RELIEF.iter().find(|(from, _)| cell.height >= *from).map_or("", |(_, word)| word);
        let biome = match cell {
            Cell { height: SHORE.., .. } => {
                world.biomes.get(cell.biome).map_or("unnamed biome", String::as_str)
            }
            Cell { water: Water::Sea, .. } => "sea",
            Cell { water: Water::Lake, .. } => "lake",
            Cell { water: Water::Dry, .. } => "dry lake",
            Cell { water: Water::Frozen, .. } => "frozen lake",
            Cell { water: Water::Lava, .. } => "lava lake",
        };
        *ground = match known.get(&(biome, relief)) {
            Some(&terrain) => terrain,
            None => *known.entry((biome, relief)).or_insert(names.id(&format!("{biome}{relief}"))?),
        };
    }
    parts.palette = names.into_palette();
    let lava = (0..)
        .map(CellId)
        .zip(&world.cells)
        .filter(|(_, cell)| cell.height < SHORE && cell.water == Water::Lava);
    let cells = lava.map(|(id, _)| id).collect_vec();
    parts.closures.extend((!cells.is_empty()).then(|| Closure {
        name: "the lake of lava".into(),
        cells,
        ..Closure::default()
    }));
    Ok(())
}

fn rivers(world: &World) -> Vec<Line> {
    let cell = |id: &CellId| &world.cells[id.index()];
    let all = (0..world.cells.len() as u32).map(CellId);
    let mut unlisted = all.filter(|id| cell(id).river > 0).into_group_map_by(|id| cell(id).river);
    let line = |river: &world::River| {
        let listed = river.cells.iter().filter_map(|&id| u32::try_from(id).ok()).map(CellId);
        let mut cells = listed.filter(|id| id.index() < world.cells.len()).unique().collect_vec();
        if cells.is_empty() {
            // Old saves do not list a river's course, but its flow grows toward the mouth.
            cells = unlisted.remove(&river.i)?;
            cells.sort_by(|a, b| cell(a).flux.total_cmp(&cell(b).flux));
        }
        // The last cell may belong to the river that this one joins.
        let deep_from = cells.iter().position(|id| cell(id).river == river.i && cell(id).flux >= DEEP);
        Some(Line {
            name: river.name.clone().unwrap_or_default(),
            directed: true,
            deep_from: deep_from.map(|index| index as u32),
            ..Line::new(LineKind::River, cells)
        })
    };
    world.rivers.iter().filter_map(line).collect()
}

fn settlement(burg: &Burg, world: &World) -> Place {
    let people = burg.population.map(|points| points * world.people_per_point);
    let on_deep_river =
        world.cells.get(burg.cell as usize).is_some_and(|cell| cell.river > 0 && cell.flux >= DEEP);
    let by_size =
        SIZES.iter().find(|(least, _)| people >= Some(*least)).map_or(PlaceKind::Village, |(_, kind)| *kind);
    Place {
        kind: if burg.capital.0 { PlaceKind::Capital } else { by_size },
        at: burg.x.zip(burg.y).map(|(x, y)| Point::new(x, y)),
        port: burg.port.0 || on_deep_river,
        population: people.map(|people| people.round() as u32),
        ..Place::new(burg.name.trim(), CellId(burg.cell))
    }
}

/// The generator's portals are one system, in which each leads to every other.
fn portals(world: &World) -> Vec<Line> {
    /// Past so many, each is linked only to the next, which takes no longer.
    const MOST_PAIRED: usize = 40;
    let portals = world.markers.iter().filter(|marker| marker.kind.as_deref() == Some("portals"));
    let ends = portals.filter_map(|portal| Some((portal.hidden.0, CellId(portal.cell?))));
    let ends = ends
        .filter(|(_, cell)| cell.index() < world.cells.len())
        .sorted()
        .unique_by(|end| end.1)
        .collect_vec();
    let link = |(a, b): (&(bool, CellId), &(bool, CellId))| Line {
        secret: a.0 || b.0,
        ..Line::new(LineKind::Portal, vec![a.1, b.1])
    };
    match ends.len() {
        ..=MOST_PAIRED => ends.iter().tuple_combinations().map(link).collect(),
        _ => ends.iter().tuple_windows().map(link).collect(),
    }
}

fn add_markers(parts: &mut Parts, world: &World) {
    let notes = world
        .notes
        .iter()
        .filter_map(|note| Some((note.id.as_deref()?.strip_prefix("marker")?, note.name.as_deref()?)));
    let names: FxHashMap<_, _> = notes.collect();
    for marker in &world.markers {
        let Some(cell) = marker.cell.map(CellId) else { continue };
        let symbol = marker.kind.as_deref().unwrap_or_default();
        if symbol == "bridges" && cell.index() < world.cells.len() {
            parts.lines.push(Line { secret: marker.hidden.0, ..Line::new(LineKind::Bridge, vec![cell]) });
        }
        if let Some(name) = marker.name.as_deref().or(names.get(marker.i.to_string().as_str()).copied()) {
            let kind = vocabulary::place_kind(symbol).unwrap_or_default();
            let secret = marker.hidden.0 || PERILS.contains(&symbol);
            parts.places.push(Place { kind, secret, ..Place::new(name.trim(), cell) });
        }
    }
}
