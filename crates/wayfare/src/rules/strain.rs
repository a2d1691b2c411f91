//! What wears on a party, and when: clocks, triggers, conditions and pools.

use super::catalog::Id;
use super::figure::Figure;
use super::step::{Operand, When};
use super::{Check, Counts, Credit, Effect, Moment, Rules, Sheet};
use crate::Problem;
use crate::spelling::slug;
use crate::units::Time;

#[derive(Debug, Clone)]
pub struct ClockRule {
    pub credit: Credit,
    /// The switch that is on while the clock is past its limit.
    pub spent: Id<Figure>,
    pub off: bool,
    pub when: When,
    pub counts: Counts,
    pub party: bool,
    pub limit: Operand,
    /// How many times its limit comes round. It is 1 where there is a check.
    pub stages: u8,
    pub halt: Option<Operand>,
    /// None where only a night resets it.
    pub rest: Option<Operand>,
    pub check: Option<Id<Check>>,
    /// Never empty, and the last is never zero.
    pub gaps: Vec<Time>,
}

#[derive(Debug, Clone)]
pub struct Trigger {
    pub credit: Credit,
    pub on: Moment,
    pub when: When,
    pub party: bool,
    pub effects: Vec<Effect>,
}

/// What a rule file calls a state.
#[derive(Debug, Clone)]
pub struct Condition {
    pub credit: Credit,
    /// The figure that holds its level.
    pub level: Id<Figure>,
    pub rest: Option<Operand>,
    pub nightly: bool,
    pub check: Option<Id<Check>>,
    pub party: bool,
    pub secret: bool,
    /// It is being lost, or being unaware of that.
    pub lost: bool,
}

#[derive(Debug, Clone)]
pub struct Pool {
    pub credit: Credit,
    /// The figure through which rules read it.
    pub amount: Id<Figure>,
    pub start: Operand,
    pub most: Operand,
    pub least: i64,
    pub nightly: bool,
    pub party: bool,
    pub secret: bool,
}

impl ClockRule {
    /// The time from one check to the next, after `made` of them.
    pub fn gap(&self, made: u32) -> Time {
        self.gaps[(made as usize).min(self.gaps.len() - 1)]
    }
}

impl Condition {
    /// Whose it is when `who` has it. One that all share is kept once, as the first member's.
    pub(crate) fn holder(&self, who: usize) -> usize {
        if self.party { 0 } else { who }
    }

    /// Its highest level.
    pub(crate) fn worst(&self, rules: &Rules) -> u8 {
        rules.figures[self.level].words().len() as u8 - 1
    }
}

impl Rules {
    /// The hours under way a day, before any step or order changes them.
    pub(crate) fn usual_hours(&self) -> Time {
        Sheet::new(self).time(Operand::Figure(self.known.hours)).unwrap_or(Time::DAY)
    }

    /// The conditions that make up being lost. Their levels count together.
    pub(crate) fn lost_conditions(&self) -> impl Iterator<Item = (Id<Condition>, &Condition)> {
        self.conditions.iter().filter(|(_, condition)| condition.lost)
    }

    /// Each level of each condition that a member can be given, with its word. Level 0 is being free of it.
    pub fn condition_levels(&self) -> impl Iterator<Item = (Id<Condition>, u8, &str)> {
        self.conditions.iter().filter(|(_, condition)| !condition.lost).flat_map(|(id, condition)| {
            (0..)
                .zip(self.figures[condition.level].words())
                .map(move |(level, word)| (id, level, word.as_str()))
        })
    }

    /// The conditions that a member can be in, as they are typed.
    pub fn condition_words(&self) -> impl Iterator<Item = &str> {
        self.condition_levels().filter(|(_, level, _)| *level > 0).map(|(.., word)| word)
    }

    /// The condition and level that `typed` names: `exhausted-2` or `exhaustion 2`, or either alone for the first level.
    pub fn condition(&self, typed: &str) -> Result<(Id<Condition>, u8), Problem> {
        self.find_condition(&slug(typed)).ok_or_else(|| {
            let choices = self.condition_words().collect::<Vec<_>>().join(", ");
            Problem::new(format!("unknown condition `{typed}`")).help(format!("these rules have: {choices}"))
        })
    }

    pub(crate) fn find_condition(&self, slug: &str) -> Option<(Id<Condition>, u8)> {
        let numbered = slug.rsplit_once('-').and_then(|(stem, level)| Some((stem, level.parse().ok()?)));
        let (stem, wanted) = numbered.unwrap_or((slug, 1));
        let is_loosely = |&(id, level, word): &(Id<Condition>, u8, &str)| {
            level == wanted && (self.conditions.name(id) == stem || word.strip_suffix("-1") == Some(stem))
        };
        let exact = self.condition_levels().find(|(.., word)| *word == slug);
        exact.or_else(|| self.condition_levels().find(is_loosely)).map(|(id, level, _)| (id, level))
    }

    /// The triggers that the game master can give as orders.
    pub fn orders(&self) -> impl Iterator<Item = (Id<Trigger>, &Trigger)> {
        self.triggers.iter().filter(|(_, trigger)| trigger.on == Moment::Order)
    }
}
