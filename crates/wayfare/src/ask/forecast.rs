//! A journey, typed or on a map, with whatever more is asked of it: a deadline, a chase, the odds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chase::{Caught, Chase, Pursuit};
use super::deadline::Deadline;
use super::due::Due;
use super::{Context, Route, RouteQuestion};
use crate::calendar::Dated;
use crate::journey::{Journey, Odds, Orders, Path, Tally, Terms, Trials, USUAL_SEED};
use crate::sim::Expedition;
use crate::{Hint, Note, Result};

/// Where the party is going.
#[derive(Debug, Clone, Copy)]
pub enum Going<'a> {
    /// Over typed legs.
    Trip(&'a [String]),
    /// Across the map.
    Route(&'a RouteQuestion),
}

/// What is asked beyond the plan.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ForecastQuestion {
    /// Roll the journey many times. Giving `trials` or `by` does so too.
    pub odds: bool,
    pub trials: Option<u64>,
    pub seed: Option<u64>,
    /// A day's number, a length of time or a date. The orders left open are then chosen so as to arrive by it.
    pub by: Option<String>,
    pub chase: Option<Chase>,
}

/// The answer of [`Context::forecast`]: the plan, and a part for each thing that was asked of it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Forecast {
    #[serde(flatten)]
    pub plan: Plan,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Deadline>,
    /// Left out where there is no chase, and null where the party gets away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caught: Option<Option<Caught>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pursuit: Option<Pursuit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<Odds>,
}

/// The journey if every roll goes well.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Plan {
    Route(Box<Route>),
    Trip(Box<Journey>),
}

/// A plan, with what it takes to go over it again.
pub(super) struct Planned {
    pub expedition: Expedition,
    pub path: Path,
    pub plan: Plan,
}

impl Plan {
    /// The journey, by the best way if there are several.
    pub fn journey(&self) -> &Journey {
        match self {
            Self::Route(route) => &route.best.journey,
            Self::Trip(journey) => journey,
        }
    }
}

impl Going<'_> {
    pub(super) fn plan(self, context: &Context, orders: &Orders) -> Result<Planned> {
        let mut expedition = context.setup.expedition(orders)?;
        let (path, plan) = match self {
            Self::Trip(typed) => {
                let legs = expedition.read_legs(typed)?;
                let journey = expedition.plan(&legs, context.setup.climate.as_ref())?;
                (Path::Legs(legs), Plan::Trip(Box::new(journey)))
            }
            Self::Route(question) => {
                let route = context.route(orders, question)?;
                (Path::Route(route.best.way.clone().into()), Plan::Route(Box::new(route)))
            }
        };
        Ok(Planned { expedition, path, plan })
    }
}

impl Context {
    /// Plans a journey and answers `question` of it.
    ///
    /// `roll` runs the trials, if any are called for: all at once with [`Trials::run`], or in ranges on several
    /// threads or between reports of progress.
    pub fn forecast(
        &self,
        orders: &Orders,
        going: Going,
        question: &ForecastQuestion,
        roll: impl FnOnce(&Trials) -> Result<Tally>,
    ) -> Result<Forecast> {
        let setup = &self.setup;
        let due = question.by.as_deref().map(|by| Due::read(by, &setup.expedition(orders)?)).transpose()?;
        let (planned, deadline) = match &due {
            Some(due) => {
                due.meet(self, orders, going).map(|(planned, deadline)| (planned, Some(deadline)))?
            }
            None => (going.plan(self, orders)?, None),
        };
        let chased = question.chase.as_ref().map(|chase| chase.after(self, &planned, going)).transpose()?;
        let (caught, pursuit) = chased.unzip();

        let terms = Terms {
            climate: setup.climate.as_ref(),
            planned_days: planned.plan.journey().arrival_day,
            deadline: due.as_ref().map(|due| due.moment),
            trials: question.trials,
            seed: question.seed.unwrap_or(USUAL_SEED),
        };
        let odds = if question.odds || question.trials.is_some() || due.is_some() {
            let trials = Trials::new(&planned.expedition, &planned.path, terms)?;
            Some(trials.odds(&roll(&trials)?))
        } else {
            None
        };
        let mut plan = planned.plan;
        let journey = match &mut plan {
            Plan::Route(route) => &mut route.best.journey,
            Plan::Trip(journey) => journey,
        };
        odds.iter().for_each(|odds| journey.go_by(odds, &planned.expedition));
        journey.notes.extend(planned.expedition.dated.as_ref().map(Dated::almanac).map(Note::minor));
        let needs_haste = deadline.as_ref().is_some_and(|deadline| deadline.added != <_>::default());
        if due.is_some_and(|due| needs_haste && due.is_met_by_hiring(self, orders, going)) {
            let note = Note::from("With hired passage, you need no haste.").hinting(Hint::Hire);
            journey.notes = [note].into_iter().chain(journey.notes.iter().cloned()).collect();
        }
        if setup.climate.is_some() && odds.is_none() {
            let note =
                "The days listed have the weather that you state, and the likely day that of the climate.";
            journey.notes.push(Note::minor(note));
        }
        Ok(Forecast { plan, deadline, caught, pursuit, odds })
    }
}
