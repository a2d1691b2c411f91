//! Dice and weather that follow from a seed.

use super::progress::SLACK;
use super::{Chance, DayWeather, Expedition, JourneyWeather, Roll};
use crate::dice::{Dice, Draw};
use crate::rules::{Purpose, Throw};
use crate::units::Time;
use crate::weather::Weather;

/// Each roll is named by its trial, its moment, who makes it and which check it is. So a new mule changes
/// nobody else's rolls, nor the weather, and trials can be run in any order.
#[derive(Debug, Clone)]
pub struct Seeded<'a> {
    expedition: &'a Expedition<'a>,
    skies: Option<&'a JourneyWeather<'a>>,
    seed: Draw,
    trial: Draw,
    /// The last day whose weather was rolled.
    latest: Option<(u32, Weather)>,
}

impl<'a> Seeded<'a> {
    /// The seed's trial 0.
    pub fn new(expedition: &'a Expedition<'a>, skies: Option<&'a JourneyWeather<'a>>, seed: u64) -> Self {
        let seed = Draw::new(seed);
        Self { expedition, skies, seed, trial: seed.with(0), latest: None }
    }

    /// The same seed's journey number `trial`.
    #[must_use]
    pub(crate) fn trial(&self, trial: u64) -> Self {
        Self { trial: self.seed.with(trial), latest: None, ..*self }
    }

    /// What names a roll within any trial.
    pub fn key(&self, roll: &Roll) -> u64 {
        let rules = self.expedition.rules();
        // One roll for all is the party's, whoever is listed first.
        let who = if rules.is_shared(roll.check) { "" } else { self.expedition.roster.name(roll.who) };
        let second = (roll.at + SLACK).ticks() / Time::SECOND.ticks();
        let named = Draw::new(roll.number.into()).with_name(who).with_name(rules.checks.name(roll.check));
        later(named.below(u64::MAX), second)
    }

    /// This trial's draw for the roll with that key.
    #[inline]
    pub fn draw(&self, key: u64) -> Draw {
        self.trial.with(key)
    }

    /// The weather of a day, counted from 0. It is quickest asked for in order.
    #[inline]
    pub fn weather(&mut self, day: u32) -> Option<Weather> {
        let skies = self.skies?;
        let mut latest = self.latest.filter(|(rolled, _)| *rolled <= day);
        for next in latest.map_or(0, |(rolled, _)| rolled + 1)..=day {
            latest = Some((next, skies.after(latest.map(|(_, weather)| weather), next, self.trial)));
        }
        self.latest = latest;
        latest.map(|(_, weather)| weather)
    }
}

impl Chance for Seeded<'_> {
    /// What is met on the way is for the game master to play out.
    fn rolls_for(&self, purpose: Purpose) -> bool {
        purpose != Purpose::Encounter
    }

    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64 {
        worst(throw, self.draw(self.key(roll)))
    }

    fn amount(&mut self, roll: &Roll, dice: Dice) -> i64 {
        amount(dice, self.draw(self.key(roll)))
    }

    fn sky(&mut self, day: u32) -> Option<DayWeather> {
        Some(self.skies?.sky(self.weather(day)?))
    }
}

/// The key of the same roll, made so many seconds later.
#[inline]
pub(super) fn later(key: u64, seconds: i64) -> u64 {
    const A_SECOND: u64 = 0x9e37_79b9_7f4a_7c15;
    key.wrapping_add(A_SECOND.wrapping_mul(seconds as u64))
}

/// The total that counts, of all that the throw calls for.
#[inline]
pub(super) fn worst(throw: Throw, draw: Draw) -> i64 {
    (1..throw.worst_of).fold(throw.dice.roll(draw), |worst, again| {
        let total = throw.dice.roll(draw.with_name("again").with(again.into()));
        if throw.margin(total) < throw.margin(worst) { total } else { worst }
    })
}

#[inline]
pub(super) fn amount(dice: Dice, draw: Draw) -> i64 {
    dice.roll(draw.with_name("amount"))
}
