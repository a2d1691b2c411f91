//! The simulator's progress, by name. What a later release's rules or a changed party no longer have is let go.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::state::{Store, exact};
use super::unread::Unread;
use super::{Audience, Phrase};
use crate::Result;
use crate::party::{Provision, Roster};
use crate::rules::{Condition, FAR, Id};
use crate::sim::{BestCase, ClockState, Expedition, Gaits, HeldCondition, Progress, Simulator};
use crate::units::{Distance, Num, Time};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct SavedProgress {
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
    #[serde(default, with = "exact")]
    delayed_until: Time,
    #[serde(default)]
    has_dawned: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    came_late: bool,
    foraged: i64,
    pub short: Vec<Provision>,
    clocks: Unread<SavedClock>,
    conditions: Vec<SavedCondition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pools: Vec<SavedPool>,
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
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    failures: u16,
    harder: i64,
    #[serde(with = "exact")]
    last_ran: Time,
    rest: Option<Time>,
    #[serde(with = "exact")]
    halt_until: Time,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SavedCondition {
    /// None where the whole party shares it.
    who: Option<String>,
    state: String,
    level: String,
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SavedPool {
    who: Option<String>,
    pool: String,
    says: String,
    left: i64,
    seen_by: SeenBy,
}

impl SavedCondition {
    fn of(held: &HeldCondition, roster: &Roster) -> Self {
        let (rules, condition) = (&roster.rules, &roster.rules.conditions[held.condition]);
        Self {
            seen_by: if condition.lost { SeenBy::Nobody } else { SeenBy::unless(condition.secret) },
            who: (!condition.party).then(|| roster.name(held.who).to_owned()),
            state: rules.conditions.name(held.condition).to_owned(),
            level: rules.figures[condition.level].show(Num::whole(held.level.into())),
            resting_since: held.resting_since,
            extra_rest: held.extra_rest,
        }
    }
}

impl SeenBy {
    fn unless(secret: bool) -> Self {
        if secret { Self::GameMaster } else { Self::All }
    }

    fn includes(self, audience: Audience) -> bool {
        self == Self::All || self == Self::GameMaster && audience == Audience::GameMaster
    }
}

impl SavedProgress {
    pub fn of(progress: &Progress, expedition: &Expedition) -> Self {
        let (rules, name) = (expedition.rules(), |who| expedition.roster.name(who).to_owned());
        let clocks = progress.clocks.iter().map(|state| {
            let &ClockState {
                limit, left, spent, rolls, failures, harder, last_ran, rest, halt_until, ..
            } = state;
            let (who, clock) = (name(state.who), rules.clocks.name(state.clock).to_owned());
            SavedClock { who, clock, limit, left, spent, rolls, failures, harder, last_ran, rest, halt_until }
        });
        let conditions = progress.conditions.iter().map(|held| SavedCondition::of(held, &expedition.roster));
        let pools = expedition.pools.iter().zip(&progress.pools).map(|(held, &left)| {
            let pool = &rules.pools[held.pool];
            SavedPool {
                who: (!pool.party).then(|| name(held.who)),
                pool: rules.pools.name(held.pool).to_owned(),
                says: pool.credit.says.clone(),
                left,
                seen_by: SeenBy::unless(pool.secret),
            }
        });
        Self {
            day: progress.day + 1,
            now: progress.now,
            morning: expedition.morning,
            travelled: progress.travelled,
            last_active: progress.last_active,
            halted: progress.halted,
            delayed_until: progress.delayed_until,
            has_dawned: progress.has_dawned,
            came_late: progress.came_late,
            foraged: progress.foraged,
            short: Provision::ALL.into_iter().filter(|&kind| progress.situation.short[kind]).collect(),
            clocks: Unread::new(&clocks.collect::<Vec<_>>()),
            conditions: conditions.collect(),
            pools: pools.collect(),
        }
    }

    /// The day, counted from 0, and the moment, each within what the simulator can take.
    pub fn moment(&self) -> (u32, Time) {
        let day = self.day.clamp(1, Time::MOST_DAYS as u32) - 1;
        let morning = Time::DAY.times(day.into());
        (day, self.now.clamp(morning, morning + Time::DAY))
    }

    pub fn restore(&self, expedition: &Expedition, stores: &[Store]) -> Result<Progress> {
        let (roster, rules) = (&expedition.roster, expedition.rules());
        let seats: FxHashMap<_, _> = (0..=roster.members.len()).map(|who| (roster.name(who), who)).collect();
        let seat = |who: &Option<String>| who.as_deref().map_or(Some(0), |who| seats.get(who).copied());
        let mut sim = Simulator::new(expedition, &Gaits::default(), BestCase, ());
        let progress = &mut sim.progress;
        (progress.day, progress.now) = self.moment();
        (progress.travelled, progress.last_active) = (self.travelled, self.last_active);
        (progress.halted, progress.foraged) = (self.halted, self.foraged.clamp(0, FAR));
        (progress.delayed_until, progress.has_dawned) = (self.delayed_until, self.has_dawned);
        progress.came_late = self.came_late;
        progress.situation.stores = stores.iter().map(|store| store.left).collect();
        self.short.iter().for_each(|&kind| progress.situation.short[kind] = true);

        for saved in &self.clocks.read()? {
            let Some((&who, clock)) = seats.get(saved.who.as_str()).zip(rules.clocks.find(&saved.clock))
            else {
                continue;
            };
            let &SavedClock { limit, left, spent, failures, last_ran, rest, halt_until, .. } = saved;
            let (rolls, harder) = (saved.rolls.min(FAR as u32), saved.harder.clamp(-FAR, FAR));
            let state = ClockState {
                who,
                clock,
                limit,
                left,
                spent,
                failures,
                rolls,
                harder,
                last_ran,
                rest,
                halt_until,
            };
            let mark = rules.clocks[clock].spent;
            if rules.heeds(mark) {
                progress.situation.mark(who, mark, state.stage(&rules.clocks[clock]));
            }
            progress.clocks.push(state);
        }
        progress.clocks.sort_by_key(|state| (state.who, state.clock.index()));

        for saved in &self.conditions {
            let Some((who, id)) = seat(&saved.who).zip(rules.conditions.find(&saved.state)) else { continue };
            let level = rules.figures[rules.conditions[id].level].word(&saved.level).unwrap_or(Num::ONE);
            sim.shift(who, id, level.floor() as i8, saved.extra_rest);
            if let Ok(place) = sim.progress.held(who, id) {
                sim.progress.conditions[place].resting_since = saved.resting_since;
            }
        }
        for saved in &self.pools {
            let wanted = seat(&saved.who).zip(rules.pools.find(&saved.pool));
            if let Some(place) =
                expedition.pools.iter().position(|held| Some((held.who, held.pool)) == wanted)
            {
                sim.set_pool(place, saved.left);
            }
        }
        Ok(sim.progress)
    }

    /// Puts a member at a level of a condition, from now.
    pub fn inflict(&mut self, roster: &Roster, who: usize, condition: Id<Condition>, level: u8) {
        let held = HeldCondition { who, condition, level, resting_since: self.now, extra_rest: Time::ZERO };
        let new = SavedCondition::of(&held, roster);
        self.conditions.retain(|old| (&old.who, &old.state) != (&new.who, &new.state));
        self.conditions.push(new);
    }

    pub fn rename(&mut self, was: &str, is: &str) -> Result<()> {
        let mut clocks = self.clocks.read()?;
        let conditions = self.conditions.iter_mut().map(|it| &mut it.who);
        let own = conditions.chain(self.pools.iter_mut().map(|it| &mut it.who)).flatten();
        let names = own.chain(clocks.iter_mut().map(|it| &mut it.who));
        names.filter(|name| *name == was).for_each(|name| is.clone_into(name));
        self.clocks = Unread::new(&clocks);
        Ok(())
    }

    pub fn conditions(&self, audience: Audience) -> impl Iterator<Item = Phrase> {
        let shown = self.conditions.iter().filter(move |it| it.seen_by.includes(audience));
        shown.map(|it| Phrase::Condition { who: it.who.clone(), level: it.level.clone() })
    }

    pub fn pools(&self, audience: Audience) -> impl Iterator<Item = Phrase> {
        let shown = self.pools.iter().filter(move |it| it.seen_by.includes(audience));
        shown.map(|it| Phrase::Pool { who: it.who.clone(), pool: it.says.clone(), left: it.left })
    }
}
