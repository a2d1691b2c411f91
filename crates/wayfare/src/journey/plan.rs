//! Running the simulator with every roll going well.

use super::{Journey, JourneyWriter};
use crate::sim::{BestCase, Expedition, Gaits, Leg, Navigator, Simulator, TypedLegs};
use crate::units::Distance;
use crate::weather::Climate;
use crate::{Error, Problem, Result};

impl Expedition {
    /// The journey over typed legs. Its likely day is in the weather of `climate`.
    pub fn plan(&self, legs: &[Leg], climate: Option<&Climate>) -> Result<Journey> {
        within_the_limit(legs.iter().map(|leg| leg.stretch.distance()).sum())?;
        let (mut way, gaits) = (TypedLegs::new(legs), Gaits::default());
        let mut journey = self.walk(&mut way, &gaits, JourneyWriter::new(self))?;
        self.look_ahead(&mut journey, &mut way, &gaits, climate)?;
        Ok(journey)
    }

    /// The journey along a way, still without its likely day or its pack.
    pub(crate) fn walk(
        &self,
        way: &mut dyn Navigator,
        gaits: &Gaits,
        writer: JourneyWriter,
    ) -> Result<Journey> {
        let mut sim = Simulator::new(self, gaits, BestCase, writer);
        sim.complete(way)?;
        if let Some(day) = sim.observer.rests_over_water {
            let problem = Problem::new(format!("on day {day} the fliers would have to rest over open water"));
            return Err(Error::impossible(
                problem.help("cross where it is narrower, fly longer hours, or sail"),
            ));
        }
        sim.observer.journey()
    }
}

/// Refuses a journey that is too long to work out.
pub(crate) fn within_the_limit(distance: Distance) -> Result<(), Problem> {
    if distance > Distance::from_miles(Distance::MOST_MILES) {
        return Err(format!("that is past the limit for a journey, {} miles", Distance::MOST_MILES).into());
    }
    Ok(())
}
