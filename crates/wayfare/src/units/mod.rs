//! Numbers and measures, exact where it shows.

mod bare;
mod distance;
mod num;
mod spoken;
mod time;
mod typed;
mod wait;
mod weight;

pub use distance::{Distance, DistanceUnit};
pub use num::Num;
pub(crate) use spoken::{ordinal, spelt_number};
pub use time::Time;
pub use wait::Wait;
pub use weight::Weight;
