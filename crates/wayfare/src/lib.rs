//! The travel engine for tabletop game masters: which way, what day do we arrive, and at what risk?
//!
//! A [`Context`](ask::Context) is the API. It holds the rules, the party and any map. Each of its questions takes
//! [`Orders`](journey::Orders), and gives an answer that can be serialised.
//!
//! ```
//! use wayfare::ask::{Context, Setup};
//! use wayfare::journey::Orders;
//! use wayfare::party::Party;
//! use wayfare::rules::{self, Rules};
//!
//! let rules = Rules::game(rules::default_game())?;
//! let setup = Setup { party: Party::list("3 human, dwarf"), ..Setup::new(rules) };
//! let journey = Context::new(setup).trip(&Orders::default(), &["60mi grassland road", "30mi hills trail"])?;
//!
//! assert_eq!(journey.arrival_day, 7);
//! assert_eq!(journey.holdups[0].who, "dwarf");
//! # Ok::<(), wayfare::Error>(())
//! ```
//!
//! The engine touches no file, clock or source of entropy. `wayfare-formats` reads maps for
//! it, and `wayfare-report` writes answers out and draws them.
//!
//! | To | See |
//! |---|---|
//! | Ask a question | [`ask`] |
//! | Make its setup | [`rules`], [`party`], [`calendar`], [`weather`], [`map`] |
//! | Read its answer | [`journey`], [`money`], [`pace`], [`feat`], [`units`] |
//! | Run a journey at the table | [`campaign`] |
//!
//! What is hidden from this documentation serves Wayfare's other crates, and may change in any release.

pub mod ask;
mod bundle;
pub mod calendar;
pub mod campaign;
mod compass;
pub mod dice;
#[doc(hidden)]
pub mod document;
#[doc(hidden)]
pub mod encounter;
pub mod error;
pub mod feat;
mod hint;
pub mod journey;
pub mod map;
pub mod money;
mod note;
pub mod pace;
pub mod party;
mod planner;
#[doc(hidden)]
pub mod route;
pub mod rules;
mod scalar;
pub mod schema;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod spelling;
pub mod units;
pub mod weather;

pub use error::{Error, Problem, Result, Source};
pub use hint::Hint;
pub use note::{Note, Notes};
