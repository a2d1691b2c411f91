//! The days to come, and overruling one. Each day's dice are its own, so no other day changes.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::amend::checked;
use super::log::{Told, by_day};
use super::run::Run;
use super::state::Staged;
use super::{
    Audience, Campaign, Fact, Go, Happening, Kind, MOST_DAYS_AT_ONCE, Overrule, OwnDice, Phrase, Span,
};
use crate::encounter::DicedText;
use crate::units::Time;
use crate::{Problem, Result};

/// How long after the morning's start the game master's own encounter comes.
const MIDDAY: Time = Time::HOUR.times(4);

/// A day as it will go if the party holds to its heading and orders, and all dice come from the seed.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct DayAhead {
    pub day: u32,
    pub date: Option<String>,
    pub weather: Option<Phrase>,
    /// Encounters, places, harm and the like.
    pub happenings: Vec<Happening>,
    pub overruled: bool,
}

impl Campaign {
    /// The rest of today and the days after it, `days` in all. A party that has nowhere to go rests.
    pub fn ahead(&mut self, days: u32) -> Result<Vec<DayAhead>> {
        if !(1..=MOST_DAYS_AT_ONCE).contains(&days) {
            return Err(Problem::new(format!("look from 1 to {MOST_DAYS_AT_ONCE} days ahead")).into());
        }
        let (mut state, mut ahead) = (self.journal.last().state.clone(), Vec::new());
        state.orders.dice = OwnDice::None;
        self.context()?;
        self.carry_out(state, &[], |run| {
            for _ in 0..days {
                ahead.push(run.foresee_the_day()?);
            }
            Ok(Phrase::Start)
        })?;
        Ok(ahead)
    }
}

impl Run<'_> {
    pub(super) fn overrule(&mut self, overrule: &Overrule) -> Result<Phrase> {
        let (day, today) = (overrule.day, self.today());
        if !(today..today + MOST_DAYS_AT_ONCE).contains(&day) {
            let help =
                format!("it is day {today}: overrule that, or one of the {} after it", MOST_DAYS_AT_ONCE - 1);
            return Err(Problem::new(format!("day {day} cannot be overruled")).help(help).into());
        }
        let weather_was = self.weather_today();
        let mut day_override =
            self.sim.chance.overruled.remove(&day).filter(|_| !overrule.afresh).unwrap_or_default();
        let (afresh, mut weather, mut encounter) = (overrule.afresh, None, None);
        if let Some(word) = &overrule.weather {
            let unrolled =
                Problem::new("this campaign has no weather to overrule, as it began with no date or climate");
            let climate = self.sim.chance.seeded.climate;
            let climate = climate.ok_or(unrolled.help("put the weather in the party's orders instead"))?;
            let choices = format!("choose from: {}", climate.words().unique().join(", "));
            let word = climate
                .word(climate.overrule(<_>::default(), word).map_err(|problem| problem.help(choices))?);
            weather = Some(word.to_owned());
            day_override.weather = Some(word.to_owned());
        }
        if let Some(text) = overrule.encounter.as_deref().map(checked).transpose()? {
            let draw = self.sim.chance.seeded.draw(day.into()).with_name("staged");
            let text = text.parse::<DicedText>()?.roll(draw);
            let at = (Time::DAY.times((day - 1).into()) + MIDDAY).max(self.sim.progress.now);
            encounter = Some(text.clone());
            (day_override.quiet, day_override.staged) =
                (true, (!text.is_empty()).then_some(Staged { at, text }));
        }
        if !afresh && weather.is_none() && encounter.is_none() {
            return Err(Problem::new("say what to overrule: the weather, or the encounter").into());
        }
        self.sim.chance.overruled.extend((day_override != <_>::default()).then_some((day, day_override)));
        self.tell(Fact::Overruled { day, afresh, weather, encounter }, Told::Nothing);
        if self.weather_today() != weather_was {
            self.tell_weather();
        }
        Ok(Phrase::Overruling { day })
    }

    /// When today's encounter of the game master's own is due.
    pub(super) fn staged_at(&self) -> Time {
        let staged = self
            .sim
            .chance
            .overruled
            .get(&self.today())
            .and_then(|day_override| day_override.staged.as_ref());
        staged.map_or(Time::NEVER, |staged| staged.at.max(self.sim.progress.now))
    }

    pub(super) fn meet_what_is_staged(&mut self) {
        let (today, is_due) = (self.today(), self.sim.progress.has_reached(self.staged_at()));
        let day_override = self.sim.chance.overruled.get_mut(&today).filter(|_| is_due);
        if let Some(staged) = day_override.and_then(|day_override| day_override.staged.take()) {
            self.tell_encounter(Fact::Encounter { what: Some(staged.text) });
        }
    }

    fn foresee_the_day(&mut self) -> Result<DayAhead> {
        let (day, date, weather) = (self.today(), self.date(), self.weather_today());
        let overruled = self.sim.chance.overruled.contains_key(&day);
        if self.state.heading.is_some()
            && let Err(error) = self.go(&Go { span: Some(Span::Days(1)), ..Go::default() })
        {
            self.tell_stuck(&error);
            self.state.heading = None;
        }
        if self.today() == day {
            self.rest(Span::Days(1))?;
        }
        let records: Vec<_> = self.records.extract_if(.., |record| record.day == day).collect();
        let notable = records
            .iter()
            .filter(|it| !matches!(it.fact.kind(), Kind::Weather | Kind::Orders | Kind::Routine));
        let happenings =
            by_day(notable, Audience::GameMaster).into_iter().flat_map(|day| day.happenings).collect();
        Ok(DayAhead { day, date, weather, happenings, overruled })
    }
}
