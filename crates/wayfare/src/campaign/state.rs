//! Where a campaign stands after a step. All of it goes by names and labels, which outlast a release.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::{SavedPosition, SavedStep};
use super::progress::SavedProgress;
use super::purse::Purse;
use super::reveal::Revealed;
use super::unread::Unread;
use super::{Direction, Location, Means, OwnDice, Phrase};
use crate::Problem;
use crate::map::{CellId, Map};
use crate::party::Provision;
use crate::planner::{Landmarks, Prefer, Site};
use crate::units::{Distance, Time, Weight};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct State {
    pub orders: StandingOrders,
    pub heading: Option<Heading>,
    pub position: SavedPosition,
    /// The way to the heading's place, until something calls for a new one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<SavedPlan>,
    pub stores: Vec<Store>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub purse: Option<Purse>,
    /// The vehicles that have lost their teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unhitched: Vec<String>,
    pub progress: SavedProgress,
    /// The party has not moved since it could last fill its skins.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_water: bool,
    /// The label of the last cell with a named place that the party was in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_place: Option<String>,
    #[serde(with = "exact")]
    pub travelled_by_morning: Distance,
    /// For today and days to come.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub overruled: BTreeMap<u32, DayOverride>,
    /// The cell where today began, whose weather it has. With none, the one that the party is in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weather_of: Option<String>,
    /// The checks that have stopped the party today, and will not again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stopped_for: Vec<String>,
    /// The entries that were last met, the latest last, where the tables do not repeat themselves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub met: Vec<String>,
    /// The last day on which the party was said to make camp.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub camped_on: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revealed: Vec<Revealed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistaken: Option<Mistaken>,
    pub shown: Shown,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct SavedPlan {
    /// Those that come after the step under way.
    pub steps: Unread<SavedStep>,
    /// What was in each store when it was made. Any change of way goes by the same loads.
    pub stores: Vec<Weight>,
}

/// The party's trail since it strayed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistaken {
    /// How many cells it has truly entered.
    pub entered: usize,
    /// Each cell that it thinks it has entered, with the one that it was then in.
    pub imagined: Vec<[String; 2]>,
}

/// The orders in force.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StandingOrders {
    pub with: Vec<String>,
    pub hours: Option<Time>,
    pub push: bool,
    pub means: Means,
    pub hire: bool,
    #[serde(default)]
    pub prefer: Prefer,
    pub secrets: bool,
    pub avoid: Vec<String>,
    pub dice: OwnDice,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub living: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Heading {
    /// `name` is what the game master calls it, and `open_name` what the players may.
    To { cell: String, name: String, open_name: String },
    /// Along the line that starts at the cell `from`.
    Along { direction: Direction, from: String },
}

/// Food, water or fodder that the party carries.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Store {
    pub kind: Provision,
    pub carried_by: Option<String>,
    pub left: Weight,
    /// What a refill brings it up to.
    pub full: Weight,
}

/// What the game master has ruled for one day.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct DayOverride {
    pub weather: Option<String>,
    /// Rolled encounters are off.
    pub quiet: bool,
    pub staged: Option<Staged>,
}

/// An encounter of the game master's own that is yet to happen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Staged {
    #[serde(with = "exact")]
    pub at: Time,
    pub text: String,
}

/// What it takes the rules, the calendar or the map to say, kept so that a status needs none of them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Shown {
    pub date: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weekday: Option<String>,
    pub time: String,
    pub weather: Option<Phrase>,
    pub location: Location,
    /// Where the party believes that it is, once it has strayed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub believed: Option<Location>,
    /// Where the players take themselves to be, if that is in a cell with no place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known_site: Option<Site>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_go: Option<Distance>,
    pub boats: Option<String>,
    pub lost: bool,
    pub knows_it_is_lost: bool,
}

impl State {
    /// What the players' own whereabouts are told from.
    pub fn known_landmarks(&self, map: &Map) -> Landmarks {
        Landmarks::In(self.last_place.as_ref().and_then(|label| map.layout.labelled(label)))
    }
}

impl Heading {
    /// For the game master, and for the players.
    pub fn phrases(&self) -> [Phrase; 2] {
        match self {
            Self::To { name, open_name, .. } => {
                [name, open_name].map(|name| Phrase::HeadingFor { place: name.clone() })
            }
            &Self::Along { direction, .. } => [direction; 2].map(|direction| Phrase::Heading { direction }),
        }
    }
}

/// The cell with a label that the journal holds.
pub(super) fn cell(map: &Map, label: &str) -> Result<CellId, Problem> {
    let cell = map.layout.labelled(label).filter(|&cell| map.has(cell));
    cell.ok_or_else(|| Problem::new(format!("the campaign names a cell `{label}` that its map lacks")))
}

/// Keeps a time or distance as its whole count of tiny units. Hours and miles would round, and a hair's
/// breadth at dusk costs a night.
pub(super) mod exact {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::units::{Distance, Time};

    pub trait Counted: Copy {
        fn count(self) -> i64;
        fn of(count: i64) -> Self;
    }

    impl Counted for Time {
        fn count(self) -> i64 {
            self.ticks()
        }

        fn of(count: i64) -> Self {
            Self::from_ticks(count)
        }
    }

    impl Counted for Distance {
        fn count(self) -> i64 {
            self.nanometres()
        }

        fn of(count: i64) -> Self {
            Self::from_nanometres(count)
        }
    }

    pub fn serialize<S: Serializer>(value: &impl Counted, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(value.count())
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Counted>(deserializer: D) -> Result<T, D::Error> {
        i64::deserialize(deserializer).map(|count| T::of(count.max(0)))
    }
}
