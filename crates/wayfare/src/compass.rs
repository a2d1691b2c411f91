//! Directions. North is the top of the map, and bearings are degrees clockwise from it.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::map::{CellId, Map, Point};
use crate::spelling::slug;

/// A point of the compass.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

const POINTS: [(Direction, &str, &str); 8] = [
    (Direction::North, "north", "n"),
    (Direction::NorthEast, "north-east", "ne"),
    (Direction::East, "east", "e"),
    (Direction::SouthEast, "south-east", "se"),
    (Direction::South, "south", "s"),
    (Direction::SouthWest, "south-west", "sw"),
    (Direction::West, "west", "w"),
    (Direction::NorthWest, "north-west", "nw"),
];

impl Direction {
    pub(crate) fn bearing(self) -> i32 {
        45 * self as i32
    }

    pub(crate) fn nearest(bearing: i32) -> Self {
        POINTS[((bearing + 22).rem_euclid(360) / 45) as usize].0
    }

    /// So many points clockwise.
    #[inline]
    pub(crate) fn turned(self, points: i32) -> Self {
        POINTS[(self as i32 + points).rem_euclid(POINTS.len() as i32) as usize].0
    }
}

pub(crate) fn bearing(map: &Map, from: CellId, to: CellId) -> i32 {
    bearing_between(map.layout.centre(from), map.layout.centre(to))
}

/// In whole degrees, so that the last bit of a platform's trigonometry decides nothing.
pub(crate) fn bearing_between(from: Point, to: Point) -> i32 {
    (to.x - from.x).atan2(from.y - to.y).to_degrees().round() as i32
}

/// The turn from one bearing to another: negative to the left, positive to the right.
pub(crate) fn turn(from: i32, to: i32) -> i32 {
    (to - from + 180).rem_euclid(360) - 180
}

impl FromStr for Direction {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        let typed = slug(text).replace('-', "");
        let point = POINTS.iter().find(|(_, name, short)| name.replace('-', "") == typed || *short == typed);
        point
            .map(|point| point.0)
            .ok_or_else(|| Problem::unknown("direction", text, POINTS.map(|point| point.1)))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(POINTS[*self as usize].1)
    }
}
