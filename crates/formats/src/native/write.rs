//! From a map to a file that holds all of it.

use itertools::Itertools;
use wayfare::map::{CellId, Closure, Layout, Line, LineKind, Map, Picture, Place, PlaceKind, Point, Scale};

use super::document::{
    CellsEntry, ClosureEntry, GeographyEntry, GridEntry, LineEntry, MapFile, PictureEntry, PlaceEntry,
    RegionEntry, Spot, Xy,
};
use super::ground::choose_key;
use super::scale::{Length, ScaleEntry};
use crate::vocabulary::TERRAIN_WORDS;

impl From<&Map> for MapFile {
    fn from(map: &Map) -> Self {
        let key = choose_key(map);
        let (grid, cells) = match &map.layout {
            Layout::Grid(grid) => (Some(GridEntry::of(grid, &map.ground, &key)), None),
            Layout::Network(network) => (None, Some(CellsEntry::of(network, &map.ground, &key))),
        };
        let words = map.palette.iter().flat_map(|terrain| &terrain.words);
        // Meanings are written out so that a later vocabulary cannot change a stored map.
        let meanings = map.palette.iter().map(|terrain| (terrain.name.clone(), terrain.words.join(" ")));
        Self {
            name: Some(map.name.clone()).filter(|name| !name.is_empty()),
            scale: scale(map),
            words: words.filter(|word| !TERRAIN_WORDS.contains(&word.as_str())).unique().cloned().collect(),
            secret: spots(map, &map.secret_cells),
            notes: map.notes.clone(),
            doubts: map.doubts.clone(),
            key,
            terrain: meanings.filter(|(name, meaning)| name != meaning).collect(),
            grid,
            cells,
            place: map.places.iter().map(|entry| place(map, entry)).collect(),
            line: map.lines.iter().map(|entry| line(map, entry)).collect(),
            closure: map.closures.iter().map(|entry| closure(map, entry)).collect(),
            region: RegionEntry::all_of(map),
            geography: GeographyEntry::of(map),
            picture: map.picture.as_ref().map(picture),
            ..Self::default()
        }
    }
}

fn scale(map: &Map) -> Option<ScaleEntry> {
    match map.scale {
        Scale::ASSUMED => None,
        Scale { per_unit, assumed: true } => Some(ScaleEntry::Assumed { assumed: Length(per_unit) }),
        Scale { per_unit, assumed: false } => Some(ScaleEntry::Unit(Length(per_unit))),
    }
}

fn place(map: &Map, place: &Place) -> PlaceEntry {
    PlaceEntry {
        name: place.name.clone(),
        at: Some(spot(map, place.cell)),
        kind: Some(place.kind).filter(|&kind| kind != PlaceKind::default()),
        port: place.port.then_some(true),
        secret: place.secret.then_some(true),
        population: place.population,
        toll: place.toll,
        inn: place.inn,
        drawn_at: place.at.map(xy),
    }
}

fn line(map: &Map, line: &Line) -> LineEntry {
    let touch = |(a, b): (&CellId, &CellId)| map.layout.neighbours(*a).contains(b);
    let has_neighbours = |cell: &CellId| map.layout.neighbours(*cell).next().is_some();
    let deep_from =
        line.deep_from.filter(|&index| index > 0).and_then(|index| line.cells.get(index as usize));
    LineEntry {
        kind: line.kind,
        name: line.name.clone(),
        through: spots(map, &line.cells),
        jumps: line.cells.iter().any(has_neighbours) && !line.cells.iter().tuple_windows().all(touch),
        terrain: line.terrain.map(|terrain| map.palette[terrain.index()].name.clone()),
        length: line.length.map(Length),
        time: line.time,
        toll: line.toll,
        fare: line.fare,
        directed: Some(line.directed).filter(|&directed| directed != (line.kind == LineKind::River)),
        one_way: line.one_way,
        deep: line.deep_from == Some(0),
        deep_from: deep_from.map(|&cell| spot(map, cell)),
        closed: line.closed.clone().map(|seasons| seasons.0),
        closed_secretly: line.closed_secretly,
        secret: line.secret,
        shape: line.shape.iter().copied().map(xy).collect(),
    }
}

fn closure(map: &Map, closure: &Closure) -> ClosureEntry {
    ClosureEntry {
        name: closure.name.clone(),
        cells: spots(map, &closure.cells),
        steps: closure.steps.iter().map(|step| step.map(|cell| spot(map, cell))).collect(),
        seasons: closure.seasons.0.clone(),
        secret: closure.secret,
        ..ClosureEntry::default()
    }
}

fn picture(Picture { bytes, frame, .. }: &Picture) -> PictureEntry {
    let mut entry =
        PictureEntry { top_left: xy(frame.min), bottom_right: xy(frame.max), file: None, data: None };
    entry.embed(bytes);
    entry
}

pub(super) fn spot(map: &Map, cell: CellId) -> Spot {
    Spot::Named(map.label(cell))
}

fn spots(map: &Map, cells: &[CellId]) -> Vec<Spot> {
    cells.iter().map(|&cell| spot(map, cell)).collect()
}

pub(super) fn xy(point: Point) -> Xy {
    [point.x, point.y]
}
