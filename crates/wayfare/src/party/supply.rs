//! Food, water and fodder.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::rules::Role;
use crate::spelling::choose;
use crate::units::Weight;

/// What travellers use up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Provision {
    Food,
    Water,
    Fodder,
}

/// One value for each kind of provision.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Provisions<T>([T; 3]);

/// A store that the party sets out with, and refills to.
#[derive(Debug, Clone, PartialEq)]
pub struct Supply {
    pub kind: Provision,
    pub amount: Weight,
    /// None where it is shared out.
    pub carried_by: Option<usize>,
}

impl Provision {
    /// In the order in which answers list them.
    pub const ALL: [Self; 3] = [Self::Food, Self::Water, Self::Fodder];

    pub(crate) fn eaten_by(role: Role) -> Self {
        if role == Role::Person { Self::Food } else { Self::Fodder }
    }

    /// As files spell it.
    pub fn name(self) -> &'static str {
        ["food", "water", "fodder"][self as usize]
    }
}

impl std::str::FromStr for Provision {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        choose("supply", text, &Self::ALL.map(|kind| (kind.name(), kind)))
    }
}

impl<T> Index<Provision> for Provisions<T> {
    type Output = T;
    fn index(&self, kind: Provision) -> &T {
        &self.0[kind as usize]
    }
}

impl<T> IndexMut<Provision> for Provisions<T> {
    fn index_mut(&mut self, kind: Provision) -> &mut T {
        &mut self.0[kind as usize]
    }
}
