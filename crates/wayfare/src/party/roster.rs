//! A party under one game: each member's figures, and who rides or draws what.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Member, Party, PartyFile, Supply, SupplyFile, list};
use crate::document::{At, Mistakes, Node};
use crate::rules::{self, Condition, Given, Id, Kind, Owner, Role, Rules};
use crate::spelling::{nearest, slug};
use crate::{Note, Problem, Result};

pub const DEFAULT_KIND: &str = "human";
/// The keys of a member that are not figures.
pub const OWN_KEYS: [&str; 6] = ["name", "kind", "rides", "drawn_by", "condition", "games"];

#[derive(Debug, Clone, PartialEq)]
pub struct Roster {
    pub rules: Rules,
    pub members: Vec<Traveller>,
    pub supplies: Vec<Supply>,
    /// How a list was taken, where that is a guess.
    guesses: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Traveller {
    pub name: String,
    pub kind: Id<Kind>,
    pub role: Role,
    /// The kind's figures, then the member's own. Later ones win.
    pub figures: Vec<Given>,
    /// The member that carries this one. Following these always comes to an end.
    pub rides: Option<usize>,
    /// The members that draw this one.
    pub team: Vec<usize>,
    /// The conditions that it sets out in, each with its level.
    pub conditions: Vec<(Id<Condition>, u8)>,
}

/// A member's keys as this game sees them.
#[derive(Default)]
struct Draft {
    name: Option<At<String>>,
    kind: Option<Id<Kind>>,
    figures: Vec<Given>,
    rides: Option<At<String>>,
    team: Vec<At<String>>,
    conditions: Vec<(Id<Condition>, u8)>,
}

struct Reader<'a> {
    rules: &'a Rules,
    mistakes: Mistakes,
    /// Each member's place, by the slug of its name.
    places: FxHashMap<String, usize>,
    names: Vec<String>,
}

impl Roster {
    pub fn new(rules: &Rules, party: &Party) -> Result<Self> {
        let listed;
        let PartyFile { member: members, supply: supplies, notes, .. } = match &party.file {
            Some(file) => file,
            None => {
                listed = list::read(&party.source, rules)?;
                &listed
            }
        };
        let mut reader =
            Reader { rules, mistakes: Mistakes::default(), places: FxHashMap::default(), names: Vec::new() };
        let drafts = members.iter().map(|member| reader.draft(member)).collect_vec();
        let members = reader.travellers(&drafts, rules.kinds.require("kind", DEFAULT_KIND)?);
        reader.check_seats(&drafts, &members);
        let supplies = supplies.iter().filter_map(|supply| reader.supply(supply)).collect();
        reader.mistakes.check(&party.source)?;
        Ok(Self { rules: rules.clone(), members, supplies, guesses: notes.clone() })
    }

    /// A member's name. The place after the last member is for whatever carries the party for hire.
    pub fn name(&self, who: usize) -> &str {
        self.members.get(who).map_or("the hired transport", |member| &member.name)
    }

    /// The conditions that the party sets out in, in order of who holds each and then of the condition.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = (usize, Id<Condition>, u8)> {
        let held = self.members.iter().enumerate().flat_map(|(who, member)| {
            member
                .conditions
                .iter()
                .map(move |&(id, level)| (self.rules.conditions[id].holder(who), id, level))
        });
        let worst_first = held.sorted_by_key(|&(who, id, level)| (who, id.index(), std::cmp::Reverse(level)));
        worst_first.dedup_by(|a, b| (a.0, a.1) == (b.0, b.1))
    }

    /// Which kinds this game lacks and what they count as, and what was guessed of a list.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let exchange = |kind: Id<Kind>| {
            // That a horse counts as a riding horse surprises nobody.
            let nearest = self.rules.kinds.name(self.rules.kinds[kind].counts_as?);
            let minor = nearest.ends_with(self.rules.kinds.name(kind));
            Some(Note { minor, ..self.rules.exchange_of(kind)?.into() })
        };
        let kinds = self.members.iter().map(|member| member.kind).unique();
        self.guesses.iter().cloned().map(Note::from).chain(kinds.filter_map(exchange))
    }
}

impl Traveller {
    /// One with nothing but its kind's figures.
    pub(crate) fn of_kind(rules: &Rules, kind: Id<Kind>, name: String) -> Self {
        let Kind { role, figures, .. } = rules.kinds[kind].clone();
        Self { name, kind, role, figures, rides: None, team: Vec::new(), conditions: Vec::new() }
    }
}

impl Reader<'_> {
    fn draft(&mut self, member: &Member) -> Draft {
        let mut draft = Draft::default();
        // What is said for this game wins, wherever it stands.
        for (key, node) in member.iter().sorted_by_key(|(key, _)| key.as_str() == "games") {
            self.key(&mut draft, key, node);
        }
        draft
    }

    fn key(&mut self, draft: &mut Draft, key: &At<String>, node: &At<Node>) {
        let rules = self.rules;
        let is_group = || rules.member_keys().any(|(_, figure)| figure.within.as_deref() == Some(key));
        match (slug(key).as_str(), &node.value) {
            ("games", Node::Table(games)) => {
                games.iter().for_each(|(game, keys)| self.for_game(draft, game, keys))
            }
            (_, Node::Table(keys)) if is_group() => {
                keys.iter().for_each(|(key, node)| self.key(draft, key, node))
            }
            ("drawn-by", _) => draft.team = self.mistakes.texts(node).unwrap_or_default(),
            ("condition", _) => {
                let words = self.mistakes.texts(node).unwrap_or_default();
                let levels =
                    words.iter().filter_map(|word| self.mistakes.read(word, |it| rules.condition(it)));
                draft.conditions = levels.filter(|(_, level)| *level > 0).collect();
            }
            ("name", _) => draft.name = self.mistakes.text(node),
            ("rides", _) => draft.rides = self.mistakes.text(node),
            ("kind", _) => {
                draft.kind = self.mistakes.text(node).and_then(|kind| {
                    self.mistakes
                        .accept(&kind.span, rules.kinds.find(&kind).ok_or_else(|| rules.unknown_kind(&kind)))
                })
            }
            _ => draft.figures.extend(self.figure(key, node)),
        }
    }

    fn for_game(&mut self, draft: &mut Draft, game: &At<String>, keys: &At<Node>) {
        let name = slug(game);
        let file_name =
            self.rules.name().rsplit(['/', '\\']).next().unwrap_or_default().trim_end_matches(".toml");
        if Some(name.as_str()) == self.rules.base_game() || name == slug(file_name) {
            match &keys.value {
                Node::Table(keys) => keys.iter().for_each(|(key, node)| self.key(draft, key, node)),
                _ => self.mistakes.add(&keys.span, "keys belong here, as in `{ speed = 25 }`"),
            }
        } else if nearest(&name, rules::games()).is_some_and(|nearest| nearest != name) {
            // Any other name may be that of someone's own game.
            self.mistakes.add(&game.span, Problem::unknown("game", game, rules::games()));
        }
    }

    fn figure(&mut self, key: &At<String>, node: &At<Node>) -> Option<Given> {
        let rules = self.rules;
        let found = rules
            .figures
            .find(key)
            .filter(|id| rules.figures[*id].owner == Owner::Member && *id != rules.known.role);
        let figure = self.mistakes.accept(
            &key.span,
            found.ok_or_else(|| {
                let figures =
                    rules.party_keys().flat_map(|(key, figure)| [Some(key), figure.within.clone()]).flatten();
                Problem::unknown(
                    "key",
                    key,
                    OWN_KEYS
                        .map(String::from)
                        .into_iter()
                        .chain(figures)
                        .filter(|known| known != key.as_str()),
                )
            }),
        )?;
        let text = self.mistakes.text(node)?;
        let value = self.mistakes.accept(&node.span, rules.figures[figure].given(key, &text))?;
        Some(Given { figure, value, stand_in: false, origin: 0 })
    }

    fn travellers(&mut self, drafts: &[Draft], default_kind: Id<Kind>) -> Vec<Traveller> {
        let rules = self.rules;
        let kind = |draft: &Draft| draft.kind.unwrap_or(default_kind);
        let by_kind = list::numbered(drafts.iter().map(|draft| rules.kinds.name(kind(draft))));
        for (place, (draft, by_kind)) in drafts.iter().zip(by_kind).enumerate() {
            let name = draft
                .name
                .as_ref()
                .map(|name| name.value.clone())
                .filter(|name| !name.is_empty())
                .unwrap_or(by_kind);
            if let (Some(_), Some(name)) = (self.places.insert(slug(&name), place), &draft.name) {
                self.mistakes.add(&name.span, format!("two members are called `{}`", name.value));
            }
            self.names.push(name);
        }
        let names = self.names.clone();
        let traveller = |(draft, name): (&Draft, String)| {
            let mut traveller = Traveller::of_kind(rules, kind(draft), name);
            traveller.figures.extend(&draft.figures);
            traveller.conditions.clone_from(&draft.conditions);
            traveller.rides = draft.rides.as_ref().and_then(|mount| self.member(mount));
            traveller.team = draft.team.iter().filter_map(|beast| self.member(beast)).collect();
            traveller
        };
        drafts.iter().zip(names).map(traveller).collect()
    }

    fn member(&mut self, name: &At<String>) -> Option<usize> {
        let place = self.places.get(&slug(name)).copied().ok_or_else(|| {
            let problem = Problem::unknown("member", name, &self.names);
            let is_kind = self.rules.kinds.find(name).is_some();
            if is_kind {
                problem.help(format!("add a [[member]] with kind = \"{}\"", slug(name)))
            } else {
                problem
            }
        });
        self.mistakes.accept(&name.span, place)
    }

    fn check_seats(&mut self, drafts: &[Draft], members: &[Traveller]) {
        let mut hitched = vec![false; members.len()];
        for (draft, member) in drafts.iter().zip(members) {
            let carriers = std::iter::successors(member.rides, |carrier| members[*carrier].rides);
            if let Some(mount) =
                draft.rides.as_ref().filter(|_| carriers.take(members.len()).count() == members.len())
            {
                self.mistakes.add(
                    &mount.span,
                    format!("{} would be carried in a circle, with nobody on the ground", member.name),
                );
            }
            for (name, &beast) in draft.team.iter().zip(&member.team) {
                let fault = match &members[beast] {
                    _ if member.role.is_creature() => {
                        format!("{} is not a vehicle, so nothing draws it", member.name)
                    }
                    beast if !beast.role.is_creature() || beast.rides.is_some() => {
                        format!("{} cannot draw anything", beast.name)
                    }
                    _ if std::mem::replace(&mut hitched[beast], true) => {
                        format!("{} is hitched twice", name.value)
                    }
                    _ => continue,
                };
                self.mistakes.add(&name.span, fault);
            }
        }
    }

    fn supply(&mut self, file: &SupplyFile) -> Option<Supply> {
        let carried_by = file.carried_by.as_ref().and_then(|name| self.member(name));
        Some(Supply {
            kind: self.mistakes.accept(&file.kind.span, file.kind.parse())?,
            amount: file.amount,
            carried_by,
        })
    }
}
