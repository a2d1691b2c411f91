//! Questions as the players would answer them, from their own map.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::course::lands_along;
use super::{Context, Course, Reach, ReachQuestion, Route, RouteQuestion, Setup, Ways};
use crate::journey::{DayEvent, DayGround, Orders};
use crate::map::{CellId, Knowledge, KnownMap, LineKind, Map};
use crate::planner::{can_avoid, ports_named};
use crate::units::Distance;
use crate::{Error, Result};

/// An answer that may be handed to the players, with the map to draw it on.
#[derive(Debug, Clone)]
pub struct ForPlayers<T> {
    pub answer: T,
    pub map: KnownMap<'static>,
}

impl Context {
    /// A journey for the players.
    ///
    /// It is planned on their map, so it may differ from the true one: a detour or a lost day would give a secret away.
    /// If the party knows the secret ways, it is the true one, and their map gains only the secrets that it uses.
    pub fn players_route(&self, orders: &Orders, question: &RouteQuestion) -> Result<ForPlayers<Route>> {
        let setup = &self.setup;
        let map = self.map()?;
        if question.ways.secrets {
            let mut route = self.route(orders, question)?;
            [&mut route.best]
                .into_iter()
                .chain(&mut route.alternatives)
                .for_each(|it| it.keep_regions_secret(map));
            return Ok(ForPlayers { map: map.for_players(&used_by(&route, map, question)?)?, answer: route });
        }
        let (known, question) = question.for_players(map, setup)?;
        let answer = self.on(&known).route(orders, &question).map_err(as_far_as_they_know)?;
        Ok(ForPlayers { answer, map: known })
    }

    /// How far the players would think that they can get.
    pub fn players_reach(&self, orders: &Orders, question: &ReachQuestion) -> Result<ForPlayers<Reach>> {
        let setup = &self.setup;
        let map = self.map()?;
        let known = map.for_players(&Knowledge::default())?;
        let (from, ways) = (known.name_for(map, &question.from)?, known_ways(&question.ways, &known, setup));
        let answer = self.on(&known).reach(orders, &ReachQuestion { from, ways, days: question.days })?;
        Ok(ForPlayers { answer, map: known })
    }
}

impl RouteQuestion {
    /// The players' map, and the same question in the names that it has.
    pub fn for_players(&self, map: &Map, setup: &Setup) -> Result<(KnownMap<'static>, Self)> {
        let landings = ports_named(map, &self.stops(map)?);
        let known = map.for_players(&Knowledge { landings, ..Knowledge::default() })?;
        let name = |text: &String| known.name_for(map, text);
        let question = Self {
            from: name(&self.from)?,
            to: name(&self.to)?,
            via: self.via.iter().map(name).try_collect()?,
            ways: known_ways(&self.ways, &known, setup),
            ..self.clone()
        };
        Ok((known, question))
    }
}

/// The players cannot keep away from what they do not know of.
fn known_ways(ways: &Ways, known: &Map, setup: &Setup) -> Ways {
    let avoid = ways.avoid.iter().filter(|text| can_avoid(&setup.rules, known, text));
    Ways { avoid: avoid.cloned().collect(), secrets: false, ..*ways }
}

/// Says whose map has no route, since the game master's may have one.
pub fn as_far_as_they_know(mut error: Error) -> Error {
    for problem in &mut error.problems {
        problem.message.insert_str(0, "as far as the players know: ");
    }
    error
}

/// The secret cells that a route crosses, the places that it names and the stretches of line that it follows.
fn used_by(route: &Route, map: &Map, question: &RouteQuestion) -> Result<Knowledge> {
    let mut used = Knowledge::default();
    used.places.extend(question.stops(map)?.into_iter().map(|stop| (stop.cell, stop.name)));
    for course in [&route.best].into_iter().chain(&route.alternatives) {
        used.cells.extend(&course.cells);
        used.places.extend(course.named_cells().map(|(cell, name)| (cell, name.to_owned())));
        for step in &course.way.route.steps {
            step.line
                .iter()
                .for_each(|&line| used.lines.entry(line as usize).or_default().extend([step.from, step.to]));
        }
    }
    Ok(used)
}

impl Course {
    /// Keeps secret ground and secret rivers out of the days as they are read aloud. The times stay true.
    pub(super) fn keep_secrets(&mut self, map: &Map) {
        self.keep_regions_secret(map);
        let secret: FxHashSet<_> = map.secret_cells.iter().collect();
        let spans = self.cells.iter().positions(|cell| secret.contains(cell)).map(|index| self.span(index));
        let spans = spans.collect_vec();
        let rivers = |secret: bool| -> FxHashSet<CellId> {
            let rivers = map.lines.iter().filter(|it| it.kind == LineKind::River && it.secret == secret);
            rivers.flat_map(|river| river.cells.iter().copied()).collect()
        };
        let mut unknown = rivers(true);
        if !unknown.is_empty() {
            unknown = &unknown - &rivers(false);
        }
        let fords = self.named_cells().filter(|(cell, _)| unknown.contains(cell));
        let fords = fords.map(|(_, name)| name.to_owned()).collect_vec();
        for day in &mut self.journey.days {
            let (start, end) = (day.ends.miles - day.miles, day.ends.miles);
            if start < end && spans.iter().any(|&[enters, leaves]| enters < end && start < leaves) {
                day.going = DayGround::Unmapped;
            }
            day.events.retain(
                |it| !matches!(it, DayEvent::Crosses { river: Some(river) } if fords.contains(&river.at)),
            );
        }
    }

    /// To know of a secret way is not to know whose land it crosses.
    fn keep_regions_secret(&mut self, map: &Map) {
        self.regions = lands_along(map, self.cells.iter().copied(), false);
        let is_secret = |event: &DayEvent| matches!(event, DayEvent::Border { crossing } if crossing.secret);
        for day in &mut self.journey.days {
            day.events_first -= day.events.iter().take(day.events_first).filter(|it| is_secret(it)).count();
            day.events.retain(|event| !is_secret(event));
        }
    }

    /// The miles from the start at which the route enters and leaves one of its cells.
    fn span(&self, index: usize) -> [Distance; 2] {
        let miles = |index: usize| self.posts[index.min(self.posts.len() - 1)].0.nanometres();
        [index.saturating_sub(1), index + 1]
            .map(|next| Distance::from_nanometres(miles(index).midpoint(miles(next))))
    }

    /// Each cell, with what the journey calls it.
    fn named_cells(&self) -> impl Iterator<Item = (CellId, &str)> {
        self.cells.iter().copied().zip(self.posts.iter().map(|(_, name)| name.as_str()))
    }
}
