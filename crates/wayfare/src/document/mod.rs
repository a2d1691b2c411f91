//! TOML as people write it: pasted from anywhere, keys in any letter case, and all mistakes found in one reading.
//!
//! Rules, parties, maps, calendars, climates and encounter tables are all read through here.

mod fault;
mod mistakes;
mod tidy;
mod tree;
mod value;

use std::ops::Range;

pub use fault::{Blame, Fault};
pub use mistakes::{Mistakes, Pages};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
pub use tree::Parsing;
pub use value::{At, Named, Node, Text};

use self::mistakes::MOST_MISTAKES;
use crate::{Problem, Result, Source};

impl Parsing {
    /// Reads one [tidied](Source::tidied) file, or fails with every mistake in its shape.
    pub fn read<T: DeserializeOwned>(self, source: &Source) -> Result<T> {
        if source.text.len() > tree::LARGEST_FILE {
            // Finding each further mistake would mean parsing it all again.
            let tree = ValueDeserializer::from(Spanned::new(0..0, DeValue::Table(self.parse(source)?)));
            return Ok(T::deserialize(tree).map_err(|error| source.toml_problem(&error))?);
        }
        let (value, mut mistakes) = salvage(source, || self.parse(source))?;
        mistakes.check(source)?;
        Ok(value)
    }
}

/// As [`Parsing::read`], for a file that needs nothing special.
pub fn read<T: DeserializeOwned>(source: &Source) -> Result<T> {
    Parsing::default().read(source)
}

/// Reads a tree as a `T`, leaving out each entry that is wrong so as to go on to the next.
/// Reading uses the tree up, so `tree` is asked for another after each mistake.
pub fn salvage<'a, T: DeserializeOwned>(
    pages: &impl Pages,
    tree: impl Fn() -> Result<DeTable<'a>>,
) -> Result<(T, Mistakes)> {
    let mut mistakes = Mistakes::default();
    let mut faults: Vec<Range<usize>> = Vec::new();
    while faults.len() < MOST_MISTAKES {
        let mut table = tree()?;
        if !faults.iter().all(|fault| tree::prune(&mut table, fault)) {
            break;
        }
        let error = match T::deserialize(ValueDeserializer::from(Spanned::new(0..0, DeValue::Table(table)))) {
            Ok(value) => return Ok((value, mistakes)),
            Err(error) => error,
        };
        let fault = error.span().unwrap_or_default();
        // Once something has been left out, that may be all that is missing.
        if faults.is_empty() || !error.message().starts_with("missing field") {
            mistakes.add(&fault, Problem::from(&error));
        }
        faults.push(fault);
    }
    Err(mistakes.error(pages))
}
