//! What the game master can say. Places are names or labels, and days count from 1.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Direction;
use crate::party::Provision;
use crate::planner::Prefer;
use crate::spelling::choose;
use crate::units::Time;
use crate::{Problem, Source};

/// A command, with the table's own dice for it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub command: Command,
    /// What the dice showed, in the order asked for. A gap leaves that roll to the seed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Option<i64>>,
}

/// One thing that the game master does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Command {
    Go(Go),
    /// Stay put. One day is a camp until morning.
    Rest(Span),
    Orders(Change),
    /// A party file, or a list if it has no name. Those who keep their names keep their condition.
    Party(Source),
    /// `40 lb` is what is left, and `+40 lb` or `-40 lb` a change.
    Supply {
        kind: Provision,
        amount: String,
    },
    /// `50 gp` is what the purse holds, and `+5 gp` or `-5 gp` a change. The first of these gives the party a purse.
    Purse {
        amount: String,
    },
    /// Adds to a store, at the game's price: `40 lb`, `14 rations`, or `7 days` for the whole party.
    Buy {
        kind: Provision,
        amount: String,
    },
    /// Puts a member in a condition, by its word. With none, they are rid of all.
    Condition {
        who: String,
        is: Option<String>,
    },
    /// Sets the party down elsewhere, in no time. Its boats come too if `boats` says so.
    Place {
        at: String,
        boats: bool,
    },
    /// Makes the party lost, or lets it find its bearings.
    Lost(bool),
    /// Lets the players know of a secret place.
    Reveal {
        place: String,
    },
    /// Gives the name of one of the game's triggers that wait for an order.
    Do {
        order: String,
    },
    Overrule(Overrule),
    Note {
        text: String,
        players: bool,
    },
    Undo,
    Redo,
}

/// With neither place nor direction, the party holds to the last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Go {
    pub to: Option<String>,
    pub direction: Option<Direction>,
    /// With none, it goes until something happens.
    pub span: Option<Span>,
    /// Stop within the span if something happens.
    pub watchful: bool,
}

/// How long to go or to rest.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Span {
    /// By the clock.
    Hours(Time),
    /// So many mornings from now.
    Days(u32),
}

/// New orders. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    /// Words to travel by, each in place of any other of its kind.
    pub with: String,
    pub without: String,
    /// Hours under way a day. Zero gives back the rules' own.
    pub hours: Option<Time>,
    pub push: Option<bool>,
    pub means: Option<Means>,
    pub hire: Option<bool>,
    pub prefer: Option<Prefer>,
    pub secrets: Option<bool>,
    pub avoid: Option<Vec<String>>,
    pub dice: Option<OwnDice>,
    /// Empty gives back the usual way of living.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub living: Option<String>,
}

/// The game master's word on one day, today or to come. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Overrule {
    pub day: u32,
    pub weather: Option<String>,
    /// What is met in place of the day's rolled encounters. Empty for a quiet day.
    pub encounter: Option<String>,
    /// Take back what was said of this day before.
    pub afresh: bool,
}

/// Whether the party uses its own boats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Means {
    /// Whichever arrives first.
    #[default]
    Either,
    Boat,
    Foot,
}

/// Which rolls the table makes for itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OwnDice {
    #[default]
    None,
    /// The travellers' checks.
    Players,
    /// Encounter checks and tables too.
    All,
}

impl From<Command> for Move {
    fn from(command: Command) -> Self {
        Self { command, rolls: Vec::new() }
    }
}

impl std::str::FromStr for Means {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        choose("means", text, &[("either", Self::Either), ("boat", Self::Boat), ("foot", Self::Foot)])
    }
}

impl std::str::FromStr for OwnDice {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        choose(
            "choice of dice",
            text,
            &[("none", Self::None), ("players", Self::Players), ("all", Self::All)],
        )
    }
}
