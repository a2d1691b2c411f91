//! A journey, typed or on a map, with whatever more is asked of it: a deadline, a chase, the odds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chase::{Caught, Chase, Pursuit};
use super::deadline::{Deadline, Due};
use super::{Route, RouteQuestion, Setup};
use crate::journey::{Dated, Expedition, Journey, Leg, Odds, Orders, Tally, Terms, Trials};
use crate::map::Map;
use crate::{Hint, Result};

const USUAL_SEED: u64 = 1;

/// Where the party is going.
#[derive(Debug, Clone, Copy)]
pub enum Going<'a> {
    /// Over typed legs.
    Trip(&'a [String]),
    Route(&'a Map, &'a RouteQuestion),
}

/// What is asked beyond the plan.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct OutlookQuestion {
    /// Roll the journey many times. Giving `trials` or `by` does so too.
    pub odds: bool,
    pub trials: Option<u64>,
    pub seed: Option<u64>,
    /// A day's number or a date. The orders left open are then chosen so as to arrive by it.
    pub by: Option<String>,
    pub chase: Option<Chase>,
}

/// The answer of [`outlook()`]: the plan, and a part for each thing that was asked of it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Outlook {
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
pub(super) struct Planned<'a> {
    pub expedition: Expedition<'a>,
    pub legs: Vec<Leg>,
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
    pub(super) fn plan<'a>(self, setup: &'a Setup, orders: &Orders) -> Result<Planned<'a>> {
        let mut expedition = setup.expedition(orders)?;
        let (legs, plan) = match self {
            Self::Trip(typed) => {
                let legs = expedition.read_legs(typed)?;
                let journey = expedition.plan(&legs)?;
                (legs, Plan::Trip(Box::new(journey)))
            }
            Self::Route(map, question) => {
                let route = super::route(setup, orders, map, question)?;
                (route.best.legs.clone(), Plan::Route(Box::new(route)))
            }
        };
        Ok(Planned { expedition, legs, plan })
    }
}

/// Plans a journey and answers `question` of it.
///
/// `roll` runs the trials, if any are called for: all at once with [`Trials::run`], or in ranges on several
/// threads or between reports of progress.
pub fn outlook(
    setup: &Setup,
    orders: &Orders,
    going: Going,
    question: &OutlookQuestion,
    roll: impl FnOnce(&Trials) -> Result<Tally>,
) -> Result<Outlook> {
    let due = question.by.as_deref().map(|by| Due::read(by, &setup.expedition(orders)?)).transpose()?;
    let (planned, deadline) = match &due {
        Some(due) => due.meet(setup, orders, going).map(|(planned, deadline)| (planned, Some(deadline)))?,
        None => (going.plan(setup, orders)?, None),
    };
    let chased = question.chase.as_ref().map(|chase| chase.after(setup, &planned, going)).transpose()?;
    let (caught, pursuit) = chased.unzip();

    let terms = Terms {
        climate: setup.climate.as_ref(),
        planned_days: planned.plan.journey().arrival_day,
        deadline: due.as_ref().map(|due| due.moment),
        trials: question.trials,
        seed: question.seed.unwrap_or(USUAL_SEED),
    };
    let odds = if question.odds || question.trials.is_some() || due.is_some() {
        let trials = Trials::new(&planned.expedition, &planned.legs, terms)?;
        Some(trials.odds(&roll(&trials)?))
    } else {
        None
    };
    let mut plan = planned.plan;
    let journey = match &mut plan {
        Plan::Route(route) => &mut route.best.journey,
        Plan::Trip(journey) => journey,
    };
    journey.notes.extend(planned.expedition.dated.map(almanac));
    let needs_haste = deadline.as_ref().is_some_and(|deadline| deadline.added != <_>::default());
    if due.is_some_and(|due| needs_haste && due.is_met_by_hiring(setup, orders, going)) {
        journey.remark(("With hired passage, you arrive in time with no haste.".to_owned(), Hint::Hire));
    }
    if setup.climate.is_some() && odds.is_none() {
        let note = "A plan has the weather that you state; the odds roll it from the climate.";
        journey.remark((note.to_owned(), Hint::Odds));
    }
    Ok(Outlook { plan, deadline, caught, pursuit, odds })
}

fn almanac(Dated { calendar, start }: Dated) -> String {
    let (season, day) = (calendar.season(start).name(), calendar.daylight(start));
    let moon = calendar.moon(start).map(|moon| format!(" That night: {}.", moon.phase())).unwrap_or_default();
    format!("You set out in {season}, with daylight from {} to {}.{moon}", day.sunrise, day.sunset)
}
