//! One file for each command: its arguments, and the question that it asks.

mod calendar;
mod check;
mod completions;
mod map;
mod pace;
mod party;
mod play;
mod reach;
mod route;
mod rules;
mod table;
mod trip;

use clap::Subcommand;
use wayfare::Result;

use crate::output::Reply;

#[derive(Subcommand)]
pub enum Command {
    Route(Box<route::Route>),
    Trip(trip::Trip),
    Pace(pace::Pace),
    Check(check::Check),
    Reach(reach::Reach),
    Table(table::Table),
    #[command(subcommand)]
    Play(play::Play),
    #[command(subcommand)]
    Map(map::Map),
    #[command(subcommand)]
    Party(party::Party),
    #[command(subcommand)]
    Rules(rules::Rules),
    Calendar(calendar::Calendar),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result<Reply> {
        match self {
            Self::Route(route) => route.run(),
            Self::Reach(reach) => reach.run(),
            Self::Table(table) => table.run(),
            Self::Trip(trip) => trip.run(),
            Self::Pace(pace) => pace.run(),
            Self::Check(check) => check.run(),
            Self::Play(play) => play.run(),
            Self::Map(map) => map.run(),
            Self::Party(party) => party.run(),
            Self::Rules(rules) => rules.run(),
            Self::Calendar(calendar) => calendar.run(),
            Self::Completions(completions) => Ok(completions.run()),
        }
    }
}
