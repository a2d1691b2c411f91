//! Wayfare's answers as plain text, Markdown, CSV and drawn maps.
//!
//! Each answer is written once, as a [`Page`], which the terminal, Markdown and the app then set in type.

mod check;
mod choice;
mod comparison;
mod cost;
mod directions;
pub mod draw;
mod forecast;
mod handout;
mod journey;
mod map;
mod month;
mod odds;
mod pace;
mod page;
mod party;
pub mod play;
mod profile;
mod prose;
mod reach;
mod route;
mod rulebook;
mod sites;
mod table;
mod trade_offs;
mod trouble;
mod worded;
mod workings;

pub use check::{check, feats};
pub use choice::choice;
pub use comparison::{compared_journeys, compared_paces};
pub use cost::CostText;
pub use directions::DirectionText;
pub use forecast::{forecast, forecast_drawing, forecast_only};
pub use handout::{Handout, HandoutRow, Paper};
pub use journey::wording::{day_event, day_ground, goes_by};
pub use journey::{
    About, DayPart, DayText, JourneyText, LateText, RiskText, SlowestText, StageText, SupplyText, journey,
};
pub use map::map_info;
pub use month::month;
pub use pace::pace;
pub use page::{Bar, Block, Column, Page, is_unprintable, printable};
pub use party::{party, party_keys, starter_party};
pub use profile::{ProfileChart, Tick};
pub use prose::Style;
pub use reach::{reach, reach_drawing};
pub use route::{WayText, route, route_drawing};
pub use rulebook::{Topic, games, house_rules_check, rulebook, starter_rules, word_groups};
pub use table::{table, table_csv, table_notes};
pub use trade_offs::TradeOffText;
pub use trouble::trouble;
pub use worded::Worded;
