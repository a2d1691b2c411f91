//! A party under way. One simulator, the trek, serves plans, odds and play: only its dice differ.

mod ailments;
mod dials;
mod diary;
mod event;
mod expedition;
mod going;
mod itinerary;
mod larder;
mod leg;
mod odds;
mod progress;
mod seeded;
mod skies;
mod trail;
mod trek;

pub use expedition::Orders;
pub use itinerary::{Day, Holdup, Journey, Need, Position, Risk, Stage, SupplyUse};
pub use odds::{Harm, MemberOdds, Odds, Runner, SupplyOdds, Tally, Trials};

// For the benchmarks, and the tests that hold fast paths against plain ones.
pub(crate) use self::{
    diary::Diary,
    event::{Assured, Event, Pause, Roll, Sky, Witness},
    expedition::Dated,
    leg::{Crossing, Refill},
    progress::{Bookmark, Dial, Progress, day_of, is_by},
    trail::Trail,
    trek::{Gaits, Trek},
};
#[doc(hidden)]
pub use self::{
    event::Fate,
    expedition::Expedition,
    leg::{Leg, Stretch},
    odds::Terms,
    seeded::Seeded,
    skies::Skies,
};
