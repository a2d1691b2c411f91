//! The work in hand, kept in lists short enough to stay in the nearest cache.

use super::rings::Arrival;
use super::slots::Slot;
use super::sparse::Span;

/// Cells are taken from a bucket this many at a time.
pub(super) const BATCH: usize = 128;
/// Room for every open step of a batch.
const IMPROVED: usize = 8 * BATCH;

/// The memory for each list.
pub(super) struct Batch {
    /// The cells that list arcs.
    pub listing: [Slot; BATCH],
    /// The arcs to be tried, with the cost of getting to them.
    pub lists: [(u64, Span); BATCH],
    pub improved: [Arrival; IMPROVED],
    /// The key under which each of the improved is to be queued.
    pub keys: [u64; IMPROVED],
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            listing: [<_>::default(); _],
            lists: [<_>::default(); _],
            improved: [<_>::default(); _],
            keys: [0; _],
        }
    }
}

/// A list that is filled without branching. It borrows its memory, so that its count can stay in a register.
pub(super) struct Kept<'b, T, const N: usize> {
    items: &'b mut [T; N],
    count: usize,
}

impl<'b, T, const N: usize> Kept<'b, T, N> {
    pub fn new(items: &'b mut [T; N]) -> Self {
        Self { items, count: 0 }
    }

    /// There must be room for `item`, whether or not it is kept.
    #[inline(always)]
    pub fn push_if(&mut self, keep: bool, item: T) {
        self.items[self.count % N] = item;
        self.count += usize::from(keep);
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        N - self.count
    }

    #[inline(always)]
    pub fn take(&mut self) -> &[T] {
        &self.items[..std::mem::take(&mut self.count)]
    }
}
