//! Running a journey at the table.
//!
//! A campaign is a [`Journal`] that only grows: each line is a command with what came of it, or an undo or redo.
//! Reading one evaluates no rule and rolls no die, so no later release can rewrite what happened. Only a new
//! [`Command`] needs the rules, and it goes through the same simulator as plans and odds.

mod ahead;
mod amend;
mod chart;
mod command;
mod compass;
mod dice;
mod happening;
mod journal;
mod lost;
mod march;
mod narrate;
mod night;
mod outfit;
mod reveal;
mod run;
mod state;
mod status;
mod steer;
mod strain;

pub use ahead::DayAhead;
pub use chart::Chart;
pub use command::{Change, Command, Go, Means, Move, Overrule, OwnDice, Span};
pub use compass::Direction;
pub use dice::Wanted;
pub use happening::{Audience, DayLog, Happening, Kind};
pub use journal::{Journal, Outcome};
pub use outfit::{Beginning, Outfit};
pub use state::{Standing, Store};
pub use status::{Location, Screened, Status};

/// The most days that one command can cover, or look ahead.
const MOST_DAYS_AT_ONCE: u32 = 400;
/// The longest note or encounter that can be typed, in characters.
const LONGEST_TEXT: usize = 10_000;
