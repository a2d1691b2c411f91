//! Lists for the few cells that have any.

use std::marker::PhantomData;
use std::ops::Range;

/// A list for each cell, at two bits for the cells with none. `K` is how the cells are numbered.
pub(super) struct Sparse<K, T> {
    /// For each 64 cells: which have a list, and how many lists come before them.
    blocks: Vec<(u64, u32)>,
    /// Where each list starts in `items`, and then where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
    key: PhantomData<K>,
}

/// Where one list lies among all the items.
#[derive(Clone, Copy, Default)]
pub(super) struct Span(u32, u32);

impl<K: Copy + Into<u32>, T: Copy> Sparse<K, T> {
    /// Sorts `entries` into lists by counting, keeping their order within each.
    pub fn new(cells: usize, entries: &[(K, T)]) -> Self {
        let mut blocks = vec![(0_u64, 0); cells / 64 + 1];
        for cell in entries.iter().map(|&(cell, _)| cell.into()) {
            blocks[cell as usize / 64].0 |= 1 << (cell % 64);
        }
        let mut lists = 0;
        for (present, before) in &mut blocks {
            *before = lists;
            lists += present.count_ones();
        }
        let mut starts = vec![0; lists as usize + 1];
        let ranks: Vec<u32> = entries.iter().map(|&(cell, _)| rank(&blocks, cell.into()) as u32).collect();
        ranks.iter().for_each(|&list| starts[list as usize] += 1);
        for list in 1..starts.len() {
            starts[list] += starts[list - 1];
        }
        let mut items: Vec<T> = entries.iter().map(|&(_, item)| item).collect();
        for (&(_, item), &list) in entries.iter().zip(&ranks).rev() {
            let start = &mut starts[list as usize];
            *start -= 1;
            items[*start as usize] = item;
        }
        Self { blocks, starts, items, key: PhantomData }
    }

    #[inline(always)]
    pub fn get(&self, cell: K) -> &[T] {
        self.spanned(self.span(cell))
    }

    #[inline(always)]
    pub fn span(&self, cell: K) -> Span {
        let cell = cell.into();
        let has_list = self.blocks[cell as usize / 64].0 >> (cell % 64) & 1;
        let list = rank(&self.blocks, cell);
        Span(self.starts[list], self.starts[list + has_list as usize])
    }

    #[inline(always)]
    pub fn spanned(&self, Span(start, end): Span) -> &[T] {
        &self.items[start as usize..end as usize]
    }

    /// The lists of a run of cells, end to end.
    pub fn within(&self, cells: Range<usize>) -> &[T] {
        let start_of = |cell: usize| self.starts[rank(&self.blocks, cell as u32)];
        self.spanned(Span(start_of(cells.start), start_of(cells.end)))
    }

    /// The number of each cell that has a list, and that list.
    pub fn lists(&self) -> impl Iterator<Item = (u32, &[T])> {
        let cells = (0..).step_by(64).zip(&self.blocks).flat_map(|(first, &(present, _))| {
            let rest = std::iter::successors(Some(present), |bits| Some(bits & bits.wrapping_sub(1)));
            rest.take_while(|&bits| bits != 0).map(move |bits| first + bits.trailing_zeros())
        });
        cells.zip(self.starts.windows(2).map(|ends| self.spanned(Span(ends[0], ends[1]))))
    }
}

/// How many cells before this one have a list.
#[inline(always)]
fn rank(blocks: &[(u64, u32)], cell: u32) -> usize {
    let (present, before) = blocks[cell as usize / 64];
    (before + (present & ((1 << (cell % 64)) - 1)).count_ones()) as usize
}
