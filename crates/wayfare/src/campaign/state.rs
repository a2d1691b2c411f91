//! Where a campaign stands after a step. All of it goes by names and labels, which outlast a release.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::reveal::Revealed;
use super::strain::Strain;
use super::{Direction, Means, OwnDice};
use crate::Problem;
use crate::map::{CellId, Map};
use crate::party::Provision;
use crate::route::Mode;
use crate::units::{Distance, Time, Weight};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub orders: Standing,
    pub heading: Option<Heading>,
    /// The cell whose centre the party truly is at, or has last left.
    pub cell: String,
    /// Always written, so a line without it is damaged.
    #[serde(deserialize_with = "Option::deserialize")]
    pub passage: Option<Passage>,
    /// Where it thinks that it is, once it has strayed.
    pub belief: Option<Belief>,
    /// What carries it, or last did.
    pub mode: Mode,
    /// The cell where its own boats are.
    pub boats: Option<String>,
    pub stores: Vec<Store>,
    pub strain: Strain,
    #[serde(with = "exact")]
    pub travelled_by_morning: Distance,
    /// For today and days to come.
    pub overruled: BTreeMap<u32, Decree>,
    /// The last day on which the party was said to make camp.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub camped_on: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revealed: Vec<Revealed>,
    pub shown: Shown,
}

/// The orders in force.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    pub with: Vec<String>,
    pub hours: Option<Time>,
    pub push: bool,
    pub means: Means,
    pub hire: bool,
    pub secrets: bool,
    pub avoid: Vec<String>,
    pub dice: OwnDice,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Heading {
    /// `name` is what the game master calls it, and `open_name` what the players may.
    To { cell: String, name: String, open_name: String },
    /// Along the line that starts at the cell `from`.
    Along { direction: Direction, from: String },
}

/// At a cell's centre, or on the step from there `toward` another.
#[derive(Clone, Copy)]
pub(super) struct Spot<'s> {
    pub cell: &'s str,
    pub toward: Option<&'s str>,
}

/// The step under way, and how much of it is behind the party.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Passage {
    /// The cell that it truly leads to.
    pub toward: String,
    /// The one that a party that has strayed means to go to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meant: Option<String>,
    #[serde(with = "exact")]
    pub length: Distance,
    #[serde(with = "exact")]
    pub done: Distance,
    /// Of the river at its end, as a share of a mile.
    #[serde(with = "exact")]
    pub crossed: Distance,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Belief {
    /// It keeps step with the true one.
    pub cell: String,
    /// The cells that the party thinks it has entered since it strayed, one for each that it truly has.
    pub trail: Vec<String>,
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
pub(super) struct Decree {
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
    pub time: String,
    pub weather: Option<String>,
    pub place: String,
    pub believed_place: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_the_way: Option<[String; 2]>,
    pub boats: Option<String>,
    pub lost: bool,
    pub knows_it_is_lost: bool,
}

impl State {
    /// Where the party truly is.
    pub fn spot(&self) -> Spot<'_> {
        Spot { cell: &self.cell, toward: self.passage.as_ref().map(|passage| passage.toward.as_str()) }
    }

    /// Where the party thinks that it is, rightly or not.
    pub fn believed(&self) -> Spot<'_> {
        let Some(belief) = &self.belief else { return self.spot() };
        let meant = self.passage.as_ref().and_then(|passage| passage.meant.as_deref());
        Spot { cell: &belief.cell, toward: meant.or(self.spot().toward) }
    }

    /// The share of the step under way that is done.
    pub fn share(&self) -> f64 {
        let share = |passage: &Passage| passage.done.miles() / passage.length.miles().max(f64::MIN_POSITIVE);
        self.passage.as_ref().map_or(0.0, share).clamp(0.0, 1.0)
    }

    /// The cell that a spot lies in. A step is half in each.
    pub fn within<'s>(&self, spot: Spot<'s>) -> &'s str {
        spot.toward.filter(|_| self.share() > 0.5).unwrap_or(spot.cell)
    }

    /// The cell that the party is truly in.
    pub fn here(&self) -> &str {
        self.within(self.spot())
    }

    /// Turns the step under way toward another cell, without the party knowing.
    pub fn stray(&mut self, toward: String) {
        if let Some(passage) = &mut self.passage {
            passage.meant = Some(std::mem::replace(&mut passage.toward, toward));
            self.belief.get_or_insert_with(|| Belief { cell: self.cell.clone(), trail: Vec::new() });
        }
    }

    /// Puts the party back on the step that it meant to take.
    pub fn unstray(&mut self) {
        if let Some(passage) = &mut self.passage
            && let Some(meant) = passage.meant.take()
        {
            (passage.toward, self.belief) = (meant, None);
        }
    }

    /// Has the party accept where it truly is. Says whether it had believed otherwise.
    pub fn drop_belief(&mut self) -> bool {
        self.passage.iter_mut().for_each(|passage| passage.meant = None);
        self.belief.take().is_some()
    }

    /// Swaps the ends of the step under way.
    pub fn turn_back(&mut self) {
        let Some(passage) = &mut self.passage else { return };
        // Any river at the end of the way back was behind the party when it set out.
        (passage.done, passage.crossed) = (passage.length - passage.done, Distance::MILE);
        std::mem::swap(&mut self.cell, &mut passage.toward);
        if let Some((belief, meant)) = self.belief.as_mut().zip(passage.meant.as_mut()) {
            std::mem::swap(&mut belief.cell, meant);
        }
    }

    /// Comes to the end of the step under way.
    pub fn finish_passage(&mut self) {
        let Some(Passage { toward, meant, .. }) = self.passage.take() else { return };
        if let Some(belief) = &mut self.belief {
            belief.cell = meant.unwrap_or_else(|| toward.clone());
            belief.trail.push(belief.cell.clone());
        }
        self.cell = toward;
    }

    /// Gives up the step under way, as if it had not been begun.
    pub fn drop_passage(&mut self) {
        self.passage = None;
        self.belief.take_if(|belief| belief.trail.is_empty() && belief.cell == self.cell);
    }
}

impl Heading {
    /// `for Ashby` or `north`, for the game master and for the players.
    pub fn phrases(&self) -> [String; 2] {
        match self {
            Self::To { name, open_name, .. } => [name, open_name].map(|name| format!("for {name}")),
            Self::Along { direction, .. } => [direction; 2].map(Direction::to_string),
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
