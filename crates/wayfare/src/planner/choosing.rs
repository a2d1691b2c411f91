//! Choosing a route. The search proposes, and the simulator has the last word on what the search cannot see: days of
//! rest, halts and the dice.

use itertools::Itertools;

use super::{AtClosure, MOST_RETRIES, MapNavigator, Planner, Prefer, Stop, Surprise};
use crate::Result;
use crate::journey::Setting;
use crate::route::{Aim, Mode, NoRoute, Outset, Route, Wanted};
use crate::sim::{BestCase, Progress, Simulator, day_of};
use crate::units::Time;

/// The route to take.
pub struct Chosen {
    pub route: Route,
    /// The one that is fastest if every roll goes well, where that is another.
    pub gamble: Option<Route>,
    /// The one that usually arrives first, where something else is preferred.
    pub by_time: Option<Route>,
}

impl From<Route> for Chosen {
    fn from(route: Route) -> Self {
        Self { route, gamble: None, by_time: None }
    }
}

impl Planner {
    /// The best route from the first of `stops` through the others in turn, or else what is in the way.
    pub fn route(&mut self, stops: &[Stop]) -> Result<Chosen> {
        let (outset, fresh) = (self.outset(stops[0].cell), Progress::new(&self.terms.expedition));
        let by_time =
            self.route_from(outset, &stops[1..], &fresh).map_err(|gap| self.no_route(gap, outset, stops))?;
        self.preferred(by_time, &stops[1..], &fresh)
    }

    /// The route that the party prefers, given the one that is best by time.
    pub(super) fn preferred(
        &mut self,
        by_time: Chosen,
        stops: &[Stop],
        progress: &Progress,
    ) -> Result<Chosen> {
        let route = match self.terms.prefer {
            Prefer::Cheapest => {
                self.offers(&by_time.route, stops, progress, Wanted::All)?.pop().map(|it| it.route)
            }
            Prefer::Safest => Some(self.safest(by_time.route.clone(), stops, progress)?),
            _ => None,
        };
        Ok(match route {
            Some(route) => Chosen { route, gamble: None, by_time: Some(by_time.route) },
            None => by_time,
        })
    }

    /// What [`Planner::route`] would find from `start` to each of `stops`, with far fewer searches.
    pub fn routes_from(&mut self, start: &Stop, stops: &[Stop]) -> Vec<Option<Route>> {
        if stops.is_empty() || self.terms.prefer.is_priced() {
            return stops
                .iter()
                .map(|stop| Some(self.route(&[start.clone(), stop.clone()]).ok()?.route))
                .collect();
        }
        let (outset, cells) = (self.outset(start.cell), stops.iter().map(|stop| stop.cell).collect_vec());
        let (fresh, routes) =
            (Progress::new(&self.terms.expedition), self.router.routes_from(outset, &cells));
        let bold = self.bold().map(|aim| self.aiming(aim, |it| it.router.routes_from(outset, &cells)));
        let checked = routes.into_iter().enumerate().map(|(index, route)| {
            let (route, stop) = (route?, &stops[index..=index]);
            let gamble =
                bold.as_ref().and_then(|routes| routes[index].clone()).filter(|it| it.steps != route.steps);
            let is_unsure = [&route].into_iter().chain(&gamble).any(|it| {
                it.steps.iter().any(|step| step.opens.is_some())
                    || self.router.is_too_far_to_fly(&it.steps)
                    || self.lag_at_closure(it, stop, &fresh).is_some()
            });
            if is_unsure || self.is_slower_than_reckoned(&route, stop, &fresh) {
                return self.route_from(outset, stop, &fresh).ok().map(|chosen| chosen.route);
            }
            Some(self.weigh(route, gamble, stop, &fresh).route)
        });
        checked.collect()
    }

    pub(super) fn route_from(
        &mut self,
        outset: Outset,
        stops: &[Stop],
        progress: &Progress,
    ) -> Result<Chosen, NoRoute> {
        let route = self.soonest(outset, stops, progress)?;
        let gamble =
            self.bold().and_then(|aim| self.aiming(aim, |it| it.soonest(outset, stops, progress)).ok());
        let gamble = gamble.filter(|gamble| gamble.steps != route.steps);
        Ok(self.weigh(route, gamble, stops, progress))
    }

    /// When a route ends if every roll goes well.
    pub fn arrival(&mut self, route: &Route, stops: &[Stop], progress: &Progress) -> Option<Time> {
        let (expedition, gaits) = self.party();
        let mut sim = Simulator::resume(&expedition, &gaits, BestCase, (), progress.clone());
        sim.run(&mut MapNavigator::along(self, route, stops, AtClosure::Wait), Time::NEVER).ok()?;
        Some(sim.progress.now)
    }

    /// The day by which a route is finished half the time, if that is no later than `last_day`.
    fn usual_day(
        &mut self,
        route: &Route,
        stops: &[Stop],
        progress: &Progress,
        last_day: u32,
    ) -> Option<u32> {
        let ((expedition, gaits), planned) = (self.party(), day_of(self.arrival(route, stops, progress)?));
        let setting = Setting::dice_alone(&expedition, progress.clone(), planned).until(last_day);
        let mut way = MapNavigator::along(self, route, stops, AtClosure::Reroute);
        (planned <= last_day).then(|| setting.usual(&mut way, &gaits, planned).ok())??.half_by_day
    }

    /// If the party would find a step of the route closed that the search took to be open, how late it is by then.
    fn lag_at_closure(&mut self, route: &Route, stops: &[Stop], progress: &Progress) -> Option<Time> {
        if !self.router.is_seasonal()
            || !route.steps.iter().any(|step| self.router.closes_in_some_season(step))
        {
            return None;
        }
        let (expedition, gaits) = self.party();
        let mut sim = Simulator::resume(&expedition, &gaits, BestCase, Surprise(None), progress.clone());
        sim.run(&mut MapNavigator::along(self, route, stops, AtClosure::Wait), Time::NEVER).ok()?;
        let closed = route.steps.iter().position(|step| Some(step) == sim.observer.0.as_ref())?;
        let reckoned = [route.outset.moment].into_iter().chain(self.router.arrivals(route)).nth(closed)?;
        Some(sim.progress.now - reckoned)
    }

    /// The search counts a delay as the same share of every mile, but a short gamble often comes off.
    fn weigh(&mut self, route: Route, gamble: Option<Route>, stops: &[Stop], progress: &Progress) -> Chosen {
        let Some(gamble) = gamble else { return route.into() };
        let day_to_beat = self.usual_day(&route, stops, progress, u32::MAX).unwrap_or(u32::MAX);
        match self.usual_day(&gamble, stops, progress, day_to_beat - 1) {
            Some(_) => gamble.into(),
            None => Chosen { route, gamble: Some(gamble), by_time: None },
        }
    }

    /// Leave to hire passage never makes a journey longer.
    fn soonest(&mut self, outset: Outset, stops: &[Stop], progress: &Progress) -> Result<Route, NoRoute> {
        let route = self.open_route(outset, stops, progress)?;
        if !self.is_slower_than_reckoned(&route, stops, progress) {
            return Ok(route);
        }
        let unhired = Aim { hire: false, ..self.router.aim() };
        let unhired = self.aiming(unhired, |it| it.open_route(outset, stops, progress)).ok();
        let routes = [route.clone()].into_iter().chain(unhired);
        Ok(routes.min_by_key(|it| self.arrival(it, stops, progress).unwrap_or(Time::NEVER)).unwrap_or(route))
    }

    /// Whether a route with hired passage takes longer than the search reckoned when it chose that.
    fn is_slower_than_reckoned(&mut self, route: &Route, stops: &[Stop], progress: &Progress) -> bool {
        let reckoned = self.router.arrival(route) + Time::MINUTE;
        !self.router.options().shortest
            && route.steps.iter().any(|step| matches!(step.mode, Mode::HiredBoat | Mode::HiredShip))
            && self.arrival(route, stops, progress).is_none_or(|arrival| arrival > reckoned)
    }

    /// Makes sure that each pass is reached while it is open.
    fn open_route(
        &mut self,
        mut outset: Outset,
        stops: &[Stop],
        progress: &Progress,
    ) -> Result<Route, NoRoute> {
        let goals = stops.iter().map(Stop::goal).collect_vec();
        let mut route = self.router.route(outset, &goals)?;
        for _ in 0..MOST_RETRIES {
            let Some(lag) = self.lag_at_closure(&route, stops, progress) else { break };
            outset.lag = lag.max(outset.lag + Time::DAY);
            let Ok(safer) = self.router.route(outset, &goals) else { break };
            route = safer;
        }
        Ok(self.waiting_nearer(&route, stops, progress).unwrap_or(route))
    }

    /// A party that must wait for a way to open has time in hand, and the search spends it on any long way round that
    /// saves an hour. The direct way is taken if it arrives on the same day.
    fn waiting_nearer(&mut self, route: &Route, stops: &[Stop], progress: &Progress) -> Option<Route> {
        route.steps.iter().find(|step| step.opens.is_some())?;
        let direct = self.direct(route).filter(|direct| direct.length() < route.length())?;
        let direct = self.router.with_waits(direct)?;
        let [ours, theirs] = [&direct, route].map(|it| self.arrival(it, stops, progress).map(day_of));
        (ours? <= theirs?).then_some(direct)
    }

    /// The search with no heed of delays, if the one just made has heeded any.
    pub(super) fn bold(&self) -> Option<Aim> {
        let aim = self.router.aim();
        (aim.wary && self.router.has_met_delays()).then_some(Aim { wary: false, ..aim })
    }

    pub(super) fn aiming<T>(&mut self, aim: Aim, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.router.aim();
        self.router.set_aim(aim);
        let result = work(self);
        self.router.set_aim(before);
        result
    }
}
