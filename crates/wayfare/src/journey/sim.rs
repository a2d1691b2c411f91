//! The simulator. It steps from one event to the next: a limit reached, a roll due, dusk, a leg's end.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::progress::SLACK;
use super::{Bookmark, Chance, Event, Expedition, Leg, Observer, Pause, Progress, Refill, Stretch};
use crate::pace::{Assessment, Blocked, Gait, Medium, Situation};
use crate::rules::Words;
use crate::units::{Distance, Num, Time};
use crate::{Error, Problem, Result};

/// The most events in one journey, counting one for each clock that runs. A century on foot takes a tenth of it.
const MOST_WORK: usize = 20_000_000;
/// A party that has not been able to move for this long never will.
const LONGEST_HOLD: Time = Time::DAY.times(400);

/// The gaits of one expedition's party, each worked out when it is first needed.
#[derive(Default)]
pub struct Gaits {
    known: FxHashMap<Rc<Situation>, Rc<Gait>>,
    /// How many travellers' worth are kept.
    held: usize,
}

pub struct Simulator<'a, F, W> {
    pub expedition: &'a Expedition<'a>,
    pub progress: Progress,
    pub chance: F,
    pub observer: W,
    /// Whether hours have been ordered for a journey that is all afloat, so that they bind vessels too.
    pub afloat_throughout: bool,
    /// Whether a lost party keeps its speed, because whoever drives the trek sends it astray on a map.
    pub strays: bool,
    gaits: &'a mut Gaits,
    /// The gait last asked for, which is most often the next one too.
    latest: Option<(Rc<Situation>, Rc<Gait>)>,
    work: usize,
}

impl Gaits {
    fn get(&mut self, expedition: &Expedition, situation: &Situation) -> Rc<Gait> {
        self.entry(expedition, situation).1
    }

    fn entry(&mut self, expedition: &Expedition, situation: &Situation) -> (Rc<Situation>, Rc<Gait>) {
        const MOST_HELD: usize = 200_000;
        if let Some((situation, gait)) = self.known.get_key_value(situation) {
            return (Rc::clone(situation), Rc::clone(gait));
        }
        if self.held > MOST_HELD {
            *self = Self::default();
        }
        self.held += expedition.roster.members.len();
        let gait = Rc::new(Assessment::new(&expedition.roster, situation, false).gait());
        let situation = Rc::new(situation.clone());
        self.known.insert(Rc::clone(&situation), Rc::clone(&gait));
        (situation, gait)
    }
}

impl<'a, F: Chance, W: Observer> Simulator<'a, F, W> {
    /// `gaits` may be kept from earlier treks of the same expedition.
    pub fn new(expedition: &'a Expedition<'a>, gaits: &'a mut Gaits, chance: F, observer: W) -> Self {
        Self {
            expedition,
            progress: Progress::new(expedition),
            chance,
            observer,
            afloat_throughout: false,
            strays: false,
            gaits,
            latest: None,
            work: 0,
        }
    }

    /// Makes a whole journey, and eats the evening meal of the day of arrival.
    pub fn run(&mut self, legs: &[Leg]) -> Result<()> {
        self.run_for(legs, u32::MAX).map(drop)
    }

    /// Makes a journey for up to so many days. Says whether the party arrived.
    pub fn run_for(&mut self, legs: &[Leg], days: u32) -> Result<bool> {
        self.prepare_for(legs);
        let mut bookmark = Bookmark::default();
        for _ in 0..days {
            if self.day(legs, &mut bookmark)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Goes on until the next morning or the journey's end, with one evening meal. Says whether the party arrived.
    pub fn day(&mut self, legs: &[Leg], bookmark: &mut Bookmark) -> Result<bool> {
        let morning = self.progress.next_morning();
        while let Some(leg) = legs.get(bookmark.leg) {
            let left = bookmark.left.get_or_insert(leg.stretch);
            self.advance(leg, left, morning)?;
            if !left.is_done() {
                return self.morning().map(|()| false);
            }
            *bookmark = Bookmark { leg: bookmark.leg + 1, left: None };
        }
        let gait = self.gait();
        self.count_the_march(&gait);
        self.eat(&gait);
        Ok(true)
    }

    /// Settles what depends on the journey as a whole.
    pub fn prepare_for(&mut self, legs: &[Leg]) {
        let mut moving = legs.iter().filter(|leg| !matches!(leg.stretch, Stretch::Wait(_)));
        let expedition = self.expedition;
        self.afloat_throughout = expedition.hours.is_some()
            && moving.all(|leg| {
                self.gaits.get(expedition, &expedition.situation(&leg.words)).medium == Medium::Water
            });
    }

    /// Works at what is `left` of a leg until it is done or the moment `until` comes.
    pub fn advance(&mut self, leg: &Leg, left: &mut Stretch, until: Time) -> Result<()> {
        let words = leg.words.over(self.expedition.rules(), &self.expedition.words);
        let mut sky_until = Time::ZERO;
        while !left.is_done() {
            if self.progress.has_reached(until) || self.observer.interrupts() {
                return Ok(());
            }
            if self.progress.has_reached(self.progress.next_morning()) {
                self.morning()?;
            }
            if self.progress.has_reached(sky_until) {
                (self.progress.situation.words, sky_until) = self.sky_over(&words);
            }
            self.act(&words, left, until.min(sky_until))?;
        }
        self.progress.at_hand = self.progress.at_hand.max(leg.refill);
        self.refill(leg.refill);
        self.observer.see(Event::Finished { leg });
        Ok(())
    }

    /// Closes the day and begins the next.
    pub fn morning(&mut self) -> Result<()> {
        self.progress.now = self.progress.next_morning();
        let gait = self.gait();
        self.eat(&gait);
        let gait = self.gait();
        self.count_the_march(&gait);
        self.count_the_day(&gait);
        self.reset_dials(true);
        self.recover(&gait, true);
        self.progress.day += 1;
        self.progress.halted = Time::ZERO;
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

    /// The words with the present light and weather where they are silent, and when those next change.
    pub fn sky_over(&mut self, stated: &Words) -> (Words, Time) {
        let known = &self.expedition.rules().known;
        let light = self.expedition.light(self.progress.now + SLACK);
        let sky = self.chance.sky(self.progress.day);
        let weather = sky.map(|sky| {
            [(known.weather, sky.weather), (known.snow, sky.snow_inches), (known.temperature, sky.fahrenheit)]
        });
        let mut words = stated.clone();
        for (figure, value) in
            light.map(|(light, _)| (known.light, light)).into_iter().chain(weather.into_iter().flatten())
        {
            if !stated.has(figure)
                && self.expedition.rules().figures[figure].default.unwrap_or_default() != value
            {
                words.set(figure, value);
            }
        }
        (words, light.map_or(Time::NEVER, |(_, until)| until).min(self.progress.next_morning()))
    }

    /// Does the next thing, stopping at `horizon` at the latest.
    fn act(&mut self, stated: &Words, left: &mut Stretch, horizon: Time) -> Result<()> {
        self.reset_dials(false);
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
        let now = self.progress.now;
        if let Stretch::Wait(wait) = left {
            *wait -= self.pause(&gait, horizon.min(now + *wait), Pause::Wait);
            self.progress.last_active = self.progress.now;
            return Ok(());
        }
        let hours = self.expedition.hours_a_day(&gait, self.afloat_throughout);
        let dusk = self.progress.this_morning() + hours + self.progress.halted;
        if let Some(blocked) = &gait.blocked {
            self.hold(&gait, blocked, stated, horizon)?;
        } else if self.progress.has_reached(dusk) {
            let may_drift = gait.drift > Num::ZERO && !self.afloat_throughout;
            if may_drift {
                self.go(&gait, left, horizon, true);
            } else {
                self.pause(&gait, horizon, Pause::Camp);
            }
        } else if let Some((until, why, began_today)) = self.halt_due(&gait) {
            let halt = self.pause(&gait, horizon.min(until), why);
            self.progress.halted += if began_today { halt } else { Time::ZERO };
        } else if !self.start_dials(&gait) {
            self.go(&gait, left, horizon.min(dusk), false);
        }
        Ok(())
    }

    /// Waits for whoever is blocked to recover, or for the sky to change; fails if neither would help.
    fn hold(&mut self, gait: &Gait, blocked: &Blocked, stated: &Words, horizon: Time) -> Result<()> {
        let rested =
            Situation { words: stated.clone(), marks: Vec::new(), ..self.progress.situation.clone() };
        let for_good = self.gaits.get(self.expedition, &rested).blocked.clone();
        let as_stated = Situation { words: stated.clone(), ..self.progress.situation.clone() };
        let only_the_sky = self.gaits.get(self.expedition, &as_stated).blocked.is_none();
        let may_mend = only_the_sky || gait.recoveries.iter().any(|recovery| recovery.who == blocked.who);
        if for_good.is_none() && may_mend && self.progress.now - self.progress.last_active < LONGEST_HOLD {
            self.pause(gait, horizon, Pause::Held { reason: &blocked.reason });
            return Ok(());
        }
        let reason = &for_good.as_ref().unwrap_or(blocked).reason;
        let day = (self.progress.day > 0).then(|| format!("day {}", self.progress.day + 1));
        let ground =
            Some(stated.spell(self.expedition.rules()).join(" ")).filter(|ground| !ground.is_empty());
        let context = day.into_iter().chain(ground).join(", ");
        let message = if context.is_empty() { reason.clone() } else { format!("{context}: {reason}") };
        let help =
            for_good.and_then(|_| Assessment::new(&self.expedition.roster, &rested, true).why_blocked());
        Err(Error::impossible(Problem { help, ..message.into() }))
    }

    /// Stays put until `until`, or until someone recovers. Returns how long that was.
    fn pause(&mut self, gait: &Gait, until: Time, why: Pause) -> Time {
        let from = self.progress.now;
        let to = until.min(self.next_recovery(gait, |_| true)).max(from);
        self.progress.now = to;
        self.observer.see(Event::Paused { from, to, why });
        to - from
    }

    /// Moves until the stretch is done, a clock needs attention, or `horizon` comes.
    fn go(&mut self, gait: &Gait, left: &mut Stretch, horizon: Time, drifting: bool) {
        let (rest, mph, counts) = match left {
            Stretch::Distance(rest) => {
                let headway = if self.strays { Num::ONE } else { gait.headway };
                (rest, if drifting { gait.drift } else { gait.mph * headway }, true)
            }
            Stretch::Crossing(rest) if gait.crossing > Time::ZERO => {
                (rest, Num::ONE / gait.crossing.exact_hours(), false)
            }
            Stretch::Crossing(rest) => return *rest = Distance::ZERO,
            Stretch::Wait(_) => return,
        };
        let from = self.progress.now;
        let arrival = from + Gait::time_for(*rest, mph);
        let due = if drifting { Time::NEVER } else { self.next_dial_event(gait) };
        let due = due.min(self.next_recovery(gait, |who| gait.at_ease[who]));
        // Of moments that are one, the horizon is the one that rounding has not touched.
        let first = arrival.min(due).min(horizon);
        let to =
            [horizon, due].into_iter().find(|moment| *moment <= first + SLACK).unwrap_or(first).max(from);
        let covered =
            if arrival <= to + SLACK { *rest } else { Gait::distance_in(to - from, mph).min(*rest) };
        *rest -= covered;

        let distance = if counts { covered } else { Distance::ZERO };
        self.progress.now = to;
        self.progress.last_active = to;
        self.progress.travelled += distance;
        self.progress.at_hand = Refill::Nothing;
        self.observer.see(Event::Moved {
            from,
            to,
            distance,
            drifting,
            situation: &self.progress.situation,
            gait,
        });
        for ailment in self.progress.conditions.iter_mut().filter(|ailment| !gait.at_ease[ailment.who]) {
            ailment.resting_since = to;
        }
        if !drifting {
            self.run_dials(gait, to - from);
        }
    }
}
