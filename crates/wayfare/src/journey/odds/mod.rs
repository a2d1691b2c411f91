//! Rolling a journey many times. Ranges of trials run apart and their tallies add up, so the result is the
//! same on any number of threads.

mod days;
mod runner;
mod skies;
mod summary;
mod tally;
mod usual;

use std::ops::Range;

pub use runner::Runner;
pub use summary::{CostOdds, Harm, MemberOdds, Odds, SupplyOdds};
pub use tally::Tally;

use self::tally::Outcome;
use itertools::Itertools;

use crate::error::ErrorKind;
use crate::planner::{self, AtClosure, MapNavigator, Planner, Stop};
use crate::route::{Route, Step};
use crate::sim::{
    Chance, Expedition, Gaits, JourneyWeather, Leg, Navigator, Outline, Progress, Seeded, Simulator,
    TypedLegs, WeatherSite, is_by,
};
use crate::units::Time;
use crate::weather::Climate;
use crate::{Problem, Result};

/// The most trials of one journey.
const MOST_TRIALS: u64 = 10_000_000;
/// The most work: trials, times the days that one takes, times the members of the party.
const MOST_TRAVELLER_DAYS: u64 = 500_000_000;
/// Unless told otherwise, the first of these that fits in [`USUAL_TRAVELLER_DAYS`]. Ten thousand bring a
/// chance within one point, 19 times in 20.
const USUAL_TRIALS: [u64; 6] = [10_000, 5000, 2000, 1000, 500, 200];
const USUAL_TRAVELLER_DAYS: u64 = 1_000_000;
/// A party that has strayed is simulated afresh each day, which takes as long as this many traveller-days.
const DAY_ASTRAY: u64 = 20;
/// Likewise a day of a voyage on a map, since rolled winds seldom leave two ships in one place.
const DAY_IN_THE_WIND: u64 = 8;
const FEWEST_USUAL_TRIALS: u64 = 100;

/// The seed of the odds, unless another is given.
pub(crate) const USUAL_SEED: u64 = 1;

/// What to roll.
#[derive(Debug, Clone, Copy)]
pub struct Terms<'a> {
    pub climate: Option<&'a Climate>,
    /// The days that the journey takes if every roll goes well.
    pub planned_days: u32,
    /// The last moment at which an arrival is in time.
    pub deadline: Option<Time>,
    pub trials: Option<u64>,
    pub seed: u64,
}

/// The way that is rolled.
#[derive(Debug, Clone)]
pub enum Path {
    Legs(Vec<Leg>),
    /// On a map, each trial is led as a party in play is: it strays when lost, and goes round what is closed.
    Route(Box<MapPath>),
}

#[derive(Debug, Clone)]
pub struct MapPath {
    pub(crate) terms: planner::Terms,
    pub(crate) route: Route,
    /// The start is left out.
    pub(crate) stops: Vec<Stop>,
}

/// One journey, ready to be rolled. It can be shared among threads, each with its own [`Runner`].
pub struct Trials<'a> {
    setting: Setting<'a>,
    path: &'a Path,
    count: u64,
}

/// What every trial of a journey has in common, but for its way.
pub(crate) struct Setting<'a> {
    expedition: &'a Expedition,
    skies: Option<JourneyWeather<'a>>,
    /// The party as it sets out.
    start: Progress,
    deadline: Option<Time>,
    seed: u64,
    /// A party that is still out after this day never arrives.
    last_day: u32,
}

impl Path {
    fn outline(&self) -> Outline {
        match self {
            Self::Legs(legs) => TypedLegs::new(legs).outline(),
            Self::Route(path) => path.terms.outline(),
        }
    }

    /// The names of the climates along it, in the order met.
    fn climates(&self, skies: &JourneyWeather) -> Option<String> {
        let sites = match self {
            Self::Legs(legs) => legs.iter().filter_map(Leg::weather_site).collect_vec(),
            Self::Route(path) => path.route.steps.iter().map(|step| WeatherSite::Cell(step.from)).collect(),
        };
        let mut names = sites.iter().map(|site| skies.climate(Some(*site)).name()).unique();
        (!sites.is_empty()).then(|| names.join(", then "))
    }
}

impl<'a> Trials<'a> {
    #[doc(hidden)]
    pub fn new(expedition: &'a Expedition, path: &'a Path, terms: Terms<'a>) -> Result<Self> {
        let setting = Setting::new(expedition, terms.climate, path.outline(), terms.planned_days)?;
        let trials = Self {
            setting: Setting { deadline: terms.deadline, seed: terms.seed, ..setting },
            path,
            count: 0,
        };
        let (work, straying) = trials.work_of_one()?;
        let most = MOST_TRIALS.min(MOST_TRAVELLER_DAYS / work);
        let usual = USUAL_TRIALS.into_iter().find(|count| count * (work + straying) <= USUAL_TRAVELLER_DAYS);
        let count = terms.trials.or(usual).unwrap_or(FEWEST_USUAL_TRIALS.min(most));
        if !(1..=most).contains(&count) {
            return Err(Problem::new(format!("the trials of this journey must be from 1 to {most}")).into());
        }
        Ok(Self { count, ..trials })
    }

    /// The traveller-days in a trial. The plan is no guide to that where the party gets lost, so a few are run.
    /// With them comes what straying or sailing on a map adds to the time that a trial takes, in the same measure.
    fn work_of_one(&self) -> Result<(u64, u64)> {
        const SAMPLE: u64 = 4;
        let sample = self.runner().run(0..SAMPLE)?;
        let days = u64::from(*sample.arrivals.keys().max().unwrap_or(&self.setting.last_day));
        let afresh = match self.path {
            Path::Legs(_) => 0,
            Path::Route(path) => {
                let is_blown = self.setting.skies.is_some() && path.route.steps.iter().any(Step::is_afloat);
                (DAY_ASTRAY * sample.lost / SAMPLE).max(if is_blown { DAY_IN_THE_WIND } else { 0 })
            }
        };
        Ok((days * self.setting.expedition.roster.members.len().max(1) as u64, days * afresh))
    }

    /// The trials are numbered from 0 up to this.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Runs every trial on this thread.
    pub fn run(&self) -> Result<Tally> {
        self.runner().run(0..self.count)
    }

    /// Keep one for all the ranges that a thread runs: it gets quicker as it goes.
    pub fn runner(&self) -> Runner<'_> {
        Runner::new(self)
    }

    /// The plain twin of [`Runner::run`], which takes each trial through the simulator.
    #[doc(hidden)]
    pub fn run_plainly(&self, trials: Range<u64>) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut count = |trial, way: &mut dyn Navigator, gaits: &Gaits| -> Result<()> {
            let (setting, mut outcome) = (&self.setting, Outcome::new(self.setting.expedition));
            way.go_to(<_>::default());
            setting.finish(setting.chance().trial(trial), way, gaits, setting.start.clone(), &mut outcome)?;
            tally.count(&outcome, setting.expedition);
            Ok(())
        };
        self.lead(&mut Kept::default(), |way, gaits| {
            trials.into_iter().try_for_each(|trial| count(trial, way, gaits))
        })?;
        Ok(tally)
    }

    /// Gives `work` a navigator for the path. What it takes to make one is kept for the next time.
    fn lead<T>(&self, (planner, gaits): &mut Kept, work: impl FnOnce(&mut dyn Navigator, &Gaits) -> T) -> T {
        match self.path {
            Path::Legs(legs) => work(&mut TypedLegs::new(legs), gaits),
            Path::Route(path) => {
                let planner = planner.get_or_insert_with(|| Planner::new(path.terms.clone()));
                work(&mut MapNavigator::along(planner, &path.route, &path.stops, AtClosure::Reroute), gaits)
            }
        }
    }
}

impl<'a> Setting<'a> {
    /// A journey from fresh, in whatever weather is to be rolled.
    pub fn new(
        expedition: &'a Expedition,
        climate: Option<&Climate>,
        outline: Outline,
        planned_days: u32,
    ) -> Result<Self> {
        let skies = JourneyWeather::new(expedition, climate, outline)?;
        Ok(Self { skies, ..Self::dice_alone(expedition, Progress::new(expedition), planned_days) })
    }

    /// A journey from `start`, in the weather that is stated.
    pub fn dice_alone(expedition: &'a Expedition, start: Progress, planned_days: u32) -> Self {
        let days = planned_days.saturating_sub(start.day).saturating_mul(10).saturating_add(100);
        let last_day = start.day.saturating_add(days).min(Time::MOST_DAYS as u32 - 1);
        Self { expedition, skies: None, start, deadline: None, seed: USUAL_SEED, last_day }
    }

    /// The same, where any arrival after this day is as bad as none.
    #[must_use]
    pub fn until(self, last_day: u32) -> Self {
        Self { last_day: last_day.min(self.last_day), ..self }
    }

    /// Takes a trial through the simulator, from wherever it has got to.
    fn finish(
        &self,
        chance: impl Chance,
        way: &mut dyn Navigator,
        gaits: &Gaits,
        progress: Progress,
        outcome: &mut Outcome,
    ) -> Result<()> {
        let mut sim = Simulator::resume(self.expedition, gaits, chance, outcome, progress);
        if unless_stuck(sim.complete_by(way, Time::DAY.times(self.last_day.into())))? == Some(true) {
            sim.observer.arrival = Some((sim.progress.day + 1, self.is_in_time(sim.progress.now)));
        }
        Ok(())
    }

    fn chance(&self) -> Seeded<'_> {
        Seeded::new(self.expedition, self.skies.as_ref(), self.seed)
    }

    fn is_in_time(&self, arrival: Time) -> bool {
        self.deadline.is_some_and(|deadline| is_by(arrival, deadline))
    }
}

/// What a thread keeps from one range of trials to the next.
type Kept = (Option<Planner>, Gaits);

/// A party that can go no further is one of the outcomes, and no error.
fn unless_stuck<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind == ErrorKind::Impossible => Ok(None),
        result => result.map(Some),
    }
}
