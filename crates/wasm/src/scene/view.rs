//! Which part of the map is looked at, and by whom.

use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::map::{Point, Rect};

#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct View {
    pub rect: Rect,
    /// Pixels to a map unit.
    pub scale: f64,
    /// The campaign's map as the players know it, in place of any other.
    #[serde(default)]
    pub players: bool,
    /// Whether to wash the cells by the last answer to `reach`.
    #[serde(default)]
    pub bands: bool,
    /// The index of a region to wash, as the editor does with the one that it paints.
    #[serde(default)]
    pub region: Option<usize>,
    /// The map of the campaign in play, in place of the open one.
    #[serde(default)]
    pub campaign: bool,
}

impl View {
    pub(super) fn pixel(&self, point: Point) -> Point {
        Point::new((point.x - self.rect.min.x) * self.scale, (point.y - self.rect.min.y) * self.scale)
    }
}
