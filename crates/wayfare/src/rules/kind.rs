//! Kinds of creature, vehicle and boat.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalog::Id;
use super::figure::Figure;
use crate::units::Num;

#[derive(Debug, Clone, Default)]
pub struct Kind {
    pub role: Role,
    pub figures: Vec<Given>,
    /// The kind whose figures it takes, because this game lacks it.
    pub counts_as: Option<Id<Kind>>,
    /// Where it was last written.
    pub origin: usize,
}

/// The values of the `role` figure, in its order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Person,
    Animal,
    Vehicle,
    Boat,
}

/// A figure that a kind starts with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Given {
    pub figure: Id<Figure>,
    pub value: Num,
    pub stand_in: bool,
    pub origin: usize,
}

impl Given {
    /// What a list of them says of one figure. Later ones win.
    pub(crate) fn among(figures: &[Self], figure: Id<Figure>) -> Option<&Self> {
        figures.iter().rfind(|given| given.figure == figure)
    }
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Person, Self::Animal, Self::Vehicle, Self::Boat];

    pub fn of(value: Option<Num>) -> Self {
        value.and_then(|value| Self::ALL.get(value.floor() as usize).copied()).unwrap_or_default()
    }

    pub fn is_creature(self) -> bool {
        matches!(self, Self::Person | Self::Animal)
    }
}
