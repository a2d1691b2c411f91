//! What more can be asked of a route or a trip: its odds, a deadline, a chase, and what other games make of it.

use std::time::Duration;

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::Result;
use wayfare::ask::{Context, ForecastQuestion, Going, Haste, RouteQuestion};
use wayfare::journey::{Tally, Trials};
use wayfare::rules::Rules;
use wayfare_report::{Page, Style, compared_journeys, forecast_only};
use web_time::Instant;

use crate::Engine;
use crate::setup::Travel;

/// How long a slice runs trials for, at the least.
const SLICE: Duration = Duration::from_millis(250);
/// How many trials are run between looks at the clock.
const BATCH: u64 = 50;

/// The trials so far of each run that is under way, by its name.
pub type Tallies = FxHashMap<String, Tally>;

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Subject {
    Legs(Vec<String>),
    /// Across the open map.
    Route(RouteQuestion),
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct ForecastRequest {
    travel: Travel,
    subject: Subject,
    #[serde(default)]
    asked: ForecastQuestion,
    style: Style,
}

/// Some of a request's trials, so that other questions get a turn before the rest.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ForecastSlice {
    request: ForecastRequest,
    /// Tells this run from others that are under way.
    run: String,
    /// Whether to go on from the run's last slice.
    resume: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct ForecastAnswer {
    /// From the trials so far.
    page: Page,
    /// The share of the trials that have been run.
    done: f64,
    /// What a deadline adds to the orders.
    haste: Option<Haste>,
    /// Whether a deadline is better met by keeping to roads and trails.
    keeps_to_ways: bool,
    /// Whether it can be met only by the fastest way.
    gambles: bool,
    /// The place or label at which pursuers catch up.
    caught_near: Option<String>,
}

impl Engine {
    pub(crate) fn forecast(&mut self, slice: &ForecastSlice) -> Result<ForecastAnswer> {
        let ForecastRequest { travel, style, .. } = &slice.request;
        let context = self.context(travel)?;
        let (subject, asked) = &slice.request.with_units(&context.setup.rules);
        let before = self.rolled.remove(&slice.run).filter(|_| slice.resume).unwrap_or_default();
        let (mut done, mut unfinished, began) = (1.0, None, Instant::now());
        let forecast = context.forecast(&travel.orders, subject.going(), asked, |trials| {
            // Each slice plans the journey anew, so it must be long enough to be mostly trials.
            let tally = run_for(SLICE.max(began.elapsed() * 2), trials, before)?;
            done = tally.trials() as f64 / trials.count() as f64;
            unfinished = (tally.trials() < trials.count()).then(|| (slice.run.clone(), tally.clone()));
            Ok(tally)
        })?;
        self.rolled.extend(unfinished);
        Ok(ForecastAnswer {
            page: forecast_only(&forecast, *style),
            done,
            keeps_to_ways: forecast.deadline.as_ref().is_some_and(|due| due.keeps_to_ways),
            gambles: forecast.deadline.as_ref().is_some_and(|due| due.gambles),
            haste: forecast.deadline.map(|due| due.added),
            caught_near: forecast.caught.flatten().and_then(|caught| caught.near),
        })
    }

    pub(crate) fn compare(&mut self, request: &ForecastRequest) -> Result<Page> {
        let (ForecastRequest { travel, style, .. }, context) = (request, self.context(&request.travel)?);
        let (subject, asked) = &request.with_units(&context.setup.rules);
        let ask = |context: &Context| {
            context.forecast(&travel.orders, subject.going(), asked, |all: &Trials| all.run())
        };
        Ok(compared_journeys(&context.compare(ask)?, *style))
    }
}

impl Subject {
    fn going(&self) -> Going<'_> {
        match self {
            Self::Legs(legs) => Going::Trip(legs),
            Self::Route(question) => Going::Route(question),
        }
    }
}

impl ForecastRequest {
    /// The subject and the question, with the user's units after their bare numbers.
    fn with_units(&self, rules: &Rules) -> (Subject, ForecastQuestion) {
        let (mut subject, mut asked, units) = (self.subject.clone(), self.asked.clone(), self.travel.units);
        if let Subject::Legs(legs) = &mut subject {
            legs.iter_mut().for_each(|leg| *leg = rules.complete_leg(leg, units));
        }
        if let Some(chase) = &mut asked.chase {
            chase.pursuers = chase.pursuers.in_units(units);
        }
        (subject, asked)
    }
}

/// Adds trials to `tally` until all have been run, or the time is up.
fn run_for(time: Duration, trials: &Trials, mut tally: Tally) -> Result<Tally> {
    let (mut runner, began) = (trials.runner(), Instant::now());
    while tally.trials() < trials.count() && began.elapsed() < time {
        tally = runner.run(tally.trials()..trials.count().min(tally.trials() + BATCH))?.merge(tally);
    }
    Ok(tally)
}
