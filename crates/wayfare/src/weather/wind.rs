//! The wind, which freshens, drops and veers from one day to the next.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::compass::Direction;
use crate::dice::Draw;

/// Winds are multiples of this many mph.
const STEP: u64 = 5;
/// Equally likely strengths, as percentages of the usual. Most are light, and a few are over twice the usual.
const STRENGTHS: [u64; 16] = [0, 25, 40, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 190, 235];
/// What a fog lifts to, or a storm drops to.
const BREEZE: u8 = 10;

/// One day's wind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wind {
    pub mph: u8,
    pub from: Direction,
}

impl Wind {
    /// A quarter of its strength is yesterday's, so a gale takes a day to blow itself out.
    #[inline]
    pub(super) fn after(yesterday: Option<Self>, usual: u8, prevailing: Direction, draw: Draw) -> Self {
        let yesterday = yesterday.unwrap_or(Self { mph: usual, from: prevailing });
        let drawn = u64::from(usual) * STRENGTHS[draw.below(STRENGTHS.len() as u64) as usize];
        let mph = stepped((3 * drawn + 100 * u64::from(yesterday.mph)) / 400);
        let veer = draw.with(1).below(3) as i32 - 1;
        let from = match draw.with(2).below(8) {
            0..4 => yesterday.from.turned(veer),
            4..7 => prevailing.turned(veer),
            _ => prevailing.turned(draw.with(3).below(8) as i32),
        };
        Self { mph, from }
    }

    /// With a strength from the range, if there is one.
    #[inline]
    pub(super) fn within(self, range: Option<&RangeInclusive<u8>>, draw: Draw) -> Self {
        let drawn = |range: &RangeInclusive<u8>| u64::from(*range.start()) + draw.below(range.len() as u64);
        Self { mph: range.map_or(self.mph, |range| stepped(drawn(range))), ..self }
    }

    /// For a day whose word brought one range of strengths, and now brings another.
    pub(super) fn overruled(self, was: Option<&RangeInclusive<u8>>, is: Option<&RangeInclusive<u8>>) -> Self {
        let mph = if was.is_some() && is.is_none() { BREEZE } else { self.mph };
        Self { mph: is.map_or(mph, |range| mph.clamp(*range.start(), *range.end())), ..self }
    }
}

#[inline]
fn stepped(mph: u64) -> u8 {
    ((mph + STEP / 2) / STEP * STEP) as u8
}
