//! What the search needs to know of a party and its game.

use std::cell::{Cell, OnceCell};

use serde::{Deserialize, Serialize};

use crate::map::{Map, Terrain, TerrainId};
use crate::units::{Distance, Time};

/// A party under some rules. Each question is asked at most once, and an `Err` says why the party cannot.
pub trait Traveller {
    fn speed(&self, mode: Mode, terrain: &Terrain, way: Way) -> Result<Speed, String>;

    /// The moving time that it takes to get over a river with no bridge.
    fn crossing(&self, river: Crossing) -> Result<Time, String>;

    /// How many times as long some ground usually takes by the party's own means, once the dice are rolled.
    fn delay(&self, _: &Terrain, _: Way) -> f64 {
        1.0
    }

    /// The widest water that it can fly over, if it flies.
    fn range(&self) -> Option<Distance> {
        None
    }
}

/// What carries the party.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Its own feet, hooves, wheels or wings.
    #[default]
    Own,
    /// Its own vessel.
    Boat,
    /// Paid passage on rivers and lakes.
    HiredBoat,
    /// Paid passage by sea.
    HiredShip,
}

/// What a stretch follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Way {
    /// Open country, or open water.
    Trackless,
    Trail,
    Road,
    /// Over water without a vessel: a bridge, ford or ferry.
    Bridge,
    Downstream,
    Upstream,
    /// A river whose direction is not known.
    River,
    SeaLane,
    Portal,
}

/// A river in the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Crossing {
    Stream,
    DeepRiver,
}

/// How a day's travel goes on one kind of ground or water.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Speed {
    pub miles_per_hour: f64,
    /// For how long each day, from the morning's start.
    pub hours: Time,
    /// Miles an hour for the rest of the day: a current's, say.
    pub drift: f64,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Own, Self::Boat, Self::HiredBoat, Self::HiredShip];
}

impl Way {
    const COUNT: usize = Self::Portal as usize + 1;

    pub fn is_river(self) -> bool {
        matches!(self, Self::Downstream | Self::Upstream | Self::River)
    }
}

impl Speed {
    /// Rounding can leave a step that ends at dusk a few ticks short, which must not cost a night.
    pub(super) const SLACK: i64 = Time::SECOND.ticks() / 1000;

    /// The moving time for `length`, drift aside.
    pub fn time_for(self, length: Distance) -> Time {
        const TICKS_A_NANOMETRE: f64 = Time::HOUR.ticks() as f64 / Distance::MILE.nanometres() as f64;
        Time::from_ticks((length.nanometres() as f64 * TICKS_A_NANOMETRE / self.miles_per_hour + 0.5) as i64)
    }

    /// How much travel, as time at full speed, fits between the first morning and `moment`.
    pub(super) fn progress_by(self, moment: Time) -> Time {
        let (days, into_day) = (moment.ticks() / Time::DAY.ticks(), moment.ticks() % Time::DAY.ticks());
        let progress = days.saturating_mul(self.progress_in(Time::DAY.ticks()));
        Time::from_ticks(progress.saturating_add(self.progress_in(into_day)))
    }

    /// When `work`, a time at full speed begun at `start`, is done. Starting later never ends sooner.
    pub(super) fn finish(self, start: Time, work: Time) -> Time {
        // Most steps end on the day that they begin.
        if work.ticks() > Self::SLACK
            && work.ticks() <= self.hours.ticks() - start.ticks() % Time::DAY.ticks()
        {
            return start + work;
        }
        let (daily, hours) = (self.progress_in(Time::DAY.ticks()), self.hours.ticks());
        let goal = self.progress_by(start).ticks().saturating_add(work.ticks());
        let days = (goal - Self::SLACK - 1).max(0) / daily;
        let left = (goal - days * daily).min(daily);
        let drifting =
            if left > hours { ((left - hours) as f64 * self.miles_per_hour / self.drift) as i64 } else { 0 };
        let into_day = (left.min(hours) + drifting).min(Time::DAY.ticks());
        start.max(Time::from_ticks(Time::DAY.times(days).ticks().saturating_add(into_day)))
    }

    /// The first moment, from `ready` on, at which the party is moving.
    pub(super) fn sets_off(self, ready: Time) -> Time {
        let moment = Time::from_ticks(2 * Self::SLACK);
        self.finish(ready, moment) - Time::from_ticks(Self::SLACK)
    }

    fn progress_in(self, ticks: i64) -> i64 {
        let at_full_speed = ticks.min(self.hours.ticks());
        if self.drift == 0.0 {
            return at_full_speed;
        }
        at_full_speed
            .saturating_add(((ticks - at_full_speed) as f64 * self.drift / self.miles_per_hour) as i64)
    }

    fn checked(self) -> Result<Self, String> {
        let moves = self.miles_per_hour > 0.0 && self.hours >= Time::SECOND;
        let speed = Self { hours: self.hours.min(Time::DAY), drift: self.drift.max(0.0), ..self };
        moves.then_some(speed).ok_or_else(|| "the party cannot move there".into())
    }
}

/// A traveller's answers, each fetched when first needed.
pub(super) struct Speeds {
    map: Map,
    traveller: Box<dyn Traveller>,
    speeds: Vec<OnceCell<Result<Speed, String>>>,
    delays: Vec<OnceCell<f64>>,
    most_delay: Cell<f64>,
    range: OnceCell<Option<Distance>>,
    crossings: [OnceCell<Result<Time, String>>; 2],
    first: OnceCell<Speed>,
    days_differ: Cell<bool>,
}

impl Speeds {
    pub fn new(map: &Map, traveller: Box<dyn Traveller>) -> Self {
        let speeds = vec![OnceCell::new(); map.palette.len() * Mode::ALL.len() * Way::COUNT];
        Self {
            map: map.clone(),
            traveller,
            speeds,
            delays: vec![OnceCell::new(); map.palette.len() * Way::COUNT],
            most_delay: 1.0.into(),
            range: OnceCell::new(),
            crossings: <_>::default(),
            first: <_>::default(),
            days_differ: false.into(),
        }
    }

    pub fn on(&self, mode: Mode, terrain: TerrainId, way: Way) -> Result<Speed, &str> {
        let slot = (terrain.index() * Mode::ALL.len() + mode as usize) * Way::COUNT + way as usize;
        let answer = self.speeds[slot].get_or_init(|| {
            let speed = self.traveller.speed(mode, &self.map.palette[terrain.index()], way)?.checked()?;
            if mode == Mode::Own
                && (speed.drift > 0.0 || speed.hours != self.first.get_or_init(|| speed).hours)
            {
                self.days_differ.set(true);
            }
            Ok(speed)
        });
        answer.as_ref().copied().map_err(String::as_str)
    }

    pub fn delay(&self, terrain: TerrainId, way: Way) -> f64 {
        *self.delays[terrain.index() * Way::COUNT + way as usize].get_or_init(|| {
            let delay = self.traveller.delay(&self.map.palette[terrain.index()], way).max(1.0);
            self.most_delay.set(self.most_delay.get().max(delay));
            delay
        })
    }

    /// The greatest of the delays that have been asked for.
    pub fn most_delay(&self) -> f64 {
        self.most_delay.get()
    }

    pub fn range(&self) -> Option<Distance> {
        *self.range.get_or_init(|| self.traveller.range())
    }

    pub fn crossing(&self, river: Crossing) -> Result<Time, &str> {
        let answer = self.crossings[river as usize].get_or_init(|| self.traveller.crossing(river));
        answer.as_ref().copied().map_err(String::as_str)
    }

    /// A speed whose working day is that of all that the party has been asked for by its own means, if they share one. The least moving time is
    /// then the earliest arrival too.
    pub fn common_day(&self) -> Option<Speed> {
        let any = Speed { miles_per_hour: 1.0, hours: Time::DAY, drift: 0.0 };
        (!self.days_differ.get()).then(|| self.first.get().copied().unwrap_or(any))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hours(count: i64) -> Time {
        Time::HOUR.times(count)
    }

    #[test]
    fn work_stops_at_dusk_and_goes_on_in_the_morning() {
        let walking = Speed { miles_per_hour: 3.0, hours: hours(8), drift: 0.0 };
        for (start, work, end) in [(0, 8, 8), (0, 9, 25), (6, 4, 26), (12, 1, 25), (12, 0, 12), (0, 16, 32)] {
            assert_eq!(walking.finish(hours(start), hours(work)), hours(end), "{work} h from {start}");
        }
    }

    #[test]
    fn a_current_carries_a_boat_through_the_night() {
        let keelboat = Speed { miles_per_hour: 4.0, hours: hours(10), drift: 2.0 };
        let arrival = |miles| keelboat.finish(Time::ZERO, keelboat.time_for(Distance::from_miles(miles)));
        assert_eq!([40, 50, 68, 72].map(arrival), [10, 15, 24, 25].map(hours));
    }
}
