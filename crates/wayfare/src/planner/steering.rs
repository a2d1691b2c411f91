//! Choosing the way afresh: on new orders, at a closed step, and along a bearing.

use itertools::Itertools;

use super::ahead::Ahead;
use super::{AtClosure, Bearing, Hop, MapNavigator, Planner, Stop, Underway};
use crate::compass::{bearing, turn};
use crate::map::{CellId, Terrain};
use crate::route::{Mode, Outset, Route, Step, Way};
use crate::sim::{Progress, SLACK, WayEvent, day_of};
use crate::units::{Distance, Time};
use crate::{Error, Result};

/// The most that a step may turn from a direction and still serve it. Hexes have only six.
const WIDEST_TURN: i32 = 50;

impl Planner {
    /// The best route for a party in mid-journey. With its `progress`, that is checked against the simulator.
    /// Without, it is the same for all parties that set out alike on one day, and so is found only once.
    fn route_onward(&mut self, outset: Outset, stops: &[Stop], progress: Option<&Progress>) -> Result<Route> {
        if let Some(progress) = progress {
            let by_time =
                self.route_from(outset, stops, progress).map_err(|gap| self.no_route(gap, outset, stops))?;
            return Ok(self.preferred(by_time, stops, progress)?.route);
        }
        let days_gone = day_of(outset.moment + SLACK + SLACK) - 1;
        let outset = Outset { moment: Time::DAY.times(days_gone.into()), ..outset };
        // The season may have turned since the morning.
        let key = (Outset { lag: Time::DAY - SLACK, ..outset }, stops.iter().map(Stop::goal).collect_vec());
        if let Some(known) = self.reroutes.get(&key) {
            return known.clone();
        }
        let route = self.router.route(key.0, &key.1).map_err(|gap| self.no_route(gap, outset, stops));
        let start = Progress::new(&self.terms.expedition).on_day(days_gone);
        let route = route.and_then(|by_time| Ok(self.preferred(by_time.into(), stops, &start)?.route));
        self.reroutes.entry(key).or_insert(route).clone()
    }
}

impl MapNavigator<'_> {
    /// Finds the best way through the stops that are left, turning back from the step under way if that is better.
    pub fn plan(&mut self, progress: Option<&Progress>) -> Result<()> {
        let first_stop = self.next_stop();
        (self.leg, self.wait, self.has_left_its_way) = (None, None, true);
        self.at.underway = self.at.begun();
        self.end_stride();
        let Some(underway @ Underway { step, .. }) = self.at.underway else {
            self.ahead =
                Ahead::of(&self.route_from(self.at.cell, self.at.mode, first_stop, progress)?, first_stop);
            return Ok(());
        };
        let onward = self.route_from(step.to, step.mode, first_stop, progress);
        let back = self.route_from(step.from, step.mode, first_stop, progress);
        let way_back = self.way_back(underway);
        let (router, now) = (&self.planner.router, self.now);
        let hours = |first: Option<Underway>, then: &Result<Route>| {
            let (Some(first), Ok(then)) = (first, then) else { return f64::INFINITY };
            let share = first.left().miles() / first.step.length().miles().max(f64::MIN_POSITIVE);
            let whole =
                if first.is_past_half_way() { Time::ZERO } else { router.moving_time(&first.step, now) };
            let rest = if whole == Time::NEVER {
                f64::INFINITY
            } else {
                router.time_on(&first.step).hours() * share
            };
            rest + router.time_for(then).hours()
        };
        let is_right =
            |route: &Route| route.steps.first().is_some_and(|it| (it.to, it.mode) == (step.to, step.mode));
        let must_keep_on = back.as_ref().is_ok_and(is_right);
        let route = match way_back {
            Some(way_back)
                if !must_keep_on && hours(Some(way_back), &back) < hours(Some(underway), &onward) =>
            {
                (self.at.cell, self.at.underway) = (step.to, Some(way_back));
                back
            }
            _ => onward,
        };
        self.ahead = Ahead::of(&route?, first_stop);
        Ok(())
    }

    /// Sets off along a bearing, turning back from the step under way if that leads away from it.
    pub fn hold(&mut self, held: Bearing) {
        (self.bearing, self.ahead, self.leg) = (Some(held), Ahead::default(), None);
        self.at.underway = self.at.begun();
        self.end_stride();
        let Some(underway @ Underway { step, .. }) = self.at.underway else { return };
        let leads_away =
            turn(held.direction.bearing(), bearing(&self.planner.terms.map, step.from, step.to)).abs() > 90;
        if let Some(way_back) = self.way_back(underway).filter(|_| leads_away) {
            (self.at.cell, self.at.underway) = (step.to, Some(way_back));
        }
    }

    /// The party has come to a step that is closed. It waits until the morning, or else takes another way.
    pub(super) fn meet_closure(&mut self, underway: Underway, events: &mut Vec<WayEvent>) -> Result<()> {
        let (step, router) = (underway.step, &self.planner.router);
        let may_open = router.is_seasonal() && router.shut(&step, None).is_none();
        let mut waits = may_open && (step.opens.is_some() || self.at_closure == AtClosure::Wait);
        if self.bearing.is_some() || !waits && self.at_closure == AtClosure::Wait {
            return Err(self.planner.closed(&step, self.now, self.stops));
        }
        if !waits {
            self.plan(None)?;
            self.begin_step()?;
            let next =
                self.at.underway.as_mut().filter(|it| (it.step.from, it.step.to) == (step.from, step.to));
            if let Some(next) = next.filter(|it| it.step.line == step.line) {
                if !may_open {
                    return Err(self.planner.closed(&step, self.now, self.stops));
                }
                (next.step.opens, waits) = (Some(self.now), true);
            }
        }
        events.push(WayEvent::Closed { step, waits });
        if waits {
            let morning = Time::DAY.times(day_of(self.now + SLACK + SLACK).into());
            let midnight = morning - self.planner.terms.expedition.morning;
            let opens_tonight = midnight > self.now + SLACK && !self.planner.router.is_shut(&step, midnight);
            (self.wait, self.leg) = (Some(if opens_tonight { midnight } else { morning } - self.now), None);
        }
        Ok(())
    }

    /// The step that keeps best to the line on which the party set out.
    pub(super) fn step_along(&self, Bearing { direction, from: origin }: Bearing) -> Result<Step> {
        let (map, router, from) = (&self.planner.terms.map, &self.planner.router, self.at.cell);
        let by_boat = self.boat_to_use(from, self.at.mode).filter(|&boat| boat == from).map(|_| Mode::Boat);
        let steps =
            [Mode::Own].into_iter().chain(by_boat).flat_map(|mode| router.steps_from(from, mode, self.now));
        let off_by = |from, to| turn(direction.bearing(), bearing(map, from, to)).abs();
        let serving =
            steps.filter(|step| step.halves[0].way != Way::Portal && off_by(from, step.to) <= WIDEST_TURN);
        let best = serving.min_by_key(|step| (off_by(origin, step.to), router.moving_time(step, self.now)));
        best.ok_or_else(|| {
            Error::impossible(format!(
                "there is no way {direction} from {}",
                self.planner.legs.site(from, &[])
            ))
        })
    }

    fn next_stop(&self) -> usize {
        let stop = |hop| match hop {
            Hop::Stop(stop) => Some(stop),
            Hop::Step(_) => None,
        };
        self.ahead.iter().find_map(stop).unwrap_or_default()
    }

    fn route_from(
        &mut self,
        cell: CellId,
        mode: Mode,
        first_stop: usize,
        progress: Option<&Progress>,
    ) -> Result<Route> {
        let outset =
            Outset { cell, moment: self.now, mode, boat: self.boat_to_use(cell, mode), lag: Time::ZERO };
        self.planner.route_onward(outset, &self.stops[first_stop..], progress)
    }

    /// Where the boats can be boarded by a party that comes to `cell` by `mode`.
    fn boat_to_use(&self, cell: CellId, mode: Mode) -> Option<CellId> {
        let is_afloat = self.planner.terms.map.terrain(cell).is_some_and(Terrain::is_water);
        let moored = self.at.boat.filter(|_| self.may_use_boats || is_afloat)?;
        Some(if mode == Mode::Boat || self.brings_boats { cell } else { moored })
    }

    /// The step under way with its ends swapped, if the party can go back.
    fn way_back(&self, Underway { step, began, done, .. }: Underway) -> Option<Underway> {
        let router = &self.planner.router;
        let back = router.step_along(step.to, step.from, step.mode, step.line).filter(|_| began.is_none())?;
        // Any river at the end of the way back was behind the party when it set out.
        let back = Step { crossing: None, ..back };
        let done = (back.length() - done).max(Distance::ZERO);
        (router.time_on(&back) < Time::NEVER).then_some(Underway { done, ..Underway::new(back) })
    }
}
