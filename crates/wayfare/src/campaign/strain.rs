//! The simulator's progress, by name. What a later release's rules or a changed party no longer have is let go.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Audience;
use super::lost::lost_states;
use super::run::Run;
use super::state::exact;
use crate::journey::ClockState;
use crate::party::Provision;
use crate::units::{Distance, Num, Time};

/// Past any count that play can reach, and far from overflow.
const FAR: i64 = 1_000_000_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Strain {
    /// Counted from 1.
    pub day: u32,
    #[serde(with = "exact")]
    pub now: Time,
    /// The time since midnight at which each day begins.
    #[serde(with = "exact")]
    pub morning: Time,
    #[serde(with = "exact")]
    pub travelled: Distance,
    #[serde(with = "exact")]
    pub last_active: Time,
    #[serde(with = "exact")]
    halted: Time,
    foraged: i64,
    pub short: Vec<Provision>,
    clocks: Vec<SavedClock>,
    pub conditions: Vec<Condition>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SavedClock {
    who: String,
    clock: String,
    #[serde(with = "exact")]
    limit: Time,
    #[serde(with = "exact")]
    left: Time,
    spent: bool,
    rolls: u32,
    harder: i64,
    #[serde(with = "exact")]
    last_ran: Time,
    rest: Option<Time>,
    #[serde(with = "exact")]
    halt_until: Time,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Condition {
    /// None where the whole party shares it.
    pub who: Option<String>,
    pub state: String,
    pub level: String,
    #[serde(with = "exact")]
    resting_since: Time,
    #[serde(with = "exact")]
    extra_rest: Time,
    seen_by: SeenBy,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SeenBy {
    All,
    GameMaster,
    /// It is part of being lost, which a status tells of in its own way.
    Nobody,
}

impl Condition {
    pub fn is_shown_to(&self, audience: Audience) -> bool {
        match self.seen_by {
            SeenBy::All => true,
            SeenBy::GameMaster => audience == Audience::GameMaster,
            SeenBy::Nobody => false,
        }
    }
}

impl Run<'_> {
    pub(super) fn save_strain(&mut self) {
        let (expedition, progress) = (self.sim.expedition, &self.sim.progress);
        let (rules, name) = (expedition.rules(), |who| expedition.roster.name(who).to_owned());
        let clocks = progress.clocks.iter().map(|dial| {
            let &ClockState { limit, left, spent, rolls, harder, last_ran, rest, halt_until, .. } = dial;
            let (who, clock) = (name(dial.who), rules.clocks.name(dial.clock).to_owned());
            SavedClock { who, clock, limit, left, spent, rolls, harder, last_ran, rest, halt_until }
        });
        let conditions = progress.conditions.iter().map(|ailment| {
            let state = &rules.conditions[ailment.state];
            let seen_by = match state.secret {
                _ if lost_states(rules).contains(&ailment.state) => SeenBy::Nobody,
                true => SeenBy::GameMaster,
                false => SeenBy::All,
            };
            Condition {
                seen_by,
                who: (!state.party).then(|| name(ailment.who)),
                state: rules.conditions.name(ailment.state).to_owned(),
                level: rules.figures[state.level].show(Num::whole(ailment.level.into())),
                resting_since: ailment.resting_since,
                extra_rest: ailment.extra_rest,
            }
        });
        self.state.strain = Strain {
            day: progress.day + 1,
            now: progress.now,
            morning: expedition.morning,
            travelled: progress.travelled,
            last_active: progress.last_active,
            halted: progress.halted,
            foraged: progress.foraged,
            short: Provision::ALL.into_iter().filter(|&kind| progress.situation.short[kind]).collect(),
            clocks: clocks.collect(),
            conditions: conditions.collect(),
        };
        self.state
            .stores
            .iter_mut()
            .zip(&progress.situation.stores)
            .for_each(|(store, left)| store.left = *left);
    }

    pub(super) fn restore_strain(&mut self) {
        let (roster, strain) = (&self.sim.expedition.roster, &self.state.strain);
        let (rules, progress) = (roster.rules, &mut self.sim.progress);
        let seats: FxHashMap<_, _> = (0..=roster.members.len()).map(|who| (roster.name(who), who)).collect();
        progress.day = strain.day.clamp(1, Time::MOST_DAYS as u32) - 1;
        progress.now = strain.now.clamp(progress.this_morning(), progress.next_morning());
        (progress.travelled, progress.last_active) = (strain.travelled, strain.last_active);
        (progress.halted, progress.foraged) = (strain.halted, strain.foraged.clamp(0, FAR));
        progress.situation.stores = self.state.stores.iter().map(|store| store.left).collect();
        strain.short.iter().for_each(|&kind| progress.situation.short[kind] = true);

        for reading in &strain.clocks {
            let Some((&who, clock)) = seats.get(reading.who.as_str()).zip(rules.clocks.find(&reading.clock))
            else {
                continue;
            };
            let &SavedClock { limit, left, spent, last_ran, rest, halt_until, .. } = reading;
            let (rolls, harder) = (reading.rolls.min(FAR as u32), reading.harder.clamp(-FAR, FAR));
            progress.clocks.push(ClockState {
                who,
                clock,
                limit,
                left,
                spent,
                rolls,
                harder,
                last_ran,
                rest,
                halt_until,
            });
            let mark = rules.clocks[clock].spent;
            progress.situation.mark(who, mark, u8::from(spent && rules.heeds(mark)));
        }
        progress.clocks.sort_by_key(|dial| (dial.who, dial.clock.index()));

        for condition in &strain.conditions {
            let who = condition.who.as_deref().map_or(Some(&0), |who| seats.get(who));
            let Some((&who, state)) = who.zip(rules.conditions.find(&condition.state)) else { continue };
            let level =
                rules.figures[rules.conditions[state].level].word(&condition.level).unwrap_or(Num::ONE);
            self.sim.shift(who, state, level.floor() as i8, condition.extra_rest);
            if let Ok(place) = self.sim.progress.ailment(who, state) {
                self.sim.progress.conditions[place].resting_since = condition.resting_since;
            }
        }
        self.sim.observer.noted.clear();
    }
}
