//! Which way should we go?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Context;
use super::course::Course;
use super::trade_offs::{Bargain, TradeOff};
use crate::journey::{Journey, Orders, Peril};
use crate::map::{Map, Price};
use crate::money::Sum;
use crate::planner::{Chosen, Planner, Prefer, Site, Stop, Ways};
use crate::route::{self, Mode};
use crate::sim::{Progress, day_of};
use crate::units::{Time, Wait};
use crate::weather::Climate;
use crate::{Hint, Problem, Result};

/// The most alternatives that can be asked for.
const MOST_ALTERNATIVES: usize = 10;

/// Where to go. Each place is a name or a cell's label.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RouteQuestion {
    pub from: String,
    pub to: String,
    pub via: Vec<String>,
    /// How long to wait at each of `via` in turn. Those past the end of the list have no wait.
    pub waits: Vec<Wait>,
    /// How many other ways to look for.
    pub alternatives: usize,
    /// The number of the one to take, of all that are found. With none, or past the last, it is the best.
    pub way: Option<usize>,
    /// The most to pay. If the way that is preferred costs more, the soonest that does not is taken.
    pub budget: Option<Price>,
    /// Whether to weigh time against money. A budget does so too, as does preferring the cheapest.
    pub trade_offs: bool,
    pub ways: Ways,
}

/// The answer of [`Context::route`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Route {
    pub from: String,
    pub to: String,
    /// The same two, as they are told to a traveller.
    pub ends: [Site; 2],
    /// The best way, unless another was asked for.
    #[serde(flatten)]
    pub best: Course,
    pub prefer: Prefer,
    pub shortest: bool,
    /// False where strain, supplies or a boat to come back for mean that a better way cannot be ruled out.
    pub proven_best: bool,
    /// Ways that really differ, best first. There may be fewer than were asked for.
    pub alternatives: Vec<Course>,
    pub gamble: Option<Gamble>,
    /// The budget, in the game's coins.
    pub budget: Option<Sum>,
    /// The cheapest way to arrive by each day on which that is less than the day before, where they were asked for.
    pub trade_offs: Vec<TradeOff>,
    /// Where they were not, a way that costs much less.
    pub cheaper: Option<TradeOff>,
    /// Where the safest way is preferred.
    pub safety: Option<Safety>,
}

/// What can be expected on the way that is taken, and on the one that usually arrives first.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Safety {
    pub taken: Peril,
    pub soonest: Peril,
}

/// The way that is fastest if every roll goes well, where another usually arrives first.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Gamble {
    pub arrival_day: u32,
}

impl RouteQuestion {
    /// The start, each place on the way, and the end.
    pub fn stops(&self, map: &Map) -> Result<Vec<Stop>, Problem> {
        if self.waits.len() > self.via.len() {
            return Err(Problem::new("there are more waits than places to wait at").hint(Hint::Waits));
        }
        let places = [&self.from].into_iter().chain(&self.via).chain([&self.to]);
        let mut stops: Vec<_> = places.map(|text| Stop::find(map, text)).try_collect()?;
        stops[1..].iter_mut().zip(&self.waits).for_each(|(stop, wait)| stop.wait = *wait);
        Ok(stops)
    }
}

impl Context {
    /// Finds the best way across a map, and plans the journey along it.
    pub fn route(&self, orders: &Orders, question: &RouteQuestion) -> Result<Route> {
        let map = self.map()?;
        if question.alternatives > MOST_ALTERNATIVES {
            return Err(
                Problem::new(format!("that is past the limit of {MOST_ALTERNATIVES} alternatives")).into()
            );
        }
        let stops = question.stops(map)?;
        let terms = self.terms(orders, &question.ways, &stops)?;
        self.with_planner(terms, |planner| Route::new(planner, &stops, question, self.setup.climate.as_ref()))
    }
}

impl Route {
    fn new(
        planner: &mut Planner,
        stops: &[Stop],
        question: &RouteQuestion,
        climate: Option<&Climate>,
    ) -> Result<Self> {
        let (map, mut chosen) = (&planner.terms.map.clone(), planner.route(stops)?);
        let Bargain { trade_offs, cheaper } = Bargain::strike(planner, &mut chosen, stops, question)?;
        let (Chosen { route: found, gamble, by_time }, coins) =
            (chosen, planner.terms.expedition.rules().prices.coins);
        let (prefer, others) =
            (question.ways.prefer, planner.router.alternatives(&found, question.alternatives));
        let best = Course::new(planner, &found, stops, climate)?;
        let foreseen = agrees(&best.journey, planner.router.arrival(&found) - found.outset.moment);
        let may_return_for_boat =
            !question.via.is_empty() && found.steps.iter().any(|step| step.mode == Mode::Boat);
        let others = others.iter().filter_map(|route| Course::new(planner, route, stops, climate).ok());
        let mut courses = [best].into_iter().chain(others).collect_vec();
        // The simulator has the last word on which arrives first.
        match prefer {
            _ if question.budget.is_some() => {}
            Prefer::Likely => courses.sort_by_key(|course| course.journey.rank()),
            Prefer::Fastest => courses.sort_by_key(|course| course.journey.rank_if_lucky()),
            Prefer::Shortest | Prefer::Cheapest | Prefer::Safest => {}
        }
        for (course, number) in courses.iter_mut().zip(1..) {
            course.number = number;
            if !question.ways.secrets {
                course.keep_secrets(map);
            }
        }
        let chosen = courses.iter().position(|course| Some(course.number) == question.way);
        let mut best = courses.remove(chosen.unwrap_or_default());
        if courses.len() < question.alternatives {
            best.journey.notes.push("No other way really differs from what is shown.");
        }
        let ends = [&stops[0], &stops[stops.len() - 1]];
        Ok(Self {
            from: ends[0].name.clone(),
            to: ends[1].name.clone(),
            ends: ends.map(|stop| planner.legs.site(stop.cell, std::slice::from_ref(stop))),
            gamble: gamble
                .filter(|_| best.number == 1)
                .and_then(|route| Gamble::new(planner, &route, &stops[1..])),
            safety: by_time
                .filter(|_| prefer == Prefer::Safest)
                .and_then(|it| Safety::new(planner, &best.way.route, &it, stops)),
            budget: question.budget.map(|price| coins.sum(coins.value(price))),
            cheaper: cheaper.filter(|_| best.number == 1),
            trade_offs,
            best,
            prefer,
            shortest: prefer == Prefer::Shortest,
            proven_best: (foreseen || prefer == Prefer::Shortest || prefer.is_priced())
                && !may_return_for_boat,
            alternatives: courses,
        })
    }
}

impl Safety {
    fn new(
        planner: &mut Planner,
        taken: &route::Route,
        soonest: &route::Route,
        stops: &[Stop],
    ) -> Option<Self> {
        let fresh = Progress::new(&planner.terms.expedition);
        let [taken, soonest] = [taken, soonest].map(|route| planner.peril(route, &stops[1..], &fresh));
        Some(Self { taken: taken?, soonest: soonest? })
    }
}

impl Gamble {
    fn new(planner: &mut Planner, route: &route::Route, stops: &[Stop]) -> Option<Self> {
        let fresh = Progress::new(&planner.terms.expedition);
        Some(Self { arrival_day: day_of(planner.arrival(route, stops, &fresh)?) })
    }
}

/// Whether the simulator bears out the search, which knows nothing of halts.
fn agrees(journey: &Journey, foreseen: Time) -> bool {
    let halts = journey.days.last().map_or(Time::ZERO, |day| day.halt_hours);
    // A time that the map states in days has its halts in it.
    [halts, Time::ZERO]
        .iter()
        .any(|&halts| (journey.elapsed_hours - halts - foreseen).ticks().abs() < Time::MINUTE.ticks())
}
