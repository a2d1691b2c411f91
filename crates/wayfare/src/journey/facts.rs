//! What a plan has to tell of its days and its way. `wayfare-report` puts it into words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::map::{Danger, RegionKind};
use crate::party::Provision;
use crate::planner::Site;
use crate::route::Mode;
use crate::scalar::worded;

/// Something that happens on a day of a plan. A `who` of none is the whole party.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "day_event", rename_all = "kebab-case")]
pub enum DayEvent {
    Reaches {
        place: Site,
    },
    /// Something else carries the party from here on. With no place, it is where it has just come to.
    Boards {
        mode: Mode,
        at: Option<Site>,
    },
    /// Stores that cannot be carried are thrown away.
    Drops,
    /// With none, a typed leg's ford.
    Crosses {
        river: Option<RiverCrossing>,
    },
    Border {
        crossing: BorderCrossing,
    },
    /// Someone cannot move for now.
    Held {
        why: String,
    },
    Condition {
        who: Option<String>,
        level: String,
    },
    /// A rule's own sentence.
    Said {
        who: Option<String>,
        text: String,
    },
    Hurt {
        who: Option<String>,
        dice: Dice,
    },
    RunsOut {
        kind: Provision,
    },
}

/// A river that is crossed with no bridge.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RiverCrossing {
    /// None if it has no name that the party knows.
    pub river: Option<String>,
    pub deep: bool,
    /// The place or label of its cell.
    pub at: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Site>,
}

/// A region that is entered, or a land that is left for no other.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BorderCrossing {
    pub region: String,
    pub kind: RegionKind,
    pub leaves: bool,
    pub danger: Option<Danger>,
    pub secret: bool,
}

/// The ground that a day covers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "day_ground", rename_all = "kebab-case")]
pub enum DayGround {
    Known {
        parts: Vec<GroundPart>,
        /// No part is come back to after the next has begun.
        in_turn: bool,
        /// The other words, such as the pace, light and weather: those that hold all day, and those that do not.
        throughout: Vec<String>,
        partly: Vec<String>,
    },
    /// Some of it is secret, or blank on the players' map.
    Unmapped,
}

/// All the lands that a day crosses in one way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum GroundPart {
    Air,
    /// A way of which the map gives only the time.
    Untold,
    /// `by` is what carries the party for hire.
    Land {
        way: LandWay,
        lands: Vec<String>,
        by: Option<String>,
    },
    Water {
        water: String,
        flow: Option<String>,
        by: Option<String>,
    },
}

/// What the party follows on land.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum LandWay {
    /// The legs do not say.
    Unsaid,
    Trackless,
    /// A road or trail, by the rules' word.
    Along(String),
}

/// What a part of a route goes by.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "goes_by", rename_all = "kebab-case")]
pub enum GoesBy {
    Road,
    Trail,
    OpenCountry,
    /// A way of which the map gives only the time.
    Untold,
    Bridge,
    Ford,
    Ferry,
    Portal,
    Air,
    /// These three have the kind of vessel, unless it is the party's own.
    Water {
        vessel: Option<String>,
    },
    Downstream {
        vessel: Option<String>,
    },
    Upstream {
        vessel: Option<String>,
    },
}

worded!(DayEvent);
worded!(DayGround);
worded!(GoesBy);

impl Default for DayGround {
    fn default() -> Self {
        Self::Known { parts: Vec::new(), in_turn: true, throughout: Vec::new(), partly: Vec::new() }
    }
}
