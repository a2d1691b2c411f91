//! How fast do we go here, and who holds us back?

use schemars::JsonSchema;
use serde::Serialize;

use super::Context;
use crate::Result;
use crate::journey::{JourneyWriter, Orders, Risk};
use crate::pace::{Assessment, MemberPace};
use crate::rules::Line;
use crate::sim::{BestCase, Gaits, Leg, Simulator, Stretch, TypedLegs};
use crate::units::{Distance, Num, Time};

/// The answer of [`Context::pace`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Pace {
    /// The ground and so on, in full.
    pub words: String,
    /// One day's travel from fresh.
    pub miles_per_day: Distance,
    /// At setting out.
    pub miles_per_hour: Num,
    pub feet_per_minute: Num,
    pub moving_hours: Time,
    pub halt_hours: Time,
    pub slowest: String,
    /// Whether the others could go faster.
    pub held_back: bool,
    pub members: Vec<MemberPace>,
    pub steps: Vec<Line>,
    /// The rolls that the day calls for.
    pub risks: Vec<Risk>,
    pub notes: Vec<String>,
    pub stand_ins: Vec<String>,
}

impl Context {
    /// One day's travel on the ground that `words` describe.
    pub fn pace(&self, orders: &Orders, words: &str) -> Result<Pace> {
        let setup = &self.setup;
        let rules = &setup.rules;
        let phrase = rules.words(words)?;
        let mut expedition = setup.expedition(orders)?;
        expedition.notes.extend(phrase.notes);
        let words = phrase.words.over(rules, &std::mem::take(&mut expedition.words));
        let mut legs =
            Leg::with_fords(rules, words, Stretch::Distance(Distance::from_miles(Distance::MOST_MILES)));

        expedition.settle_vessel_hours(&mut legs);
        let mut sim =
            Simulator::new(&expedition, &Gaits::default(), BestCase, JourneyWriter::new(&expedition));
        let mut setting_out = sim.progress.situation.clone();
        for leg in &legs {
            setting_out.words = sim.sky_over(&leg.words, None).0;
            sim.run_today(&mut TypedLegs::new(std::slice::from_ref(leg)), Time::DAY)?;
        }
        let day = sim.observer.journey()?;

        let assessment = Assessment::new(&expedition.roster, &setting_out, true);
        let gait = assessment.gait();
        Ok(Pace {
            words: assessment.ground(),
            miles_per_day: day.miles,
            miles_per_hour: gait.mph,
            feet_per_minute: assessment.feet_per_minute(),
            moving_hours: day.moving_hours,
            halt_hours: day.days.iter().map(|day| day.halt_hours).sum(),
            members: assessment.members(),
            steps: assessment.explanation(&gait).steps,
            slowest: gait.slowest,
            held_back: gait.held_back,
            risks: day.risks,
            notes: day.notes.iter().map(|note| note.text.clone()).collect(),
            stand_ins: day.stand_ins,
        })
    }
}
