//! The commands that take no time: the game master changes the orders, the party or the world.

use itertools::Itertools;

use super::happening::Told;
use super::lost::lost_states;
use super::outfit::without_folder;
use super::run::Run;
use super::state::{Heading, State};
use super::{Change, Kind, LONGEST_TEXT, Means, Store};
use crate::ask::Setup;
use crate::party::{Party, Provision, Roster};
use crate::route::Mode;
use crate::rules::Rules;
use crate::spelling::slug;
use crate::units::{Time, Weight};
use crate::{Error, Problem, Result, Source};

/// A change that has been made, in words.
#[derive(Default)]
pub(super) struct Amended {
    summary: &'static str,
    /// For everyone.
    text: String,
    /// For the game master.
    notes: Vec<String>,
}

pub(super) fn orders(state: &mut State, rules: &Rules, change: &Change) -> Result<Amended> {
    let (before, orders) = (state.orders.clone(), &mut state.orders);
    let (with, without) = (rules.words(&change.with)?, rules.words(&change.without)?.words.spell(rules));
    let mut words = rules.words(&orders.with.iter().filter(|word| !without.contains(word)).join(" "))?.words;
    with.words.values().for_each(|(figure, _)| words.clear(figure));
    with.words.values().for_each(|(figure, value)| words.add(figure, value));
    words.by = with.words.by.or(words.by);
    orders.with = words.spell(rules);
    orders.hours = change.hours.or(orders.hours).filter(|hours| *hours != Time::ZERO);
    orders.push = change.push.unwrap_or(orders.push);
    orders.means = change.means.unwrap_or(orders.means);
    orders.hire = change.hire.unwrap_or(orders.hire);
    orders.secrets = change.secrets.unwrap_or(orders.secrets);
    orders.dice = change.dice.unwrap_or(orders.dice);
    orders.avoid = change.avoid.clone().unwrap_or_else(|| before.avoid.clone());
    if *orders == before {
        return Err(Error::impossible("those are the orders already"));
    } else if change.means == Some(Means::Boat) && state.boats.is_none() {
        return Err(Error::impossible("the party has no boat"));
    }
    let (open, hidden) = (orders.open_terms(), orders.hidden_terms());
    let hidden = (hidden != before.hidden_terms()).then(|| sentence("Also", &hidden, "nothing more"));
    Ok(Amended {
        summary: "the change of orders",
        text: if open == before.open_terms() { String::new() } else { sentence("Orders", &open, "as usual") },
        notes: hidden.into_iter().chain(with.notes).chain(with.words.unheeded(rules)).collect(),
    })
}

/// Shares the new amount out among the stores of its kind, in order. Any more than they hold goes in the first.
pub(super) fn supply(state: &mut State, kind: Provision, amount: &str) -> Result<Amended> {
    let had: Weight = state.stores.iter().filter(|store| store.kind == kind).map(|store| store.left).sum();
    let amount = amount.trim();
    let total = match (amount.strip_prefix('+'), amount.strip_prefix(['-', '−'])) {
        (Some(more), _) => had + more.parse()?,
        (_, Some(less)) => (had - less.parse()?).max(Weight::ZERO),
        _ => amount.parse()?,
    };
    // What cannot be typed could not be read back.
    total.exact_pounds().ceil().to_string().parse::<Weight>()?;
    let mut rest = total;
    for store in state.stores.iter_mut().filter(|store| store.kind == kind) {
        store.left = rest.min(store.full);
        rest -= store.left;
    }
    match state.stores.iter_mut().find(|store| store.kind == kind) {
        Some(first) => first.left += rest,
        None => state.stores.push(Store { kind, carried_by: None, left: rest, full: rest }),
    }
    let text = format!("The party now has {} lb of {}.", (total.pounds() * 10.0).round() / 10.0, kind.name());
    Ok(Amended { summary: "the change of supplies", text, notes: Vec::new() })
}

/// Stores are kept as they stand, except those of a kind for which the new party lists another amount than the old.
pub(super) fn party(state: &mut State, setup: &mut Setup, typed: &Source) -> Result<(Source, Amended)> {
    let party = if typed.name.is_empty() { Party::list(&typed.text) } else { Party::read(typed.clone())? };
    let (old, new) = (Roster::new(&setup.rules, &setup.party)?, Roster::new(&setup.rules, &party)?);
    for kind in Provision::ALL {
        let listed = |roster| stores_of(roster).into_iter().filter(|store| store.kind == kind).collect_vec();
        let (before, after) = (listed(&old), listed(&new));
        let total = |stores: &[Store]| stores.iter().map(|store| store.full).sum::<Weight>();
        if !after.is_empty() && after != before {
            let left: Weight =
                state.stores.extract_if(.., |store| store.kind == kind).map(|store| store.left).sum();
            let only_moved = total(&after) == total(&before);
            state.stores.extend(after);
            if only_moved {
                supply(state, kind, &left.pounds().to_string())?;
            }
        }
    }
    let names = new.members.iter().map(|member| member.name.clone()).collect_vec();
    state.stores.iter_mut().for_each(|store| drop(store.carried_by.take_if(|name| !names.contains(name))));
    let amended = Amended {
        summary: "the change of party",
        text: sentence("The party is now", &names, ""),
        notes: new.notes().collect(),
    };
    let file = without_folder(party.to_file(&setup.rules)?);
    setup.party = party;
    Ok((file, amended))
}

pub(super) fn stores_of(roster: &Roster) -> Vec<Store> {
    let stores = roster.supplies.iter().map(|supply| Store {
        kind: supply.kind,
        carried_by: supply.carried_by.map(|who| roster.name(who).to_owned()),
        left: supply.amount,
        full: supply.amount,
    });
    stores.collect()
}

/// Typed text, trimmed and within its limit.
pub(super) fn checked(text: &str) -> Result<&str, Problem> {
    let within = text.chars().count() <= LONGEST_TEXT;
    within
        .then(|| text.trim())
        .ok_or_else(|| format!("that is past the limit of {LONGEST_TEXT} characters").into())
}

fn sentence(start: &str, items: &[String], none: &str) -> String {
    format!("{start}: {}.", if items.is_empty() { none.to_owned() } else { items.join(", ") })
}

impl Run<'_> {
    pub(super) fn announce(&mut self, Amended { summary, text, notes }: Amended) -> Result<String> {
        // Planning is what finds a mistake in the things to avoid.
        self.with_planner(|_, _| Ok(()))?;
        if !text.is_empty() {
            self.tell(Kind::Orders, text, Told::All);
        }
        notes.into_iter().for_each(|note| self.tell(Kind::Note, note, Told::Nothing));
        Ok(summary.to_owned())
    }

    pub(super) fn note(&mut self, text: &str, players: bool) -> Result<String> {
        let text =
            Some(checked(text)?).filter(|text| !text.is_empty()).ok_or(Problem::new("the note is empty"))?;
        self.tell(Kind::Note, text, if players { Told::All } else { Told::Nothing });
        Ok("the note".to_owned())
    }

    pub(super) fn set_down(&mut self, at: &str, boats: bool) -> Result<String> {
        let label = self.map.label(self.map.find(at)?);
        self.find_bearings();
        let brings_boats = boats || self.brings_boats();
        self.state.boats =
            self.state.boats.take().map(|moored| if brings_boats { label.clone() } else { moored });
        self.state.heading.take_if(|heading| !matches!(heading, Heading::To { cell, .. } if *cell != label));
        (self.state.cell, self.state.passage) = (label.clone(), None);
        self.state.mode = Mode::Own;
        self.entered.push(label);
        self.tell_where(Kind::Place, |here| format!("The party is now {here}."));
        Ok("moving the party".to_owned())
    }

    pub(super) fn set_condition(&mut self, name: &str, word: Option<&str>) -> Result<String> {
        let roster = &self.sim.expedition.roster;
        let (rules, names) = (roster.rules, roster.members.iter().map(|member| &member.name));
        let who = names.clone().position(|known| slug(known) == slug(name));
        let who = who.ok_or_else(|| Problem::unknown("member", name, names))?;
        let conditions = rules.conditions.iter().filter(|(id, _)| !lost_states(rules).contains(id));
        let levels = conditions
            .flat_map(|(id, state)| (0..).zip(rules.figures[state.level].words()).map(move |it| (id, it)));
        let levels = levels.collect_vec();
        let is_meant = |level: i8, known: &str| word.map_or(level == 0, |word| slug(word) == known);
        let wanted = levels.iter().filter(|(_, (level, known))| is_meant(*level, known)).collect_vec();
        if let Some(word) = word.filter(|_| wanted.is_empty()) {
            return Err(Problem::unknown(
                "condition",
                word,
                levels.iter().map(|(_, (_, known))| known).unique(),
            )
            .into());
        }
        for &&(state, (level, _)) in &wanted {
            let progress = &self.sim.progress;
            let had = progress
                .ailment(rules.conditions[state].holder(who), state)
                .map_or(0, |it| progress.conditions[it].level);
            self.sim.shift(who, state, level - had as i8, Time::ZERO);
        }
        self.narrate();
        if self.records.is_empty() {
            return Err(Error::impossible(format!("that would change nothing for {}", roster.name(who))));
        }
        Ok(format!("the change to {}", roster.name(who)))
    }
}
