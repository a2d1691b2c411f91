//! A party with its orders: all that is settled before the first step, whichever way it then goes.

use std::sync::Arc;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{HeldPool, Leg, Stretch};
use crate::calendar::{Calendar, Date, Dated, Departure, Season, TimeOfDay};
use crate::money::Tariff;
use crate::pace::{Assessment, Gait, Mark, Medium, Situation};
use crate::party::{Party, Roster, Traveller};
use crate::rules::{Role, Rules, Words};
use crate::units::{Distance, Num, Time};
use crate::{Notes, Problem, Result};

/// When each day's travel starts, unless a night march moves it.
const MORNING: Time = Time::HOUR.times(8);
/// Sunrise and sunset, where there is no calendar to tell them.
const USUAL_DAYLIGHT: [Time; 2] = [Time::HOUR.times(6), Time::HOUR.times(18)];
/// The most legs that can be typed.
const MOST_LEGS: usize = 10_000;

/// How the party means to travel.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    /// Words that hold for the whole journey. A leg's own words win.
    pub with: String,
    /// Hours under way a day, halts not counted.
    pub hours: Option<Time>,
    /// When the first day's travel starts.
    pub depart: Option<Departure>,
    /// Go on through the halts and limits that protect the party.
    pub push: bool,
    /// The date of the first day, or its season, as typed.
    pub start: Option<String>,
    /// The season, where there is no date to tell it.
    pub season: Option<Season>,
    /// How the party lodges and eats: `none`, or one of the game's ways of living. `modest` if left out.
    pub living: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Expedition {
    pub roster: Roster,
    pub(crate) tariff: Arc<Tariff>,
    pub(crate) pools: Vec<HeldPool>,
    /// The words that hold for the whole journey.
    pub words: Words,
    pub hours: Option<Time>,
    pub push: bool,
    /// The time since midnight at which each day begins.
    pub morning: Time,
    /// How long after the first morning the party sets out.
    pub late: Time,
    pub dated: Option<Dated>,
    /// The season that was stated, which a date overrules.
    stated_season: Option<Season>,
    /// What the user should know about how their words were taken.
    pub notes: Notes,
}

impl Expedition {
    /// `calendar` is needed only if the orders have a start date.
    pub fn new(rules: &Rules, party: &Party, calendar: Option<&Calendar>, orders: &Orders) -> Result<Self> {
        let roster = Roster::new(rules, party)?;
        let phrase = rules.words(&orders.with)?;
        if orders.hours.is_some_and(|hours| hours < Time::MINUTE || hours > Time::DAY) {
            return Err(Problem::new("the hours under way a day must be more than 0 and at most 24").into());
        }
        let season = orders.start.as_ref().and_then(|start| Dated::season_meant(calendar, start));
        let dated = match (orders.start.as_ref().filter(|_| season.is_none()), calendar) {
            (Some(start), Some(calendar)) => Some(Dated::read(calendar, start)?),
            (Some(start), None) => {
                return Err(Problem::new(format!("the date `{start}` needs a calendar")).into());
            }
            (None, _) => None,
        };
        let daylight = dated.as_ref().map(|dated| dated.calendar.daylight(dated.start)).unwrap_or_default();
        let depart = orders.depart.map_or(MORNING, |depart| depart.under(daylight).since_midnight());
        let by_day = (MORNING..MORNING + orders.hours.unwrap_or(rules.usual_hours())).contains(&depart);
        let morning = if by_day { MORNING } else { depart };
        let doubts = dated.iter().flat_map(|dated| dated.calendar.doubts()).cloned();
        let notes = roster.notes().chain(phrase.notes.into_iter().chain(doubts).map(Into::into)).collect();
        let expedition = Self {
            tariff: Tariff::new(&roster, orders.living.as_deref())?.into(),
            roster,
            pools: Vec::new(),
            words: phrase.words,
            hours: orders.hours,
            push: orders.push,
            morning,
            late: depart - morning,
            dated,
            stated_season: season.or(orders.season),
            notes,
        };
        Ok(Self {
            pools: HeldPool::all(&expedition.roster, &expedition.situation(&Words::default())),
            ..expedition
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.roster.rules
    }

    /// Reads typed legs. `back` stands for the way home.
    pub fn read_legs(&mut self, typed: &[impl AsRef<str>]) -> Result<Vec<Leg>> {
        let mut legs = Vec::new();
        for text in typed {
            let (read, notes) = if Leg::means_back(text.as_ref()) {
                (Leg::retraced(self.rules(), &legs)?, Vec::new())
            } else {
                Leg::read(self.rules(), text.as_ref())?
            };
            legs.extend(read);
            self.notes.extend(notes);
            within_the_limit(&legs, "legs and fords")?;
        }
        legs.iter_mut().for_each(|leg| self.charge(leg));
        // Fords named for the whole journey are made once, at its start.
        if let Some((first, fords)) = legs.first().zip(self.words.get(self.rules().known.fords)) {
            let mut words = first.words.clone();
            words.set(self.rules().known.fords, fords);
            let mut crossings = Leg::with_fords(self.rules(), words, first.stretch);
            crossings.pop();
            legs.splice(..0, crossings);
            self.words.clear(self.rules().known.fords);
        }
        if let Some(miles) =
            self.rules().figures[self.rules().known.cell_miles].default.filter(|it| *it > Num::ZERO)
        {
            legs = Leg::cut_into_cells(legs, Distance::MILE * miles).take(MOST_LEGS + 1).collect();
            within_the_limit(&legs, "cells")?;
        }
        self.settle_vessel_hours(&mut legs);
        Ok(legs)
    }

    /// On typed legs, the hours that were ordered bind vessels only if the journey is afloat throughout.
    pub(crate) fn settle_vessel_hours(&self, legs: &mut [Leg]) {
        let moving = legs.iter().filter(|leg| !matches!(leg.stretch, Stretch::Wait(_)));
        let mut words = moving.map(|leg| &leg.words).unique();
        let obeys = self.hours.is_some() && words.all(|words| self.gait(words).medium == Medium::Water);
        legs.iter_mut().for_each(|leg| leg.vessel_obeys_hours = obeys);
    }

    /// The party as it sets out, on a leg with these words.
    pub(crate) fn situation(&self, words: &Words) -> Situation {
        let words = words.over(self.rules(), &self.words);
        Situation {
            words,
            push: self.push,
            hours_ordered: self.hours.is_some(),
            marks: self.fresh_marks(),
            ..Situation::fresh(&self.roster)
        }
    }

    /// What the rules read of a rested party: its pools as they start, and the conditions that no rest lifts.
    pub(super) fn fresh_marks(&self) -> Vec<Mark> {
        let mut situation = Situation::default();
        self.pools.iter().for_each(|held| held.mark(self, &mut situation, held.start));
        let lasting =
            self.roster.conditions().filter(|&(_, id, _)| self.rules().conditions[id].rest.is_none());
        lasting.for_each(|(who, id, level)| situation.mark_condition(&self.roster, who, id, level));
        situation.marks
    }

    /// How the party moves from fresh on a leg with these words.
    pub fn gait(&self, words: &Words) -> Gait {
        Assessment::new(&self.roster, &self.situation(words), false).gait()
    }

    pub(crate) fn boats(&self) -> impl Iterator<Item = &Traveller> {
        self.roster.members.iter().filter(|member| member.role == Role::Boat)
    }

    /// Whether the party has boats that go where it does, on its backs or its wagons.
    pub(crate) fn brings_boats(&self) -> bool {
        let are_loaded = self.boats().all(|boat| boat.rides.is_some());
        self.boats().next().is_some() && (are_loaded || self.gait(&Words::default()).brings_boats)
    }

    /// The hours under way a day.
    pub(crate) fn hours_a_day(&self, gait: &Gait, vessel_obeys_hours: bool) -> Time {
        let ordered = self.hours.filter(|_| gait.medium != Medium::Water || vessel_obeys_hours);
        ordered.unwrap_or(gait.hours).min(gait.most_hours)
    }

    /// What the clock shows at a moment of the journey.
    pub fn clock(&self, moment: Time) -> TimeOfDay {
        TimeOfDay::at(self.morning + moment)
    }

    /// The date at a moment of the journey, by the real clock.
    pub fn date(&self, moment: Time) -> Option<Date> {
        Some(self.dated.as_ref()?.start.plus((self.morning + moment).ticks() / Time::DAY.ticks()))
    }

    /// The season at a moment of the journey, if a date or the orders tell it.
    #[inline]
    pub fn season(&self, moment: Time) -> Option<Season> {
        self.dated
            .as_ref()
            .map_or(self.stated_season, |dated| Some(dated.calendar.season(self.date(moment)?)))
    }

    pub(crate) fn show_date(&self, moment: Time) -> Option<String> {
        Some(self.dated.as_ref()?.show(self.date(moment)?))
    }

    pub(crate) fn weekday(&self, moment: Time) -> Option<String> {
        self.dated.as_ref()?.weekday(self.date(moment)?).map(str::to_owned)
    }

    /// Whether the orders keep the party on the march well into the night.
    pub(crate) fn marches_by_night(&self) -> bool {
        self.morning != MORNING || self.hours.is_some_and(|hours| hours > Time::HOUR.times(12))
    }

    /// Whether a moment of an undated journey is at night, and when that next changes.
    pub(crate) fn night_by_the_clock(&self, moment: Time) -> (bool, Time) {
        let (clock, [sunrise, sunset]) = (self.clock(moment).since_midnight(), USUAL_DAYLIGHT);
        let next = [sunrise, sunset].into_iter().find(|next| clock < *next).unwrap_or(sunrise + Time::DAY);
        (next != sunset, moment + next - clock)
    }

    /// The value of the `light` figure that the sun and moon give at a moment, and when it next changes.
    pub fn light(&self, moment: Time) -> Option<(Num, Time)> {
        let (calendar, date) = (&self.dated.as_ref()?.calendar, self.date(moment)?);
        let clock = self.clock(moment).since_midnight();
        let daylight = calendar.daylight(date);
        let (sunrise, sunset) = (daylight.sunrise.since_midnight(), daylight.sunset.since_midnight());
        let night = |began: Date| if calendar.is_moonlit(began) { "moonlight" } else { "darkness" };
        let (word, until) = match () {
            () if clock < sunrise => (night(date.plus(-1)), sunrise),
            () if clock < sunset => ("daylight", sunset),
            () => (night(date), Time::DAY),
        };
        Some((self.rules().figures[self.rules().known.light].word(word)?, moment + until - clock))
    }
}

fn within_the_limit(legs: &[Leg], what: &str) -> Result<(), Problem> {
    if legs.len() > MOST_LEGS {
        Err(format!("that is past the limit of {MOST_LEGS} {what}").into())
    } else {
        Ok(())
    }
}
