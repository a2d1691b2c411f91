//! The words that describe a stretch of a journey.

use itertools::Itertools;

use super::catalog::Id;
use super::figure::{Figure, Unit};
use super::kind::{Kind, Role};
use super::{Rules, Sheet};
use crate::units::Num;

/// Ground, weather, pace and so on, as values of one game's figures.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Words {
    /// In the order of the figures. Land and weather may have several values, of which the slowest counts.
    values: Vec<(Id<Figure>, Num)>,
    /// The kind that carries the party for hire.
    pub by: Option<Id<Kind>>,
}

/// What one typed word stands for.
#[derive(Debug, Clone)]
pub enum Meaning {
    Value(Id<Figure>, Num),
    /// A figure that takes an amount, as in `snow=8in`.
    Amount(Id<Figure>),
    /// Other words. The exchange is pointed out if they are only this game's nearest.
    Alias {
        words: Words,
        nearest: bool,
    },
}

impl Words {
    pub fn get(&self, figure: Id<Figure>) -> Option<Num> {
        self.values.iter().find(|(id, _)| *id == figure).map(|(_, value)| *value)
    }

    pub fn has(&self, figure: Id<Figure>) -> bool {
        self.get(figure).is_some()
    }

    /// Whether the figure has a value other than zero, which is the first of its words.
    pub(crate) fn is(&self, figure: Id<Figure>) -> bool {
        self.get(figure).is_some_and(|value| value != Num::ZERO)
    }

    pub fn values(&self) -> impl Iterator<Item = (Id<Figure>, Num)> {
        self.values.iter().copied()
    }

    /// Gives the figure this value and no other.
    pub fn set(&mut self, figure: Id<Figure>, value: Num) {
        self.clear(figure);
        self.add(figure, value);
    }

    pub fn clear(&mut self, figure: Id<Figure>) {
        self.values.retain(|(id, _)| *id != figure);
    }

    /// Gives the figure this value beside any that it has.
    pub fn add(&mut self, figure: Id<Figure>, value: Num) {
        let key = |(id, value): &(Id<Figure>, Num)| (id.index(), *value);
        if let Err(place) = self.values.binary_search_by_key(&key(&(figure, value)), key) {
            self.values.insert(place, (figure, value));
        }
    }

    /// These words, with those of the whole journey wherever they are silent.
    #[must_use]
    pub(crate) fn over(&self, rules: &Rules, general: &Self) -> Self {
        let known = &rules.known;
        let ashore = self.has(known.land) && !self.has(known.water);
        let mut words = self.clone();
        for (figure, value) in general.values() {
            if !(self.has(figure) || ashore && figure == known.water) {
                words.add(figure, value);
            }
        }
        let afloat = words.is(known.water) || words.is(known.flow);
        let suits = |kind: &Id<Kind>| {
            (rules.kinds[*kind].role == Role::Boat) == afloat || !self.has(known.land) && !afloat
        };
        words.by = self.by.or(general.by.filter(suits));
        words
    }

    /// Each way of picking one value for every figure.
    pub(crate) fn variants(&self) -> impl Iterator<Item = Self> {
        let choices = self.values.chunk_by(|a, b| a.0 == b.0).map(|values| values.iter().copied());
        choices.multi_cartesian_product().map(|values| Self { values, by: self.by })
    }

    pub(crate) fn write_on(&self, sheet: &mut Sheet) {
        self.values().for_each(|(figure, value)| sheet.set(figure, value));
    }

    /// As they would be typed.
    pub fn spell(&self, rules: &Rules) -> Vec<String> {
        let by = self.by.map(|kind| format!("by {}", rules.kinds.name(kind)));
        self.values().map(|(figure, value)| rules.spell(figure, value)).chain(by).collect()
    }

    /// A note on each that no rule of this game takes any notice of.
    pub(crate) fn unheeded(&self, rules: &Rules) -> Vec<String> {
        let unheeded = self.values().filter(|(figure, value)| !rules.heeds_word(*figure, *value));
        unheeded
            .map(|(figure, value)| {
                format!("`{}` has no effect under these rules.", rules.spell(figure, value))
            })
            .collect()
    }
}

impl Rules {
    /// Whether giving a leg's figure this value is the default, or makes a difference to some rule.
    #[doc(hidden)]
    pub fn heeds_word(&self, id: Id<Figure>, value: Num) -> bool {
        let (known, figure) = (&self.known, &self.figures[id]);
        let engine_reads =
            [known.land, known.water, known.fords, known.town, known.fresh_water].contains(&id);
        let is_named = figure.words().is_empty() || self.heeded.contains(&(id, Some(value)));
        figure.default == Some(value) || engine_reads || self.heeds(id) && is_named
    }

    /// Whether a word means something of its own in this game, and makes a difference to some rule.
    #[doc(hidden)]
    pub fn has_use_for(&self, word: &str) -> bool {
        self.words(word).is_ok_and(|phrase| phrase.notes.is_empty() && phrase.words.unheeded(self).is_empty())
    }

    /// One figure's value, as it would be typed.
    #[doc(hidden)]
    pub fn spell(&self, id: Id<Figure>, value: Num) -> String {
        let (name, figure) = (self.figures.name(id), &self.figures[id]);
        match figure.unit {
            Unit::Words(_) => figure.show(value),
            Unit::Flag => name.to_owned(),
            _ => format!("{name}={}", figure.show(value).replace(' ', "")),
        }
    }
}
