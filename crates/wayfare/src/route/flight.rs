//! Ways for fliers, who can go only so far over water before they must land.
//!
//! A cell over water is searched again whenever the party can get there later but fresher.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::costs::NEVER;
use super::country::Country;
use super::{Mode, Outset, Router, Step, Way};
use crate::map::CellId;
use crate::units::{Distance, Time};

/// The node before this one and the step from there, or none for the start.
pub type Branch = Option<(usize, Step)>;

impl Router {
    /// Whether the party has wings, and some water that it flies over in these steps is too wide for them.
    pub fn is_too_far_to_fly(&self, steps: &[Step]) -> bool {
        steps.iter().try_fold(Distance::ZERO, |flown, step| self.flown_after(flown, step)).is_none()
    }

    /// Whether the party can fly over water at all.
    pub fn flies(&self) -> bool {
        self.world.speeds.range().is_some()
    }

    /// Whether a step by the party's own means ends over water.
    pub fn ends_over_water(&self, step: &Step) -> bool {
        self.world.country.is_flown_over(step, 1)
    }

    /// The tree of the best ways that the party can fly, as far as `goal` or else all that take up to `limit` under
    /// way. Each node comes after the one before it, and the first to come to a cell is its best.
    pub fn flights(&self, outset: Outset, goal: Option<CellId>, limit: Time) -> Vec<Branch> {
        let costs = self.world.costs(self.world.measure(), outset.moment);
        let (mut tree, mut offered) = (Vec::new(), vec![(None, Time::ZERO)]);
        let mut least_flown = FxHashMap::default();
        let mut queue = BinaryHeap::from([Reverse((0, Distance::ZERO, 0))]);
        while let Some(Reverse((cost, flown, offer))) = queue.pop() {
            let (branch, moving): (Branch, Time) = offered[offer];
            let cell = branch.map_or(outset.cell, |(_, step)| step.to);
            if least_flown.get(&cell).is_some_and(|least| *least <= flown) || moving > limit {
                continue;
            }
            least_flown.insert(cell, flown);
            tree.push(branch);
            if Some(cell) == goal {
                break;
            }
            for step in costs.country.steps(cell, Mode::Own) {
                let is_fresher =
                    |flown: &Distance| least_flown.get(&step.to).is_none_or(|least| flown < least);
                let Some(flown) = self.flown_after(flown, &step).filter(is_fresher) else { continue };
                if let Some(cost) = Some(cost + costs.step(&step)).filter(|cost| *cost < NEVER) {
                    queue.push(Reverse((cost, flown, offered.len())));
                    offered.push((Some((tree.len() - 1, step)), moving + self.time_on(&step)));
                }
            }
        }
        tree
    }

    /// The best way to a cell that the party can fly.
    pub(super) fn flight(&self, outset: Outset, to: CellId) -> Option<Vec<Step>> {
        let tree = self.flights(outset, Some(to), Time::NEVER);
        let last = tree.last()?.filter(|(_, step)| step.to == to)?;
        let back = std::iter::successors(Some(last), |&(before, _)| tree[before]);
        let mut steps: Vec<_> = back.map(|(_, step)| step).collect();
        steps.reverse();
        Some(steps)
    }

    /// How far the party has `flown` since it was last over land, after one more step. None if that is too far.
    fn flown_after(&self, flown: Distance, step: &Step) -> Option<Distance> {
        (0..2).try_fold(flown, |flown, half| {
            if !self.world.country.is_flown_over(step, half) {
                return Some(Distance::ZERO);
            }
            let flown = flown + step.halves[half].length;
            self.world.speeds.range().is_none_or(|range| flown <= range).then_some(flown)
        })
    }
}

impl Country {
    /// Whether a half of a step is over water, with neither a vessel nor a bridge.
    pub fn is_flown_over(&self, step: &Step, half: usize) -> bool {
        let half = step.halves[half];
        step.mode == Mode::Own
            && !matches!(half.way, Way::Bridge | Way::Portal)
            && self.map.palette[half.terrain.index()].is_water()
    }
}
