//! What one trial came to, and the counts over many.

use std::collections::BTreeMap;

use crate::journey::packing::Packing;
use crate::money::Money;
use crate::party::{Provision, Provisions};
use crate::rules::{Check, Id, Rules};
use crate::sim::{Event, Expedition, Observer, Roll, WayEvent};
use crate::units::Weight;

/// Counts of trials. They are whole numbers, so the order in which tallies are merged cannot matter.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub(super) trials: u64,
    pub(super) arrivals: BTreeMap<u32, u64>,
    pub(super) in_time: u64,
    pub(super) lost: u64,
    pub(super) closed: u64,
    /// For each traveller.
    pub(super) harmed: Vec<u64>,
    /// For each traveller's each check, by [`slot`].
    pub(super) failed: Vec<u64>,
    /// What the trials that arrived had need of.
    pub(super) packs: Provisions<BTreeMap<Weight, u64>>,
    pub(super) ran_out: Provisions<u64>,
    /// What the trials that arrived cost.
    pub(super) costs: BTreeMap<Money, u64>,
}

/// One trial, as far as the odds care.
pub(super) struct Outcome {
    checks: usize,
    /// Whether each check was ever failed, by [`slot`].
    pub failed: Vec<bool>,
    pub packing: Packing,
    pub ran_out: Provisions<bool>,
    pub met_closure: bool,
    pub paid: Money,
    /// The day, and whether it was in time.
    pub arrival: Option<(u32, bool)>,
}

/// Where one traveller's check is counted, under rules with so many `checks`.
pub(super) fn slot(checks: usize, who: usize, check: Id<Check>) -> usize {
    who * checks + check.index()
}

impl Outcome {
    pub fn new(expedition: &Expedition) -> Self {
        let checks = expedition.rules().checks.count();
        // A hired vessel comes after the members.
        let failed = vec![false; (expedition.roster.members.len() + 1) * checks];
        let (packing, ran_out, met_closure, paid, arrival) = Default::default();
        Self { checks, failed, packing, ran_out, met_closure, paid, arrival }
    }

    pub fn clear(&mut self) {
        self.failed.fill(false);
        (self.packing, self.ran_out, self.met_closure, self.paid, self.arrival) = Default::default();
    }

    #[inline]
    pub fn eat(&mut self, needed: &Provisions<Weight>, used: &Provisions<Weight>) {
        self.packing.need(needed);
        Provision::ALL.into_iter().for_each(|kind| self.ran_out[kind] |= used[kind] < needed[kind]);
    }
}

impl Observer for &mut Outcome {
    fn see(&mut self, event: Event) {
        match event {
            Event::Rolled { roll: &Roll { who, check, .. }, passed: false, .. } => {
                self.failed[slot(self.checks, who, check)] = true;
            }
            Event::Ate { needed, used, then } => {
                self.eat(needed, used);
                self.packing.refill(then);
            }
            Event::Paid(payment) => self.paid += payment.amount(),
            Event::Way(WayEvent::Closed { .. }) => self.met_closure = true,
            _ => self.packing.refill(event.refill()),
        }
    }
}

impl Tally {
    /// How many trials it counts.
    pub fn trials(&self) -> u64 {
        self.trials
    }

    /// The counts of both.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        self.trials += other.trials;
        self.in_time += other.in_time;
        self.lost += other.lost;
        self.closed += other.closed;
        add_by_key(&mut self.arrivals, &other.arrivals);
        add_by_key(&mut self.costs, &other.costs);
        add_by_place(&mut self.harmed, other.harmed.into_iter());
        add_by_place(&mut self.failed, other.failed.into_iter());
        for kind in Provision::ALL {
            add_by_key(&mut self.packs[kind], &other.packs[kind]);
            self.ran_out[kind] += other.ran_out[kind];
        }
        self
    }

    pub(super) fn count(&mut self, outcome: &Outcome, expedition: &Expedition) {
        let rules = expedition.rules();
        let travellers = || outcome.failed.chunks(outcome.checks.max(1));
        let harms = |check: &Check| check.purpose.harms;
        let misleads = |check: &Check| check.purpose.loses_the_way && check.inflicts();
        self.trials += 1;
        self.closed += u64::from(outcome.met_closure);
        self.lost += u64::from(travellers().any(|failed| any_failed(rules, failed, misleads)));
        let harms_all = any_failed(rules, &outcome.failed, |check| check.shared && harms(check));
        add_by_place(
            &mut self.harmed,
            travellers().map(|failed| (harms_all || any_failed(rules, failed, harms)).into()),
        );
        add_by_place(&mut self.failed, outcome.failed.iter().map(|&failed| failed.into()));
        Provision::ALL.into_iter().for_each(|kind| self.ran_out[kind] += u64::from(outcome.ran_out[kind]));
        let Some((day, in_time)) = outcome.arrival else { return };
        *self.arrivals.entry(day).or_default() += 1;
        self.in_time += u64::from(in_time);
        *self.costs.entry(outcome.paid).or_default() += 1;
        for kind in Provision::ALL {
            *self.packs[kind].entry(outcome.packing.most[kind]).or_default() += 1;
        }
    }
}

fn any_failed(rules: &Rules, failed: &[bool], counts: impl Fn(&Check) -> bool) -> bool {
    failed.iter().zip(rules.checks.iter()).any(|(&failed, (_, check))| failed && counts(check))
}

fn add_by_key<K: Ord + Copy>(counts: &mut BTreeMap<K, u64>, more: &BTreeMap<K, u64>) {
    more.iter().for_each(|(&key, more)| *counts.entry(key).or_default() += more);
}

fn add_by_place(counts: &mut Vec<u64>, more: impl ExactSizeIterator<Item = u64>) {
    counts.resize(counts.len().max(more.len()), 0);
    counts.iter_mut().zip(more).for_each(|(count, more)| *count += more);
}
