//! Where the fast searches keep each cell.
//!
//! A map numbers its cells row by row, so on a wide grid each row of a search's front lies in another part of memory,
//! and half of the search would be spent waiting. Here a grid is cut into upright strips, laid end to end, so that
//! any run of slots is a compact piece of the map.

use crate::map::{CellId, Layout};

const WIDEST: u32 = 16;

/// A cell's index in the arrays of a search.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Slot(pub u32);

/// The order of the slots. A network keeps its own, like a grid of one column.
#[derive(Debug, Clone, Copy)]
pub(super) struct Strips {
    columns: u32,
    rows: u32,
    /// A strip's columns, as a power of two. The last strip may have slots to spare.
    shift: u32,
    /// 2⁶⁴ over twice the rows, rounded up: multiplying by it divides.
    per_row: u64,
}

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Slot> for u32 {
    fn from(slot: Slot) -> Self {
        slot.0
    }
}

impl Strips {
    pub fn new(layout: &Layout) -> Self {
        let (columns, rows) = match layout {
            Layout::Grid(grid) => (grid.columns, grid.rows),
            Layout::Network(_) => (1, layout.size().max(1) as u32),
        };
        Self { columns, rows, shift: columns.min(WIDEST).ilog2(), per_row: (1 << 63) / u64::from(rows) + 1 }
    }

    pub fn width(self) -> u32 {
        1 << self.shift
    }

    pub fn slots(self) -> usize {
        (self.columns.next_multiple_of(self.width()) * self.rows) as usize
    }

    pub fn slot(self, cell: CellId) -> Slot {
        self.slot_at(cell.0 % self.columns, cell.0 / self.columns)
    }

    /// Columns and rows count from zero.
    pub fn slot_at(self, column: u32, row: u32) -> Slot {
        Slot(((column >> self.shift) * self.rows + row) << self.shift | column & (self.width() - 1))
    }

    /// None for a spare slot.
    pub fn cell(self, slot: Slot) -> Option<CellId> {
        let (column, row) = self.position(slot);
        (column < self.columns).then_some(CellId(row * self.columns + column))
    }

    /// A slot's column and row. A route asks at every step, so this does not divide.
    #[inline(always)]
    pub fn position(self, slot: Slot) -> (u32, u32) {
        let line = slot.0 >> self.shift;
        let strip = ((u128::from(2 * u64::from(line)) * u128::from(self.per_row)) >> 64) as u32;
        (strip << self.shift | slot.0 & (self.width() - 1), line - strip * self.rows)
    }

    /// What to add to a slot in some column of its strip, to get to a neighbour's.
    pub fn offset(self, column: u32, (across, down): (i32, i32)) -> i32 {
        // The second strip stands for any, since it has a neighbour to its left.
        let [from, to] =
            [0, across].map(|by| self.slot_at((self.width() + column).wrapping_add_signed(by), 0));
        to.0 as i32 - from.0 as i32 + (down << self.shift)
    }
}
