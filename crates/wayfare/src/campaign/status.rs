//! Where things stand, for the game master or for the players.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Audience, Journal, Means, OwnDice, Phrase, StandingOrders, Store};
use crate::map::StatedTime;
use crate::money::Sum;
use crate::planner::{Prefer, Site};
use crate::route::Mode;
use crate::units::{Distance, Weight};

/// Where the party is, and how it fares.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Status {
    pub day: u32,
    pub date: Option<String>,
    pub weekday: Option<String>,
    pub time: String,
    /// For the players, where the party believes that it is.
    #[serde(flatten)]
    pub location: Location,
    /// How far it has come in all.
    pub miles: Distance,
    /// For the players, only if the party knows.
    pub lost: bool,
    pub heading: Option<Phrase>,
    /// How far it is to the place that the party is heading for. The players are not told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_go: Option<Distance>,
    pub afloat: bool,
    pub weather: Option<Phrase>,
    /// The orders in force.
    pub terms: Vec<Phrase>,
    pub conditions: Vec<Phrase>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pools: Vec<Phrase>,
    pub supplies: Vec<Store>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purse: Option<Sum>,
    /// Left out for the players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_master: Option<GameMasterStatus>,
}

/// A point on the map, at a cell's centre or between two.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Location {
    /// The label of the cell that the party is in.
    pub at: String,
    /// The place there, or else the label.
    pub place: String,
    /// Where the cell has no place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Site>,
    /// The labels at the two ends of the step under way.
    pub between: Option<[String; 2]>,
    /// The places behind and ahead, on a map that has no cell between them for the party to be in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_the_way: Option<[String; 2]>,
    /// How far it is to that step's end.
    pub miles_to_go: Distance,
    /// How long that takes, where the map gives a time and no distance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_to_go: Option<StatedTime>,
    /// Some of the map's ways have only a time, so its miles are a guess from those.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub miles_are_reckoned: bool,
    /// Whose land it is, unless that is secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub land: Option<String>,
}

/// What stays behind the game master's screen.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct GameMasterStatus {
    /// Where the party believes that it is, once it has strayed.
    pub believed: Option<Location>,
    /// Where the boats were left, if they are not with the party.
    pub boats_left_at: Option<String>,
    pub has_boats: bool,
    pub orders: StandingOrders,
    pub seed: u64,
    /// How many steps stand, and what an undo or a redo would do.
    pub steps: usize,
    pub undo: Option<Phrase>,
    pub redo: Option<Phrase>,
}

impl Journal {
    /// Where things stand after the last step.
    pub fn status(&self, audience: Audience) -> Status {
        let (state, sees_all) = (&self.last().state, audience == Audience::GameMaster);
        let (shown, progress) = (&state.shown, &state.progress);
        let has_none =
            |kind| state.stores.iter().all(|store| store.kind != kind || store.left == Weight::ZERO);
        let short = progress.short.iter().filter(|&&kind| has_none(kind)).map(|&kind| Phrase::Short { kind });
        let hidden_terms = state.orders.hidden_terms().into_iter().filter(|_| sees_all);
        Status {
            day: progress.day,
            date: shown.date.clone(),
            weekday: shown.weekday.clone(),
            time: shown.time.clone(),
            location: match sees_all {
                true => shown.location.clone(),
                false => Location {
                    site: shown.known_site.clone(),
                    ..shown.believed.as_ref().unwrap_or(&shown.location).clone()
                },
            },
            miles: progress.travelled,
            lost: if sees_all { shown.lost } else { shown.knows_it_is_lost },
            heading: state.heading.as_ref().map(|heading| heading.phrases()[usize::from(!sees_all)].clone()),
            to_go: shown.to_go.filter(|_| sees_all),
            afloat: state.position.mode != Mode::Own,
            weather: shown.weather.clone(),
            terms: state.orders.open_terms().into_iter().chain(hidden_terms).collect(),
            conditions: progress.conditions(audience).chain(short).collect(),
            pools: progress.pools(audience).collect(),
            supplies: state.stores.clone(),
            purse: state.purse.as_ref().map(|purse| purse.shown.clone()),
            game_master: sees_all.then(|| GameMasterStatus {
                believed: shown.believed.clone(),
                boats_left_at: shown.boats.clone(),
                has_boats: state.position.boats.is_some(),
                orders: state.orders.clone(),
                seed: self.header.seed,
                steps: self.steps.len() - 1,
                undo: self.undoable().map(|step| step.summary.clone()),
                redo: self.undone.last().map(|step| step.summary.clone()),
            }),
        }
    }
}

impl StandingOrders {
    /// What the party itself has settled.
    pub(super) fn open_terms(&self) -> Vec<Phrase> {
        let switches = [
            self.hours.map(|hours| Phrase::Hours { hours }),
            self.push.then_some(Phrase::Pushing),
            (self.means != Means::Either).then_some(Phrase::Means { means: self.means }),
            self.hire.then_some(Phrase::Hiring),
            self.living.clone().map(|living| Phrase::Living { living }),
            (self.prefer != Prefer::Likely).then_some(Phrase::Preferring { prefer: self.prefer }),
        ];
        let words = self.with.iter().map(|word| Phrase::Words { words: word.clone() });
        words.chain(switches.into_iter().flatten()).collect()
    }

    /// What could give something away. A place to avoid may be a secret one.
    pub(super) fn hidden_terms(&self) -> Vec<Phrase> {
        let dice = (self.dice != OwnDice::None).then_some(Phrase::OwnDice { dice: self.dice });
        let avoiding = self.avoid.iter().map(|what| Phrase::Avoiding { what: what.clone() });
        avoiding.chain(self.secrets.then_some(Phrase::SecretWays)).chain(dice).collect()
    }
}
