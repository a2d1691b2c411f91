//! A list that has been read, as the party file that says the same.

use std::collections::HashMap;

use itertools::Itertools;

use super::Entry;
use crate::document::{At, Node};
use crate::party::{Member, PartyFile, Provision, SupplyFile};
use crate::rules::Rules;
use crate::units::Weight;

pub(super) fn of(entries: &[Entry], rules: &Rules) -> PartyFile {
    let unnamed = entries.iter().filter(|entry| entry.who.name.is_none());
    let callings = unnamed.map(|entry| entry.who.calling.as_deref().unwrap_or(rules.kinds.name(entry.kind)));
    let mut by_calling = numbered(callings).into_iter();
    let names =
        entries.iter().filter_map(|it| it.who.name.clone().or_else(|| by_calling.next())).collect_vec();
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
        let traits = entry.who.traits.keys.iter().map(|(key, value)| (key.as_str(), Some(text(value))));
        let keys = keys.into_iter().chain(traits);
        at.with(keys.filter_map(|(key, node)| Some((at.with(key.to_owned()), node?))).collect())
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

pub fn to_toml(party: &PartyFile) -> String {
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
