//! What a journey costs: a game's coins, what falls due on the way, and the bill that it adds up to.
//!
//! A leg carries its own fares and tolls, and each evening has its wages, beds and meals. The simulator reports each as it is
//! paid, so a plan, a trial of the odds and a campaign all add up the same payments.

mod bill;
mod coins;
mod tariff;

pub use bill::{Cost, CostItem, Expense, Outlay};
pub use coins::{Coins, Money, Sum};
#[doc(hidden)]
pub use {
    crate::planner::Fares,
    bill::Payment,
    tariff::{Due, Inn},
};
pub(crate) use {
    bill::Bill,
    tariff::{Heads, Tariff},
};
