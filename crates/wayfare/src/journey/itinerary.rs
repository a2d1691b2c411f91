//! A journey as it is reported. Distances are miles, times hours and weights pounds.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Burden, DayEvent, DayGround, Delay, Need};
use crate::Notes;
use crate::calendar::TimeOfDay;
use crate::money::Cost;
use crate::pace::Medium;
use crate::party::Provision;
use crate::planner::Site;
use crate::rules::Line;
use crate::sim::Leg;
use crate::units::{Distance, Num, Time, Weight};

/// A journey as it goes if every roll goes well, and the day on which it will probably end.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Journey {
    pub miles: Distance,
    /// Some way has only a time, so its miles are a guess from that.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub miles_are_reckoned: bool,
    pub moving_hours: Time,
    /// From setting out to arriving.
    pub elapsed_hours: Time,
    pub arrival_day: u32,
    pub arrival_time: TimeOfDay,
    pub arrival_date: Option<String>,
    pub arrival_weekday: Option<String>,
    /// The arrival is after the midnight that follows the morning of its day.
    pub arrives_past_midnight: bool,
    /// The day by which the party arrives half the time, if it arrives so often, and the date on which that begins.
    pub likely_day: Option<u32>,
    pub likely_date: Option<String>,
    pub likely_weekday: Option<String>,
    /// Why that is later than `arrival_day`, where it is.
    pub delay: Option<Delay>,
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
    /// Whether the party can make the journey with all that.
    pub can_carry: bool,
    pub burden: Option<Burden>,
    pub cost: Cost,
    /// The hours spent where the party could lose its way.
    pub hours_at_risk_of_getting_lost: Time,
    #[serde(flatten)]
    pub notes: Notes,
    /// The numbers of our own that the answer rests on.
    pub stand_ins: Vec<String>,
    /// The legs as they were taken, to go over again under other orders.
    #[serde(skip)]
    pub(crate) legs: Vec<Leg>,
}

/// One day of a journey.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Day {
    pub day: u32,
    pub date: Option<String>,
    pub weekday: Option<String>,
    pub miles: Distance,
    pub moving_hours: Time,
    /// Rests that the rules call for.
    pub halt_hours: Time,
    pub wait_hours: Time,
    /// Whether the waiting began before the day's travel.
    pub waits_first: bool,
    /// Where it waits, if that is known.
    pub waits_at: Option<Site>,
    /// It waits for a closed way to open.
    pub waits_for_the_way: bool,
    /// The words of each stage, in the order met.
    pub ground: Vec<String>,
    /// The same, gathered to be read aloud.
    pub going: DayGround,
    /// Who held the others back.
    pub slowest: Vec<String>,
    /// Places reached, rivers crossed, harm taken.
    pub events: Vec<DayEvent>,
    /// How many of them come before the day's travel.
    #[serde(skip)]
    pub events_first: usize,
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
    /// The same, to be read aloud.
    pub going: DayGround,
    pub medium: Medium,
    pub miles: Distance,
    pub hours: Time,
    pub miles_per_hour: Num,
    /// The map gives the time, so nobody sets the pace.
    #[serde(skip)]
    pub is_timed: bool,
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

/// What becomes of a provision that the party carries.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct SupplyUse {
    pub kind: Provision,
    pub carried: Weight,
    pub used: Weight,
    /// The first day on which it falls short.
    pub runs_out_day: Option<u32>,
}
