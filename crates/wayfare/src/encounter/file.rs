//! The encounter file, and its checks.

use serde::Deserialize;

use super::text::DicedText;
use super::{DayOrNight, Encounters, Table, fit};
use crate::dice::Dice;
use crate::document::{At, Mistakes, Named, Node, Parsing};
use crate::units::Num;
use crate::{Problem, Result, Source, spelling};

const MOST_TABLES: usize = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    table: At<Vec<TableEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TableEntry {
    terrain: Option<At<Node>>,
    way: Option<At<Node>>,
    time: Option<At<String>>,
    roll: Option<At<Dice>>,
    entries: At<Named<Num>>,
}

pub(super) fn read(source: &Source, known: &[&str]) -> Result<Encounters> {
    let source = &source.tidied();
    let file: File = Parsing { prose: &["entries"], ..Parsing::default() }.read(source)?;
    let mistakes = &mut Mistakes::default();
    let mut tables = Vec::new();
    for entry in mistakes.list("tables", &file.table, MOST_TABLES) {
        let terrain = places("terrain", entry.terrain.as_ref(), known, mistakes);
        let way = places("way", entry.way.as_ref(), known, mistakes);
        let time = entry
            .time
            .as_ref()
            .map_or(Some(None), |time| mistakes.read(time, |time| day_or_night(time)).map(Some));
        let (dice, entries) = entry.rolls(mistakes);
        let (Some(terrain), Some(way), Some(time)) = (terrain, way, time) else { continue };
        let same = |table: &Table| (&table.terrain, &table.way, table.time) == (&terrain, &way, time);
        if tables.iter().any(same) {
            let problem = Problem::new("an earlier table has the same terrain, way and time");
            mistakes.add(&entry.entries.span, problem.help("join the two, or this one would never be used"));
        }
        tables.push(Table { terrain, way, time, dice, entries });
    }
    mistakes.check(source)?;
    Ok(Encounters { tables })
}

fn day_or_night(word: &str) -> Result<DayOrNight, Problem> {
    spelling::choose("time", word, &[("day", DayOrNight::Day), ("night", DayOrNight::Night)])
}

/// The terrains or ways that a table is for. None if any is a mistake.
fn places(
    what: &str,
    node: Option<&At<Node>>,
    known: &[&str],
    mistakes: &mut Mistakes,
) -> Option<Vec<String>> {
    let typed = node.map_or(Some(Vec::new()), |node| mistakes.texts(node))?;
    let resolve = |word: &String| {
        let slug = spelling::slug(word);
        let found = fit(std::slice::from_ref(&slug), known);
        found.map(|_| slug).ok_or_else(|| Problem::unknown(what, word, known))
    };
    let words: Vec<_> = typed.iter().map(|word| mistakes.read(word, resolve)).collect();
    words.into_iter().collect()
}

impl TableEntry {
    /// The table's dice, and its entries with the highest roll of each.
    fn rolls(&self, mistakes: &mut Mistakes) -> (Dice, Vec<(i64, DicedText)>) {
        let before_first = self.roll.as_ref().map_or(0, |dice| dice.min() - 1);
        let (mut total, mut entries, mut sound) = (0, Vec::new(), true);
        for (text, weight) in &self.entries.value {
            let checked = mistakes.whole("a weight", weight, 1..=Dice::MOST_SIDES);
            sound &= Num::whole(checked) == weight.value;
            total += checked;
            entries.extend(mistakes.read(text, |text| text.parse()).map(|text| (before_first + total, text)));
        }
        let total = self.entries.with(total);
        let die =
            Dice::die(mistakes.within("the sum of a table's weights", &total, 1..=Dice::MOST_SIDES) as u32);
        let Some(roll) = &self.roll else { return (die, entries) };
        let results = roll.max() - before_first;
        if sound && results != total.value {
            let problem =
                Problem::new(format!("{roll} has {results} results, but the weights add up to {total}"));
            mistakes
                .add(&roll.span, problem.help("each weight is how many results in a row give that entry"));
        }
        (roll.value, entries)
    }
}
