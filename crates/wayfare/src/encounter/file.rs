//! The encounter file, and its checks.

use serde::Deserialize;

use super::{DayOrNight, Encounters, Entry, Table, fit};
use crate::dice::Dice;
use crate::document::{At, Mistakes, Named, Node, Parsing};
use crate::units::Num;
use crate::{Problem, Result, Source, spelling};

const MOST_TABLES: usize = 1000;
const ENTRY_KEYS: [&str; 6] = ["weight", "time", "weather", "not_in", "over", "under"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    repeats: Option<bool>,
    table: At<Vec<TableEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TableEntry {
    terrain: Option<At<Node>>,
    way: Option<At<Node>>,
    time: Option<At<String>>,
    roll: Option<At<Dice>>,
    entries: At<Named<Node>>,
}

pub(super) fn read(source: &Source, known: &[&str], skies: &[&str]) -> Result<Encounters> {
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
        let (dice, entries) = entry.rolls(skies, mistakes);
        let (Some(terrain), Some(way), Some(time)) = (terrain, way, time) else { continue };
        let same = |table: &Table| (&table.terrain, &table.way, table.time) == (&terrain, &way, time);
        if tables.iter().any(same) {
            let problem = Problem::new("an earlier table has the same terrain, way and time");
            mistakes.add(&entry.entries.span, problem.help("join the two, or this one would never be used"));
        }
        tables.push(Table { terrain, way, time, dice, entries });
    }
    mistakes.check(source)?;
    Ok(Encounters { tables, repeats: file.repeats.unwrap_or(true) })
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

/// `terms` are a weight, or a table of a weight and the times when it may be met.
fn entry(text: &At<String>, terms: &At<Node>, skies: &[&str], mistakes: &mut Mistakes) -> Option<Entry> {
    let mut given = [None; ENTRY_KEYS.len()];
    if let Node::Table(keys) = &terms.value {
        for (key, value) in keys {
            let place = ENTRY_KEYS.iter().position(|known| *known == key.replace('-', "_"));
            let place = place.ok_or_else(|| Problem::unknown("key", key, ENTRY_KEYS));
            mistakes.accept(&key.span, place).into_iter().for_each(|place| given[place] = Some(value));
        }
    } else {
        given[0] = Some(terms);
    }
    let [weight, time, weather, not_in, over, under] = given;
    let mut whole = |what, node: Option<&At<Node>>, range| {
        let text = mistakes.text(node?)?;
        let number: Num = mistakes.read(&text, |text| text.parse())?;
        Some(mistakes.whole(what, &text.with(number), range))
    };
    let weight = whole("a weight", weight, 1..=Dice::MOST_SIDES).unwrap_or(1) as u32;
    let [over, under] = [over, under].map(|degrees| whole("a temperature", degrees, -1000..=1000));
    let [weather, not_in] = [weather, not_in].map(|node| {
        let typed = node.and_then(|node| mistakes.texts(node)).unwrap_or_default();
        let known = |word: &String| {
            let slug = spelling::slug(word);
            skies
                .contains(&slug.as_str())
                .then_some(slug)
                .ok_or_else(|| Problem::unknown("weather", word, skies))
        };
        typed.iter().filter_map(|word| mistakes.read(word, known)).collect()
    });
    let time = time.and_then(|time| mistakes.text(time));
    Some(Entry {
        time: time.and_then(|time| mistakes.read(&time, |time| day_or_night(time))),
        written: text.value.clone(),
        text: mistakes.read(text, |text| text.parse())?,
        weight,
        weather,
        not_in,
        fahrenheit: over.map_or(i64::MIN, |over| over + 1)..=under.map_or(i64::MAX, |under| under - 1),
    })
}

impl TableEntry {
    /// The table's dice, and its entries with the highest roll of each.
    fn rolls(&self, skies: &[&str], mistakes: &mut Mistakes) -> (Dice, Vec<(i64, Entry)>) {
        let before_first = self.roll.as_ref().map_or(0, |dice| dice.min() - 1);
        let (mut total, mut entries) = (0, Vec::new());
        for (text, terms) in &self.entries.value {
            let entry = entry(text, terms, skies, mistakes);
            total += entry.as_ref().map_or(1, |entry| i64::from(entry.weight));
            entries.extend(entry.map(|entry| (before_first + total, entry)));
        }
        let total = self.entries.with(total);
        let die =
            Dice::die(mistakes.within("the sum of a table's weights", &total, 1..=Dice::MOST_SIDES) as u32);
        let Some(roll) = &self.roll else { return (die, entries) };
        let results = roll.max() - before_first;
        if mistakes.is_empty() && results != total.value {
            let problem =
                Problem::new(format!("{roll} has {results} results, but the weights add up to {total}"));
            mistakes
                .add(&roll.span, problem.help("each weight is how many results in a row give that entry"));
        }
        (roll.value, entries)
    }
}
