//! The observer that writes a run of the simulator up as a [`Journey`].

use indexmap::IndexMap;
use itertools::Itertools;

use super::ground::GroundSoFar;
use super::packing::Packing;
use super::{Day, DayEvent, Holdup, Journey, Need, Position, Risk, Stage, SupplyUse};
use crate::pace::{Assessment, Gait, Situation};
use crate::party::{Provision, Provisions};
use crate::rules::{Condition, Id, Line, Words};
use crate::sim::{Cause, Event, Expedition, Landmark, Leg, Observer, Pause, Roll, Stretch};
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
    stages: IndexMap<(Words, Num, String), Stage>,
    holdups: IndexMap<String, Time>,
    risks: Vec<Risk>,
    supplies: Vec<SupplyUse>,
    packing: Packing,
    could_stray: Time,
    notes: Vec<String>,
    stand_ins: Vec<String>,
    legs: Vec<Leg>,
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
            today: Day { day: 1, date: expedition.show_date(Time::ZERO), ..Day::default() },
            going: GroundSoFar::default(),
            stages: IndexMap::new(),
            holdups: IndexMap::new(),
            risks: Vec::new(),
            supplies: supplies.iter().map(|supply| supply.kind).unique().map(supply).collect(),
            packing: Packing::default(),
            could_stray: Time::ZERO,
            notes: expedition.notes.clone(),
            stand_ins: Vec::new(),
            legs: Vec::new(),
        }
    }

    /// The journey so far.
    pub fn journey(mut self) -> Result<Journey> {
        if self.risks.len() > MOST_RISKS {
            return Err(Problem::new(format!("the journey is past the limit of {MOST_RISKS} rolls")).into());
        }
        let arrival_day = self.today.day;
        self.days.push(Day {
            ends: self.at,
            going: self.going.finish(self.expedition.rules()),
            ..self.today
        });
        let holdups = self.holdups.into_iter().map(|(who, hours)| Holdup { who, hours });
        Ok(Journey {
            miles: self.at.miles,
            moving_hours: self.moving,
            elapsed_hours: self.now - self.expedition.late,
            arrival_day,
            arrival_time: self.expedition.clock(self.now),
            arrival_date: self.expedition.show_date(self.now),
            days: self.days,
            stages: self.stages.into_values().collect(),
            holdups: holdups.sorted_by_key(|holdup| std::cmp::Reverse(holdup.hours)).collect(),
            risks: self.risks,
            supplies: self.supplies,
            pack: Provision::ALL
                .into_iter()
                .map(|kind| Need { kind, amount: self.packing.most[kind] })
                .filter(|need| need.amount > Weight::ZERO)
                .collect(),
            hours_at_risk_of_getting_lost: self.could_stray,
            notes: self.notes.into_iter().unique().collect(),
            hints: Vec::new(),
            stand_ins: self.stand_ins.into_iter().unique().collect(),
            legs: self.legs,
        })
    }

    fn moved(&mut self, time: Time, distance: Distance, mph: Num, situation: &Situation, gait: &Gait) {
        let rules = self.expedition.rules();
        self.moving += time;
        self.at.miles += distance;
        self.today.miles += distance;
        self.today.moving_hours += time;
        let stage =
            self.stages.entry((situation.words.clone(), mph, gait.slowest.clone())).or_insert_with(|| {
                let assessment = Assessment::new(&self.expedition.roster, situation, true);
                let explanation = assessment.explanation(gait);
                self.notes.extend(explanation.notes);
                self.stand_ins.extend(explanation.stand_ins);
                let words = assessment.ground() + if mph == gait.mph { "" } else { DRIFTING };
                let (miles, hours, slowest) = (Distance::ZERO, Time::ZERO, gait.slowest.clone());
                Stage {
                    words,
                    medium: gait.medium,
                    miles,
                    hours,
                    miles_per_hour: mph,
                    slowest,
                    steps: explanation.steps,
                }
            });
        stage.miles += distance;
        stage.hours += time;
        if !situation.words.has(rules.known.crossing) {
            add_new(&mut self.today.ground, &stage.words);
            self.going.add(rules, stage.words.trim_end_matches(DRIFTING), gait.medium);
        }
        if gait.held_back {
            *self.holdups.entry(gait.slowest.clone()).or_default() += time;
            add_new(&mut self.today.slowest, &gait.slowest);
        }
        let mut checks = gait.clocks.iter().filter_map(|meter| meter.attempt.as_ref());
        if checks
            .any(|it| rules.checks[it.check].purpose.loses_the_way && it.throw.is_none_or(|it| it.can_fail()))
        {
            self.could_stray += time;
        }
    }

    fn paused(&mut self, time: Time, why: Pause) {
        match why {
            Pause::Camp => {}
            Pause::Wait | Pause::Delay => {
                self.today.waits_first |= self.today.moving_hours == Time::ZERO;
                self.today.wait_hours += time;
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
            harm: check.harm_of(roll.number),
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
        self.packing.need(needed);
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
        self.packing.refill(leg.refill);
        self.legs.push(leg.clone());
        let event = match (&leg.landmark, leg.stretch) {
            (Some(Landmark::Place(place)), _) => DayEvent::Reaches { place: place.clone() },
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
            Event::Ate { needed, used, then } => {
                self.ate(needed, used);
                self.packing.refill(then);
            }
            Event::Finished { leg, .. } => self.finished(leg),
            Event::Morning { day } => {
                let date = self.expedition.show_date(Time::DAY.times(day.into()));
                let yesterday =
                    std::mem::replace(&mut self.today, Day { day: day + 1, date, ..Day::default() });
                self.days.push(Day {
                    ends: self.at,
                    going: std::mem::take(&mut self.going).finish(self.expedition.rules()),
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
