//! Named things, found by name while rules are read and by number ever after.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::Problem;
use crate::spelling::slug;

/// The number of a `T` in its catalog.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

/// Things in the order in which they were declared.
#[derive(Debug, Clone)]
pub struct Catalog<T>(IndexMap<String, T, FxBuildHasher>);

impl<T> Catalog<T> {
    pub(super) fn add(&mut self, name: &str, item: T) -> Id<T> {
        Id::nth(self.0.insert_full(slug(name), item).0)
    }

    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.0.get_index_of(name).or_else(|| self.0.get_index_of(&slug(name))).map(Id::nth)
    }

    /// As [`find`](Self::find), with a message that calls the thing a `what`.
    pub(crate) fn require(&self, what: &str, name: &str) -> Result<Id<T>, Problem> {
        self.find(name).ok_or_else(|| Problem::unknown(what, name, self.names()))
    }

    pub fn name(&self, id: Id<T>) -> &str {
        self.0.get_index(id.index()).map_or("", |(name, _)| name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id<T>, &T)> {
        self.0.values().enumerate().map(|(index, item)| (Id::nth(index), item))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self(IndexMap::default())
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()]
    }
}

impl<T> IndexMut<Id<T>> for Catalog<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.0[id.index()]
    }
}

impl<T> Id<T> {
    pub(crate) fn nth(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Id<T> {}
impl<T> Eq for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> std::hash::Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> std::fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{}", self.0)
    }
}
