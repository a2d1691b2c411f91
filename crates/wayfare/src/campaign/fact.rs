//! What a campaign has to tell. `wayfare-report` puts it into words.
//!
//! The journal keeps these as they are, so a variant or a field may be added but never changed. All that they name
//! goes by its name, and needs neither the rules nor the map to be told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Direction, Means, OwnDice, Span};
use crate::dice::Dice;
use crate::journey::{BorderCrossing, RiverCrossing};
use crate::money::{Expense, Outlay, Sum};
use crate::party::Provision;
use crate::planner::{Prefer, Site};
use crate::route::Mode;
use crate::rules::Throw;
use crate::scalar::worded;
use crate::units::{Distance, Time, Weight};
use crate::weather::Wind;

/// Something that happened. A `who` of none is the whole party.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "fact", rename_all = "kebab-case")]
pub enum Fact {
    /// A line from a campaign of the first format, which kept only words.
    Worded {
        kind: Kind,
        text: String,
        miles: Option<Distance>,
    },
    /// The game master's own words, or a remark on how the map or the party was taken.
    Note {
        text: String,
    },
    Weather {
        weather: Phrase,
    },
    /// The orders now in force: those that the party has settled, or else the `hidden` ones.
    Orders {
        terms: Vec<Phrase>,
        hidden: bool,
    },
    Party {
        members: Vec<String>,
    },
    Heads {
        heading: Phrase,
    },
    Rests {
        span: Span,
        day: u32,
    },
    /// A trigger that is given as an order.
    Ordered {
        order: String,
    },
    Boards {
        mode: Mode,
        at: Whereabouts,
    },
    Starts {
        at: Whereabouts,
    },
    SetDown {
        at: Whereabouts,
    },
    Camps {
        at: Whereabouts,
    },
    DayEnds {
        at: Whereabouts,
        miles: Distance,
        /// None with no place to head for, or while the party is astray.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to_go: Option<Distance>,
    },
    Reaches {
        place: String,
    },
    Arrives {
        place: String,
    },
    /// With none, the players are not told which river.
    Crosses {
        river: Option<RiverCrossing>,
    },
    Border {
        crossing: BorderCrossing,
    },
    /// The party has come to a secret place.
    Hidden {
        place: String,
        cell: String,
    },
    Revealed {
        place: String,
        cell: String,
    },
    /// The way on is closed, and the party `waits` or else goes round.
    Closed {
        at: Whereabouts,
        waits: bool,
    },
    /// With no reason, the players are not told why.
    Stuck {
        why: Option<String>,
    },
    /// Someone cannot move for now.
    Held {
        why: String,
    },
    /// `total` and `throw` are none where failure was certain. `throw` alone is none where only the total counts.
    Rolled {
        who: Option<String>,
        check: String,
        total: Option<i64>,
        throw: Option<Throw>,
        harm: Option<String>,
        notable: bool,
    },
    Condition {
        who: Option<String>,
        level: String,
    },
    Pool {
        who: Option<String>,
        pool: String,
        by: i64,
        left: i64,
        #[serde(default)]
        notable: bool,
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
    Delayed {
        by: Time,
    },
    /// With none, the players are not told what is met.
    Encounter {
        what: Option<String>,
    },
    /// An encounter on ground that no table is for.
    NoTable {
        ground: Vec<String>,
    },
    Lost {
        aware: bool,
    },
    /// A party that had strayed learns where it is.
    Bearings {
        at: Whereabouts,
    },
    BackOnCourse,
    Refills,
    /// Stores that cannot be carried are thrown away.
    Drops,
    RunsOut {
        kind: Provision,
    },
    Supply {
        kind: Provision,
        amount: Weight,
    },
    /// The game master has said what the purse `holds`.
    Purse {
        holds: Sum,
    },
    Buys {
        kind: Provision,
        amount: Weight,
        price: Sum,
        left: Sum,
    },
    /// A fare or toll that is paid at one place.
    PaysAt {
        expense: Expense,
        amount: Sum,
        left: Sum,
    },
    /// All else that has run up since the last such fact.
    Pays {
        amount: Sum,
        parts: Vec<(Outlay, Sum)>,
        left: Sum,
    },
    /// An `encounter` that is empty is a quiet day.
    Overruled {
        day: u32,
        afresh: bool,
        weather: Option<String>,
        encounter: Option<String>,
    },
    /// These three are said of the file, and are not kept in it.
    Undone {
        step: Phrase,
    },
    Redone {
        step: Phrase,
    },
    CutShort {
        after: Phrase,
    },
    /// One thing that befalls several members at once. Each has a fact of their own, and those are what is kept.
    Alike {
        facts: Vec<Fact>,
    },
    /// A day's many failures of one check. It is said of the log, and is not kept in it.
    Repeated {
        who: Option<String>,
        check: String,
        times: usize,
        harm: String,
    },
    /// Several in one breath.
    All {
        facts: Vec<Fact>,
    },
}

/// A few words: an order in force, the weather, how someone fares, or what a step was.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "phrase", rename_all = "kebab-case")]
pub enum Phrase {
    /// A word for legs, or words from a campaign of the first format.
    Words {
        words: String,
    },
    Weather {
        word: String,
        fahrenheit: i64,
        snow_inches: i64,
        /// Such as `steady rain`. These three come from a climate that has winds or nights.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sky: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        night: Option<i64>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wind: Option<Wind>,
    },
    HeadingFor {
        place: String,
    },
    Heading {
        direction: Direction,
    },

    Hours {
        hours: Time,
    },
    Pushing,
    Means {
        means: Means,
    },
    Hiring,
    Preferring {
        prefer: Prefer,
    },
    Avoiding {
        what: String,
    },
    SecretWays,
    Living {
        living: String,
    },
    OwnDice {
        dice: OwnDice,
    },

    Condition {
        who: Option<String>,
        level: String,
    },
    Short {
        kind: Provision,
    },
    Pool {
        who: Option<String>,
        pool: String,
        left: i64,
    },

    Start,
    Going {
        heading: Box<Phrase>,
        day: u32,
    },
    Resting {
        day: u32,
    },
    NewOrders,
    NewSupplies,
    NewParty,
    NewPurse,
    NewCondition {
        who: String,
    },
    Noting,
    SettingDown,
    Losing,
    Finding,
    Revealing,
    Overruling {
        day: u32,
    },
    Ordering {
        order: String,
    },
    /// A step that was made with the table's own dice.
    WithRolls {
        step: Box<Phrase>,
        rolls: Vec<Option<i64>>,
    },
}

worded!(Fact);
worded!(Phrase);

/// Where the party is, and where it thinks that it is if that reads differently.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub spot: Spot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub believed: Option<Spot>,
}

/// A point on the map, by places that are no secret or else by labels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    At(String),
    Near(String),
    /// On a map that has no cell between the two for the party to be in.
    Between(String, String),
    /// In a cell that has no place.
    Wild(Site),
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

impl Fact {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Worded { kind, .. } => *kind,
            Self::Alike { facts } => facts.first().map_or(Kind::Note, Self::kind),
            Self::Weather { .. } => Kind::Weather,
            Self::Orders { .. }
            | Self::Party { .. }
            | Self::Supply { .. }
            | Self::Purse { .. }
            | Self::Buys { .. }
            | Self::Heads { .. }
            | Self::Rests { .. }
            | Self::Ordered { .. }
            | Self::Boards { .. } => Kind::Orders,
            Self::Starts { .. }
            | Self::SetDown { .. }
            | Self::Camps { .. }
            | Self::Reaches { .. }
            | Self::Arrives { .. }
            | Self::Crosses { .. }
            | Self::Border { .. }
            | Self::Hidden { .. }
            | Self::Revealed { .. }
            | Self::Closed { .. }
            | Self::Stuck { .. } => Kind::Place,
            Self::DayEnds { .. } => Kind::Night,
            Self::Rolled { notable: true, .. } | Self::Repeated { .. } => Kind::Roll,
            Self::Pool { notable: true, .. } => Kind::Condition,
            Self::Rolled { .. } | Self::Pool { .. } => Kind::Routine,
            Self::Held { .. }
            | Self::Condition { .. }
            | Self::Said { .. }
            | Self::Hurt { .. }
            | Self::Delayed { .. } => Kind::Condition,
            Self::Encounter { .. } | Self::NoTable { .. } => Kind::Encounter,
            Self::Lost { .. } | Self::Bearings { .. } | Self::BackOnCourse => Kind::Lost,
            Self::Refills | Self::Drops | Self::RunsOut { .. } | Self::PaysAt { .. } | Self::Pays { .. } => {
                Kind::Supplies
            }
            Self::Note { .. }
            | Self::Overruled { .. }
            | Self::Undone { .. }
            | Self::Redone { .. }
            | Self::CutShort { .. }
            | Self::All { .. } => Kind::Note,
        }
    }

    /// The member whom it befalls, if it is a thing that can befall several.
    pub fn member(&self) -> Option<&str> {
        match self {
            Self::Rolled { who, .. }
            | Self::Condition { who, .. }
            | Self::Said { who, .. }
            | Self::Hurt { who, .. } => who.as_deref(),
            _ => None,
        }
    }

    /// What is left of a fact about one member, without them and their dice.
    pub(super) fn impersonal(&self) -> Option<Self> {
        let mut fact = self.clone();
        match &mut fact {
            Self::Rolled { who, total, .. } => {
                *total = total.map(|_| 0);
                who.take()
            }
            Self::Condition { who, .. } | Self::Said { who, .. } | Self::Hurt { who, .. } => who.take(),
            _ => None,
        }?;
        Some(fact)
    }

    /// At the close of a day, how far the party went.
    pub(super) fn miles(&self) -> Option<Distance> {
        match self {
            Self::Worded { miles, .. } => *miles,
            Self::DayEnds { miles, .. } => Some(*miles),
            _ => None,
        }
    }
}

impl Whereabouts {
    /// All that the party itself knows of it.
    pub(super) fn as_believed(&self) -> Self {
        Self { spot: self.believed.as_ref().unwrap_or(&self.spot).clone(), believed: None }
    }
}
