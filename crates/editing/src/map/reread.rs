//! Keeping a user's edits when the file beneath them is read another way.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wayfare::map::{CellId, Closure, Layout, Line, Map, Parts, Place, Region, TerrainId};
use wayfare::{Problem, Result};

/// The map `after`, with every change that turned `before` into `edited`. Fails if one of them would be lost.
pub fn carry_edits(before: &Map, edited: &Map, after: Map) -> Result<Map> {
    let mut parts = after.into_parts();
    let cells = cells(before, edited, &mut parts)?;
    let [old, new] = [before, edited].map(|map| Translation::new(map, &cells, &mut parts));
    let (old, new) = (old?, new?);
    for (cell, ground) in (0..).map(CellId).zip(&edited.ground) {
        let name = |map: &Map| map.terrain(cell).map(|terrain| terrain.name.clone());
        if name(before) != name(edited) {
            parts.ground[new.cell(cell).ok_or_else(lost)?.index()] = new.terrain(*ground);
        }
    }
    for (terrain, id) in
        edited.palette.iter().zip(&new.terrains).filter(|(it, _)| !before.palette.contains(it))
    {
        parts.palette[id.index()] = terrain.clone();
    }
    let place_key = |place: &Place| (place.cell, place.name.clone());
    parts.places =
        merge([&before.places, &edited.places], parts.places, [&old, &new], Translation::place, place_key)?;
    let line_key = |line: &Line| line.cells.iter().copied().sorted().collect_vec();
    parts.lines =
        merge([&before.lines, &edited.lines], parts.lines, [&old, &new], Translation::line, line_key)?;
    let closure_key = |closure: &Closure| (closure.cells.clone(), closure.steps.clone());
    parts.closures = merge(
        [&before.closures, &edited.closures],
        parts.closures,
        [&old, &new],
        Translation::closure,
        closure_key,
    )?;
    let region_key = |region: &Region| (region.kind, region.name.clone());
    let regions = [&before.regions, &edited.regions];
    parts.regions = merge(regions, parts.regions, [&old, &new], Translation::region, region_key)?;
    let secret = [&before.secret_cells, &edited.secret_cells];
    parts.secret_cells =
        merge(secret, parts.secret_cells, [&old, &new], |with, &cell| with.cell(cell), |&cell| cell)?;

    let (checked, doubts) = parts.doubts.into_iter().partition(|doubt| edited.notes.contains(doubt));
    parts.notes.extend::<Vec<_>>(checked);
    Parts {
        name: edited.name.clone(),
        scale: if edited.scale == before.scale { parts.scale } else { edited.scale },
        labels: edited.labels.clone(),
        picture: edited.picture.clone(),
        doubts,
        ..parts
    }
    .build()
}

fn lost() -> Problem {
    Problem::new("reading the sheet that way would lose some of your edits to this map")
        .help("undo them first, or open the file again as a new map")
}

/// Where each cell of the edited map is in the new reading. Points that the user added to a list are added to it.
fn cells(before: &Map, edited: &Map, after: &mut Parts) -> Result<Vec<Option<CellId>>, Problem> {
    let all = (0..edited.ground.len() as u32).map(CellId);
    match (&before.layout, &edited.layout, &mut after.layout) {
        (Layout::Grid(old), Layout::Grid(grid), Layout::Grid(new)) if old == grid => {
            Ok(all.map(|cell| grid.position(cell)).map(|(column, row)| new.cell(column, row)).collect())
        }
        (Layout::Network(old), Layout::Network(network), Layout::Network(new)) => {
            let by_name: FxHashMap<_, _> =
                after.places.iter().map(|place| (&place.name, place.cell)).collect();
            let mut cells = vec![None; old.points().len()];
            before
                .places
                .iter()
                .for_each(|place| cells[place.cell.index()] = by_name.get(&place.name).copied());
            for &point in network.points().iter().skip(cells.len()) {
                cells.push(Some(CellId(new.points().len() as u32)));
                new.points_mut().push(point);
            }
            after.ground.resize(new.points().len(), TerrainId::HOLE);
            Ok(cells)
        }
        _ => Err(lost()),
    }
}

/// Puts one map's cells and terrains in the numbers of the new reading.
struct Translation<'a> {
    cells: &'a [Option<CellId>],
    terrains: Vec<TerrainId>,
}

impl<'a> Translation<'a> {
    fn new(map: &Map, cells: &'a [Option<CellId>], after: &mut Parts) -> Result<Self, Problem> {
        let known: FxHashMap<_, _> =
            after.palette.iter().map(|it| it.name.clone()).zip((0..).map(TerrainId)).collect();
        let id = |it: &wayfare::map::Terrain| {
            known.get(&it.name).map_or_else(|| after.add_terrain(it.clone()), |&id| Ok(id))
        };
        Ok(Self { cells, terrains: map.palette.iter().map(id).try_collect()? })
    }

    fn cell(&self, cell: CellId) -> Option<CellId> {
        *self.cells.get(cell.index())?
    }

    fn all(&self, cells: &[CellId]) -> Option<Vec<CellId>> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    fn terrain(&self, id: TerrainId) -> TerrainId {
        self.terrains.get(id.index()).copied().unwrap_or(TerrainId::HOLE)
    }

    fn place(&self, place: &Place) -> Option<Place> {
        Some(Place { cell: self.cell(place.cell)?, ..place.clone() })
    }

    fn line(&self, line: &Line) -> Option<Line> {
        Some(Line {
            cells: self.all(&line.cells)?,
            terrain: line.terrain.map(|id| self.terrain(id)),
            ..line.clone()
        })
    }

    fn region(&self, region: &Region) -> Option<Region> {
        Some(Region { cells: self.all(&region.cells)?, ..region.clone() })
    }

    fn closure(&self, closure: &Closure) -> Option<Closure> {
        let steps =
            closure.steps.iter().map(|step| self.all(step)?.try_into().ok()).collect::<Option<_>>()?;
        Some(Closure { cells: self.all(&closure.cells)?, steps, ..closure.clone() })
    }
}

/// `after`, less what the user removed, with what they changed field by field, and with what they added.
fn merge<'a, T: PartialEq + Serialize + DeserializeOwned, K: std::hash::Hash + Eq>(
    [before, edited]: [&Vec<T>; 2],
    after: Vec<T>,
    [old, new]: [&Translation<'a>; 2],
    translate: impl Fn(&Translation<'a>, &T) -> Option<T>,
    key: impl Fn(&T) -> K,
) -> Result<Vec<T>, Problem> {
    let (mut originals, mut kept) = (FxHashMap::<K, Vec<T>>::default(), FxHashMap::<K, Vec<T>>::default());
    for entry in before.iter().rev().filter_map(|entry| translate(old, entry)) {
        originals.entry(key(&entry)).or_default().push(entry);
    }
    let mut order = Vec::new();
    for entry in edited.iter().rev() {
        match translate(new, entry) {
            Some(entry) => {
                order.push(key(&entry));
                kept.entry(key(&entry)).or_default().push(entry);
            }
            None if before.contains(entry) => {}
            None => return Err(lost()),
        }
    }
    let mut merged = Vec::new();
    for entry in after {
        let Some(original) = originals.get_mut(&key(&entry)).and_then(Vec::pop) else {
            merged.push(entry);
            continue;
        };
        merged.extend(
            kept.get_mut(&key(&entry)).and_then(Vec::pop).map(|own| with_changes(entry, &original, own)),
        );
    }
    // What is left is the user's own, or is no longer in the file.
    for key in order.into_iter().rev() {
        let original = originals.get_mut(&key).and_then(Vec::pop);
        merged.extend(kept.get_mut(&key).and_then(Vec::pop).filter(|own| Some(own) != original.as_ref()));
    }
    Ok(merged)
}

/// `entry`, with each field in which `own` differs from `original`.
fn with_changes<T: PartialEq + Serialize + DeserializeOwned>(entry: T, original: &T, own: T) -> T {
    if own == *original {
        return entry;
    }
    let [mut fields, old, new] =
        [&entry, original, &own].map(|it| serde_json::to_value(it).unwrap_or_default());
    for (name, value) in new.as_object().into_iter().flatten().filter(|(name, value)| old[name] != **value) {
        fields[name] = Value::clone(value);
    }
    serde_json::from_value(fields).unwrap_or(own)
}
