//! What to pack.

use super::Journey;
use crate::party::{Provision, Provisions};
use crate::sim::{Expedition, Gaits, Leg, Refill, TypedLegs};
use crate::units::Weight;

/// What to set out with: the most that is needed between two refills.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Packing {
    since_refill: Provisions<Weight>,
    pub most: Provisions<Weight>,
}

impl Packing {
    #[inline]
    pub fn need(&mut self, needed: &Provisions<Weight>) {
        for kind in Provision::ALL {
            self.since_refill[kind] += needed[kind];
            self.most[kind] = self.most[kind].max(self.since_refill[kind]);
        }
    }

    #[inline]
    pub fn refill(&mut self, refill: Refill) {
        let refilled = Provision::ALL.into_iter().filter(|kind| refill.covers(*kind));
        refilled.for_each(|kind| self.since_refill[kind] = Weight::ZERO);
    }
}

impl Expedition {
    /// Raises what a journey says to pack until it lasts, since more weight can mean more days.
    pub(super) fn pack_enough(&self, legs: &[Leg], gaits: &Gaits, journey: &mut Journey) {
        const MOST_TRIES: usize = 12;
        let (mut laden, mut tried) = (self.clone(), journey.clone());
        for _ in 0..MOST_TRIES {
            for supply in tried.supplies.iter().filter(|supply| supply.runs_out_day.is_some()) {
                let is_it = |kind| kind == supply.kind;
                let needed = tried
                    .pack
                    .iter()
                    .find(|need| is_it(need.kind))
                    .map_or(supply.carried, |need| need.amount);
                if let Some(store) = laden.roster.supplies.iter_mut().find(|store| is_it(store.kind)) {
                    store.amount += needed - supply.carried;
                }
                journey.pack.iter_mut().filter(|need| is_it(need.kind)).for_each(|need| need.amount = needed);
            }
            match laden.walk(&mut TypedLegs::new(legs), gaits) {
                Ok(next) if next.runs_short() => tried = next,
                Ok(_) => return,
                Err(_) => break,
            }
        }
        journey.notes.push("Loaded as it is, the party cannot carry all that this journey needs.".into());
    }
}
