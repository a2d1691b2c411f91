//! How a handout's words and its map share the paper.
//!
//! Lengths are millimetres, and follow `print.css`. They are estimates: the browser has the last word, and shrinks
//! the map or starts another page before it would cut a word.

use schemars::JsonSchema;
use serde::Serialize;

/// What is within the margins, between A4 and Letter.
const WIDTH: f64 = 186.0;
const HEIGHT: f64 = 255.0;
const HEADING: f64 = 13.0;
/// The least that is worth giving to a map.
const SMALLEST_MAP: f64 = 135.0;
const POINT: f64 = 25.4 / 72.0;
const COLUMN: f64 = 89.0;
/// A letter's usual width, and a line's height, as shares of the size of type.
const LETTER: f64 = 0.5;
const LINE: f64 = 1.3;
const GAP: f64 = 1.5;
/// The sizes of type in points, the best first.
const SIZES: [f64; 3] = [10.5, 9.5, 8.5];

/// How a handout is set.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct Paper {
    /// The size of type.
    pub points: f64,
    /// The map may take a whole page, and the words follow.
    pub map_apart: bool,
    /// The height of the map's space, as a share of its width.
    #[serde(skip)]
    pub(super) map_shape: f64,
}

impl Paper {
    /// For words that fill more than a page.
    pub(super) const OVERFLOWING: Self =
        Self { points: SIZES[2], map_apart: true, map_shape: HEIGHT / WIDTH };

    /// The largest type in which paragraphs of so many letters fit, under the map or on a page apart.
    pub(super) fn fitting(letters: &[usize], map_apart: bool) -> Option<Self> {
        SIZES.into_iter().find_map(|points| {
            let a_line = (COLUMN / (points * POINT * LETTER)) as usize;
            let height = |letters: &usize| letters.div_ceil(a_line) as f64 * points * POINT * LINE + GAP;
            let left = HEIGHT - HEADING - letters.iter().map(height).sum::<f64>() / 2.0;
            // Large type is not worth a small map.
            let least = SMALLEST_MAP + (points - SIZES[2]) * 25.0;
            match map_apart {
                true => (left >= 0.0).then_some(Self { points, ..Self::OVERFLOWING }),
                false => (left >= least).then_some(Self { points, map_apart, map_shape: left / WIDTH }),
            }
        })
    }
}
