//! Clocks as they run: reaching their limits, calling for halts and rolls, and being reset by rest.

use super::progress::{ClockState, SLACK};
use super::{Chance, Observer, Pause, Simulator};
use crate::pace::{Gait, ResolvedClock};
use crate::rules::Counts;
use crate::units::Time;

impl<F: Chance, W: Observer> Simulator<'_, F, W> {
    /// Readies the clocks that are about to run. Says whether that changed anything, as a roll may.
    pub(super) fn start_dials(&mut self, gait: &Gait) -> bool {
        let mut changed = false;
        for meter in &gait.clocks {
            if self.ticks(meter, Counts::Moving) {
                let dial = self.dial(meter);
                changed |= self.settle(meter, dial);
            }
        }
        changed
    }

    /// Counts `time` under way on every running clock.
    pub(super) fn run_dials(&mut self, gait: &Gait, time: Time) {
        let (now, next_morning) = (self.progress.now, self.progress.next_morning());
        let (clocks, mut spared) = (&self.expedition.rules().clocks, Vec::new());
        for meter in &gait.clocks {
            if self.ticks(meter, Counts::Moving) {
                let is_spared = meter.attempt.is_none() && clocks[meter.clock].check.is_some();
                if is_spared { spared.push(meter) } else { self.wind(meter, time, now) }
            } else if self.ticks(meter, Counts::Marches) {
                let dial = self.dial(meter);
                self.progress.clocks[dial].last_ran = next_morning;
            }
        }
        // One roll can call for another at the same moment, as noticing that one is lost does for a new course.
        for meter in spared {
            let gait = self.gait();
            self.wind(gait.meter(meter.who, meter.clock).unwrap_or(meter), time, now);
        }
    }

    /// When a day's travel is over, counts it on each clock that goes by marches and ran today.
    pub(super) fn count_the_march(&mut self, gait: &Gait) {
        let next_morning = self.progress.next_morning();
        for meter in &gait.clocks {
            let counts_marches = self.expedition.rules().clocks[meter.clock].counts == Counts::Marches;
            if counts_marches
                && self.find(meter).is_ok_and(|dial| self.progress.clocks[dial].last_ran == next_morning)
            {
                self.wind(meter, Time::DAY, next_morning);
            }
        }
    }

    /// At the close of a day, counts it on the clocks that go by days.
    pub(super) fn count_the_day(&mut self, gait: &Gait) {
        for meter in &gait.clocks {
            if self.ticks(meter, Counts::Days) {
                self.wind(meter, Time::DAY, self.progress.now);
            }
        }
    }

    /// Resets the clocks that have had their break, and at the end of a `night` those that need one.
    pub(super) fn reset_dials(&mut self, night: bool) {
        let (clocks, progress) = (&self.expedition.rules().clocks, &mut self.progress);
        let (now, situation) = (progress.now, &mut progress.situation);
        progress.clocks.retain(|dial| {
            let idle = now - dial.last_ran;
            let rested = idle > SLACK && dial.rest.map_or(night, |rest| idle + SLACK >= rest);
            if rested {
                situation.mark(dial.who, clocks[dial.clock].spent, 0);
            }
            !rested
        });
    }

    /// The longest halt that is owed: when it ends, whose it is, and whether it began today.
    pub(super) fn halt_due(&self, gait: &Gait) -> Option<(Time, Pause<'static>, bool)> {
        let owed = self
            .progress
            .clocks
            .iter()
            .filter(|dial| !self.progress.has_reached(dial.halt_until) && !gait.at_ease[dial.who]);
        let dial = owed.min_by_key(|dial| std::cmp::Reverse(dial.halt_until))?;
        Some((
            dial.halt_until,
            Pause::Halt { who: dial.who, clock: dial.clock },
            dial.last_ran > self.progress.this_morning(),
        ))
    }

    /// When, under way, a running clock next needs attention or an idle one that is spent is reset.
    pub(super) fn next_dial_event(&self, gait: &Gait) -> Time {
        let due = |dial: &ClockState| {
            let meter = gait.meter(dial.who, dial.clock);
            match dial.rest {
                _ if meter.is_some_and(|meter| self.ticks(meter, Counts::Moving)) => {
                    self.progress.now + dial.left
                }
                Some(rest) if dial.spent => dial.last_ran + rest.max(SLACK.times(3)),
                _ => Time::NEVER,
            }
        };
        self.progress.clocks.iter().map(due).min().unwrap_or(Time::NEVER)
    }

    fn ticks(&self, meter: &ResolvedClock, counts: Counts) -> bool {
        let rules = self.expedition.rules();
        let clock = &rules.clocks[meter.clock];
        meter.running
            && clock.counts == counts
            && clock.check.is_none_or(|check| self.chance.rolls_for(rules.checks[check].purpose))
    }

    fn find(&self, meter: &ResolvedClock) -> Result<usize, usize> {
        self.progress
            .clocks
            .binary_search_by_key(&(meter.who, meter.clock.index()), |dial| (dial.who, dial.clock.index()))
    }

    /// The place of the meter's dial, started if need be. Where the limit has changed with the ground,
    /// the share that is left of it stays the same.
    fn dial(&mut self, meter: &ResolvedClock) -> usize {
        let &ResolvedClock { who, clock, limit, rest, .. } = meter;
        let place = self.find(meter).unwrap_or_else(|place| {
            let (last_ran, halt_until) = (self.progress.now, Time::ZERO);
            let dial = ClockState {
                who,
                clock,
                limit,
                left: limit,
                spent: false,
                rolls: 0,
                harder: 0,
                last_ran,
                rest,
                halt_until,
            };
            self.progress.clocks.insert(place, dial);
            place
        });
        let dial = &mut self.progress.clocks[place];
        if !dial.spent && dial.limit != limit {
            dial.left = dial.left * (limit.exact_hours() / dial.limit.exact_hours());
            dial.limit = limit;
        }
        dial.rest = rest;
        place
    }

    fn wind(&mut self, meter: &ResolvedClock, time: Time, now: Time) {
        let place = self.dial(meter);
        let dial = &mut self.progress.clocks[place];
        dial.left -= time;
        dial.last_ran = now;
        self.settle(meter, place);
    }

    /// Marks the limit as spent and makes the rolls, for as much as has fallen due. Says whether any had.
    fn settle(&mut self, meter: &ResolvedClock, place: usize) -> bool {
        let rules = self.expedition.rules();
        let clock = &rules.clocks[meter.clock];
        let any_due = self.progress.clocks[place].left <= SLACK;
        while let Some(dial) = self.progress.clocks.get_mut(place).filter(|dial| dial.left <= SLACK) {
            let was_spent = std::mem::replace(&mut dial.spent, true);
            if was_spent {
                dial.rolls += 1;
                dial.harder += meter.escalation;
            } else if meter.halt > Time::ZERO {
                dial.halt_until = self.progress.now + meter.halt;
            }
            let overdue = if dial.left + SLACK < Time::ZERO { dial.left } else { Time::ZERO };
            dial.left = if clock.check.is_some() { overdue + clock.gap(dial.rolls) } else { Time::NEVER };
            let (number, harder) = (dial.rolls, dial.harder);
            match &meter.attempt {
                Some(attempt) if was_spent && self.is_moot(meter.who, attempt) => {}
                Some(attempt) if was_spent => drop(self.attempt(meter.who, attempt, number, harder)),
                // A mark that no rule reads would only make one situation look like two.
                _ if rules.heeds(clock.spent) => self.progress.situation.mark(meter.who, clock.spent, 1),
                _ => {}
            }
        }
        any_due
    }
}
