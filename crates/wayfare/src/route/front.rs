//! A search spreading from one cell, for costs that do not depend on the time of day.
//!
//! Whether a step improves on a cell is close to a coin's toss, and a processor that guesses wrongly loses more
//! time than the step takes. So the inner loops write every candidate and count only those that are kept. Each loop
//! does one thing for a whole batch of cells, which lets their waits for memory overlap.

use std::hint::black_box;
use std::ops::Range;

use super::batch::{BATCH, Batch, Kept};
use super::graph::{Direction, Graph};
use super::labels::Labels;
use super::queue::Queue;
use super::rings::{Arrival, Cell};
use super::slots::Slot;

/// It keeps its memory from one use to the next.
#[derive(Default)]
pub(super) struct Front {
    pub labels: Labels,
    pub queue: Queue,
    batch: Box<Batch>,
}

impl Front {
    /// Begins again at `origin`, with buckets at most `width` keys wide.
    pub fn start(&mut self, graph: &Graph, origin: Slot, width: u64) {
        self.labels.reset(graph.cells.len());
        self.queue.reset(width);
        let mut pen = self.labels.pen(graph.cells.len());
        pen.lower(origin, 0);
        pen.touch(origin);
        self.queue.extend(graph.rings.all_round(origin).map(|arrival| (0, arrival)));
    }

    /// Steps onward from each cell in the first bucket, and queues those improved under the `key` for their cost.
    #[inline(always)]
    pub fn advance(&mut self, graph: &Graph, direction: Direction, mut key: impl FnMut(Slot, u64) -> u64) {
        let (cells, arcs) = (graph.cells.as_slice(), &graph.arcs[direction as usize]);
        let Self { labels, queue, batch } = self;
        let Batch { listing, lists, improved, keys } = &mut **batch;
        let (mut listing, mut lists, mut improved) =
            (Kept::new(listing), Kept::new(lists), Kept::new(improved));
        let mut enqueue = |labels: &mut Labels, queue: &mut Queue, improved: &[Arrival]| {
            let mut pen = labels.pen(cells.len());
            for (kept, arrival) in keys.iter_mut().zip(improved) {
                if let Some(block) = pen.touch(arrival.slot()) {
                    fetch(graph, direction, pen.labels(), block);
                }
                *kept = key(arrival.slot(), pen.cost(arrival.slot()));
            }
            queue.extend(keys.iter().copied().zip(improved.iter().copied()));
        };

        let bucket = queue.take();
        for taken in bucket.chunks(BATCH) {
            let mut pen = labels.pen(cells.len());
            for &from in taken {
                let cost = pen.cost(from.slot());
                listing.push_if(cells[from.slot().index()].is(Cell::LISTS), from.slot());
                graph.rings.ahead(
                    cells,
                    from,
                    direction,
                    cost,
                    #[inline(always)]
                    |to, cost| improved.push_if(pen.lower(to.slot(), cost), to),
                );
            }
            for &slot in listing.take() {
                lists.push_if(pen.take_pending(slot), (pen.cost(slot), arcs.span(slot)));
            }
            for &(cost, span) in lists.take() {
                for arc in arcs.spanned(span) {
                    // A cell can list any number of arcs, and each queues up to two fans.
                    if improved.room() < 2 {
                        enqueue(labels, queue, improved.take());
                    }
                    let better = labels.pen(cells.len()).lower(arc.slot, cost + arc.cost);
                    graph.rings.all_round(arc.slot).for_each(|arrival| improved.push_if(better, arrival));
                }
            }
            enqueue(labels, queue, improved.take());
        }
        queue.recycle(bucket);
    }
}

/// Reads all that a search will need of a block that it has come to. Memory takes little longer over fifty reads
/// asked for together than over one, and the search would meet them one by one.
#[cold]
fn fetch(graph: &Graph, direction: Direction, labels: &[u64], block: Range<usize>) {
    fn read<T: Copy>(items: &[T]) {
        const CACHE_LINE: usize = 64;
        items.iter().step_by(CACHE_LINE / size_of::<T>()).for_each(|&item| _ = black_box(item));
    }
    read(&labels[block.clone()]);
    read(&graph.cells[block.clone()]);
    read(graph.arcs[direction as usize].within(block));
}
