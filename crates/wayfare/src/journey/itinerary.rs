//! A journey as it is reported. Distances are miles, times hours and weights pounds.

use schemars::JsonSchema;
use serde::Serialize;

use super::{DayEvent, DayGround};
use crate::Hint;
use crate::calendar::TimeOfDay;
use crate::pace::Medium;
use crate::party::Provision;
use crate::rules::Line;
use crate::sim::Leg;
use crate::units::{Distance, Num, Time, Weight};

/// A journey as it goes if every roll goes well.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Journey {
    pub miles: Distance,
    pub moving_hours: Time,
    /// From setting out to arriving.
    pub elapsed_hours: Time,
    pub arrival_day: u32,
    pub arrival_time: TimeOfDay,
    pub arrival_date: Option<String>,
    pub days: Vec<Day>,
    /// Each different way in which the party moved, in the order first met.
    pub stages: Vec<Stage>,
    /// Who held the others back, the worst first.
    pub holdups: Vec<Holdup>,
    /// In time order.
    pub risks: Vec<Risk>,
    /// The supplies that the party lists.
    pub supplies: Vec<SupplyUse>,
    /// What to set out with, listed or not: the most that is needed between two refills.
    pub pack: Vec<Need>,
    /// The hours spent where the party could lose its way.
    pub hours_at_risk_of_getting_lost: Time,
    pub notes: Vec<String>,
    /// What could be done about the notes.
    pub hints: Vec<Hint>,
    /// The numbers of our own that the answer rests on.
    pub stand_ins: Vec<String>,
    /// The legs as they were taken, to go over again under other orders.
    #[serde(skip)]
    pub(crate) legs: Vec<Leg>,
}

impl Journey {
    pub(crate) fn runs_short(&self) -> bool {
        self.supplies.iter().any(|supply| supply.runs_out_day.is_some())
    }

    /// Adds a note, and what could be done about it.
    pub(crate) fn remark(&mut self, (note, hint): (String, Hint)) {
        self.notes.push(note);
        self.hints.extend((!self.hints.contains(&hint)).then_some(hint));
    }
}

/// One day of a journey.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Day {
    pub day: u32,
    pub date: Option<String>,
    pub miles: Distance,
    pub moving_hours: Time,
    /// Rests that the rules call for.
    pub halt_hours: Time,
    pub wait_hours: Time,
    /// Whether the waiting began before the day's travel.
    pub waits_first: bool,
    /// The words of each stage, in the order met.
    pub ground: Vec<String>,
    /// The same, gathered to be read aloud.
    pub going: DayGround,
    /// Who held the others back.
    pub slowest: Vec<String>,
    /// Places reached, rivers crossed, harm taken.
    pub events: Vec<DayEvent>,
    /// Where the day ends.
    pub ends: Position,
}

/// A point on the legs of a journey.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, JsonSchema)]
pub struct Position {
    /// The leg under way, or the number of legs at the journey's end.
    pub leg: usize,
    /// Miles from the journey's start.
    pub miles: Distance,
}

/// All the travel over one kind of ground at one speed, with its arithmetic.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Stage {
    pub words: String,
    pub medium: Medium,
    pub miles: Distance,
    pub hours: Time,
    pub miles_per_hour: Num,
    pub slowest: String,
    pub steps: Vec<Line>,
}

/// For how long one member set a pace that others could have bettered.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Holdup {
    pub who: String,
    pub hours: Time,
}

/// A roll that the plan assumes will go well, or a harm that is certain.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Risk {
    pub who: String,
    pub day: u32,
    /// Counted from the start of the journey.
    pub at_moving_hour: Time,
    /// That it goes badly.
    pub chance: Num,
    pub check: String,
    /// What the dice must show.
    pub needs: Option<String>,
    pub harm: String,
}

/// How much of a provision to pack.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Need {
    pub kind: Provision,
    pub amount: Weight,
}

/// What becomes of a provision that the party carries.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct SupplyUse {
    pub kind: Provision,
    pub carried: Weight,
    pub used: Weight,
    /// The first day on which it falls short.
    pub runs_out_day: Option<u32>,
}
