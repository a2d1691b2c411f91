//! The fast way through many trials: known [`Days`] are only rolled, and new ones go through the simulator.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::days::{CachedRoll, DayKey, Days, Evening, Meal, Next, RecordedRoll, Today, days_later};
use super::grades::Grades;
use super::tally::{Outcome, slot};
use super::{Tally, Trials, unless_stuck};
use crate::Result;
use crate::dice::Dice;
use crate::journey::{
    Bookmark, Chance, DayWeather, Event, Gaits, Observer, Progress, Roll, Seeded, Simulator, Stretch,
};
use crate::rules::{Aim, Check, Id, Purpose, Throw};
use crate::units::{Distance, Num, Time};
use crate::weather::Weather;

/// Past about this many bytes of days, they are all forgotten.
const MOST_BYTES: usize = 64 << 20;
/// Stands for a check whose failure is certain.
const HOPELESS: Throw = Throw { dice: Dice::fixed(0), aim: Aim::AtLeast, target: 1, worst_of: 1 };
/// A day that stops this far short of a leg's end is clear of any rounding there.
const CLEAR: Distance = Distance::from_nanometres(100 * Distance::FOOT.nanometres());

/// Runs trials on one thread.
pub struct Runner<'a> {
    trials: &'a Trials<'a>,
    gaits: Gaits,
    afloat_throughout: bool,
    temperatures: Grades,
    snows: Grades,
    /// For each check, whether its result can change what follows.
    decisive: Vec<bool>,
    /// The first sky seen of each grade. It stands for the rest, which spares working out their gaits.
    skies: FxHashMap<u64, Option<DayWeather>>,
    /// Each different day's worth of light, and which of them each day has.
    lightings: IndexSet<Vec<(Num, Time)>, FxBuildHasher>,
    lights: Vec<u32>,
    days: Days,
    /// The most that a day has covered without ending its leg.
    longest: Distance,
    /// The failures before today, in case today's must be taken back.
    failed_before: Vec<bool>,
}

/// The fate and the witness of a day that has not been seen before.
struct Under<'a>(Seeded<'a>, Option<DayWeather>);
#[derive(Default)]
struct Log {
    rolls: Vec<Roll>,
    failures: Vec<(usize, Id<Check>)>,
    meal: Meal,
}

impl<'a> Runner<'a> {
    pub(super) fn new(trials: &'a Trials<'a>) -> Self {
        let (rules, mut gaits) = (trials.expedition.rules(), Gaits::default());
        let mut sim = Simulator::new(trials.expedition, &mut gaits, trials.chance(), ());
        sim.prepare_for(trials.legs);
        let decisive = rules.checks.iter().map(|(id, check)| {
            let heals = rules.conditions.iter().any(|(_, state)| state.check == Some(id));
            let shifts = !check.inflicts.is_empty() || !check.lifts.is_empty();
            heals || shifts || check.then.is_some() || check.feeds.is_some()
        });
        Self {
            trials,
            afloat_throughout: sim.afloat_throughout,
            gaits,
            temperatures: Grades::of(rules.known.temperature, rules),
            snows: Grades::of(rules.known.snow, rules),
            decisive: decisive.collect(),
            skies: FxHashMap::default(),
            lightings: IndexSet::default(),
            lights: Vec::new(),
            days: Days::default(),
            longest: Distance::ZERO,
            failed_before: Vec::new(),
        }
    }

    /// Counts what comes of these trials.
    pub fn run(&mut self, trials: Range<u64>) -> Result<Tally> {
        let (expedition, chance) = (self.trials.expedition, self.trials.chance());
        let (mut tally, mut outcome) = (Tally::default(), Outcome::new(expedition));
        for trial in trials {
            if !(1..=MOST_BYTES).contains(&self.days.bytes) {
                self.days = Days::default();
                self.days.number(Progress::new(expedition));
            }
            outcome.clear();
            self.trial(chance.trial(trial), &mut outcome)?;
            tally.count(&outcome, expedition);
        }
        Ok(tally)
    }

    fn trial(&mut self, mut chance: Seeded<'a>, outcome: &mut Outcome) -> Result<()> {
        let (mut morning, mut at) = (0, Bookmark::default());
        for day in 0..self.trials.last_day {
            at.left = at.left.or_else(|| self.trials.legs.get(at.leg).map(|leg| leg.stretch));
            let weather = chance.weather(day);
            let dawn =
                DayKey { morning, light: self.light(day), sky: weather.map_or(0, |it| self.grade(it)), at };
            let today = Today { chance: &chance, day };
            let Evening { meal, next } = match self.recall(dawn, today, &mut outcome.failed) {
                Some(evening) => evening,
                None => self.learn(dawn, today, &mut outcome.failed)?,
            };
            outcome.packing.refill(meal.refill);
            outcome.eat(&meal.needed, &meal.used);
            outcome.packing.refill(meal.then);
            (morning, at) = match next {
                Next::Onward { morning, covered } => {
                    (morning, Bookmark { left: Some(Stretch::Distance(to_go(at) - covered)), ..at })
                }
                Next::Morning { morning, at } => (morning, at),
                Next::Arrived(time) => {
                    outcome.arrival =
                        Some((day + 1, self.trials.is_in_time(Time::DAY.times(day.into()) + time)));
                    break;
                }
                Next::Stuck => break,
            };
        }
        Ok(())
    }

    /// Rolls a day that has been seen before, on any part of this leg or else on just this part.
    #[inline]
    fn recall(&mut self, dawn: DayKey, today: Today, failed: &mut [bool]) -> Option<Evening> {
        let room = to_go(dawn.at) - CLEAR;
        if room > self.longest {
            return self.days.follow(&anywhere(dawn), today, failed).copied();
        }
        failed.clone_into(&mut self.failed_before);
        let fits =
            |evening: &&Evening| matches!(evening.next, Next::Onward { covered, .. } if covered < room);
        let evening = self.days.follow(&anywhere(dawn), today, failed).filter(fits).or_else(|| {
            failed.copy_from_slice(&self.failed_before);
            self.days.follow(&dawn, today, failed)
        });
        evening.copied()
    }

    /// Takes a day through the simulator, and adds it to those known.
    #[cold]
    fn learn(&mut self, dawn: DayKey, today: Today<'_, 'a>, failed: &mut [bool]) -> Result<Evening> {
        let (trials, checks, Today { chance, day }) =
            (self.trials, &self.trials.expedition.rules().checks, today);
        let sky = *self.skies.entry(dawn.sky).or_insert_with(|| chance.clone().sky(day));
        let mut sim =
            Simulator::new(trials.expedition, &mut self.gaits, Under(chance.clone(), sky), Log::default());
        (sim.progress, sim.afloat_throughout) =
            (self.days.morning(dawn.morning, day), self.afloat_throughout);
        let mut at = dawn.at;
        let arrived = unless_stuck(sim.day(trials.legs, &mut at))?;
        let covered = sim.progress.travelled;
        let (key, next) = match arrived {
            None => (dawn, Next::Stuck),
            Some(true) => (dawn, Next::Arrived(sim.progress.now - sim.progress.this_morning())),
            Some(false) if at.leg == dawn.at.leg && to_go(at) > CLEAR => {
                (anywhere(dawn), Next::Onward { morning: self.days.number(sim.progress), covered })
            }
            Some(false) => (dawn, Next::Morning { morning: self.days.number(sim.progress), at }),
        };
        self.longest = self.longest.max(covered.min(to_go(dawn.at)));

        let Log { rolls, failures, meal } = sim.observer;
        failures.into_iter().for_each(|(who, check)| failed[slot(checks.count(), who, check)] = true);
        let lesson = |roll: &Roll| RecordedRoll {
            stake: CachedRoll {
                key: days_later(chance.key(roll), -i64::from(day)),
                throw: roll.throw.unwrap_or(HOPELESS),
                slot: slot(checks.count(), roll.who, roll.check),
            },
            decisive: self.decisive[roll.check.index()],
            feeds: checks[roll.check].feeds,
        };
        let evening = Evening { meal, next };
        self.days.learn(key, today, rolls.iter().map(lesson), evening);
        Ok(evening)
    }

    #[inline]
    fn grade(&self, weather: Weather) -> u64 {
        let temperature = self.temperatures.grade(weather.fahrenheit.into());
        let snow = self.snows.grade(weather.snow_inches.into());
        (weather.index() as u64) << 32 | u64::from(temperature) << 16 | u64::from(snow)
    }

    /// Days are asked for in order, so at most the last is new.
    #[inline]
    fn light(&mut self, day: u32) -> u32 {
        if day as usize == self.lights.len() {
            let (expedition, morning) = (self.trials.expedition, Time::DAY.times(day.into()));
            let after =
                |&(_, until): &(Num, Time)| expedition.light(until).filter(|_| until < morning + Time::DAY);
            let changes = std::iter::successors(expedition.light(morning), after);
            let lighting = changes.map(|(light, until)| (light, until - morning)).collect();
            self.lights.push(self.lightings.insert_full(lighting).0 as u32);
        }
        self.lights[day as usize]
    }
}

fn anywhere(dawn: DayKey) -> DayKey {
    DayKey { at: Bookmark { left: None, ..dawn.at }, ..dawn }
}

/// The miles left of the leg under way.
fn to_go(at: Bookmark) -> Distance {
    at.left.map_or(Distance::ZERO, Stretch::distance)
}

impl Chance for Under<'_> {
    fn rolls_for(&self, purpose: Purpose) -> bool {
        self.0.rolls_for(purpose)
    }

    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64 {
        self.0.throw(roll, throw)
    }

    fn amount(&mut self, roll: &Roll, dice: Dice) -> i64 {
        self.0.amount(roll, dice)
    }

    fn sky(&mut self, _: u32) -> Option<DayWeather> {
        self.1
    }
}

impl Observer for Log {
    fn see(&mut self, event: Event) {
        let Self { rolls, failures, meal } = self;
        match event {
            Event::Rolled { roll, passed, .. } => {
                rolls.push(*roll);
                failures.extend((!passed).then_some((roll.who, roll.check)));
            }
            Event::Ate { needed, used, then } => (meal.needed, meal.used, meal.then) = (*needed, *used, then),
            Event::Finished { leg } => meal.refill = meal.refill.max(leg.refill),
            _ => {}
        }
    }
}
