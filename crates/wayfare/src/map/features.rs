//! What is drawn on the ground: lines, places, closures, lettering and a background picture.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CellId, Point, Price, Rect, StatedTime, TerrainId};
use crate::calendar::Season;
use crate::units::Distance;

/// What a line is, and so what it does for travel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LineKind {
    Road,
    Trail,
    /// A way across country, which joins cells that do not touch: a row of a list of distances, say.
    Trackless,
    /// Every cell that it runs through has a river to cross.
    River,
    SeaLane,
    /// A free crossing on its steps, over water too. With one cell, a free crossing of that cell's river.
    Bridge,
    /// As a bridge.
    Ford,
    /// As a bridge.
    Ferry,
    /// Joins its cells in no distance and no time.
    Portal,
    /// This and the kinds below are only drawn.
    Cliff,
    Canyon,
    Border,
    #[default]
    Other,
}

/// A road, river or other line. It links each of its cells to the next, whether or not they touch.
///
/// A step between cells that touch runs centre to centre. Other steps follow `shape`, or else go straight.
/// Repeated cells do no harm, and a step to or from a hole links nothing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Line {
    pub kind: LineKind,
    /// May be empty.
    pub name: String,
    pub cells: Vec<CellId>,
    /// The exact course, where that is not from centre to centre.
    pub shape: Vec<Point>,
    /// The whole line's length, where it is stated and not measured. A change of scale leaves it alone.
    pub length: Option<Distance>,
    /// How long the whole of it takes, where that is stated and not worked out.
    pub time: Option<StatedTime>,
    /// Paid by the head for following it, shared over its length; on a border, for crossing it.
    pub toll: Option<Price>,
    /// Paid by the head for being carried along it, shared over its length.
    pub fare: Option<Price>,
    /// The ground all along it, in place of its cells' own.
    pub terrain: Option<TerrainId>,
    /// A river is known to flow from the first cell to the last; a portal leads only that way.
    pub directed: bool,
    /// It serves only from the first cell to the last.
    pub one_way: bool,
    /// The index in `cells` from which a river is too deep to ford. Before it, or with none, it is a stream.
    pub deep_from: Option<u32>,
    /// When the line does not serve. The ground beneath may still be crossed: see [`Closure`] to stop that.
    /// A closed bridge, ford or ferry also stops the roads and the walkers that would go over it.
    pub closed: Option<Seasons>,
    /// The players' maps show it as if it were open.
    pub closed_secretly: bool,
    /// Left off the players' maps.
    pub secret: bool,
}

/// The seasons in which something holds. None at all means always.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Seasons(pub Vec<Season>);

/// Ground or water that nobody may pass: a snowed-in pass, a blockaded strait.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Closure {
    /// What to call it when it is in the way. May be empty.
    pub name: String,
    /// Cells that cannot be entered.
    pub cells: Vec<CellId>,
    /// Pairs of cells with no step between them, in either direction.
    pub steps: Vec<[CellId; 2]>,
    pub seasons: Seasons,
    /// Left off the players' maps. It bars the way all the same.
    pub secret: bool,
}

/// What a place is, in order of rank.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum PlaceKind {
    Capital,
    City,
    Town,
    Village,
    Castle,
    Tower,
    Shrine,
    Inn,
    Camp,
    Mine,
    Ruin,
    Cave,
    #[default]
    Landmark,
}

/// Somewhere to go. Several may share a cell, or a name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    /// Empty for a symbol with no name.
    pub name: String,
    pub cell: CellId,
    #[serde(default)]
    pub kind: PlaceKind,
    /// Where to draw it, if not at the cell's centre.
    pub at: Option<Point>,
    /// Passage can be hired here.
    #[serde(default)]
    pub port: bool,
    /// Left off the players' maps.
    #[serde(default)]
    pub secret: bool,
    pub population: Option<u32>,
    /// Paid by the head at its gate, on coming by land.
    pub toll: Option<Price>,
    /// A night's bed at its inn, by the head.
    pub inn: Option<Price>,
}

/// Lettering that names a stretch of country.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AreaLabel {
    pub name: String,
    pub at: Point,
    #[serde(default)]
    pub secret: bool,
}

/// An image that lies under the map.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Picture {
    /// Such as `image/jpeg`.
    pub media_type: String,
    pub bytes: Arc<[u8]>,
    /// Where its corners lie, in map units.
    pub frame: Rect,
}

impl LineKind {
    /// Whether it changes any journey.
    pub fn has_effect(self) -> bool {
        !matches!(self, Self::Cliff | Self::Canyon | Self::Border | Self::Other)
    }

    /// Whether it is a bridge, ford or ferry.
    pub fn is_crossing(self) -> bool {
        matches!(self, Self::Bridge | Self::Ford | Self::Ferry)
    }
}

impl Line {
    /// The most cells, and the most points of shape, in all of a map's lines together.
    pub const MOST_STEPS: usize = 10_000_000;

    pub fn new(kind: LineKind, cells: Vec<CellId>) -> Self {
        Self { kind, cells, ..Self::default() }
    }

    /// What to call it when it is closed: its name, or else `the bridge` and the like. May be empty.
    pub(crate) fn title(&self) -> &str {
        match (self.name.as_str(), self.kind) {
            ("", LineKind::Bridge) => "the bridge",
            ("", LineKind::Ford) => "the ford",
            ("", LineKind::Ferry) => "the ferry",
            (name, _) => name,
        }
    }
}

impl Seasons {
    pub const ALWAYS: Self = Self(Vec::new());

    /// Whether this holds in `season`. With no season known, only what always holds does.
    pub fn include(&self, season: Option<Season>) -> bool {
        self.0.is_empty() || season.is_some_and(|season| self.0.contains(&season))
    }
}

impl PlaceKind {
    /// Whether people live here in numbers.
    pub fn is_settlement(self) -> bool {
        self <= Self::Village
    }
}

impl Place {
    /// The most places in a map.
    pub const MOST: usize = 1_000_000;

    pub fn new(name: impl Into<String>, cell: CellId) -> Self {
        Self {
            name: name.into(),
            cell,
            kind: PlaceKind::default(),
            at: None,
            port: false,
            secret: false,
            population: None,
            toll: None,
            inn: None,
        }
    }
}
