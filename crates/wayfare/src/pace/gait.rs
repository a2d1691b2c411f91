//! What the simulator and the search need to know of a situation, with no rules left to evaluate.

use schemars::JsonSchema;
use serde::Serialize;

use super::Assessment;
use crate::party::{Provision, Provisions};
use crate::rules::{
    Attempt, Check, ClockRule, Condition, Counts, Figure, Id, Inputs, Operand, Role, Rules, Sheet, Trigger,
};
use crate::units::{Distance, Num, Time, Weight};

/// How the party moves in one situation.
#[derive(Debug, Clone)]
pub struct Gait {
    /// Zero if it is blocked.
    pub mph: Num,
    pub blocked: Option<Blocked>,
    /// The name of the one who sets the pace.
    pub slowest: String,
    /// Whether some other mover could go faster.
    pub held_back: bool,
    pub medium: Medium,
    /// The rules' own hours under way a day, and the most that they allow.
    pub hours: Time,
    pub most_hours: Time,
    /// Miles an hour outside those hours.
    pub drift: Num,
    /// The share of the distance walked that is toward the goal.
    pub headway: Num,
    /// The most degrees by which the party strays while it is lost.
    pub veer: Num,
    /// How long it then holds to one wrong course. Never zero.
    pub veer_hours: Time,
    /// The party's boats come with it over land.
    pub brings_boats: bool,
    /// The time that the crossing among the words takes.
    pub crossing: Time,
    pub clocks: Vec<ResolvedClock>,
    pub triggers: Vec<ResolvedTrigger>,
    pub recoveries: Vec<Recovery>,
    /// Who rests while the party moves, being a passenger.
    pub at_ease: Vec<bool>,
    /// The land gives water, or the passage that the party has paid for does.
    pub finds_water: bool,
    /// What the party draws from its stores in a day, and what one person eats and drinks.
    pub needs: Provisions<Weight>,
    pub ration: Provisions<Weight>,
}

/// What the party moves over or through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    Land,
    Water,
    Air,
}

/// Who cannot move, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blocked {
    pub who: usize,
    /// A sentence that starts with their name.
    pub reason: String,
}

/// A clock, as it stands for one traveller.
#[derive(Debug, Clone)]
pub struct ResolvedClock {
    pub who: usize,
    pub clock: Id<ClockRule>,
    /// Only clocks that count marches are listed when they are not running, since their day may have begun elsewhere.
    pub running: bool,
    pub limit: Time,
    /// Zero where none is due, or the party pushes on.
    pub halt: Time,
    /// None where only a night resets it.
    pub rest: Option<Time>,
    pub attempt: Option<Attempt>,
    pub inputs: Inputs,
    pub escalation: i64,
}

/// A trigger whose tests hold for one traveller.
#[derive(Debug, Clone)]
pub struct ResolvedTrigger {
    pub who: usize,
    pub trigger: Id<Trigger>,
    pub inputs: Inputs,
}

/// What it takes for one traveller to get one level better.
#[derive(Debug, Clone)]
pub struct Recovery {
    pub who: usize,
    pub condition: Id<Condition>,
    pub rest: Time,
    pub attempt: Option<Attempt>,
    pub inputs: Inputs,
}

impl Gait {
    /// One traveller's clock, if it is listed.
    pub(crate) fn clock(&self, who: usize, clock: Id<ClockRule>) -> Option<&ResolvedClock> {
        let place = self
            .clocks
            .binary_search_by_key(&(who, clock.index()), |resolved| (resolved.who, resolved.clock.index()));
        Some(&self.clocks[place.ok()?])
    }

    /// Whether the party makes a roll to keep its way that it could fail.
    pub(crate) fn may_get_lost(&self, rules: &Rules) -> bool {
        let mut attempts = self.clocks.iter().filter_map(|clock| clock.attempt.as_ref());
        attempts
            .any(|it| rules.checks[it.check].purpose.loses_the_way && it.throw.is_none_or(|it| it.can_fail()))
    }

    /// The time that `distance` takes at `mph`.
    pub(crate) fn time_for(distance: Distance, mph: Num) -> Time {
        if mph <= Num::ZERO {
            Time::NEVER
        } else {
            Time::from_ticks((ticks_a_nanometre() / mph).of(distance.nanometres()))
        }
    }

    /// The distance covered in `time` at `mph`.
    pub(crate) fn distance_in(time: Time, mph: Num) -> Distance {
        Distance::from_nanometres((mph / ticks_a_nanometre()).of(time.ticks()))
    }
}

/// At one mile an hour.
fn ticks_a_nanometre() -> Num {
    const RATIO: Num = Num::in_lowest_terms(Time::HOUR.ticks(), Distance::MILE.nanometres());
    RATIO
}

impl Assessment<'_> {
    pub fn gait(&self) -> Gait {
        let known = &self.roster.rules.known;
        let pacer = self.sheet(self.slowest);
        let times = |figure: Id<Figure>| {
            self.movers().filter_map(move |(_, result)| result.sheet.time(Operand::Figure(figure)))
        };
        let least = |figure| {
            self.movers()
                .map(|(_, result)| result.sheet.get(figure).unwrap_or_default())
                .min()
                .unwrap_or_default()
        };
        let medium = match () {
            () if pacer.is(known.aloft) => Medium::Air,
            () if pacer.is(known.water) => Medium::Water,
            () => Medium::Land,
        };
        let (needs, ration) = self.needs();
        Gait {
            mph: self.mph(),
            blocked: self.blocked(),
            slowest: self.seats[self.slowest].traveller.name.clone(),
            held_back: self.movers().any(|(_, result)| !result.follows() && result.mph() > self.mph()),
            medium,
            hours: times(known.hours).min().unwrap_or(Time::DAY),
            most_hours: times(known.most_hours).fold(Time::DAY, Time::min),
            drift: least(known.drift).max(Num::ZERO),
            headway: least(known.headway).clamp(Num::ZERO, Num::ONE),
            veer: pacer.get(known.veer).unwrap_or_default(),
            veer_hours: pacer.time(Operand::Figure(known.veer_hours)).unwrap_or(Time::DAY).max(Time::MINUTE),
            brings_boats: self.movers().any(|(_, result)| result.sheet.is(known.brings_boats)),
            triggers: self.triggers(),
            crossing: times(known.ford_hours).max().unwrap_or_default(),
            clocks: self.clocks(),
            recoveries: self.recoveries(),
            at_ease: (0..=self.roster.members.len()).map(|who| self.is_at_ease(who)).collect(),
            finds_water: self.present().next().is_some_and(|(_, sheet, _)| sheet.is(known.finds_water)),
            needs,
            ration,
        }
        .at(self.pace, &self.roster.rules)
    }

    fn is_at_ease(&self, who: usize) -> bool {
        let known = &self.roster.rules.known;
        let Some(sheet) = self.results.get(who).map(|result| &result.sheet) else { return true };
        let rows = sheet.is(known.push) && self.seats[who].role() == Role::Person;
        sheet.is(known.passenger) || sheet.is(known.water) && sheet.is(known.carried) && !rows
    }

    fn blocked(&self) -> Option<Blocked> {
        let (result, name) = (&self.results[self.slowest], &self.seats[self.slowest].traveller.name);
        let why = match result.forbidden.and_then(|step| step.forbid.as_deref()) {
            Some(why) => why,
            None if result.mph() > Num::ZERO => return None,
            None if result.has_speed() => "has a speed of 0",
            None => "has no speed for this under these rules",
        };
        Some(Blocked { who: self.slowest, reason: format!("{name} {why}") })
    }

    /// In the order of the travellers, and for each in the order of the clocks.
    fn clocks(&self) -> Vec<ResolvedClock> {
        let resolved = self.present().flat_map(|(who, sheet, leads)| {
            let clocks =
                self.roster.rules.clocks.iter().filter(move |(_, it)| !it.off && (!it.party || leads));
            clocks.filter_map(move |(id, clock)| resolve(who, id, clock, sheet))
        });
        resolved.collect()
    }

    fn triggers(&self) -> Vec<ResolvedTrigger> {
        let resolved = self.present().flat_map(|(who, sheet, leads)| {
            let all = self.roster.rules.triggers.iter();
            let due = all.filter(move |(_, it)| (!it.party || leads) && it.when.holds(sheet));
            due.map(move |(trigger, it)| ResolvedTrigger {
                who,
                trigger,
                inputs: Inputs::new(it.effects.iter(), sheet),
            })
        });
        resolved.collect()
    }

    /// Each traveller who is not left behind, and whether theirs is the sheet that stands for the party.
    fn present(&self) -> impl Iterator<Item = (usize, &Sheet<'_>, bool)> {
        let present = self.results.iter().enumerate().filter(|(who, _)| !self.seats[*who].left_behind);
        present.enumerate().map(|(place, (who, result))| (who, &result.sheet, place == 0))
    }

    fn recoveries(&self) -> Vec<Recovery> {
        let conditions = &self.roster.rules.conditions;
        let sheets = self.present().map(|(who, sheet, _)| (who, sheet));
        let recoveries = sheets.flat_map(|(who, sheet)| {
            conditions.iter().filter(|(_, condition)| sheet.is(condition.level)).filter_map(
                move |(id, condition)| {
                    let attempt = condition.check.and_then(|check| Attempt::new(check, sheet));
                    let inputs = inputs_of(condition.check, sheet);
                    Some(Recovery { who, condition: id, rest: sheet.time(condition.rest?)?, attempt, inputs })
                },
            )
        });
        recoveries.collect()
    }

    fn needs(&self) -> (Provisions<Weight>, Provisions<Weight>) {
        let known = &self.roster.rules.known;
        let (mut needs, mut ration) = <(Provisions<Weight>, Provisions<Weight>)>::default();
        let members = self.roster.members.iter().zip(&self.results);
        for (member, result) in members.filter(|(_, result)| !result.sheet.is(known.left_behind)) {
            let eats = Provision::eaten_by(member.role);
            let kinds = [
                (eats, known.food_need, known.finds_food),
                (Provision::Water, known.water_need, known.finds_water),
            ];
            for (kind, figure, found) in kinds {
                let need = Weight::from_pounds(result.sheet.get(figure).unwrap_or_default().max(Num::ZERO));
                needs[kind] += if result.sheet.is(found) { Weight::ZERO } else { need };
                if member.role == Role::Person {
                    ration[kind] = ration[kind].max(need);
                }
            }
        }
        (needs, ration)
    }
}

fn inputs_of(check: Option<Id<Check>>, sheet: &Sheet) -> Inputs {
    Inputs::new(check.iter().flat_map(|&check| sheet.rules().checks[check].effects()), sheet)
}

fn resolve(who: usize, id: Id<ClockRule>, clock: &ClockRule, sheet: &Sheet) -> Option<ResolvedClock> {
    let rules = sheet.rules();
    let running = clock.when.holds(sheet);
    if !running && clock.counts != Counts::Marches {
        return None;
    }
    let halt = clock.halt.filter(|_| !sheet.is(rules.known.push));
    Some(ResolvedClock {
        who,
        clock: id,
        running,
        limit: sheet.time(clock.limit)?,
        halt: halt.and_then(|halt| sheet.time(halt)).unwrap_or_default(),
        rest: clock.rest.and_then(|rest| sheet.time(rest)),
        attempt: clock.check.and_then(|check| Attempt::new(check, sheet)),
        inputs: inputs_of(clock.check, sheet),
        escalation: clock.check.map_or(0, |check| rules.checks[check].escalation(sheet)),
    })
}
