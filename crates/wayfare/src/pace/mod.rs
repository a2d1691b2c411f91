//! How a party moves at one moment: the rules, resolved for these travellers on this ground.

mod assessment;
mod explanation;
mod gait;
mod seating;
mod stated;

pub(crate) use assessment::Assessment;
pub use explanation::MemberPace;
pub use gait::Medium;
pub(crate) use gait::{Blocked, Gait, Recovery, ResolvedClock};
pub(crate) use seating::with_water;
pub use stated::StatedPace;

use crate::party::{Provisions, Roster};
use crate::rules::{Condition, Figure, Id, Words};
use crate::units::Weight;

/// Everything that a party's speed depends on, besides the party and the rules. Equal situations give
/// equal [`Gait`]s, so each need be worked out only once.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Situation {
    pub words: Words,
    /// The map's own pace for the way.
    pub pace: Option<StatedPace>,
    pub push: bool,
    pub hours_ordered: bool,
    /// The night is spent in a settlement.
    pub lodged: bool,
    /// It is winter, at the evening meal.
    pub winter: bool,
    /// Spent clocks, conditions and pools, in order.
    pub marks: Vec<Mark>,
    /// What is left of each of the roster's supplies.
    pub stores: Vec<Weight>,
    /// What there was too little of last evening.
    pub short: Provisions<bool>,
}

/// A figure that the journey so far has changed for one traveller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub who: usize,
    pub figure: Id<Figure>,
    pub value: i32,
}

impl Situation {
    /// The party rested, with full stores.
    pub fn fresh(roster: &Roster) -> Self {
        Self { stores: roster.supplies.iter().map(|supply| supply.amount).collect(), ..Self::default() }
    }

    pub fn is_marked(&self, who: usize, figure: Id<Figure>) -> bool {
        self.marks
            .binary_search_by_key(&(who, figure.index()), |mark| (mark.who, mark.figure.index()))
            .is_ok()
    }

    /// Sets the level of a condition, for its holder or for all who share it.
    pub fn mark_condition(&mut self, roster: &Roster, who: usize, id: Id<Condition>, level: u8) {
        let condition = &roster.rules.conditions[id];
        let sharers = if condition.party { 0..roster.members.len() + 1 } else { who..who + 1 };
        sharers.for_each(|who| self.mark(who, condition.level, level.into()));
    }

    /// Sets a traveller's figure; zero takes the mark away.
    pub fn mark(&mut self, who: usize, figure: Id<Figure>, value: i32) {
        let place =
            self.marks.binary_search_by_key(&(who, figure.index()), |mark| (mark.who, mark.figure.index()));
        match (place, value) {
            (Ok(place), 0) => drop(self.marks.remove(place)),
            (Ok(place), _) => self.marks[place].value = value,
            (Err(_), 0) => {}
            (Err(place), _) => self.marks.insert(place, Mark { who, figure, value }),
        }
    }
}
