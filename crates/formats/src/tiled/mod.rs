//! Tiled, in XML or JSON. It has no terrain of its own, so tiles and layers are read by what they are called.

mod model;
mod objects;
mod staggered;
mod templates;
mod tiles;
mod tmx;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::map::{Grid, LabelStyle, Layout, Parity, Parts, Scale, TerrainId, Tiling};
use wayfare::units::Distance;

use self::model::{Layer, Tileset, property, secrecy};
use crate::bytes::{self, damaged};
use crate::canvas::{self, Names, Position, left_out};
use crate::limits::{MOST_BYTES, MOST_SITES, MOST_TILES, MOST_TILESETS, marks_within, within};
use crate::{Siblings, vocabulary, waterways, xml};

/// What a tile that nothing names is called, before its number.
const UNNAMED: &str = "unnamed tile";

/// A layer that is no group, with what it inherits from the groups around it.
struct Leaf<'a> {
    layer: &'a Layer,
    hidden: bool,
    offset: [f64; 2],
}

/// A rectangle of a layer's tiles.
struct Block<'a> {
    layer: &'a str,
    corner: Position,
    width: usize,
    numbers: Vec<u32>,
}

pub(crate) fn read(text: &str, siblings: Siblings) -> Result<Parts, Problem> {
    let mut map = if is_json(text) { json(text)? } else { tmx::map(xml::parse(text)?.root_element())? };
    let tiling = match (map.orientation.as_str(), map.staggeraxis.as_str()) {
        ("hexagonal" | "staggered", "x") => Tiling::FlatHexes,
        ("hexagonal" | "staggered", _) => Tiling::PointyHexes,
        ("orthogonal" | "isometric", _) => Tiling::Squares,
        (other, _) => {
            let problem =
                Problem::new(format!("Wayfare does not read Tiled maps whose orientation is `{other}`"));
            return Err(problem.help("make it hexagonal, orthogonal, isometric or staggered"));
        }
    };
    let missing = load_tilesets(&mut map.tilesets, siblings)?;
    let doubts = templates::apply(&mut map.layers, siblings)?;
    let leaves = leaves(&map.layers, false, [0.0; 2]);
    let blocks = blocks(&leaves)?;
    let grid = Grid {
        pushed: if map.staggerindex == "even" { Parity::Even } else { Parity::Odd },
        labels: LabelStyle { separator: ",".into(), digits: 1, ..LabelStyle::default() },
        ..canvas::grid_around(tiling, blocks.iter().flat_map(Block::tiles).map(|(at, _)| at))?
    };
    let mut parts = Parts { notes: missing, doubts, ..Parts::new(grid.clone()) };
    parts.name = property(&map.properties, &["name", "title"]).unwrap_or_default().into();
    if let Some(scale) = property(&map.properties, &["scale", "hex"]).and_then(vocabulary::cell_width) {
        parts.scale = Scale::stated(scale);
    } else if let Some(miles) =
        property(&map.properties, &["scale", "hex"]).and_then(|text| text.parse().ok())
    {
        // A number with no unit is a guess at miles, as answers will say.
        parts.scale = Scale {
            per_unit: Some(miles).filter(|&it| it > Distance::ZERO).unwrap_or(parts.scale.per_unit),
            assumed: true,
        };
    }
    let hidden = leaves
        .iter()
        .filter(|leaf| leaf.hidden && (leaf.layer.data.is_some() || !leaf.layer.chunks.is_empty()));
    parts.doubts.extend(left_out(hidden.count(), "hidden or secret tile layers"));
    paint(&mut parts, &grid, &blocks, &map.tilesets)?;
    if map.is_staggered() {
        parts.layout = staggered::squares(&grid)?.into();
    }
    canvas::lay_painted_lines(&mut parts, |_| true)?;
    objects::add(&mut parts, &grid, &map, &leaves)?;
    waterways::infer(&mut parts, &[]);
    Ok(parts)
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

fn json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Problem> {
    marks_within(text, b"{", MOST_SITES, "layers, objects and points")?;
    serde_json::from_str(text).map_err(|error| damaged("its JSON", error))
}

/// Reads the tilesets that are kept in files of their own, and gives a note for each that cannot be had.
fn load_tilesets(tilesets: &mut [Tileset], siblings: Siblings) -> Result<Vec<String>, Problem> {
    within(tilesets.len(), MOST_TILESETS, "tilesets")?;
    let (mut notes, mut size) = (Vec::new(), 0);
    for set in tilesets {
        let Some(path) = set.source.clone() else { continue };
        let loaded = siblings(&path).and_then(|bytes| {
            let text = bytes::text(&path, &bytes)?.text;
            size += text.len();
            if is_json(&text) { json(&text) } else { Ok(tmx::tileset(xml::parse(&text)?.root_element())) }
        });
        within(size, MOST_BYTES, "bytes of tilesets")?;
        match loaded {
            Ok(loaded) => *set = Tileset { firstgid: set.firstgid, ..loaded },
            Err(problem) => notes.push(format!("The tiles of `{path}` have no names: {}.", problem.message)),
        }
    }
    Ok(notes)
}

fn leaves(layers: &[Layer], hidden: bool, [x, y]: [f64; 2]) -> Vec<Leaf<'_>> {
    let each = layers.iter().flat_map(|layer| {
        let is_secret = vocabulary::says_secret(&layer.name) || secrecy(&layer.properties) == Some(true);
        let (hidden, offset) =
            (hidden || is_secret || layer.visible == Some(false), [x + layer.offsetx, y + layer.offsety]);
        if layer.layers.is_empty() {
            vec![Leaf { layer, hidden, offset }]
        } else {
            leaves(&layer.layers, hidden, offset)
        }
    });
    each.collect()
}

/// The tiles of every visible layer, from the bottom up.
fn blocks<'a>(leaves: &[Leaf<'a>]) -> Result<Vec<Block<'a>>, Problem> {
    let (mut blocks, mut total) = (Vec::new(), 0);
    for &Leaf { layer, .. } in leaves.iter().filter(|leaf| !leaf.hidden) {
        let whole = layer.data.iter().map(|data| ((0, 0), layer.width, layer.height, data));
        let chunks =
            layer.chunks.iter().map(|chunk| ((chunk.x, chunk.y), chunk.width, chunk.height, &chunk.data));
        for (corner, width, height, data) in whole.chain(chunks) {
            Layout::check_size(u64::from(width) * u64::from(height))?;
            let count = (width * height) as usize;
            total += count;
            within(total, MOST_TILES, "tiles in all the layers")?;
            let numbers = tiles::numbers(data, &layer.compression, count)?;
            blocks.push(Block { layer: &layer.name, corner, width: width.max(1) as usize, numbers });
        }
    }
    Ok(blocks)
}

impl Block<'_> {
    /// Each tile that is not empty.
    fn tiles(&self) -> impl Iterator<Item = (Position, u32)> + Clone {
        let (left, top) = self.corner;
        self.numbers.chunks(self.width).zip(0..).flat_map(move |(row, down)| {
            let painted = row.iter().zip(0..).filter(|(number, _)| **number != 0);
            painted.map(move |(&number, across)| {
                ((left.saturating_add(across), top.saturating_add(down)), number)
            })
        })
    }
}

fn paint(parts: &mut Parts, grid: &Grid, blocks: &[Block], tilesets: &[Tileset]) -> Result<(), Problem> {
    let candidates = tiles::names(tilesets);
    let mut names = Names::default();
    for (layer, blocks) in &blocks.iter().chunk_by(|block| block.layer) {
        let mut known = FxHashMap::<(TerrainId, u32), TerrainId>::default();
        for ((column, row), number) in blocks.flat_map(Block::tiles) {
            let Some(cell) = grid.cell(column, row) else { continue };
            let under = parts.ground[cell.index()];
            parts.ground[cell.index()] = match known.get(&(under, number)) {
                Some(&terrain) => terrain,
                None => {
                    let name = tile_name(number, candidates.get(&number).map_or(&[], Vec::as_slice), layer);
                    let upper = names.id(&name)?;
                    // Piling up tiles that have no names would only give the user more of them to explain.
                    let covers = under == TerrainId::HOLE
                        || [&name, names.name(under)].iter().all(|name| name.starts_with(UNNAMED));
                    *known.entry((under, number)).or_insert(if covers {
                        upper
                    } else {
                        names.stack(under, upper)?
                    })
                }
            };
        }
    }
    parts.palette = names.into_palette();
    Ok(())
}

fn tile_name(number: u32, candidates: &[String], layer: &str) -> String {
    let is_understood = |name: &&str| vocabulary::terrain(name).is_understood();
    let mut own = candidates.iter().map(String::as_str);
    match (own.clone().find(is_understood), vocabulary::line_kinds(layer).next()) {
        (Some(name), Some(kind)) if !vocabulary::line_kinds(name).contains(&kind) => {
            vocabulary::kind_name(kind)
        }
        (Some(name), _) => name.into(),
        (None, Some(kind)) => vocabulary::kind_name(kind),
        // A layer called `Land` says too little to make all of its tiles easy ground.
        (None, None) if vocabulary::terrain(layer).words.iter().any(|word| word != "cleared") => layer.into(),
        (None, None) => own.next().map_or_else(|| format!("{UNNAMED} {number}"), Into::into),
    }
}
