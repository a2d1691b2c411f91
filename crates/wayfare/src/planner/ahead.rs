//! What is left of a route.

use std::rc::Rc;

use crate::route::{Route, Step};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hop {
    Step(Step),
    /// Calling at the stop with this number.
    Stop(usize),
}

/// The hops still to take. Clones share them until one changes its way, so that each trial of the odds starts at once.
#[derive(Debug, Clone, Default)]
pub struct Ahead {
    /// The last comes first. Those from `count` on have been taken.
    backwards: Rc<Vec<Hop>>,
    count: usize,
}

impl Ahead {
    /// The hops of a route whose first goal is the stop numbered `first_stop`.
    pub fn of(route: &Route, first_stop: usize) -> Self {
        let parts = route.parts().zip(first_stop..);
        parts
            .flat_map(|(steps, stop)| steps.iter().copied().map(Hop::Step).chain([Hop::Stop(stop)]))
            .collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = Hop> {
        self.backwards[..self.count].iter().rev().copied()
    }

    pub fn first(&self) -> Option<Hop> {
        self.iter().next()
    }

    pub fn drop_first(&mut self) {
        self.count = self.count.saturating_sub(1);
    }

    pub fn taken(&self) -> &[Hop] {
        &self.backwards[self.count..]
    }

    /// Goes back, or on, to where so many hops have been taken.
    pub fn go_to(&mut self, taken: usize) {
        self.count = self.backwards.len() - taken;
    }

    /// Puts `steps` in place of the first `count` hops.
    pub fn replace(&mut self, count: usize, steps: &[Step]) {
        let hops = Rc::make_mut(&mut self.backwards);
        hops.truncate(self.count - count);
        hops.extend(steps.iter().rev().copied().map(Hop::Step));
        self.count = hops.len();
    }
}

impl FromIterator<Hop> for Ahead {
    fn from_iter<I: IntoIterator<Item = Hop>>(hops: I) -> Self {
        let mut backwards = Vec::from_iter(hops);
        backwards.reverse();
        Self { count: backwards.len(), backwards: backwards.into() }
    }
}
