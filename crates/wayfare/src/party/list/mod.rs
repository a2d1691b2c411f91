//! A party typed as a list: `3 fighters, Bruna the dwarf on a pony, wagon drawn by 2 oxen with 200 lb of food`.

mod file;
mod parts;
mod who;

pub use file::numbered;
pub(super) use {file::to_toml, parts::completed};

use std::ops::Range;

use itertools::Itertools;
use parts::Joint;
use who::Who;

use super::{DEFAULT_KIND, MOST_MEMBERS, MOST_SUPPLIES, PartyFile, Provision};
use crate::document::At;
use crate::rules::{Id, Kind, PartyWord, Role, Rules};
use crate::spelling::listed;
use crate::units::Weight;
use crate::{Problem, Result, Source};

/// The longest list, in bytes.
const LONGEST: usize = 20_000;

/// One member.
#[derive(Clone)]
struct Entry {
    who: Who,
    kind: Id<Kind>,
    span: Range<usize>,
    load: Option<At<String>>,
    stores: Vec<(Provision, Weight)>,
    rides: Option<usize>,
    team: Vec<usize>,
}

struct Reader<'r> {
    rules: &'r Rules,
    usual_kind: Id<Kind>,
    entries: Vec<Entry>,
    /// Those whom the next part is about, if it joins on to any.
    last: Vec<usize>,
    /// They came after `and`, and so may share what follows with those before them.
    follows_and: bool,
    notes: Vec<String>,
}

pub(super) fn read(source: &Source, rules: &Rules) -> Result<PartyFile> {
    if source.text.len() > LONGEST {
        return Err(
            Problem::new(format!("that is past the limit for a party list, {LONGEST} letters")).into()
        );
    }
    let usual_kind = rules.kinds.require("kind", DEFAULT_KIND)?;
    let mut reader = Reader {
        rules,
        usual_kind,
        entries: Vec::new(),
        last: Vec::new(),
        follows_and: false,
        notes: Vec::new(),
    };
    for (joint, span) in parts::parts(&source.text) {
        let part = At { value: &source.text[span.clone()], span };
        reader.part(joint, &part).map_err(|problem| problem.at(source, part.span))?;
    }
    if reader.entries.is_empty() {
        return Err(Problem::new("the party is empty")
            .help("list it, as in `3 human, dwarf on pony`")
            .into());
    }
    reader.check_names(source)?;
    reader.add_usual_animals()?;
    reader.hitch_spare_animals();
    if reader.entries.iter().map(|entry| entry.stores.len()).sum::<usize>() > MOST_SUPPLIES {
        return Err(Problem::new(format!("that is past the limit of {MOST_SUPPLIES} supplies")).into());
    }
    Ok(PartyFile { notes: reader.notes, ..file::of(&reader.entries, rules) })
}

impl Reader<'_> {
    fn part(&mut self, joint: Joint, part: &At<&str>) -> Result<(), Problem> {
        if let Some(store) = parts::store(part).filter(|_| !self.last.is_empty()).transpose()? {
            self.last.iter().for_each(|&who| self.entries[who].stores.push(store));
            return Ok(());
        }
        let who = Who::read(part, self.rules);
        if joint == Joint::With && self.is_a_load(part, who.as_ref().ok()) {
            let load = part.with(part.trim_end_matches(')').trim_end_matches(" each").to_owned());
            self.last.iter().for_each(|&who| self.entries[who].load = Some(load.clone()));
            return Ok(());
        }
        let who = who?;
        if who.all && who.only_describes() {
            self.last = self.with_role(Role::Person);
        }
        match who.only_describes() {
            true if self.last.is_empty() => Err(who::unknown_word(part, self.rules)),
            true => {
                let shared = joint == Joint::On && who.traits.rides.is_some() && self.follows_and;
                let those = if shared { self.with_those_on_foot() } else { self.last.clone() };
                those.into_iter().for_each(|it| self.entries[it].who.traits.add(&who.traits));
                Ok(())
            }
            false => self.members(joint, who, part),
        }
    }

    /// What starts with a number and names nobody is a weight, or else a mistake that is best told as one.
    fn is_a_load(&self, text: &str, who: Option<&Who>) -> bool {
        let is_a_slip = || text.split_whitespace().any(|word| who::slip(word, false, self.rules).is_some());
        text.parse::<Weight>().is_ok()
            || !text.starts_with(char::is_alphabetic) && who.is_none() && !is_a_slip()
    }

    fn members(&mut self, joint: Joint, who: Who, part: &At<&str>) -> Result<(), Problem> {
        let role = self.rules.kinds[who.kind(self.usual_kind)].role;
        if joint == Joint::On && who.is_a_bare_name() {
            return Err(self.rules.unknown_kind(part));
        }
        let is_named = self.last.iter().all(|&it| self.entries[it].who.name.is_some());
        // `Ann and Bo on horses` mounts them both, and `Ann and Bo in a cart` seats them both.
        let is_shared = match role.is_creature() {
            true => who.is_plural && who.count.is_none() && joint != Joint::Comma && joint != Joint::And,
            false => joint == Joint::On && self.follows_and && is_named,
        };
        let before = if is_shared { self.with_those_on_foot() } else { self.last.clone() };
        let each = before.len().max(1);
        let joint = self.meaning_of_with(joint, &who, role, &before);
        let count = match (joint, who.count) {
            (Joint::DrawnBy, Some(count)) => count.saturating_mul(each),
            (Joint::DrawnBy, None) => each.max(1 + usize::from(who.is_plural)),
            (_, count) if who.each && joint != Joint::Comma => count.unwrap_or(1).saturating_mul(each),
            (_, Some(count)) => count,
            _ if who.name.is_some() => 1,
            // Each rider gets a mount of their own, but all share a wagon or a boat.
            (Joint::On, None) if role.is_creature() => each,
            (Joint::With | Joint::Leading, None) if who.is_plural => each,
            _ => 1,
        };
        if who.is_plural && who.count.is_none() && matches!(joint, Joint::Comma | Joint::And) {
            self.notes.push(format!("`{part}` has no number, so it counts as one."));
        }
        let added = self.add(count, who, part.span.clone())?;
        match joint {
            Joint::On => {
                let seats = before.into_iter().zip(added.clone().cycle());
                seats.for_each(|(rider, mount)| self.entries[rider].rides = Some(mount));
            }
            Joint::DrawnBy => self.hitch(&before, &added.clone().collect_vec()),
            Joint::Pulling => self.hitch(&added.clone().collect_vec(), &before),
            Joint::Comma | Joint::And | Joint::With | Joint::Leading => {}
        }
        (self.last, self.follows_and) = (added.collect(), joint == Joint::And);
        Ok(())
    }

    /// A wagon `with` animals is drawn by them, and people `with` a mount each ride.
    fn meaning_of_with(&self, joint: Joint, who: &Who, role: Role, before: &[usize]) -> Joint {
        let is_one_each = match who.count {
            Some(count) => count == if who.each { 1 } else { before.len() },
            None => who.is_plural || who.each || before.len() == 1,
        };
        match before.first().map(|&it| self.role(it)).filter(|_| joint == Joint::With && role == Role::Animal)
        {
            Some(Role::Vehicle) => Joint::DrawnBy,
            Some(Role::Person) if is_one_each && !who.traits.led => Joint::On,
            _ => joint,
        }
    }

    /// The last member, if that is one person, with the people on foot who come just before.
    fn with_those_on_foot(&self) -> Vec<usize> {
        let walks = |it: &usize| self.role(*it) == Role::Person && self.entries[*it].rides.is_none();
        match self.last[..] {
            [last] if walks(&last) => (0..=last).rev().take_while(walks).sorted().collect(),
            _ => self.last.clone(),
        }
    }

    fn add(&mut self, count: usize, who: Who, span: Range<usize>) -> Result<Range<usize>, Problem> {
        let first = self.entries.len();
        if count == 0 || count.saturating_add(first) > MOST_MEMBERS {
            return Err(format!("a party has from 1 to {MOST_MEMBERS} members").into());
        }
        let kind = who.kind(self.usual_kind);
        let entry = Entry { who, kind, span, load: None, stores: Vec::new(), rides: None, team: Vec::new() };
        self.entries.extend(std::iter::repeat_n(entry, count));
        Ok(first..self.entries.len())
    }

    /// Shares the beasts out among the carts, so that those listed together are hitched together.
    fn hitch(&mut self, carts: &[usize], beasts: &[usize]) {
        for (place, &beast) in beasts.iter().enumerate().filter(|_| !carts.is_empty()) {
            self.entries[carts[place * carts.len() / beasts.len()]].team.push(beast);
        }
    }

    /// A name with no capital passes only among other names. Among kinds, any name could be a kind that is unknown.
    fn check_names(&mut self, source: &Source) -> Result<(), Problem> {
        let bare = self.entries.iter().filter(|entry| entry.who.is_a_bare_name());
        let bare = bare.filter_map(|entry| Some((entry.who.name.as_deref()?, &entry.span))).collect_vec();
        let lacks_a_capital = bare.iter().find(|(name, _)| name.starts_with(char::is_lowercase));
        let is_named = |entry: &&Entry| entry.who.name.is_some();
        if let Some((name, span)) =
            lacks_a_capital.filter(|_| self.entries.iter().filter(is_named).count() < 2)
        {
            return Err(who::unknown_word(name, self.rules).at(source, (*span).clone()));
        }
        let has_unnamed =
            self.with_role(Role::Person).into_iter().any(|it| self.entries[it].who.name.is_none());
        if !bare.is_empty() && (has_unnamed || lacks_a_capital.is_some()) {
            let are = if bare.len() == 1 { "is" } else { "are" };
            let names = listed(bare.iter().map(|(name, _)| format!("`{name}`")));
            self.notes.push(format!("{names} {are} taken to be {DEFAULT_KIND}."));
        }
        Ok(())
    }

    /// Gives a `rider` a horse and an `ox cart` an ox, unless the list has given them another.
    fn add_usual_animals(&mut self) -> Result<(), Problem> {
        for who in 0..self.entries.len() {
            let Entry { who: Who { traits, .. }, rides, team, span, .. } = self.entries[who].clone();
            let mut add = |kind: Option<Id<Kind>>| {
                let kind = kind.map(|kind| self.rules.kinds[kind].counts_as.unwrap_or(kind));
                let animal = Who { traits: PartyWord { kind, ..<_>::default() }, ..Who::default() };
                kind.map(|_| self.add(1, animal, span.clone()).map(|added| added.start)).transpose()
            };
            let mount = add(traits.rides.filter(|_| rides.is_none()))?;
            let beast = add(traits.drawn_by.filter(|_| team.is_empty()))?;
            self.entries[who].rides = rides.or(mount);
            self.entries[who].team.extend(beast);
        }
        Ok(())
    }

    /// In `wagon, 2 mules` the mules draw the wagon.
    fn hitch_spare_animals(&mut self) {
        let entries = &self.entries;
        let busy = entries.iter().flat_map(|entry| entry.rides.iter().chain(&entry.team)).collect_vec();
        let is_spare = |beast: &usize| {
            let Entry { load, stores, rides, .. } = &entries[*beast];
            !busy.contains(&beast) && load.is_none() && stores.is_empty() && rides.is_none()
        };
        let beasts = self.with_role(Role::Animal).into_iter().filter(is_spare).collect_vec();
        let carts = self.with_role(Role::Vehicle).into_iter().filter(|it| entries[*it].team.is_empty());
        let pairs = carts.collect_vec().into_iter().cycle().zip(beasts);
        pairs.for_each(|(cart, beast)| self.entries[cart].team.push(beast));
    }

    fn role(&self, who: usize) -> Role {
        self.rules.kinds[self.entries[who].kind].role
    }

    fn with_role(&self, role: Role) -> Vec<usize> {
        (0..self.entries.len()).filter(|&who| self.role(who) == role).collect()
    }
}
