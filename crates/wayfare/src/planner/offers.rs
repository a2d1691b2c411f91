//! Choosing a route by what it costs.

use itertools::Itertools;

use super::{AtClosure, MapNavigator, Planner, Stop};
use crate::Result;
use crate::money::{Bill, Money};
use crate::route::{Route, Wanted};
use crate::sim::{BestCase, Event, Observer, Progress, Simulator};
use crate::units::Time;

/// A route with when it ends and what it costs in all, if every roll goes well.
#[derive(Clone)]
pub struct Offer {
    pub route: Route,
    pub arrival: Time,
    pub cost: Money,
}

impl Planner {
    /// The routes through the same stops as `by_time` that no other beats on both time and cost, the soonest first.
    ///
    /// The search weighs fares and tolls. What is paid by the day only grows with the time, so it is added afterwards.
    pub fn offers(
        &mut self,
        by_time: &Route,
        stops: &[Stop],
        progress: &Progress,
        wanted: Wanted,
    ) -> Result<Vec<Offer>> {
        let fares = &self.legs.fares;
        let price = &mut |step: &_, _| fares.price(step).count().unsigned_abs();
        let mut routes = self.router.priced_routes(by_time.outset, &by_time.goals, wanted, price)?;
        routes.retain(|route| !self.router.is_too_far_to_fly(&route.steps));
        let offers = [by_time.clone()]
            .into_iter()
            .chain(routes)
            .filter_map(|route| self.offer(route, stops, progress));
        let by_arrival = offers.sorted_by_key(|it| (it.arrival.ticks() / Time::SECOND.ticks(), it.cost));
        let mut least = None;
        let is_cheaper = |offer: &Offer| {
            let is_cheaper = least.is_none_or(|least| offer.cost < least);
            least = if is_cheaper { Some(offer.cost) } else { least };
            is_cheaper
        };
        Ok(by_arrival.filter(is_cheaper).collect())
    }

    /// None if the party cannot go that way after all.
    pub fn offer(&mut self, route: Route, stops: &[Stop], progress: &Progress) -> Option<Offer> {
        let (expedition, gaits) = self.party();
        let mut sim = Simulator::resume(&expedition, &gaits, BestCase, Bill::default(), progress.clone());
        sim.complete(&mut MapNavigator::along(self, &route, stops, AtClosure::Wait)).ok()?;
        Some(Offer {
            route,
            arrival: sim.progress.now,
            cost: sim.observer.cost(expedition.rules(), "").total,
        })
    }
}

impl Observer for Bill {
    fn see(&mut self, event: Event) {
        if let Event::Paid(payment) = event {
            self.add(&payment);
        }
    }
}
