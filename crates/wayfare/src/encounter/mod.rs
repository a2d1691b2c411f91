//! Tables of what a party meets.

mod entry;
mod file;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Reverse;

use itertools::Itertools;

pub use self::entry::{Entry, Occasion};
pub(crate) use self::text::DicedText;
use crate::dice::{Dice, Draw};
use crate::{Result, Source};

/// How many encounters are kept in mind, so as not to repeat them.
const MOST_REMEMBERED: usize = 24;

/// A set of tables, each for some terrain, way or time.
#[derive(Debug, Clone)]
pub struct Encounters {
    tables: Vec<Table>,
    /// An entry may come again at once.
    repeats: bool,
}

#[derive(Debug, Clone)]
pub struct Table {
    /// Empty for any terrain.
    terrain: Vec<String>,
    /// Empty for any way.
    way: Vec<String>,
    time: Option<DayOrNight>,
    dice: Dice,
    /// Each entry, with the highest roll that gives it. The last has the highest that the dice can give.
    entries: Vec<(i64, Entry)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DayOrNight {
    Day,
    Night,
}

/// How well a table's terrain or way suits a place, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Anywhere,
    /// As `forest` suits `thick-forest`.
    Kind,
    Exact,
}

impl Encounters {
    /// Reads a file whose terrains and ways must be among the rules' `words`, and whose weather among `skies`.
    pub fn read(source: &Source, words: &[&str], skies: &[&str]) -> Result<Self> {
        file::read(source, words, skies)
    }

    /// The file of the tables that serve when the user has none.
    pub fn bundled() -> Source {
        Source::new("wilderness.toml", include_str!("../../encounters/wilderness.toml"))
    }

    /// The table that best suits a place described by these terrain and way `words`. The way counts most,
    /// then the terrain, then the time; of equals, the first in the file wins.
    pub fn table(&self, words: &[&str], time: DayOrNight) -> Option<&Table> {
        let timely = self.tables.iter().filter(|table| table.time.is_none_or(|only| only == time));
        let suited = timely.filter_map(|table| {
            Some(((fit(&table.way, words)?, fit(&table.terrain, words)?, table.time.is_some()), table))
        });
        suited.min_by_key(|(rank, _)| Reverse(*rank)).map(|(_, table)| table)
    }

    /// Adds an entry to those that have been `met`, if these tables have any use for that.
    pub fn remember(&self, entry: &Entry, met: &mut Vec<String>) {
        if !self.repeats {
            met.retain(|text| *text != entry.written);
            met.push(entry.written.clone());
            met.drain(..met.len().saturating_sub(MOST_REMEMBERED));
        }
    }
}

fn fit(wanted: &[String], words: &[&str]) -> Option<Fit> {
    let fits = wanted.iter().flat_map(|wanted| {
        words.iter().filter_map(move |word| match word.strip_suffix(wanted.as_str())? {
            "" => Some(Fit::Exact),
            variety => variety.ends_with('-').then_some(Fit::Kind),
        })
    });
    if wanted.is_empty() { Some(Fit::Anywhere) } else { fits.max() }
}

impl Table {
    /// What to roll on it.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The entry for a `roll` of its dice, or with none for the draw's. One that does not suit the occasion, or was
    /// lately met, is exchanged for one that does. None if none does.
    pub fn choose(&self, roll: Option<i64>, occasion: &Occasion, draw: Draw) -> Option<&Entry> {
        let roll = roll.unwrap_or_else(|| self.dice.roll(draw.with_name("entry")));
        let rolled = self.entries.iter().find(|(highest, _)| *highest >= roll).map(|(_, entry)| entry);
        let mut open =
            self.entries.iter().map(|(_, entry)| entry).filter(|it| it.suits(occasion)).collect_vec();
        // A third are always left, or the rest would come round in a fixed order.
        let fewest = open.len().div_ceil(3);
        for text in occasion.met.iter().rev() {
            if open.len() > fewest {
                open.retain(|entry| entry.written != *text);
            }
        }
        rolled.filter(|rolled| open.iter().any(|entry| entry.written == rolled.written)).or_else(|| {
            let weights = open.iter().map(|entry| entry.weight).collect_vec();
            open.get(draw.with_name("instead").weighted(&weights)).copied()
        })
    }
}
