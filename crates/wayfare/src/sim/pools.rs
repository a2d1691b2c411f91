//! Pools as a party holds them.

use super::{Chance, Event, Expedition, Observer, Simulator};
use crate::pace::{Assessment, Situation};
use crate::party::Roster;
use crate::rules::{FAR, Id, Pool, PoolChange, Thresholds};

/// One traveller's pool. One that all share is kept once, as the first member's.
#[derive(Debug, Clone, PartialEq)]
pub struct HeldPool {
    pub who: usize,
    pub pool: Id<Pool>,
    pub start: i64,
    pub most: i64,
    /// The amounts that rules tell apart. Only those reach a situation, so that one gait serves for many amounts.
    thresholds: Thresholds,
}

impl HeldPool {
    /// The pools of a party that sets out in this situation.
    pub(super) fn all(roster: &Roster, situation: &Situation) -> Vec<Self> {
        let rules = &roster.rules;
        if rules.pools.count() == 0 {
            return Vec::new();
        }
        let assessment = &Assessment::new(roster, situation, false);
        let held = rules.pools.iter().flat_map(|(id, pool)| {
            let thresholds = Thresholds::of(pool.amount, rules);
            (0..if pool.party { 1 } else { roster.members.len() }).filter_map(move |who| {
                let amount =
                    |operand| Some(assessment.sheet(who).value(operand)?.round().clamp(pool.least, FAR));
                let (start, most) = (amount(pool.start)?, amount(pool.most).unwrap_or(FAR));
                Some(Self { who, pool: id, start: start.min(most), most, thresholds: thresholds.clone() })
            })
        });
        held.collect()
    }

    /// Lets the rules read that the pool holds `amount`.
    pub fn mark(&self, expedition: &Expedition, situation: &mut Situation, amount: i64) {
        let pool = &expedition.rules().pools[self.pool];
        let sharers =
            if pool.party { 0..expedition.roster.members.len() + 1 } else { self.who..self.who + 1 };
        sharers.for_each(|who| situation.mark(who, pool.amount, self.thresholds.typical(amount) as i32));
    }
}

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    pub(super) fn change_pool(&mut self, who: usize, pool: Id<Pool>, change: PoolChange, amount: i64) {
        let holder = if self.expedition.rules().pools[pool].party { 0 } else { who };
        let place = self.expedition.pools.iter().position(|held| (held.who, held.pool) == (holder, pool));
        let Some(place) = place else { return };
        let before = self.progress.pools[place];
        let left = self.set_pool(
            place,
            match change {
                PoolChange::Set => amount,
                PoolChange::Gain => before.saturating_add(amount),
                PoolChange::Spend => before.saturating_sub(amount),
            },
        );
        if left != before {
            self.observer.see(Event::PoolChanged { who: holder, pool, by: left - before, left });
        }
    }

    /// Sets the party's pool at this place in its list as near to `amount` as it can be, and returns that.
    pub fn set_pool(&mut self, place: usize, amount: i64) -> i64 {
        let held = &self.expedition.pools[place];
        let amount = amount.clamp(self.expedition.rules().pools[held.pool].least, held.most);
        self.progress.pools[place] = amount;
        held.mark(self.expedition, &mut self.progress.situation, amount);
        amount
    }

    pub(super) fn refill_nightly_pools(&mut self) {
        for (place, held) in self.expedition.pools.iter().enumerate() {
            if self.expedition.rules().pools[held.pool].nightly {
                self.set_pool(place, held.start);
            }
        }
    }
}
