//! Supplies as they are eaten and refilled.

use super::{Chance, Event, Observer, Refill, Simulator};
use crate::calendar::Season;
use crate::party::{Provision, Provisions};
use crate::units::{Num, Weight};

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// The evening meal. Stores are drawn on in the order listed, and only listed kinds can run short.
    /// A party that spends the night in a town leaves it full, and one that camps by water draws on that.
    pub(super) fn eat(&mut self, is_night: bool) {
        self.progress.situation.winter =
            self.expedition.season(self.progress.this_morning()) == Some(Season::Winter);
        let gait = self.gait();
        self.progress.situation.winter = false;
        let then = self.progress.at_hand.max(Refill::water_if(gait.finds_water));
        let foraged = Num::whole(std::mem::take(&mut self.progress.foraged).max(0));
        let mut needed = Provisions::default();
        for kind in Provision::ALL {
            needed[kind] = (gait.needs[kind] - gait.ration[kind] * foraged).max(Weight::ZERO);
        }
        if then.covers(Provision::Water) {
            needed[Provision::Water] = Weight::ZERO;
        }
        self.pay_for_day(&needed, &gait.ration, is_night);
        let situation = &mut self.progress.situation;
        let mut used: Provisions<Weight> = Provisions::default();
        for (supply, store) in self.expedition.roster.supplies.iter().zip(&mut situation.stores) {
            let kind = supply.kind;
            let taken = (needed[kind] - used[kind]).min(*store);
            *store -= taken;
            used[kind] += taken;
            situation.short[kind] = used[kind] < needed[kind];
        }
        self.observer.see(Event::Ate { needed: &needed, used: &used, then });
        self.refill(then);
    }

    /// Tops stores up to what the party set out with. Says whether any gained.
    pub(super) fn refill(&mut self, refill: Refill) -> bool {
        let mut gained = false;
        for (supply, store) in self.expedition.roster.supplies.iter().zip(&mut self.progress.situation.stores)
        {
            if refill.covers(supply.kind) && *store < supply.amount {
                (*store, gained) = (supply.amount, true);
            }
        }
        gained
    }
}

impl Refill {
    pub(crate) fn water_if(is_found: bool) -> Self {
        if is_found { Self::Water } else { Self::Nothing }
    }

    pub(crate) fn covers(self, kind: Provision) -> bool {
        self == Self::Everything || self == Self::Water && kind == Provision::Water
    }
}
