//! What happened, as the game master and as the players may hear of it.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::units::Distance;

/// Who is to be told. The players hear only what the party knows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    GameMaster,
    #[default]
    Players,
}

/// What a happening is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Weather,
    Orders,
    /// A roll from the seed that went well.
    Routine,
    Roll,
    Condition,
    Encounter,
    Place,
    Lost,
    Supplies,
    Note,
    /// The close of a day.
    Night,
}

/// One line of a log.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Happening {
    pub kind: Kind,
    /// By the clock: `14:30`.
    pub time: String,
    pub text: String,
    /// At the close of a day, how far the party went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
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
    pub what: Happening,
    pub players: Told,
}

/// What the players' log says of a happening. It is settled when it happens, from what the party knew then.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Told {
    Nothing,
    All,
    Only(String),
}

impl Record {
    fn heard_by(&self, audience: Audience) -> Option<Happening> {
        match (audience, &self.players) {
            (Audience::GameMaster, _) | (_, Told::All) => Some(self.what.clone()),
            (_, Told::Only(text)) => Some(Happening { text: text.clone(), ..self.what.clone() }),
            (_, Told::Nothing) => None,
        }
    }
}

pub(super) fn by_day<'a>(records: impl IntoIterator<Item = &'a Record>, audience: Audience) -> Vec<DayLog> {
    let heard = records.into_iter().filter_map(|record| Some((record, record.heard_by(audience)?)));
    let days = heard.chunk_by(|(record, _)| (record.day, &record.date));
    let days = days.into_iter().map(|((day, date), heard)| DayLog {
        day,
        date: date.clone(),
        happenings: heard.map(|(_, happening)| happening).collect(),
    });
    days.collect()
}
