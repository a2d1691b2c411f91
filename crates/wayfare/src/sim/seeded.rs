//! Dice and weather that follow from a seed.

use super::{AmountRoll, Cause, Chance, DayWeather, Expedition, JourneyWeather, Roll, Rule, SLACK};
use crate::dice::{Dice, Draw};
use crate::rules::{Check, Throw};
use crate::units::Time;
use crate::weather::Weather;

/// Each roll is named by its trial, its moment, who makes it and which check it is. So a new mule changes
/// nobody else's rolls, nor the weather, and trials can be run in any order.
#[derive(Debug, Clone)]
pub struct Seeded<'a> {
    expedition: &'a Expedition,
    climate: Option<&'a JourneyWeather<'a>>,
    seed: Draw,
    trial: Draw,
    /// The last day whose weather was rolled.
    latest: Option<(u32, Weather)>,
}

impl<'a> Seeded<'a> {
    /// The seed's trial 0.
    pub fn new(expedition: &'a Expedition, climate: Option<&'a JourneyWeather<'a>>, seed: u64) -> Self {
        let seed = Draw::new(seed);
        Self { expedition, climate, seed, trial: seed.with(0), latest: None }
    }

    /// The same seed's journey number `trial`.
    #[must_use]
    pub(crate) fn trial(&self, trial: u64) -> Self {
        Self { trial: self.seed.with(trial), latest: None, ..*self }
    }

    /// What names a roll within any trial.
    pub fn key(&self, cause: &Cause) -> u64 {
        let rules = self.expedition.rules();
        // One roll for all is the party's, whoever is listed first.
        let who = if cause.rule.is_shared(rules) { "" } else { self.expedition.roster.name(cause.who) };
        let name = match cause.rule {
            Rule::Check(check) => rules.checks.name(check),
            Rule::Trigger(trigger) => rules.triggers.name(trigger),
        };
        let second = (cause.at + SLACK).ticks() / Time::SECOND.ticks();
        later(Draw::new(cause.number.into()).with_name(who).with_name(name).below(u64::MAX), second)
    }

    /// This trial's draw for the roll with that key.
    #[inline]
    pub fn draw(&self, key: u64) -> Draw {
        self.trial.with(key)
    }

    /// The weather of a day, counted from 0. It is quickest asked for in order.
    #[inline]
    pub fn rolled_weather(&mut self, day: u32) -> Option<Weather> {
        let climate = self.climate?;
        let mut latest = self.latest.filter(|(rolled, _)| *rolled <= day);
        for next in latest.map_or(0, |(rolled, _)| rolled + 1)..=day {
            latest = Some((next, climate.after(latest.map(|(_, weather)| weather), next, self.trial)));
        }
        self.latest = latest;
        latest.map(|(_, weather)| weather)
    }
}

impl Chance for Seeded<'_> {
    fn makes(&self, check: &Check) -> bool {
        check.counts_in_odds
    }

    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64 {
        worst(throw, self.draw(self.key(&roll.cause())))
    }

    fn amount(&mut self, roll: &AmountRoll) -> i64 {
        amount(roll.dice, roll.index, self.draw(self.key(&roll.cause)))
    }

    fn veer(&self, period: u64) -> Draw {
        self.trial.with_name("veer").with(period)
    }

    fn weather(&mut self, day: u32) -> Option<DayWeather> {
        Some(self.climate?.as_figures(self.rolled_weather(day)?))
    }
}

/// The key of the same roll, made so many seconds later.
#[inline]
pub fn later(key: u64, seconds: i64) -> u64 {
    const A_SECOND: u64 = 0x9e37_79b9_7f4a_7c15;
    key.wrapping_add(A_SECOND.wrapping_mul(seconds as u64))
}

/// The total that counts, of all that the throw calls for.
#[inline]
pub fn worst(throw: Throw, draw: Draw) -> i64 {
    (1..throw.worst_of).fold(throw.dice.roll(draw), |worst, again| {
        let total = throw.dice.roll(draw.with_name("again").with(again.into()));
        if throw.margin(total) < throw.margin(worst) { total } else { worst }
    })
}

/// The total of the `index`th amount that one cause rolls.
#[inline]
pub fn amount(dice: Dice, index: u8, draw: Draw) -> i64 {
    dice.roll(draw.with(Draw::key("amount").wrapping_add(index.into())))
}
