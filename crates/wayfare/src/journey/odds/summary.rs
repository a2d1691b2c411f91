//! The odds as they are reported. A chance runs from 0 to 1.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::tally::slot;
use super::{Setting, Tally, Trials};
use crate::calendar::Season;
use crate::money::Sum;
use crate::party::Provision;
use crate::units::{Time, Weight};

/// What many trials of a journey come to.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Odds {
    pub trials: u64,
    pub seed: u64,
    /// The chance of arriving on each day.
    pub arrival_day: BTreeMap<u32, f64>,
    /// The date on which each of those days begins, if the journey has one.
    pub dates: BTreeMap<u32, String>,
    /// The day by which the party has arrived half the time, and nine times in ten, if it arrives so often.
    pub half_by_day: Option<u32>,
    pub nine_in_ten_by_day: Option<u32>,
    /// That the party can go no further, or is still out after `last_day`.
    pub never_arrives: f64,
    pub last_day: u32,
    /// That it arrives by the deadline, if it has one.
    pub in_time: Option<f64>,
    /// That it loses its way at least once.
    pub lost: f64,
    /// That it comes to a way that is closed, and must wait or go round.
    pub closed: f64,
    pub members: Vec<MemberOdds>,
    pub supplies: Vec<SupplyOdds>,
    /// None if the party never arrives.
    pub cost: Option<CostOdds>,
    /// The climate that the weather was rolled from, and the season at setting out.
    pub weather: Option<(String, Season)>,
}

/// What is enough to pay for half of the journeys that arrive, and for nine in ten.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct CostOdds {
    pub half: Sum,
    pub nine_in_ten: Sum,
}

/// How one member fares over the trials.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct MemberOdds {
    pub name: String,
    /// That they come to any harm.
    pub harmed: f64,
    pub harms: Vec<Harm>,
}

/// A check that one member fails at least once.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Harm {
    pub check: String,
    pub harm: String,
    pub chance: f64,
}

/// How one provision lasts over the trials.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct SupplyOdds {
    pub kind: Provision,
    /// What is enough, between refills, for nine in ten of the journeys that arrive.
    pub enough: Weight,
    /// That what the party carries falls short, if it lists any.
    pub runs_out: Option<f64>,
}

impl Trials<'_> {
    /// What a tally of these trials, or of those run so far, comes to.
    pub fn odds(&self, tally: &Tally) -> Odds {
        let mut odds = self.setting.odds(tally);
        let along = self.setting.skies.as_ref().and_then(|skies| self.path.climates(skies));
        odds.weather = odds.weather.map(|(usual, season)| (along.unwrap_or(usual), season));
        odds
    }
}

impl Setting<'_> {
    pub(super) fn odds(&self, tally: &Tally) -> Odds {
        let date = |&day: &u32| Some((day, self.expedition.show_date(Time::DAY.times(i64::from(day) - 1))?));
        let arrived: u64 = tally.arrivals.values().sum();
        let supply = |kind| {
            let enough = tenths(&tally.packs[kind], arrived, 9).filter(|enough| *enough > Weight::ZERO)?;
            let listed = self.expedition.roster.supplies.iter().any(|supply| supply.kind == kind);
            Some(SupplyOdds { kind, enough, runs_out: listed.then(|| tally.chance(tally.ran_out[kind])) })
        };
        let cost = |share| {
            tenths(&tally.costs, arrived, share).map(|it| self.expedition.rules().prices.coins.sum(it))
        };
        Odds {
            trials: tally.trials,
            seed: self.seed,
            arrival_day: tally.arrivals.iter().map(|(&day, &count)| (day, tally.chance(count))).collect(),
            dates: tally.arrivals.keys().filter_map(date).collect(),
            half_by_day: tenths(&tally.arrivals, tally.trials, 5),
            nine_in_ten_by_day: tenths(&tally.arrivals, tally.trials, 9),
            never_arrives: tally.chance(tally.trials - arrived),
            last_day: self.last_day,
            in_time: self.deadline.map(|_| tally.chance(tally.in_time)),
            lost: tally.chance(tally.lost),
            closed: tally.chance(tally.closed),
            members: (0..self.expedition.roster.members.len()).map(|who| self.member(who, tally)).collect(),
            supplies: Provision::ALL.into_iter().filter_map(supply).collect(),
            cost: cost(5).zip(cost(9)).map(|(half, nine_in_ten)| CostOdds { half, nine_in_ten }),
            weather: self
                .skies
                .as_ref()
                .map(|skies| (skies.climate(None).name().to_owned(), skies.season(0))),
        }
    }

    fn member(&self, who: usize, tally: &Tally) -> MemberOdds {
        let checks = &self.expedition.rules().checks;
        let harmful = checks.iter().filter(|(_, check)| check.purpose.harms);
        let harms = harmful.filter_map(|(id, check)| {
            // A roll for the whole party is kept as the first member's.
            let who = if check.shared { 0 } else { who };
            let count = *tally.failed.get(slot(checks.count(), who, id)).filter(|count| **count > 0)?;
            Some(Harm {
                check: check.credit.says.clone(),
                harm: check.harm_of(1, 0)
                    + if check.damage().is_some_and(|(_, doubles)| doubles) { ", doubling" } else { "" },
                chance: tally.chance(count),
            })
        });
        MemberOdds {
            name: self.expedition.roster.name(who).to_owned(),
            harmed: tally.chance(tally.harmed.get(who).copied().unwrap_or_default()),
            harms: harms.sorted_by(|a, b| b.chance.total_cmp(&a.chance)).collect(),
        }
    }
}

impl Tally {
    fn chance(&self, count: u64) -> f64 {
        count as f64 / self.trials.max(1) as f64
    }
}

/// The least value that covers so many tenths of `total`.
pub(super) fn tenths<K: Copy>(counts: &BTreeMap<K, u64>, total: u64, tenths: u64) -> Option<K> {
    let mut covered = 0;
    counts.iter().find_map(|(&value, count)| {
        covered += count;
        (covered * 10 >= total * tenths).then_some(value)
    })
}
