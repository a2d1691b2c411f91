//! Running a journey at the table.
//!
//! A campaign is a [`Journal`] that only grows: each line is a command with the [`Fact`]s that came of it, or an undo
//! or redo. Reading one evaluates no rule and rolls no die, so no later release can rewrite what happened. Only a new
//! [`Command`] needs the rules. A [`Campaign`] gives it to the same simulator and navigator that the odds use.

mod ahead;
mod amend;
mod chart;
mod command;
mod dice;
mod fact;
mod first_format;
mod header;
mod journal;
mod lines;
mod log;
mod narrate;
mod play;
mod position;
mod progress;
mod purse;
mod reveal;
mod run;
mod state;
mod status;
mod surroundings;
mod unread;

pub use ahead::DayAhead;
pub use chart::Chart;
pub use command::{Change, Command, Go, Means, Move, Overrule, OwnDice, Span};
pub use dice::Wanted;
pub use fact::{Fact, Kind, Phrase, Spot, Whereabouts};
pub use header::{Beginning, Header};
pub use journal::Journal;
pub use log::{Audience, DayLog, Happening};
pub use play::{Campaign, Outcome};
pub use state::{StandingOrders, Store};
pub use status::{GameMasterStatus, Location, Status};

pub use crate::planner::Direction;

/// The most days that one command can cover, or look ahead.
const MOST_DAYS_AT_ONCE: u32 = 400;
/// The longest note or encounter that can be typed, in characters.
const LONGEST_TEXT: usize = 10_000;
