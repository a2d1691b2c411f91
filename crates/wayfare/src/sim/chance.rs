//! What the simulator asks of the dice.

use super::{Expedition, WeatherSite};
use crate::compass::Direction;
use crate::dice::{Dice, Draw};
use crate::rules::{Check, Id, Rules, Throw, Trigger};
use crate::units::Time;

/// Where chance comes from: nowhere for a plan, a seed for odds, the table for play.
pub trait Chance {
    /// Whether this check is made at all.
    fn makes(&self, check: &Check) -> bool;

    /// The total thrown for a check, the worst if it takes several.
    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64;

    /// The total of dice that say how much, such as how many a forager feeds.
    fn amount(&mut self, roll: &AmountRoll) -> i64;

    /// What picks the direction of a lost party, for the `period`th time that it may change.
    fn veer(&self, period: u64) -> Draw;

    /// A day has the weather of the place where it begins.
    fn begin_day_at(&mut self, _site: Option<WeatherSite>) {}

    /// The weather on a day of the journey, counted from 0. None leaves it as the words say.
    fn weather(&mut self, day: u32) -> Option<DayWeather>;
}

/// The dice of a plan: every roll that can go well does, by the least margin.
#[derive(Debug, Clone, Copy)]
pub struct BestCase;

/// One check that falls due.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Roll {
    pub who: usize,
    pub check: Id<Check>,
    /// None where failure is certain.
    pub throw: Option<Throw>,
    pub at: Time,
    /// How many rolls its clock has called for since it was reset, this one included. A trigger's is 0.
    pub number: u32,
    /// The sides of the check's `damage_die`, or zero.
    pub damage_die: u16,
    /// It can only make worse what is at its worst already.
    pub changes_nothing: bool,
}

/// The check or trigger that brings some effects about, for one traveller at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cause {
    pub who: usize,
    pub rule: Rule,
    pub at: Time,
    pub number: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Check(Id<Check>),
    Trigger(Id<Trigger>),
}

/// Dice that an effect rolls.
#[derive(Debug, Clone, Copy)]
pub struct AmountRoll {
    pub cause: Cause,
    /// How many such rolls the same cause has made before.
    pub index: u8,
    pub dice: Dice,
}

/// A day's weather. Words that the user states win over it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DayWeather {
    /// A value of the `weather` figure.
    pub weather: u16,
    pub snow_inches: u16,
    pub fahrenheit: i16,
    pub night: i16,
    /// In mph.
    pub wind: Option<u8>,
    pub wind_from: Option<Direction>,
}

impl Roll {
    pub fn cause(&self) -> Cause {
        Cause { who: self.who, rule: Rule::Check(self.check), at: self.at, number: self.number }
    }
}

impl Rule {
    /// What a house rule calls it, and what a game master does.
    pub fn credit(self, rules: &Rules) -> &crate::rules::Credit {
        match self {
            Self::Check(check) => &rules.checks[check].credit,
            Self::Trigger(trigger) => &rules.triggers[trigger].credit,
        }
    }

    /// Whether it befalls the whole party at once.
    pub fn is_shared(self, rules: &Rules) -> bool {
        match self {
            Self::Check(check) => rules.checks[check].shared,
            Self::Trigger(trigger) => rules.triggers[trigger].party,
        }
    }
}

impl Chance for BestCase {
    fn makes(&self, check: &Check) -> bool {
        !check.purpose.unplanned && !check.is_table()
    }

    fn throw(&mut self, _: &Roll, throw: Throw) -> i64 {
        throw.bare_pass()
    }

    fn amount(&mut self, roll: &AmountRoll) -> i64 {
        roll.dice.min()
    }

    fn veer(&self, period: u64) -> Draw {
        Draw::new(period)
    }

    fn weather(&mut self, _: u32) -> Option<DayWeather> {
        None
    }
}

impl Cause {
    /// A clock numbers its rolls from 1.
    pub fn is_from_a_trigger(&self) -> bool {
        self.number == 0
    }

    /// The name of whom it befalls, unless that is the whole party.
    pub fn whom(&self, expedition: &Expedition) -> Option<String> {
        (!self.rule.is_shared(expedition.rules())).then(|| expedition.roster.name(self.who).to_owned())
    }
}
