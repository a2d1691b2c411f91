//! Who is travelling. A [`Party`] is what the user wrote, for any game; a roster is that party under one.

mod list;
mod roster;
mod supply;

pub use supply::Provision;
#[doc(hidden)]
pub use {
    list::numbered,
    roster::{DEFAULT_KIND, Roster},
};
pub(crate) use {
    roster::{OWN_KEYS, Traveller},
    supply::{Provisions, Supply},
};

use serde::Deserialize;

use crate::document::{self, At, Named, Node};
use crate::rules::Rules;
use crate::units::{DistanceUnit, Weight};
use crate::{Problem, Result, Source};

/// The most members in a party.
const MOST_MEMBERS: usize = 1000;
/// The most `[[supply]]` entries.
const MOST_SUPPLIES: usize = 1000;

/// A party file, or a typed list such as `3 human, dwarf on pony`.
#[derive(Debug, Clone)]
pub struct Party {
    source: Source,
    /// None for a list, which cannot be read without knowing the game's kinds.
    file: Option<PartyFile>,
}

/// One member's keys, which only a game can make sense of.
type Member = At<Named<Node>>;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PartyFile {
    name: Option<String>,
    rules: Option<String>,
    member: Vec<Member>,
    supply: Vec<SupplyFile>,
    /// How a list was taken, where that is a guess.
    #[serde(skip)]
    notes: Vec<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct SupplyFile {
    kind: At<String>,
    amount: Weight,
    #[serde(alias = "carried-by")]
    carried_by: Option<At<String>>,
}

impl Party {
    /// Reads a party file.
    pub fn read(source: Source) -> Result<Self> {
        let source = source.tidied();
        let (file, name): (PartyFile, _) = (document::read(&source)?, &source.name);
        if file.member.is_empty() {
            let problem = Problem::new(format!("{name} has no members"));
            return Err(problem.help("start each with a line `[[member]]`").into());
        }
        if file.member.len() > MOST_MEMBERS || file.supply.len() > MOST_SUPPLIES {
            let limits = format!("{MOST_MEMBERS} members or {MOST_SUPPLIES} supplies");
            return Err(Problem::new(format!("{name} is past the limit of {limits}")).into());
        }
        Ok(Self { source, file: Some(file) })
    }

    /// A typed list. Its mistakes show when it meets a game.
    pub fn list(text: &str) -> Self {
        Self { source: Source::new("", text), file: None }
    }

    /// A typed list in which each bare weight has been given the unit that goes with `units`.
    ///
    /// ```
    /// # use wayfare::{party::Party, units::DistanceUnit};
    /// let list = Party::complete_list("2 human with 10, mule with 20 of food and 8 lb water", DistanceUnit::Km);
    /// assert_eq!(list, "2 human with 10 kg, mule with 20 kg of food and 8 lb water");
    /// ```
    pub fn complete_list(text: &str, units: DistanceUnit) -> String {
        list::completed(text, units)
    }

    /// The name that a party file gives it.
    pub fn name(&self) -> Option<&str> {
        self.file.as_ref()?.name.as_deref()
    }

    /// The game or house-rules file that the party file asks for.
    pub fn rules(&self) -> Option<&str> {
        self.file.as_ref()?.rules.as_deref()
    }

    /// The party as a file: its own text, or a list written out.
    pub fn to_file(&self, rules: &Rules) -> Result<Source> {
        match self.file {
            Some(_) => Ok(self.source.clone()),
            None => Ok(Source::new("party.toml", list::to_toml(&list::read(&self.source, rules)?))),
        }
    }
}

/// One unburdened human.
impl Default for Party {
    fn default() -> Self {
        Self::list(roster::DEFAULT_KIND)
    }
}
