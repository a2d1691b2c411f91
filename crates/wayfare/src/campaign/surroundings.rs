//! The weather where the party is, and what it meets there.

use itertools::Itertools;

use super::log::Told;
use super::run::Run;
use super::{Fact, Phrase};
use crate::encounter::{DayOrNight, Occasion};
use crate::map::Terrain;
use crate::route::Mode;
use crate::sim::{Cause, Chance};
use crate::units::Num;

impl Run<'_> {
    pub fn weather_today(&mut self) -> Option<Phrase> {
        let on_water = self.map.terrain(self.way.at.true_cell()).is_some_and(Terrain::is_water);
        self.sim.chance.weather_today(on_water || self.way.at.mode != Mode::Own)
    }

    pub fn tell_weather(&mut self) {
        if let Some(weather) = self.weather_today() {
            self.tell(Fact::Weather { weather }, Told::All);
        }
    }

    pub fn take_weather_from_here(&mut self) {
        if self.sim.chance.skies.is_some() {
            let cell = self.way.at.true_cell();
            self.sim.chance.take_weather_from(cell);
            self.state.weather_of = Some(self.map.label(cell));
        }
    }

    /// `in_camp` is for the check that stands for a whole night.
    pub fn roll_encounter(&mut self, cause: &Cause, in_camp: bool) {
        let (expedition, rules) = (self.sim.expedition, self.sim.expedition.rules());
        let rolled = self.sim.chance.weather(self.today() - 1);
        let (words, known) = (&self.sim.progress.situation.words, &rules.known);
        let by_the_clock = expedition.dated.is_none() && expedition.night_by_the_clock(cause.at).0;
        let is_dark = in_camp || words.is(known.light) || by_the_clock;
        let time = if is_dark { DayOrNight::Night } else { DayOrNight::Day };
        let mut ground = words.clone();
        [known.wind, known.heading, known.temperature, known.night_temperature]
            .into_iter()
            .for_each(|figure| ground.clear(figure));
        let ground = ground.spell(rules);
        let Some(table) = self.encounters.table(&ground.iter().map(String::as_str).collect_vec(), time)
        else {
            return self.tell_encounter(Fact::NoTable { ground });
        };
        let at_night = rolled.filter(|_| is_dark && !expedition.words.has(known.temperature));
        let occasion = Occasion {
            time,
            weather: &rules.figures[known.weather].show(words.get(known.weather).unwrap_or_default()),
            fahrenheit: at_night.map(|it| it.night.into()).or(words.get(known.temperature).map(Num::round)),
            met: &self.state.met,
        };
        let dice = &mut self.sim.chance;
        let draw = dice.seeded.draw(dice.seeded.key(cause)).with_name("table");
        let entry = table.choose(dice.on_table(cause.at, table.dice()), &occasion, draw);
        if dice.lacking.is_none() {
            entry.into_iter().for_each(|entry| self.encounters.remember(entry, &mut self.state.met));
            self.tell_encounter(match entry {
                Some(entry) => Fact::Encounter { what: Some(entry.roll(draw)) },
                None => Fact::NoTable { ground },
            });
        }
    }
}
