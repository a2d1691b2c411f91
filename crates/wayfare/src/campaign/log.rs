//! What happened, as the game master and as the players may hear of it.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fact, Kind};
use crate::units::Distance;

/// The time of whatever is settled between one day and the next.
pub(super) const NIGHT: &str = "night";

/// Who is to be told. The players hear only what the party knows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    GameMaster,
    #[default]
    Players,
}

/// One line of a log.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Happening {
    pub kind: Kind,
    /// By the clock, as in `14:30`, or else `night`.
    pub time: String,
    #[serde(rename = "text")]
    pub fact: Fact,
    /// At the close of a day, how far the party went.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub miles: Option<Distance>,
}

/// What happened on one day.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct DayLog {
    pub day: u32,
    pub date: Option<String>,
    pub happenings: Vec<Happening>,
}

/// A happening as the journal keeps it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub day: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    pub time: String,
    pub fact: Fact,
    pub players: Told,
}

/// What the players' log says of a happening. It is settled when it happens, from what the party knew then.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Told {
    Nothing,
    All,
    Only(Fact),
}

impl Told {
    /// That the players hear `theirs` where the game master hears `fact`.
    pub fn instead_of(fact: &Fact, theirs: Fact) -> Self {
        if *fact == theirs { Self::All } else { Self::Only(theirs) }
    }

    pub fn unless(secret: bool) -> Self {
        if secret { Self::Nothing } else { Self::All }
    }
}

impl Record {
    fn heard_by(&self, audience: Audience) -> Option<Happening> {
        let fact = match (audience, &self.players) {
            (Audience::GameMaster, _) | (_, Told::All) => &self.fact,
            (_, Told::Only(fact)) => fact,
            (_, Told::Nothing) => return None,
        };
        Some(Happening {
            kind: fact.kind(),
            time: self.time.clone(),
            miles: fact.miles(),
            fact: fact.clone(),
        })
    }
}

pub(super) fn by_day<'a>(records: impl IntoIterator<Item = &'a Record>, audience: Audience) -> Vec<DayLog> {
    let heard = records.into_iter().filter_map(|record| Some((record, record.heard_by(audience)?)));
    let days = heard.chunk_by(|(record, _)| (record.day, &record.date));
    let days = days.into_iter().map(|((day, date), heard)| DayLog {
        day,
        date: date.clone(),
        happenings: gathered(summed_up(heard.map(|(_, happening)| happening).collect()).into_iter()),
    });
    days.collect()
}

/// Tells in one line, at the first of them, of a check that one member fails over and over. Each roll is then routine.
fn summed_up(all: Vec<Happening>) -> Vec<Happening> {
    const MANY: usize = 4;
    let failure = |happening: &Happening| match &happening.fact {
        Fact::Rolled { who, check, harm: Some(harm), .. } => Some((who.clone(), check.clone(), harm.clone())),
        _ => None,
    };
    let counts = all.iter().filter_map(failure).counts();
    let (mut told, mut summed) = (Vec::new(), FxHashSet::default());
    for happening in all {
        let Some(key) = failure(&happening).filter(|key| counts[key] >= MANY) else {
            told.push(happening);
            continue;
        };
        if summed.insert(key.clone()) {
            let (times, (who, check, harm)) = (counts[&key], key);
            told.push(Happening { fact: Fact::Repeated { who, check, times, harm }, ..happening.clone() });
        }
        told.push(Happening { kind: Kind::Routine, ..happening });
    }
    told
}

/// Tells once what befalls several members at one time.
fn gathered(all: impl Iterator<Item = Happening>) -> Vec<Happening> {
    let mut told: Vec<Happening> = Vec::new();
    // Where in `told` each thing that has befallen someone at this time is.
    let mut open: Vec<((Kind, Fact), usize)> = Vec::new();
    for happening in all {
        let thing = happening.fact.impersonal().map(|thing| (happening.kind, thing));
        if thing.is_none() || told.last().is_some_and(|last| last.time != happening.time) {
            open.clear();
        }
        match open
            .iter()
            .find(|(known, _)| Some(known) == thing.as_ref())
            .map(|&(_, place)| &mut told[place].fact)
        {
            Some(Fact::Alike { facts }) => facts.push(happening.fact),
            Some(first) => *first = Fact::Alike { facts: vec![first.clone(), happening.fact] },
            None => {
                open.extend(thing.map(|thing| (thing, told.len())));
                told.push(happening);
            }
        }
    }
    told
}
