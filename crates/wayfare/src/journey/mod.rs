//! A party under way. One simulator, the trek, serves plans, odds and play: only its dice differ.

mod clocks;
mod conditions;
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
mod sim;
mod skies;
mod trail;

pub use expedition::Orders;
pub use itinerary::{Day, Holdup, Journey, Need, Position, Risk, Stage, SupplyUse};
pub use odds::{Harm, MemberOdds, Odds, Runner, SupplyOdds, Tally, Trials};

// For the benchmarks, and the tests that hold fast paths against plain ones.
pub(crate) use self::{
    diary::JourneyWriter,
    event::{BestCase, DayWeather, Event, Observer, Pause, Roll},
    expedition::Dated,
    leg::{Crossing, Refill},
    progress::{Bookmark, ClockState, Progress, day_of, is_by},
    sim::{Gaits, Simulator},
    trail::Trail,
};
#[doc(hidden)]
pub use self::{
    event::Chance,
    expedition::Expedition,
    leg::{Leg, Stretch},
    odds::Terms,
    seeded::Seeded,
    skies::JourneyWeather,
};
