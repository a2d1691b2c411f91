//! Routes, and the steps that they are made of.

use super::{Crossing, Goal, Mode, Outset, Way};
use crate::map::{CellId, TerrainId};
use crate::units::{Distance, Time};

/// A move from one cell's centre to another's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub from: CellId,
    pub to: CellId,
    pub mode: Mode,
    /// The half in each cell.
    pub halves: [HalfStep; 2],
    /// The index of the map's line that it follows.
    pub line: Option<u32>,
    /// A river to get over at its end.
    pub crossing: Option<Crossing>,
    /// The moment when its way opens for the season, if the party must wait for that.
    pub opens: Option<Time>,
}

/// Half of a step, all of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct HalfStep {
    pub length: Distance,
    pub terrain: TerrainId,
    pub way: Way,
}

/// A way from one cell to another, perhaps by others.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub outset: Outset,
    pub goals: Vec<Goal>,
    pub steps: Vec<Step>,
    /// How many steps have been taken on reaching each goal.
    pub stops: Vec<usize>,
}

impl Step {
    pub fn length(&self) -> Distance {
        self.halves[0].length + self.halves[1].length
    }

    pub fn is_afloat(&self) -> bool {
        self.mode != Mode::Own
    }
}

impl HalfStep {
    /// The two halves of a length, which add up to it exactly.
    pub(super) fn halve(length: Distance) -> [Distance; 2] {
        let first = Distance::from_nanometres(length.nanometres() / 2);
        [first, length - first]
    }
}

impl Route {
    pub fn direct(outset: Outset, steps: Vec<Step>) -> Self {
        let goal = steps.last().map_or(outset.cell, |step| step.to);
        Self { outset, goals: vec![goal.into()], stops: vec![steps.len()], steps }
    }

    /// The steps to each stop from the one before.
    pub fn parts(&self) -> impl Iterator<Item = &[Step]> {
        let starts = std::iter::once(&0).chain(&self.stops);
        starts.zip(&self.stops).map(|(&start, &end)| &self.steps[start..end])
    }

    /// Every cell in order, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        std::iter::once(self.outset.cell).chain(self.steps.iter().map(|step| step.to))
    }

    pub fn length(&self) -> Distance {
        self.steps.iter().map(Step::length).sum()
    }
}
