//! What a command changes before the simulator is started: the orders, the heading, the party or its supplies.

use itertools::Itertools;

use super::header::without_folder;
use super::log::Told;
use super::state::{Heading, State};
use super::{Change, Fact, Go, LONGEST_TEXT, Means, Store};
use crate::ask::Setup;
use crate::map::Map;
use crate::party::{Party, Provision, Roster, Traveller};
use crate::planner::{Landmarks, Site};
use crate::route::Mode;
use crate::rules::{Role, Rules};
use crate::spelling::slug;
use crate::units::{Time, Weight};
use crate::{Error, Problem, Result, Source};

/// What there is to tell of a change.
pub(super) type News = Vec<(Fact, Told)>;

pub(super) fn notes(notes: impl IntoIterator<Item = String>) -> impl Iterator<Item = (Fact, Told)> {
    notes.into_iter().map(|text| (Fact::Note { text }, Told::Nothing))
}

impl State {
    pub fn change_orders(&mut self, rules: &Rules, change: &Change) -> Result<News> {
        let (before, orders) = (self.orders.clone(), &mut self.orders);
        let (with, without) = (rules.words(&change.with)?, rules.words(&change.without)?.words.spell(rules));
        let mut words =
            rules.words(&orders.with.iter().filter(|word| !without.contains(word)).join(" "))?.words;
        with.words.values().for_each(|(figure, _)| words.clear(figure));
        with.words.values().for_each(|(figure, value)| words.add(figure, value));
        words.by = with.words.by.or(words.by);
        orders.with = words.spell(rules);
        orders.hours = change.hours.or(orders.hours).filter(|hours| *hours != Time::ZERO);
        orders.push = change.push.unwrap_or(orders.push);
        orders.means = change.means.unwrap_or(orders.means);
        orders.hire = change.hire.unwrap_or(orders.hire);
        orders.prefer = change.prefer.unwrap_or(orders.prefer);
        orders.secrets = change.secrets.unwrap_or(orders.secrets);
        orders.living =
            change.living.as_deref().map(slug).or(orders.living.take()).filter(|it| !it.is_empty());
        orders.dice = change.dice.unwrap_or(orders.dice);
        orders.avoid = change.avoid.clone().unwrap_or_else(|| before.avoid.clone());
        if *orders == before {
            return Err(Error::impossible("those are the orders already"));
        } else if change.means == Some(Means::Boat) && self.position.boats.is_none() {
            return Err(Error::impossible("the party has no boat"));
        }
        let (open, hidden) = (orders.open_terms(), orders.hidden_terms());
        let open =
            (open != before.open_terms()).then_some((Fact::Orders { terms: open, hidden: false }, Told::All));
        let hidden = (hidden != before.hidden_terms())
            .then_some((Fact::Orders { terms: hidden, hidden: true }, Told::Nothing));
        Ok(open
            .into_iter()
            .chain(hidden)
            .chain(notes(with.notes))
            .chain(notes(with.words.unheeded(rules)))
            .collect())
    }

    /// Sets the place or direction that the party is to go to, if it is new.
    pub fn change_heading(&mut self, map: &Map, go: &Go) -> Result<News> {
        let heading = match (&go.to, go.direction, self.heading.clone()) {
            (Some(_), Some(_), _) => return Err(Problem::new("give a place or a direction, not both").into()),
            (Some(to), ..) => {
                let (goal, name) = map.locate(to)?;
                let is_open = map.named_places().any(|it| it.cell == goal && it.name == name && !it.secret);
                let open_name = if is_open { name.clone() } else { map.name_of(goal) };
                let name = Site::called(map, goal, &name, Landmarks::Open).title();
                let open_name = Site::called(map, goal, &open_name, self.known_landmarks(map)).title();
                Heading::To { cell: map.label(goal), name, open_name }
            }
            (_, Some(new), Some(held @ Heading::Along { direction, .. })) if new == direction => held,
            (_, Some(direction), _) => Heading::Along { direction, from: self.position.cell.clone() },
            (.., held) => {
                held.ok_or(Problem::new("the party has no heading: give it a place or a direction"))?
            }
        };
        let at = &self.position;
        if let Heading::To { cell, name, .. } = &heading
            && (at.astray.is_none() && at.underway.is_none() && *cell == at.cell)
        {
            return Err(Error::impossible(format!("the party is at {name} already")));
        }
        if self.heading.replace(heading.clone()).as_ref() == Some(&heading) {
            return Ok(News::new());
        }
        self.plan = None;
        let [fact, open] = heading.phrases().map(|heading| Fact::Heads { heading });
        Ok(vec![(fact.clone(), Told::instead_of(&fact, open))])
    }

    /// Leaves the boats on the bank, if they are no longer to be used. Says whether it did.
    pub fn land_if_ordered(&mut self, is_water: impl Fn(&str) -> bool) -> bool {
        let at = &mut self.position;
        let has_bank = !is_water(&at.cell) && at.underway.as_ref().is_none_or(|it| !is_water(&it.step.0));
        let lands =
            at.mode == Mode::Boat && has_bank && (self.orders.means == Means::Foot || at.boats.is_none());
        if lands {
            at.mode = Mode::Own;
            at.underway.iter_mut().for_each(|underway| underway.step.1 = Mode::Own);
            at.boats = at.boats.take().and(Some(self.shown.location.at.clone()));
        }
        lands
    }

    pub fn change_supply(&mut self, kind: Provision, amount: &str) -> Result<News> {
        let (had, amount) = (self.left(kind), amount.trim());
        let total = match (amount.strip_prefix('+'), amount.strip_prefix(['-', '−'])) {
            (Some(more), _) => had + more.parse()?,
            (_, Some(less)) => (had - less.parse()?).max(Weight::ZERO),
            _ => amount.parse()?,
        };
        self.share_out(kind, had, total)?;
        Ok(vec![(Fact::Supply { kind, amount: total }, Told::All)])
    }

    /// Returns the new party's file. What is left of each supply stays, with whatever more the new party lists.
    pub fn change_party(&mut self, setup: &mut Setup, typed: &Source) -> Result<(Source, News)> {
        let party =
            if typed.name.is_empty() { Party::list(&typed.text) } else { Party::read(typed.clone())? };
        let (old, new) = (Roster::new(&setup.rules, &setup.party)?, Roster::new(&setup.rules, &party)?);
        for kind in Provision::ALL {
            let [before, after] =
                [&old, &new].map(|roster| stores_of(roster).filter(|store| store.kind == kind).collect_vec());
            if !after.is_empty() && after != before {
                let [was, is] =
                    [&before, &after].map(|stores| stores.iter().map(|it| it.full).sum::<Weight>());
                let had = self.left(kind);
                self.stores.retain(|store| store.kind != kind);
                self.stores.extend(after);
                // Those who leave take away only what the others have no room for.
                self.share_out(kind, had, (had + is - was).max(had.min(is)))?;
            }
        }
        for (was, is) in renamed(&old, &new) {
            self.progress.rename(was, is)?;
            let stores = self.stores.iter_mut().filter_map(|store| store.carried_by.as_mut());
            stores
                .chain(&mut self.unhitched)
                .filter(|name| *name == was)
                .for_each(|name| is.clone_into(name));
        }
        for (who, member) in new.members.iter().enumerate() {
            let was = old.members.iter().find(|known| known.name == member.name);
            let was =
                was.or(old.members.get(who).filter(|it| renamed(&old, &new).any(|(was, _)| was == it.name)));
            let given =
                member.conditions.iter().filter(|it| was.is_none_or(|was| !was.conditions.contains(it)));
            given.for_each(|&(condition, level)| self.progress.inflict(&new, who, condition, level));
        }
        let members = new.members.iter().map(|member| member.name.clone()).collect_vec();
        self.stores
            .iter_mut()
            .for_each(|store| drop(store.carried_by.take_if(|name| !members.contains(name))));
        let unhitched = new.members.iter().filter(|member| self.is_unhitched(member, &old, &new));
        self.unhitched = unhitched.map(|vehicle| vehicle.name.clone()).collect();

        let file = without_folder(party.to_file(&setup.rules)?);
        setup.party = party;
        Ok((
            file,
            [(Fact::Party { members }, Told::All)]
                .into_iter()
                .chain(notes(new.notes().map(|note| note.text)))
                .collect(),
        ))
    }

    /// A vehicle that lists no team is taken to have one, but not if the campaign has seen its team go.
    fn is_unhitched(&self, member: &Traveller, old: &Roster, new: &Roster) -> bool {
        let has_animals = |roster: &Roster| roster.members.iter().any(|member| member.role == Role::Animal);
        let before = old.members.iter().find(|known| known.name == member.name);
        let lost_its_team =
            before.is_some_and(|it| !it.team.is_empty() || has_animals(old) && !has_animals(new));
        let is_still = self.unhitched.contains(&member.name) && (has_animals(old) || !has_animals(new));
        member.role == Role::Vehicle && member.team.is_empty() && (lost_its_team || is_still)
    }

    pub fn left(&self, kind: Provision) -> Weight {
        self.stores.iter().filter(|store| store.kind == kind).map(|store| store.left).sum()
    }

    /// Shares a new total out among the stores of its kind, in order. Any more than they hold goes in the first.
    pub fn share_out(&mut self, kind: Provision, had: Weight, total: Weight) -> Result<()> {
        // What cannot be typed could not be read back.
        total.exact_pounds().ceil().to_string().parse::<Weight>()?;
        let mut rest = total;
        for store in self.stores.iter_mut().filter(|store| store.kind == kind) {
            store.left = rest.min(store.full);
            rest -= store.left;
        }
        match self.stores.iter_mut().find(|store| store.kind == kind) {
            Some(first) => first.left += rest,
            None => self.stores.push(Store { kind, carried_by: None, left: rest, full: rest }),
        }
        self.progress.short.retain(|&short| short != kind || total <= had);
        Ok(())
    }
}

/// The old and new name of each member who has the same place and kind in a party of the same size, but a new name.
fn renamed<'r>(old: &'r Roster, new: &'r Roster) -> impl Iterator<Item = (&'r str, &'r str)> {
    let lacks = |roster: &Roster, name: &str| roster.members.iter().all(|member| member.name != name);
    let pairs = old.members.iter().zip(&new.members).filter(|_| old.members.len() == new.members.len());
    let pairs = pairs.filter(move |(was, is)| {
        was.kind == is.kind && was.name != is.name && lacks(new, &was.name) && lacks(old, &is.name)
    });
    pairs.map(|(was, is)| (was.name.as_str(), is.name.as_str()))
}

pub(super) fn stores_of(roster: &Roster) -> impl Iterator<Item = Store> {
    roster.supplies.iter().map(|supply| Store {
        kind: supply.kind,
        carried_by: supply.carried_by.map(|who| roster.name(who).to_owned()),
        left: supply.amount,
        full: supply.amount,
    })
}

/// Typed text, trimmed and within its limit.
pub(super) fn checked(text: &str) -> Result<&str, Problem> {
    let within = text.chars().count() <= LONGEST_TEXT;
    within
        .then(|| text.trim())
        .ok_or_else(|| format!("that is past the limit of {LONGEST_TEXT} characters").into())
}
