//! What a party that is already under way asks: single steps, and the way back to its route.

use super::costs::{Measure, NEVER};
use super::timed::Timed;
use super::{Mode, Outset, Route, Router, Step, cheapest_step};
use crate::map::CellId;
use crate::pace::StatedPace;
use crate::units::{Num, Time};

impl Router {
    /// The steps from a cell that the party can take at this moment.
    pub fn steps_from(&self, from: CellId, mode: Mode, moment: Time) -> impl Iterator<Item = Step> {
        self.world.country.steps(from, mode).filter(move |step| self.moving_time(step, moment) < Time::NEVER)
    }

    /// The quickest step from one cell to another, even if it is barred.
    pub fn step_between(&self, from: CellId, to: CellId, mode: Mode, moment: Time) -> Option<Step> {
        cheapest_step(self.world.costs(Measure::TimeThenLength, moment), from, to, mode)
    }

    /// The step from one cell to another that follows this line, or with none goes across country.
    pub fn step_along(&self, from: CellId, to: CellId, mode: Mode, line: Option<u32>) -> Option<Step> {
        let costs = self.world.costs(Measure::TimeThenLength, Time::ZERO);
        let steps = self.world.country.steps_between(from, to, mode).filter(|step| step.line == line);
        steps.min_by_key(|step| costs.step(step))
    }

    /// For a step that is barred at this moment, never.
    pub fn moving_time(&self, step: &Step, moment: Time) -> Time {
        let cost = self.world.costs(Measure::Time, moment).step(step);
        if cost < NEVER { Time::from_ticks(cost as i64) } else { Time::NEVER }
    }

    /// The time under way on a step, shut or not. For one that the party cannot make, never.
    pub fn time_on(&self, step: &Step) -> Time {
        self.world
            .costs(Measure::Time, Time::ZERO)
            .by_the_clock(step, Time::ZERO)
            .map_or(Time::NEVER, |it| it.moving)
    }

    /// The time under way on a route, with any wait for a step to open at a third of its length.
    pub fn time_for(&self, route: &Route) -> Time {
        let readies = [route.outset.moment].into_iter().chain(self.arrivals(route));
        let wait =
            |step: &Step, ready: Time| step.opens.map_or(Time::ZERO, |opens| (opens - ready).max(Time::ZERO));
        route
            .steps
            .iter()
            .zip(readies)
            .map(|(step, ready)| self.time_on(step) + wait(step, ready) * Num::ratio(1, 3))
            .sum()
    }

    /// The same route with a wait before each step that is closed for the season. None if one never opens.
    pub fn with_waits(&mut self, mut route: Route) -> Option<Route> {
        let (mut now, mut stops) = (route.outset.moment, route.stops.iter().zip(&route.goals).peekable());
        let timed = self.timed(Measure::Time, route.outset);
        for (taken, step) in route.steps.iter_mut().enumerate() {
            while let Some((_, goal)) = stops.next_if(|(at, _)| **at == taken) {
                now = goal.wait.end(now);
            }
            let timing;
            (timing, *step) = timed.take(*step, now)?;
            now = timing.end;
        }
        Some(route)
    }

    /// The map's own pace for a step, if it gives one.
    pub fn stated_pace(&self, step: &Step) -> Option<StatedPace> {
        self.world.country.paces.of(step)
    }

    /// Whether a step is closed at this moment, or avoided.
    pub fn is_shut(&self, step: &Step, moment: Time) -> bool {
        let country = &self.world.country;
        country.may_shut(step) && country.shut(step, self.world.options.season_at(moment)).is_some()
    }

    /// The best way between two cells near each other, by the party's own means, with the closures of this moment.
    /// The hour makes no difference to it.
    pub fn overland(&mut self, from: CellId, to: CellId, moment: Time) -> Option<Vec<Step>> {
        let costs = self.world.costs(self.world.measure(), moment);
        let (options, arrivals) = (&self.world.options, &mut self.arrivals);
        let search = Timed {
            costs,
            options,
            outset: Outset::from(from),
            is_overland: true,
            is_grounded: false,
            arrivals,
        };
        search.search(&[to], Time::NEVER).steps_to(to)
    }
}
