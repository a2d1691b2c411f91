//! Turning what the simulator does into facts, for the game master and for the players.

use itertools::Itertools;

use super::amend::News;
use super::log::{NIGHT, Record, Told};
use super::purse::Account;
use super::run::Run;
use super::{Fact, Location, Whereabouts};
use crate::Error;
use crate::dice::Dice;
use crate::journey::{BorderCrossing, RiverCrossing};
use crate::map::CellId;
use crate::money::{Expense, Money};
use crate::party::Provision;
use crate::planner::{Landmarks, Position, Site};
use crate::route::Outset;
use crate::rules::{Condition, Effect, Id, Pool};
use crate::sim::{Cause, Event, Landmark, Navigator, Observer, Pause, Refill, Roll, Rule, WayEvent};
use crate::units::{Distance, Num, Time};

/// Stops the simulator at each thing that happens, so that it is told at the place where it did.
#[derive(Default)]
pub(super) struct Recorder {
    noted: Vec<Noted>,
    pub account: Account,
    /// The day's hours are spent.
    camping: bool,
    /// The party has been said to wait, and has not moved since or seen a morning.
    held: bool,
    /// Likewise, for a way to open.
    waiting: bool,
    /// The facts being told belong to the night.
    is_night: bool,
}

enum Noted {
    Rolled { roll: Roll, total: Option<i64>, passed: bool },
    Changed { who: usize, condition: Id<Condition>, level: u8 },
    PoolChanged { who: usize, pool: Id<Pool>, by: i64, left: i64 },
    Said(Cause, String),
    Hurt(Cause, Dice),
    Delayed(Time),
    Encounter(Cause),
    Held { since: Time, why: String },
    Landmark(Landmark),
    Border(BorderCrossing),
    Refilled,
    Paid(Expense, Money),
    Dropped,
    Way(WayEvent),
    Night,
    Morning,
}

impl Observer for Recorder {
    fn see(&mut self, event: Event) {
        let noted = match event {
            Event::Rolled { roll, total, passed } => Noted::Rolled { roll: *roll, total, passed },
            Event::Changed { who, condition, level } => Noted::Changed { who, condition, level },
            Event::PoolChanged { who, pool, by, left } => Noted::PoolChanged { who, pool, by, left },
            Event::Said { cause, text } => Noted::Said(*cause, text.to_owned()),
            Event::Hurt { cause, dice } => Noted::Hurt(*cause, dice),
            Event::Delayed(by) => Noted::Delayed(by),
            Event::Encounter(cause) => Noted::Encounter(*cause),
            Event::Paused { from, why: Pause::Held { reason }, .. }
                if !std::mem::replace(&mut self.held, true) =>
            {
                Noted::Held { since: from, why: reason.to_owned() }
            }
            Event::Finished { leg, refilled } => {
                self.noted.extend((refilled && leg.refill == Refill::Everything).then_some(Noted::Refilled));
                self.noted.extend(leg.borders.iter().cloned().map(Noted::Border));
                return self.noted.extend(leg.landmark.clone().map(Noted::Landmark));
            }
            Event::Way(WayEvent::Closed { waits: true, .. })
                if std::mem::replace(&mut self.waiting, true) =>
            {
                return;
            }
            Event::Way(WayEvent::Bearings { believed: None }) => return,
            Event::Way(event) => Noted::Way(event),
            Event::Dropped => Noted::Dropped,
            Event::Night => Noted::Night,
            Event::Morning { .. } => {
                (self.held, self.camping) = (false, false);
                Noted::Morning
            }
            Event::Paused { why: Pause::Camp, .. } => return self.camping = true,
            Event::Moved { .. } => return (self.held, self.waiting, self.camping) = (false, false, false),
            Event::Paid(payment) => {
                return self
                    .noted
                    .extend(self.account.enter(&payment).map(|(it, amount)| Noted::Paid(it, amount)));
            }
            Event::Ate { used, .. } => return self.account.eat(used),
            Event::Paused { .. } | Event::RolledAmount(_) => return,
        };
        self.noted.push(noted);
    }

    fn interrupts(&self) -> bool {
        !self.noted.is_empty()
    }
}

impl Run<'_> {
    pub fn tell(&mut self, fact: Fact, players: Told) {
        self.tell_at(self.sim.progress.now, fact, players);
    }

    pub fn tell_all(&mut self, news: News) {
        news.into_iter().for_each(|(fact, players)| self.tell(fact, players));
    }

    /// Tells of something that a watchful party stops for.
    pub fn tell_event(&mut self, fact: Fact, players: Told) {
        self.eventful = true;
        self.tell(fact, players);
    }

    /// Tells the game master of the true place, and the players of the one that they believe in.
    pub fn tell_where(&mut self, fact: impl Fn(Whereabouts) -> Fact) {
        let [fact, open] = self.whereabouts().map(fact);
        self.tell(fact.clone(), Told::instead_of(&fact, open));
    }

    /// Notes that the party is in a cell.
    pub fn be_in(&mut self, cell: CellId) {
        let label = self.map.label(cell);
        if self.map.named_places().any(|place| place.cell == cell && !place.secret) {
            self.state.last_place = Some(label.clone());
        }
        self.entered.push(label);
    }

    /// For the game master, and for the players.
    fn whereabouts(&self) -> [Whereabouts; 2] {
        let [all, known] =
            self.landmarks().map(|landmarks| Whereabouts::of(&self.way.at, &self.map, landmarks));
        [all, known.as_believed()]
    }

    /// Likewise.
    pub fn landmarks(&self) -> [Landmarks; 2] {
        [Landmarks::Open, self.state.known_landmarks(&self.map)]
    }

    /// An entry may say more than meets the eye, so the game master chooses what to pass on.
    pub fn tell_encounter(&mut self, fact: Fact) {
        self.tell_event(fact, Told::Only(Fact::Encounter { what: None }));
    }

    /// Tells of making camp, unless the party has not stirred since that was told.
    pub fn tell_of_camp(&mut self, has_moved: bool) {
        let today = Some(self.today());
        if self.sim.observer.camping
            && (std::mem::replace(&mut self.state.camped_on, today) != today || has_moved)
        {
            self.tell_where(|at| Fact::Camps { at });
        }
    }

    pub fn tell_stuck(&mut self, error: &Error) {
        let why = Some(error.problems.iter().map(|problem| &problem.message).join("; "));
        self.narrate();
        self.tell_event(Fact::Stuck { why }, Told::Only(Fact::Stuck { why: None }));
    }

    /// The date of this morning.
    pub fn date(&self) -> Option<String> {
        self.sim.expedition.show_date(Time::DAY.times((self.today() - 1).into()))
    }

    /// Whether a party that is lost to this level knows it. A secret condition is unnoticed only at its very worst.
    pub fn is_aware(&self, level: u8) -> bool {
        let rules = self.sim.expedition.rules();
        let is_secret = rules.lost_conditions().any(|(_, condition)| condition.secret);
        level > 0 && (!is_secret || level < rules.lost_conditions().map(|(_, it)| it.worst(rules)).sum())
    }

    /// Tells what the recorder has noted, up to the first roll that the table has yet to make.
    pub fn narrate(&mut self) {
        while !self.sim.observer.noted.is_empty() {
            for noted in std::mem::take(&mut self.sim.observer.noted) {
                if self.sim.chance.lacking.is_none() {
                    self.tell_noted(noted);
                }
            }
        }
        let (was, level) = (self.lost, self.sim.lost_level());
        if was == level || self.sim.chance.lacking.is_some() {
            return;
        }
        self.lost = level;
        // A night may end the condition, but it tells a party that has strayed nothing: the day's first check does.
        match level {
            0 if self.way.is_astray() => {}
            0 => self.tell(Fact::BackOnCourse, Told::unless(!self.is_aware(was))),
            _ if self.is_aware(level) => self.tell_event(Fact::Lost { aware: true }, Told::All),
            _ => self.tell(Fact::Lost { aware: false }, Told::Nothing),
        }
    }

    fn tell_noted(&mut self, noted: Noted) {
        let (roster, dice) = (&self.sim.expedition.roster, &self.sim.chance);
        let (rules, name) = (&roster.rules, |who, party: bool| (!party).then(|| roster.name(who).to_owned()));
        match noted {
            Noted::Rolled { roll, total, passed } => self.tell_roll(&roll, total, passed),
            Noted::Changed { condition, .. } if rules.conditions[condition].lost => {}
            Noted::Changed { who, condition, level } => {
                let condition = &rules.conditions[condition];
                let level = rules.figures[condition.level].show(Num::whole(level.into()));
                let fact = Fact::Condition { who: name(who, condition.party), level };
                self.tell_event(fact, Told::unless(condition.secret));
            }
            Noted::PoolChanged { who, pool, by, left } => {
                let pool = &rules.pools[pool];
                // Spending what each night brings back is the daily round.
                let notable = by > 0 || !pool.nightly;
                let fact = Fact::Pool {
                    who: name(who, pool.party),
                    pool: pool.credit.says.clone(),
                    by,
                    left,
                    notable,
                };
                self.tell(fact, Told::unless(pool.secret));
            }
            Noted::Said(cause, text) => {
                self.tell_event(Fact::Said { who: dice.whom(&cause), text }, self.told_of(&cause))
            }
            Noted::Hurt(cause, damage) => {
                self.tell_event(Fact::Hurt { who: dice.whom(&cause), dice: damage }, Told::All)
            }
            Noted::Delayed(by) => self.tell(Fact::Delayed { by }, Told::All),
            Noted::Encounter(_) if dice.is_quiet() => {}
            Noted::Encounter(cause) => self.roll_encounter(&cause, self.sim.observer.is_night),
            Noted::Held { since, why } => self.tell_at(since, Fact::Held { why }, Told::All),
            Noted::Landmark(landmark) => self.tell_landmark(landmark),
            Noted::Border(crossing) => {
                let players = Told::unless(crossing.secret);
                self.tell(Fact::Border { crossing }, players);
            }
            Noted::Refilled => self.tell(Fact::Refills, Told::All),
            Noted::Dropped => self.tell_event(Fact::Drops, Told::All),
            Noted::Way(event) => self.tell_of_the_way(event),
            Noted::Night => self.sim.observer.is_night = true,
            Noted::Paid(expense, amount) => self.pay_now(expense, amount),
            Noted::Morning => {
                self.settle_up();
                self.tell_morning();
            }
        }
    }

    /// What a secret check says is as secret as its roll.
    fn told_of(&self, cause: &Cause) -> Told {
        let checks = &self.sim.expedition.rules().checks;
        Told::unless(matches!(cause.rule, Rule::Check(check) if checks[check].purpose.secret))
    }

    fn tell_roll(&mut self, roll: &Roll, total: Option<i64>, passed: bool) {
        let (rules, dice) = (self.sim.expedition.rules(), &self.sim.chance);
        let check = &rules.checks[roll.check];
        let loses = |effect: &Effect| matches!(effect, Effect::Inflict(id) if rules.conditions[*id].lost);
        // Where the game master has made the party lost, that stands against the seed's dice, but not the table's.
        let is_forestalled = self.lost > 0 && roll.number == 1 && check.fail.iter().any(loses);
        let is_own = dice.is_own(roll);
        if check.purpose.game_master && dice.is_quiet() || is_forestalled && !is_own {
            return;
        }
        let harm = (!passed && check.purpose.harms).then(|| check.harm_of(roll.number, roll.damage_die));
        let name = &check.credit.name;
        if harm.is_some() && !self.state.stopped_for.contains(name) {
            self.eventful = true;
            self.state.stopped_for.extend(check.purpose.stops_once.then(|| name.clone()));
        }
        let fact = Fact::Rolled {
            who: dice.whom(&roll.cause()),
            check: check.credit.says.clone(),
            total,
            throw: roll.throw.filter(|_| !check.is_table()),
            notable: harm.is_some() || is_own,
            harm,
        };
        self.tell(fact, Told::unless(check.purpose.secret));
        if passed && is_forestalled {
            self.sim.shift_lost(i8::MIN);
        }
    }

    fn tell_landmark(&mut self, landmark: Landmark) {
        match landmark {
            Landmark::River(river) => {
                let cell = self.way.at.underway.map_or(self.way.at.cell, |underway| underway.step.to);
                let site = Site::called(
                    &self.map,
                    cell,
                    &self.map.name_of(cell),
                    self.state.known_landmarks(&self.map),
                );
                let known =
                    (!self.state.orders.secrets).then(|| RiverCrossing { site: Some(site), ..river.clone() });
                let fact = Fact::Crosses { river: Some(river) };
                self.tell(fact.clone(), Told::instead_of(&fact, Fact::Crosses { river: known }));
            }
            Landmark::Place(_) => {
                let (cell, place) = (self.way.at.cell, self.map.name_of(self.way.at.cell));
                let is_goal = self.way.stops.iter().any(|stop| stop.cell == cell);
                if !is_goal && place != self.map.label(cell) {
                    self.tell_event(Fact::Reaches { place }, Told::All);
                }
            }
        }
    }

    fn tell_of_the_way(&mut self, event: WayEvent) {
        match event {
            WayEvent::Entered(cell) => cell.into_iter().for_each(|cell| self.enter(cell)),
            WayEvent::Imagined { cell, truly } => {
                let labels = [cell, truly].map(|cell| self.map.label(cell));
                self.state.mistaken.get_or_insert_default().imagined.push(labels);
            }
            WayEvent::Bearings { believed } => {
                let believed = believed.filter(|&cell| cell != self.way.at.true_cell());
                let [fact, open] = self.landmarks().map(|landmarks| {
                    let spot = |at: &Position| Location::of(at, &self.map, landmarks).0.spot();
                    let believed = believed.map(|cell| spot(&Outset::from(cell).into()));
                    Fact::Bearings { at: Whereabouts { spot: spot(&self.way.at), believed } }
                });
                (self.lost, self.state.mistaken) = (0, None);
                self.tell_event(fact.clone(), Told::instead_of(&fact, open));
            }
            WayEvent::Boarded(mode) => self.tell_where(|at| Fact::Boards { mode, at }),
            WayEvent::Closed { waits, .. } => {
                self.eventful = true;
                self.tell_where(|at| Fact::Closed { at, waits });
            }
        }
    }

    fn enter(&mut self, cell: CellId) {
        let (map, label) = (self.map.clone(), self.map.label(cell));
        if self.way.is_astray() {
            self.state.mistaken.get_or_insert_default().entered += 1;
        }
        for place in map.named_places().filter(|place| place.cell == cell && place.secret) {
            self.tell_event(Fact::Hidden { place: place.name.clone(), cell: label.clone() }, Told::Nothing);
        }
        self.be_in(cell);
    }

    fn tell_morning(&mut self) {
        let progress = &self.sim.progress;
        let short = Provision::ALL.into_iter().filter(|&kind| progress.situation.short[kind]).collect_vec();
        let miles =
            progress.travelled - std::mem::replace(&mut self.state.travelled_by_morning, progress.travelled);
        let miles = if self.map.has_reckoned_miles() { Distance::ZERO } else { miles };
        let was_short = std::mem::replace(&mut self.state.progress.short, short.clone());
        for kind in short.into_iter().filter(|kind| !was_short.contains(kind)) {
            self.tell_event(Fact::RunsOut { kind }, Told::All);
        }
        // What is left may go round something that the players do not know of.
        let ([at, known], to_go) = (self.whereabouts(), self.to_go());
        let (open, fact) =
            (Fact::DayEnds { at: known, miles, to_go: None }, Fact::DayEnds { at, miles, to_go });
        self.tell(fact.clone(), Told::instead_of(&fact, open));
        let dice = &mut self.sim.chance;
        dice.overruled.remove(&dice.today);
        (dice.today, self.sim.observer.is_night) = (dice.today + 1, false);
        self.state.stopped_for.clear();
        self.take_weather_from_here();
        self.tell_weather();
    }

    fn tell_at(&mut self, moment: Time, fact: Fact, players: Told) {
        let clock = || self.sim.expedition.clock(moment).to_string();
        let time = if self.sim.observer.is_night { NIGHT.to_owned() } else { clock() };
        self.records.push(Record { day: self.today(), date: self.date(), time, fact, players });
    }
}
