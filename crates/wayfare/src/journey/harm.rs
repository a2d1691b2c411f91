//! The harm and the encounters that a journey can be expected to bring.

use schemars::JsonSchema;
use serde::Serialize;

use crate::dice::Draw;
use crate::rules::{Check, Effect, Rules, Throw};
use crate::sim::{AmountRoll, BestCase, Chance, DayWeather, Event, Observer, Roll};
use crate::units::Num;

/// The points of damage that a harm such as fatigue is taken to be worth, and an encounter, so that all can be compared.
const POINTS_FOR_A_CONDITION: f64 = 5.0;
const POINTS_FOR_AN_ENCOUNTER: f64 = 10.0;

/// What can be expected along a way, if nothing makes it take longer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, JsonSchema)]
pub struct Peril {
    /// In points of damage to the whole party.
    pub harm: f64,
    pub encounters: f64,
}

/// The observer that adds that up.
pub(crate) struct ExpectedHarm<'a> {
    rules: &'a Rules,
    pub peril: Peril,
    /// The damage that each member can bear in a day, and what they can expect so far today.
    bears: &'a [f64],
    today: Vec<f64>,
    pub fells_someone: bool,
}

/// The dice of a plan, with the checks for encounters too.
pub(crate) struct Watchful;

impl Peril {
    pub(crate) fn points(self) -> f64 {
        self.harm + self.encounters * POINTS_FOR_AN_ENCOUNTER
    }
}

impl<'a> ExpectedHarm<'a> {
    pub fn new(rules: &'a Rules, bears: &'a [f64]) -> Self {
        Self { rules, peril: Peril::default(), bears, today: vec![0.0; bears.len()], fells_someone: false }
    }

    fn charge(&mut self, roll: &Roll) {
        let (check, fails) = (
            &self.rules.checks[roll.check],
            1.0 - roll.throw.map_or(Num::ZERO, Throw::chance_to_pass).to_f64(),
        );
        if is_for_encounters(check) {
            self.peril.encounters += fails;
        }
        if !check.purpose.harms {
            return;
        }
        let damage = check
            .damage_of(roll.number, roll.damage_die)
            .map(|(dice, times)| dice.mean().to_f64() * times as f64);
        let state = if damage.is_none() || check.inflicts() { POINTS_FOR_A_CONDITION } else { 0.0 };
        let damage = fails * damage.unwrap_or_default().max(0.0);
        self.peril.harm += damage + fails * state;
        if let Some(today) = self.today.get_mut(roll.who) {
            *today += damage;
            self.fells_someone |= *today > self.bears[roll.who];
        }
    }
}

impl Observer for ExpectedHarm<'_> {
    fn see(&mut self, event: Event) {
        match event {
            Event::Rolled { roll, .. } => self.charge(roll),
            Event::Morning { .. } => self.today.fill(0.0),
            _ => {}
        }
    }
}

impl Chance for Watchful {
    fn makes(&self, check: &Check) -> bool {
        BestCase.makes(check) || is_for_encounters(check)
    }

    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64 {
        BestCase.throw(roll, throw)
    }

    fn amount(&mut self, roll: &AmountRoll) -> i64 {
        BestCase.amount(roll)
    }

    fn veer(&self, period: u64) -> Draw {
        BestCase.veer(period)
    }

    fn weather(&mut self, day: u32) -> Option<DayWeather> {
        BestCase.weather(day)
    }
}

fn is_for_encounters(check: &Check) -> bool {
    check.fail.iter().any(|effect| matches!(effect, Effect::Encounter))
}
