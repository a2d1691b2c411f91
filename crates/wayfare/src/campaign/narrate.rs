//! Putting what the simulator does into words, for the game master and for the players.

use itertools::Itertools;

use super::happening::{Record, Told};
use super::lost::lost_states;
use super::run::Run;
use super::state::cell;
use super::{Happening, Kind};
use crate::encounter::DayOrNight;
use crate::journey::{Event, Observer, Pause, Roll};
use crate::rules::{Condition, Id, Purpose};
use crate::units::{Num, Time};

/// Stops the trek at each roll or change, so that it is told at the place where it happened.
#[derive(Default)]
pub(super) struct Scribe {
    pub noted: Vec<Noted>,
    /// The day's hours are spent.
    pub camping: bool,
    held: bool,
}

pub(super) enum Noted {
    Rolled { roll: Roll, total: Option<i64>, passed: bool },
    Changed { who: usize, state: Id<Condition>, level: u8 },
    Held { since: Time, reason: String },
}

impl Observer for Scribe {
    fn see(&mut self, event: Event) {
        match event {
            Event::Rolled { roll, total, passed } => {
                self.noted.push(Noted::Rolled { roll: *roll, total, passed })
            }
            Event::Changed { who, state, level } => self.noted.push(Noted::Changed { who, state, level }),
            Event::Paused { from, why: Pause::Held { reason }, .. } if !self.held => {
                self.held = true;
                self.noted.push(Noted::Held { since: from, reason: reason.to_owned() });
            }
            Event::Paused { why: Pause::Camp, .. } => self.camping = true,
            Event::Moved { .. } | Event::Morning { .. } => (self.held, self.camping) = (false, false),
            _ => {}
        }
    }

    fn interrupts(&self) -> bool {
        !self.noted.is_empty()
    }
}

impl Run<'_> {
    pub(super) fn tell(&mut self, kind: Kind, text: impl Into<String>, players: Told) {
        self.tell_at(self.sim.progress.now, kind, text.into(), players);
    }

    /// Tells of something that a watchful party stops for.
    pub(super) fn tell_event(&mut self, kind: Kind, text: String, players: Told) {
        self.eventful = true;
        self.tell(kind, text, players);
    }

    /// Tells the game master of the true place, and the players of the one that they believe in.
    pub(super) fn tell_where(&mut self, kind: Kind, sentence: impl Fn(&str) -> String) {
        let [place, believed] = self.whereabouts();
        if place == believed {
            return self.tell(kind, sentence(&place), Told::All);
        }
        let both = format!("{place} (thinking itself {believed})");
        self.tell(kind, sentence(&both), Told::Only(sentence(&believed)));
    }

    pub(super) fn tell_weather(&mut self) {
        if let Some(weather) = self.weather() {
            self.tell(Kind::Weather, format!("Weather: {weather}."), Told::All);
        }
    }

    /// The names of the true place and the believed one, neither of them secret.
    pub(super) fn places(&self) -> [String; 2] {
        [self.state.spot(), self.state.believed()].map(|spot| self.name_at(self.state.within(spot)))
    }

    /// Whether the party is where places have only distances between them, and no cells around them.
    pub(super) fn is_on_a_list(&self) -> bool {
        cell(self.map, &self.state.cell).is_ok_and(|cell| self.map.neighbours(cell).next().is_none())
    }

    /// The places behind and ahead, where there is no cell between them for the party to be in.
    pub(super) fn on_the_way(&self) -> Option<[String; 2]> {
        let spot = self.state.spot();
        let toward = spot.toward.filter(|_| self.is_on_a_list())?;
        Some([spot.cell, toward].map(|label| self.name_at(label)))
    }

    fn name_at(&self, label: &str) -> String {
        cell(self.map, label).map_or_else(|_| label.to_owned(), |cell| self.map.name_of(cell))
    }

    /// The true place and the believed one, as `at Ashby`, `near Ashby`, `at 0204` or `between Ashby and Brill`.
    pub(super) fn whereabouts(&self) -> [String; 2] {
        if let Some([from, to]) = self.on_the_way() {
            return std::array::from_fn(|_| format!("between {from} and {to}"));
        }
        let [place, believed] = self.places();
        [(self.state.spot(), place), (self.state.believed(), believed)].map(|(spot, name)| {
            let is_near = spot.toward.is_some() && name != self.state.within(spot);
            format!("{} {name}", if is_near { "near" } else { "at" })
        })
    }

    /// The date of this morning.
    pub(super) fn date(&self) -> Option<String> {
        self.sim.expedition.show_date(self.sim.progress.this_morning())
    }

    pub(super) fn weather(&mut self) -> Option<String> {
        let today = self.today();
        let weather = self.sim.chance.weather(today)?;
        let word = self.sim.chance.skies?.climate().word(weather).replace('-', " ");
        let celsius = Num::ratio((i64::from(weather.fahrenheit) - 32) * 5, 9).round();
        let snow = (weather.snow_inches > 0).then(|| format!("{} in of snow lying", weather.snow_inches));
        Some([word, format!("{} °F ({celsius} °C)", weather.fahrenheit)].into_iter().chain(snow).join(", "))
    }

    /// Tells what the scribe has noted, up to the first roll that the table has yet to make.
    pub(super) fn narrate(&mut self) {
        for noted in std::mem::take(&mut self.sim.observer.noted) {
            match noted {
                _ if self.sim.chance.lacking.is_some() => {}
                Noted::Rolled { roll, total, passed } => {
                    self.tell_roll(&roll, total, passed, self.time_of(&roll))
                }
                Noted::Changed { who, state, level } => self.tell_condition(who, state, level),
                Noted::Held { since, reason } => {
                    self.tell_at(since, Kind::Condition, format!("The party waits: {reason}."), Told::All);
                }
            }
        }
    }

    pub(super) fn tell_encounter(&mut self, what: &str) {
        // An entry may say more than meets the eye, so the game master chooses what to pass on.
        let text = format!("Encounter: {}.", what.trim_end_matches('.'));
        self.tell_event(Kind::Encounter, text, Told::Only("An encounter.".to_owned()));
    }

    fn tell_at(&mut self, moment: Time, kind: Kind, text: String, players: Told) {
        let what = Happening { kind, time: self.sim.expedition.clock(moment).to_string(), text, miles: None };
        self.records.push(Record { day: self.today(), date: self.date(), what, players });
    }

    pub(super) fn tell_roll(&mut self, roll: &Roll, total: Option<i64>, passed: bool, time: DayOrNight) {
        let (check, dice) = (&self.sim.expedition.rules().checks[roll.check], &self.sim.chance);
        // The game master's word stands against the seed's dice, though not against the table's.
        let is_forestalled = self.is_forestalled(roll);
        if check.purpose == Purpose::Encounter && dice.is_quiet() || is_forestalled && !dice.is_own(roll) {
            return;
        }
        let harms = !passed && check.purpose == Purpose::Harm;
        let thrown = total.zip(roll.throw).map(|(total, throw)| format!("Rolled {total}, needing {throw}."));
        let harm = harms.then(|| format!("Harm: {}.", check.harm_of(roll.number)));
        let text = [format!("{}.", dice.title(roll))].into_iter().chain(thrown).chain(harm).join(" ");
        let is_hidden = matches!(check.purpose, Purpose::Navigation | Purpose::Encounter);
        let kind = if harms || dice.is_own(roll) { Kind::Roll } else { Kind::Routine };
        self.tell(kind, text, if is_hidden { Told::Nothing } else { Told::All });
        self.eventful |= harms;
        if !passed && check.purpose == Purpose::Encounter {
            self.roll_encounter(roll, time);
        } else if passed && is_forestalled {
            self.shift_lost(i8::MIN);
        }
    }

    fn time_of(&self, roll: &Roll) -> DayOrNight {
        let (expedition, words) = (self.sim.expedition, &self.sim.progress.situation.words);
        let usual_day = Time::HOUR.times(6)..Time::HOUR.times(18);
        let by_the_clock =
            expedition.dated.is_none() && !usual_day.contains(&expedition.clock(roll.at).since_midnight());
        if words.is(expedition.rules().known.light) || by_the_clock {
            DayOrNight::Night
        } else {
            DayOrNight::Day
        }
    }

    fn roll_encounter(&mut self, roll: &Roll, time: DayOrNight) {
        let ground = self.sim.progress.situation.words.spell(self.sim.expedition.rules());
        let Some(table) = self.encounters.table(&ground.iter().map(String::as_str).collect_vec(), time)
        else {
            return self.tell_encounter(&format!("of your choosing, as no table suits {}", ground.join(" ")));
        };
        let dice = &mut self.sim.chance;
        let draw = dice.seeded.draw(dice.seeded.key(roll)).with_name("table");
        let typed = dice.on_table(roll.at, table.dice()).and_then(|total| table.look_up(total, draw).ok());
        if dice.lacking.is_none() {
            self.tell_encounter(&typed.unwrap_or_else(|| table.roll(draw)));
        }
    }

    fn tell_condition(&mut self, who: usize, id: Id<Condition>, level: u8) {
        let roster = &self.sim.expedition.roster;
        let state = &roster.rules.conditions[id];
        if !lost_states(roster.rules).contains(&id) {
            let level = roster.rules.figures[state.level].show(Num::whole(level.into()));
            let text = format!("{}.", condition(Some(roster.name(who)).filter(|_| !state.party), &level));
            self.tell_event(Kind::Condition, text, if state.secret { Told::Nothing } else { Told::All });
        }
    }
}

/// `Bruna is fatigued`.
pub(super) fn condition(who: Option<&str>, level: &str) -> String {
    format!("{} is {}", who.unwrap_or("The party"), level.replace('-', " "))
}
