//! The day on which the party will probably arrive, and what makes it later than the plan.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Journey, Odds, Setting};
use crate::Result;
use crate::sim::{Expedition, Gaits, Navigator, Outline, Progress, SLACK, TypedLegs};
use crate::units::Time;
use crate::weather::Climate;

/// What befalls the party this often is taken for the cause of its being late.
const OFTEN: f64 = 0.25;
const WITH_A_GUIDE: &str = "guided";

/// Why the party usually arrives later than planned.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Delay {
    pub cause: Setback,
    pub cure: Option<Cure>,
}

/// What usually goes wrong.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Setback {
    Lost,
    /// A way closes before the party is through.
    Closed,
    Weather,
    /// Someone fails the check that goes by this name.
    Harm(String),
    Other,
}

/// A change of orders, with the day by which the party then usually arrives by the same way.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cure {
    Guide(u32),
    /// The rules' own hours, halts and pace.
    UsualPace(u32),
}

impl Journey {
    /// Whether the party usually arrives after the day of the plan, or not at all.
    pub fn is_usually_late(&self) -> bool {
        self.likely_day.is_none_or(|day| day > self.arrival_day)
    }

    /// Orders journeys from the one that usually arrives first. Of those that are as quick, the shorter comes first.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.likely_day.unwrap_or(u32::MAX), self.rank_if_lucky())
    }

    /// As [`Journey::rank`], if every roll goes well.
    pub fn rank_if_lucky(&self) -> impl Ord + use<> {
        ((self.elapsed_hours + SLACK).ticks() / Time::SECOND.ticks(), self.miles)
    }

    /// Takes its likely day from these odds.
    pub(crate) fn go_by(&mut self, odds: &Odds, expedition: &Expedition) {
        self.likely_day = odds.half_by_day;
        self.likely_date = odds.half_by_day.and_then(|day| odds.dates.get(&day).cloned());
        let morning = |day: u32| Time::DAY.times(i64::from(day) - 1);
        self.likely_weekday = odds.half_by_day.and_then(|day| expedition.weekday(morning(day)));
        if !self.is_usually_late() {
            self.delay = None;
        }
    }
}

impl Expedition {
    /// Rolls a planned journey a few times along `way`, to give it its likely day, and says what to pack for that.
    pub(crate) fn look_ahead(
        &self,
        journey: &mut Journey,
        way: &mut dyn Navigator,
        gaits: &Gaits,
        climate: Option<&Climate>,
    ) -> Result<()> {
        let setting = Setting::new(self, climate, way.outline(), journey.arrival_day)?;
        let odds = setting.usual(way, gaits, journey.arrival_day)?;
        journey.go_by(&odds, self);
        if journey.is_usually_late() {
            journey.delay = Some(self.delay(journey, &odds, climate, &way.outline()));
        }
        self.pack(journey, if journey.is_usually_late() { &odds.supplies } else { &[] });
        Ok(())
    }

    fn delay(&self, journey: &Journey, odds: &Odds, climate: Option<&Climate>, outline: &Outline) -> Delay {
        let likely_day = journey.likely_day.unwrap_or(u32::MAX);
        let usual_day = |setting: Setting| {
            let odds = setting.usual(&mut TypedLegs::new(&journey.legs), &Gaits::default(), u32::MAX);
            odds.ok()?.half_by_day
        };
        let day_for = |party: Self| {
            usual_day(Setting::new(&party, climate, outline.clone(), journey.arrival_day).ok()?)
        };
        let is_the_weather = || {
            let stated = Setting::dice_alone(self, Progress::new(self), journey.arrival_day);
            odds.weather.is_some() && usual_day(stated).is_some_and(|day| day < likely_day)
        };
        let harms = odds.members.iter().flat_map(|member| &member.harms);
        let harm =
            harms.max_by(|a, b| a.chance.total_cmp(&b.chance)).map(|it| Setback::Harm(it.check.clone()));
        let is_often_lost = odds.lost >= OFTEN;
        let guided =
            self.guided().filter(|_| is_often_lost).and_then(day_for).filter(|day| *day < likely_day);
        let unhurried =
            self.unhurried().filter(|_| harm.is_some()).and_then(day_for).filter(|day| *day <= likely_day);
        // Where two things go wrong, the one whose cure does more is told.
        let (cause, cure) = match (guided, harm.clone().zip(unhurried)) {
            (Some(day), other) if other.as_ref().is_none_or(|(_, other)| day <= *other) => {
                (Setback::Lost, Some(Cure::Guide(day)))
            }
            (_, Some((harm, day))) if day < likely_day => (harm, Some(Cure::UsualPace(day))),
            _ if is_often_lost => (Setback::Lost, None),
            _ if odds.closed >= OFTEN => (Setback::Closed, None),
            _ if is_the_weather() => (Setback::Weather, None),
            _ => (harm.unwrap_or(Setback::Other), unhurried.map(Cure::UsualPace)),
        };
        Delay { cause, cure }
    }

    fn guided(&self) -> Option<Self> {
        let mut party = self.clone();
        party.words = self.rules().words(WITH_A_GUIDE).ok()?.words.over(self.rules(), &self.words);
        Some(party)
    }

    /// The party with no orders to hurry, if it has any.
    pub(crate) fn unhurried(&self) -> Option<Self> {
        let mut party = self.clone();
        (party.hours, party.push) = (None, false);
        party.words.clear(self.rules().known.pace);
        (party != *self).then_some(party)
    }
}
