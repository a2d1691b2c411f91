//! One part of a list, such as `2 mounted dwarf clerics` or `Bruna the dwarf`.

use std::ops::Range;

use itertools::Itertools;

use crate::Problem;
use crate::rules::{Id, Kind, PartyWord, Rules};
use crate::spelling::slug;
use crate::units::spelt_number;

const MULTIPLES: [(&str, usize); 4] = [("pair", 2), ("couple", 2), ("dozen", 12), ("hundred", 100)];
/// Words that may stand around a count.
const FILLERS: [&str; 15] =
    ["a", "an", "the", "of", "us", "our", "my", "their", "his", "her", "x", "party", "group", "band", "team"];
/// Endings of plurals, each with that of its singular.
const PLURALS: [(&str, &str); 10] = [
    ("s", ""),
    ("es", ""),
    ("ves", "f"),
    ("ies", "y"),
    ("men", "man"),
    ("oxen", "ox"),
    ("people", "person"),
    ("children", "child"),
    ("men-at-arms", "man-at-arms"),
    ("pegasi", "pegasus"),
];
/// The most words in the name of a kind or a calling.
const LONGEST_TERM: usize = 5;

/// What one part says of the members that it stands for.
#[derive(Debug, Clone, Default)]
pub(super) struct Who {
    pub count: Option<usize>,
    pub is_plural: bool,
    /// It says `each`, or `all`.
    pub each: bool,
    pub all: bool,
    pub name: Option<String>,
    /// What those with no name are called, if not by their kind.
    pub calling: Option<String>,
    /// Their kind and all else that their words give them.
    pub traits: PartyWord,
}

/// A word or number of the text.
#[derive(Clone)]
struct Token {
    slug: String,
    span: Range<usize>,
}

impl Who {
    pub fn read(text: &str, rules: &Rules) -> Result<Self, Problem> {
        let text = text.trim_end_matches(['.', '!']);
        let (who, unknown) = Self::known_in(text, rules);
        if unknown.is_empty() {
            return Ok(who);
        }
        let Some((name, what)) = name_and_description(text) else {
            return who.named(text, &unknown, rules);
        };
        let (described, unknown) = Self::known_in(what, rules);
        let described = described.named(what, &unknown, rules)?;
        let name = match &described.name {
            // What follows is part of the name, as in `Ann the Bold`.
            Some(rest) if !rest.starts_with(char::is_lowercase) => text,
            Some(rest) => return Err(unknown_word(rest, rules)),
            None => name,
        };
        Ok(Self { name: Some(name.trim_matches(is_quote).to_owned()), ..described })
    }

    /// Whether it only says something of those before it, as `in plate` does.
    pub fn only_describes(&self) -> bool {
        self.count.is_none() && self.name.is_none() && self.calling.is_none() && self.traits.kind.is_none()
    }

    /// Whether all that is known of it is a name.
    pub fn is_a_bare_name(&self) -> bool {
        self.name.is_some() && self.calling.is_none() && self.traits.kind.is_none()
    }

    /// What the words that the rules know come to, and the other words.
    fn known_in(text: &str, rules: &Rules) -> (Self, Vec<Token>) {
        let (mut who, mut tokens, mut unknown) = (Self::default(), tokens(text), Vec::new());
        who.take_level(&mut tokens);
        who.take_count(text, &mut tokens);
        let mut rest = &tokens[..];
        while let Some(first) = rest.first() {
            let term = |length: usize| rest[..length].iter().map(|token| &token.slug).join("-");
            let length = (1..=rest.len().min(LONGEST_TERM)).rev().find(|&it| who.take_term(&term(it), rules));
            unknown.extend(length.is_none().then(|| first.clone()));
            rest = &rest[length.unwrap_or(1)..];
        }
        (who, unknown)
    }

    /// Takes `level 5` or `5th-level` out of the words.
    fn take_level(&mut self, tokens: &mut Vec<Token>) {
        let Some(at) = tokens.iter().position(|it| ["level", "lvl"].contains(&it.slug.as_str())) else {
            return;
        };
        let is_number = |place: &usize| tokens.get(*place).is_some_and(|it| is_digits(&it.slug));
        let ordinal = at.checked_sub(2).filter(|_| ["st", "nd", "rd", "th"].contains(&&*tokens[at - 1].slug));
        if let Some(number) = ordinal.filter(is_number).or(Some(at + 1).filter(is_number)) {
            self.traits.keys.push(("level".to_owned(), tokens[number].slug.clone()));
            tokens.drain(number.min(at)..=number.max(at));
        }
    }

    /// Takes the count out of the words: `a party of four` at the start, or `x4` or `(4)` at the end.
    fn take_count(&mut self, text: &str, tokens: &mut Vec<Token>) {
        if let [_, .., last] = &tokens[..]
            && is_digits(&last.slug)
        {
            let is_times = tokens[tokens.len() - 2].slug == "x";
            if is_times || text[..last.span.start].ends_with('(') {
                self.count = number(&last.slug);
                tokens.truncate(tokens.len() - 1 - usize::from(is_times));
            }
        }
        let mut is_part_of_it = |word: &str| {
            match (number(word), MULTIPLES.iter().find(|(name, _)| word.trim_end_matches('s') == *name)) {
                (Some(count), _) if self.count.is_none() => self.count = Some(count),
                (_, Some((_, times))) => self.count = Some(self.count.unwrap_or(1).saturating_mul(*times)),
                _ => return self.take_quantifier(word) || FILLERS.contains(&word),
            }
            true
        };
        let length = tokens.iter().take_while(|token| is_part_of_it(&token.slug)).count();
        tokens.drain(..length);
    }

    fn take_quantifier(&mut self, word: &str) -> bool {
        let (each, all) = (["each", "apiece"].contains(&word), ["all", "both", "everyone"].contains(&word));
        (self.each, self.all) = (self.each || each, self.all || all);
        each || all
    }

    /// Adds what a kind, a party word or a condition says, if `term` is one.
    fn take_term(&mut self, term: &str, rules: &Rules) -> bool {
        let is_known =
            |name: &String| rules.kinds.find(name).is_some() || rules.party_words.find(name).is_some();
        let Some(name) = [term.to_owned()].into_iter().chain(singulars(term)).find(is_known) else {
            let is_condition = rules.find_condition(term).is_some_and(|(_, level)| level > 0);
            self.traits.keys.extend(is_condition.then(|| ("condition".to_owned(), term.to_owned())));
            return is_condition || self.take_quantifier(term);
        };
        let (kind, word) =
            (rules.kinds.find(&name), rules.party_words.find(&name).map(|id| &rules.party_words[id]));
        let is_noun = kind.is_some() || word.is_some_and(|word| !word.describes);
        self.is_plural |= is_noun && name != term;
        word.into_iter().for_each(|word| self.traits.add(word));
        self.traits.kind = kind.or(self.traits.kind);
        if is_noun && kind.is_none() {
            self.calling = Some(name);
        }
        true
    }

    /// Takes the `unknown` words for a name, unless they look like a slip.
    fn named(self, text: &str, unknown: &[Token], rules: &Rules) -> Result<Self, Problem> {
        let (Some(first), Some(last)) = (unknown.first(), unknown.last()) else { return Ok(self) };
        let name = &text[first.span.start..last.span.end];
        let has_capital = !name.starts_with(char::is_lowercase);
        if let Some(slip) =
            unknown.iter().find_map(|token| slip(&text[token.span.clone()], has_capital, rules))
        {
            return Err(slip);
        }
        let is_counted = self.count.is_some() || ["a", "an"].contains(&tokens(text)[0].slug.as_str());
        if is_counted || !name.starts_with(char::is_alphabetic) || !has_capital && !self.only_describes() {
            return Err(unknown_word(name, rules));
        }
        if has_capital && !text.split_whitespace().any(|word| word.starts_with(char::is_lowercase)) {
            // The calling in `Ann Porter` is her surname.
            let traits = PartyWord { kind: self.traits.kind, ..PartyWord::default() };
            return Ok(Self {
                name: Some(text.trim_matches(is_quote).to_owned()),
                traits,
                ..Self::default()
            });
        }
        Ok(Self { name: Some(name.to_owned()), ..self })
    }

    pub fn kind(&self, usual: Id<Kind>) -> Id<Kind> {
        self.traits.kind.unwrap_or(usual)
    }
}

pub(super) fn is_only_a_count(text: &str) -> bool {
    let (mut who, mut tokens) = (Who::default(), tokens(text));
    who.take_count(text, &mut tokens);
    tokens.is_empty() && !who.each && !who.all
}

pub(super) fn unknown_word(word: &str, rules: &Rules) -> Problem {
    let mut problem = rules.unknown_kind(word);
    if let Some(help) = problem.help.as_mut().filter(|_| word.starts_with(char::is_lowercase)) {
        help.push_str(if help.ends_with('?') { " Give a name a capital" } else { "; give a name a capital" });
    }
    problem
}

/// The complaint about a word that is one slip from a known one. A word with a capital may well be a name, so it
/// must come closer: `Tony` is no pony and `Brad` no bard, but `Wizzard` and `Elff` are slips.
pub(super) fn slip(word: &str, has_capital: bool, rules: &Rules) -> Option<Problem> {
    const LONG: usize = 5;
    const VERY_LONG: usize = 8;
    let typed = slug(word);
    let letters = |word: &str| word.chars().sorted().dedup().collect_vec();
    let distance = |known: &str, is_kind: bool| {
        let forms = [typed.clone()].into_iter().chain(singulars(&typed));
        let distance = forms.map(|form| strsim::osa_distance(&form, known)).min()?;
        let may_differ_by = if known.len() >= VERY_LONG { 2 } else { 1 };
        let is_likely = match known.len() >= LONG {
            true => !has_capital || typed.get(..1) == known.get(..1),
            false => is_kind && letters(&typed) == letters(known) || !has_capital && typed.len() > 2,
        };
        (distance <= may_differ_by && is_likely).then_some((distance, typed.get(..1) != known.get(..1)))
    };
    let kinds = rules.kinds.names().map(|name| (name, true));
    let nouns = rules.party_words.iter().filter(|(_, word)| !word.describes);
    let known = kinds.chain(nouns.map(|(id, _)| (rules.party_words.name(id), false)));
    let near = known.filter(|(name, _)| name.len().abs_diff(typed.len()) < LONG);
    let (_, meant) =
        near.filter_map(|(name, is_kind)| Some((distance(name, is_kind)?, name))).min_by_key(|it| it.0)?;
    let as_a_name =
        if has_capital { format!(" For a name, write `{word} the human`") } else { String::new() };
    Some(Problem::new(format!("unknown kind `{word}`")).help(format!("did you mean `{meant}`?{as_a_name}")))
}

/// The two sides of `Bruna the dwarf`, `Bruna (dwarf)`, `Bruna: dwarf` or `a dwarf named Bruna`.
fn name_and_description(text: &str) -> Option<(&str, &str)> {
    let tokens = tokens(text);
    let around = |words: &[&str]| {
        let token = tokens.iter().skip(1).rfind(|token| words.contains(&token.slug.as_str()))?;
        Some((&text[..token.span.start], &text[token.span.end..]))
    };
    let called = around(&["named", "called"]).map(|(what, name)| (name, what));
    let (name, what) = called.or_else(|| text.split_once([':', '('])).or_else(|| around(&["the"]))?;
    (!what.trim().is_empty() && !is_only_a_count(name)).then(|| (name.trim(), what.trim()))
}

fn tokens(text: &str) -> Vec<Token> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut before = ' ';
    for (at, letter) in text.char_indices() {
        let is_minus = letter == '-' && at == 0 && text[1..].starts_with(char::is_numeric);
        let is_gap = letter.is_whitespace() || "-_–/():,*•".contains(letter) || is_quote(letter);
        let is_new_word = before.is_numeric() && (letter.is_alphabetic() || letter == '×')
            || letter.is_numeric() && (before.is_alphabetic() || before == '×');
        match spans.last_mut().filter(|span| span.end == at && !is_new_word) {
            _ if is_gap && !is_minus => {}
            Some(span) => span.end += letter.len_utf8(),
            None => spans.push(at..at + letter.len_utf8()),
        }
        before = letter;
    }
    let token = |span: Range<usize>| {
        let word = &text[span.clone()];
        Token {
            slug: if word.starts_with('-') { word.to_owned() } else { slug(word).replace('×', "x") },
            span,
        }
    };
    spans.into_iter().map(token).collect()
}

fn singulars(word: &str) -> impl Iterator<Item = String> {
    PLURALS.iter().filter_map(|(plural, singular)| Some(format!("{}{singular}", word.strip_suffix(plural)?)))
}

fn number(word: &str) -> Option<usize> {
    if is_digits(word) { Some(word.parse().unwrap_or(usize::MAX)) } else { spelt_number(word) }
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_quote(letter: char) -> bool {
    "\"“”".contains(letter)
}
