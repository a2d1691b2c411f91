//! When the party gets to every cell within reach, as the simulator times it.
//!
//! The search's ways form a tree, so each step is simulated once, from the progress that the step before it left.
//! On a grid, most steps are alike and begin alike, and those share one run.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{AtClosure, Hop, MapNavigator, Planner, Position, Stop, Surprise};
use crate::map::CellId;
use crate::route::{Crossing, HalfStep, Mode, Outset, Step};
use crate::sim::{BestCase, Event, Observer, Odometer, Progress, Refill, Simulator, day_of, is_by};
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
    pub fn reach(&mut self, start: &Stop, until: Time) -> Vec<(CellId, Arrival)> {
        let mut found = self.reach_as_aimed(start.cell, until);
        let Some(bold) = self.bold() else { return found };
        // A route may take a gamble that usually comes off, so each place that one could reach sooner is weighed.
        let mut lucky = self.aiming(bold, |it| it.reach_as_aimed(start.cell, until));
        let day = |cell| Some(day_of(found[found.binary_search_by_key(&cell, |it| it.0).ok()?].1.moment));
        lucky
            .retain(|&(cell, it)| self.legs.place_in(cell).is_some() && day(cell) != Some(day_of(it.moment)));
        let stops = lucky.iter().map(|&(cell, _)| Stop { cell, ..start.clone() }).collect_vec();
        let fresh = Progress::new(&self.terms.expedition);
        for ((route, stop), gamble) in self.routes_from(start, &stops).iter().zip(stops.chunks(1)).zip(lucky)
        {
            let arrival = route.as_ref().and_then(|route| self.arrival(route, stop, &fresh));
            found.extend((arrival.map(day_of) == Some(day_of(gamble.1.moment))).then_some(gamble));
        }
        earliest(found)
    }

    fn reach_as_aimed(&mut self, start: CellId, until: Time) -> Vec<(CellId, Arrival)> {
        let mut outset = self.outset(start);
        let (mut found, mut lag) = self.reach_once(outset, until);
        for _ in 0..super::MOST_RETRIES {
            let Some(late) = lag else { break };
            outset.lag = late.max(outset.lag + Time::DAY);
            let more;
            (more, lag) = self.reach_once(outset, until);
            found = earliest([found, more].concat());
        }
        found
    }

    fn reach_once(&mut self, outset: Outset, until: Time) -> (Vec<(CellId, Arrival)>, Option<Time>) {
        let (ends, tree) = self.tree(outset, until);
        let mut runs = Runs::default();
        runs.states.insert((Progress::new(&self.terms.expedition), Time::ZERO));
        let mut states: Vec<Option<usize>> = Vec::with_capacity(tree.len());
        let mut steps = Vec::new();
        for &(branch, reckoned) in &tree {
            let state = match branch {
                None => Some(0),
                Some((before, step)) => {
                    // Fliers do not set off over water that they cannot cross that day, so it is timed as a whole.
                    let mut from = before;
                    steps.clear();
                    steps.push(step);
                    while let Some((node, step)) =
                        tree[from].0.filter(|(_, it)| self.router.ends_over_water(it))
                    {
                        steps.insert(0, step);
                        from = node;
                    }
                    states[from].and_then(|state| {
                        self.after(&mut runs, state, &steps, tree[from].1.min(reckoned), until)
                    })
                }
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
        if self.router.flies() && !self.router.has_vessels(outset) {
            let tree = self.router.flights(outset, None, until);
            let cells = tree.iter().map(|branch| branch.map_or(outset.cell, |(_, step)| step.to));
            let ends = cells.zip(0..).sorted().dedup_by(|a, b| a.0 == b.0).collect();
            return (ends, tree.into_iter().map(|branch| (branch, until)).collect());
        }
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

    /// The state after some steps, which the search `reckoned` that the party would be ready for at that moment.
    fn after(
        &mut self,
        runs: &mut Runs,
        state: usize,
        steps: &[Step],
        reckoned: Time,
        until: Time,
    ) -> Option<usize> {
        let step = *steps.first().filter(|_| !self.router.is_too_far_to_fly(steps))?;
        let is_unlike =
            steps.len() > 1 || self.router.is_seasonal() && self.router.closes_in_some_season(&step);
        let key = (state, (step.mode, step.halves, step.crossing, self.legs.refill(step.to)));
        if let Some(&known) = runs.after.get(&key).filter(|_| !is_unlike) {
            return known;
        }
        let ((expedition, gaits), (progress, moving)) = (self.party(), runs.states[state].clone());
        let (ready, at) = (progress.now, Position { mode: step.mode, ..Outset::from(step.from).into() });
        let mut way = MapNavigator::new(self, &[], at, ready, AtClosure::Wait);
        way.set_ahead(steps.iter().copied().map(Hop::Step));
        let mut sim = Simulator::resume(&expedition, &gaits, BestCase, Timer::default(), progress);
        let arrived = sim.run(&mut way, until) == Ok(true) && is_by(sim.progress.now, until);
        if sim.observer.surprise.0.is_some() {
            runs.lag = runs.lag.max(Some(ready - reckoned));
        }
        let (progress, moving) =
            (Progress { travelled: Distance::ZERO, ..sim.progress }, moving + sim.observer.odometer.moving);
        let next = arrived.then(|| runs.states.insert_full((progress, moving)).0);
        runs.after.extend((!is_unlike).then_some((key, next)));
        next
    }
}

/// The earliest of the arrivals at each cell, in the order of the cells.
fn earliest(mut arrivals: Vec<(CellId, Arrival)>) -> Vec<(CellId, Arrival)> {
    arrivals.sort();
    arrivals.dedup_by_key(|(cell, _)| *cell);
    arrivals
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
