//! Journeys over typed legs, and a day's pace.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::ask::{self, Context};
use wayfare::journey::Journey;
use wayfare::sim::Leg;
use wayfare::{Problem, Result};
use wayfare_report::{JourneyText, Page, Style, compared_paces, pace};

use crate::Engine;
use crate::setup::Travel;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Trips {
    travel: Travel,
    /// The legs of each way, as typed. Blank ones are passed over.
    ways: Vec<Vec<String>>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct TriedWays {
    ways: Vec<Tried>,
    /// Counted from 0, if there is a choice.
    quickest: Option<usize>,
}

/// One way's journey, or why it has none.
#[derive(Debug, Default, Serialize, JsonSchema)]
struct Tried {
    journey: Option<JourneyText>,
    #[serde(skip)]
    planned: Option<Journey>,
    /// One for each leg.
    mistakes: Vec<Option<Problem>>,
    /// What is wrong although every leg makes sense.
    problems: Vec<Problem>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct PaceRequest {
    travel: Travel,
    words: String,
    style: Style,
    /// Under every game.
    compare: bool,
}

impl Engine {
    pub(crate) fn trips(&mut self, Trips { travel, ways }: &Trips) -> Result<TriedWays> {
        let context = self.context(travel)?;
        let completed = |legs: &Vec<String>| {
            legs.iter().map(|leg| context.setup.rules.complete_leg(leg, travel.units)).collect_vec()
        };
        let ways = ways.iter().map(|legs| Tried::new(&context, travel, &completed(legs))).collect_vec();
        let journeys = || ways.iter().map(|way| way.planned.as_ref());
        Ok(TriedWays {
            quickest: ask::quickest(journeys()).filter(|_| journeys().flatten().count() > 1),
            ways,
        })
    }

    pub(crate) fn pace(
        &mut self,
        PaceRequest { travel, words, style, compare }: &PaceRequest,
    ) -> Result<Page> {
        let context = self.context(travel)?;
        let ask = |context: &Context| context.pace(&travel.orders, words);
        Ok(match compare {
            true => compared_paces(&context.compare(ask)?, *style),
            false => pace(&ask(&context)?, &context.setup.rules, *style),
        })
    }
}

impl Tried {
    fn new(context: &Context, travel: &Travel, typed: &[String]) -> Self {
        let is_typed = |leg: &&String| !leg.trim().is_empty();
        let mistake = |leg| {
            Leg::read(&context.setup.rules, Some(leg).filter(|leg| is_typed(leg) && !Leg::means_back(leg))?)
                .err()
        };
        let tried = Self { mistakes: typed.iter().map(mistake).collect(), ..Self::default() };
        let legs = typed.iter().filter(is_typed).collect_vec();
        if legs.is_empty() || tried.mistakes.iter().any(Option::is_some) {
            return tried;
        }
        match context.trip(&travel.orders, &legs) {
            Ok(journey) => Self {
                journey: Some(JourneyText::new(&journey, travel.style())),
                planned: Some(journey),
                ..tried
            },
            Err(error) => Self { problems: error.problems, ..tried },
        }
    }
}
