//! Colours, strokes and symbols, shared by drawn maps and the app's canvas. The values are in `look.toml`.

use std::sync::LazyLock;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::map::{LineKind, PlaceKind, RegionKind};

/// Everything that decides how a map looks.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The sheet itself, the halo round a name and the walls of a place.
    pub paper: Colour,
    /// Names, and the outlines of places.
    pub ink: Colour,
    pub coast: Colour,
    /// The names of rivers and seas.
    pub water_ink: Colour,
    pub roof: Colour,
    /// Takes the place of ink for whatever the players must not see.
    pub secret: Colour,
    /// The inside of a camp's ring, which has the colour of the route.
    pub camp: Colour,
    /// Washes laid over the terrain, from the nearest day to the farthest.
    pub day_bands: Vec<Colour>,
    pub route: RouteLook,
    /// The cross on whatever is closed.
    pub closed: ClosedLook,
    /// In the order of painting. A bridge, ford, ferry or portal also has the symbol of that name.
    pub lines: IndexMap<LineKind, Stroke>,
    /// A region's name has the colour of its border.
    pub borders: IndexMap<RegionKind, BorderLook>,
    /// By terrain word.
    pub terrain: IndexMap<String, TerrainLook>,
    /// For terrain that was not understood.
    pub unknown: TerrainLook,
    /// For each symbol of a place, the kinds of place that have it.
    pub places: IndexMap<String, Vec<PlaceKind>>,
    pub symbols: IndexMap<String, Symbol>,
}

/// A CSS colour for each theme.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Colour {
    pub light: String,
    pub dark: String,
}

/// A line with round caps, measured in pixels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// Lengths drawn and skipped in turn; empty for a solid line.
    #[serde(default)]
    pub dashes: Vec<f64>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RouteLook {
    pub land: Stroke,
    pub water: Stroke,
    pub air: Stroke,
    pub alternative: Stroke,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BorderLook {
    pub line: Stroke,
    /// The width of a faint band of the same colour beneath it.
    pub band: f64,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClosedLook {
    pub always: Stroke,
    /// Taken in turn, one for each set of seasons.
    pub in_season: Vec<Stroke>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainLook {
    /// The ground.
    pub colour: Colour,
    /// The symbol's outline and, at a third of its strength, its shade.
    pub ink: Colour,
    /// The symbol's body, where that differs from the ground.
    pub tint: Option<Colour>,
    /// A key of `symbols`.
    pub symbol: String,
    /// Where the symbol stands in a cell, back to front: x, y and size.
    pub spots: Vec<[f64; 3]>,
}

/// SVG path data, painted in this order, about the centre of a cell that is 20 units across. Any may be empty.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Symbol {
    /// Filled and outlined.
    pub body: String,
    /// The shadowed side of terrain, filled; or the roofs of a place, filled and outlined.
    pub shade: String,
    /// Stroked, with round caps: about 0.5 wide for terrain and 0.9 for places.
    pub lines: String,
}

/// Wayfare's look.
pub fn look() -> &'static Look {
    static LOOK: LazyLock<Look> =
        LazyLock::new(|| toml::from_str(include_str!("look.toml")).expect("the built-in look is tested"));
    &LOOK
}

impl Look {
    pub fn border(&self, kind: RegionKind, secret: bool) -> BorderLook {
        let mut look = self.borders[&kind].clone();
        if secret {
            look.line.colour = self.secret.clone();
        }
        look
    }

    /// The name of the symbol for a kind of place.
    pub fn place_symbol(&self, kind: PlaceKind) -> &str {
        self.places.iter().find(|(_, kinds)| kinds.contains(&kind)).map_or("landmark", |(name, _)| name)
    }
}
