//! What the simulator's runs come to: the plan of a journey, and its odds.

mod facts;
mod ground;
mod harm;
mod itinerary;
mod likely;
mod odds;
mod packing;
mod plan;
mod trail;
mod writer;

pub use crate::sim::Orders;
pub use facts::{BorderCrossing, DayEvent, DayGround, GoesBy, GroundPart, LandWay, RiverCrossing};
pub use harm::Peril;
pub(crate) use harm::{ExpectedHarm, Watchful};
pub use itinerary::{Day, Holdup, Journey, Position, Risk, Stage, SupplyUse};
pub use likely::{Cure, Delay, Setback};
pub use odds::{CostOdds, Harm, MemberOdds, Odds, Runner, SupplyOdds, Tally, Trials};
pub use packing::{Beasts, Burden, Need};

// For the benchmarks, and the tests that hold fast paths against plain ones.
pub(crate) use self::{
    odds::{Setting, USUAL_SEED},
    plan::within_the_limit,
    trail::Trail,
    writer::JourneyWriter,
};
#[doc(hidden)]
pub use odds::{MapPath, Path, Terms};
