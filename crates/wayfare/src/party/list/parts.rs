//! Cuts a typed list at its commas and joining words.

use std::ops::Range;

use crate::Problem;
use crate::party::Provision;
use crate::units::{DistanceUnit, Weight};

/// What joins one part of a list to the one before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Joint {
    Comma,
    And,
    On,
    DrawnBy,
    Pulling,
    With,
    Leading,
}

const COMMAS: [char; 4] = [',', ';', '+', '\n'];

/// The stretches of text between commas and joining words, each with the joint before it.
pub(super) fn parts(text: &str) -> Vec<(Joint, Range<usize>)> {
    let is_gap = |c: char| c.is_whitespace() || c == '&' || COMMAS.contains(&c);
    let mut parts: Vec<(Joint, Range<usize>)> = Vec::new();
    let (mut joint, mut start, mut in_brackets) = (Some(Joint::Comma), 0, false);
    for piece in text.split_inclusive(is_gap) {
        let (at, word) = (start, piece.trim_end_matches(is_gap));
        start += piece.len();
        let open_part = parts.last().filter(|_| joint.is_none()).map(|(_, part)| &text[part.clone()]);
        match word.to_lowercase().trim_start_matches('(') {
            "" => {}
            "by" if joint == Some(Joint::DrawnBy) => {}
            "and" | "plus" => joint = Some(Joint::And),
            "on" | "in" | "aboard" | "by" => joint = Some(Joint::On),
            // After a count it starts a kind, as in `2 riding horses`.
            "riding" if open_part.is_some_and(|part| !super::who::is_only_a_count(part)) => {
                joint = Some(Joint::On);
            }
            "drawn" | "pulled" => joint = Some(Joint::DrawnBy),
            "pulling" | "drawing" | "hauling" => joint = Some(Joint::Pulling),
            "with" | "carrying" | "wearing" => joint = Some(Joint::With),
            "leading" => joint = Some(Joint::Leading),
            _ => match (joint.take(), parts.last_mut()) {
                (None, Some((_, part))) => part.end = at + word.len(),
                (joint, _) => parts.push((joint.unwrap_or(Joint::Comma), at..at + word.len())),
            },
        }
        in_brackets = (in_brackets || word.contains('(')) && !word.contains(')');
        let is_decimal = word.ends_with(char::is_numeric) && text[start..].starts_with(char::is_numeric);
        if piece.ends_with('&') {
            joint = Some(Joint::And);
        } else if piece.ends_with(COMMAS) && !in_brackets && !(is_decimal && piece.ends_with(',')) {
            // A line may end in a joining word.
            joint = joint.filter(|_| piece.ends_with('\n')).or(Some(Joint::Comma));
        }
    }
    parts
}

/// The supply that `60 lb of food` or `8 gallons water` stands for.
pub(super) fn store(text: &str) -> Option<Result<(Provision, Weight), Problem>> {
    let (amount, kind) = text.rsplit_once(char::is_whitespace)?;
    let kind = kind.parse().ok()?;
    Some(amount.to_lowercase().trim_end_matches(" of").parse().map(|amount| (kind, amount)))
}

/// The list with the unit of weight that goes with `units` after each bare load or supply.
pub fn completed(text: &str, units: DistanceUnit) -> String {
    let (mut completed, mut copied) = (String::new(), 0);
    for (joint, span) in parts(text) {
        let part = &text[span.clone()];
        if joint == Joint::With || store(part).is_some() {
            let number = part[..part.find(char::is_alphabetic).unwrap_or(part.len())].trim_end();
            let next_word = part[number.len()..].split_whitespace().next().unwrap_or("of");
            if next_word.eq_ignore_ascii_case("of") || next_word.parse::<Provision>().is_ok() {
                completed.extend([&text[copied..span.start], &units.complete_weight(number)]);
                copied = span.start + number.len();
            }
        }
    }
    completed + &text[copied..]
}
