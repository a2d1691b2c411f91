//! Numbers and measures, exact where it shows.

mod bare;
mod distance;
mod num;
mod time;
mod typed;
mod weight;

pub use distance::{Distance, DistanceUnit};
pub use num::Num;
pub use time::Time;
pub use weight::Weight;
