//! One command, from the state before it to the step that the journal keeps.

use itertools::Itertools;

use super::amend::{self, stores_of};
use super::dice::TableDice;
use super::happening::{Record, Told};
use super::journal::Step;
use super::narrate::Scribe;
use super::outfit::Kit;
use super::state::{Shown, Standing, State, cell};
use super::{Beginning, Command, Go, Journal, Kind, MOST_DAYS_AT_ONCE, Move, Outfit, Span, Wanted};
use crate::encounter::Encounters;
use crate::journey::{Gaits, JourneyWeather, Simulator};
use crate::map::Map;
use crate::party::Provision;
use crate::rules::Role;
use crate::units::Time;
use crate::{Error, Problem, Result};

/// A command under way.
pub(super) struct Run<'a> {
    pub map: &'a Map,
    pub encounters: &'a Encounters,
    pub sim: Simulator<'a, TableDice<'a>, Scribe>,
    pub state: State,
    pub records: Vec<Record>,
    pub entered: Vec<String>,
    /// The level of the `lost` state when it was last looked at.
    pub lost: u8,
    /// Whether to stop when something happens, and whether it has.
    pub watchful: bool,
    pub eventful: bool,
}

/// The step with which a campaign opens.
pub(super) fn open(outfit: &Outfit, map: &Map, beginning: &Beginning) -> Result<Step> {
    let Beginning { at, orders, ways, dice, .. } = beginning;
    let kit = outfit.kit(&outfit.party)?;
    let expedition = kit.setup.expedition(orders)?;
    let chief = || map.named_places().filter(|place| !place.secret).min_by_key(|place| place.kind);
    let start = match at {
        Some(at) => map.find(at)?,
        None => {
            chief()
                .ok_or(Problem::new("this map names no place, so say which cell the party starts at"))?
                .cell
        }
    };
    let mut state = State {
        orders: Standing {
            with: expedition.words.spell(expedition.rules()),
            hours: orders.hours,
            push: orders.push,
            hire: ways.hire,
            secrets: ways.secrets,
            avoid: ways.avoid.clone(),
            dice: *dice,
            ..Standing::default()
        },
        cell: map.label(start),
        stores: stores_of(&expedition.roster),
        ..State::default()
    };
    (state.strain.morning, state.strain.now) = (expedition.morning, expedition.late);
    state.strain.last_active = expedition.late;
    let (step, _) = carry_out(outfit, &kit, map, state, &[], |run| {
        let doubts = run.with_planner(|_, planner| Ok(planner.doubts(std::iter::empty())))?;
        run.entered.push(map.label(start));
        run.tell_where(Kind::Place, |here| format!("The party is {here}."));
        run.tell_weather();
        let doubts = doubts.iter().map(|(note, _)| note);
        expedition.notes.iter().chain(doubts).for_each(|note| run.tell(Kind::Note, note, Told::Nothing));
        Ok("the start".to_owned())
    })?;
    Ok(step)
}

/// The step that a move makes, or as much of it as comes before the roll that is wanted.
pub(super) fn obey(journal: &Journal, map: &Map, asked: &Move) -> Result<(Step, Option<Wanted>)> {
    let mut state = journal.state().clone();
    let mut kit = journal.outfit.kit(journal.party())?;
    let mut party = None;
    // What the expedition is made from must change before it is made.
    let amended = match &asked.command {
        Command::Orders(change) => Some(amend::orders(&mut state, &kit.setup.rules, change)?),
        Command::Supply { kind, amount } => Some(amend::supply(&mut state, *kind, amount)?),
        Command::Party(file) => {
            let (file, said) = amend::party(&mut state, &mut kit.setup, file)?;
            party = Some(file);
            Some(said)
        }
        Command::Reveal { place } => state.reveal(map, place).map(|()| None)?,
        _ => None,
    };
    let map = &*state.unveil(map)?;
    let (step, wanted) =
        carry_out(&journal.outfit, &kit, map, state, &asked.rolls, |run| match &asked.command {
            Command::Go(go) => run.go(go),
            Command::Rest(span) => run.rest(*span),
            Command::Condition { who, is } => run.set_condition(who, is.as_deref()),
            Command::Place { at, boats } => run.set_down(at, *boats),
            Command::Lost(lost) => run.set_lost(*lost),
            Command::Reveal { .. } => run.tell_revealed(journal.state().revealed.len()),
            Command::Overrule(overrule) => run.overrule(overrule),
            Command::Note { text, players } => run.note(text, *players),
            _ => run.announce(amended.unwrap_or_default()),
        })?;
    let typed =
        asked.rolls.iter().map(|roll| roll.map_or("-".to_owned(), |total| total.to_string())).join(",");
    let summary =
        if typed.is_empty() { step.summary } else { format!("{}, with the rolls {typed}", step.summary) };
    Ok((Step { asked: Some(asked.clone()), summary, party, ..step }, wanted))
}

/// Takes the journey up from `state`, and has `work` go on with it and sum up what it did.
pub(super) fn carry_out(
    outfit: &Outfit,
    kit: &Kit,
    map: &Map,
    state: State,
    rolls: &[Option<i64>],
    work: impl FnOnce(&mut Run) -> Result<String>,
) -> Result<(Step, Option<Wanted>)> {
    let expedition = outfit.expedition(kit, &state)?;
    let skies = JourneyWeather::new(&expedition, kit.setup.climate.as_ref())?;
    let dice = TableDice::new(&expedition, skies.as_ref(), outfit.seed, state.orders.dice, rolls);
    let mut gaits = Gaits::default();
    let sim = Simulator::new(&expedition, &mut gaits, dice, Scribe::default());
    let (encounters, records, entered) = (&kit.encounters, Vec::new(), Vec::new());
    let mut run =
        Run { map, encounters, sim, state, records, entered, lost: 0, watchful: false, eventful: false };
    run.take_up();
    let summary = work(&mut run)?;
    run.put_down()?;
    let Run { sim, state, records, entered, .. } = run;
    Ok((Step { asked: None, summary, records, entered, party: None, state }, sim.chance.finish()?))
}

impl Run<'_> {
    /// Counted from 1.
    pub(super) fn today(&self) -> u32 {
        self.sim.progress.day + 1
    }

    pub(super) fn must_stop(&self) -> bool {
        self.sim.chance.lacking.is_some() || self.watchful && self.eventful
    }

    pub(super) fn go(&mut self, go: &Go) -> Result<String> {
        let until = self.end_of(go.span.unwrap_or(Span::Days(MOST_DAYS_AT_ONCE)))?;
        let [heading, _] = self.set_heading(go)?.phrases();
        let (day, began, travelled) = (self.today(), self.sim.progress.now, self.sim.progress.travelled);
        self.watchful = go.watchful || go.span.is_none();
        match self.pass_time(until, Self::march) {
            Err(error) if self.sim.progress.now > began || self.sim.chance.lacking.is_some() => {
                self.tell_stuck(&error)
            }
            other => other?,
        }
        self.tell_of_camp(self.sim.progress.travelled > travelled);
        Ok(format!("heading {heading} on day {day}"))
    }

    pub(super) fn rest(&mut self, span: Span) -> Result<String> {
        let (day, until) = (self.today(), self.end_of(span)?);
        let how_long = match span {
            Span::Days(1) => "until morning".to_owned(),
            Span::Days(days) => format!("until day {}", day + days),
            Span::Hours(time) => format!("for {time}"),
        };
        self.tell(Kind::Orders, format!("The party rests {how_long}."), Told::All);
        self.pass_time(until, Self::stay)?;
        Ok(format!("the rest on day {day}"))
    }

    /// Keeps at `activity`, which says whether there is more of it, and opens each new day.
    fn pass_time(&mut self, until: Time, activity: fn(&mut Self, Time) -> Result<bool>) -> Result<()> {
        while !self.sim.progress.has_reached(until) && !self.must_stop() {
            let next_morning = self.sim.progress.next_morning();
            let goes_on = self.sim.progress.has_reached(next_morning)
                || activity(self, until.min(next_morning).min(self.staged_at()))?;
            self.meet_what_is_staged();
            if !goes_on {
                break;
            }
            if self.sim.progress.has_reached(next_morning) && self.sim.chance.lacking.is_none() {
                self.morning()?;
            }
        }
        Ok(())
    }

    fn morning(&mut self) -> Result<()> {
        let (was_short, before) = (self.sim.progress.situation.short, self.records.len());
        let (day, date) = (self.today(), self.date());
        self.keep_watch();
        if self.sim.chance.lacking.is_some() {
            self.records.truncate(before);
            return Ok(());
        }
        self.sim.morning()?;
        self.narrate();
        for kind in Provision::ALL {
            if self.sim.progress.situation.short[kind] && !was_short[kind] {
                self.tell_event(Kind::Supplies, format!("The {} runs out.", kind.name()), Told::All);
            }
        }
        self.tell_where(Kind::Night, |here| format!("The day ends {here}"));
        let travelled = self.sim.progress.travelled;
        let miles = travelled - std::mem::replace(&mut self.state.travelled_by_morning, travelled);
        // What is settled at daybreak belongs to the night before.
        for record in &mut self.records[before..] {
            (record.day, record.date, record.what.time) = (day, date.clone(), "night".to_owned());
            record.what.miles = (record.what.kind == Kind::Night).then_some(miles);
        }
        (self.sim.chance.today, self.sim.observer.camping) = (day + 1, false);
        self.sim.chance.overruled.remove(&day);
        self.tell_weather();
        self.wake_up_astray();
        Ok(())
    }

    fn end_of(&self, span: Span) -> Result<Time, Problem> {
        let progress = &self.sim.progress;
        let (from, time) = match span {
            Span::Days(days) => (progress.this_morning(), Time::DAY.times(days.into())),
            Span::Hours(time) => (progress.now, time),
        };
        if time < Time::MINUTE || time > Time::DAY.times(MOST_DAYS_AT_ONCE.into()) {
            return Err(format!("one step can take from a minute to {MOST_DAYS_AT_ONCE} days").into());
        }
        Ok(from + time)
    }

    pub(super) fn tell_stuck(&mut self, error: &Error) {
        let why = error.problems.iter().map(|problem| &problem.message).join("; ");
        let plain = "The party can go no farther";
        self.narrate();
        self.tell_event(Kind::Place, format!("{plain}: {why}."), Told::Only(format!("{plain}.")));
    }

    fn take_up(&mut self) {
        self.restore_strain();
        self.sim.chance.today = self.today();
        self.sim.chance.overruled = std::mem::take(&mut self.state.overruled);
        self.lost = self.lost_level();
        let has_boats = self.sim.expedition.roster.members.iter().any(|member| member.role == Role::Boat);
        let here = self.state.here().to_owned();
        self.state.boats = has_boats.then(|| self.state.boats.take().unwrap_or(here));
    }

    fn put_down(&mut self) -> Result<()> {
        self.save_strain();
        let [place, believed_place] = self.places();
        let moored = self.state.boats.as_deref().filter(|_| !self.has_boats_at_hand());
        self.state.shown = Shown {
            boats: moored
                .map(|label| cell(self.map, label).map(|cell| self.map.name_of(cell)))
                .transpose()?,
            date: self.sim.expedition.show_date(self.sim.progress.now),
            time: self.sim.expedition.clock(self.sim.progress.now).to_string(),
            weather: self.weather(),
            place,
            believed_place,
            on_the_way: self.on_the_way(),
            lost: self.is_lost(),
            knows_it_is_lost: self.is_aware(self.lost),
        };
        self.state.overruled = std::mem::take(&mut self.sim.chance.overruled);
        Ok(())
    }
}
