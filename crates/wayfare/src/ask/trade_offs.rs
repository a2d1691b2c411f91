//! Time against money: the ways that are worth choosing between, and the soonest that a budget buys.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::directions::{Direction, directions};
use super::{Prefer, RouteQuestion};
use crate::money::{Money, Sum};
use crate::planner::{Chosen, Offer, Planner, Stop};
use crate::route::{Route, Wanted};
use crate::sim::{Progress, day_of};
use crate::units::{Distance, Num};
use crate::{Error, Problem, Result};

/// Unasked, another way is told only if it saves this share of the cost.
const WORTH_TELLING: Num = Num::in_lowest_terms(1, 4);

/// The cheapest way to arrive by one day, if every roll goes well.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct TradeOff {
    pub arrival_day: u32,
    /// With that as the budget, this way is taken.
    pub cost: Sum,
    pub miles: Distance,
    pub directions: Vec<Direction>,
}

/// What money has to do with the choice of a route.
#[derive(Default)]
pub(super) struct Bargain {
    /// From the soonest to the cheapest, where the question is about money.
    pub trade_offs: Vec<TradeOff>,
    /// Otherwise, a way that costs much less.
    pub cheaper: Option<TradeOff>,
}

impl Bargain {
    /// Puts the soonest route within the question's budget in place of one that is over it.
    pub fn strike(
        planner: &mut Planner,
        chosen: &mut Chosen,
        stops: &[Stop],
        question: &RouteQuestion,
    ) -> Result<Self> {
        let (fresh, coins) =
            (Progress::new(&planner.terms.expedition), planner.terms.expedition.rules().prices.coins);
        let budget = question.budget.map(|price| coins.value(price));
        if !question.trade_offs && budget.is_none() && question.ways.prefer != Prefer::Cheapest {
            let cheaper =
                cheaper(planner, &chosen.route, stops, &fresh).map(|it| TradeOff::new(planner, &it, stops));
            return Ok(Self { cheaper, ..Self::default() });
        }
        let offers = planner.offers(
            chosen.by_time.as_ref().unwrap_or(&chosen.route),
            &stops[1..],
            &fresh,
            Wanted::All,
        )?;
        let cost = planner.offer(chosen.route.clone(), &stops[1..], &fresh).map(|offer| offer.cost);
        if let Some(budget) = budget.filter(|budget| cost > Some(*budget)) {
            let Some(offer) = offers.iter().find(|offer| offer.cost <= budget) else {
                let least = offers.last().map(|it| format!("; the cheapest is {}", coins.spell(it.cost)));
                let too_little =
                    format!("no way costs {} or less{}", coins.spell(budget), least.unwrap_or_default());
                return Err(Error::impossible(Problem::new(too_little)));
            };
            *chosen = offer.route.clone().into();
        }
        // The way that is taken stands beside one that costs less and arrives later on the same day.
        let of_each_day = offers.chunk_by(|a, b| day_of(a.arrival) == day_of(b.arrival)).flat_map(|day| {
            let (cheapest, dearer) = (day.last(), &day[..day.len() - 1]);
            dearer.iter().filter(|it| it.route.steps == chosen.route.steps).chain(cheapest)
        });
        Ok(Self {
            trade_offs: of_each_day.map(|it| TradeOff::new(planner, it, stops)).collect_vec(),
            cheaper: None,
        })
    }
}

impl TradeOff {
    fn new(planner: &mut Planner, offer: &Offer, stops: &[Stop]) -> Self {
        Self {
            arrival_day: day_of(offer.arrival),
            cost: planner.terms.expedition.rules().prices.coins.sum(offer.cost),
            miles: offer.route.length(),
            directions: directions(planner, &offer.route, stops),
        }
    }
}

/// The way with the least in fares and tolls, if it costs much less in all. It takes a search, so that must be possible.
fn cheaper(planner: &mut Planner, route: &Route, stops: &[Stop], fresh: &Progress) -> Option<Offer> {
    let dues: Money = route.steps.iter().map(|step| planner.legs.fares.price(step)).sum();
    let cost = (dues > Money::ZERO).then(|| planner.offer(route.clone(), &stops[1..], fresh))??.cost;
    let worth_telling = cost.times(WORTH_TELLING);
    let offers =
        (dues >= worth_telling).then(|| planner.offers(route, &stops[1..], fresh, Wanted::Least).ok())??;
    offers.into_iter().last().filter(|offer| cost - offer.cost >= worth_telling)
}
