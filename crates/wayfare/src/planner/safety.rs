//! Choosing the route with the least harm and the fewest encounters to expect.

use rustc_hash::FxHashMap;

use super::speeds::{PartySpeeds, endless};
use super::{AtClosure, MapNavigator, Planner, Stop};
use crate::Result;
use crate::journey::{ExpectedHarm, Peril, Watchful};
use crate::map::Terrain;
use crate::route::{Mode, Route, Step, Traveller, Wanted, Way};
use crate::sim::{Gaits, Leg, Progress, Simulator, Stretch, TypedLegs};
use crate::units::Time;

/// The days on one kind of ground from which its peril is taken. A week has each game's day of rest in it.
const DAYS: i64 = 7;
/// The search adds up whole numbers.
const PARTS_OF_A_POINT: f64 = 1e6;

/// The points of peril on one kind of ground.
#[derive(Clone, Copy, Default)]
struct Rate {
    a_mile: f64,
    /// Of a day's travel, and of a day spent waiting.
    a_day: f64,
    a_day_at_rest: f64,
}

impl Planner {
    /// The safest route through the same stops as `by_time`.
    pub(super) fn safest(&mut self, by_time: Route, stops: &[Stop], progress: &Progress) -> Result<Route> {
        let (speeds, map, mut rates) =
            (self.legs.speeds.clone(), self.legs.map.clone(), FxHashMap::default());
        let day = speeds.expedition.hours.unwrap_or(speeds.expedition.rules().usual_hours());
        let price = &mut |step: &Step, ready: Time| {
            let [first, second] = step.halves.map(|half| {
                let rate = || speeds.peril(step.mode, &map.palette[half.terrain.index()], half.way);
                *rates.entry((step.mode, half.terrain, half.way)).or_insert_with(rate)
            });
            let crossing = step.crossing.and_then(|river| speeds.crossing(river).ok()).unwrap_or(Time::ZERO);
            let wait = step.opens.map_or(Time::ZERO, |opens| opens - ready);
            let points = first.a_mile * step.halves[0].length.miles()
                + second.a_mile * step.halves[1].length.miles()
                + second.a_day * crossing.hours() / day.hours()
                + first.a_day_at_rest * wait.hours() / Time::DAY.hours();
            (points * PARTS_OF_A_POINT) as u64
        };
        let found = self.router.priced_routes(by_time.outset, &by_time.goals, Wanted::Least, price)?.pop();
        let Some(found) = found.filter(|route| !self.router.is_too_far_to_fly(&route.steps)) else {
            return Ok(by_time);
        };
        // Checks fall due by whole watches and nights, so a way that is a little safer by the mile may not be so in all.
        let [ours, theirs] =
            [&found, &by_time].map(|it| self.peril(it, stops, progress).map_or(f64::INFINITY, Peril::points));
        Ok(if ours < theirs - 1.0 / PARTS_OF_A_POINT { found } else { by_time })
    }

    /// What can be expected along a route, if the party can go that way.
    pub fn peril(&mut self, route: &Route, stops: &[Stop], progress: &Progress) -> Option<Peril> {
        let (expedition, gaits) = self.party();
        let observer = ExpectedHarm::new(expedition.rules(), &[]);
        let mut sim = Simulator::resume(&expedition, &gaits, Watchful, observer, progress.clone());
        sim.complete(&mut MapNavigator::along(self, route, stops, AtClosure::Wait)).ok()?;
        Some(sim.observer.peril)
    }
}

impl PartySpeeds {
    fn peril(&self, mode: Mode, terrain: &Terrain, way: Way) -> Rate {
        let party = self.expedition.bare();
        let (leg, gaits) = (endless(self.words(mode, terrain, way)), Gaits::default());
        let week_of = |leg: Leg| {
            let mut sim = Simulator::new(&party, &gaits, Watchful, ExpectedHarm::new(party.rules(), &[]));
            // A party that is stopped has come to as much harm as it has.
            let _ = sim.run(&mut TypedLegs::new(&[leg]), Time::DAY.times(DAYS));
            (sim.observer.peril.points(), sim.progress.travelled.miles())
        };
        let (at_rest, _) = week_of(Leg { stretch: Stretch::Wait(Time::NEVER), ..leg.clone() });
        let ((points, miles), delay) =
            (week_of(leg), if mode == Mode::Own { self.delay(terrain, way) } else { 1.0 });
        let a_mile = if way == Way::Portal { 0.0 } else { points * delay / miles.max(1.0) };
        Rate { a_mile, a_day: points / DAYS as f64, a_day_at_rest: at_rest / DAYS as f64 }
    }
}
