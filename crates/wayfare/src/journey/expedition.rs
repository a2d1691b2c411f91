//! A party with its orders: all that is settled before the first step, whichever way it then goes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BestCase, Gaits, Journey, JourneyWriter, Leg, Simulator};
use crate::calendar::{Calendar, Date, Season, TimeOfDay};
use crate::pace::{Assessment, Gait, Medium, Situation};
use crate::party::{Party, Roster};
use crate::rules::{Rules, Words};
use crate::units::{Distance, Num, Time};
use crate::{Problem, Result};

/// When each day's travel starts, unless a night march moves it.
const MORNING: Time = Time::HOUR.times(8);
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
    pub depart: Option<TimeOfDay>,
    /// Go on through the halts and limits that protect the party.
    pub push: bool,
    /// The date of the first day, as typed.
    pub start: Option<String>,
    /// The season, where there is no date to tell it.
    pub season: Option<Season>,
}

#[derive(Debug, Clone)]
pub struct Expedition<'a> {
    pub roster: Roster<'a>,
    /// The words that hold for the whole journey.
    pub words: Words,
    pub hours: Option<Time>,
    pub push: bool,
    /// The time since midnight at which each day begins.
    pub morning: Time,
    /// How long after the first morning the party sets out.
    pub late: Time,
    pub dated: Option<Dated<'a>>,
    /// The season that was stated, which a date overrules.
    stated_season: Option<Season>,
    /// What the user should know about how their words were taken.
    pub notes: Vec<String>,
}

/// The calendar, and the date of the first morning.
#[derive(Debug, Clone, Copy)]
pub struct Dated<'a> {
    pub calendar: &'a Calendar,
    pub start: Date,
}

impl<'a> Expedition<'a> {
    /// `calendar` is needed only if the orders have a start date.
    pub fn new(
        rules: &'a Rules,
        party: &Party,
        calendar: Option<&'a Calendar>,
        orders: &Orders,
    ) -> Result<Self> {
        let roster = Roster::new(rules, party)?;
        let phrase = rules.words(&orders.with)?;
        if orders.hours.is_some_and(|hours| hours < Time::MINUTE || hours > Time::DAY) {
            return Err(Problem::new("the hours under way a day must be more than 0 and at most 24").into());
        }
        let dated = match (&orders.start, calendar) {
            (Some(start), Some(calendar)) => Some(Dated { calendar, start: calendar.parse(start)? }),
            (Some(start), None) => {
                return Err(Problem::new(format!("the date `{start}` needs a calendar")).into());
            }
            (None, _) => None,
        };
        let depart = orders.depart.map_or(MORNING, TimeOfDay::since_midnight);
        let by_day = (MORNING..MORNING + orders.hours.unwrap_or(rules.usual_hours())).contains(&depart);
        let morning = if by_day { MORNING } else { depart };
        let notes = roster.notes().chain(phrase.notes).collect();
        Ok(Self {
            roster,
            words: phrase.words,
            hours: orders.hours,
            push: orders.push,
            morning,
            late: depart - morning,
            dated,
            stated_season: orders.season,
            notes,
        })
    }

    pub fn rules(&self) -> &'a Rules {
        self.roster.rules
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
            if legs.len() > MOST_LEGS {
                return Err(
                    Problem::new(format!("that is past the limit of {MOST_LEGS} legs and fords")).into()
                );
            }
        }
        // Fords named for the whole journey are made once, at its start.
        if let Some((first, fords)) = legs.first().zip(self.words.get(self.rules().known.fords)) {
            let mut words = first.words.clone();
            words.set(self.rules().known.fords, fords);
            let mut crossings = Leg::with_fords(self.rules(), words, first.stretch);
            crossings.pop();
            legs.splice(..0, crossings);
            self.words.clear(self.rules().known.fords);
        }
        Ok(legs)
    }

    /// The party as it sets out, on a leg with these words.
    pub(crate) fn situation(&self, words: &Words) -> Situation {
        let words = words.over(self.rules(), &self.words);
        Situation {
            words,
            push: self.push,
            hours_ordered: self.hours.is_some(),
            ..Situation::fresh(&self.roster)
        }
    }

    /// How the party moves from fresh on a leg with these words.
    pub fn gait(&self, words: &Words) -> Gait {
        Assessment::new(&self.roster, &self.situation(words), false).gait()
    }

    /// The hours under way a day. Vessels keep their own unless the journey is afloat throughout.
    pub(crate) fn hours_a_day(&self, gait: &Gait, afloat_throughout: bool) -> Time {
        let ordered = self.hours.filter(|_| gait.medium != Medium::Water || afloat_throughout);
        ordered.unwrap_or(gait.hours).min(gait.most_hours)
    }

    /// The journey over these legs if every roll goes well.
    pub fn plan(&self, legs: &[Leg]) -> Result<Journey> {
        let mut journey = self.walk(legs)?;
        if journey.runs_short() {
            self.pack_enough(legs, &mut journey);
        }
        Ok(journey)
    }

    /// As [`Expedition::plan`], but what to pack leaves out the delay from carrying it.
    pub(crate) fn walk(&self, legs: &[Leg]) -> Result<Journey> {
        if legs.iter().map(|leg| leg.stretch.distance()).sum::<Distance>()
            > Distance::from_miles(Distance::MOST_MILES)
        {
            return Err(Problem::new(format!(
                "that is past the limit for a journey, {} miles",
                Distance::MOST_MILES
            ))
            .into());
        }
        let mut gaits = Gaits::default();
        let mut sim = Simulator::new(self, &mut gaits, BestCase, JourneyWriter::new(self));
        sim.run(legs)?;
        sim.observer.journey()
    }

    /// What the clock shows at a moment of the journey.
    pub fn clock(&self, moment: Time) -> TimeOfDay {
        TimeOfDay::at(self.morning + moment)
    }

    /// The date at a moment of the journey, by the real clock.
    pub fn date(&self, moment: Time) -> Option<Date> {
        Some(self.dated?.start.plus((self.morning + moment).ticks() / Time::DAY.ticks()))
    }

    /// The season at a moment of the journey, if a date or the orders tell it.
    #[inline]
    pub fn season(&self, moment: Time) -> Option<Season> {
        self.dated.map_or(self.stated_season, |dated| Some(dated.calendar.season(self.date(moment)?)))
    }

    pub(crate) fn show_date(&self, moment: Time) -> Option<String> {
        Some(self.dated?.calendar.show(self.date(moment)?))
    }

    /// The value of the `light` figure that the sun and moon give at a moment, and when it next changes.
    pub fn light(&self, moment: Time) -> Option<(Num, Time)> {
        let (calendar, date) = (self.dated?.calendar, self.date(moment)?);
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
