//! When the party gets to every cell within reach, as the simulator times it.
//!
//! The search's ways form a tree, so each step is simulated once, from the progress that the step before it left.
//! On a grid, most steps are alike and begin alike, and those share one run.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{AtClosure, Hop, MapNavigator, Planner, Position, Surprise};
use crate::map::CellId;
use crate::route::{Crossing, HalfStep, Mode, Outset, Step};
use crate::sim::{BestCase, Event, Observer, Odometer, Progress, Refill, Simulator, is_by};
use crate::units::{Distance, Time};

/// When the party gets to a cell's centre.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival {
    pub moment: Time,
    pub moving: Time,
}

/// All about a step that the simulator can tell, where nothing is closed.
type StepKind = (Mode, [HalfStep; 2], Option<Crossing>, Refill);

#[derive(Default)]
struct Runs {
    /// Each different progress, with the time under way until then.
    states: IndexSet<(Progress, Time), FxBuildHasher>,
    /// The state that a kind of step leads to from another. None if it does not end in time.
    after: FxHashMap<(usize, StepKind), Option<usize>>,
    /// The most by which the party was later than the search at a step that it then found closed.
    lag: Option<Time>,
}

/// A node of the tree: the node before it with the step from there, and when the search reckons to reach it.
type Node = (Option<(usize, Step)>, Time);

impl Planner {
    /// The arrival at each cell that can be reached from `start` by the moment `until`, in the order of the cells.
    pub fn reach(&mut self, start: CellId, until: Time) -> Vec<(CellId, Arrival)> {
        let mut outset = self.outset(start);
        let (mut found, mut lag) = self.reach_once(outset, until);
        for _ in 0..super::MOST_RETRIES {
            let Some(late) = lag else { break };
            outset.lag = late.max(outset.lag + Time::DAY);
            let more;
            (more, lag) = self.reach_once(outset, until);
            found.extend(more);
            found.sort();
            found.dedup_by_key(|(cell, _)| *cell);
        }
        found
    }

    fn reach_once(&mut self, outset: Outset, until: Time) -> (Vec<(CellId, Arrival)>, Option<Time>) {
        let (ends, tree) = self.tree(outset, until);
        let mut runs = Runs::default();
        runs.states.insert((Progress::new(&self.terms.expedition), Time::ZERO));
        let mut states: Vec<Option<usize>> = Vec::with_capacity(tree.len());
        for &(branch, reckoned) in &tree {
            let state = match branch {
                None => Some(0),
                Some((before, step)) => states[before].and_then(|state| {
                    self.after(&mut runs, state, step, tree[before].1.min(reckoned), until)
                }),
            };
            states.push(state);
        }
        let arrivals = ends.into_iter().filter_map(|(cell, node)| {
            let (progress, moving) = &runs.states[states[node]?];
            Some((cell, Arrival { moment: progress.now, moving: *moving }))
        });
        (arrivals.collect(), runs.lag)
    }

    /// The node at which each cell's way ends, and the nodes, each after the one before it.
    fn tree(&mut self, outset: Outset, until: Time) -> (Vec<(CellId, usize)>, Vec<Node>) {
        // The party may get farther than the search reckons, as when loads lighten or a limit is not yet reached.
        let spread = self.router.spread(outset, until.times(2));
        let (mut ends, mut tree, mut pending) = (Vec::new(), Vec::new(), Vec::new());
        let mut numbers = FxHashMap::default();
        for (cell, end) in self.terms.map.cells().filter_map(|cell| Some((cell, spread.node(cell)?))) {
            let mut next = Some(end);
            while let Some(node) = next.filter(|node| !numbers.contains_key(node)) {
                let branch = spread.came_by(node);
                pending.push((node, branch));
                next = branch.map(|(before, _)| before);
            }
            while let Some((node, branch)) = pending.pop() {
                let reckoned = branch.map_or(Some(outset.moment), |(_, step)| spread.arrival(step.to));
                numbers.insert(node, tree.len());
                tree.push((branch.map(|(before, step)| (numbers[&before], step)), reckoned.unwrap_or(until)));
            }
            ends.push((cell, numbers[&end]));
        }
        (ends, tree)
    }

    /// The state after one step, which the search `reckoned` that the party would be ready for at that moment.
    fn after(
        &mut self,
        runs: &mut Runs,
        state: usize,
        step: Step,
        reckoned: Time,
        until: Time,
    ) -> Option<usize> {
        let may_close = self.router.is_seasonal() && self.router.closes_in_some_season(&step);
        let key = (state, (step.mode, step.halves, step.crossing, self.legs.refill(step.to)));
        if let Some(&known) = runs.after.get(&key).filter(|_| !may_close) {
            return known;
        }
        let ((expedition, gaits), (progress, moving)) = (self.party(), runs.states[state].clone());
        let (ready, at) = (progress.now, Position { mode: step.mode, ..Outset::from(step.from).into() });
        let mut way = MapNavigator::new(self, &[], at, ready, AtClosure::Wait);
        way.set_ahead([Hop::Step(step)]);
        let mut sim = Simulator::resume(&expedition, &gaits, BestCase, Timer::default(), progress);
        let arrived = sim.run(&mut way, until) == Ok(true) && is_by(sim.progress.now, until);
        if sim.observer.surprise.0.is_some() {
            runs.lag = runs.lag.max(Some(ready - reckoned));
        }
        let (progress, moving) =
            (Progress { travelled: Distance::ZERO, ..sim.progress }, moving + sim.observer.odometer.moving);
        let next = arrived.then(|| runs.states.insert_full((progress, moving)).0);
        runs.after.extend((!may_close).then_some((key, next)));
        next
    }
}

#[derive(Default)]
struct Timer {
    odometer: Odometer,
    surprise: Surprise,
}

impl Observer for Timer {
    fn see(&mut self, event: Event) {
        self.odometer.see(event);
        self.surprise.see(event);
    }
}
