//! The least cost found so far for each cell. There are no back pointers: the costs show the way.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::costs::NEVER;
use super::slots::Slot;

/// Slots are cleared, and fetched from memory, this many at a time.
const BLOCK: usize = 256;
/// The bit of a label that says that the cell's listed arcs have yet to be tried. Costs are even, and leave it free.
const PENDING: u64 = 1;

#[derive(Default)]
pub(super) struct Labels {
    labels: Vec<u64>,
    /// Whether any label is set in each block. It spares a look at them, and clearing them all.
    touched: Vec<bool>,
}

/// The labels as slices, whose ends a loop can keep in registers.
pub(super) struct Pen<'l> {
    labels: &'l mut [u64],
    touched: &'l mut [bool],
}

impl Labels {
    /// Forgets every cost.
    pub fn reset(&mut self, slots: usize) {
        for (block, touched) in self.labels.chunks_mut(BLOCK).zip(&mut self.touched) {
            if std::mem::take(touched) {
                block.fill(NEVER);
            }
        }
        self.labels.resize(slots, NEVER);
        self.touched.resize(slots.div_ceil(BLOCK), false);
    }

    #[inline(always)]
    pub fn cost(&self, slot: Slot) -> u64 {
        if self.touched[slot.index() / BLOCK] { self.labels[slot.index()] & !PENDING } else { NEVER }
    }

    /// Giving the count of slots again lets one bounds check serve these and the graph's cells.
    #[inline(always)]
    pub fn pen(&mut self, slots: usize) -> Pen<'_> {
        Pen { labels: &mut self.labels[..slots], touched: &mut self.touched }
    }
}

impl Pen<'_> {
    #[inline(always)]
    pub fn cost(&self, slot: Slot) -> u64 {
        self.labels[slot.index()] & !PENDING
    }

    /// Takes a cost if it is the least yet, and says whether it was. The slot must then be [touched](Self::touch).
    #[inline(always)]
    pub fn lower(&mut self, slot: Slot, cost: u64) -> bool {
        let (label, offer) = (&mut self.labels[slot.index()], cost + PENDING);
        let better = offer < *label;
        *label = select_unpredictable(better, offer, *label);
        better
    }

    /// Whether a slot's cost has been lowered since this was last asked.
    #[inline(always)]
    pub fn take_pending(&mut self, slot: Slot) -> bool {
        let label = &mut self.labels[slot.index()];
        std::mem::replace(label, *label & !PENDING) & PENDING != 0
    }

    /// Notes that a slot has a label. If it is the first in its block, gives the block's slots.
    #[inline(always)]
    pub fn touch(&mut self, slot: Slot) -> Option<Range<usize>> {
        let block = slot.index() / BLOCK;
        let was_touched = std::mem::replace(&mut self.touched[block], true);
        (!was_touched).then(|| block * BLOCK..((block + 1) * BLOCK).min(self.labels.len()))
    }

    pub fn labels(&self) -> &[u64] {
        self.labels
    }
}
