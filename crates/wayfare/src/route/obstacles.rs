//! What is in the way, when there is no route.

use itertools::Itertools;

use super::costs::Measure;
use super::country::Shut;
use super::{NoRoute, Outset, Route, Router, Step, Way};
use crate::calendar::Season;
use crate::map::{CellId, Seasons};
use crate::units::Time;

const SEASONS: [Season; 4] = [Season::Spring, Season::Summer, Season::Autumn, Season::Winter];

/// Something that bars the route which comes nearest to being possible.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Obstacle {
    /// Where it is first met.
    pub cell: CellId,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The traveller's own reason.
    Barred(String),
    Avoided,
    Closed {
        name: String,
        seasons: Seasons,
    },
}

impl Router {
    /// Each different obstacle to the party's own travel, in the order met. There are none if nothing on the map
    /// joins the two cells at all.
    pub fn obstacles(&mut self, NoRoute { from, to, moment }: NoRoute) -> Vec<Obstacle> {
        let steps =
            self.cheapest(Measure::Obstacles, Outset { moment, ..from.into() }, to).unwrap_or_default();
        distinct(steps.iter().flat_map(|step| self.obstacles_to(step, moment)))
    }

    /// What would bar a route in some season.
    pub fn seasonal_obstacles(&self, route: &Route) -> Vec<Obstacle> {
        distinct(
            route
                .steps
                .iter()
                .cartesian_product(SEASONS)
                .filter_map(|(step, season)| self.shut(step, Some(season))),
        )
    }

    pub fn closes_in_some_season(&self, step: &Step) -> bool {
        let country = &self.world.country;
        country.may_shut(step) && SEASONS.into_iter().any(|season| country.shut(step, Some(season)).is_some())
    }

    /// What shuts a step in a season, if anything does.
    pub fn shut(&self, step: &Step, season: Option<Season>) -> Option<Obstacle> {
        let cause = match self.world.country.shut(step, season)? {
            Shut::Avoided => Cause::Avoided,
            Shut::Closed { name, seasons } => {
                Cause::Closed { name: name.to_owned(), seasons: seasons.clone() }
            }
        };
        Some(Obstacle { cell: step.to, cause })
    }

    fn obstacles_to(&self, step: &Step, moment: Time) -> impl Iterator<Item = Obstacle> {
        let world = &self.world;
        let barred = |cell, why: &str| Obstacle { cell, cause: Cause::Barred(why.to_owned()) };
        let halves =
            step.halves.into_iter().zip([step.from, step.to]).filter(|(half, _)| half.way != Way::Portal);
        let ground = halves.filter_map(move |(half, cell)| {
            Some(barred(cell, world.speeds.on(step.mode, half.terrain, half.way).err()?))
        });
        let river =
            step.crossing.and_then(|river| Some(barred(step.to, world.speeds.crossing(river).err()?)));
        ground.chain(river).chain(self.shut(step, world.options.season_at(moment)))
    }
}

/// The first obstacle of each cause, up to as many as anyone would read.
fn distinct(all: impl Iterator<Item = Obstacle>) -> Vec<Obstacle> {
    const MOST: usize = 5;
    all.unique_by(|obstacle| obstacle.cause.clone()).take(MOST).collect()
}
