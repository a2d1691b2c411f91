//! Which feats do these rules have, and what can be said of each?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::rules::{self, Feat, Figure, Id, Owner, Rules, Unit};
use crate::units::Num;
use crate::{Hint, Problem, Result};

/// The answer of [`feats()`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct FeatList {
    /// The title of the rules.
    pub rules: String,
    pub feats: Vec<FeatForm>,
    /// If there are none, the bundled games that have some.
    pub elsewhere: Vec<String>,
}

/// One feat, and what can be said of it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct FeatForm {
    /// What to pass to [`check`](super::Context::check).
    pub name: String,
    pub says: String,
    pub about: String,
    pub fields: Vec<FeatField>,
}

/// One thing that can be said of a feat, such as a wall's height.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct FeatField {
    pub name: String,
    pub about: Option<String>,
    pub required: bool,
    /// It belongs to the members, and overrides the party file's value for all of them.
    pub of_members: bool,
    pub input: FeatInput,
}

/// How a field is typed among the words.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum FeatInput {
    /// As one of `words`.
    Choice { words: Vec<String>, default: Option<String> },
    /// As the field's name.
    Switch,
    /// As `name=12` with any unit after it, or if it is `bare` also as `12ft`.
    Amount { unit: Option<String>, default: Option<Num>, range: Option<(Num, Num)>, bare: bool },
}

/// The feats of these rules, with all that is needed to build a form for each.
pub fn feats(rules: &Rules) -> Result<FeatList> {
    let rules = &*rules.with_feats()?;
    let form = |(name, feat): (&str, &Feat)| FeatForm {
        name: name.to_owned(),
        says: feat.says.clone(),
        about: feat.about.clone(),
        fields: feat.takes.iter().map(|figure| field(rules, feat, *figure)).collect(),
    };
    let feats = rules.each_feat().map(form).collect_vec();
    let elsewhere =
        if feats.is_empty() { games_where(|game| game.each_feat().count() > 0) } else { Vec::new() };
    Ok(FeatList { rules: rules.title.clone(), feats, elsewhere })
}

fn field(rules: &Rules, feat: &Feat, id: Id<Figure>) -> FeatField {
    let figure = &rules.figures[id];
    let input = match &figure.unit {
        Unit::Words(words) => {
            FeatInput::Choice { words: words.clone(), default: figure.default.map(|word| figure.show(word)) }
        }
        Unit::Flag => FeatInput::Switch,
        _ => FeatInput::Amount {
            unit: figure.show(Num::ONE).split_once(' ').map(|(_, unit)| unit.to_owned()),
            default: figure.default,
            range: figure.range,
            bare: feat.length(rules) == Some(id),
        },
    };
    FeatField {
        name: rules.figures.name(id).to_owned(),
        about: figure.about.clone(),
        required: feat.needs.contains(&id),
        of_members: figure.owner == Owner::Member,
        input,
    }
}

/// Says which games have the feat, or else suggests one of these rules' own.
pub(super) fn unknown_feat(rules: &Rules, name: &str) -> Problem {
    let (games, own) =
        (games_where(|game| game.feat(name).is_some()), rules.each_feat().map(|(name, _)| name));
    if games.is_empty() {
        return Problem::unknown("feat", name, own);
    }
    Problem::new(format!("`{name}` is a feat of {}, not of {}", games.join(", "), rules.name()))
        .hint(Hint::Feats)
}

fn games_where(wanted: impl Fn(&Rules) -> bool) -> Vec<String> {
    let fits =
        |name: &&str| Rules::game(name).is_ok_and(|game| game.with_feats().is_ok_and(|game| wanted(&game)));
    rules::games().filter(fits).map(str::to_owned).collect()
}
