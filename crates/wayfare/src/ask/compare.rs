//! What would each game make of it?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Context, Setup};
use crate::error::ErrorKind;
use crate::rules::{self, Rules};
use crate::{Error, Problem, Result};

/// The answer of [`Context::compare`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Comparison<T> {
    /// The user's house rules, if any, and then each bundled game.
    pub games: Vec<GameAnswer<T>>,
}

/// One game's answer, or why it has none.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct GameAnswer<T> {
    pub rules: String,
    pub title: String,
    #[serde(flatten)]
    pub answer: Option<T>,
    pub cannot: Option<String>,
}

impl Context {
    /// Asks one question under every game. It is an error if none of them has an answer.
    pub fn compare<T>(&self, mut ask: impl FnMut(&Self) -> Result<T>) -> Result<Comparison<T>> {
        let setup = &self.setup;
        let house = (!setup.rules.house_files().is_empty()).then(|| Ok(setup.rules.clone()));
        let mut answers = Vec::new();
        for rules in house.into_iter().chain(rules::games().map(Rules::game)) {
            let Setup { party, calendar, climate, .. } = setup;
            let under = Setup {
                rules: rules?,
                party: party.clone(),
                calendar: calendar.clone(),
                climate: climate.clone(),
            };
            let (name, title) = (under.rules.name().to_owned(), under.rules.title.clone());
            let mut context = Self::new(under);
            context.map.clone_from(&self.map);
            answers.push((name, title, ask(&context)));
        }
        let is_bad =
            |answer: &Result<T>| answer.as_ref().is_err_and(|error| error.kind == ErrorKind::BadInput);
        if answers.iter().all(|(.., answer)| is_bad(answer))
            && let Some((.., Err(error))) = answers.iter().find(|(name, ..)| name == setup.rules.name())
        {
            return Err(error.clone());
        }
        let games = answers.into_iter().map(|(rules, title, answer)| {
            let cannot = answer.as_ref().err().and_then(|error| error.problems.first());
            GameAnswer {
                rules,
                title,
                cannot: cannot.map(|problem| problem.message.clone()),
                answer: answer.ok(),
            }
        });
        let games = games.collect_vec();
        if games.iter().any(|game| game.answer.is_some()) {
            return Ok(Comparison { games });
        }
        let reasons = games.iter().filter_map(|game| game.cannot.as_ref()).unique().map(|why| {
            let names = games
                .iter()
                .filter(|game| game.cannot.as_ref() == Some(why))
                .map(|game| &game.rules)
                .join(", ");
            Problem::new(format!("under {names}: {why}"))
        });
        Err(Error { kind: ErrorKind::Impossible, problems: reasons.collect() })
    }
}
