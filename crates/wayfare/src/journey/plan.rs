//! Running the simulator with every roll going well.

use super::{Journey, JourneyWriter};
use crate::sim::{BestCase, Expedition, Gaits, Leg, Navigator, Simulator, TypedLegs};
use crate::units::Distance;
use crate::{Problem, Result};

impl Expedition {
    /// The journey over typed legs.
    pub fn plan(&self, legs: &[Leg]) -> Result<Journey> {
        within_the_limit(legs.iter().map(|leg| leg.stretch.distance()).sum())?;
        self.plan_along(&mut TypedLegs::new(legs), &Gaits::default())
    }

    /// The journey along a way.
    pub(crate) fn plan_along(&self, way: &mut dyn Navigator, gaits: &Gaits) -> Result<Journey> {
        let mut journey = self.walk(way, gaits)?;
        if journey.runs_short() {
            self.pack_enough(&journey.legs.clone(), gaits, &mut journey);
        }
        Ok(journey)
    }

    /// As [`Expedition::plan_along`], but what to pack leaves out the delay from carrying it.
    pub(super) fn walk(&self, way: &mut dyn Navigator, gaits: &Gaits) -> Result<Journey> {
        let mut sim = Simulator::new(self, gaits, BestCase, JourneyWriter::new(self));
        sim.complete(way)?;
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
