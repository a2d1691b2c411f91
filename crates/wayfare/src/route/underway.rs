//! What a party that is already under way asks: single steps, and routes that start aboard or away from its boat.

use super::costs::{Measure, NEVER};
use super::country::mark;
use super::{Mode, Router, Step};
use crate::map::CellId;
use crate::units::Time;

impl Router<'_> {
    /// Says where the party's own boat lies, or that it is not to be used.
    pub fn moor(&mut self, cell: Option<CellId>) {
        self.world.mooring = cell;
        self.world.options.boat = cell.is_some();
        self.world.unchanging &= cell.is_none();
    }

    /// Lets a hired passage go on from a cell that is no port.
    pub fn stay_aboard_at(&mut self, cell: CellId) {
        self.world.country.mark(cell, mark::PORT);
    }

    /// The steps from a cell that the party can take now.
    pub fn steps_from(&self, from: CellId, mode: Mode) -> impl Iterator<Item = Step> {
        self.world.country.steps(from, mode).filter(|step| self.moving_time(step) < Time::NEVER)
    }

    /// The quickest step from one cell to another, even if it is barred.
    pub fn step_between(&self, from: CellId, to: CellId, mode: Mode) -> Option<Step> {
        self.world.country.steps_between(from, to, mode).min_by_key(|step| self.moving_time(step))
    }

    /// For a step that is barred, never.
    pub fn moving_time(&self, step: &Step) -> Time {
        let cost = self.world.costs(Measure::Time).step(step);
        if cost < NEVER { Time::from_ticks(cost as i64) } else { Time::NEVER }
    }
}
