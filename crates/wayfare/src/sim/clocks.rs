//! Clocks as they run: reaching their limits, calling for halts and rolls, and being reset by rest.

use super::progress::{ClockState, SLACK};
use super::{Cause, Chance, Event, Observer, Pause, Rule, Simulator};
use crate::pace::{Gait, ResolvedClock};
use crate::rules::{Attempt, Counts};
use crate::units::Time;

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// Readies the clocks that are about to run. Says whether that changed anything, as a roll may.
    pub(super) fn start_clocks(&mut self, gait: &Gait) -> bool {
        let mut changed = false;
        for resolved in &gait.clocks {
            if self.ticks(resolved, Counts::Moving) {
                let place = self.place_of(resolved);
                changed |= self.settle(resolved, place);
            }
        }
        changed
    }

    /// Counts `time` under way on every running clock.
    pub(super) fn run_clocks(&mut self, gait: &Gait, time: Time) {
        let (now, next_morning) = (self.progress.now, self.progress.next_morning());
        let (clocks, mut spared) = (&self.expedition.rules().clocks, Vec::new());
        for resolved in &gait.clocks {
            if self.ticks(resolved, Counts::Moving) {
                let is_spared = resolved.attempt.is_none() && clocks[resolved.clock].check.is_some();
                if is_spared { spared.push(resolved) } else { self.wind(resolved, time, now) }
            } else if self.ticks(resolved, Counts::Marches) {
                let place = self.place_of(resolved);
                self.progress.clocks[place].last_ran = next_morning;
            }
        }
        // One roll can call for another at the same moment, as noticing that one is lost does for a new course.
        for resolved in spared {
            let gait = self.gait();
            self.wind(gait.clock(resolved.who, resolved.clock).unwrap_or(resolved), time, now);
        }
    }

    /// When a day's travel is over, counts it on each clock that goes by marches and ran today.
    pub(super) fn count_the_march(&mut self, gait: &Gait) {
        let next_morning = self.progress.next_morning();
        for resolved in &gait.clocks {
            let counts_marches = self.expedition.rules().clocks[resolved.clock].counts == Counts::Marches;
            if counts_marches
                && self.find(resolved).is_ok_and(|place| self.progress.clocks[place].last_ran == next_morning)
            {
                self.wind(resolved, Time::DAY, next_morning);
            }
        }
    }

    /// At the close of a day, counts it on the clocks that go by days.
    pub(super) fn count_the_day(&mut self, gait: &Gait) {
        for resolved in &gait.clocks {
            if self.ticks(resolved, Counts::Days) {
                self.wind(resolved, Time::DAY, self.progress.now);
            }
        }
    }

    /// Resets the clocks that have had their break, and at the end of a `night` those that need one.
    pub(super) fn reset_clocks(&mut self, night: bool) {
        let (clocks, progress) = (&self.expedition.rules().clocks, &mut self.progress);
        let (now, situation) = (progress.now, &mut progress.situation);
        progress.clocks.retain(|state| {
            let idle = now - state.last_ran;
            let rested = idle > SLACK && state.rest.map_or(night, |rest| idle + SLACK >= rest);
            if rested {
                situation.mark(state.who, clocks[state.clock].spent, 0);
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
            .filter(|state| !self.progress.has_reached(state.halt_until) && !gait.at_ease[state.who]);
        let state = owed.min_by_key(|state| std::cmp::Reverse(state.halt_until))?;
        Some((
            state.halt_until,
            Pause::Halt { who: state.who, clock: state.clock },
            state.last_ran > self.progress.this_morning(),
        ))
    }

    /// When, under way, a running clock next needs attention or an idle one that is spent is reset.
    pub(super) fn next_clock_event(&self, gait: &Gait) -> Time {
        let due = |state: &ClockState| {
            let resolved = gait.clock(state.who, state.clock);
            match state.rest {
                _ if resolved.is_some_and(|resolved| self.ticks(resolved, Counts::Moving)) => {
                    self.progress.now + state.left
                }
                Some(rest) if state.spent => state.last_ran + rest.max(SLACK.times(3)),
                _ => Time::NEVER,
            }
        };
        self.progress.clocks.iter().map(due).min().unwrap_or(Time::NEVER)
    }

    fn ticks(&self, resolved: &ResolvedClock, counts: Counts) -> bool {
        let rules = self.expedition.rules();
        let clock = &rules.clocks[resolved.clock];
        resolved.running
            && clock.counts == counts
            && clock.check.is_none_or(|check| self.chance.makes(&rules.checks[check]))
    }

    fn find(&self, resolved: &ResolvedClock) -> Result<usize, usize> {
        self.progress.clocks.binary_search_by_key(&(resolved.who, resolved.clock.index()), |state| {
            (state.who, state.clock.index())
        })
    }

    /// The place of the clock's state, started if need be. Where the limit has changed with the ground,
    /// the share that is left of it stays the same.
    fn place_of(&mut self, resolved: &ResolvedClock) -> usize {
        let &ResolvedClock { who, clock, limit, rest, .. } = resolved;
        let place = self.find(resolved).unwrap_or_else(|place| {
            let (last_ran, halt_until) = (self.progress.now, Time::ZERO);
            let state = ClockState {
                who,
                clock,
                limit,
                left: limit,
                spent: false,
                rolls: 0,
                failures: 0,
                harder: 0,
                last_ran,
                rest,
                halt_until,
            };
            self.progress.clocks.insert(place, state);
            place
        });
        let state = &mut self.progress.clocks[place];
        if !state.spent && state.limit != limit {
            state.left = state.left * (limit.exact_hours() / state.limit.exact_hours());
            state.limit = limit;
        }
        state.rest = rest;
        place
    }

    fn wind(&mut self, resolved: &ResolvedClock, time: Time, now: Time) {
        let place = self.place_of(resolved);
        let state = &mut self.progress.clocks[place];
        state.left -= time;
        state.last_ran = now;
        self.settle(resolved, place);
    }

    /// Marks the limit as spent and makes the rolls, for as much as has fallen due. Says whether any had.
    fn settle(&mut self, resolved: &ResolvedClock, place: usize) -> bool {
        let rules = self.expedition.rules();
        let clock = &rules.clocks[resolved.clock];
        let any_due = self.progress.clocks[place].left <= SLACK;
        while let Some(state) = self.progress.clocks.get_mut(place).filter(|state| state.left <= SLACK) {
            let was_spent = std::mem::replace(&mut state.spent, true);
            if was_spent {
                state.rolls += 1;
                state.harder += resolved.escalation;
            } else if resolved.halt > Time::ZERO {
                state.halt_until = self.progress.now + resolved.halt;
            }
            let overdue = if state.left + SLACK < Time::ZERO { state.left } else { Time::ZERO };
            let (number, harder, stage) = (state.rolls, state.harder, state.stage(clock));
            state.left = match clock.check {
                Some(_) => overdue + clock.gap(number),
                None if stage < clock.stages.into() => overdue + resolved.limit,
                None => Time::NEVER,
            };
            match &resolved.attempt {
                Some(attempt) if was_spent && self.is_moot(resolved.who, attempt) => {}
                Some(attempt) if was_spent => {
                    let now = self.progress.now;
                    let passed = self.attempt(resolved.who, attempt, &resolved.inputs, now, number, harder);
                    self.count_failures(place, attempt, passed);
                }
                // A mark that no rule reads would only make one situation look like two.
                _ if rules.heeds(clock.spent) => {
                    self.progress.situation.mark(resolved.who, clock.spent, stage)
                }
                _ => {}
            }
        }
        any_due
    }

    /// Tells of a run of failures, at the moment when it becomes long enough.
    fn count_failures(&mut self, place: usize, attempt: &Attempt, passed: bool) {
        let Some((_, text)) = &self.expedition.rules().checks[attempt.check].in_a_row else { return };
        let state = &mut self.progress.clocks[place];
        state.failures = if passed { 0 } else { state.failures.saturating_add(1) };
        if !passed && state.failures == attempt.in_a_row {
            let (who, rule, number) = (state.who, Rule::Check(attempt.check), state.rolls);
            self.observer
                .see(Event::Said { cause: &Cause { who, rule, at: self.progress.now, number }, text });
        }
    }
}
