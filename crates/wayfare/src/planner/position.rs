//! Where on a map a party is.

use crate::map::{CellId, Map, Point};
use crate::route::{Mode, Outset, Step};
use crate::units::Distance;

/// Where the party believes that it is, which is so unless it is `astray`.
#[derive(Debug, Clone, PartialEq)]
pub struct Position {
    /// The cell whose centre it is at, or has last left.
    pub cell: CellId,
    pub underway: Option<Underway>,
    /// What carries it, or last did.
    pub mode: Mode,
    /// Where its own boats are.
    pub boat: Option<CellId>,
    pub astray: Option<Astray>,
}

/// A step, and how much of it is behind the party.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Underway {
    /// For a party that is making for the middle of the cell that it is in, both ends are that cell.
    pub step: Step,
    /// Where it began, if that was not the centre of its first cell. Its halves are then cut to fit.
    pub began: Option<Point>,
    pub done: Distance,
    /// Of the river at its end, as a share of a mile.
    pub crossed: Distance,
}

/// Where a party that has strayed truly is. It is on no step, but walks straight strides across open country.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Astray {
    pub cell: CellId,
    /// Where its last stride ended.
    pub at: Point,
    pub stride: Option<Stride>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stride {
    pub to: Point,
    pub length: Distance,
    pub done: Distance,
}

impl From<Outset> for Position {
    fn from(Outset { cell, mode, boat, .. }: Outset) -> Self {
        Self { cell, underway: None, mode, boat, astray: None }
    }
}

impl Position {
    /// The cell that the party believes itself in. A step is half in each.
    pub fn believed_cell(&self) -> CellId {
        self.underway.filter(Underway::is_past_half_way).map_or(self.cell, |underway| underway.step.to)
    }

    pub fn true_cell(&self) -> CellId {
        self.astray.map_or(self.believed_cell(), |astray| astray.cell)
    }

    pub fn believed_point(&self, map: &Map) -> Point {
        let centre = map.layout.centre(self.cell);
        self.underway.map_or(centre, |Underway { step, began, done, .. }| {
            began.unwrap_or(centre).towards(map.layout.centre(step.to), share(done, step.length()))
        })
    }

    /// The step that the party has begun to walk, if it is not at a cell's centre.
    pub fn begun(&self) -> Option<Underway> {
        self.underway.filter(|underway| {
            underway.done > Distance::ZERO || underway.began.is_some() || underway.crossed > Distance::ZERO
        })
    }
}

impl Underway {
    pub fn new(step: Step) -> Self {
        Self { step, began: None, done: Distance::ZERO, crossed: Distance::ZERO }
    }

    pub fn left(&self) -> Distance {
        self.step.length() - self.done
    }

    pub fn is_past_half_way(&self) -> bool {
        self.done > self.step.halves[0].length
    }
}

impl Astray {
    pub fn point(self) -> Point {
        self.stride.map_or(self.at, |stride| self.at.towards(stride.to, share(stride.done, stride.length)))
    }
}

fn share(done: Distance, length: Distance) -> f64 {
    (done.miles() / length.miles().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}
