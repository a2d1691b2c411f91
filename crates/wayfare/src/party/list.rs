//! A party typed as a list: `3 humans, dwarf on pony, mule with 200 lb of food, wagon drawn by 2 heavy horses`.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use super::{MOST_MEMBERS, MOST_SUPPLIES, Member, PartyFile, Provision, SupplyFile};
use crate::document::{At, Node};
use crate::rules::{Id, Kind, Role, Rules};
use crate::spelling::slug;
use crate::units::{DistanceUnit, Weight};
use crate::{Problem, Result, Source};

/// The longest list, in bytes.
const LONGEST: usize = 20_000;
const COUNTS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const PLURALS: [(&str, &str); 6] =
    [("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man")];

/// What joins one part of an item to the one before.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    And,
    On,
    DrawnBy,
    With,
}

struct Entry {
    kind: Id<Kind>,
    span: Range<usize>,
    load: Option<At<String>>,
    stores: Vec<(Provision, Weight)>,
    rides: Option<usize>,
    team: Vec<usize>,
}

pub(super) fn read(source: &Source, rules: &Rules) -> Result<PartyFile> {
    if source.text.len() > LONGEST {
        return Err(
            Problem::new(format!("that is past the limit for a party list, {LONGEST} letters")).into()
        );
    }
    let mut entries: Vec<Entry> = Vec::new();
    let mut last = 0..0;
    for (joint, span) in parts(&source.text) {
        let text = &source.text[span.clone()];
        let here = |problem: Problem| problem.at(source, span.clone());
        if let Some(store) = store(text).filter(|_| !last.is_empty()).transpose().map_err(here)? {
            entries[last.clone()].iter_mut().for_each(|entry| entry.stores.push(store));
            continue;
        } else if joint == Joint::With {
            let load = At { value: text.to_owned(), span };
            entries[last.clone()].iter_mut().for_each(|entry| entry.load = Some(load.clone()));
            continue;
        }
        let (count, kind) = counted_kind(text, rules).map_err(here)?;
        // Each rider gets a mount of their own, but all share a wagon or a boat.
        let one_each = joint == Joint::DrawnBy || joint == Joint::On && rules.kinds[kind].role.is_creature();
        let count = count.unwrap_or(if one_each { last.len().max(1) } else { 1 });
        if count == 0 || count.saturating_add(entries.len()) > MOST_MEMBERS {
            return Err(here(format!("a party has from 1 to {MOST_MEMBERS} members").into()).into());
        }
        let added = entries.len()..entries.len() + count;
        entries.extend(added.clone().map(|_| Entry {
            kind,
            span: span.clone(),
            load: None,
            stores: Vec::new(),
            rides: None,
            team: Vec::new(),
        }));
        match joint {
            Joint::On => {
                last.zip(added.clone().cycle()).for_each(|(rider, mount)| entries[rider].rides = Some(mount))
            }
            Joint::DrawnBy => {
                last.cycle().zip(added.clone()).for_each(|(cart, beast)| entries[cart].team.push(beast))
            }
            Joint::And | Joint::With => {}
        }
        last = added;
    }
    if entries.iter().map(|entry| entry.stores.len()).sum::<usize>() > MOST_SUPPLIES {
        return Err(Problem::new(format!("that is past the limit of {MOST_SUPPLIES} supplies")).into());
    }
    if entries.is_empty() {
        return Err(Problem::new("the party is empty")
            .help("list it, as in `3 human, dwarf on pony`")
            .into());
    }
    hitch_spare_animals(&mut entries, rules);
    Ok(as_file(&entries, rules))
}

/// The list with the unit of weight that goes with `units` after each bare load or supply.
pub(super) fn completed(text: &str, units: DistanceUnit) -> String {
    let (mut completed, mut copied) = (String::new(), 0);
    for (joint, span) in parts(text) {
        let part = &text[span.clone()];
        if joint == Joint::With || store(part).is_some() {
            let number = part[..part.find(char::is_alphabetic).unwrap_or(part.len())].trim_end();
            let next_word = part[number.len()..].split_whitespace().next().unwrap_or("of");
            if next_word.eq_ignore_ascii_case("of") || next_word.parse::<Provision>().is_ok() {
                completed.extend([&text[copied..span.start], &units.complete_weight(number)]);
                copied = span.start + number.len();
            }
        }
    }
    completed + &text[copied..]
}

/// The stretches of text between commas and joining words, each with the joint before it.
fn parts(text: &str) -> Vec<(Joint, Range<usize>)> {
    let mut parts: Vec<(Joint, Range<usize>)> = Vec::new();
    let mut joint = Some(Joint::And);
    let mut start = 0;
    for piece in text.split_inclusive(|c: char| c.is_whitespace() || ",;+&".contains(c)) {
        let (at, word) = (start, piece.trim_end_matches(|c: char| c.is_whitespace() || ",;+&".contains(c)));
        start += piece.len();
        match word.to_lowercase().as_str() {
            "" | "by" => {}
            "and" => joint = Some(Joint::And),
            "on" | "in" | "aboard" => joint = Some(Joint::On),
            "drawn" | "pulled" => joint = Some(Joint::DrawnBy),
            "with" | "carrying" => joint = Some(Joint::With),
            _ => match (joint.take(), parts.last_mut()) {
                (None, Some((_, part))) => part.end = at + word.len(),
                (joint, _) => parts.push((joint.unwrap_or(Joint::And), at..at + word.len())),
            },
        }
        let decimal_comma = word.ends_with(char::is_numeric) && text[start..].starts_with(char::is_numeric);
        if piece.ends_with([',', ';', '+', '&']) && !decimal_comma {
            joint = Some(Joint::And);
        }
    }
    parts
}

/// The supply that `60 lb of food` or `8 gallons water` stands for.
fn store(text: &str) -> Option<Result<(Provision, Weight), Problem>> {
    let (amount, kind) = text.rsplit_once(char::is_whitespace)?;
    let kind = kind.parse().ok()?;
    Some(amount.to_lowercase().trim_end_matches(" of").parse().map(|amount| (kind, amount)))
}

fn counted_kind(text: &str, rules: &Rules) -> Result<(Option<usize>, Id<Kind>), Problem> {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or(("", text));
    let first = first.to_lowercase();
    let spelt = || COUNTS.iter().position(|count| *count == first).map(|place| place + 1);
    let count = first.trim_end_matches(['x', '×']).parse().ok().or_else(spelt);
    let name = if count.is_some() || ["a", "an"].contains(&first.as_str()) { rest } else { text };
    let name = slug(name.trim_start_matches(['×']).trim_start_matches("x "));
    let singular = |(plural, singular): &(&str, &str)| {
        rules.kinds.find(&format!("{}{singular}", name.strip_suffix(plural)?))
    };
    let kind = PLURALS.iter().find_map(singular).ok_or_else(|| rules.unknown_kind(&name))?;
    Ok((count, kind))
}

/// In `wagon, 2 mules` the mules draw the wagon.
fn hitch_spare_animals(entries: &mut [Entry], rules: &Rules) {
    let with_role =
        |role| entries.iter().positions(|entry| rules.kinds[entry.kind].role == role).collect_vec();
    let busy = entries.iter().flat_map(|entry| entry.rides.iter().chain(&entry.team)).copied().collect_vec();
    let carts =
        with_role(Role::Vehicle).into_iter().filter(|cart| entries[*cart].team.is_empty()).collect_vec();
    let spare = |beast: &usize| {
        !busy.contains(beast)
            && entries[*beast].load.is_none()
            && entries[*beast].stores.is_empty()
            && entries[*beast].rides.is_none()
    };
    let beasts = with_role(Role::Animal).into_iter().filter(spare).collect_vec();
    carts.into_iter().cycle().zip(beasts).for_each(|(cart, beast)| entries[cart].team.push(beast));
}

fn as_file(entries: &[Entry], rules: &Rules) -> PartyFile {
    let names = numbered(entries.iter().map(|entry| rules.kinds.name(entry.kind)));
    let member = |(entry, name): (&Entry, &String)| {
        let at = At { value: (), span: entry.span.clone() };
        let text = |text: &str| at.with(Node::Text(text.to_owned()));
        let team = entry.team.iter().map(|beast| text(&names[*beast])).collect_vec();
        let keys = [
            ("name", Some(text(name))),
            ("kind", Some(text(rules.kinds.name(entry.kind)))),
            ("load", entry.load.as_ref().map(|load| load.with(Node::Text(load.value.clone())))),
            ("rides", entry.rides.map(|mount| text(&names[mount]))),
            ("drawn_by", (!team.is_empty()).then(|| at.with(Node::List(team)))),
        ];
        at.with(keys.into_iter().filter_map(|(key, node)| Some((at.with(key.to_owned()), node?))).collect())
    };
    let supplies = entries.iter().zip(&names).flat_map(|(entry, name)| {
        let at = |text: &str| At { value: text.to_owned(), span: entry.span.clone() };
        let supply = move |&(kind, amount): &(Provision, Weight)| SupplyFile {
            kind: at(kind.name()),
            amount,
            carried_by: Some(at(name)),
        };
        entry.stores.iter().map(supply)
    });
    PartyFile {
        member: entries.iter().zip(&names).map(member).collect(),
        supply: supplies.collect(),
        ..<_>::default()
    }
}

/// Names for members of these kinds: `dwarf`, or `human 1` and `human 2` where there are several.
pub fn numbered<'a>(kinds: impl Iterator<Item = &'a str> + Clone) -> Vec<String> {
    let totals = kinds.clone().counts();
    let mut so_far = HashMap::new();
    let name = |kind: &'a str| {
        let number: &mut usize = so_far.entry(kind).or_default();
        *number += 1;
        if totals[kind] == 1 {
            kind.replace('-', " ")
        } else {
            format!("{} {number}", kind.replace('-', " "))
        }
    };
    kinds.map(name).collect()
}

pub(super) fn to_toml(party: &PartyFile) -> String {
    fn value(node: &At<Node>) -> toml::Value {
        match &node.value {
            Node::List(items) => toml::Value::Array(items.iter().map(value).collect()),
            _ => toml::Value::String(node.text().map(|text| text.value).unwrap_or_default()),
        }
    }
    let keys = |member: &Member| {
        member.iter().map(|(key, node)| format!("{} = {}\n", key.value, value(node))).join("")
    };
    let supply = |SupplyFile { kind, amount, carried_by }: &SupplyFile| {
        let carrier =
            carried_by.iter().map(|name| format!("carried_by = {}\n", toml::Value::from(name.as_str())));
        format!("[[supply]]\nkind = \"{kind}\"\namount = \"{} lb\"\n{}", amount.pounds(), carrier.format(""))
    };
    let members = party.member.iter().map(|member| format!("[[member]]\n{}", keys(member)));
    members.chain(party.supply.iter().map(supply)).join("\n")
}
