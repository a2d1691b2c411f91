//! The table's dice: typed where the game master wants that, and otherwise from the seed.
//!
//! The simulator cannot wait for an answer. So a move that runs out of typed rolls is abandoned, and made again from
//! its start once there is one more.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::state::DayOverride;
use super::{OwnDice, Phrase};
use crate::Problem;
use crate::dice::{Dice, Draw};
use crate::map::CellId;
use crate::rules::{Check, Effect, Throw};
use crate::sim::{
    AmountRoll, Cause, Chance, DayWeather, Expedition, JourneyWeather, Roll, Rule, Seeded, WeatherSite,
};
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
    expedition: &'a Expedition,
    pub skies: Option<&'a JourneyWeather<'a>>,
    pub seeded: Seeded<'a>,
    own: OwnDice,
    typed: &'a [Option<i64>],
    asked: usize,
    /// Counted from 1.
    pub today: u32,
    pub overruled: BTreeMap<u32, DayOverride>,
    /// The first roll that was not to be had. Nothing after it counts.
    pub lacking: Option<Result<Wanted, Problem>>,
}

impl<'a> TableDice<'a> {
    pub fn new(
        expedition: &'a Expedition,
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
        let feeds = check.pass.iter().any(|effect| matches!(effect, Effect::Feed { .. }));
        (feeds || check.reads_the_total() || roll.throw.is_some_and(Throw::can_fail))
            && self.rolls_for(&roll.cause())
    }

    fn rolls_for(&self, cause: &Cause) -> bool {
        match cause.rule {
            Rule::Check(check) if self.expedition.rules().checks[check].purpose.game_master => {
                self.own == OwnDice::All && !self.is_quiet()
            }
            _ => self.own != OwnDice::None,
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.overruled.get(&self.today).is_some_and(|day_override| day_override.quiet)
    }

    /// The table's roll on an encounter table, if it makes those.
    pub fn on_table(&mut self, at: Time, dice: Dice) -> Option<i64> {
        let is_own = self.own == OwnDice::All && dice.min() < dice.max();
        is_own.then(|| self.ask(at, "What is met".to_owned(), dice, None)).flatten()
    }

    /// The weather of a day, counted from 1, as rolled or as overruled.
    fn weather_on(&mut self, day: u32) -> Option<Weather> {
        let natural = self.seeded.rolled_weather(day - 1)?;
        let word = self.overruled.get(&day).and_then(|day_override| day_override.weather.as_deref());
        word.and_then(|word| self.seeded.climate?.overrule(natural, word).ok()).or(Some(natural))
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

    /// Makes today's weather that of a cell.
    pub fn take_weather_from(&mut self, cell: CellId) {
        self.seeded.begin_day_at(Some(WeatherSite::Cell(cell)));
    }

    /// Today's weather, if it is rolled. No snow lies where the party is `afloat`.
    pub fn weather_today(&mut self, afloat: bool) -> Option<Phrase> {
        let (weather, climate) = (self.weather_on(self.today)?, self.seeded.climate?);
        Some(Phrase::Weather {
            word: climate.word(weather).to_owned(),
            fahrenheit: weather.fahrenheit.into(),
            snow_inches: if afloat { 0 } else { weather.snow_inches.into() },
            sky: (weather.wind.is_some() || weather.night.is_some())
                .then(|| climate.says(weather).to_owned()),
            night: weather.night.map(i64::from),
            wind: weather.wind,
        })
    }

    /// The member that something befalls, or none for the whole party.
    pub fn whom(&self, cause: &Cause) -> Option<String> {
        cause.whom(self.expedition)
    }

    /// Such as `Bruna: Constitution check`.
    fn title(&self, cause: &Cause) -> String {
        let says = &cause.rule.credit(self.expedition.rules()).says;
        self.whom(cause).map_or_else(|| says.clone(), |who| format!("{who}: {says}"))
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
    fn makes(&self, _: &Check) -> bool {
        true
    }

    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64 {
        let needs = (!self.expedition.rules().checks[roll.check].is_table()).then(|| throw.to_string());
        let typed =
            self.is_own(roll).then(|| self.ask(roll.at, self.title(&roll.cause()), throw.dice, needs));
        typed.flatten().unwrap_or_else(|| self.seeded.throw(roll, throw))
    }

    fn amount(&mut self, roll @ &AmountRoll { cause, dice, .. }: &AmountRoll) -> i64 {
        let is_own = self.rolls_for(&cause) && dice.min() < dice.max();
        let typed =
            is_own.then(|| self.ask(cause.at, format!("{}, how many", self.title(&cause)), dice, None));
        typed.flatten().unwrap_or_else(|| self.seeded.amount(roll))
    }

    fn veer(&self, period: u64) -> Draw {
        self.seeded.veer(period)
    }

    fn weather(&mut self, day: u32) -> Option<DayWeather> {
        Some(self.skies?.as_figures(self.weather_on(day + 1)?))
    }
}
