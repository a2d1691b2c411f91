//! The bundled games against their books' tables.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

mod every_game;
mod fifth;
mod ose;
mod pathfinder;
mod srd35;

use wayfare::ask::Setup;
use wayfare::journey::{Journey, Orders};

use wayfare::units::Time;

use crate::table::{miles_a_day, setup, trip};

/// A party file for one member, whose keys are separated by commas.
fn one(keys: &str) -> String {
    format!("member = [{{ name = \"A\", {keys} }}]\n")
}

/// One member, with an empty store of `kind`.
fn without(kind: &str, keys: &str) -> String {
    format!("{}supply = [{{ kind = \"{kind}\", amount = \"0 lb\" }}]", one(keys))
}

fn switched(game: &str, ruling: &str, on: bool) -> String {
    format!("extends = \"{game}\"\nrulings.{ruling}.on = {on}")
}

/// The game in a land that gives no water.
fn dry(game: &str) -> String {
    switched(game, "land-provides", false)
}

fn hours(hours: i64) -> Orders {
    Orders { hours: Some(Time::HOUR.times(hours)), ..Orders::default() }
}

fn pushed() -> Orders {
    Orders { push: true, ..Orders::default() }
}

fn plan(rules: &str, party: &str, orders: &Orders, leg: &str) -> Journey {
    trip(&setup(rules, party), orders, &[leg])
}

#[track_caller]
fn assert_days(rules: &str, party: &str, expected: &[(&str, f64)]) {
    let setup = setup(rules, party);
    for (words, miles) in expected {
        assert_eq!(miles_a_day(&setup, words), *miles, "{rules}: {party}: {words}");
    }
}

fn daily_miles(journey: &Journey) -> Vec<f64> {
    journey.days.iter().map(|day| (day.miles.miles() * 1e3).round() / 1e3).collect()
}

fn chances(journey: &Journey) -> Vec<f64> {
    journey.risks.iter().map(|risk| risk.chance.to_f64()).collect()
}

fn risk_days(journey: &Journey) -> Vec<u32> {
    journey.risks.iter().map(|risk| risk.day).collect()
}

/// Pounds of each provision that one day takes.
fn needs(rules: &str, party: &str, words: &str) -> Vec<f64> {
    let journey = plan(rules, party, &Orders::default(), &format!("1mi badlands {words}"));
    journey.pack.iter().map(|need| need.amount.pounds()).collect()
}

/// The chance of passing the roll for `purpose` on this ground, if there is one.
fn chance_to_pass(setup: &Setup, purpose: &str, words: &str) -> Option<f64> {
    let gait = setup.expedition(&Orders::default()).unwrap().gait(&setup.rules.words(words).unwrap().words);
    let mut attempts = gait.clocks.iter().filter_map(|meter| meter.attempt.as_ref());
    let attempt = attempts.find(|attempt| setup.rules.checks[attempt.check].purpose.name == purpose)?;
    Some(attempt.throw?.chance_to_pass().to_f64())
}

/// The chance of meeting a DC on a bare d20.
fn d20(dc: i32) -> Option<f64> {
    Some(f64::from((21 - dc).max(0)) / 20.0)
}
