//! Travel whose stated time includes its halts and nights.

use super::{Chance, Event, Navigator, Observer, Pause, Refill, SLACK, Simulator, Stretch};
use crate::Result;
use crate::pace::{Gait, StatedPace};
use crate::units::Time;

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// Camps or halts until `until`, and says for how long. Where the map's time counts such rests, they bring the end
    /// of the way nearer as travel does, and the rest is cut short on coming to it.
    pub(super) fn rest(
        &mut self,
        way: &mut dyn Navigator,
        gait: &Gait,
        left: Stretch,
        until: Time,
        why: Pause,
    ) -> Result<Time> {
        let (Some(StatedPace { mph, all_day: true }), Stretch::Distance(rest)) =
            (self.progress.situation.pace, left)
        else {
            return Ok(self.pause(gait, until, why));
        };
        let now = self.progress.now;
        if way.set_off(now, &mut self.way_events)? {
            return Ok(Time::ZERO);
        }
        let arrival = now + Gait::time_for(rest, mph);
        let until = until.min(self.next_recovery(gait, |_| true)).max(now);
        let until = if until <= arrival + SLACK { until } else { arrival };
        let distance =
            if arrival <= until + SLACK { rest } else { Gait::distance_in(until - now, mph).min(rest) };
        way.advance(Stretch::Distance(rest - distance));
        self.progress.travelled += distance;
        self.progress.at_hand = Refill::water_if(gait.finds_water);
        let situation = &self.progress.situation;
        self.observer.see(Event::Moved { from: now, to: now, distance, drifting: false, situation, gait });
        Ok(self.pause(gait, until, why))
    }
}
