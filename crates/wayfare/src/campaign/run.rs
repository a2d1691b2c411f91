//! One command under way. It starts and stops the simulator, and decides nothing about travel itself.

use itertools::Itertools;

use super::amend::checked;
use super::dice::TableDice;
use super::journal::JournalStep;
use super::log::{Record, Told};
use super::narrate::Recorder;
use super::position::{SavedPosition, SavedStep, in_millionths};
use super::progress::SavedProgress;
use super::reveal::Revealed;
use super::state::{Heading, SavedPlan, Shown, State, cell};
use super::unread::Unread;
use super::{Command, Fact, Go, Location, MOST_DAYS_AT_ONCE, Means, Phrase, Span, Wanted};
use crate::encounter::Encounters;
use crate::map::Map;
use crate::planner::{AtClosure, Bearing, Hop, Landmarks, MapNavigator, Planner, Position, Stop};
use crate::route::{Mode, Outset};
use crate::sim::{Expedition, Navigator, Progress, Refill, Simulator, TypedLegs};
use crate::spelling::{listed, slug};
use crate::units::{Distance, Time};
use crate::{Error, Problem, Result};

pub(super) struct Run<'a> {
    pub map: Map,
    pub encounters: &'a Encounters,
    pub sim: Simulator<'a, TableDice<'a>, Recorder>,
    pub way: MapNavigator<'a>,
    pub state: State,
    pub records: Vec<Record>,
    pub entered: Vec<String>,
    /// The level of being lost that was last told of.
    pub lost: u8,
    /// Whether to stop when something happens, and whether it has.
    pub watchful: bool,
    pub eventful: bool,
}

impl<'a> Run<'a> {
    pub fn take_up(
        mut state: State,
        expedition: &'a Expedition,
        mut dice: TableDice<'a>,
        planner: &'a mut Planner,
        stops: &'a [Stop],
        encounters: &'a Encounters,
    ) -> Result<Self> {
        let (map, progress) = (planner.terms.map.clone(), state.progress.restore(expedition, &state.stores)?);
        let (now, (_, gaits)) = (progress.now, planner.party());
        let at = state.position.restore(planner, now)?;
        let from = at.underway.map_or(at.cell, |underway| underway.step.to);
        let steps = state.plan.as_ref().map(|plan| plan.steps.read()).transpose()?;
        let hops = steps.and_then(|steps| SavedStep::hops(&steps, from, planner, now));
        let mut way = MapNavigator::new(planner, stops, at, now, AtClosure::Reroute);
        way.may_use_boats &= state.orders.means != Means::Foot;
        way.set_ahead(hops.unwrap_or_default());
        if let Some(Heading::Along { direction, from }) = &state.heading {
            way.bearing = Some(Bearing { direction: *direction, from: cell(&map, from)? });
        }
        (dice.today, dice.overruled) = (progress.day + 1, std::mem::take(&mut state.overruled));
        if dice.skies.is_some() {
            let began = state.weather_of.get_or_insert_with(|| map.label(way.at.true_cell()));
            dice.take_weather_from(cell(&map, began)?);
        }
        let mut sim = Simulator::resume(expedition, &gaits, dice, Recorder::default(), progress);
        sim.progress.at_hand = way.at_hand().max(Refill::water_if(state.by_water));
        sim.progress.inn = way.inn();
        let (lost, records, entered) = (sim.lost_level(), Vec::new(), Vec::new());
        let mut run = Self {
            map,
            encounters,
            sim,
            way,
            state,
            records,
            entered,
            lost,
            watchful: false,
            eventful: false,
        };
        run.open_account();
        Ok(run)
    }

    /// The step for the journal, and the roll that is still wanted for it, if any.
    pub fn put_down(mut self, summary: Phrase) -> Result<(JournalStep, Option<Wanted>)> {
        self.settle_up();
        let (weather, knows_it_is_lost, lost) =
            (self.weather_today(), self.is_aware(self.lost), self.is_lost());
        let to_go = self.to_go();
        let Self { map, sim, way, mut state, records, entered, .. } = self;
        let Simulator { expedition, progress, chance: mut dice, .. } = sim;
        state.progress = SavedProgress::of(&progress, expedition);
        state.stores.iter_mut().zip(&progress.situation.stores).for_each(|(store, left)| store.left = *left);
        state.position = SavedPosition::of(&way.at, &map);
        let stores =
            way.planner.terms.expedition.roster.supplies.iter().map(|supply| supply.amount).collect();
        state.plan =
            SavedStep::all(way.ahead(), &map).map(|steps| SavedPlan { steps: Unread::new(&steps), stores });
        if let (Some(Heading::Along { from, .. }), Some(bearing)) = (&mut state.heading, way.bearing) {
            *from = map.label(bearing.from);
        }
        state.mistaken.take_if(|_| !way.is_astray());
        state.overruled = std::mem::take(&mut dice.overruled);
        state.by_water = progress.at_hand == Refill::Water;
        let (location, believed) = Location::of(&way.at, &map, Landmarks::Open);
        let (known, imagined) = Location::of(&way.at, &map, state.known_landmarks(&map));
        let moored = way.at.boat.filter(|_| !state.position.has_boats_at_hand(way.brings_boats));
        state.shown = Shown {
            date: expedition.show_date(progress.now),
            weekday: expedition.weekday(progress.now),
            time: expedition.clock(progress.now).to_string(),
            boats: moored.map(|cell| map.name_of(cell)),
            weather,
            location,
            believed,
            known_site: imagined.unwrap_or(known).site,
            to_go,
            lost,
            knows_it_is_lost,
        };
        Ok((JournalStep { asked: None, summary, records, entered, party: None, state }, dice.finish()?))
    }

    /// Tells how a campaign opens.
    pub fn start(&mut self) {
        self.be_in(self.way.at.cell);
        self.tell_where(|at| Fact::Starts { at });
        self.tell_weather();
    }

    /// Does whatever of a command needs the simulator. `revealed` is what the command has just revealed.
    pub fn obey(&mut self, command: &Command, revealed: &[Revealed]) -> Result<Phrase> {
        match command {
            Command::Go(go) => self.go(go),
            Command::Rest(span) => self.rest(*span),
            Command::Do { order } => self.give_order(order),
            Command::Condition { who, is } => self.set_condition(who, is.as_deref()),
            Command::Place { at, boats } => self.set_down(at, *boats),
            Command::Lost(lost) => self.set_lost(*lost),
            Command::Overrule(overrule) => self.overrule(overrule),
            Command::Reveal { .. } => {
                for Revealed { cell, name } in revealed.iter().cloned() {
                    if cell == self.state.shown.location.at {
                        self.find_bearings()?;
                    }
                    self.tell(Fact::Revealed { place: name, cell }, Told::All);
                }
                Ok(Phrase::Revealing)
            }
            Command::Note { text, players } => {
                let text = Some(checked(text)?)
                    .filter(|text| !text.is_empty())
                    .ok_or(Problem::new("the note is empty"))?;
                self.tell(Fact::Note { text: text.to_owned() }, Told::unless(!players));
                Ok(Phrase::Noting)
            }
            Command::Supply { .. } | Command::Buy { .. } => Ok(Phrase::NewSupplies),
            Command::Purse { .. } => Ok(Phrase::NewPurse),
            Command::Party(_) => Ok(Phrase::NewParty),
            Command::Orders(_) | Command::Undo | Command::Redo => Ok(Phrase::NewOrders),
        }
    }

    /// How far it is by the party's route to the place that it is heading for, unless it is astray.
    pub fn to_go(&self) -> Option<Distance> {
        let steps = self.way.ahead().map(|hop| match hop {
            Hop::Step(step) => step.length(),
            Hop::Stop(_) => Distance::ZERO,
        });
        let miles = steps.chain(self.way.at.begun().map(|underway| underway.left())).sum();
        let has_route =
            matches!(self.state.heading, Some(Heading::To { .. })) && self.way.ahead().next().is_some();
        (has_route && !self.way.is_astray() && !self.map.has_reckoned_miles()).then(|| in_millionths(miles))
    }

    /// Counted from 1.
    pub fn today(&self) -> u32 {
        self.sim.chance.today
    }

    pub fn go(&mut self, go: &Go) -> Result<Phrase> {
        let until = self.end_of(go.span.unwrap_or(Span::Days(MOST_DAYS_AT_ONCE)))?;
        let (day, began, travelled) = (self.today(), self.sim.progress.now, self.sim.progress.travelled);
        let heading = self.state.heading.clone().ok_or(Problem::new("the party has no heading"))?;
        self.watchful = go.watchful || go.span.is_none();
        self.find_the_way()?;
        match self.pass_time(until, None) {
            Ok(true) => self.arrive(&heading),
            Ok(false) => self.tell_of_camp(self.sim.progress.travelled > travelled),
            Err(error) if self.sim.progress.now > began || self.sim.chance.lacking.is_some() => {
                self.tell_stuck(&error)
            }
            Err(error) => return Err(error),
        }
        let [heading, _] = heading.phrases();
        Ok(Phrase::Going { heading: Box::new(heading), day })
    }

    pub fn rest(&mut self, span: Span) -> Result<Phrase> {
        let (day, until) = (self.today(), self.end_of(span)?);
        self.tell(Fact::Rests { span, day }, Told::All);
        self.wait_until(until)?;
        Ok(Phrase::Resting { day })
    }

    fn wait_until(&mut self, until: Time) -> Result<()> {
        // The wait outlasts the span, since a party that has finished its way does not close its day.
        let wait = [self.way.resting(Time::ZERO), self.way.resting(Time::NEVER)];
        self.pass_time(until, Some(&mut TypedLegs::new(&wait))).map(drop)
    }

    /// Plans a route to the heading's place, unless the party has one.
    fn find_the_way(&mut self) -> Result<()> {
        if let Some(bearing) = self.way.bearing {
            self.way.hold(bearing);
        } else if self.way.ahead().next().is_none() {
            let is_afloat = self.state.position.has_boats_at_hand(self.way.brings_boats);
            self.way.plan(Some(&self.sim.progress)).map_err(|error| {
                if self.state.orders.means != Means::Boat || !is_afloat {
                    return error;
                }
                let from = self.way.planner.legs.site(self.way.at.believed_cell(), &[]);
                let goal = &self.way.stops[0].name;
                let no_way = Problem::new(format!(
                    "the party has orders to go by boat, and its boats cannot get from {from} to {goal}"
                ));
                Error::impossible(no_way.help("change the party's orders, so that it may go on foot"))
            })?;
        }
        Ok(())
    }

    /// Runs the simulator on the party's way, or on a `wait`, and tells what it does. Says whether the party arrived.
    fn pass_time(&mut self, until: Time, mut wait: Option<&mut TypedLegs>) -> Result<bool> {
        loop {
            let horizon = until.min(self.staged_at());
            let way: &mut dyn Navigator = match &mut wait {
                Some(wait) => *wait,
                None => &mut self.way,
            };
            let arrived = self.sim.run(way, horizon)?;
            self.narrate();
            self.meet_what_is_staged();
            let progress = &self.sim.progress;
            let is_over = progress.has_reached(until) || self.watchful && self.eventful;
            if arrived
                || self.sim.chance.lacking.is_some()
                || is_over && !progress.has_reached(progress.next_morning())
            {
                return Ok(arrived);
            }
        }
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

    fn arrive(&mut self, heading: &Heading) {
        if let Heading::To { name, open_name, .. } = heading {
            let [fact, open] = [name, open_name].map(|name| Fact::Arrives { place: name.clone() });
            self.tell_event(fact.clone(), Told::instead_of(&fact, open));
            self.state.heading = None;
        }
    }

    fn give_order(&mut self, name: &str) -> Result<Phrase> {
        let rules = self.sim.expedition.rules();
        let (id, trigger) =
            rules.orders().find(|(_, it)| slug(&it.credit.name) == slug(name)).ok_or_else(|| {
                let known = rules.orders().map(|(_, trigger)| &trigger.credit.name).collect_vec();
                if known.is_empty() {
                    Problem::new("these rules have no orders of their own")
                } else {
                    Problem::unknown("order", name, known)
                }
            })?;
        let order = trigger.credit.says.clone();
        self.tell(Fact::Ordered { order: order.clone() }, Told::All);
        let here = self.way.resting(Time::ZERO).words.over(rules, &self.sim.expedition.words);
        self.sim.progress.situation.words = self.sim.sky_over(&here, None).0;
        let delayed_before = self.sim.progress.delayed_until;
        if !self.sim.fire_one(id, self.sim.progress.now) {
            let tested = trigger.when.0.iter().map(|test| rules.figures.name(test.figure)).unique();
            let refusal = Problem::new(format!("the rules do not allow “{order}” here and now"));
            return Err(Error::impossible(refusal.help(format!("it depends on {}", listed(tested)))));
        }
        self.narrate();
        // The time that an order takes passes at once, and not out of the next march.
        let Progress { now, delayed_until, .. } = self.sim.progress;
        if delayed_until > now.max(delayed_before) {
            self.wait_until(delayed_until.min(self.end_of(Span::Days(MOST_DAYS_AT_ONCE))?))?;
        }
        Ok(Phrase::Ordering { order })
    }

    fn set_down(&mut self, at: &str, boats: bool) -> Result<Phrase> {
        let (cell, was) = (self.map.find(at)?, self.way.at.clone());
        self.find_bearings()?;
        let brings_boats = boats || self.way.brings_boats || was.mode == Mode::Boat;
        let boat = was.boat.map(|moored| if brings_boats { cell } else { moored });
        let label = self.map.label(cell);
        self.state.heading.take_if(|heading| !matches!(heading, Heading::To { cell, .. } if *cell != label));
        self.way.at = Position::from(Outset { boat, ..cell.into() });
        self.way.set_ahead([]);
        self.sim.progress.at_hand = self.way.at_hand();
        self.be_in(cell);
        self.tell_where(|at| Fact::SetDown { at });
        let weather_was = self.weather_today();
        self.take_weather_from_here();
        if self.weather_today() != weather_was {
            self.tell_weather();
        }
        Ok(Phrase::SettingDown)
    }

    fn set_lost(&mut self, lost: bool) -> Result<Phrase> {
        if self.sim.expedition.rules().lost_conditions().next().is_none() {
            return Err(Error::impossible("these rules have no way of getting lost"));
        } else if lost == self.is_lost() {
            return Err(Error::impossible(if lost {
                "the party is lost already"
            } else {
                "the party is not lost"
            }));
        } else if !lost {
            return self.find_bearings().map(|()| Phrase::Finding);
        }
        self.sim.shift_lost(i8::MAX);
        self.narrate();
        Ok(Phrase::Losing)
    }

    fn find_bearings(&mut self) -> Result<()> {
        self.sim.find_bearings(&mut self.way)?;
        self.narrate();
        Ok(())
    }

    fn is_lost(&self) -> bool {
        self.lost > 0 || self.way.is_astray()
    }

    fn set_condition(&mut self, name: &str, word: Option<&str>) -> Result<Phrase> {
        let roster = &self.sim.expedition.roster;
        let (rules, names) = (&roster.rules, roster.members.iter().map(|member| &member.name));
        let who = names.clone().position(|known| slug(known) == slug(name));
        let who = who.ok_or_else(|| Problem::unknown("member", name, names))?;
        let named = word.map(|word| rules.condition(word)).transpose()?;
        // With no word every condition is lifted, and so is each that a word such as `fresh` is the lack of.
        let lifted = rules
            .condition_levels()
            .filter(|&(_, level, known)| level == 0 && word.is_none_or(|word| slug(word) == known));
        for (state, level) in lifted.map(|(id, ..)| (id, 0)).chain(named) {
            let progress = &self.sim.progress;
            let had = progress
                .held(rules.conditions[state].holder(who), state)
                .map_or(0, |it| progress.conditions[it].level);
            self.sim.shift(who, state, level as i8 - had as i8, Time::ZERO);
        }
        self.narrate();
        if self.records.is_empty() {
            return Err(Error::impossible(format!("that would change nothing for {}", roster.name(who))));
        }
        Ok(Phrase::NewCondition { who: roster.name(who).to_owned() })
    }
}
