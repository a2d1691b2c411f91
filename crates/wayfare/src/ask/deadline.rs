//! What is the least harmful way to be there by then?

use itertools::{Itertools, iproduct};
use schemars::JsonSchema;
use serde::Serialize;

use super::due::{Due, DueBy};
use super::forecast::{Going, Planned};
use super::{Context, Prefer, Setup};
use crate::journey::{ExpectedHarm, Orders, Path, Terms, Trials, USUAL_SEED};
use crate::pace::Assessment;
use crate::rules::Words;
use crate::sim::{BestCase, Expedition, Gaits, Leg, Simulator, TypedLegs, day_of, is_by};
use crate::units::{Num, Time};
use crate::{Error, Problem, Result};

/// Orders with less chance of working than this give way to harsher ones that have more.
const SLIM: f64 = 0.1;
/// How much likelier to arrive in time a slower way must be, to be taken.
const WORTH_A_DETOUR: f64 = 0.2;
/// How many sets of orders are rolled to find that out, and how many times each.
const MOST_SAMPLED: usize = 16;
const SAMPLE: u64 = 50;
/// Orders that fail so many times running are no way to arrive.
const LAST_CHANCES: u64 = 400;

/// The orders that arrive in time. Their chance of working is among the odds.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Deadline {
    pub by: DueBy,
    /// All the orders that the plan follows.
    pub orders: Orders,
    /// What had to be added to those given.
    pub added: Haste,
    /// Whether it keeps to roads and trails, because the faster way is too easily lost.
    pub keeps_to_ways: bool,
    /// Whether it takes the fastest way, because the surest is too slow.
    pub gambles: bool,
}

/// Orders that make a party faster.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Haste {
    pub pace: Option<String>,
    pub hours: Option<Time>,
    pub push: bool,
}

impl Due {
    /// The least harmful plan that arrives in time, or else an error that gives the earliest arrival.
    pub fn meet(&self, context: &Context, given: &Orders, going: Going) -> Result<(Planned, Deadline)> {
        let chance = |(planned, deadline): &(Planned, Deadline), trials| {
            self.chance(&context.setup, given, &deadline.added, &planned.path, trials)
        };
        let mut best = self.meet_going(context, given, going);
        if let Going::Route(question) = going {
            let (mut fastest, mut on_ways) = (question.clone(), question.clone());
            fastest.ways.prefer = Prefer::Fastest;
            on_ways.ways.avoid.push("trackless".to_owned());
            if best.is_err() && question.ways.prefer == Prefer::Likely {
                let met = self.meet_going(context, given, Going::Route(&fastest));
                best = met.map(|(planned, deadline)| (planned, Deadline { gambles: true, ..deadline }));
            } else if let Ok(met) = &best
                && met.0.plan.journey().hours_at_risk_of_getting_lost > Time::ZERO
                && let Ok(surer) = self.meet_going(context, given, Going::Route(&on_ways))
                && chance(&surer, SAMPLE)? > chance(met, SAMPLE)? + WORTH_A_DETOUR
            {
                best = Ok((surer.0, Deadline { keeps_to_ways: true, ..surer.1 }));
            }
        }
        let best = best?;
        if chance(&best, SAMPLE)? == 0.0 && chance(&best, LAST_CHANCES)? == 0.0 {
            return Err(self.hopeless(&going.plan(context, given)?));
        }
        Ok(best)
    }

    /// Whether a party that has not thought of hiring passage would arrive in time by that alone.
    pub fn is_met_by_hiring(&self, context: &Context, given: &Orders, going: Going) -> bool {
        let Going::Route(question) = going else { return false };
        let mut hiring = question.clone();
        (hiring.ways.hire, hiring.alternatives) = (true, 0);
        let is_in_time = |planned: Planned| {
            let journey = planned.plan.journey();
            journey.legs.iter().any(|leg| leg.words.by.is_some())
                && is_by(planned.arrival(), self.moment)
                && journey.likely_day.is_some_and(|day| day <= day_of(self.moment))
        };
        !question.ways.hire
            && context.map.iter().flat_map(|map| &map.places).any(|place| place.port)
            && Going::Route(&hiring).plan(context, given).is_ok_and(is_in_time)
    }

    fn meet_going(&self, context: &Context, given: &Orders, going: Going) -> Result<(Planned, Deadline)> {
        let (setup, gaits) = (&context.setup, Gaits::default());
        let usual = going.plan(context, given)?;
        let (mut in_time, mut earliest) = (Vec::new(), (usual.arrival(), Haste::default()));
        let (bears, mut late) = (hit_points(&usual.expedition), vec![earliest.clone()]);
        for haste in Haste::open_to(&usual.expedition, given) {
            let expedition = haste.expedition(setup, given)?;
            let mut sim =
                Simulator::new(&expedition, &gaits, BestCase, ExpectedHarm::new(&setup.rules, &bears));
            // Orders that stop the party, or that cannot be worked out, are no way to arrive.
            let (legs, last_day) = (usual.legs_for(&expedition), day_of(earliest.0.max(self.moment)));
            if sim.complete_by(&mut TypedLegs::new(&legs), Time::DAY.times(last_day.into())) != Ok(true) {
                continue;
            }
            // The orders given are the game master's own affair.
            if sim.observer.fells_someone && haste != Haste::default() {
                continue;
            }
            let (arrival, points) = (sim.progress.now, sim.observer.peril.harm);
            if is_by(arrival, self.moment) {
                in_time.push((points, haste));
                // The mildest orders come first, so nothing after this can be better.
                if points == 0.0 {
                    break;
                }
            } else if !is_by(earliest.0, arrival) {
                earliest = (arrival, haste);
                late.push(earliest.clone());
            }
        }
        in_time.sort_by(|a, b| a.0.total_cmp(&b.0));
        let stands_a_chance = |(_, haste): &(f64, Haste)| {
            self.chance(&context.setup, given, haste, &usual.path, SAMPLE).is_ok_and(|it| it >= SLIM)
        };
        if in_time.len() > 1
            && let Some(place) = in_time.iter().take(MOST_SAMPLED).position(stands_a_chance)
        {
            in_time.rotate_left(place);
        }
        // On a map, new orders may find a new way. That also gives the fastest orders a last chance.
        for added in in_time.into_iter().map(|(_, haste)| haste).chain([earliest.1.clone()]) {
            let orders = added.added_to(given);
            match going.plan(context, &orders) {
                Ok(planned) if is_by(planned.arrival(), self.moment) => {
                    return Ok((
                        planned,
                        Deadline {
                            by: self.shown.clone(),
                            orders,
                            added,
                            keeps_to_ways: false,
                            gambles: false,
                        },
                    ));
                }
                Ok(planned) if added == earliest.1 => earliest.0 = planned.arrival(),
                _ => {}
            }
        }
        let mildest =
            late.iter().find(|(arrival, _)| day_of(*arrival) == day_of(earliest.0)).unwrap_or(&earliest);
        Err(self.missed(&usual.expedition, mildest.0, &mildest.1))
    }

    /// Roughly how often these orders arrive in time.
    fn chance(&self, setup: &Setup, given: &Orders, haste: &Haste, path: &Path, trials: u64) -> Result<f64> {
        let expedition = haste.expedition(setup, given)?;
        let (climate, deadline) = (setup.climate.as_ref(), Some(self.moment));
        let terms = Terms {
            climate,
            planned_days: day_of(self.moment),
            deadline,
            trials: Some(trials),
            seed: USUAL_SEED,
        };
        let mut path = path.clone();
        match &mut path {
            Path::Legs(legs) => expedition.settle_vessel_hours(legs),
            Path::Route(route) => route.terms.expedition = expedition.clone(),
        }
        let trials = Trials::new(&expedition, &path, terms)?;
        Ok(trials.odds(&trials.run()?).in_time.unwrap_or_default())
    }

    fn hopeless(&self, usual: &Planned) -> Error {
        let likely = usual.plan.journey().likely_day.map(|day| format!("; it usually arrives on day {day}"));
        let problem =
            Problem::new(format!("the party cannot arrive by {}{}", self.shown, likely.unwrap_or_default()));
        let help =
            format!("it could if every roll went well, but that failed in each of {LAST_CHANCES} trials");
        Error::impossible(problem.help(help))
    }

    fn missed(&self, expedition: &Expedition, earliest: Time, haste: &Haste) -> Error {
        let date = expedition.show_date(earliest).map(|date| format!(" ({date})")).unwrap_or_default();
        let (by, day) = (&self.shown, day_of(earliest));
        let problem =
            Problem::new(format!("the party cannot arrive by {by}; the earliest is day {day}{date}"));
        let orders = haste.told();
        let help = format!(
            "that takes {}, if every roll goes well; orders that would fell someone are left out",
            orders.join(" and ")
        );
        Error::impossible(if orders.is_empty() { problem } else { problem.help(help) })
    }
}

impl Planned {
    pub(super) fn arrival(&self) -> Time {
        self.expedition.late + self.plan.journey().elapsed_hours
    }

    /// The same legs, for the party under other orders.
    fn legs_for(&self, expedition: &Expedition) -> Vec<Leg> {
        let mut legs = self.plan.journey().legs.clone();
        if let Path::Legs(_) = self.path {
            expedition.settle_vessel_hours(&mut legs);
        }
        legs
    }
}

impl Haste {
    /// Each order in words: `10 hours a day`.
    pub fn told(&self) -> Vec<String> {
        let hours = self.hours.map(|hours| format!("{} a day", hours).replace(" h ", " hours "));
        let pace = self.pace.as_ref().map(|pace| format!("the {} pace", pace.replace('-', " ")));
        [hours, pace, self.push.then(|| "no halts".to_owned())].into_iter().flatten().collect()
    }

    /// Every choice among the orders that were not given, the mildest first.
    fn open_to(expedition: &Expedition, given: &Orders) -> Vec<Self> {
        let rules = expedition.rules();
        let words = rules.figures[rules.known.pace].words().iter().skip(1);
        let paces =
            words.filter(|_| !expedition.words.has(rules.known.pace)).filter(|word| rules.has_use_for(word));
        let paces = [None].into_iter().chain(paces.map(Some)).enumerate().collect_vec();
        let usual = rules.usual_hours();
        let hours = (1..=24).filter(|_| given.hours.is_none()).map(|hours| Some(Time::HOUR.times(hours)));
        let pushes = [false, true].into_iter().take(if given.push { 1 } else { 2 });
        iproduct!(pushes, [None].into_iter().chain(hours), paces)
            // Short days are worth trying only to make up for a hard pace.
            .filter(|(_, hours, (_, pace))| pace.is_some() || hours.is_none_or(|hours| hours >= usual))
            .sorted_by_key(|&(push, hours, (pace, _))| (push, hours.unwrap_or(usual).max(usual), pace))
            .map(|(push, hours, (_, pace))| Self { pace: pace.cloned(), hours, push })
            .collect()
    }

    /// The party under these orders too, for legs that have been read already.
    fn expedition(&self, setup: &Setup, given: &Orders) -> Result<Expedition> {
        let mut expedition = setup.expedition(&self.added_to(given))?;
        // The legs have the fords among them.
        expedition.words.clear(setup.rules.known.fords);
        Ok(expedition)
    }

    fn added_to(&self, given: &Orders) -> Orders {
        let with = [given.with.as_str()].into_iter().chain(self.pace.as_deref()).join(" ").trim().to_owned();
        Orders { with, hours: self.hours.or(given.hours), push: self.push || given.push, ..given.clone() }
    }
}

fn hit_points(expedition: &Expedition) -> Vec<f64> {
    let known = &expedition.rules().known;
    let assessment = Assessment::new(&expedition.roster, &expedition.situation(&Words::default()), false);
    let of = |who| assessment.sheet(who).get(known.hit_points).map_or(f64::INFINITY, Num::to_f64);
    (0..expedition.roster.members.len()).map(of).collect()
}
