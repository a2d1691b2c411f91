//! Reading typed words, in any order and letter case: `Trail HILLS 18 miles`, `very rugged snow=8 in`.

use std::ops::Range;

use super::Rules;
use super::catalog::{Catalog, Id};
use super::figure::Figure;
use super::words::{Meaning, Words};
use crate::units::{Distance, Num, Wait};
use crate::{Problem, Source};

/// The most that can be typed as one leg or set of words, in bytes.
const LONGEST: usize = 1000;
/// The most parts in a name such as `light war horse`.
const LONGEST_NAME: usize = 3;
/// The most parts in a length of time such as `one and a half days`.
const LONGEST_WAIT: usize = 6;
const WAIT_WORDS: [&str; 6] = ["wait", "rest", "stay", "camp", "stop", "layover"];

/// What was typed as a leg, or as the words for a question.
#[derive(Debug, Clone, Default)]
pub struct Phrase {
    pub words: Words,
    pub distance: Option<Distance>,
    /// The distance was a bare number, which was taken for miles.
    pub unit_left_out: bool,
    pub wait: Option<Wait>,
    /// Which words were exchanged for this game's nearest.
    pub notes: Vec<String>,
}

struct Reader<'a> {
    rules: &'a Rules,
    /// Words that win over the rules' own.
    special: &'a Catalog<Meaning>,
    source: Source,
    /// The parts not yet read.
    parts: &'a [Range<usize>],
    /// One of the parts says that the party stays put.
    is_wait: bool,
    phrase: Phrase,
}

impl Rules {
    /// Reads words, with at most one distance or wait among them.
    #[doc(hidden)]
    pub fn phrase(&self, text: &str) -> Result<Phrase, Problem> {
        self.phrase_with(&Catalog::default(), text)
    }

    /// As [`phrase`](Self::phrase), with some `special` words that win over a leg's.
    pub(crate) fn phrase_with(&self, special: &Catalog<Meaning>, text: &str) -> Result<Phrase, Problem> {
        if text.len() > LONGEST {
            return Err(
                format!("that is past the limit for a leg or a set of words, {LONGEST} letters").into()
            );
        }
        let parts = split(text);
        let mut reader = Reader {
            rules: self,
            special,
            source: Source::new("", text),
            parts: &parts,
            is_wait: self.is_wait(special, text),
            phrase: Phrase::default(),
        };
        while let Some(first) = reader.parts.first() {
            let before = reader.parts;
            reader.next().map_err(|problem| {
                let last = before[..before.len() - reader.parts.len()].last().unwrap_or(first);
                problem.at(&reader.source, first.start..last.end)
            })?;
        }
        if reader.is_wait && reader.phrase.wait.is_none() {
            let problem =
                Problem::new("a wait needs its length").help("such as `2 days wait` or `1 night wait`");
            return Err(problem.at(&reader.source, 0..text.len()));
        }
        Ok(reader.phrase)
    }

    pub(super) fn is_wait(&self, special: &Catalog<Meaning>, text: &str) -> bool {
        split(text).into_iter().any(|part| self.is_wait_word(special, &text[part]))
    }

    /// The rules may have a use of their own for any but `wait`.
    fn is_wait_word(&self, special: &Catalog<Meaning>, word: &str) -> bool {
        let word = word.to_lowercase();
        let is_taken = [special, &self.vocabulary].iter().any(|words| words.find(&word).is_some());
        word == "wait" || WAIT_WORDS.contains(&word.as_str()) && !is_taken
    }

    /// Reads words that have no distance among them.
    #[doc(hidden)]
    pub fn words(&self, text: &str) -> Result<Phrase, Problem> {
        let phrase = self.phrase(text)?;
        if phrase.distance.is_some() || phrase.wait.is_some() {
            return Err(Problem::new(format!(
                "`{text}` has a distance or a wait, and only words belong here"
            )));
        }
        Ok(phrase)
    }
}

impl Reader<'_> {
    fn next(&mut self) -> Result<(), Problem> {
        if self.is_wait && self.wait() {
            return Ok(());
        }
        if self.is_number(0) {
            return self.length();
        }
        let (rules, special) = (self.rules, self.special);
        let meaning = |name: &str| {
            [special, &rules.vocabulary].into_iter().find_map(|words| Some(&words[words.find(name)?]))
        };
        match self.text(0..1).to_lowercase().as_str() {
            "by" => return self.hired(),
            "of" | "and" | "on" | "in" | "through" => {
                self.skip(1);
                return Ok(());
            }
            _ => {}
        }
        let (name, meaning) = self.name(meaning).ok_or_else(|| {
            let others = ["wait", "miles", "km", "leagues", "days", "hours"];
            Problem::unknown(
                "word",
                self.text(0..1),
                special.names().chain(rules.vocabulary.names()).chain(others),
            )
        })?;
        match meaning {
            Meaning::Value(figure, value) => self.add(*figure, *value),
            Meaning::Amount(figure) => self.amount(*figure),
            Meaning::Alias { words, nearest } => {
                let note =
                    format!("These rules have no `{name}`; it counts as {}.", words.spell(rules).join(" "));
                self.phrase.notes.extend(nearest.then_some(note));
                self.phrase.words.by = self.phrase.words.by.or(words.by);
                words.values().try_for_each(|(figure, value)| self.add(figure, value))
            }
        }
    }

    /// Takes a word that only says to stay, or the longest run of parts that says for how long.
    fn wait(&mut self) -> bool {
        let word = self.text(0..1).to_lowercase();
        if self.rules.is_wait_word(self.special, &word) || ["for", "at"].contains(&word.as_str()) {
            self.skip(1);
            return true;
        }
        let mut lengths =
            (1..=LONGEST_WAIT.min(self.parts.len())).rev().filter(|_| self.phrase.wait.is_none());
        let has_unit = |text: &&str| text.contains(char::is_alphabetic);
        let found = lengths
            .find_map(|length| Some((length, Some(self.text(0..length)).filter(has_unit)?.parse().ok()?)));
        let Some((length, wait)) = found else { return false };
        self.phrase.wait = Some(wait);
        self.skip(length);
        true
    }

    fn length(&mut self) -> Result<(), Problem> {
        let is_unit = |unit: &str| {
            format!("1 {unit}").parse::<Distance>().is_ok() || format!("1 {unit}").parse::<Wait>().is_ok()
        };
        let text = self.measure(is_unit);
        if self.phrase.distance.is_some() || self.phrase.wait.is_some() {
            return Err(
                Problem::new("a leg has one distance or one wait").help("put each leg in its own quotes")
            );
        }
        if self.is_wait {
            self.phrase.wait = Some(text.parse()?);
            let note = format!("A wait of `{text}` is taken as hours. For days, write `{text} days wait`.");
            self.phrase.notes.extend((!text.contains(char::is_alphabetic)).then_some(note));
        } else if text.parse::<Wait>().is_ok() && text.parse::<Distance>().is_err() {
            return Err(Problem::new(format!("`{text}` is a time, not a distance"))
                .help(format!("to stay put, write `{text} wait`")));
        } else {
            self.phrase.distance = Some(text.parse()?);
            self.phrase.unit_left_out = !text.contains(char::is_alphabetic);
        }
        Ok(())
    }

    fn amount(&mut self, id: Id<Figure>) -> Result<(), Problem> {
        let (name, figure) = (self.rules.figures.name(id), &self.rules.figures[id]);
        if self.parts.is_empty() || self.text(0..1) != "=" || !self.is_number(1) {
            let example = figure.show(2.into()).replace(' ', "");
            return Err(
                Problem::new(format!("`{name}` needs an amount")).help(format!("such as `{name}={example}`"))
            );
        }
        self.skip(1);
        let text = self.measure(|unit| figure.parse(name, &format!("1 {unit}")).is_ok());
        self.add(id, figure.given(name, &text)?)
    }

    fn hired(&mut self) -> Result<(), Problem> {
        self.skip(1);
        if self.parts.is_empty() {
            return Err(Problem::new("`by` needs a kind").help("such as `by keelboat`"));
        }
        let kinds = &self.rules.kinds;
        let Some((_, kind)) = self.name(|name| kinds.find(name)) else {
            let problem = self.rules.unknown_kind(self.text(0..1));
            self.skip(1);
            return Err(problem);
        };
        self.phrase.notes.extend(self.rules.exchange_of(kind));
        self.phrase.words.by = Some(kind);
        Ok(())
    }

    fn add(&mut self, id: Id<Figure>, value: Num) -> Result<(), Problem> {
        let (figure, known) = (&self.rules.figures[id], &self.rules.known);
        match self.phrase.words.get(id) {
            Some(other) if other != value && id != known.land && id != known.weather => {
                let (name, one, other) =
                    (self.rules.figures.name(id), figure.show(other), figure.show(value));
                Err(Problem::new(format!("the {name} cannot be both {one} and {other}"))
                    .help(if self.special.count() == 0 { "make them two legs" } else { "choose one" }))
            }
            _ => {
                self.phrase.words.add(id, value);
                Ok(())
            }
        }
    }

    /// Takes the longest run of parts that `find` knows.
    fn name<T>(&mut self, find: impl Fn(&str) -> Option<T>) -> Option<(String, T)> {
        let mut lengths = (1..=LONGEST_NAME.min(self.parts.len())).rev();
        let (length, found) = lengths.find_map(|length| Some((length, find(self.text(0..length))?)))?;
        let name = self.text(0..length).to_lowercase();
        self.skip(length);
        Some((name, found))
    }

    /// Takes a number, which may come in several parts, and its unit.
    fn measure(&mut self, is_unit: impl Fn(&str) -> bool) -> String {
        let mut length = 1;
        while length < self.parts.len() && !self.text(0..length).contains(char::is_alphabetic) {
            if !self.is_number(length) && !is_unit(self.text(length..length + 1)) {
                break;
            }
            length += 1;
        }
        let text = self.text(0..length).to_owned();
        self.skip(length);
        text
    }

    fn is_number(&self, index: usize) -> bool {
        index < self.parts.len() && starts_number(self.text(index..index + 1))
    }

    fn text(&self, parts: Range<usize>) -> &str {
        &self.source.text[self.parts[parts.start].start..self.parts[parts.end - 1].end]
    }

    fn skip(&mut self, count: usize) {
        self.parts = &self.parts[count..];
    }
}

pub(super) fn starts_number(part: &str) -> bool {
    part.starts_with(|c: char| c.is_numeric() || "-−+.".contains(c))
}

/// Splits at spaces and commas, but not at the comma of `12,5`. An equals sign is a part by itself.
pub(super) fn split(text: &str) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        let in_number = text[..at].ends_with(char::is_numeric) && text[end..].starts_with(char::is_numeric);
        match parts.last_mut() {
            _ if letter.is_whitespace() || letter == ',' && !in_number => {}
            Some(part) if part.end == at && letter != '=' && !text[..at].ends_with('=') => part.end = end,
            _ => parts.push(at..end),
        }
    }
    parts
}
