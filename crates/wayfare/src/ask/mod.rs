//! The questions that Wayfare answers. The terminal and the app ask these and no others.

mod chase;
mod check;
mod compare;
mod course;
mod deadline;
mod feats;
mod outlook;
mod pace;
mod party_summary;
mod players;
mod reach;
mod route;
mod table;
mod trip;

pub use chase::{Caught, Chase, Pursuers, Pursuit};
pub use check::{Check, check};
pub use compare::{Comparison, Under, compare};
pub use course::{Camp, Course, Direction};
pub use deadline::{Deadline, Haste};
pub use feats::{FeatField, FeatForm, FeatInput, FeatList, feats};
pub use outlook::{Going, Outlook, OutlookQuestion, Plan, outlook};
pub use pace::{Pace, pace};
pub use party_summary::{PartySummary, party_summary};
pub use players::{ForPlayers, UNMAPPED, as_far_as_they_know, players_reach, players_route};
pub use reach::{Reach, ReachQuestion, Reached, reach};
pub use route::{Route, RouteQuestion, route};
pub use table::{Passage, Table, TableQuestion, table};
pub use trip::{Choice, choice, quickest, trip};

pub use crate::planner::{Stop, Ways};

use crate::Result;
use crate::calendar::Calendar;
use crate::journey::{Expedition, Orders};
use crate::party::Party;
use crate::rules::Rules;
use crate::weather::Climate;

/// What the game master has brought to the table.
#[derive(Debug, Clone)]
pub struct Setup {
    pub rules: Rules,
    pub party: Party,
    /// Needed only for orders with a start date.
    pub calendar: Option<Calendar>,
    /// Where weather is rolled from, for odds and in play.
    pub climate: Option<Climate>,
}

impl Setup {
    /// These rules, with one unburdened human and no calendar.
    pub fn new(rules: Rules) -> Self {
        Self { rules, party: Party::default(), calendar: None, climate: None }
    }

    #[doc(hidden)]
    pub fn expedition(&self, orders: &Orders) -> Result<Expedition<'_>> {
        Expedition::new(&self.rules, &self.party, self.calendar.as_ref(), orders)
    }
}
