//! A list for each cell, packed into one allocation.

use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Many short lists laid end to end. Collect it from an iterator of iterators.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Lists<T> {
    /// Where each list ends in `items`.
    ends: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { ends: Vec::new(), items: Vec::new() }
    }
}

/// Empty lists at the end make no difference, since any past the end are empty too.
impl<T: PartialEq> PartialEq for Lists<T> {
    fn eq(&self, other: &Self) -> bool {
        (0..self.ends.len().max(other.ends.len())).all(|index| self.get(index) == other.get(index))
    }
}

impl<T> Lists<T> {
    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.ends.push(self.items.len() as u32);
    }

    /// The list at `index`; an empty one past the end.
    pub fn get(&self, index: usize) -> &[T] {
        self.items.get(self.span(index)).unwrap_or_default()
    }

    /// Every list's items together.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    fn span(&self, index: usize) -> Range<usize> {
        let end_of = |index: usize| self.ends.get(index).map_or(0, |&end| end as usize);
        end_of(index.wrapping_sub(1))..end_of(index)
    }
}

impl<T: Copy + Default> Lists<T> {
    /// So many lists, each with the items that are paired with its index, in their order.
    pub fn grouped(count: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut ends = vec![0_u32; count];
        pairs.clone().for_each(|(index, _)| ends[index] += 1);
        let mut total = 0;
        // Each list's end starts at its beginning, and moves on as the list is filled.
        for end in &mut ends {
            total += std::mem::replace(end, total);
        }
        let mut items = vec![T::default(); total as usize];
        for (index, item) in pairs {
            items[ends[index] as usize] = item;
            ends[index] += 1;
        }
        Self { ends, items }
    }
}

impl<T, L: IntoIterator<Item = T>> FromIterator<L> for Lists<T> {
    fn from_iter<I: IntoIterator<Item = L>>(lists: I) -> Self {
        let mut packed = Self::default();
        lists.into_iter().for_each(|list| packed.push(list));
        packed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_equal_whether_or_not_their_last_empty_ones_are_stored() {
        let lists = |lists: &[&[u8]]| lists.iter().map(|list| list.iter().copied()).collect::<Lists<_>>();
        assert_eq!(lists(&[&[1], &[]]), lists(&[&[1]]));
        assert_ne!(lists(&[&[], &[1]]), lists(&[&[1]]));
    }
}
