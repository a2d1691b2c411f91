//! The questions that Wayfare answers. The terminal and the app ask them of a [`Context`], as any program can.

mod chase;
mod check;
mod compare;
mod context;
mod course;
mod deadline;
mod directions;
mod due;
mod feats;
mod forecast;
mod pace;
mod party_summary;
mod players;
mod profile;
mod reach;
mod route;
mod table;
mod trade_offs;
mod trip;

pub use chase::{Caught, Chase, Pursuit};
pub use check::Check;
pub use compare::{Comparison, GameAnswer};
pub use context::{Context, PartyInput, Setup, SetupInput};
pub use course::{Camp, Course};
pub use deadline::{Deadline, Haste};
pub use directions::Direction;
pub use due::DueBy;
pub use feats::{FeatField, FeatForm, FeatInput, FeatList, feats};
pub use forecast::{Forecast, ForecastQuestion, Going, Plan};
pub use pace::Pace;
pub use party_summary::PartySummary;
pub use players::{ForPlayers, as_far_as_they_know};
pub use profile::{Profile, ProfilePoint};
pub use reach::{Reach, ReachQuestion, Reached};
pub use route::{Gamble, Route, RouteQuestion, Safety};
pub use table::{Table, TableEntry, TableQuestion};
pub use trade_offs::TradeOff;
pub use trip::{Choice, quickest};

pub use crate::planner::{Offset, Prefer, Site, Stop, Ways};
