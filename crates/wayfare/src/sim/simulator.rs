//! The day loop. It steps from one event to the next: a limit reached, a roll due, dusk, a leg's end.

use std::rc::Rc;

use super::{
    Chance, Event, Expedition, Gaits, Navigator, Observer, Pause, Progress, Refill, SLACK, Stretch, Veer,
    WayEvent,
};
use crate::pace::{Gait, Situation};
use crate::rules::{Moment, Words};
use crate::units::{Distance, Num, Time};
use crate::{Problem, Result};

/// The most events in one journey, counting one for each clock that runs. A century on foot takes a tenth of it.
const MOST_WORK: usize = 20_000_000;

pub struct Simulator<'a, C, O> {
    pub expedition: &'a Expedition,
    pub progress: Progress,
    pub chance: C,
    pub observer: O,
    pub(super) gaits: Gaits,
    /// The gait last asked for, which is most often the next one too.
    latest: Option<(Rc<Situation>, Rc<Gait>)>,
    /// What the navigator has reported, and the rules have yet to act on.
    pub(super) way_events: Vec<WayEvent>,
    pub(super) work: usize,
}

/// The words of the leg under way.
#[derive(Default)]
struct Ground {
    own: Words,
    /// With those of the whole journey.
    stated: Words,
    /// When the light or the weather next changes.
    sky_until: Time,
    /// The party's course, while the wind's direction counts.
    course: Option<Option<i32>>,
    vessel_obeys_hours: bool,
}

impl<'a, C: Chance, O: Observer> Simulator<'a, C, O> {
    /// `gaits` may be kept from earlier runs of the same party.
    pub fn new(expedition: &'a Expedition, gaits: &Gaits, chance: C, observer: O) -> Self {
        Self::resume(expedition, gaits, chance, observer, Progress::new(expedition))
    }

    /// As [`Simulator::new`], for a party that is already under way.
    pub fn resume(
        expedition: &'a Expedition,
        gaits: &Gaits,
        chance: C,
        observer: O,
        progress: Progress,
    ) -> Self {
        let (gaits, way_events) = (gaits.clone(), Vec::new());
        Self { expedition, progress, chance, observer, gaits, latest: None, way_events, work: 0 }
    }

    /// Makes a whole journey, and eats the evening meal of the day of arrival.
    pub fn complete(&mut self, way: &mut dyn Navigator) -> Result<()> {
        self.complete_by(way, Time::NEVER).map(drop)
    }

    /// As [`Simulator::complete`], but only until the moment `until`. Says whether the party arrived.
    pub fn complete_by(&mut self, way: &mut dyn Navigator, until: Time) -> Result<bool> {
        let arrived = self.run(way, until)?;
        if arrived {
            let gait = self.gait();
            self.count_the_march(&gait);
            self.eat(false);
        }
        Ok(arrived)
    }

    /// Goes on, day after day, until the party arrives, which it says, or `until` comes, or the observer interrupts.
    pub fn run(&mut self, way: &mut dyn Navigator, until: Time) -> Result<bool> {
        loop {
            let next_morning = self.progress.next_morning();
            if self.run_today(way, until.min(next_morning))? {
                return Ok(true);
            }
            if self.progress.has_reached(next_morning) && !self.observer.interrupts() {
                self.close_the_day()?;
            }
            if self.progress.has_reached(until) || self.observer.interrupts() {
                return Ok(false);
            }
        }
    }

    /// As [`Simulator::run`], for an `until` that is today. It never closes the day.
    pub fn run_today(&mut self, way: &mut dyn Navigator, until: Time) -> Result<bool> {
        let mut ground = Ground::default();
        self.chance.begin_day_at(way.weather_site());
        while let Some((leg, left)) = way.leg()? {
            self.pay_for_leg(leg, left);
            if left.is_done() {
                self.progress.at_hand = self.progress.at_hand.max(leg.refill);
                let refilled = self.refill(leg.refill);
                self.observer.see(Event::Finished { leg, refilled });
                way.finish_leg(self.progress.now, &mut self.way_events)?;
                self.follow_way_events();
                continue;
            }
            if self.progress.has_reached(until) || self.observer.interrupts() {
                return Ok(false);
            }
            let has_turned = ground.course.is_some_and(|course| course != leg.course);
            if self.progress.has_reached(ground.sky_until) || has_turned || ground.own != leg.words {
                ground.own.clone_from(&leg.words);
                ground.stated = leg.words.over(self.expedition.rules(), &self.expedition.words);
                (self.progress.situation.words, ground.sky_until) = self.sky_over(&ground.stated, leg.course);
                let heading = self.expedition.rules().known.heading;
                ground.course = self.progress.situation.words.has(heading).then_some(leg.course);
            }
            self.progress.situation.pace = leg.pace;
            ground.vessel_obeys_hours = leg.vessel_obeys_hours;
            let (was_lost, left) = (self.is_lost(), leg.left_at(self.progress.now, left));
            self.act(way, &ground, left, until.min(ground.sky_until))?;
            self.follow_way_events();
            if was_lost && !self.is_lost() {
                self.find_bearings(way)?;
            }
        }
        Ok(true)
    }

    /// Lets the party know where it is, which ends its being lost.
    pub fn find_bearings(&mut self, way: &mut dyn Navigator) -> Result<()> {
        self.shift_lost(i8::MIN);
        way.find_bearings(self.progress.now, &mut self.way_events)?;
        self.follow_way_events();
        Ok(())
    }

    fn follow_way_events(&mut self) {
        for index in 0..self.way_events.len() {
            let event = self.way_events[index];
            self.observer.see(Event::Way(event));
            match event {
                WayEvent::Entered(_) => self.fire(Moment::Entering, self.progress.now),
                WayEvent::Bearings { .. } => self.shift_lost(i8::MIN),
                _ => {}
            }
        }
        self.way_events.clear();
    }

    fn close_the_day(&mut self) -> Result<()> {
        self.progress.now = self.progress.next_morning();
        self.observer.see(Event::Night);
        let midnight = self.progress.now - self.expedition.morning;
        self.progress.situation.lodged = self.progress.at_hand == Refill::Everything;
        self.fire(Moment::Camp, midnight);
        self.progress.situation.lodged = false;

        self.eat(true);
        let gait = self.gait();
        self.count_the_march(&gait);
        self.count_the_day(&gait);
        self.reset_clocks(true);
        self.recover(&gait, true);
        self.refill_nightly_pools();
        self.progress.day += 1;
        (self.progress.halted, self.progress.has_dawned) = (Time::ZERO, false);
        self.observer.see(Event::Morning { day: self.progress.day });
        if i64::from(self.progress.day) >= Time::MOST_DAYS {
            return Err(
                Problem::new(format!("the journey is past the limit of {} days", Time::MOST_DAYS)).into()
            );
        }
        Ok(())
    }

    pub fn gait(&mut self) -> Rc<Gait> {
        let situation = &self.progress.situation;
        self.latest.take_if(|(latest, _)| **latest != *situation);
        let look_up = || self.gaits.entry(self.expedition, situation);
        Rc::clone(&self.latest.get_or_insert_with(look_up).1)
    }

    /// Does the next thing, stopping at `horizon` at the latest.
    fn act(&mut self, way: &mut dyn Navigator, ground: &Ground, left: Stretch, horizon: Time) -> Result<()> {
        self.reset_clocks(false);
        if !std::mem::replace(&mut self.progress.has_dawned, true) {
            self.fire(Moment::Dawn, self.progress.now);
        }
        let gait = self.gait();
        self.work += 1 + gait.clocks.len();
        if self.work > MOST_WORK {
            return Err(Problem::new("the journey is past the limit of what can be worked out")
                .help("shorten it, or the party")
                .into());
        }
        if self.recover(&gait, false) {
            return Ok(());
        }
        let Progress { now, delayed_until, .. } = self.progress;
        if let Stretch::Wait(wait) = left {
            way.advance(Stretch::Wait(wait - self.pause(&gait, horizon.min(now + wait), Pause::Wait)));
            self.progress.last_active = self.progress.now;
            return Ok(());
        }
        let hours = self.expedition.hours_a_day(&gait, ground.vessel_obeys_hours);
        let dusk = self.progress.this_morning() + hours + self.progress.halted;
        let is_past_dusk = self.progress.has_reached(dusk);
        if let Some(blocked) = &gait.blocked {
            self.hold(&gait, blocked, &ground.stated, horizon)?;
        } else if !self.progress.has_reached(delayed_until) {
            let is_over = is_past_dusk || delayed_until == self.progress.next_morning();
            let (why, until) =
                if is_over { (Pause::Camp, horizon) } else { (Pause::Delay, horizon.min(dusk)) };
            self.pause(&gait, until.min(delayed_until), why);
        } else if is_past_dusk && (gait.drift == Num::ZERO || ground.vessel_obeys_hours) {
            self.rest(way, &gait, left, horizon, Pause::Camp)?;
        } else if let Some((until, why, began_today)) = self.halt_due(&gait).filter(|_| !is_past_dusk) {
            let halt = self.rest(way, &gait, left, horizon.min(until), why)?;
            self.progress.halted += if began_today { halt } else { Time::ZERO };
        } else if !self.rests_ashore(way, &gait, dusk, horizon) && self.is_ready(way, &gait, is_past_dusk)? {
            self.go(way, &gait, left, if is_past_dusk { horizon } else { horizon.min(dusk) }, is_past_dusk);
        }
        Ok(())
    }

    /// Settles all that falls due on moving off. Says whether the leg and the gait still stand.
    fn is_ready(&mut self, way: &mut dyn Navigator, gait: &Gait, drifting: bool) -> Result<bool> {
        let now = self.progress.now;
        if way.set_off(now, &mut self.way_events)? || !drifting && self.start_clocks(gait) {
            return Ok(false);
        }
        let lost = self.is_lost().then(|| {
            let period = (now + SLACK).ticks() / gait.veer_hours.ticks();
            Veer { headway: gait.headway, degrees: gait.veer, draw: self.chance.veer(period as u64) }
        });
        Ok(!way.keep_course(lost, now, &mut self.way_events)?)
    }

    /// Stays put until `until`, or until someone recovers. Returns how long that was.
    pub(super) fn pause(&mut self, gait: &Gait, until: Time, why: Pause) -> Time {
        let from = self.progress.now;
        let to = until.min(self.next_recovery(gait, |_| true)).max(from);
        self.progress.now = to;
        self.observer.see(Event::Paused { from, to, why });
        to - from
    }

    /// Moves until the stretch is done, a clock needs attention, or `horizon` comes.
    fn go(&mut self, way: &mut dyn Navigator, gait: &Gait, mut left: Stretch, horizon: Time, drifting: bool) {
        let (rest, mph, counts) = match &mut left {
            Stretch::Distance(rest) => {
                let headway = if way.is_astray() { Num::ONE } else { gait.headway };
                (rest, if drifting { gait.drift } else { gait.mph * headway }, true)
            }
            Stretch::Crossing(rest) if gait.crossing > Time::ZERO => {
                (rest, Num::ONE / gait.crossing.exact_hours(), false)
            }
            Stretch::Crossing(_) => return way.advance(Stretch::Crossing(Distance::ZERO)),
            Stretch::Wait(_) => return,
        };
        let from = self.progress.now;
        let arrival = from + Gait::time_for(*rest, mph);
        let due = if drifting { Time::NEVER } else { self.next_clock_event(gait) };
        let due = due.min(self.next_recovery(gait, |who| gait.at_ease[who]));
        // Of moments within the slack, the horizon wins and then the clock: the arrival is the one that was rounded.
        let first = arrival.min(due).min(horizon);
        let to =
            [horizon, due].into_iter().find(|moment| *moment <= first + SLACK).unwrap_or(first).max(from);
        let covered =
            if arrival <= to + SLACK { *rest } else { Gait::distance_in(to - from, mph).min(*rest) };
        *rest -= covered;
        way.advance(left);

        let distance = if counts { covered } else { Distance::ZERO };
        self.progress.now = to;
        self.progress.last_active = to;
        self.progress.travelled += distance;
        self.leave_the_inn();
        self.progress.at_hand = Refill::water_if(gait.finds_water);
        self.observer.see(Event::Moved {
            from,
            to,
            distance,
            drifting,
            situation: &self.progress.situation,
            gait,
        });
        for held in self.progress.conditions.iter_mut().filter(|held| !gait.at_ease[held.who]) {
            held.resting_since = to;
        }
        if !drifting {
            self.run_clocks(gait, to - from);
        }
        self.refill(self.progress.at_hand);
    }
}
