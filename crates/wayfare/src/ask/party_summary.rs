//! Who is in the party, and how does each of them fare?

use schemars::JsonSchema;
use serde::Serialize;

use super::{Context, Setup};
use crate::Result;
use crate::journey::Orders;
use crate::pace::{Assessment, MemberPace};
use crate::sim::{Expedition, Progress};
use crate::units::Num;

/// The answer of [`Context::party_summary`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct PartySummary {
    pub name: Option<String>,
    /// The ground on which the speeds hold.
    pub words: String,
    pub miles_per_hour: Num,
    /// The one who holds the others back, if anyone does.
    pub slowest: Option<String>,
    /// Why the party cannot move, if it cannot.
    pub blocked: Option<String>,
    pub members: Vec<MemberPace>,
    pub notes: Vec<String>,
    pub stand_ins: Vec<String>,
}

impl Context {
    /// Each member's load and speed. Unlike [`pace`](super::Context::pace), this has an answer even for a party that cannot move.
    pub fn party_summary(&self, orders: &Orders) -> Result<PartySummary> {
        Ok(PartySummary::new(&self.setup, &self.setup.expedition(orders)?))
    }
}

impl PartySummary {
    pub(crate) fn new(setup: &Setup, expedition: &Expedition) -> Self {
        let assessment = Assessment::new(&expedition.roster, &Progress::new(expedition).situation, true);
        let gait = assessment.gait();
        Self {
            name: setup.party.name().map(String::from),
            words: assessment.ground(),
            miles_per_hour: gait.mph,
            members: assessment.members(),
            notes: expedition.notes.iter().map(|note| note.text.clone()).collect(),
            stand_ins: assessment.explanation(&gait).stand_ins,
            slowest: gait.held_back.then_some(gait.slowest),
            blocked: gait.blocked.map(|blocked| blocked.reason),
        }
    }
}
