//! A priority queue that sorts only roughly, and hands out a whole bucket at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::rings::Arrival;

const BUCKETS: u64 = 256;

/// A ring of buckets, each for a span of keys, with a heap for keys beyond the ring.
///
/// Within a bucket there is no order, so a search must be ready to reach a cell again more cheaply. That is
/// rare while a bucket is no wider than a step.
pub(super) struct Queue {
    ring: Box<[Vec<Arrival>; BUCKETS as usize]>,
    len: usize,
    beyond: BinaryHeap<Reverse<(u64, Arrival)>>,
    /// Emptied buckets, kept so that only those in use hold memory.
    spare: Vec<Vec<Arrival>>,
    /// The number of the first bucket: its least key, shifted right.
    first: u64,
    shift: u32,
}

impl Default for Queue {
    fn default() -> Self {
        let ring = Box::new([const { Vec::new() }; BUCKETS as usize]);
        Self { ring, len: 0, beyond: BinaryHeap::new(), spare: Vec::new(), first: 0, shift: 0 }
    }
}

impl Queue {
    /// Empties the queue, and makes its buckets at most `width` keys wide.
    pub fn reset(&mut self, width: u64) {
        for bucket in self.ring.iter_mut().filter(|bucket| bucket.capacity() > 0) {
            bucket.clear();
            self.spare.push(std::mem::take(bucket));
        }
        self.beyond.clear();
        (self.len, self.first, self.shift) = (0, 0, width.max(1).ilog2());
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// A key under the [`Queue::floor`] counts as equal to it.
    #[inline(always)]
    pub fn extend(&mut self, keyed: impl ExactSizeIterator<Item = (u64, Arrival)>) {
        let (ring, first, shift) = (&mut *self.ring, self.first, self.shift);
        self.len += keyed.len();
        for (key, arrival) in keyed {
            let number = (key >> shift).max(first);
            let bucket = &mut ring[(number % BUCKETS) as usize];
            if number - first >= BUCKETS {
                self.beyond.push(Reverse((key, arrival)));
            } else if bucket.len() < bucket.capacity() {
                bucket.push(arrival);
            } else {
                grow(bucket, &mut self.spare, arrival);
            }
        }
    }

    /// Moves on to the first bucket that holds anything, and gives the least key that it is for.
    pub fn floor(&mut self) -> Option<u64> {
        if self.len == self.beyond.len() {
            self.first = self.beyond.peek()?.0.0 >> self.shift;
        }
        loop {
            while let Some(&Reverse((key, arrival))) = self.beyond.peek()
                && (key >> self.shift) - self.first < BUCKETS
            {
                self.beyond.pop();
                self.len -= 1;
                self.extend([(key, arrival)].into_iter());
            }
            if !self.ring[(self.first % BUCKETS) as usize].is_empty() {
                return Some(self.first << self.shift);
            }
            self.first += 1;
        }
    }

    /// Takes the bucket at the floor. Hand it back to [`Queue::recycle`].
    pub fn take(&mut self) -> Vec<Arrival> {
        let bucket = std::mem::take(&mut self.ring[(self.first % BUCKETS) as usize]);
        self.len -= bucket.len();
        bucket
    }

    pub fn recycle(&mut self, mut bucket: Vec<Arrival>) {
        bucket.clear();
        self.spare.push(bucket);
    }
}

#[cold]
fn grow(bucket: &mut Vec<Arrival>, spare: &mut Vec<Vec<Arrival>>, arrival: Arrival) {
    if bucket.is_empty() {
        *bucket = spare.pop().unwrap_or_default();
    }
    bucket.push(arrival);
}
