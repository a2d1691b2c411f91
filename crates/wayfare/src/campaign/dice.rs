//! The table's dice: typed where the game master wants that, and otherwise from the seed.
//!
//! The simulator cannot wait for an answer. So a move that runs out of typed rolls is abandoned, and made again from
//! its start once there is one more.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::OwnDice;
use super::state::Decree;
use crate::Problem;
use crate::dice::Dice;
use crate::journey::{Chance, DayWeather, Expedition, JourneyWeather, Roll, Seeded};
use crate::rules::{Purpose, Throw};
use crate::units::Time;
use crate::weather::Weather;

/// A roll that the table is asked for.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Wanted {
    /// Which of the move's rolls it is, from 1.
    pub number: usize,
    pub day: u32,
    pub time: String,
    /// Such as `Bruna: Constitution check for a forced march`.
    pub what: String,
    pub dice: Dice,
    /// What the dice must show, with every bonus allowed for.
    pub needs: Option<String>,
}

pub(super) struct TableDice<'a> {
    expedition: &'a Expedition<'a>,
    pub skies: Option<&'a JourneyWeather<'a>>,
    pub seeded: Seeded<'a>,
    own: OwnDice,
    typed: &'a [Option<i64>],
    asked: usize,
    /// Counted from 1.
    pub today: u32,
    pub overruled: BTreeMap<u32, Decree>,
    /// The first roll that was not to be had. Nothing after it counts.
    pub lacking: Option<Result<Wanted, Problem>>,
}

impl<'a> TableDice<'a> {
    pub fn new(
        expedition: &'a Expedition<'a>,
        skies: Option<&'a JourneyWeather<'a>>,
        seed: u64,
        own: OwnDice,
        typed: &'a [Option<i64>],
    ) -> Self {
        let seeded = Seeded::new(expedition, skies, seed);
        // Rolls that are given are meant to be used, whatever the standing choice.
        let own = if typed.is_empty() { own } else { own.max(OwnDice::Players) };
        Self {
            expedition,
            skies,
            seeded,
            own,
            typed,
            asked: 0,
            today: 1,
            overruled: BTreeMap::new(),
            lacking: None,
        }
    }

    /// Whether the table makes this roll itself.
    pub fn is_own(&self, roll: &Roll) -> bool {
        let check = &self.expedition.rules().checks[roll.check];
        let matters = check.feeds.is_some() || roll.throw.is_some_and(Throw::can_fail);
        match check.purpose {
            Purpose::Encounter => matters && self.own == OwnDice::All && !self.is_quiet(),
            _ => matters && self.own != OwnDice::None,
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.overruled.get(&self.today).is_some_and(|decree| decree.quiet)
    }

    /// The table's roll on an encounter table, if it makes those.
    pub fn on_table(&mut self, at: Time, dice: Dice) -> Option<i64> {
        let is_own = self.own == OwnDice::All && dice.min() < dice.max();
        is_own.then(|| self.ask(at, "What is met".to_owned(), dice, None)).flatten()
    }

    /// The weather of a day, counted from 1, as rolled or as overruled.
    pub fn weather(&mut self, day: u32) -> Option<Weather> {
        let natural = self.seeded.weather(day - 1)?;
        let word = self.overruled.get(&day).and_then(|decree| decree.weather.as_deref());
        word.and_then(|word| self.skies?.climate().overrule(natural, word).ok()).or(Some(natural))
    }

    /// The roll that is still wanted, if any. Rolls that are impossible or left over are mistakes.
    pub fn finish(self) -> Result<Option<Wanted>, Problem> {
        if self.lacking.is_none() && self.asked < self.typed.len() {
            let message =
                format!("too many rolls: {} given, where this takes {}", self.typed.len(), self.asked);
            return Err(Problem::new(message).help("nothing was done; give only those that it takes"));
        }
        self.lacking.transpose()
    }

    /// Who makes a check and which it is.
    pub fn title(&self, roll: &Roll) -> String {
        let rules = self.expedition.rules();
        let says = &rules.checks[roll.check].credit.says;
        if rules.is_shared(roll.check) {
            says.clone()
        } else {
            format!("{}: {says}", self.expedition.roster.name(roll.who))
        }
    }

    fn ask(&mut self, at: Time, what: String, dice: Dice, needs: Option<String>) -> Option<i64> {
        self.asked += 1;
        let (number, least, most) = (self.asked, dice.min(), dice.max());
        let lack = match self.typed.get(number - 1) {
            Some(&Some(total)) if !dice.can_roll(total) => {
                Err(Problem::new(format!("roll {number} ({what}) cannot be {total} on {dice}"))
                    .help(format!("give what the dice show, from {least} to {most}, with no bonus added")))
            }
            Some(&typed) => return typed,
            None => {
                let time = self.expedition.clock(at).to_string();
                Ok(Wanted { number, day: self.today, time, what, dice, needs })
            }
        };
        self.lacking.get_or_insert(lack);
        None
    }
}

impl Chance for TableDice<'_> {
    fn rolls_for(&self, _: Purpose) -> bool {
        true
    }

    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64 {
        let typed = self
            .is_own(roll)
            .then(|| self.ask(roll.at, self.title(roll), throw.dice, Some(throw.to_string())));
        typed.flatten().unwrap_or_else(|| self.seeded.throw(roll, throw))
    }

    fn amount(&mut self, roll: &Roll, dice: Dice) -> i64 {
        let is_own = self.is_own(roll) && dice.min() < dice.max();
        let typed =
            is_own.then(|| self.ask(roll.at, format!("{}, how many are fed", self.title(roll)), dice, None));
        typed.flatten().unwrap_or_else(|| self.seeded.amount(roll, dice))
    }

    fn sky(&mut self, day: u32) -> Option<DayWeather> {
        Some(self.skies?.sky(self.weather(day + 1)?))
    }
}
