//! What the simulator's runs come to: the plan of a journey, and its odds.

mod facts;
mod ground;
mod itinerary;
mod odds;
mod packing;
mod plan;
mod trail;
mod writer;

pub use crate::sim::Orders;
pub use facts::{DayEvent, DayGround, GoesBy, GroundPart, RiverCrossing};
pub use itinerary::{Day, Holdup, Journey, Need, Position, Risk, Stage, SupplyUse};
pub use odds::{Harm, MemberOdds, Odds, Runner, SupplyOdds, Tally, Trials};

// For the benchmarks, and the tests that hold fast paths against plain ones.
pub(crate) use self::{plan::within_the_limit, trail::Trail, writer::JourneyWriter};
#[doc(hidden)]
pub use odds::{MapPath, Path, Terms};
