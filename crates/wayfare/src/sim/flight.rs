//! Fliers have nowhere to rest on open water, so they cross it at one go.

use super::{Chance, Expedition, Navigator, Observer, Pause, SLACK, Simulator};
use crate::pace::{Gait, Medium};
use crate::rules::Words;
use crate::units::Time;

impl Expedition {
    /// Whether a leg with these words is on a lake or the sea.
    pub(crate) fn is_open_water(&self, words: &Words) -> bool {
        let (rules, water) = (self.rules(), self.rules().known.water);
        let words = words.over(rules, &self.words);
        words.is(water) && words.get(water) != rules.figures[water].word("river")
    }
}

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// Rests on the shore if the water ahead is too wide to fly before `dusk`, or before a halt falls due.
    /// Says whether it did.
    pub(super) fn rests_ashore(
        &mut self,
        way: &mut dyn Navigator,
        gait: &Gait,
        dusk: Time,
        horizon: Time,
    ) -> bool {
        let (expedition, now) = (self.expedition, self.progress.now);
        if gait.medium != Medium::Air || now <= self.progress.this_morning() + SLACK {
            return false;
        }
        let flight = Gait::time_for(way.run_ahead(&|words| expedition.is_open_water(words)), gait.mph);
        if now + flight > dusk + SLACK {
            self.pause(
                gait,
                horizon,
                Pause::Held { reason: "the fliers rest on the shore, to cross at one go" },
            );
            return true;
        }
        let mut must_halt = false;
        for state in
            self.progress.clocks.iter_mut().filter(|it| it.rest.is_some() && it.left + SLACK < flight)
        {
            if let Some(clock) =
                gait.clock(state.who, state.clock).filter(|it| it.running && it.halt > Time::ZERO)
            {
                (state.halt_until, must_halt) = (now + clock.halt, true);
            }
        }
        must_halt
    }
}
