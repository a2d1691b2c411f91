//! The search for a route whose steps have a price beside their time, in money or in risk.
//!
//! It goes from the least price up. A state is searched again whenever a dearer way gets to it sooner.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;

use super::costs::NEVER;
use super::timed::Timed;
use super::{Goal, Mode, Outset, Route, Router, Step};
use crate::Problem;
use crate::map::CellId;
use crate::units::Time;

/// The most part-ways that one search may hold.
const MOST_LABELS: usize = 20_000_000;

/// The price of a step that the party is ready for at a moment, in any whole unit.
pub type Pricing<'p> = &'p mut dyn FnMut(&Step, Time) -> u64;

/// Which of the routes that no other beats on both price and time are wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The one with the least price.
    Least,
    All,
}

/// A route so far.
#[derive(Clone)]
struct Priced {
    price: u64,
    /// By the router's measure of time.
    cost: u64,
    route: Route,
    /// How the party goes on from its end.
    onward: Outset,
}

/// One way to a state.
#[derive(Clone, Copy)]
struct Label {
    price: u64,
    cost: u64,
    moment: Time,
    state: u32,
    before: u32,
}

impl Router {
    /// The routes through each of `goals` in turn that no other beats on both price and time, the cheapest first.
    pub fn priced_routes(
        &mut self,
        outset: Outset,
        goals: &[Goal],
        wanted: Wanted,
        pricing: Pricing,
    ) -> Result<Vec<Route>, Problem> {
        let route = Route { outset, goals: goals.to_vec(), steps: Vec::new(), stops: Vec::new() };
        let mut front = vec![Priced { price: 0, cost: 0, route, onward: outset }];
        for &goal in goals {
            let mut longer = Vec::new();
            for so_far in &front {
                let search = self.timed(self.world.time_measure(), so_far.onward);
                let legs = search.priced_legs(goal.cell, wanted, pricing)?;
                longer.extend(legs.into_iter().map(|(end, steps)| so_far.with_leg(goal, end, steps)));
            }
            let mut soonest = u64::MAX;
            front = longer.into_iter().sorted_by_key(|it| (it.price, it.cost)).collect();
            front.retain(|it| {
                let is_sooner = it.cost < soonest;
                soonest = soonest.min(it.cost);
                is_sooner
            });
        }
        Ok(front.into_iter().map(|it| it.route).collect())
    }
}

impl Priced {
    fn with_leg(&self, goal: Goal, end: Label, steps: Vec<Step>) -> Self {
        let mut route = self.route.clone();
        let onward = self.onward.after(&steps, goal, end.moment);
        route.steps.extend(steps);
        route.stops.push(route.steps.len());
        Self { price: self.price + end.price, cost: self.cost + end.cost, route, onward }
    }
}

impl Timed<'_> {
    fn priced_legs(
        &self,
        to: CellId,
        wanted: Wanted,
        pricing: Pricing,
    ) -> Result<Vec<(Label, Vec<Step>)>, Problem> {
        let (state, moment) = (self.start() as u32, self.outset.moment);
        let (mut labels, mut ends) =
            (vec![Label { price: 0, cost: 0, moment, state, before: 0 }], Vec::new());
        // How far short of never each state's soonest cost is, so that memory is needed only for those reached.
        let mut margins = vec![0; self.costs.country.marks.len() * Mode::ALL.len()];
        let (mut queue, mut to_beat) = (BinaryHeap::from([Reverse((0, 0, 0_u32))]), NEVER);
        while let Some(Reverse((price, cost, number))) = queue.pop() {
            let label = labels[number as usize];
            let state = label.state as usize;
            if cost >= to_beat.min(NEVER - margins[state]) {
                continue;
            }
            // Where only the least price is wanted, the first way to a state is the last that matters.
            margins[state] = if wanted == Wanted::Least { NEVER } else { NEVER - cost };
            if self.is_at(state, to) {
                ends.push(label);
                if wanted == Wanted::Least {
                    break;
                }
                to_beat = cost;
                continue;
            }
            let is_sooner = |next: usize, cost: u64| cost < to_beat.min(NEVER - margins[next]);
            self.moves(
                state,
                label.moment,
                |next| is_sooner(next, cost),
                |next, timing, step| {
                    if is_sooner(next, cost + timing.cost) {
                        let (price, cost) = (price + pricing(&step, label.moment), cost + timing.cost);
                        queue.push(Reverse((price, cost, labels.len() as u32)));
                        labels.push(Label {
                            price,
                            cost,
                            moment: timing.end,
                            state: next as u32,
                            before: number,
                        });
                    }
                },
            );
            if labels.len() > MOST_LABELS {
                let problem = Problem::new("there are too many ways to weigh between those places");
                return Err(problem.help("ask for a part of the journey at a time"));
            }
        }
        Ok(ends.into_iter().map(|end| (end, self.steps_behind(end, &labels, pricing))).collect())
    }

    fn steps_behind(&self, end: Label, labels: &[Label], pricing: Pricing) -> Vec<Step> {
        let back = std::iter::successors(Some(end), |it| (it.cost > 0).then(|| labels[it.before as usize]));
        let mut steps = Vec::new();
        for (to, from) in back.tuple_windows() {
            let mut taken = None;
            self.moves(
                from.state as usize,
                from.moment,
                |_| true,
                |next, timing, step| {
                    let is_the_one = (next, from.cost + timing.cost) == (to.state as usize, to.cost);
                    if is_the_one && from.price + pricing(&step, from.moment) == to.price {
                        taken.get_or_insert(step);
                    }
                },
            );
            steps.extend(taken);
        }
        steps.reverse();
        steps
    }
}
