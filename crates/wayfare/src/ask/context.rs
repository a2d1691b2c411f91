//! What questions are asked of.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::calendar::Calendar;
use crate::map::Map;
use crate::party::Party;
use crate::planner::{Planner, Stop, Terms, Ways};
use crate::rules::Rules;
use crate::sim::{Expedition, Orders};
use crate::units::DistanceUnit;
use crate::weather::Climate;
use crate::{Problem, Result, Source};

/// A game, a party and perhaps a map. Its methods are the questions that Wayfare answers.
///
/// Keep it from one question to the next. It holds on to what it has prepared for the party on the map, and uses that
/// again for as long as it still holds. Its fields may be changed at any time.
#[derive(Clone)]
pub struct Context {
    pub setup: Setup,
    pub map: Option<Map>,
    planner: Rc<RefCell<Option<Planner>>>,
}

/// What the game master has brought to the table.
#[derive(Debug, Clone)]
pub struct Setup {
    pub rules: Rules,
    pub party: Party,
    /// Needed only for orders with a start date.
    pub calendar: Option<Calendar>,
    /// Where weather is rolled from, for odds and in play.
    pub climate: Option<Climate>,
}

/// A setup as the user gives it, but for the rules.
#[derive(Debug, Clone, Default)]
pub struct SetupInput {
    pub party: PartyInput,
    /// With none, a start date says which bundled calendar is meant.
    pub calendar: Option<Source>,
    pub climate: Option<Source>,
}

/// A list such as `6 human on light-horse`, or a party file.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum PartyInput {
    /// An empty one is one human.
    List(String),
    File(Source),
}

impl Context {
    pub fn new(setup: Setup) -> Self {
        Self { setup, map: None, planner: Rc::default() }
    }

    #[must_use]
    pub fn with_map(self, map: Map) -> Self {
        Self { map: Some(map), ..self }
    }

    /// The same game and party on another map. What is prepared there is kept apart.
    #[must_use]
    pub fn on(&self, map: &Map) -> Self {
        Self::new(self.setup.clone()).with_map(map.clone())
    }

    /// The map, for a question that needs one.
    pub fn map(&self) -> Result<&Map> {
        Ok(self.map.as_ref().ok_or_else(|| Problem::new("no map is open"))?)
    }

    /// What a planner is made from, for a party that sets out from the first of `stops`.
    pub(super) fn terms(&self, orders: &Orders, ways: &Ways, stops: &[Stop]) -> Result<Terms> {
        Terms::new(self.setup.expedition(orders)?, self.map()?, ways, stops, 0)
    }

    /// Gives `work` the planner for these terms, which is the last one unless they have changed.
    pub(crate) fn with_planner<T>(&self, terms: Terms, work: impl FnOnce(&mut Planner) -> T) -> T {
        let kept = self.planner.take().filter(|planner| planner.terms == terms);
        let mut planner = kept.unwrap_or_else(|| Planner::new(terms));
        let result = work(&mut planner);
        self.planner.replace(Some(planner));
        result
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Context").field("setup", &self.setup).field("map", &self.map).finish_non_exhaustive()
    }
}

impl Setup {
    /// These rules, with one unburdened human and no calendar.
    pub fn new(rules: Rules) -> Self {
        Self { rules, party: Party::default(), calendar: None, climate: None }
    }

    #[doc(hidden)]
    pub fn expedition(&self, orders: &Orders) -> Result<Expedition> {
        Expedition::new(&self.rules, &self.party, self.calendar.as_ref(), orders)
    }
}

impl SetupInput {
    /// Reads its files. `start` is the date that the journey starts on, if it has one.
    pub fn read(&self, rules: Rules, start: Option<&str>) -> Result<Setup> {
        let calendar = Calendar::file_for(self.calendar.clone(), start)?;
        Ok(Setup {
            rules,
            party: self.party.read()?,
            calendar: calendar.as_ref().map(Calendar::read).transpose()?,
            climate: self.climate.as_ref().map(Climate::read).transpose()?,
        })
    }
}

impl PartyInput {
    pub fn read(&self) -> Result<Party> {
        match self {
            Self::List(text) if text.trim().is_empty() => Ok(Party::default()),
            Self::List(text) => Ok(Party::list(text)),
            Self::File(source) => Party::read(source.clone()),
        }
    }

    /// The same party, with `unit`'s own weight after each bare number of a list.
    #[must_use]
    pub fn in_units(&self, unit: DistanceUnit) -> Self {
        match self {
            Self::List(text) => Self::List(Party::complete_list(text, unit)),
            file => file.clone(),
        }
    }
}

impl Default for PartyInput {
    fn default() -> Self {
        Self::List(String::new())
    }
}
