//! The words and numbers of a date, in the form in which they are compared.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SHORTEST_ABBREVIATION: usize = 3;
const SMALL_WORDS: [&str; 6] = ["of", "the", "st", "nd", "rd", "th"];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Token {
    Word(String),
    Number(Number),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Number {
    pub value: i64,
    /// Too long to be a day or a month.
    pub is_year: bool,
}

/// Words have no case and no accents, and the small words of dates are left out.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let text = text.to_lowercase();
    let letters = text.nfkd().filter(|&c| !is_combining_mark(c) && !"'’".contains(c));
    // A dot joins letters, as in `D.R.`, and parts figures.
    let in_word = |last: &mut bool, c: char| {
        *last = c.is_alphabetic() || *last && c == '.';
        Some((*last, c))
    };
    let runs = letters.scan(false, in_word).chunk_by(|&(is_word, c)| (is_word, c.is_ascii_digit()));
    let (mut tokens, mut gap) = (Vec::new(), " ".to_owned());
    for (kind, run) in &runs {
        let run: String = run.map(|(_, c)| c).collect();
        let negative = gap.strip_suffix(['-', '−']).is_some_and(|gap| gap.ends_with([' ', ',']));
        match kind {
            (true, _) => {
                let word = run.replace('.', "");
                tokens.extend((!SMALL_WORDS.contains(&word.as_str())).then_some(Token::Word(word)));
            }
            (_, true) => {
                let size = run.parse().unwrap_or(i64::MAX);
                let value = if negative { -size } else { size };
                tokens.push(Token::Number(Number { value, is_year: negative || run.len() > 3 }));
            }
            _ => {
                gap += &run;
                continue;
            }
        }
        gap.clear();
    }
    tokens
}

/// A name's tokens run together. No two months may have the same.
pub(super) fn key(name: &str) -> String {
    let text = |token| match token {
        Token::Word(word) => word,
        Token::Number(number) => number.value.to_string(),
    };
    tokens(name).into_iter().map(text).collect()
}

pub(super) fn words(text: &str) -> Vec<String> {
    split(tokens(text)).0
}

pub(super) fn split(tokens: Vec<Token>) -> (Vec<String>, Vec<Number>) {
    tokens.into_iter().partition_map(|token| match token {
        Token::Word(word) => itertools::Either::Left(word),
        Token::Number(number) => itertools::Either::Right(number),
    })
}

/// The indices of the names that `typed` spells out or, failing that, abbreviates.
pub(super) fn matching<'n>(typed: &str, names: impl Iterator<Item = &'n String>) -> Vec<usize> {
    let names = names.map(|name| key(name)).collect_vec();
    let abbreviates =
        |name: &String| typed.chars().count() >= SHORTEST_ABBREVIATION && name.starts_with(typed);
    match names.iter().position(|name| name == typed) {
        Some(exact) => vec![exact],
        None => names.iter().positions(abbreviates).collect(),
    }
}
