//! Running a journey at the table.

mod dice;
mod file;
mod moves;
mod new;
mod views;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use wayfare::Result;
use wayfare::campaign::{Command, Span};
use wayfare_report::play;

use self::dice::Rolls;
use self::moves::{
    Buy, Condition, Do, Go, Move, Note, Orders, Overrule, Party, Pay, Purse, Rest, Reveal, Supply,
};
use crate::hints;
use crate::output::{Output, Reply};

/// Run the journey at the table, saved in a file as it goes
#[derive(Subcommand)]
#[command(after_help = "Examples:
  wayfare play new vale.campaign --at Thornwick --party \"3 human, dwarf\"
  wayfare play go vale.campaign --to Ammermouth
  wayfare play undo vale.campaign
  wayfare play log vale.campaign --players > log.md")]
pub enum Play {
    New(Box<new::New>),
    /// Travel: until something happens, or for so many days or hours
    Go(On<Go>),
    /// Stay put until morning, or for so many days or hours
    #[command(visible_alias = "camp", after_help = "Examples:\n  wayfare play rest vale.campaign --for 1h")]
    Rest(On<Rest>),
    /// Give one of the game's own orders, such as spending a resource
    Do(On<Do>),
    /// Where the party is and how it fares
    Status(On<views::Status>),
    /// The weather and encounters of the days to come
    Ahead(On<views::Ahead>),
    /// Set one day's weather or encounter; no other day's dice change
    Overrule(On<Overrule>),
    /// Change the pace, the hours, boats or foot, or whose dice are rolled
    Orders(On<Orders>),
    /// Print the party's file, or change the party
    Party(On<Party>),
    /// Change how much food, water or fodder is left
    Supply(On<Supply>),
    /// Say what the party's purse holds; from then on it pays its way
    Purse(On<Purse>),
    /// Pay for something out of the purse
    Pay(On<Pay>),
    /// Buy food or fodder at the game's price
    Buy(On<Buy>),
    /// Put a member in a condition, or rid them of all
    Condition(On<Condition>),
    /// Set the party down elsewhere, in no time
    Move(On<Move>),
    /// Make the party lost, without its knowing
    #[command(after_help = "Examples:\n  wayfare play lose vale.campaign")]
    Lose(On<Nothing>),
    /// Let a lost party find its bearings
    #[command(after_help = "Examples:\n  wayfare play find vale.campaign")]
    Find(On<Nothing>),
    /// Let the players know of a secret place
    Reveal(On<Reveal>),
    /// Write in the log
    Note(On<Note>),
    /// Take back the last step
    #[command(after_help = "Examples:\n  wayfare play undo vale.campaign")]
    Undo(On<Nothing>),
    /// Bring back the last step undone
    #[command(after_help = "Examples:\n  wayfare play redo vale.campaign")]
    Redo(On<Nothing>),
    /// All that has happened, in Markdown
    Log(On<views::Log>),
}

/// A command's own arguments, between those that all have.
#[derive(Args)]
pub struct On<T: Args> {
    /// The campaign's file
    file: PathBuf,
    #[command(flatten)]
    own: T,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct Nothing {}

impl Play {
    pub fn run(self) -> Result<Reply> {
        match self {
            Self::New(new) => new.run(),
            Self::Status(status) => status.run(),
            Self::Ahead(ahead) => ahead.run(),
            Self::Log(log) => log.run(),
            Self::Go(on) => on.roll_for(on.own.command()?, &on.own.rolls).map_err(hints::in_play),
            Self::Rest(on) => {
                on.roll_for(Command::Rest(on.own.length.span()?.unwrap_or(Span::Days(1))), &on.own.rolls)
            }
            Self::Do(on) => on.roll_for(Command::Do { order: on.own.order.clone() }, &on.own.rolls),
            Self::Overrule(on) => on.make(Overrule::command),
            Self::Orders(on) => on.make(Orders::command),
            Self::Party(on) => match on
                .own
                .new_party
                .as_deref()
                .map(|party| moves::party(party, on.output.units))
                .transpose()?
            {
                Some(command) => on.make(|_| command),
                None => Ok(Reply::data(file::read(&on.file)?.party().text.clone())),
            },
            Self::Supply(on) => {
                let amount = on.output.units.complete_weight(&on.own.amount);
                on.make(|Supply { kind, .. }| Command::Supply { kind, amount })
            }
            Self::Purse(on) => on.make(|Purse { amount }| Command::Purse { amount }),
            Self::Pay(on) => on.make(|Pay { amount }| Command::Purse { amount: format!("-{amount}") }),
            Self::Buy(on) => {
                let amount = on.output.units.complete_weight(&on.own.amount);
                on.make(|Buy { kind, .. }| Command::Buy { kind, amount })
            }
            Self::Condition(on) => on.make(|own| Command::Condition { who: own.member, is: own.condition }),
            Self::Move(on) => on.make(|Move { place, boats }| Command::Place { at: place, boats }),
            Self::Lose(on) => on.make(|_| Command::Lost(true)),
            Self::Find(on) => on.make(|_| Command::Lost(false)),
            Self::Reveal(on) => on.make(|Reveal { place }| Command::Reveal { place }),
            Self::Note(on) => on.make(|Note { text, players }| Command::Note { text, players }),
            Self::Undo(on) => on.make(|_| Command::Undo),
            Self::Redo(on) => on.make(|_| Command::Redo),
        }
    }
}

impl<T: Args> On<T> {
    /// Makes a move that takes no dice.
    fn make(self, command: impl FnOnce(T) -> Command) -> Result<Reply> {
        self.output.reply(&file::play(&self.file, &command(self.own).into())?, play::outcome)
    }

    fn roll_for(&self, command: Command, rolls: &Rolls) -> Result<Reply> {
        let outcome = rolls.play(&self.file, command, &self.output)?;
        match &outcome.wanted {
            Some(wanted) => Err(dice::still_wanted(wanted, &rolls.typed()).into()),
            None => self.output.reply(&outcome, play::outcome),
        }
    }
}
