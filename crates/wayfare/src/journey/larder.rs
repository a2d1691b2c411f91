//! Supplies as they are eaten and refilled.

use super::{Chance, Event, Expedition, Journey, Leg, Observer, Refill, Simulator};
use crate::pace::Gait;
use crate::party::{Provision, Provisions};
use crate::units::{Num, Weight};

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

impl Expedition<'_> {
    /// Raises what a journey says to pack until it lasts, since more weight can mean more days.
    pub(super) fn pack_enough(&self, legs: &[Leg], journey: &mut Journey) {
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
            match laden.walk(legs) {
                Ok(next) if next.runs_short() => tried = next,
                Ok(_) => return,
                Err(_) => break,
            }
        }
        journey.notes.push("Loaded as it is, the party cannot carry all that this journey needs.".into());
    }
}

impl<F: Chance, W: Observer> Simulator<'_, F, W> {
    /// The evening meal. Stores are drawn on in the order listed, and only listed kinds can run short.
    /// A party that spends the night in a town leaves it full.
    pub(super) fn eat(&mut self, gait: &Gait) {
        let foraged = Num::whole(std::mem::take(&mut self.progress.foraged).max(0));
        let mut needed = Provisions::default();
        for kind in Provision::ALL {
            needed[kind] = (gait.needs[kind] - gait.ration[kind] * foraged).max(Weight::ZERO);
        }
        let situation = &mut self.progress.situation;
        let mut used: Provisions<Weight> = Provisions::default();
        for (supply, store) in self.expedition.roster.supplies.iter().zip(&mut situation.stores) {
            let kind = supply.kind;
            let taken = (needed[kind] - used[kind]).min(*store);
            *store -= taken;
            used[kind] += taken;
            situation.short[kind] = used[kind] < needed[kind];
        }
        let then = self.progress.at_hand;
        self.observer.see(Event::Ate { needed: &needed, used: &used, then });
        self.refill(then);
    }

    /// Tops stores up to what the party set out with.
    pub(super) fn refill(&mut self, refill: Refill) {
        for (supply, store) in self.expedition.roster.supplies.iter().zip(&mut self.progress.situation.stores)
        {
            if refill.covers(supply.kind) {
                *store = supply.amount.max(*store);
            }
        }
    }
}

impl Refill {
    pub(crate) fn covers(self, kind: Provision) -> bool {
        self == Self::Everything || self == Self::Water && kind == Provision::Water
    }
}
