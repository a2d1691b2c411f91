//! The simulator: a party under way, from one event to the next.
//!
//! Plans, odds and play all run this one loop. They differ in three things that are handed to it: where the dice come
//! from (`Chance`), who is told what happens (`Observer`), and who chooses the way (`Navigator`).

mod chance;
mod checks;
mod clocks;
mod conditions;
mod event;
mod expedition;
mod flight;
mod gaits;
mod holding;
mod leg;
mod navigator;
mod paying;
mod pools;
mod progress;
mod seeded;
mod simulator;
mod stated;
mod supplies;
mod weather;

pub(crate) use self::{
    chance::{AmountRoll, BestCase, Cause, Chance, DayWeather, Roll, Rule},
    event::{Event, Observer, Odometer, Pause},
    gaits::Gaits,
    leg::{Crossing, Landmark, Refill},
    navigator::{Bookmark, Navigator, TypedLegs, Veer, WayEvent},
    pools::HeldPool,
    progress::{ClockState, HeldCondition, Progress, SLACK, day_of, is_by},
    seeded::{amount, later, worst},
    simulator::Simulator,
};
pub use self::{
    expedition::{Expedition, Orders},
    leg::{Leg, Stretch},
    seeded::Seeded,
    weather::{JourneyWeather, Outline, WeatherSite},
};
