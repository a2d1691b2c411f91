//! Naming a spot on the map as a traveller would: by its place, or by how it lies from the nearest.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Direction;
use crate::compass::bearing_between;
use crate::map::{CellId, Layout, Map, Place, Point, Tiling};
use crate::units::{Distance, Num};

/// A spot on the map.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
// The app has a `Site` of its own, and both become TypeScript types.
#[schemars(rename = "NamedSite")]
pub struct Site {
    /// The place there, or else its cell, as in `hex 0204`.
    pub name: String,
    /// Where it has no place, and the map has one to go by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<Offset>,
}

/// How a spot lies from the nearest place: `6 miles south of Ashby`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Offset {
    pub miles: Distance,
    pub direction: Direction,
    pub from: String,
    /// The spot's number, on a map that prints them.
    pub label: Option<String>,
}

/// The places that a spot may be told from.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Landmarks {
    All,
    /// Those that are no secret.
    Open,
    /// Those of them in one cell. The players have not come upon the rest.
    In(Option<CellId>),
}

impl Landmarks {
    fn include(self, place: &Place) -> bool {
        match self {
            Self::All => true,
            Self::Open => !place.secret,
            Self::In(cell) => !place.secret && Some(place.cell) == cell,
        }
    }
}

impl Site {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), offset: None }
    }

    /// A cell that goes by this name, which may be only its label.
    pub(crate) fn called(map: &Map, cell: CellId, name: &str, landmarks: Landmarks) -> Self {
        let is_a_label =
            name == map.label(cell) && !map.named_places().any(|it| it.cell == cell && it.name == name);
        if is_a_label {
            Self::unnamed(map, cell, map.layout.centre(cell), landmarks)
        } else {
            Self::named(name)
        }
    }

    /// What to call it as somewhere to go: by its number, if the map prints one.
    pub fn title(&self) -> String {
        if self.offset.as_ref().is_some_and(|it| it.label.is_none()) {
            self.to_string()
        } else {
            self.name.clone()
        }
    }

    /// A point in a cell that has no place.
    pub(crate) fn unnamed(map: &Map, cell: CellId, point: Point, landmarks: Landmarks) -> Self {
        let label = map.label(cell);
        let (name, label) = match &map.layout {
            Layout::Grid(grid) if grid.tiling == Tiling::Squares => (format!("square {label}"), Some(label)),
            Layout::Grid(_) => (format!("hex {label}"), Some(label)),
            Layout::Network(_) if label == cell.0.to_string() => (format!("cell {label}"), None),
            Layout::Network(_) => return Self::named(&label),
        };
        let known = map.named_places().filter(|place| landmarks.include(place) && !map.is_schematic());
        let centres = known.map(|place| (map.layout.centre(place.cell), place));
        let ranked =
            centres.map(|(centre, place)| (map.scale.measure(centre.distance(point)), centre, place));
        let nearest = ranked.min_by_key(|(miles, _, place)| (in_hundredths(*miles), place.kind));
        let offset = nearest.map(|(miles, centre, place)| Offset {
            miles: in_hundredths(miles),
            direction: Direction::nearest(bearing_between(centre, point)),
            from: place.name.clone(),
            label,
        });
        Self { name, offset }
    }
}

/// Places that are as good as equally near are so, and a file reads the distance back the same.
fn in_hundredths(distance: Distance) -> Distance {
    Distance::from_miles(Num::ratio((distance.miles() * 100.0).round() as i64, 100))
}

/// For a note or an error, which knows no units: `a spot south of Ashby (0204)`.
impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(Offset { direction, from, label, .. }) = &self.offset else {
            return f.write_str(&self.name);
        };
        write!(f, "a spot {direction} of {from}")?;
        label.iter().try_for_each(|label| write!(f, " ({label})"))
    }
}
