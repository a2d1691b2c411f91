//! A game's rules, read back from its rule file.

mod kinds;
mod prices;
mod starter;
mod wording;

pub use starter::starter_rules;

use std::str::FromStr;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::Problem;
use wayfare::rules::{self, Credit, Meaning, Owner, Rules, Table};
use wayfare::spelling::slug;
use wayfare::units::Num;

use crate::prose::{capitalised, counted, listed};
use crate::{Block, Column, Page};
use wording::Wording;

/// A part of a game's rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Tables,
    Kinds,
    Words,
    Limits,
    Prices,
    Rulings,
    StandIns,
    Feats,
    Steps,
    Figures,
}

impl Topic {
    /// The last two are for those who write house rules.
    const NAMED: [(&str, Self); 10] = [
        ("tables", Self::Tables),
        ("kinds", Self::Kinds),
        ("words", Self::Words),
        ("limits", Self::Limits),
        ("prices", Self::Prices),
        ("rulings", Self::Rulings),
        ("stand-ins", Self::StandIns),
        ("feats", Self::Feats),
        ("steps", Self::Steps),
        ("figures", Self::Figures),
    ];
}

impl FromStr for Topic {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        let found = Self::NAMED.into_iter().find(|(name, _)| *name == slug(text));
        found
            .map(|(_, topic)| topic)
            .ok_or_else(|| Problem::unknown("topic", text, Self::NAMED.map(|(name, _)| name)))
    }
}

/// The name and title of each game.
pub fn games(games: &[Rules]) -> Page {
    let mut page = Page::leading(format!("Wayfare knows {} games.", games.len()));
    let row = |game: &Rules| {
        let default = if game.name() == rules::default_game() { " (the default)" } else { "" };
        vec![game.name().to_owned(), format!("{}{default}", game.title)]
    };
    page.table(["Name", "Game"].map(Column::text), games.iter().map(row));
    page
}

/// The `topics`, or if there are none, all that a game master needs at the table.
pub fn rulebook(rules: &Rules, topics: &[Topic]) -> Page {
    let usual = Topic::NAMED
        .map(|(_, topic)| topic)
        .into_iter()
        .take_while(|topic| *topic != Topic::Steps)
        .collect_vec();
    let mut page = Page::leading(format!("{} (`{}`)", rules.title, rules.name()));
    page.paragraph(rules.book.as_ref().map(|book| format!("From: {book}.")).unwrap_or_default());
    for topic in if topics.is_empty() { &usual } else { topics } {
        match topic {
            Topic::Tables => tables(rules).for_each(|table| self::table(&mut page, rules, table)),
            Topic::Kinds => kinds::show(&mut page, rules),
            Topic::Words => words(&mut page, rules),
            Topic::Limits => limits(&mut page, rules),
            Topic::Prices => prices::show(&mut page, rules),
            Topic::Rulings => rulings(&mut page, rules, "Rulings", |_| true),
            Topic::StandIns => stand_ins(&mut page, rules),
            Topic::Feats => feats(&mut page, rules),
            Topic::Steps => steps(&mut page, rules),
            Topic::Figures => figures(&mut page, rules),
        }
    }
    page.notes(rules.notice.iter().flat_map(|notice| notice.lines()).map(String::from));
    page
}

/// For rules that were read without a mistake: what their house files change.
pub fn house_rules_check(rules: &Rules) -> Page {
    let changed =
        |what: &str, name: &str, origin| Some((rules.house_rule(origin)?, format!("{what} {name}")));
    let credits = credits(rules).filter_map(|(what, credit)| changed(what, &credit.name, credit.origin));
    let rulings = rules
        .rulings
        .iter()
        .filter_map(|(id, ruling)| changed("ruling", rules.rulings.name(id), ruling.origin));
    let kinds =
        rules.kinds.iter().filter_map(|(id, kind)| changed("kind", rules.kinds.name(id), kind.origin));
    let prices = prices::all(rules).filter_map(|(key, _, rate)| changed("price", &key, rate.origin?));
    let changes = credits
        .chain(prices)
        .chain(rulings)
        .chain(kinds)
        .sorted_by_key(|(place, _)| (place.len(), place.clone()))
        .collect_vec();
    let mut page = Page::leading(format!("{} has no mistakes.", rules.name()));
    let game =
        rules.base_game().map_or("It is a game of its own".to_owned(), |game| format!("Its game is {game}"));
    page.paragraph(format!(
        "{game}, and it makes {} to steps, tables, kinds and the like.",
        counted(changes.len() as f64, "change")
    ));
    page.table(
        ["Where", "What"].map(Column::text),
        changes.into_iter().map(|(place, what)| vec![place, what]),
    );
    page.notes(rules.names_set_aside().map(|name| {
        format!(
            "`{name}` is your own here. To change Wayfare's `{name}`, list it in `changes = [\"{name}\"]`."
        )
    }));
    page
}

fn credits(rules: &Rules) -> impl Iterator<Item = (&'static str, &Credit)> {
    let tables = rules.tables.iter().map(|(_, table)| ("table", &table.credit));
    let steps = rules.steps.iter().map(|step| ("step", &step.credit));
    let clocks = rules.clocks.iter().map(|(_, clock)| ("clock", &clock.credit));
    let checks = rules.checks.iter().map(|(_, check)| ("check", &check.credit));
    tables
        .chain(steps)
        .chain(clocks)
        .chain(checks)
        .chain(rules.conditions.iter().map(|(_, state)| ("state", &state.credit)))
        .chain(rules.triggers.iter().map(|(_, trigger)| ("trigger", &trigger.credit)))
        .chain(rules.pools.iter().map(|(_, pool)| ("pool", &pool.credit)))
}

/// The game's own tables, then those that every game has.
fn tables(rules: &Rules) -> impl Iterator<Item = &Table> {
    rules.tables.iter().map(|(_, table)| table).sorted_by_key(|table| rules.is_common(table.credit.origin))
}

fn table(page: &mut Page, rules: &Rules, table: &Table) {
    let stand_in = if table.credit.stand_in { ", stand-in" } else { "" };
    page.heading(format!("{} (`{}`{stand_in})", capitalised(&table.credit.says), table.credit.name));
    let only_column =
        table.columns.is_empty().then(|| table.gives.map_or("", |figure| rules.figures.name(figure)));
    let titles = table.columns.iter().map(|column| column.name.as_str()).chain(only_column);
    let columns = [rules.figures.name(table.row_figure)].into_iter().chain(titles).map(Column::text);
    let cell = |cell: &Option<rules::Cell>| cell.as_ref().map_or("–".to_owned(), |cell| cell.text.clone());
    let rows = table.rows.iter().map(|(row, cells)| {
        let name = if table.bands { format!("from {}", row.name) } else { row.name.clone() };
        [name].into_iter().chain(cells.iter().map(cell)).collect()
    });
    page.table(
        columns,
        rows.chain(table.otherwise.iter().map(|cell| vec!["any other".to_owned(), cell.text.clone()])),
    );
}

fn words(page: &mut Page, rules: &Rules) {
    page.heading("Words that have an effect");
    let rows = word_groups(rules).into_iter().map(|(group, words)| vec![group, words.join(", ")]);
    page.table(["Group", "Words"].map(Column::text), rows);
}

/// The words that have an effect, under the name of what they describe. Anything that follows `=` or a space in
/// one is a remark.
pub fn word_groups(rules: &Rules) -> Vec<(String, Vec<String>)> {
    let words = rules.vocabulary.iter().filter_map(|(id, meaning)| {
        let word = rules.vocabulary.name(id);
        match meaning {
            Meaning::Value(figure, value) if rules.heeds_word(*figure, *value) => {
                let group = if rules.figures[*figure].words().is_empty() {
                    "switches"
                } else {
                    rules.figures.name(*figure)
                };
                Some((group, word.to_owned()))
            }
            Meaning::Amount(figure) if rules.heeds_word(*figure, Num::ONE) => {
                Some(("amounts", format!("{word}=…")))
            }
            Meaning::Alias { words, .. } => {
                Some(("other names", format!("{word} ({})", words.spell(rules).join(" "))))
            }
            _ => None,
        }
    });
    let words = words.collect_vec();
    let of =
        |group: &str| words.iter().filter(|(of, _)| *of == group).map(|(_, word)| word.clone()).collect();
    words.iter().map(|(group, _)| *group).unique().map(|group| (group.to_owned(), of(group))).collect()
}

fn limits(page: &mut Page, rules: &Rules) {
    let wording = Wording(rules);
    page.heading("Clocks");
    let clocks = rules.clocks.iter().filter(|(_, clock)| !clock.off);
    page.list(clocks.map(|(_, clock)| format!("`{}`: {}", clock.credit.name, wording.clock(clock))));
    page.heading("Checks");
    page.list(
        rules.checks.iter().map(|(_, check)| format!("`{}`: {}", check.credit.name, wording.check(check))),
    );
    let triggers =
        rules.triggers.iter().map(|(_, it)| format!("`{}`: {}", it.credit.name, wording.trigger(it)));
    let pools = rules.pools.iter().map(|(_, it)| format!("`{}`: {}", it.credit.name, wording.pool(it)));
    for (heading, lines) in [("Triggers", triggers.collect_vec()), ("Pools", pools.collect_vec())] {
        if !lines.is_empty() {
            page.heading(heading);
            page.list(lines);
        }
    }
}

/// With the tables and rulings that only feats use, which a bundled game keeps apart.
fn feats(page: &mut Page, rules: &Rules) {
    let (Ok(list), Ok(whole)) = (wayfare::ask::feats(rules), rules.with_feats()) else { return };
    if list.feats.is_empty() {
        return;
    }
    page.heading("Feats, for checks at close range");
    page.blocks
        .extend(crate::feats(&list).blocks.into_iter().filter(|block| matches!(block, Block::Table { .. })));
    tables(&whole)
        .filter(|table| rules.tables.find(&table.credit.name).is_none())
        .for_each(|own| table(page, &whole, own));
    rulings(page, &whole, "Rulings on feats", |name| rules.rulings.find(name).is_none());
}

fn rulings(page: &mut Page, rules: &Rules, heading: &str, wanted: impl Fn(&str) -> bool) {
    let rulings = rules.rulings.iter().filter(|(id, _)| wanted(rules.rulings.name(*id))).collect_vec();
    if !rulings.is_empty() {
        page.heading(heading);
    }
    let own_first = rulings.into_iter().sorted_by_key(|(_, ruling)| rules.is_common(ruling.origin));
    page.list(own_first.map(|(id, ruling)| {
        let switch = match ruling.switch.map(|switch| rules.figures[switch].default) {
            Some(default) if default == Some(Num::ZERO) => " (a switch, off)",
            Some(_) => " (a switch, on)",
            None => "",
        };
        format!("`{}`{switch}: {}", rules.rulings.name(id), ruling.says)
    }));
}

fn stand_ins(page: &mut Page, rules: &Rules) {
    page.heading("Stand-ins");
    page.paragraph(
        "These numbers are our own, for want of the book's. A house rule or a party file replaces them.",
    );
    let made_up =
        credits(rules).filter(|(_, credit)| credit.stand_in && rules.house_rule(credit.origin).is_none());
    let entries =
        made_up.map(|(what, credit)| format!("{} ({what} `{}`)", capitalised(&credit.says), credit.name));
    let figures = kinds::stand_ins(rules).map(|(kind, given)| (given.figure, kind)).into_group_map();
    let figures = figures.into_iter().sorted_by_key(|(figure, _)| figure.index());
    page.list(entries.chain(
        figures.map(|(figure, kinds)| format!("The {} of {}", rules.figures.name(figure), listed(kinds))),
    ));
}

fn steps(page: &mut Page, rules: &Rules) {
    page.heading("Steps, in order");
    page.list(
        rules.steps.iter().map(|step| format!("`{}`: {}", step.credit.name, Wording(rules).step(step))),
    );
}

fn figures(page: &mut Page, rules: &Rules) {
    for (owner, heading) in
        [(Owner::Leg, "a leg"), (Owner::Member, "a member or a kind"), (Owner::Working, "the working")]
    {
        page.heading(format!("Figures of {heading}"));
        let row = |(id, figure): (_, &rules::Figure)| {
            let default = figure.default.map(|value| figure.show(value)).unwrap_or_default();
            let about = figure
                .about
                .iter()
                .cloned()
                .chain(Some(figure.words().join(", ")).filter(|words| !words.is_empty()));
            vec![rules.figures.name(id).to_owned(), default, about.collect_vec().join(": ")]
        };
        let figures = rules.figures.iter().filter(|(_, figure)| figure.owner == owner);
        page.table(["Figure", "Default", ""].map(Column::text), figures.map(row));
    }
}
