//! Other ways to go, that really differ.
//!
//! The next best route is nearly always the best one with a kink in it. So a band of country along each route found
//! is made dearer, more and more, until a search mostly keeps out of it.

use rustc_hash::FxHashSet;

use super::costs::Wear;
use super::country::mark;
use super::{Route, Router};
use crate::map::{CellId, Map};

/// The band reaches one cell to either side for every so many steps of the route.
const STEPS_FOR_EACH_CELL_OF_BAND: usize = 8;
/// The share of a route's length that must lie outside the bands of those before it.
const LEAST_NEW: f64 = 0.4;
/// The rising extra costs of a band, as multiples of its own.
const EXTRAS: [u64; 3] = [1, 3, 15];

impl Router {
    /// Up to `count` routes through the same stops as `best` that differ from it and from each other, best first.
    pub fn alternatives(&mut self, best: &Route, count: usize) -> Vec<Route> {
        let mut found: Vec<Route> = Vec::new();
        while found.len() < count && !best.steps.is_empty() {
            self.wear_out(found.last().unwrap_or(best));
            let Some(route) = EXTRAS.into_iter().find_map(|extra| self.fresh_route(best, extra)) else {
                break;
            };
            found.push(route);
        }
        self.world.country.marks.iter_mut().for_each(|marks| *marks &= !mark::WORN);
        (self.world.wear, self.graph) = (Wear::default(), None);
        if self.world.options.shortest {
            found.sort_by_key(Route::length);
        } else {
            found.sort_by_cached_key(|route| self.arrival(route));
        }
        found
    }

    fn fresh_route(&mut self, best: &Route, extra: u64) -> Option<Route> {
        (self.world.wear.extra, self.graph) = (extra, None);
        let route = self.route(best.outset, &best.goals).ok()?;
        let halves = route
            .steps
            .iter()
            .flat_map(|step| step.halves.into_iter().zip(self.world.wear.on(&self.world.country, step)));
        let new: f64 = halves.filter(|(_, worn)| !worn).map(|(half, _)| half.length.miles()).sum();
        (new > LEAST_NEW * route.length().miles()).then_some(route)
    }

    fn wear_out(&mut self, route: &Route) {
        let world = &mut self.world;
        let [on_land, afloat] = [false, true].map(|afloat| band(&world.country.map, route, afloat));
        on_land.into_iter().for_each(|cell| world.country.mark(cell, mark::WORN));
        world.wear.afloat.extend(afloat);
        for step in &route.steps {
            let both_ways = [(step.from, step.to), (step.to, step.from)];
            world.wear.steps.extend(both_ways.map(|(from, to)| (from, to, step.line, step.is_afloat())));
        }
    }
}

/// The cells on or near the part of a route that is afloat, or the part that is not.
fn band(map: &Map, route: &Route, afloat: bool) -> FxHashSet<CellId> {
    let steps = route.steps.iter().filter(|step| step.is_afloat() == afloat);
    let mut rim: Vec<CellId> = steps.flat_map(|step| [step.from, step.to]).collect();
    let mut band: FxHashSet<CellId> = rim.iter().copied().collect();
    for _ in 0..route.steps.len() / STEPS_FOR_EACH_CELL_OF_BAND {
        rim =
            rim.into_iter().flat_map(|cell| map.neighbours(cell)).filter(|&cell| band.insert(cell)).collect();
    }
    band
}
