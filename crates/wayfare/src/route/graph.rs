//! A party's own travel over a map, compiled to flat arrays of costs.
//!
//! Most cells of a grid get their open steps from [`Rings`], and list only the arcs that lines add. Cells on the
//! rim, beside a closed step or in a network list all their arcs.

use super::compass::Compass;
use super::costs::{Costs, NEVER};
use super::rings::{Cell, Rings};
use super::slots::{Slot, Strips};
use super::sparse::Sparse;
use super::{Mode, Step};
use crate::map::{Layout, Map};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    /// From the goal, against the arcs.
    Backward,
}

/// An arc: where it leads, and at what cost.
#[derive(Debug, Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Hop {
    pub cost: u64,
    pub slot: Slot,
}

pub(super) struct Graph {
    pub map: Map,
    pub strips: Strips,
    /// By slot.
    pub cells: Vec<Cell>,
    pub rings: Rings,
    /// By direction.
    pub arcs: [Sparse<Slot, Hop>; 2],
    /// Its rate is half the least that any step has.
    pub compass: Compass,
    /// The cost of a cheap step, which sets how finely the queue sorts.
    pub cheap_step: u64,
}

impl Direction {
    pub fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

impl Graph {
    pub fn new(costs: Costs) -> Self {
        let layout = &costs.country.map.layout;
        let strips = Strips::new(layout);
        let ringed = match layout {
            Layout::Grid(grid) => Rings::new(costs, grid, strips),
            Layout::Network(_) => None,
        };
        let (mut cells, rings) =
            ringed.unwrap_or_else(|| (vec![Cell::UNRINGED; strips.slots()], Rings::None));
        const FINE: f64 = 1e9;
        let ruler = Compass::new(layout, FINE);
        let mut least_rate = rings.least_step() as f64;
        let (mut forward, mut backward) = (Vec::new(), Vec::new());
        each_listed_step(
            costs,
            strips,
            &cells,
            #[inline(always)]
            |step| {
                let cost = costs.step(&step);
                if cost >= NEVER {
                    return;
                }
                let (from, to) = (strips.slot(step.from), strips.slot(step.to));
                let length = ruler.between(ruler.locate(from), ruler.locate(to)) + 1;
                least_rate = least_rate.min(cost as f64 * FINE / length as f64);
                for (arcs, here, slot) in [(&mut forward, from, to), (&mut backward, to, from)] {
                    if step.line.is_some() || !cells[here.index()].is(Cell::RINGED) {
                        arcs.push((here, Hop { cost, slot }));
                    }
                }
            },
        );
        forward.iter().chain(&backward).for_each(|(slot, _)| cells[slot.index()].flags |= Cell::LISTS);
        let cheap_step = rings.least_step().min(cheap_among(&forward));
        let arcs = [forward, backward].map(|arcs| Sparse::new(cells.len(), &arcs));
        // A hair under, so that rounding never makes an estimate too high.
        let compass = Compass::new(layout, least_rate * 0.499_999);
        Self { map: costs.country.map.clone(), strips, cells, rings, arcs, compass, cheap_step }
    }

    /// Visits where each arc of one cell leads, and its cost.
    pub fn each_arc(&self, slot: Slot, direction: Direction, mut visit: impl FnMut(Slot, u64)) {
        self.arcs[direction as usize].get(slot).iter().for_each(|arc| visit(arc.slot, arc.cost));
        for arrival in self.rings.all_round(slot) {
            self.rings.ahead(&self.cells, arrival, direction, 0, |to, cost| visit(to.slot(), cost));
        }
    }
}

/// Visits each step along a line, and each open step to or from a cell with no ring.
#[inline(always)]
fn each_listed_step(costs: Costs, strips: Strips, cells: &[Cell], mut visit: impl FnMut(Step)) {
    let (country, map) = (costs.country, &costs.country.map);
    country.each_overland_line_step(&mut visit);
    let unringed = (0..).zip(cells).filter(|(_, cell)| !cell.is(Cell::RINGED));
    for cell in unringed.filter_map(|(slot, _)| strips.cell(Slot(slot))) {
        if !(map.has(cell) && costs.is_passable(map.ground[cell.index()])) {
            continue;
        }
        for other in map.neighbours(cell) {
            let is_ringed = cells[strips.slot(other).index()].is(Cell::RINGED);
            let inward = is_ringed.then(|| country.open_step(other, cell, Mode::Own)).flatten();
            country.open_step(cell, other, Mode::Own).into_iter().chain(inward).for_each(&mut visit);
        }
    }
}

/// A cost that about a tenth of the arcs are under. The very least would be a portal's, or a sliver's.
fn cheap_among(arcs: &[(Slot, Hop)]) -> u64 {
    const SAMPLE: usize = 1000;
    let mut costs: Vec<u64> = arcs.iter().step_by(arcs.len() / SAMPLE + 1).map(|(_, arc)| arc.cost).collect();
    let tenth = costs.len() / 10;
    if costs.is_empty() { NEVER } else { *costs.select_nth_unstable(tenth).1 }
}
