//! Kinds: their own figures, those that they take from a kind that they are `like`, and for a kind that
//! the game lacks, those of its `nearest`.

use std::collections::VecDeque;

use super::Compiler;
use crate::Problem;
use crate::document::{At, Named, Node};
use crate::party::OWN_KEYS;
use crate::rules::file::{PartyWordFile, RuleFile};
use crate::rules::{Figure, Given, Id, Kind, Owner, PartyWord, Role};

/// A kind as it is written.
#[derive(Default)]
struct Entry {
    figures: Vec<Given>,
    like: Option<At<Id<Kind>>>,
    nearest: Vec<Id<Kind>>,
    /// Whether the game or a house rule has anything to say about it.
    in_game: bool,
    origin: usize,
}

impl Compiler {
    pub(super) fn kinds(&mut self, file: &RuleFile) {
        let mut entries = Vec::new();
        let ids: Vec<_> = file.kinds.keys().map(|name| self.rules.kinds.add(name, Kind::default())).collect();
        entries.resize_with(self.rules.kinds.count(), Entry::default);
        for (id, keys) in ids.into_iter().zip(file.kinds.values()) {
            entries[id.index()] = Entry {
                in_game: !self.rules.layers.is_common(keys.span.start),
                origin: keys.span.start,
                ..self.entry(keys)
            };
        }
        for index in 0..entries.len() {
            let id = Id::nth(index);
            let counts_as = nearest_in_game(&entries, id).filter(|nearest| *nearest != id);
            let mut figures = self.inherited(&entries, counts_as.unwrap_or(id));
            if counts_as.is_some() {
                figures.extend(&entries[index].figures);
            }
            let role = Given::among(&figures, self.rules.known.role);
            let (name, keys) = file.kinds.get_index(index).unzip();
            let has_like = keys.is_some_and(|keys| keys.keys().any(|key| **key == *"like"));
            if role.is_none() && !has_like && !self.rules.layers.first_release {
                let problem = Problem::new(format!("say what a `{}` is", self.rules.kinds.name(id))).help(
                    "give it a `like`, as in `like = \"mule\"`, or a `role`: person, animal, vehicle or boat",
                );
                self.mistakes.add(&name.map(|name| name.span.clone()).unwrap_or_default(), problem);
            }
            self.rules.kinds[id] = Kind {
                role: Role::of(role.map(|given| given.value)),
                figures,
                counts_as,
                origin: entries[index].origin,
            };
        }
        for (water, name) in &file.passage {
            let known = self.rules.figures[self.rules.known.water].parse("water", water);
            if let (Some(_), Some(kind)) = (self.mistakes.accept(&water.span, known), self.kind(name)) {
                self.rules.passage.add(water, kind);
            }
        }
    }

    pub(super) fn party_words(&mut self, files: &Named<PartyWordFile>) {
        for (name, file) in files {
            let mut kind = |name: &Option<At<String>>| self.kind(name.as_ref()?);
            let (kind, rides, drawn_by) = (kind(&file.kind), kind(&file.rides), kind(&file.drawn_by));
            let keys = file.keys.iter().map(|(key, text)| (key.value.clone(), text.0.clone())).collect();
            // The other keys are checked in the party that they end up in.
            for (key, text) in file.keys.iter().filter(|(key, _)| !OWN_KEYS.contains(&key.as_str())) {
                self.given(key, &text.with(text.0.clone()));
            }
            let word = PartyWord { kind, rides, drawn_by, led: file.led, describes: file.describes, keys };
            for name in [&name.value].into_iter().chain(&file.also) {
                self.rules.party_words.add(name, word.clone());
            }
        }
    }

    fn entry(&mut self, keys: &Named<Node>) -> Entry {
        let mut entry = Entry::default();
        let mut stand_ins = Vec::new();
        for (key, node) in keys {
            for text in self.mistakes.texts(node).unwrap_or_default() {
                match key.as_str() {
                    "like" => entry.like = self.kind(&text).map(|kind| text.with(kind)),
                    "nearest" => entry.nearest.extend(self.kind(&text)),
                    "stand_in" => stand_ins.extend(self.member_figure(&text)),
                    _ => entry.figures.extend(self.given(key, &text)),
                }
            }
        }
        for given in &mut entry.figures {
            let made_up = stand_ins.contains(&given.figure) || given.figure == self.rules.known.weight;
            given.stand_in = made_up && self.rules.house_rule(given.origin).is_none();
        }
        entry
    }

    fn given(&mut self, key: &At<String>, text: &At<String>) -> Option<Given> {
        let figure = self.member_figure(key)?;
        let value = self.mistakes.accept(&text.span, self.rules.figures[figure].given(key, text))?;
        Some(Given { figure, value, stand_in: false, origin: text.span.start })
    }

    fn member_figure(&mut self, name: &At<String>) -> Option<Id<Figure>> {
        let figures = &self.rules.figures;
        let found = figures.find(name).filter(|id| figures[*id].owner == Owner::Member).ok_or_else(|| {
            let keys = self.rules.member_keys().map(|(key, _)| key);
            Problem::unknown("key", name, keys.chain(["like", "nearest", "stand_in"].map(String::from)))
        });
        self.mistakes.accept(&name.span, found)
    }

    fn kind(&mut self, name: &At<String>) -> Option<Id<Kind>> {
        self.mistakes.accept(&name.span, self.rules.kinds.require("kind", name))
    }

    /// The figures of a kind and of those that it is like. Later ones win.
    fn inherited(&mut self, entries: &[Entry], id: Id<Kind>) -> Vec<Given> {
        let mut line = vec![id];
        while let Some(like) = &entries[line[line.len() - 1].index()].like {
            let model = nearest_in_game(entries, like.value).unwrap_or(like.value);
            if line.contains(&model) {
                self.mistakes
                    .add(&like.span, format!("`{}` ends up like itself", self.rules.kinds.name(model)));
                break;
            }
            line.push(model);
        }
        line.iter().rev().flat_map(|id| entries[id.index()].figures.clone()).collect()
    }
}

/// The kind itself if the game has it, or else the first that the game has among its nearest, and theirs.
fn nearest_in_game(entries: &[Entry], start: Id<Kind>) -> Option<Id<Kind>> {
    let mut seen = vec![false; entries.len()];
    let mut queue = VecDeque::from([start]);
    while let Some(id) = queue.pop_front() {
        let entry = &entries[id.index()];
        if entry.in_game {
            return Some(id);
        }
        queue.extend(entry.nearest.iter().filter(|next| !std::mem::replace(&mut seen[next.index()], true)));
    }
    None
}
