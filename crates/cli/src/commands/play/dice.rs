//! The table's own dice: given by option, or asked for one by one.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use clap::Args;
use wayfare::campaign::{Command, DayLog, Move, Outcome, Wanted};
use wayfare::{Problem, Result};
use wayfare_report::play;
use wayfare_report::printable;

use super::file;
use crate::output::Output;

#[derive(Args)]
pub struct Rolls {
    /// What the table's dice showed, in order, such as 14,3; a - leaves that roll to Wayfare
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = roll, allow_hyphen_values = true)]
    rolls: Vec<Typed>,
    /// Ask for each roll on standard input, as is done in a terminal
    #[arg(long)]
    ask: bool,
}

/// None leaves the roll to the seed.
#[derive(Clone, Copy)]
struct Typed(Option<i64>);

impl Rolls {
    /// Makes the move, with as many rolls as it wants. Where nobody can be asked, a roll may still be wanted.
    /// What was told between rolls is left out of an outcome that will be read on the same screen.
    pub fn play(&self, path: &Path, command: Command, output: &Output) -> Result<Outcome> {
        let mut asked = Move { command, rolls: self.typed() };
        let mut told = 0;
        loop {
            // The file is locked only within this call, and not while the table hunts for its dice.
            let mut outcome = file::play(path, &asked)?;
            let Some(wanted) = outcome.wanted.as_ref().filter(|_| self.ask || io::stdin().is_terminal())
            else {
                if !output.json && io::stdout().is_terminal() {
                    skip(&mut outcome.days, told);
                }
                return Ok(outcome);
            };
            let so_far = outcome.days.iter().map(|day| day.happenings.len()).sum();
            skip(&mut outcome.days, std::mem::replace(&mut told, so_far));
            let news = play::days(&outcome.days, output.style()).terminal();
            let answered = ask(wanted, &news, &mut asked.rolls);
            if !answered.map_err(|error| Problem::new(format!("cannot ask for a roll: {error}")))? {
                return Err(still_wanted(wanted, &asked.rolls).into());
            }
        }
    }

    pub fn typed(&self) -> Vec<Option<i64>> {
        self.rolls.iter().map(|typed| typed.0).collect()
    }
}

/// Drops the first happenings.
fn skip(days: &mut [DayLog], count: usize) {
    let mut seen = 0..count;
    days.iter_mut().for_each(|day| day.happenings.retain(|_| seen.next().is_none()));
}

/// Says which roll is wanted, and how to give it.
pub fn still_wanted(wanted: &Wanted, so_far: &[Option<i64>]) -> Problem {
    let so_far: String =
        so_far.iter().map(|roll| roll.map_or("-,".to_owned(), |total| format!("{total},"))).collect();
    Problem::new(format!("roll {} is wanted: {}", wanted.number, play::wanted(wanted)))
        .help(format!("nothing is saved yet; give the same command with --rolls {so_far}N"))
}

/// Adds a roll, or takes the last one back. Says whether anyone answered.
fn ask(wanted: &Wanted, news: &str, rolls: &mut Vec<Option<i64>>) -> io::Result<bool> {
    let mut screen = anstream::stderr();
    write!(screen, "{news}")?;
    if wanted.number == 1 {
        writeln!(
            screen,
            "Type what the dice show, with no bonus. Enter lets Wayfare roll; `back` takes a roll back."
        )?;
    }
    loop {
        write!(screen, "{}: ", printable(&play::wanted(wanted)))?;
        screen.flush()?;
        let Some(line) = io::stdin().lock().lines().next().transpose()? else { return Ok(false) };
        match roll(&line) {
            _ if line.trim().eq_ignore_ascii_case("back") => drop(rolls.pop()),
            Ok(Typed(total)) if total.is_none_or(|total| wanted.dice.can_roll(total)) => rolls.push(total),
            _ => {
                writeln!(screen, "That cannot be rolled on {}.", wanted.dice)?;
                continue;
            }
        }
        return Ok(true);
    }
}

fn roll(text: &str) -> Result<Typed, String> {
    match text.trim() {
        "" | "-" => Ok(Typed(None)),
        text => text
            .parse()
            .map(|total| Typed(Some(total)))
            .map_err(|_| "a roll is a whole number, or -".to_owned()),
    }
}
