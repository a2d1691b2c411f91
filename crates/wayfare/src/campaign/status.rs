//! Where things stand, for the game master or for the players.

use schemars::JsonSchema;
use serde::Serialize;

use super::narrate::condition;
use super::state::{Spot, State};
use super::{Audience, Journal, Means, OwnDice, Standing, Store};
use crate::route::Mode;
use crate::units::Distance;

/// Where the party is, and how it fares.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Status {
    pub day: u32,
    pub date: Option<String>,
    pub time: String,
    /// For the players, where the party believes that it is.
    #[serde(flatten)]
    pub location: Location,
    /// How far it has come in all.
    pub miles: Distance,
    /// For the players, only if the party knows.
    pub lost: bool,
    /// `for Ashby`, or `north`.
    pub heading: Option<String>,
    pub afloat: bool,
    pub weather: Option<String>,
    /// The orders in force, in words.
    pub terms: Vec<String>,
    /// Such as `Bruna is fatigued`.
    pub conditions: Vec<String>,
    pub supplies: Vec<Store>,
    /// Left out for the players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_master: Option<Screened>,
}

/// A point on the map, at a cell's centre or between two.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Location {
    /// The label of the cell that the party is in.
    pub at: String,
    /// The place there, or else the label.
    pub place: String,
    /// The labels at the two ends of the step under way.
    pub between: Option<[String; 2]>,
    /// The places behind and ahead, on a map that has no cell between them for the party to be in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_the_way: Option<[String; 2]>,
    /// How far it is to that step's end.
    pub miles_to_go: Distance,
}

/// What stays behind the game master's screen.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Screened {
    /// Where the party believes that it is, once it has strayed.
    pub believed: Option<Location>,
    /// Where the boats were left, if they are not with the party.
    pub boats_left_at: Option<String>,
    pub has_boats: bool,
    pub orders: Standing,
    pub seed: u64,
    /// How many steps stand, and what an undo or a redo would do.
    pub steps: usize,
    pub undo: Option<String>,
    pub redo: Option<String>,
}

impl Journal {
    /// Where things stand after the last step.
    pub fn status(&self, audience: Audience) -> Status {
        let (state, sees_all) = (self.state(), audience == Audience::GameMaster);
        let shown = &state.shown;
        let believed = state.location(state.believed(), &shown.believed_place);
        let conditions = state.strain.conditions.iter().filter(|condition| condition.is_shown_to(audience));
        let short = state.strain.short.iter().map(|kind| format!("The party is short of {}", kind.name()));
        let hidden_terms = state.orders.hidden_terms().into_iter().filter(|_| sees_all);
        Status {
            day: state.strain.day,
            date: shown.date.clone(),
            time: shown.time.clone(),
            location: if sees_all { state.location(state.spot(), &shown.place) } else { believed.clone() },
            miles: state.strain.travelled,
            lost: if sees_all { shown.lost } else { shown.knows_it_is_lost },
            heading: state.heading.as_ref().map(|heading| heading.phrases()[usize::from(!sees_all)].clone()),
            afloat: state.mode != Mode::Own,
            weather: shown.weather.clone(),
            terms: state.orders.open_terms().into_iter().chain(hidden_terms).collect(),
            conditions: conditions.map(|it| condition(it.who.as_deref(), &it.level)).chain(short).collect(),
            supplies: state.stores.clone(),
            game_master: sees_all.then(|| Screened {
                believed: state.belief.as_ref().and(Some(believed)),
                boats_left_at: shown.boats.clone(),
                has_boats: state.boats.is_some(),
                orders: state.orders.clone(),
                seed: self.outfit.seed,
                steps: self.steps.len(),
                undo: self.steps.last().map(|step| step.summary.clone()),
                redo: self.undone.last().map(|step| step.summary.clone()),
            }),
        }
    }
}

impl State {
    fn location(&self, spot: Spot, place: &str) -> Location {
        Location {
            at: self.within(spot).to_owned(),
            place: place.to_owned(),
            between: spot.toward.map(|toward| [spot.cell, toward].map(str::to_owned)),
            on_the_way: self.shown.on_the_way.clone(),
            miles_to_go: self
                .passage
                .as_ref()
                .map_or(Distance::ZERO, |passage| passage.length - passage.done),
        }
    }
}

impl Standing {
    /// What the party itself has settled.
    pub(super) fn open_terms(&self) -> Vec<String> {
        let switches = [
            (self.push, "pushing on"),
            (self.means == Means::Boat, "by boat"),
            (self.means == Means::Foot, "on foot"),
            (self.hire, "hiring passage"),
        ];
        let hours = self.hours.map(|hours| format!("{hours} a day"));
        self.with.iter().cloned().chain(hours).chain(those_on(switches)).collect()
    }

    /// What could give something away. A place to avoid may be a secret one.
    pub(super) fn hidden_terms(&self) -> Vec<String> {
        let switches = [
            (self.secrets, "using secret ways"),
            (self.dice == OwnDice::Players, "the players roll their own dice"),
            (self.dice == OwnDice::All, "the table rolls all the dice"),
        ];
        self.avoid.iter().map(|what| format!("avoiding {what}")).chain(those_on(switches)).collect()
    }
}

fn those_on<const N: usize>(switches: [(bool, &str); N]) -> impl Iterator<Item = String> {
    switches.into_iter().filter(|(on, _)| *on).map(|(_, term)| term.to_owned())
}
