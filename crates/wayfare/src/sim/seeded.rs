//! Dice and weather that follow from a seed.

use super::{
    AmountRoll, Cause, Chance, DayWeather, Expedition, JourneyWeather, Roll, Rule, SLACK, WeatherSite,
};
use crate::dice::{Dice, Draw};
use crate::rules::{Check, Throw};
use crate::units::Time;
use crate::weather::{Climate, Weather};

/// Each roll is named by its trial, its moment, who makes it and which check it is. So a new mule changes
/// nobody else's rolls, nor the weather, and trials can be run in any order.
#[derive(Clone)]
pub struct Seeded<'a> {
    expedition: &'a Expedition,
    skies: Option<&'a JourneyWeather<'a>>,
    /// Of the place where today began.
    pub(crate) climate: Option<&'a Climate>,
    seed: Draw,
    trial: Draw,
    /// For each climate met, the last day whose weather was rolled.
    latest: Vec<(&'a Climate, u32, Weather)>,
}

impl<'a> Seeded<'a> {
    /// The seed's trial 0.
    pub fn new(expedition: &'a Expedition, skies: Option<&'a JourneyWeather<'a>>, seed: u64) -> Self {
        let seed = Draw::new(seed);
        let climate = skies.map(|skies| skies.climate(None));
        Self { expedition, skies, climate, seed, trial: seed.with(0), latest: Vec::new() }
    }

    /// The same seed's journey number `trial`.
    #[must_use]
    pub(crate) fn trial(&self, trial: u64) -> Self {
        Self { trial: self.seed.with(trial), latest: Vec::new(), ..*self }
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

    /// The weather of a day, counted from 0, in today's climate. It is the same however the party came there, and is
    /// quickest asked for in order.
    #[inline]
    pub fn rolled_weather(&mut self, day: u32) -> Option<Weather> {
        let (skies, climate) = self.skies.zip(self.climate)?;
        let place = self.latest.iter().rposition(|(known, ..)| std::ptr::eq(*known, climate));
        let known = place.map(|place| self.latest[place]).filter(|(_, rolled, _)| *rolled <= day);
        let mut weather = known.map(|(.., weather)| weather);
        for next in known.map_or(0, |(_, rolled, _)| rolled + 1)..=day {
            weather = Some(skies.after(climate, weather, next, self.trial));
        }
        match place {
            Some(place) => self.latest[place] = (climate, day, weather?),
            None => self.latest.push((climate, day, weather?)),
        }
        weather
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

    fn begin_day_at(&mut self, site: Option<WeatherSite>) {
        self.climate = self.skies.map(|skies| skies.climate(site));
    }

    #[inline]
    fn weather(&mut self, day: u32) -> Option<DayWeather> {
        Some(self.skies?.as_figures(self.rolled_weather(day)?))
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
