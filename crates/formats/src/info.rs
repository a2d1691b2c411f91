//! What a map holds, and what in it was not understood.

use indexmap::IndexMap;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{Danger, Layout, LineKind, Map, PlaceKind, Price, Region, RegionKind, Tiling};
use wayfare::spelling;
use wayfare::units::Distance;

use crate::native::{Length, MapFile, ScaleEntry};
use crate::vocabulary::{self, TERRAIN_WORDS, kind_name};
use crate::{ColumnReading, ColumnRole, Format, Opened, sheet};

/// A summary of a map, for the game master: it lists secret places too.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct MapInfo {
    /// The map's title, or else its file's name.
    pub name: String,
    pub format: Format,
    pub shape: Shape,
    /// Blank and unknown cells count too.
    pub cells: usize,
    /// From centre to centre; the mean, for irregular cells. None for a network.
    pub cell_width: Option<Distance>,
    /// Nothing gave a scale, so it is a guess.
    pub scale_assumed: bool,
    /// The lowest label and the highest.
    pub labels: Vec<String>,
    /// The named ones.
    pub places: Vec<PlaceInfo>,
    pub regions: Vec<RegionInfo>,
    /// How each column was read, if the map is a sheet.
    pub columns: Vec<ColumnReading>,
    /// How many cells have each terrain word, commonest first. In a network, how many stretches do.
    pub terrain: IndexMap<String, usize>,
    /// How each of the file's terrain names was read, commonest first.
    pub readings: Vec<Reading>,
    /// The terrain names that were not understood.
    pub unknown: Vec<String>,
    /// How many lines there are of each kind.
    pub lines: IndexMap<LineKind, usize>,
    /// The lines that are drawn but change no journey, by name or kind.
    pub without_effect: Vec<String>,
    pub closures: usize,
    /// What the reader left out or guessed.
    pub notes: Vec<String>,
    /// The lines of TOML that would settle the scale, the unknown terrain and the doubtful columns, if any need it.
    pub overlay: Option<String>,
    /// Whether those lines belong in the map's own file, and not in a new one.
    pub editable: bool,
}

/// What a map's cells are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    FlatHexes,
    PointyHexes,
    Squares,
    /// Cells of any outline that cover the ground.
    Irregular,
    /// Places and junctions, with lines between them.
    Network,
}

/// A named place.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct PlaceInfo {
    pub name: String,
    /// Its cell's label.
    pub cell: String,
    pub kind: PlaceKind,
    pub port: bool,
    pub secret: bool,
}

/// A land, province or zone.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct RegionInfo {
    pub name: String,
    pub kind: RegionKind,
    pub cells: usize,
    pub toll: Option<Price>,
    pub climate: Option<String>,
    pub danger: Option<Danger>,
    pub secret: bool,
}

/// How one of the file's terrain names was read.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Reading {
    pub name: String,
    /// Empty if the name was not understood.
    pub words: Vec<String>,
    pub count: usize,
}

impl Shape {
    pub(crate) fn of(layout: &Layout) -> Self {
        match layout {
            Layout::Grid(grid) => match grid.tiling {
                Tiling::FlatHexes => Self::FlatHexes,
                Tiling::PointyHexes => Self::PointyHexes,
                Tiling::Squares => Self::Squares,
            },
            Layout::Network(network) => {
                let mut cells = (0..layout.size() as u32).map(wayfare::map::CellId);
                if cells.all(|cell| network.neighbours(cell).is_empty()) {
                    Self::Network
                } else {
                    Self::Irregular
                }
            }
        }
    }
}

impl MapInfo {
    /// Describes what was opened from the file at `path`.
    pub fn new(path: &str, Opened { map, format, file, columns }: &Opened) -> Self {
        let file_name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let shape = Shape::of(&map.layout);
        let readings = readings(map, shape);
        let words = readings
            .iter()
            .flat_map(|reading| reading.words.iter().map(|word| (word.clone(), reading.count)));
        let unknown = readings
            .iter()
            .filter(|reading| reading.words.is_empty())
            .map(|reading| reading.name.clone())
            .collect_vec();
        let idle = map.lines.iter().filter(|line| !line.kind.has_effect()).map(|line| match line.kind {
            LineKind::Other if !line.name.is_empty() => line.name.clone(),
            kind => kind_name(kind),
        });
        let place = |place: &wayfare::map::Place| PlaceInfo {
            name: place.name.clone(),
            cell: map.label(place.cell),
            kind: place.kind,
            port: place.port,
            secret: place.secret,
        };
        let region = |region: &Region| {
            let Region { kind, toll, danger, secret, .. } = *region;
            let (name, climate) = (region.name.clone(), region.climate.clone());
            RegionInfo { name, kind, cells: region.cells.len(), toll, climate, danger, secret }
        };
        Self {
            regions: map.regions.iter().map(region).collect(),
            name: if map.name.is_empty() { file_name.into() } else { map.name.clone() },
            format: *format,
            shape,
            cells: map.cells().count(),
            cell_width: (shape != Shape::Network).then(|| map.cell_width()),
            scale_assumed: map.scale.assumed,
            labels: map.label_range().into_iter().flatten().collect(),
            places: map.named_places().map(place).collect(),
            columns: columns.clone(),
            terrain: tally(words),
            readings,
            lines: tally(map.lines.iter().map(|line| (line.kind, 1))),
            without_effect: idle.unique().collect(),
            closures: map.closures.len(),
            notes: [&map.doubts[..], &map.notes].concat(),
            overlay: overlay(map, &unknown, columns, file.is_none().then_some(file_name)),
            unknown,
            editable: file.is_some(),
        }
    }
}

fn readings(map: &Map, shape: Shape) -> Vec<Reading> {
    let mut counts = map.terrain_counts();
    if shape == Shape::Network {
        counts.fill(0);
    }
    for line in &map.lines {
        let beneath =
            line.cells.first().filter(|_| shape == Shape::Network).map(|cell| map.ground[cell.index()]);
        if let Some(count) = line.terrain.or(beneath).and_then(|terrain| counts.get_mut(terrain.index())) {
            *count += 1;
        }
    }
    let used = map.palette.iter().zip(counts).filter(|(_, count)| *count > 0);
    tally(used)
        .into_iter()
        .map(|(terrain, count)| Reading { name: terrain.name.clone(), words: terrain.words.clone(), count })
        .collect()
}

/// The total for each key, greatest first.
fn tally<K: std::hash::Hash + Eq>(counts: impl Iterator<Item = (K, usize)>) -> IndexMap<K, usize> {
    let mut totals = IndexMap::new();
    counts.for_each(|(key, count)| *totals.entry(key).or_default() += count);
    totals.sort_by(|_, a, _, b| Ord::cmp(b, a));
    totals
}

fn overlay(map: &Map, unknown: &[String], columns: &[ColumnReading], base: Option<&str>) -> Option<String> {
    // A slip of the pen is corrected. Anything else starts as what it already counts as.
    let guess = |name: &String| {
        let slips = vocabulary::parts(name).into_iter().filter(|part| part.len() > 4);
        let near = |part: String| {
            let word = spelling::nearest(&part, TERRAIN_WORDS.into_iter().chain(["mountains", "desert"]))?;
            (word.len().abs_diff(part.len()) <= 2 && word.starts_with(part.chars().next()?)).then_some(word)
        };
        (name.clone(), slips.into_iter().find_map(near).unwrap_or("hills").to_owned())
    };
    let settled = |column: &ColumnReading| match column.role {
        ColumnRole::Unread => Some((column.name.clone(), ColumnRole::Notes)),
        ColumnRole::Distance if map.doubts.iter().any(|doubt| doubt == sheet::NO_UNIT) => {
            Some((column.name.clone(), ColumnRole::Miles))
        }
        _ => None,
    };
    let overlay = MapFile {
        columns: columns.iter().filter_map(settled).collect(),
        base: base.map(Into::into),
        scale: map.scale.assumed.then_some(ScaleEntry::Unit(Length(map.scale.per_unit))),
        terrain: unknown.iter().map(guess).collect(),
        ..MapFile::default()
    };
    let text = overlay.to_toml();
    // A file that exists has its version line already.
    let lines = text.lines().skip(usize::from(base.is_none())).skip_while(|line| line.is_empty());
    (map.scale.assumed || !unknown.is_empty() || !overlay.columns.is_empty())
        .then(|| lines.flat_map(|line| [line, "\n"]).collect())
}
