//! Feats: things tried at close range, the rolls that they call for, and what comes of those.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{
    Aim, Catalog, Credit, Figure, Id, Meaning, Operand, Owner, RuleStep, Rules, Sheet, Unit, When, compile,
};
use crate::Result;
use crate::spelling::slug;

#[derive(Debug, Clone)]
pub struct Feats {
    pub feats: Catalog<Feat>,
    pub rolls: Catalog<Roll>,
    pub known: RollFigures,
    /// The figures that some feat or roll reads.
    pub reads: FxHashSet<Id<Figure>>,
}

/// The figures that the engine and a roll's steps tell each other. The common feats file says what each means.
#[derive(Debug, Clone, Copy)]
pub struct RollFigures {
    pub point: Id<Figure>,
    pub rolled: Id<Figure>,
    pub margin: Id<Figure>,
    pub grade: Id<Figure>,
    pub carrier: Id<Figure>,
}

#[derive(Debug, Clone)]
pub struct Feat {
    pub says: String,
    pub about: String,
    pub also: Vec<String>,
    /// None for the people.
    pub who: Option<When>,
    pub takes: Vec<Id<Figure>>,
    pub needs: Vec<Id<Figure>>,
    /// The words of `takes`, which win over a leg's.
    pub vocabulary: Catalog<Meaning>,
    pub speed: Option<Id<Figure>>,
    pub shows: Vec<Id<Figure>>,
    pub along: Option<Id<Figure>>,
    pub steps: Vec<RuleStep>,
    pub schedule: Vec<Occasion>,
}

#[derive(Debug, Clone)]
pub struct Occasion {
    pub roll: Id<Roll>,
    pub when: When,
    pub at: Option<Operand>,
    /// The gap between rolls, and the last point.
    pub series: Option<(Operand, Operand)>,
}

#[derive(Debug, Clone)]
pub struct Roll {
    pub credit: Credit,
    pub when: When,
    pub steps: Vec<RuleStep>,
    pub dice: Option<Wording>,
    pub bonus: Option<Operand>,
    pub target: Option<(Aim, Operand)>,
    pub after: Vec<RuleStep>,
    pub outcomes: Vec<Outcome>,
}

#[derive(Debug, Clone)]
pub struct Outcome {
    pub name: String,
    pub says: Wording,
    pub when: When,
    pub fails: Option<bool>,
    pub again: bool,
    pub goes_on: bool,
    pub then: Vec<Id<Roll>>,
}

/// Pieces of text, each followed by a figure's value.
#[derive(Debug, Clone)]
pub struct Wording(pub Vec<(String, Option<Id<Figure>>)>);

impl Rules {
    /// These rules with their feats, which a bundled game keeps in a file that journeys need not read.
    #[doc(hidden)]
    pub fn with_feats(&self) -> Result<Cow<'_, Self>> {
        Ok(match self.feats {
            Some(_) => Cow::Borrowed(self),
            None => Cow::Owned(compile::rules(self.layers.clone().with_feats())?),
        })
    }

    pub(crate) fn each_feat(&self) -> impl Iterator<Item = (&str, &Feat)> {
        self.feats.iter().flat_map(|all| all.feats.iter().map(|(id, feat)| (all.feats.name(id), feat)))
    }

    /// The feat that goes by this name.
    #[doc(hidden)]
    pub fn feat(&self, name: &str) -> Option<&Feat> {
        let name = slug(name);
        let named = self.each_feat().find(|(own, _)| *own == name);
        named.or_else(|| self.each_feat().find(|(_, feat)| feat.also.contains(&name))).map(|(_, feat)| feat)
    }
}

impl Feat {
    /// The figure that a bare length is for.
    pub fn length(&self, rules: &Rules) -> Option<Id<Figure>> {
        let is_length = |figure: &Figure| figure.unit == Unit::Feet && figure.owner == Owner::Feat;
        self.takes.iter().copied().find(|id| is_length(&rules.figures[*id]))
    }
}

impl Wording {
    /// None if one of its figures has no value.
    pub fn fill(&self, sheet: &Sheet) -> Option<String> {
        let piece = |(text, figure): &(String, Option<_>)| match figure {
            Some(figure) => Some(format!("{text}{}", sheet.show(*figure)?)),
            None => Some(text.clone()),
        };
        self.0.iter().map(piece).collect()
    }

    pub(crate) fn reads(&self) -> impl Iterator<Item = Id<Figure>> {
        self.0.iter().filter_map(|(_, figure)| *figure)
    }
}
