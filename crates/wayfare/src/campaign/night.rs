//! The hours in camp. The rules' clocks run only under way, so the night has an encounter check of its own.

use super::Kind;
use super::run::Run;
use super::state::cell;
use crate::encounter::DayOrNight;
use crate::journey::{Chance, Roll};
use crate::rules::Purpose;
use crate::units::Time;

impl Run<'_> {
    /// Makes each of the game's encounter checks once, for midnight, unless the party lodges in a settlement.
    pub(super) fn keep_watch(&mut self) {
        if self.is_lodged() {
            return;
        }
        let (expedition, gait) = (self.sim.expedition, self.sim.gait());
        let at = self.sim.progress.this_morning() + Time::DAY - expedition.morning;
        for meter in gait.clocks.iter().filter(|meter| meter.running) {
            let Some(attempt) = &meter.attempt else { continue };
            if expedition.rules().checks[attempt.check].purpose == Purpose::Encounter {
                // Clocks number their rolls from 1, so this shares its dice with none of theirs.
                let roll = Roll { who: meter.who, check: attempt.check, throw: attempt.throw, at, number: 0 };
                let total = roll.throw.map(|throw| self.sim.chance.throw(&roll, throw));
                let passed = roll.throw.zip(total).is_some_and(|(throw, total)| throw.margin(total) >= 0);
                if self.sim.chance.lacking.is_none() {
                    self.tell_roll(&roll, total, passed, DayOrNight::Night);
                }
            }
        }
    }

    /// Tells of making camp, unless the party has not stirred since that was told.
    pub(super) fn tell_of_camp(&mut self, has_moved: bool) {
        let today = Some(self.today());
        if self.sim.observer.camping
            && (std::mem::replace(&mut self.state.camped_on, today) != today || has_moved)
        {
            self.tell_where(Kind::Place, |here| {
                format!("The day's hours are spent, and the party camps {here}.")
            });
        }
    }

    fn is_lodged(&self) -> bool {
        let mut settlements =
            self.map.named_places().filter(|place| place.kind.is_settlement() && !place.secret);
        let here = cell(self.map, &self.state.cell).ok();
        self.state.share() == 0.0 && settlements.any(|place| Some(place.cell) == here)
    }
}
