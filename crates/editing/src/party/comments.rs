//! TOML ties each comment to a key or a table, and removing that would take the comment too.

use itertools::Itertools;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The `new` text, with any comments that only the `old` has put back where the two first differ.
pub fn restored(old: &str, new: &str) -> String {
    let (old_tokens, new_tokens) = (tokens(old), tokens(new));
    let alike = old_tokens.iter().zip(&new_tokens).take_while(|(old, new)| old == new).count();
    let line_start = new_tokens[..alike].iter().rposition(|(kind, _)| *kind == TokenKind::Newline);
    let (before, after) = new_tokens.split_at(line_start.map_or(0, |end| end + 1));
    let mut kept = comments(after).counts();
    let lost = comments(&old_tokens[before.len()..]).rev().filter(|comment| {
        let left = kept.entry(comment).or_default();
        let is_lost = *left == 0;
        *left = left.saturating_sub(1);
        is_lost
    });
    let lost = lost.collect_vec().into_iter().rev().flat_map(|comment| [comment, "\n"]);
    before.iter().map(|(_, text)| *text).chain(lost).chain(after.iter().map(|(_, text)| *text)).collect()
}

fn tokens(text: &str) -> Vec<(TokenKind, &str)> {
    let tokens = Source::new(text).lex();
    tokens.map(|token| (token.kind(), &text[token.span().start()..token.span().end()])).collect()
}

fn comments<'a>(tokens: &[(TokenKind, &'a str)]) -> impl DoubleEndedIterator<Item = &'a str> {
    tokens.iter().filter(|(kind, _)| *kind == TokenKind::Comment).map(|(_, text)| *text)
}
