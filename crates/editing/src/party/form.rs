//! What the party form shows.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use toml_edit::Item;
use wayfare::party::Provision;
use wayfare::rules::{Figure, Id, Kind, Role, Rules, Unit};
use wayfare::spelling::slug;
use wayfare::units::{Num, Weight};
use wayfare::{Problem, Result};

use super::{MEMBER, PartyFile, SUPPLY, is_same, keys};

/// What a member can be under some rules, and what can be said of one.
#[derive(Debug, Serialize, JsonSchema)]
pub struct PartyOptions {
    pub kinds: Vec<KindOption>,
    pub keys: Vec<KeyOption>,
    /// What a creature can set out in.
    pub conditions: Vec<String>,
    pub provisions: [Provision; 3],
}

/// A kind of member.
#[derive(Debug, Serialize, JsonSchema)]
pub struct KindOption {
    pub name: String,
    pub role: Role,
    /// What holds for each key that a member leaves out.
    pub usual: BTreeMap<String, String>,
}

/// A key that a member can have.
#[derive(Debug, Serialize, JsonSchema)]
pub struct KeyOption {
    pub key: String,
    pub about: Option<String>,
    /// Its values, if it has only a few.
    pub words: Vec<String>,
    /// Whom it is for. Nobody, if these rules never read it.
    pub roles: Vec<Role>,
}

/// What a party file says, as text for fields.
#[derive(Debug, Serialize, JsonSchema)]
pub struct PartyForm {
    pub name: String,
    pub members: Vec<MemberForm>,
    pub supplies: Vec<SupplyForm>,
}

/// One member.
#[derive(Debug, Serialize, JsonSchema)]
pub struct MemberForm {
    pub name: String,
    pub kind: String,
    pub rides: String,
    pub drawn_by: Vec<String>,
    /// As the form's list has it. Several are joined by commas.
    pub condition: FormField,
    /// The figures that the file gives, by key.
    pub given: BTreeMap<String, FormField>,
}

/// A value as it is written, and what is wrong with it.
#[derive(Debug, Serialize, JsonSchema)]
pub struct FormField {
    pub text: String,
    pub mistake: Option<Problem>,
}

/// One store of food, water or fodder.
#[derive(Debug, Serialize, JsonSchema)]
pub struct SupplyForm {
    pub kind: String,
    pub amount: String,
    pub mistake: Option<Problem>,
    pub carried_by: String,
}

impl PartyOptions {
    pub fn under(rules: &Rules) -> Result<Self> {
        let rules = &*rules.with_feats()?;
        let key = |(key, figure): (String, &Figure)| KeyOption {
            about: figure.about.clone(),
            words: match figure.unit {
                Unit::Flag => [true, false].map(|on| figure.show(i64::from(on).into())).into(),
                _ => figure.words().to_vec(),
            },
            roles: rules.figures.find(&key).map(|id| roles(rules, id)).unwrap_or_default(),
            key,
        };
        let kind = |(id, kind): (Id<Kind>, &Kind)| KindOption {
            name: rules.kinds.name(id).to_owned(),
            role: kind.role,
            usual: usual(rules, kind),
        };
        let (kinds, keys) = (rules.kinds.iter().map(kind).collect(), rules.party_keys().map(key).collect());
        let conditions = rules.condition_words().map(String::from).collect();
        Ok(Self { kinds, keys, conditions, provisions: Provision::ALL })
    }
}

/// Goes by the rule file and by the kinds that give the figure. Where both are silent, what a journey reads is for any
/// creature, and what only a feat reads is for the people, who are the ones to try it.
fn roles(rules: &Rules, id: Id<Figure>) -> Vec<Role> {
    let known = &rules.known;
    let on_journeys = rules.heeds(id) || [known.weight, known.load, known.hireling, known.wage].contains(&id);
    if !on_journeys && !rules.feats.as_ref().is_some_and(|feats| feats.reads.contains(&id)) {
        return Vec::new();
    }
    let givers = rules.kinds.iter().filter(|(_, kind)| kind.figures.iter().any(|given| given.figure == id));
    let named =
        givers.map(|(_, kind)| kind.role).chain(rules.figures[id].roles.iter().copied()).collect_vec();
    let is_usual = |role: Role| role == Role::Person || on_journeys && role.is_creature();
    Role::ALL
        .into_iter()
        .filter(|&role| named.contains(&role) || named.is_empty() && is_usual(role))
        .collect()
}

fn usual(rules: &Rules, kind: &Kind) -> BTreeMap<String, String> {
    let usual = |(key, figure): (String, &Figure)| {
        let id = rules.figures.find(&key)?;
        let own = kind.figures.iter().rfind(|given| given.figure == id).map(|given| given.value);
        Some((key, figure.show(own.or(figure.default)?)))
    };
    rules.party_keys().filter_map(usual).collect()
}

impl PartyFile<'_> {
    pub fn form(&self) -> PartyForm {
        let names = self.names();
        // A member is named as the form's lists have it, whatever the spelling here.
        let listed = |name: String| names.iter().find(|own| is_same(own, &name)).cloned().unwrap_or(name);
        let text =
            |table: &Item, key: &str| keys::get(table, &[key]).and_then(keys::text).unwrap_or_default();
        let known = self.rules.party_keys().map(|(key, figure)| (slug(&key), key, figure)).collect_vec();
        let given = |member: &Item| {
            // Looking for a key in each place where it may stand is slow, and a member gives few of them.
            let written = keys::all(member);
            let likely = known.iter().filter(|(slug, ..)| written.contains(slug));
            likely.filter_map(|(_, key, figure)| self.given(member, key, figure)).collect()
        };
        let member = |(member, name): (&Item, &String)| MemberForm {
            name: name.clone(),
            kind: self.kind(member),
            rides: self.text(member, "rides").map(listed).unwrap_or_default(),
            drawn_by: self.texts(member, "drawn_by").into_iter().map(listed).collect(),
            condition: self.condition(member),
            given: given(member),
        };
        let supply = |supply: &Item| SupplyForm {
            kind: text(supply, "kind").to_lowercase(),
            amount: with_pounds(text(supply, "amount")),
            mistake: text(supply, "amount").parse::<Weight>().err(),
            carried_by: listed(text(supply, "carried_by")),
        };
        PartyForm {
            name: text(self.document.as_item(), "name"),
            members: self.entries(MEMBER).into_iter().zip(&names).map(member).collect(),
            supplies: self.entries(SUPPLY).into_iter().map(supply).collect(),
        }
    }

    pub(super) fn texts(&self, entry: &Item, key: &str) -> Vec<String> {
        keys::get(entry, &self.path_to(entry, key)).map(keys::texts).unwrap_or_default()
    }

    fn condition(&self, member: &Item) -> FormField {
        let (rules, typed) = (self.rules, self.texts(member, "condition"));
        let listed = |typed: &String| match rules.condition(typed) {
            Ok((id, level)) => rules.figures[rules.conditions[id].level].show(i64::from(level).into()),
            Err(_) => typed.clone(),
        };
        let mistake = typed.iter().find_map(|typed| rules.condition(typed).err());
        FormField { text: typed.iter().map(listed).join(", "), mistake }
    }

    fn given(&self, member: &Item, key: &str, figure: &Figure) -> Option<(String, FormField)> {
        let text = self.text(member, key)?;
        let given = match figure.given(key, &text) {
            Ok(value) if matches!(figure.unit, Unit::Flag | Unit::Words(_)) => {
                FormField { text: figure.show(value), mistake: None }
            }
            Ok(_) if figure.unit == Unit::Pounds => FormField { text: with_pounds(text), mistake: None },
            read => FormField { text, mistake: read.err() },
        };
        Some((key.to_owned(), given))
    }
}

/// A bare weight in a file is pounds, whatever one that is typed over it would be.
fn with_pounds(text: String) -> String {
    if text.parse::<Num>().is_ok() { text + " lb" } else { text }
}
