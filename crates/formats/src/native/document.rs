//! Wayfare's own map file, as typed values. An overlay is the same thing with a `base`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::calendar::Season;
use wayfare::map::{Danger, LineKind, Parity, PlaceKind, Price, RegionKind, StatedTime, Tiling};

use super::scale::{Length, ScaleEntry};
use super::typed::{block, keywords};
use crate::ColumnRole;

/// An x and a y in map units: pixels on a traced or Azgaar map, cell widths on a grid.
pub type Xy = [f64; 2];

/// A map, or changes to one. With neither `base`, `grid` nor `cells`, it is traced: only its lines are ways.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct MapFile {
    /// The version of the format.
    pub wayfare_map: u32,
    /// The map that this file changes, in any format, as a path from this file.
    #[serde(skip_serializing_if = "is_default")]
    pub base: Option<String>,
    /// The one sheet to read, where the base map is a workbook.
    #[serde(skip_serializing_if = "is_default")]
    pub sheet: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub scale: Option<ScaleEntry>,
    /// On a traced map, the terrain wherever none is given. Grassland if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub ground: Option<String>,
    /// On a traced map, how near things must be to join, in map units. A 150th of the diagonal if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub join: Option<f64>,
    /// The terrain words that house rules add.
    #[serde(skip_serializing_if = "is_default")]
    pub words: Vec<String>,
    /// Cells whose terrain the players' maps leave out.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: Vec<Spot>,
    /// What was left out when the map was imported.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Vec<String>,
    /// What was left out or guessed then that could change a journey. Answers repeat it.
    #[serde(skip_serializing_if = "is_default")]
    pub doubts: Vec<String>,
    /// The doubts have been checked, so answers need not repeat them.
    #[serde(skip_serializing_if = "is_default")]
    pub checked: bool,
    /// The terrain that each character of `grid.rows` or `cells.list` stands for.
    #[serde(skip_serializing_if = "is_default")]
    pub key: IndexMap<char, String>,
    /// What terrain names, or parts of them, mean in Wayfare's words. Nothing means not understood.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: IndexMap<String, String>,
    /// What the columns of the base map hold, where it is a sheet.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub columns: IndexMap<String, ColumnRole>,
    #[serde(skip_serializing_if = "is_default")]
    pub grid: Option<GridEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub cells: Option<CellsEntry>,
    /// New terrain for single cells, by label or by the name of a place.
    #[serde(skip_serializing_if = "is_default")]
    pub repaint: IndexMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub geography: GeographyEntry,
    /// The height of single cells, by label or by the name of a place.
    #[serde(skip_serializing_if = "is_default")]
    pub height: IndexMap<String, Height>,
    /// A new kind for the base map's lines of some name or kind.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub lines: IndexMap<String, LineKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub place: Vec<PlaceEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub line: Vec<LineEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub closure: Vec<ClosureEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub region: Vec<RegionEntry>,
    #[serde(skip_serializing_if = "is_default")]
    pub picture: Option<PictureEntry>,
}

/// Somewhere on the map.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "write a label or a name in quotes, such as \"0204\", or a point such as [120, 85]"
)]
pub enum Spot {
    /// A cell's label or a place's name.
    Named(String),
    Point(Xy),
}

/// Hexes or squares. In an overlay it has no rows, and corrects the base map's layout.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct GridEntry {
    /// Flat hexes if left out.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub tiling: Option<Tiling>,
    /// Which columns sit low, or rows to the right. Even if left out.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub pushed: Option<Parity>,
    /// The column and row of the top left cell. 1 and 1 if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub first: Option<[i32; 2]>,
    /// The pattern of a label, with X for each digit of the column and Y for the row, or A for the first
    /// of them in letters. `XXYY` if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub labels: Option<String>,
    /// A line of characters from `key` for each row. Spaces do not count, and `_` is a hole.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "block")]
    pub rows: String,
}

/// Cells at any positions, as an Azgaar world or a list of distances has.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct CellsEntry {
    /// The positions are only a diagram.
    #[serde(skip_serializing_if = "is_default")]
    pub schematic: bool,
    /// The top left and bottom right corners of the map.
    #[serde(skip_serializing_if = "is_default")]
    pub frame: Option<[Xy; 2]>,
    /// Each cell's label. Cells without one go by their number, from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub names: Vec<String>,
    /// A line for each cell: its character from `key`, x and y; then `|` and its neighbours; then `|` and its corners.
    #[serde(deserialize_with = "block")]
    pub list: String,
}

/// A place. Without `at`, it changes the base map's place of that name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct PlaceEntry {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Spot>,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub kind: Option<PlaceKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub port: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub secret: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub population: Option<u32>,
    /// Paid by the head at its gate.
    #[serde(skip_serializing_if = "is_default")]
    pub toll: Option<Price>,
    /// A night's bed at its inn, by the head.
    #[serde(skip_serializing_if = "is_default")]
    pub inn: Option<Price>,
    /// Where to draw it, if not at its cell's centre.
    #[serde(skip_serializing_if = "is_default")]
    pub drawn_at: Option<Xy>,
}

/// A road, river or other line.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct LineEntry {
    #[serde(alias = "way", deserialize_with = "keywords")]
    pub kind: LineKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// Where it goes. Gaps are filled by the straightest way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub through: Vec<Spot>,
    /// Leaves the gaps unfilled, so that it serves none of the cells between.
    #[serde(default, skip_serializing_if = "is_default")]
    pub jumps: bool,
    /// The ground all along it, in place of its cells' own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Option<String>,
    /// Its whole length, in place of the measured one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub length: Option<Length>,
    /// How long the whole of it takes any party. Days include their nights; hours are time under way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time: Option<StatedTime>,
    /// Paid by the head for following the whole of it, or for crossing a border.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toll: Option<Price>,
    /// Paid by the head for being carried along the whole of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fare: Option<Price>,
    /// Whether a river flows, or a portal leads only, from first to last. Rivers do if this is left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub directed: Option<bool>,
    /// It serves only from first to last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub one_way: bool,
    /// The river is too deep to ford.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deep: bool,
    /// The river is too deep to ford from here on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deep_from: Option<Spot>,
    /// The seasons in which it does not serve. An empty list means always.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub closed: Option<Vec<Season>>,
    /// The players' maps show it as if it were open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed_secretly: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// The course to draw, if not from centre to centre.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shape: Vec<Xy>,
}

/// Something that bars the way.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct ClosureEntry {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// Cells that cannot be entered.
    #[serde(skip_serializing_if = "is_default")]
    pub cells: Vec<Spot>,
    /// Pairs of cells with no step between them.
    #[serde(skip_serializing_if = "is_default")]
    pub steps: Vec<[Spot; 2]>,
    /// The lines of this name or kind. A way stops serving; a cliff, canyon or border can be passed only by a way.
    #[serde(skip_serializing_if = "is_default")]
    pub line: Option<String>,
    /// Closes only the shortest stretch of `line` between two places.
    #[serde(skip_serializing_if = "is_default")]
    pub between: Option<[Spot; 2]>,
    /// Closes only those of `line` that pass through this cell or place: one bridge among several, say.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Spot>,
    /// Always, if left out.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub seasons: Vec<Season>,
    /// Left off the players' maps.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

/// A land, province or zone. With only `name` and `at` it is lettering; with no cells it changes the base map's region.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegionEntry {
    pub name: String,
    /// A land if left out.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "keywords")]
    pub kind: Option<RegionKind>,
    /// Where its name is lettered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Spot>,
    /// Paid by the head on each entry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toll: Option<Price>,
    /// One of the climates that come with Wayfare.
    #[serde(default, skip_serializing_if = "is_default")]
    pub climate: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub danger: Option<Danger>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cells: Vec<Spot>,
    /// Blocks of cells, each by two opposite corners. Off a grid, the cells numbered from one to the other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ranges: Vec<[Spot; 2]>,
    /// The corners of a shape around its cells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outline: Vec<Spot>,
}

/// Each block has a whole number for each cell, row by row, or `_` where it is not known.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GeographyEntry {
    #[serde(skip_serializing_if = "is_default")]
    pub latitude: Option<Latitude>,
    /// Feet above the sea.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "block")]
    pub heights: String,
    /// The mean over a year, in °F.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "block")]
    pub temperatures: String,
    /// Inches a year.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "block")]
    pub rainfall: String,
}

/// Degrees north. South is negative.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "write degrees north, such as 45, or those of the top and bottom edges, such as [10, -20]"
)]
pub enum Latitude {
    All(f64),
    /// At the top edge and at the bottom.
    Edges([f64; 2]),
}

/// Feet, or a height with its unit: "2700 m".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "write feet, such as 9000, or a height with its unit, such as \"2700 m\"")]
pub enum Height {
    Feet(i32),
    Typed(String),
}

/// A PNG, JPEG, GIF or WebP image under the map.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PictureEntry {
    /// In map units.
    #[serde(default, skip_serializing_if = "is_default")]
    pub top_left: Xy,
    /// In map units: on a traced map, the picture's width and height in pixels.
    pub bottom_right: Xy,
    /// A path from this file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub file: Option<String>,
    /// The picture itself in base64, so that one file carries all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub data: Option<String>,
}

impl MapFile {
    /// The version that is written, and the newest that is read.
    pub const VERSION: u32 = 1;
}

impl Default for MapFile {
    fn default() -> Self {
        Self {
            wayfare_map: Self::VERSION,
            base: None,
            sheet: None,
            columns: IndexMap::new(),
            name: None,
            scale: None,
            ground: None,
            join: None,
            words: Vec::new(),
            secret: Vec::new(),
            notes: Vec::new(),
            doubts: Vec::new(),
            checked: false,
            key: IndexMap::new(),
            terrain: IndexMap::new(),
            grid: None,
            cells: None,
            repaint: IndexMap::new(),
            geography: GeographyEntry::default(),
            height: IndexMap::new(),
            lines: IndexMap::new(),
            place: Vec::new(),
            line: Vec::new(),
            closure: Vec::new(),
            region: Vec::new(),
            picture: None,
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
