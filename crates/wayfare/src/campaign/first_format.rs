//! Reads the lines of a campaign that was saved in format 1, as lines of today's. The file itself is left as it is.
//!
//! Format 1 kept words where today's keeps facts, had no route, and had a lost party on a step between two centres.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::journal::{Entry, Journal, JournalStep};
use super::log::{Record, Told};
use super::position::{SavedAstray, SavedPoint, SavedPosition, SavedStep, SavedUnderway};
use super::progress::SavedProgress;
use super::reveal::Revealed;
use super::state::{DayOverride, Heading, Mistaken, Shown, StandingOrders, State, Store, exact};
use super::{Command, Fact, Kind, Location, Move, Phrase};
use crate::Source;
use crate::route::Mode;
use crate::units::{Distance, Num};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OldEntry {
    Step(Box<OldStep>),
    Undo,
    Redo,
}

#[derive(Deserialize)]
struct OldStep {
    asked: Option<Move>,
    summary: String,
    records: Vec<OldRecord>,
    entered: Vec<String>,
    party: Option<Source>,
    state: OldState,
}

#[derive(Deserialize)]
struct OldRecord {
    day: u32,
    date: Option<String>,
    what: OldHappening,
    players: OldTold,
}

#[derive(Deserialize)]
struct OldHappening {
    kind: Kind,
    time: String,
    text: String,
    miles: Option<Distance>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OldTold {
    Nothing,
    All,
    Only(String),
}

#[derive(Deserialize)]
struct OldState {
    orders: StandingOrders,
    heading: Option<Heading>,
    /// The cell whose centre the party truly is at, or has last left.
    cell: String,
    #[serde(deserialize_with = "Option::deserialize")]
    passage: Option<Passage>,
    belief: Option<Belief>,
    mode: Mode,
    boats: Option<String>,
    stores: Vec<Store>,
    strain: SavedProgress,
    #[serde(with = "exact")]
    travelled_by_morning: Distance,
    overruled: BTreeMap<u32, DayOverride>,
    camped_on: Option<u32>,
    #[serde(default)]
    revealed: Vec<Revealed>,
    shown: OldShown,
}

#[derive(Deserialize)]
struct Passage {
    toward: String,
    /// The cell that a party which has strayed means to go to.
    meant: Option<String>,
    #[serde(with = "exact")]
    length: Distance,
    #[serde(with = "exact")]
    done: Distance,
    #[serde(with = "exact")]
    crossed: Distance,
}

#[derive(Deserialize)]
struct Belief {
    cell: String,
    /// One cell for each that the party has truly entered since it strayed.
    trail: Vec<String>,
}

#[derive(Deserialize)]
struct OldShown {
    date: Option<String>,
    time: String,
    weather: Option<String>,
    place: String,
    believed_place: String,
    on_the_way: Option<[String; 2]>,
    boats: Option<String>,
    lost: bool,
    knows_it_is_lost: bool,
}

/// The entry on a line, and whether it could have come next in the journal so far.
pub(super) fn read(line: &[u8], journal: &Journal) -> Option<(Entry, bool)> {
    Some(match serde_json::from_slice(line).ok()? {
        OldEntry::Undo => (Entry::Undo, true),
        OldEntry::Redo => (Entry::Redo, true),
        OldEntry::Step(step) => {
            let step = step.migrated(journal);
            let follows = journal.steps.last().is_none_or(|before| follows(&before.state, &step));
            (Entry::Step(Box::new(step)), follows)
        }
    })
}

/// Whether the time, the miles and the orders that a step leaves are those that it found, but for what it did itself.
fn follows(before: &State, step: &JournalStep) -> bool {
    let (was, is) = (&before.progress, &step.state.progress);
    let nights = step.records.iter().filter(|record| record.fact.kind() == Kind::Night).count();
    let command = step.asked.as_ref().map(|asked| &asked.command);
    let is_in_time = match command {
        Some(Command::Go(_)) => is.now >= was.now && is.travelled >= was.travelled,
        Some(Command::Rest(_)) => is.now > was.now && is.travelled == was.travelled,
        _ => (is.now, is.travelled) == (was.now, was.travelled),
    };
    let keeps_orders = matches!(command, Some(Command::Orders(_))) || before.orders == step.state.orders;
    is_in_time && keeps_orders && is.day.checked_sub(was.day) == Some(nights as u32)
}

impl OldStep {
    fn migrated(self, journal: &Journal) -> JournalStep {
        let Self { asked, summary, records, entered, party, state } = self;
        let earlier = journal.steps.iter().flat_map(|step| &step.entered);
        let state = state.migrated(earlier.chain(&entered).rev());
        let records = records.into_iter().map(OldRecord::migrated).collect();
        JournalStep { asked, summary: Phrase::Words { words: summary }, records, entered, party, state }
    }
}

impl OldRecord {
    fn migrated(self) -> Record {
        let OldHappening { kind, time, text, miles } = self.what;
        let players = match self.players {
            OldTold::Nothing => Told::Nothing,
            OldTold::All => Told::All,
            OldTold::Only(text) => Told::Only(Fact::Worded { kind, text, miles }),
        };
        Record { day: self.day, date: self.date, time, fact: Fact::Worded { kind, text, miles }, players }
    }
}

impl OldState {
    /// `entered` is the party's true trail, the latest cell first.
    fn migrated<'a>(self, entered: impl Iterator<Item = &'a String>) -> State {
        let toward = self.passage.as_ref().map(|passage| &passage.toward);
        let meant = self.passage.as_ref().and_then(|passage| passage.meant.as_ref()).or(toward);
        let location = self.location(&self.cell, toward, &self.shown.place);
        let believed =
            self.belief.as_ref().map(|belief| self.location(&belief.cell, meant, &self.shown.believed_place));
        let mistaken = self.belief.as_ref().map(|belief| {
            let mut imagined: Vec<_> = belief
                .trail
                .iter()
                .rev()
                .zip(entered)
                .map(|(it, truly)| [it.clone(), truly.clone()])
                .collect();
            imagined.reverse();
            Mistaken { entered: imagined.len(), imagined }
        });
        let position = self.position(meant, &location.at);
        let OldShown { date, time, weather, boats, lost, knows_it_is_lost, .. } = self.shown;
        let weather = weather.map(|words| Phrase::Words { words });
        State {
            by_water: false,
            last_place: None,
            orders: self.orders,
            heading: self.heading,
            position,
            plan: None,
            stores: self.stores,
            purse: None,
            unhitched: Vec::new(),
            progress: self.strain,
            travelled_by_morning: self.travelled_by_morning,
            overruled: self.overruled,
            weather_of: None,
            stopped_for: Vec::new(),
            met: Vec::new(),
            camped_on: self.camped_on,
            revealed: self.revealed,
            mistaken,
            shown: Shown {
                date,
                weekday: None,
                time,
                weather,
                location,
                believed,
                boats,
                lost,
                knows_it_is_lost,
                to_go: None,
                known_site: None,
            },
        }
    }

    fn position(&self, meant: Option<&String>, true_cell: &str) -> SavedPosition {
        let underway =
            self.passage.as_ref().zip(meant).map(|(&Passage { length, done, crossed, .. }, meant)| {
                let step = SavedStep(meant.clone(), self.mode, Some(SavedStep::ANY_LINE), false);
                SavedUnderway {
                    step,
                    began: None,
                    length,
                    half_way: length * Num::ratio(1, 2),
                    done,
                    crossed,
                }
            });
        let astray = self.belief.as_ref().map(|_| {
            let (toward, length, done) = match &self.passage {
                Some(passage) => (&passage.toward, passage.length, passage.done),
                None => (&self.cell, Distance::ZERO, Distance::ZERO),
            };
            let between = [&self.cell, toward].map(|label| SavedPoint::Centre(label.clone()));
            SavedAstray { cell: true_cell.to_owned(), between, length, done }
        });
        let cell = self.belief.as_ref().map_or(&self.cell, |belief| &belief.cell).clone();
        SavedPosition { cell, underway, mode: self.mode, boats: self.boats.clone(), astray }
    }

    fn location(&self, from: &String, toward: Option<&String>, place: &str) -> Location {
        let left = self.passage.as_ref().map_or(Distance::ZERO, |passage| passage.length - passage.done);
        let is_past_half_way = self.passage.as_ref().is_some_and(|passage| passage.done > left);
        Location {
            site: None,
            at: toward.filter(|_| is_past_half_way).unwrap_or(from).clone(),
            place: place.to_owned(),
            between: toward.map(|toward| [from.clone(), toward.clone()]),
            on_the_way: self.shown.on_the_way.clone(),
            miles_to_go: left,
            ..Location::default()
        }
    }
}
