//! Setting the table for a test.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

use std::collections::BTreeMap;
use std::sync::Mutex;

use wayfare::Source;
use wayfare::ask::{Context, Pace, Setup};
use wayfare::journey::{Journey, Orders};
use wayfare::party::Party;
use wayfare::rules::Rules;

/// Reading a game takes far longer than asking it a question.
pub fn read_once(key: &str, read: impl FnOnce() -> wayfare::Result<Rules>) -> wayfare::Result<Rules> {
    static READ: Mutex<BTreeMap<String, Rules>> = Mutex::new(BTreeMap::new());
    let mut known = READ.lock().unwrap();
    if !known.contains_key(key) {
        known.insert(key.to_owned(), read()?);
    }
    Ok(known[key].clone())
}

/// `rules` is a game's name or the text of house rules; `party` is a list or the text of a file.
pub fn try_setup(rules: &str, party: &str) -> wayfare::Result<Setup> {
    let rules = match rules.contains('=') {
        true => {
            Rules::read(Source::new("house.toml", rules), &mut |_, name| Err(format!("no {name}").into()))?
        }
        false => read_once(rules, || Rules::game(rules))?,
    };
    let party =
        if party.contains('=') { Party::read(Source::new("party.toml", party))? } else { Party::list(party) };
    Ok(Setup { party, ..Setup::new(rules) })
}

pub fn setup(rules: &str, party: &str) -> Setup {
    try_setup(rules, party).unwrap_or_else(|error| panic!("{error}"))
}

pub fn context(setup: &Setup) -> Context {
    Context::new(setup.clone())
}

pub fn pace(setup: &Setup, words: &str) -> Pace {
    context(setup).pace(&Orders::default(), words).unwrap()
}

pub fn miles_a_day(setup: &Setup, words: &str) -> f64 {
    (pace(setup, words).miles_per_day.miles() * 1e6).round() / 1e6
}

pub fn trip(setup: &Setup, orders: &Orders, legs: &[impl AsRef<str>]) -> Journey {
    context(setup).trip(orders, legs).unwrap()
}

/// What is wrong with asking for the pace.
pub fn complaint(rules: &str, party: &str, words: &str) -> String {
    try_setup(rules, party)
        .and_then(|setup| context(&setup).pace(&Orders::default(), words))
        .unwrap_err()
        .to_string()
}

/// The Realms with the roll to keep the way, which nobody may take 10 on.
pub const REALMS_GETTING_LOST: &str = "extends = \"realms\"\nrulings.getting-lost.on = true";
