//! Which way is fastest?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Context;
use super::course::Course;
use crate::journey::{Journey, Orders};
use crate::map::Map;
use crate::planner::{Planner, Stop, Ways};
use crate::route::Mode;
use crate::units::{Time, Wait};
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
    pub ways: Ways,
}

/// The answer of [`Context::route`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Route {
    pub from: String,
    pub to: String,
    #[serde(flatten)]
    pub best: Course,
    pub shortest: bool,
    /// False where strain, supplies or a boat to come back for mean that a better way cannot be ruled out.
    pub proven_best: bool,
    /// Ways that really differ, best first. There may be fewer than were asked for.
    pub alternatives: Vec<Course>,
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
        self.with_planner(terms, |planner| Route::new(planner, &stops, question))
    }
}

impl Route {
    fn new(planner: &mut Planner, stops: &[Stop], question: &RouteQuestion) -> Result<Self> {
        let (map, found) = (&planner.terms.map.clone(), planner.route(stops)?);
        let others = planner.router.alternatives(&found, question.alternatives);

        let best = Course::new(planner, &found, stops)?;
        let mut courses =
            others.iter().filter_map(|route| Course::new(planner, route, stops).ok()).collect_vec();
        let foreseen = agrees(&best.journey, planner.router.arrival(&found) - found.outset.moment);
        let may_return_for_boat =
            !question.via.is_empty() && found.steps.iter().any(|step| step.mode == Mode::Boat);
        // The simulator has the last word on which arrives first.
        courses.insert(0, best);
        if !question.ways.shortest {
            courses.sort_by_key(|course| course.journey.elapsed_hours.ticks() / Time::SECOND.ticks());
        }
        courses.iter_mut().filter(|_| !question.ways.secrets).for_each(|course| course.keep_secrets(map));
        let mut best = courses.remove(0);
        if courses.len() < question.alternatives {
            best.journey.notes.push("No other way really differs from what is shown.".into());
        }
        let name = |stop: Option<&Stop>| stop.map(|stop| stop.name.clone()).unwrap_or_default();
        Ok(Self {
            from: name(stops.first()),
            to: name(stops.last()),
            best,
            shortest: question.ways.shortest,
            proven_best: (foreseen || question.ways.shortest) && !may_return_for_boat,
            alternatives: courses,
        })
    }
}

/// Whether the simulator bears out the search, which knows nothing of halts.
fn agrees(journey: &Journey, foreseen: Time) -> bool {
    let halts = journey.days.last().map_or(Time::ZERO, |day| day.halt_hours);
    (journey.elapsed_hours - halts - foreseen).ticks().abs() < Time::MINUTE.ticks()
}
