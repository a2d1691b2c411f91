//! A campaign in play: its journal, with the context in which new moves are worked out.

use schemars::JsonSchema;
use serde::Serialize;

use super::amend::{News, notes, stores_of};
use super::dice::TableDice;
use super::journal::{Entry, JournalStep};
use super::lines::End;
use super::log::by_day;
use super::position::SavedPosition;
use super::progress::SavedProgress;
use super::purse::Purse;
use super::reveal::Revealed;
use super::run::Run;
use super::state::{Heading, StandingOrders, State, cell};
use super::{
    Audience, Beginning, Command, DayLog, Fact, Header, Journal, Means, Move, Phrase, Status, Wanted,
};
use crate::ask::{Context, PartySummary};
use crate::encounter::Encounters;
use crate::map::{Map, Terrain};
use crate::party::Party;
use crate::planner::{Stop, Terms, Ways};
use crate::route::Mode;
use crate::rules::Rules;
use crate::sim::{Expedition, JourneyWeather, Progress};
use crate::spelling::slug;
use crate::units::Wait;
use crate::{Error, Problem, Result, Source};

/// Makes moves. Keep it from one to the next: the rules are read once, and the party's ways are kept.
#[derive(Debug, Clone)]
pub struct Campaign {
    pub journal: Journal,
    map: Map,
    /// None until a move needs the rules, so that a campaign can be read whatever has become of them.
    loaded: Option<Loaded>,
}

#[derive(Debug, Clone)]
struct Loaded {
    context: Context,
    encounters: Encounters,
    /// The places that are no secret on the context's map.
    revealed: Vec<Revealed>,
}

/// What came of a move, for the game master.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Outcome {
    /// The roll without which the move cannot be finished. Make the move again with that roll added.
    pub wanted: Option<Wanted>,
    /// What was undone or redone, or is wrong with the file.
    pub says: Option<Fact>,
    /// What happened, or has so far.
    pub days: Vec<DayLog>,
    pub status: Status,
    /// What to add to the file after its [whole](Journal::whole) part. None while a roll is wanted.
    #[serde(skip)]
    pub addition: Option<String>,
}

impl Campaign {
    /// `map` must be what the journal's own map reads as.
    pub fn new(journal: Journal, map: Map) -> Self {
        Self { journal, map, loaded: None }
    }

    /// The text of a new campaign. `map` must be what `map_file` reads as.
    pub fn begin(
        rules: &Rules,
        party: &Party,
        map_file: Source,
        map: &Map,
        beginning: &Beginning,
    ) -> Result<String> {
        let header = Header::new(rules, party, map_file, beginning)?;
        let (end, first_line) = End::after(&header)?;
        let mut campaign = Self::new(Journal::new(header), map.clone());
        let expedition = campaign.load()?.context.setup.expedition(&beginning.orders)?;
        let state = State::opening(&expedition, map, beginning)?;
        let (step, _) = campaign.carry_out(state, &[], |run| {
            let doubts = run.way.planner.doubts(std::iter::empty()).into_iter().map(|note| note.text);
            let notes = notes(expedition.notes.iter().map(|note| note.text.clone()).chain(doubts)).collect();
            run.start();
            run.tell_all(notes);
            Ok(Phrase::Start)
        })?;
        Ok(first_line + &end.with(&Entry::Step(Box::new(step)))?.1)
    }

    /// The campaign's own map, with all its secrets.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The campaign's rules, its party as it now stands, and its map, to ask other questions of.
    pub fn context(&mut self) -> Result<&Context> {
        let party = Party::read(self.journal.party().clone())?;
        let context = &mut self.load()?.context;
        context.setup.party = party;
        Ok(context)
    }

    /// Each member's load and speed under the orders in force, when rested and fully supplied.
    pub fn party_summary(&mut self) -> Result<PartySummary> {
        let setup = self.context()?.setup.clone();
        Ok(PartySummary::new(&setup, &self.journal.header.expedition(&setup, &self.journal.last().state)?))
    }

    /// Makes a move. If it fails, or a roll is wanted, nothing changes.
    pub fn play(&mut self, asked: &Move) -> Result<Outcome> {
        let (entry, says, days) = match asked.command {
            Command::Undo => {
                let step =
                    self.journal.undoable().ok_or_else(|| Error::impossible("there is nothing to undo"))?;
                (Entry::Undo, Some(Fact::Undone { step: step.summary.clone() }), Vec::new())
            }
            Command::Redo => {
                let step = self
                    .journal
                    .undone
                    .last()
                    .ok_or_else(|| Error::impossible("there is nothing to redo"))?;
                let days = by_day(&step.records, Audience::GameMaster);
                (Entry::Redo, Some(Fact::Redone { step: step.summary.clone() }), days)
            }
            _ => {
                let (step, wanted) = self.obey(asked)?;
                let days = by_day(&step.records, Audience::GameMaster);
                if wanted.is_some() {
                    let status = self.journal.status(Audience::GameMaster);
                    return Ok(Outcome { wanted, says: None, days, status, addition: None });
                }
                (Entry::Step(Box::new(step)), None, days)
            }
        };
        let says =
            self.journal.warning().into_iter().chain(says).reduce(|a, b| Fact::All { facts: vec![a, b] });
        let addition = Some(self.journal.append(entry)?);
        Ok(Outcome { wanted: None, says, days, status: self.journal.status(Audience::GameMaster), addition })
    }

    /// The step that a move makes, or as much of it as comes before the roll that is wanted.
    fn obey(&mut self, asked: &Move) -> Result<(JournalStep, Option<Wanted>)> {
        let (mut state, mut party, mut revealed) = (self.journal.last().state.clone(), None, Vec::new());
        self.context()?;
        let (map, whole) = (self.unveiled(&state)?, self.map.clone());
        let header = &self.journal.header;
        let setup = &mut Loaded::of(&mut self.loaded, header, &self.map)?.context.setup;
        // What the simulator and the planner are made from must change before they are made.
        let news = match &asked.command {
            Command::Go(go) => state.change_heading(&map, go)?,
            Command::Orders(change) => state.change_orders(&setup.rules, change)?,
            Command::Supply { kind, amount } => state.change_supply(*kind, amount)?,
            Command::Purse { amount } => state.change_purse(&setup.rules.prices.coins, amount)?,
            Command::Buy { kind, amount } => state.buy(&header.expedition(setup, &state)?, *kind, amount)?,
            Command::Party(file) => state.change_party(setup, file).map(|(file, news)| {
                party = Some(file);
                news
            })?,
            Command::Reveal { place } => state.reveal(&whole, place).map(|places| {
                revealed = places;
                News::new()
            })?,
            _ => News::new(),
        };
        if matches!(
            asked.command,
            Command::Orders(_)
                | Command::Supply { .. }
                | Command::Buy { .. }
                | Command::Party(_)
                | Command::Place { .. }
        ) {
            state.plan = None;
        }
        let is_water =
            |label: &str| cell(&map, label).is_ok_and(|it| map.terrain(it).is_some_and(Terrain::is_water));
        let lands = matches!(asked.command, Command::Go(_)) && state.land_if_ordered(is_water);

        let (step, wanted) = self.carry_out(state, &asked.rolls, |run| {
            run.tell_all(news);
            if lands {
                run.tell_where(|at| Fact::Boards { mode: Mode::Own, at });
            }
            run.obey(&asked.command, &revealed)
        })?;
        let summary = match asked.rolls.clone() {
            rolls if rolls.is_empty() => step.summary,
            rolls => Phrase::WithRolls { step: Box::new(step.summary), rolls },
        };
        Ok((JournalStep { asked: Some(asked.clone()), summary, party, ..step }, wanted))
    }

    /// Takes the journey up from `state`, and has `work` go on with it and sum up what it did.
    pub(super) fn carry_out(
        &mut self,
        mut state: State,
        rolls: &[Option<i64>],
        work: impl FnOnce(&mut Run) -> Result<Phrase>,
    ) -> Result<(JournalStep, Option<Wanted>)> {
        let (map, header) = (self.unveiled(&state)?, &self.journal.header);
        let Loaded { context, encounters, .. } = Loaded::of(&mut self.loaded, header, &self.map)?;
        let expedition = header.expedition(&context.setup, &state)?;
        let has_boats = expedition.boats().next().is_some();
        state.position.boats = has_boats.then(|| state.position.boats.take().unwrap_or_else(|| state.here()));

        let (terms, stops) = state.terms(&expedition, &map)?;
        let skies = JourneyWeather::new(&expedition, context.setup.climate.as_ref(), terms.outline())?;
        let dice = TableDice::new(&expedition, skies.as_ref(), header.seed, state.orders.dice, rolls);
        context.with_planner(terms, |planner| {
            let mut run = Run::take_up(state, &expedition, dice, planner, &stops, encounters)?;
            let summary = work(&mut run)?;
            run.put_down(summary)
        })
    }

    fn load(&mut self) -> Result<&mut Loaded> {
        Loaded::of(&mut self.loaded, &self.journal.header, &self.map)
    }

    /// The map on which what has been revealed is no secret.
    fn unveiled(&mut self, state: &State) -> Result<Map> {
        let whole = self.map.clone();
        let loaded = self.load()?;
        if loaded.revealed != state.revealed {
            (loaded.context.map, loaded.revealed) = (Some(state.unveil(&whole)?), state.revealed.clone());
        }
        loaded.context.map().cloned()
    }
}

impl Loaded {
    fn of<'a>(kept: &'a mut Option<Self>, header: &Header, map: &Map) -> Result<&'a mut Self> {
        let read = || -> Result<_> {
            let (setup, encounters) = header.read()?;
            Ok(Self { context: Context::new(setup).with_map(map.clone()), encounters, revealed: Vec::new() })
        };
        let loaded = kept.take().map_or_else(read, Ok)?;
        Ok(kept.insert(loaded))
    }
}

impl State {
    fn opening(expedition: &Expedition, map: &Map, beginning: &Beginning) -> Result<Self> {
        let coins = &expedition.rules().prices.coins;
        let Beginning { at, orders, ways, dice, .. } = beginning;
        let chief = map.named_places().filter(|place| !place.secret).min_by_key(|place| place.kind);
        let chief = || {
            chief
                .map(|it| it.cell)
                .ok_or(Problem::new("this map names no place, so say which cell the party starts at"))
        };
        let start = at.as_deref().map_or_else(chief, |at| map.find(at))?;
        Ok(Self {
            orders: StandingOrders {
                with: expedition.words.spell(expedition.rules()),
                hours: orders.hours,
                push: orders.push,
                hire: ways.hire,
                prefer: ways.prefer,
                secrets: ways.secrets,
                avoid: ways.avoid.clone(),
                dice: *dice,
                living: orders.living.as_deref().map(slug),
                ..StandingOrders::default()
            },
            position: SavedPosition { cell: map.label(start), ..SavedPosition::default() },
            purse: beginning.purse.map(|price| Purse::holding(coins.value(price), coins)),
            stores: stores_of(&expedition.roster).collect(),
            progress: SavedProgress::of(&Progress::new(expedition), expedition),
            ..Self::default()
        })
    }

    /// The label of the cell that the party is truly in.
    fn here(&self) -> String {
        Some(&self.shown.location.at).filter(|at| !at.is_empty()).unwrap_or(&self.position.cell).clone()
    }

    /// What the planner is to be made from, and the stop that the party is heading for, by a name that is no secret.
    fn terms(&self, expedition: &Expedition, map: &Map) -> Result<(Terms, Vec<Stop>)> {
        let mut laden = expedition.clone();
        let left = self.stores.iter().map(|store| store.left).collect();
        let stores = self.plan.as_ref().map_or(left, |plan| plan.stores.clone());
        laden.roster.supplies.iter_mut().zip(stores).for_each(|(supply, amount)| supply.amount = amount);

        let stop = |label: &str, name: &str| {
            cell(map, label).map(|cell| Stop { cell, name: name.to_owned(), wait: Wait::NONE })
        };
        let (mut ends, mut stops) = (vec![stop(&self.position.cell, "")?], Vec::new());
        if let Some(Heading::To { cell, name, open_name }) = &self.heading {
            ends.push(stop(cell, name)?);
            stops.push(stop(cell, open_name)?);
        }
        let StandingOrders { avoid, hire, secrets, means, prefer, .. } = self.orders.clone();
        let ways = Ways { avoid, hire, secrets, prefer };
        let mut terms = Terms::new(laden, map, &ways, &ends, self.progress.moment().0)?;
        if means == Means::Boat && self.position.has_boats_at_hand(expedition.brings_boats()) {
            terms.stay_afloat();
        }
        Ok((terms, stops))
    }
}
