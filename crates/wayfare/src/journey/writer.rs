//! The observer that writes a run of the simulator up as a [`Journey`].

use indexmap::IndexMap;
use itertools::Itertools;

use super::ground::{Ground, GroundSoFar};
use super::{Day, DayEvent, Holdup, Journey, Position, Risk, Stage, SupplyUse};
use crate::Notes;
use crate::money::Bill;
use crate::pace::{Assessment, Gait, Medium, Situation};
use crate::party::Provisions;
use crate::planner::Site;
use crate::rules::{Condition, Id, Line, Words};
use crate::sim::{Cause, Event, Expedition, Landmark, Leg, Observer, Pause, Roll, Stretch, WayEvent};
use crate::units::{Distance, Num, Time, Weight};
use crate::{Problem, Result};

/// The most risks that one plan lists.
const MOST_RISKS: usize = 200_000;
const DRIFTING: &str = ", drifting";

pub struct JourneyWriter<'a> {
    expedition: &'a Expedition,
    now: Time,
    moving: Time,
    at: Position,
    /// The days before today.
    days: Vec<Day>,
    today: Day,
    going: GroundSoFar,
    stages: IndexMap<(Words, Num, String), (Stage, Ground)>,
    holdups: IndexMap<String, Time>,
    risks: Vec<Risk>,
    supplies: Vec<SupplyUse>,
    bill: Bill,
    could_stray: Time,
    notes: Notes,
    stand_ins: Vec<String>,
    legs: Vec<Leg>,
    /// The place that the party has not left since it came there.
    here: Option<Site>,
    /// Since the party last moved: whether that was in flight over open water, and the day of any pause.
    flight: Option<Option<u32>>,
    /// The first day on which such a flight has a pause in it.
    pub(super) rests_over_water: Option<u32>,
}

impl<'a> JourneyWriter<'a> {
    pub fn new(expedition: &'a Expedition) -> Self {
        let supplies = &expedition.roster.supplies;
        let supply = |kind| {
            let carried =
                supplies.iter().filter(|supply| supply.kind == kind).map(|supply| supply.amount).sum();
            SupplyUse { kind, carried, used: Weight::ZERO, runs_out_day: None }
        };
        Self {
            expedition,
            now: expedition.late,
            moving: Time::ZERO,
            at: Position::default(),
            days: Vec::new(),
            today: Day {
                day: 1,
                date: expedition.show_date(Time::ZERO),
                weekday: expedition.weekday(Time::ZERO),
                ..Day::default()
            },
            going: GroundSoFar::default(),
            stages: IndexMap::new(),
            holdups: IndexMap::new(),
            risks: Vec::new(),
            supplies: supplies.iter().map(|supply| supply.kind).unique().map(supply).collect(),
            bill: Bill::default(),
            could_stray: Time::ZERO,
            notes: expedition.notes.clone(),
            stand_ins: Vec::new(),
            legs: Vec::new(),
            here: None,
            flight: None,
            rests_over_water: None,
        }
    }

    #[must_use]
    pub fn starting_at(self, site: Site) -> Self {
        Self { here: Some(site), ..self }
    }

    /// The journey so far.
    pub fn journey(mut self) -> Result<Journey> {
        if self.risks.len() > MOST_RISKS {
            return Err(Problem::new(format!("the journey is past the limit of {MOST_RISKS} rolls")).into());
        }
        let arrival_day = self.today.day;
        self.days.push(Day { ends: self.at, going: self.going.finish(), ..self.today });
        let holdups = self.holdups.into_iter().map(|(who, hours)| Holdup { who, hours });
        Ok(Journey {
            miles: self.at.miles,
            miles_are_reckoned: false,
            moving_hours: self.moving,
            elapsed_hours: self.now - self.expedition.late,
            arrival_day,
            arrival_time: self.expedition.clock(self.now),
            arrival_date: self.expedition.show_date(self.now),
            arrival_weekday: self.expedition.weekday(self.now),
            arrives_past_midnight: self.expedition.morning + self.now >= Time::DAY.times(arrival_day.into()),
            likely_day: Some(arrival_day),
            likely_date: None,
            likely_weekday: None,
            delay: None,
            days: self.days,
            stages: self.stages.into_values().map(|(stage, _)| stage).collect(),
            holdups: holdups.sorted_by_key(|holdup| std::cmp::Reverse(holdup.hours)).collect(),
            risks: self.risks,
            supplies: self.supplies,
            cost: self.bill.cost(self.expedition.rules(), &self.expedition.tariff.living_name),
            pack: Vec::new(),
            can_carry: true,
            burden: None,
            hours_at_risk_of_getting_lost: self.could_stray,
            notes: self.notes,
            stand_ins: self.stand_ins.into_iter().unique().collect(),
            legs: self.legs,
        })
    }

    fn moved(&mut self, time: Time, distance: Distance, mph: Num, situation: &Situation, gait: &Gait) {
        let rules = self.expedition.rules();
        if self.today.moving_hours == Time::ZERO && self.today.miles == Distance::ZERO {
            self.today.events_first = self.today.events.len();
        }
        let is_over_water = gait.medium == Medium::Air && self.expedition.is_open_water(&situation.words);
        let paused = std::mem::replace(&mut self.flight, is_over_water.then_some(None)).flatten();
        self.rests_over_water = self.rests_over_water.or(paused.filter(|_| is_over_water));
        self.here = None;
        self.moving += time;
        self.at.miles += distance;
        self.today.miles += distance;
        self.today.moving_hours += time;
        let key = (self.telling(situation.words.clone(), gait), mph, gait.slowest.clone());
        if !self.stages.contains_key(&key) {
            let stage = self.stage(mph, situation, gait);
            self.stages.insert(key.clone(), stage);
        }
        let (stage, ground) = &mut self.stages[&key];
        stage.miles += distance;
        stage.hours += time;
        if !situation.words.has(rules.known.crossing) {
            add_new(&mut self.today.ground, &stage.words);
            self.going.add(ground, distance);
        }
        if gait.held_back {
            *self.holdups.entry(gait.slowest.clone()).or_default() += time;
            add_new(&mut self.today.slowest, &gait.slowest);
        }
        if gait.may_get_lost(rules) {
            self.could_stray += time;
        }
    }

    fn stage(&mut self, mph: Num, situation: &Situation, gait: &Gait) -> (Stage, Ground) {
        let rules = self.expedition.rules();
        let assessment = Assessment::new(&self.expedition.roster, situation, true);
        let explanation = assessment.explanation(gait);
        self.notes.extend(explanation.notes);
        self.stand_ins.extend(explanation.stand_ins);
        let words = self.telling(assessment.full_words(), gait);
        let ground = Ground::new(rules, &words, gait.medium);
        let ground = if situation.pace.is_some() { ground.of_timed_way(rules, &words) } else { ground };
        let stage = Stage {
            words: words.spell(rules).join(" ") + if mph == gait.mph { "" } else { DRIFTING },
            going: ground.alone(),
            medium: gait.medium,
            miles: Distance::ZERO,
            hours: Time::ZERO,
            miles_per_hour: mph,
            is_timed: situation.pace.is_some(),
            slowest: gait.slowest.clone(),
            steps: explanation.steps,
        };
        (stage, ground)
    }

    /// Those of some words that are worth telling. A vessel's figures include the night, and torches matter only in it.
    fn telling(&self, mut words: Words, gait: &Gait) -> Words {
        let known = &self.expedition.rules().known;
        if gait.medium == Medium::Water {
            words.clear(known.light);
        }
        if !words.is(known.light) {
            words.clear(known.torches);
        }
        words
    }

    fn paused(&mut self, time: Time, why: Pause) {
        self.flight = self.flight.map(|paused| paused.or(Some(self.today.day)));
        match why {
            Pause::Camp => {}
            Pause::Wait | Pause::Delay => {
                self.today.waits_first |= self.today.moving_hours == Time::ZERO;
                self.today.wait_hours += time;
                self.today.waits_at.clone_from(&self.here);
            }
            Pause::Halt { .. } => self.today.halt_hours += time,
            Pause::Held { reason } => {
                add_new(&mut self.today.events, &DayEvent::Held { why: reason.to_owned() })
            }
        }
    }

    fn rolled(&mut self, roll: &Roll) {
        let rules = self.expedition.rules();
        let check = &rules.checks[roll.check];
        if !check.purpose.harms
            || roll.throw.is_some_and(|throw| !throw.can_fail())
            || self.risks.len() > MOST_RISKS
        {
            return;
        }
        self.stand_ins.extend(
            Line::citing(rules, &check.credit).stand_in.filter(|says| !self.stand_ins.contains(says)),
        );
        self.risks.push(Risk {
            who: if check.shared { "the party" } else { self.expedition.roster.name(roll.who) }.to_owned(),
            day: self.today.day,
            at_moving_hour: self.moving,
            chance: Num::ONE - roll.throw.map_or(Num::ZERO, |throw| throw.chance_to_pass()),
            check: check.credit.says.clone(),
            needs: roll.throw.map(|throw| throw.to_string()),
            harm: check.harm_of(roll.number, roll.damage_die),
        });
    }

    fn changed(&mut self, who: usize, state: Id<Condition>, level: u8) {
        let rules = self.expedition.rules();
        let state = &rules.conditions[state];
        let who = (!state.party).then(|| self.expedition.roster.name(who).to_owned());
        let level = rules.figures[state.level].show(Num::whole(level.into()));
        add_new(&mut self.today.events, &DayEvent::Condition { who, level });
    }

    fn befell(&mut self, cause: &Cause, event: impl FnOnce(Option<String>) -> DayEvent) {
        add_new(&mut self.today.events, &event(cause.whom(self.expedition)));
    }

    fn ate(&mut self, needed: &Provisions<Weight>, used: &Provisions<Weight>) {
        for supply in &mut self.supplies {
            supply.used += used[supply.kind];
            if used[supply.kind] < needed[supply.kind] && supply.runs_out_day.is_none() {
                supply.runs_out_day = Some(self.today.day);
                self.today.events.push(DayEvent::RunsOut { kind: supply.kind });
            }
        }
    }

    fn finished(&mut self, leg: &Leg) {
        self.at.leg += 1;
        self.legs.push(leg.clone());
        self.today.events.extend(leg.borders.iter().map(|it| DayEvent::Border { crossing: it.clone() }));
        let event = match (&leg.landmark, leg.stretch) {
            (Some(Landmark::Place(place)), _) => {
                DayEvent::Reaches { place: self.here.insert(place.clone()).clone() }
            }
            (Some(Landmark::River(river)), _) => DayEvent::Crosses { river: Some(river.clone()) },
            (None, Stretch::Crossing(_)) => DayEvent::Crosses { river: None },
            (None, _) => return,
        };
        self.today.events.push(event);
    }
}

impl Observer for JourneyWriter<'_> {
    fn see(&mut self, event: Event) {
        match event {
            Event::Moved { from, to, distance, drifting, situation, gait } => {
                self.now = to;
                self.moved(
                    to - from,
                    distance,
                    if drifting { gait.drift } else { gait.mph },
                    situation,
                    gait,
                );
            }
            Event::Paused { from, to, why } => {
                self.now = to;
                self.paused(to - from, why);
            }
            Event::Rolled { roll, .. } => self.rolled(roll),
            Event::Changed { who, condition, level } => self.changed(who, condition, level),
            Event::Said { cause, text } => {
                self.befell(cause, |who| DayEvent::Said { who, text: text.to_owned() })
            }
            Event::Hurt { cause, dice } => self.befell(cause, |who| DayEvent::Hurt { who, dice }),
            Event::Ate { needed, used, .. } => self.ate(needed, used),
            Event::Way(WayEvent::Closed { waits: true, .. }) => self.today.waits_for_the_way = true,
            Event::Paid(payment) => self.bill.add(&payment),
            Event::Dropped => self.today.events.push(DayEvent::Drops),
            Event::Way(WayEvent::Boarded(mode)) => {
                let has_just_come = matches!(self.today.events.last(), Some(DayEvent::Reaches { .. }));
                self.today
                    .events
                    .push(DayEvent::Boards { mode, at: self.here.clone().filter(|_| !has_just_come) });
            }
            Event::Finished { leg, .. } => self.finished(leg),
            Event::Morning { day } => {
                let morning = Time::DAY.times(day.into());
                let (date, weekday) = (self.expedition.show_date(morning), self.expedition.weekday(morning));
                let yesterday =
                    std::mem::replace(&mut self.today, Day { day: day + 1, date, weekday, ..Day::default() });
                self.days.push(Day {
                    ends: self.at,
                    going: std::mem::take(&mut self.going).finish(),
                    ..yesterday
                });
            }
            _ => {}
        }
    }
}

fn add_new<T: Clone + PartialEq>(list: &mut Vec<T>, item: &T) {
    if !list.contains(item) {
        list.push(item.clone());
    }
}
