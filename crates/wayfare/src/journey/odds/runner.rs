//! The fast way through many trials: known [`Days`] are only rolled, and new ones go through the simulator.
//!
//! A party that strays or goes round a closure is soon somewhere that no other has been. Its trial is finished by the
//! simulator alone.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::days::{CachedRoll, DayEnd, DayKey, Days, Decider, Meal, Next, RecordedRoll, Today, days_later};
use super::skies::{Skies, Typical};
use super::tally::{Outcome, slot};
use super::{Kept, Setting, Tally, Trials, unless_stuck};
use crate::Result;
use crate::calendar::Season;
use crate::rules::Throw;
use crate::sim::{
    AmountRoll, Bookmark, Cause, Chance, Event, Gaits, Navigator, Observer, Progress, Roll, Seeded,
    Simulator, Stretch, WayEvent,
};
use crate::units::{Distance, Num, Time};
use crate::weather::Climate;

/// Past about this many bytes of days, they are all forgotten.
const MOST_BYTES: usize = 64 << 20;
/// A day that stops this far short of a leg's end is clear of any rounding there.
const CLEAR: Distance = Distance::from_nanometres(100 * Distance::FOOT.nanometres());

/// Runs trials on one thread.
pub struct Runner<'a> {
    trials: &'a Trials<'a>,
    kept: Kept,
    cache: Cache<'a>,
}

pub(super) struct Cache<'a> {
    setting: &'a Setting<'a>,
    skies: Skies<'a>,
    /// The climate of each leg of the way on which a day has begun.
    climates: FxHashMap<usize, &'a Climate>,
    /// Each different kind of date, and which of them each day has.
    date_kinds: IndexSet<DateKind, FxBuildHasher>,
    dates: Vec<u32>,
    days: Days,
    /// The most that a day has covered without ending its leg.
    longest: Distance,
    /// The failures before today, in case today's must be taken back.
    failed_before: Vec<bool>,
}

/// A day's light with the moments at which it changes, and the season before and after midnight.
type DateKind = (Vec<(Num, Time)>, [Option<Season>; 2]);

/// The observer of a day that has not been seen before.
#[derive(Default)]
struct Log {
    rolls: Vec<Logged>,
    failures: Vec<Roll>,
    meal: Meal,
    met_closure: bool,
}

enum Logged {
    Check(Roll, Throw),
    Amount(AmountRoll),
}

impl<'a> Runner<'a> {
    pub(super) fn new(trials: &'a Trials<'a>) -> Self {
        Self { trials, kept: Kept::default(), cache: Cache::new(&trials.setting) }
    }

    /// Counts what comes of these trials.
    pub fn run(&mut self, trials: Range<u64>) -> Result<Tally> {
        self.trials.lead(&mut self.kept, |way, gaits| self.cache.run(trials, way, gaits))
    }
}

impl<'a> Cache<'a> {
    pub fn new(setting: &'a Setting<'a>) -> Self {
        Self {
            setting,
            skies: Skies::new(setting),
            climates: FxHashMap::default(),
            date_kinds: IndexSet::default(),
            dates: Vec::new(),
            days: Days::default(),
            longest: Distance::ZERO,
            failed_before: Vec::new(),
        }
    }

    pub fn run(&mut self, trials: Range<u64>, way: &mut dyn Navigator, gaits: &Gaits) -> Result<Tally> {
        let (expedition, chance) = (self.setting.expedition, self.setting.chance());
        let (mut tally, mut outcome) = (Tally::default(), Outcome::new(expedition));
        way.go_to(Bookmark::default());
        let start = way.bookmark().unwrap_or_default();
        for trial in trials {
            if !(1..=MOST_BYTES).contains(&self.days.bytes) {
                self.days = Days::default();
                self.days.number(self.setting.start.clone());
            }
            outcome.clear();
            self.trial(chance.trial(trial), start, way, gaits, &mut outcome)?;
            tally.count(&outcome, expedition);
        }
        Ok(tally)
    }

    fn trial(
        &mut self,
        mut chance: Seeded<'a>,
        mut at: Bookmark,
        way: &mut dyn Navigator,
        gaits: &Gaits,
        outcome: &mut Outcome,
    ) -> Result<()> {
        let mut morning = 0;
        for day in self.setting.start.day..self.setting.last_day {
            chance.climate = self.climate(at, way);
            let sky = chance.weather(day).map_or(0, |weather| self.skies.typical(weather).1);
            let (key, today) =
                (DayKey { morning, date: self.date(day), sky, at }, Today { chance: &chance, day });
            let (DayEnd { meal, met_closure, next }, elsewhere) =
                match self.recall(key, today, &mut outcome.failed) {
                    Some(end) => (end, None),
                    None => self.learn(key, today, way, gaits, &mut outcome.failed)?,
                };
            outcome.met_closure |= met_closure;
            outcome.paid += meal.paid;
            outcome.packing.refill(meal.refill);
            outcome.eat(&meal.needed, &meal.used);
            outcome.packing.refill(meal.then);
            if let Some(progress) = elsewhere {
                return self.setting.finish(Typical(chance, &mut self.skies), way, gaits, *progress, outcome);
            }
            (morning, at) = match next {
                Next::Onward { morning, covered } => {
                    (morning, Bookmark { left: Some(Stretch::Distance(to_go(at) - covered)), ..at })
                }
                Next::Morning { morning, at } => (morning, at),
                Next::Arrived(time) => {
                    outcome.arrival =
                        Some((day + 1, self.setting.is_in_time(Time::DAY.times(day.into()) + time)));
                    break;
                }
                Next::Stuck => break,
            };
        }
        Ok(())
    }

    /// Rolls a day that has been seen before, on any part of this leg or else on just this part.
    #[inline]
    fn recall(&mut self, key: DayKey, today: Today, failed: &mut [bool]) -> Option<DayEnd> {
        let room = to_go(key.at) - CLEAR;
        if room > self.longest {
            return self.days.follow(&anywhere(key), today, failed).copied();
        }
        failed.clone_into(&mut self.failed_before);
        let fits = |end: &&DayEnd| matches!(end.next, Next::Onward { covered, .. } if covered < room);
        let on_this_leg = (room > Distance::ZERO).then(|| self.days.follow(&anywhere(key), today, failed));
        let end = on_this_leg.flatten().filter(fits).or_else(|| {
            failed.copy_from_slice(&self.failed_before);
            self.days.follow(&key, today, failed)
        });
        end.copied()
    }

    /// Takes a day through the simulator, and adds it to those known. If the party has left its way, the day is not
    /// added, and its progress is returned too.
    #[cold]
    fn learn(
        &mut self,
        key: DayKey,
        today: Today<'_, 'a>,
        way: &mut dyn Navigator,
        gaits: &Gaits,
        failed: &mut [bool],
    ) -> Result<(DayEnd, Option<Box<Progress>>)> {
        let (expedition, Today { chance, day }) = (self.setting.expedition, today);
        let (dice, progress) =
            (Typical(chance.clone(), &mut self.skies), self.days.morning(key.morning, day));
        let mut sim = Simulator::resume(expedition, gaits, dice, Log::default(), progress);
        way.go_to(key.at);
        let arrived = unless_stuck(sim.complete_by(way, sim.progress.next_morning()))?;

        let Simulator { progress, observer: Log { rolls, failures, meal, met_closure }, .. } = sim;
        let checks = expedition.rules().checks.count();
        failures.into_iter().for_each(|roll| failed[slot(checks, roll.who, roll.check)] = true);
        let (covered, mut stored_as) = (progress.travelled, key);
        let next = match (arrived, way.bookmark()) {
            (None, _) => Next::Stuck,
            (Some(true), _) => Next::Arrived(progress.now - progress.this_morning()),
            (Some(false), None) => {
                return Ok((DayEnd { meal, met_closure, next: Next::Stuck }, Some(progress.into())));
            }
            (Some(false), Some(at)) if at.leg == key.at.leg && to_go(at) > CLEAR => {
                stored_as = anywhere(key);
                Next::Onward { morning: self.days.number(progress), covered }
            }
            (Some(false), Some(at)) => Next::Morning { morning: self.days.number(progress), at },
        };
        let end = DayEnd { meal, met_closure, next };
        if way.bookmark().is_some() {
            self.longest = self.longest.max(covered.min(to_go(key.at)));
            let rolls = rolls.iter().filter_map(|roll| self.setting.recorded(roll, today));
            self.days.learn(stored_as, today, rolls, end);
        }
        Ok((end, None))
    }

    #[inline]
    fn climate(&mut self, at: Bookmark, way: &mut dyn Navigator) -> Option<&'a Climate> {
        let skies = self.setting.skies.as_ref()?;
        Some(self.climates.entry(at.leg).or_insert_with(|| {
            way.go_to(at);
            skies.climate(way.weather_site())
        }))
    }

    /// Days are asked for in order, so at most the last is new.
    #[inline]
    fn date(&mut self, day: u32) -> u32 {
        let place = (day - self.setting.start.day) as usize;
        if place == self.dates.len() {
            let (expedition, morning) = (self.setting.expedition, Time::DAY.times(day.into()));
            let after =
                |&(_, until): &(Num, Time)| expedition.light(until).filter(|_| until < morning + Time::DAY);
            let changes = std::iter::successors(expedition.light(morning), after);
            let light = changes.map(|(light, until)| (light, until - morning)).collect();
            let seasons = [morning, morning + Time::DAY].map(|moment| expedition.season(moment));
            self.dates.push(self.date_kinds.insert_full((light, seasons)).0 as u32);
        }
        self.dates[place]
    }
}

impl Setting<'_> {
    /// A roll as the cache keeps it, unless it can only come out one way.
    fn recorded(&self, logged: &Logged, today: Today) -> Option<RecordedRoll> {
        let key = |cause: &Cause| days_later(today.chance.key(cause), -i64::from(today.day));
        let checks = &self.expedition.rules().checks;
        Some(match *logged {
            Logged::Amount(AmountRoll { dice, .. }) if dice.min() == dice.max() => return None,
            Logged::Amount(AmountRoll { cause, index, dice }) => {
                RecordedRoll::Decisive(Decider::Amount { key: key(&cause), index, dice })
            }
            Logged::Check(roll, throw) => {
                let check = &checks[roll.check];
                let is_decisive = check.decisive && !roll.changes_nothing;
                let roll = CachedRoll {
                    key: key(&roll.cause()),
                    throw,
                    slot: slot(checks.count(), roll.who, roll.check),
                };
                match is_decisive {
                    true if check.reads_the_total() => RecordedRoll::Decisive(Decider::Margin(roll)),
                    true if throw.can_fail() && throw.can_pass() => {
                        RecordedRoll::Decisive(Decider::Pass(roll))
                    }
                    _ => RecordedRoll::Idle(roll),
                }
            }
        })
    }
}

fn anywhere(key: DayKey) -> DayKey {
    DayKey { at: Bookmark { left: None, ..key.at }, ..key }
}

/// The miles left of the leg under way.
fn to_go(at: Bookmark) -> Distance {
    at.left.map_or(Distance::ZERO, Stretch::distance)
}

impl Observer for Log {
    fn see(&mut self, event: Event) {
        let Self { rolls, failures, meal, met_closure } = self;
        match event {
            Event::Rolled { roll, passed, .. } => {
                rolls.push(Logged::Check(*roll, roll.throw.unwrap_or(Throw::HOPELESS)));
                failures.extend((!passed).then_some(*roll));
            }
            Event::RolledAmount(roll) => rolls.push(Logged::Amount(*roll)),
            Event::Paid(payment) => meal.paid += payment.amount(),
            Event::Ate { needed, used, then } => (meal.needed, meal.used, meal.then) = (*needed, *used, then),
            Event::Way(WayEvent::Closed { .. }) => *met_closure = true,
            _ => meal.refill = meal.refill.max(event.refill()),
        }
    }
}
