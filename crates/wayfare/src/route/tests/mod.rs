mod examples;
mod prices;
mod twins;

use super::*;
use crate::map::Terrain;

/// Walks at 3 miles an hour, or half that in trackless forest; ships make 2 all day and night.
#[derive(Debug, Clone, Copy, Default)]
struct Party {
    wagon: bool,
}

impl Traveller for Party {
    fn speed(&self, mode: Mode, terrain: &Terrain, way: Way) -> Result<Speed, String> {
        let speed = |miles_per_hour, hours, drift| {
            Ok(Speed { miles_per_hour, hours: Time::HOUR.times(hours), drift })
        };
        match (mode, terrain.name.as_str(), way) {
            (Mode::Own, _, Way::Bridge) => speed(3.0, 8, 0.0),
            (Mode::Own, "sea" | "lake", _) => Err("water needs a vessel".into()),
            (Mode::Own, "hills", Way::Trackless) if self.wagon => Err("the wagon needs a road".into()),
            (Mode::Own, "hills", Way::Trackless) => speed(0.7, 8, 0.0),
            (Mode::Own, "forest", Way::Trackless) => speed(1.5, 8, 0.0),
            (Mode::Own, "forest" | "hills", Way::Trail) => speed(2.25, 8, 0.0),
            (Mode::Own, ..) => speed(3.0, 8, 0.0),
            (_, _, Way::Downstream) => speed(4.0, 10, 3.0),
            (Mode::Boat, _, Way::Upstream) => Err("the current is too strong".into()),
            (Mode::HiredShip, ..) => speed(2.0, 24, 0.0),
            _ => speed(2.5, 10, 0.0),
        }
    }

    fn crossing(&self, river: Crossing) -> Result<Time, String> {
        match river {
            _ if self.wagon => Err("the wagon cannot ford".into()),
            Crossing::Stream => Ok(Time::HOUR),
            Crossing::DeepRiver => Ok(Time::HOUR.times(8)),
        }
    }
}
