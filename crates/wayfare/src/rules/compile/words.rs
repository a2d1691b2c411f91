//! The words that can be typed in a leg.

use super::Compiler;
use crate::Problem;
use crate::document::{At, Named};
use crate::rules::file::WordFile;
use crate::rules::{Catalog, Figure, Id, Meaning, Owner, Unit, Words};
use crate::spelling::slug;
use crate::units::Num;

impl Compiler {
    /// Adds each new word to its group, or as a switch of its own.
    pub(super) fn new_words(&mut self, words: &Named<WordFile>) {
        for (name, word) in words.iter().filter(|(_, word)| word.means.is_none() && word.nearest.is_none()) {
            match (&word.like, &word.group) {
                (Some(like), _) => {
                    let Some((group, model)) = self.leg_word(like) else { continue };
                    let value = self.join(name, group);
                    self.likes.extend(value.map(|value| (group, value, model)));
                }
                (None, Some(group)) => {
                    self.figure(group).and_then(|group| self.join(name, group));
                }
                (None, None) => {
                    self.new_figure(
                        name,
                        Figure {
                            owner: Owner::Leg,
                            unit: Unit::Flag,
                            default: Some(Num::ZERO),
                            ..Figure::default()
                        },
                    );
                }
            }
        }
    }

    pub(super) fn vocabulary(&mut self, words: &Named<WordFile>) {
        let rules = &mut *self.rules;
        for (id, _) in rules.figures.iter().filter(|(_, figure)| figure.owner == Owner::Leg) {
            declare(&mut rules.vocabulary, &rules.figures, id);
        }
        for (name, word) in words {
            let Some(text) = word.means.as_ref().or(word.nearest.as_ref()) else { continue };
            if let Some(words) = self.words(text) {
                self.rules.vocabulary.add(name, Meaning::Alias { words, nearest: word.means.is_none() });
            }
        }
    }

    pub(super) fn words(&mut self, text: &At<String>) -> Option<Words> {
        self.mistakes.accept(&text.span, self.rules.words(text)).map(|phrase| phrase.words)
    }

    fn leg_word(&mut self, name: &At<String>) -> Option<(Id<Figure>, Num)> {
        let groups = || self.rules.figures.iter().filter(|(_, figure)| figure.owner == Owner::Leg);
        let found = groups().find_map(|(id, figure)| Some((id, figure.word(name)?)));
        let found = found
            .ok_or_else(|| Problem::unknown("word", name, groups().flat_map(|(_, figure)| figure.words())));
        self.mistakes.accept(&name.span, found)
    }

    /// The word's value in `group`, which it joins if it is new.
    fn join(&mut self, name: &At<String>, group: Id<Figure>) -> Option<Num> {
        let figure = &mut self.rules.figures[group];
        if let (None, Unit::Words(words)) = (figure.word(name), &mut figure.unit) {
            words.push(slug(name));
        }
        let value = figure.word(name);
        let group = self.rules.figures.name(group);
        self.mistakes
            .accept(&name.span, value.ok_or_else(|| format!("`{group}` is a number, and has no words")))
    }
}

/// Adds the words that give the figure a value.
pub(super) fn declare(vocabulary: &mut Catalog<Meaning>, figures: &Catalog<Figure>, id: Id<Figure>) {
    let figure = &figures[id];
    for (place, word) in (0..).zip(figure.words()) {
        vocabulary.add(word, Meaning::Value(id, Num::whole(place)));
    }
    if figure.words().is_empty() {
        let meaning =
            if figure.unit == Unit::Flag { Meaning::Value(id, Num::ONE) } else { Meaning::Amount(id) };
        vocabulary.add(figures.name(id), meaning);
    }
}
