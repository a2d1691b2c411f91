//! Where and when do the pursuers catch up? Both sides' rolls are taken to go well.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forecast::{Going, Plan, Planned};
use super::{Context, Course, PartyInput, Setup};
use crate::calendar::{Departure, TimeOfDay};
use crate::error::ErrorKind;
use crate::journey::{Orders, Trail};
use crate::map::Map;
use crate::planner::{AtClosure, Landmarks, MapNavigator, Planner, Prefer, Site, Stop, Terms, Ways};
use crate::sim::{BestCase, Expedition, Gaits, Leg, Navigator, Simulator, Stretch, TypedLegs, day_of, is_by};
use crate::units::{Distance, Time, Wait};
use crate::{Problem, Result};

/// The most points at which pursuers who cut across try joining the party's way.
const MOST_TRIES: usize = 200;

/// Who is after the party, and their orders.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chase {
    pub pursuers: PartyInput,
    /// How long after the party they set out.
    pub lead: Time,
    /// A place on the map from which they cut across. Without one they follow the party's tracks.
    pub from: Option<String>,
    #[serde(default)]
    pub with: String,
    pub hours: Option<Time>,
    #[serde(default)]
    pub push: bool,
}

/// When and where the pursuers catch the party.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Caught {
    pub day: u32,
    pub time: TimeOfDay,
    pub date: Option<String>,
    /// Along the party's way.
    pub miles: Distance,
    /// On a map, the nearest cell's place or label.
    pub near: Option<String>,
    /// The same cell, as it is told to a traveller.
    pub site: Option<Site>,
    /// Whether the pursuers get ahead, so that the party runs into them.
    pub cut_off: bool,
}

/// How the pursuers fare.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Pursuit {
    pub lead: Time,
    pub from: Option<String>,
    /// How far back they are when the party arrives, if they follow its tracks in vain.
    pub miles_behind: Option<Distance>,
    /// What they cannot get past, if they follow in vain.
    pub stopped: Option<String>,
    pub notes: Vec<String>,
}

/// The two sides, with moments on the party's clock.
struct Race {
    quarry: Trail,
    /// When the party arrives, and is safe.
    end: Time,
    pursuers: Expedition,
    /// The pursuers' first morning.
    offset: Time,
    /// The party's legs, as the pursuers would take them.
    legs: Vec<Leg>,
}

/// A moment, the miles along the party's way, and whether the party runs into its pursuers.
type Meeting = (Time, Distance, bool);

impl Chase {
    pub(super) fn after(
        &self,
        context: &Context,
        party: &Planned,
        going: Going,
    ) -> Result<(Option<Caught>, Pursuit)> {
        let race = Race::new(self, &context.setup, party)?;
        let notes = race.pursuers.notes.iter().map(|note| note.text.clone()).collect();
        let mut pursuit = Pursuit { lead: self.lead, from: None, miles_behind: None, stopped: None, notes };
        let on_map = match (going, &party.plan) {
            (Going::Route(question), Plan::Route(route)) => {
                Some((context.map()?, &question.ways, &route.best))
            }
            _ => None,
        };
        let meeting = match (&self.from, on_map) {
            (None, _) => race.follow(&mut pursuit)?,
            (Some(from), Some((map, ways, course))) => {
                let start = Stop::find(map, from)?;
                pursuit.from = Some(start.name.clone());
                race.cut_across(
                    map,
                    &Ways { hire: ways.hire, prefer: Prefer::Fastest, ..Ways::default() },
                    start,
                    course,
                )?
            }
            (Some(_), None) => return Err(Problem::new("pursuers can start elsewhere only on a map").into()),
        };
        let nearest = |miles: Distance| {
            let (map, _, course) = on_map?;
            let post =
                course.posts.iter().position_min_by_key(|(post, _)| (*post - miles).nanometres().abs())?;
            Some((map, course.cells[post], &course.posts[post].1))
        };
        let caught = meeting.map(|(moment, miles, cut_off)| Caught {
            day: day_of(moment),
            time: party.expedition.clock(moment),
            date: party.expedition.show_date(moment),
            miles,
            near: nearest(miles).map(|(.., name)| name.clone()),
            site: nearest(miles).map(|(map, cell, name)| Site::called(map, cell, name, Landmarks::Open)),
            cut_off,
        });
        Ok((caught, pursuit))
    }
}

impl Race {
    fn new(chase: &Chase, setup: &Setup, party: &Planned) -> Result<Self> {
        let (rules, quarry) = (&setup.rules, &party.expedition);
        let members = chase.pursuers.read()?;
        let sets_out = quarry.late + chase.lead;
        let orders = Orders {
            with: chase.with.clone(),
            hours: chase.hours,
            push: chase.push,
            living: None,
            depart: Some(Departure::At(quarry.clock(sets_out))),
            season: quarry.season(sets_out),
            start: quarry.dated.as_ref().zip(quarry.date(sets_out)).map(|(it, date)| it.calendar.show(date)),
        };
        let mut pursuers = Expedition::new(rules, &members, setup.calendar.as_ref(), &orders)?;
        let (mut world, mut legs) = (quarry.words.clone(), party.plan.journey().legs.clone());
        legs.retain(|leg| !matches!(leg.stretch, Stretch::Wait(_)));
        for words in legs.iter_mut().map(|leg| &mut leg.words).chain([&mut world]) {
            rules.figures.iter().filter(|(_, figure)| figure.manner).for_each(|(id, _)| words.clear(id));
        }
        pursuers.words = pursuers.words.over(rules, &world);

        if let Plan::Trip(_) = party.plan {
            pursuers.settle_vessel_hours(&mut legs);
        }

        let mut sim = Simulator::new(quarry, &Gaits::default(), BestCase, Trail::default());
        sim.complete(&mut TypedLegs::new(&party.plan.journey().legs))?;
        let offset = sets_out - pursuers.late;
        Ok(Self { quarry: sim.observer, end: party.arrival(), pursuers, offset, legs })
    }

    /// The pursuers keep to the party's own way.
    fn follow(&self, pursuit: &mut Pursuit) -> Result<Option<Meeting>> {
        let mut sim = Simulator::new(&self.pursuers, &Gaits::default(), BestCase, Trail::default());
        let stopped = match self.go(&mut sim, &mut TypedLegs::new(&self.legs)) {
            Err(error) if error.kind != ErrorKind::Impossible => return Err(error),
            result => result.err().and_then(|error| error.problems.into_iter().next()),
        };
        let trail = sim.observer.mapped(|moment, miles| (moment + self.offset, miles));
        let level = trail.draws_level(&self.quarry, self.offset + self.pursuers.late, self.end);
        if level.is_none() {
            pursuit.miles_behind = Some(self.quarry.at(self.end) - trail.at(self.end));
            pursuit.stopped = stopped.map(|problem| problem.message);
        }
        Ok(level.map(|moment| (moment, self.quarry.at(moment), false)))
    }

    /// The pursuers know the party's way, and join it wherever they meet it soonest.
    fn cut_across(&self, map: &Map, ways: &Ways, start: Stop, course: &Course) -> Result<Option<Meeting>> {
        let mut planner =
            Planner::new(Terms::new(self.pursuers.clone(), map, ways, std::slice::from_ref(&start), 0)?);
        let posts = course.posts.iter().map(|(miles, _)| *miles).collect_vec();
        let around = |post: usize| (posts[post.saturating_sub(1)], posts[(post + 1).min(posts.len() - 1)]);
        let spread =
            planner.router.spread(planner.outset(start.cell), (self.end - self.offset).max(Time::ZERO));
        // The search proposes each cell that the party is not yet a step past, and the simulator times it.
        let proposed = course.cells.iter().enumerate().filter_map(|(post, &cell)| {
            let arrival = spread.arrival(cell)? + self.offset;
            (self.quarry.at(arrival) <= around(post).1).then(|| Some((post, spread.route(cell)?)))?
        });
        let proposed = proposed.take(MOST_TRIES).collect_vec();

        let (gaits, mut best) = (Gaits::default(), None::<Meeting>);
        for (post, route) in proposed {
            let (here, (before, after)) = (posts[post], around(post));
            if best.is_some_and(|(_, miles, _)| miles < before) {
                break;
            }
            let stops = [Stop { cell: course.cells[post], name: String::new(), wait: Wait::NONE }];
            let mut sim = Simulator::new(&self.pursuers, &gaits, BestCase, Trail::default());
            if self.go(&mut sim, &mut MapNavigator::along(&mut planner, &route, &stops, AtClosure::Wait))
                == Ok(true)
            {
                best = best.into_iter().chain(self.close_in(sim, before, here, after)).min();
            }
        }
        Ok(best)
    }

    /// From `here` on the party's way, the pursuers go one step toward it.
    fn close_in(
        &self,
        mut sim: Simulator<BestCase, Trail>,
        before: Distance,
        here: Distance,
        after: Distance,
    ) -> Option<Meeting> {
        let (joined, approach) = (sim.progress.now + self.offset, sim.progress.travelled);
        let ahead = self.quarry.at(joined) < here;
        let mut legs = if ahead { self.between(before, here) } else { self.between(here, after) };
        if ahead {
            // A current runs only one way, so on a river they lie in wait.
            legs.retain(|leg| !leg.words.is(self.pursuers.rules().known.flow));
            legs.reverse();
        }
        // Wherever they are stopped, they stay.
        let _ = self.go(&mut sim, &mut TypedLegs::new(&legs));
        let trail = sim.observer.mapped(|moment, miles| {
            (moment + self.offset, if ahead { here - (miles - approach) } else { here + (miles - approach) })
        });
        let trail = trail.or_at(here);
        let (behind, in_front) = if ahead { (&self.quarry, &trail) } else { (&trail, &self.quarry) };
        behind.draws_level(in_front, joined, self.end).map(|moment| (moment, self.quarry.at(moment), ahead))
    }

    /// The legs that lie between two points of the party's way.
    fn between(&self, from: Distance, to: Distance) -> Vec<Leg> {
        let mut end = Distance::ZERO;
        let cut = |leg: &Leg| {
            let start = end;
            end += leg.stretch.distance();
            match leg.stretch {
                Stretch::Distance(_) => (start < to && end > from).then(|| Leg {
                    stretch: Stretch::Distance(end.min(to) - start.max(from)),
                    ..leg.clone()
                }),
                _ => (from..to).contains(&start).then(|| leg.clone()),
            }
        };
        self.legs.iter().filter_map(cut).collect()
    }

    /// Takes the pursuers along a way until the party is safe. Says whether they finished it.
    fn go(&self, sim: &mut Simulator<BestCase, Trail>, way: &mut dyn Navigator) -> Result<bool> {
        if !sim.run(way, self.end - self.offset)? {
            return Ok(false);
        }
        Ok(is_by(sim.progress.now + self.offset, self.end))
    }
}
