//! What headings, titles and other short phrases say: of secrecy, of ways and of scale.

use itertools::Itertools;
use wayfare::map::LineKind;
use wayfare::units::Distance;

use super::{Sense, VOCABULARY, clauses, line_kinds, named_in, parts, senses, terrain};

const SECRECY: &str = "secret hidden concealed spoiler dm gm referee dmonly gmonly issecret ishidden";
/// What may stand beside a word of secrecy without making a name of it, as `valley` does.
const OF_SECRETS: &str = "is s only eye for from player yes true way road route path trail passage tunnel door place \
    location site hex hexe key map row list stuff";

/// The words of a phrase, in lower case and in the singular. Lists of words to look for are separated by spaces.
pub(crate) struct Words(Vec<String>);

impl Words {
    pub fn of(phrase: &str) -> Self {
        Self(parts(phrase))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, any: &str) -> bool {
        self.0.iter().any(|word| is_among(word, any))
    }

    pub fn all(&self, among: &str) -> bool {
        self.0.iter().all(|word| is_among(word, among))
    }

    pub fn starts(&self, any: &str) -> bool {
        self.0.first().is_some_and(|word| is_among(word, any))
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Whether a heading or a property is about what the players must not see.
pub(crate) fn mentions_secrecy(heading: &str) -> bool {
    let words = Words::of(heading);
    words.has(SECRECY)
        || words.has("hide private unknown undiscovered unrevealed")
        || words.has("visibility") && words.len() == 1
}

/// Whether a phrase says no more than that something is secret: `DM only` does, and `Hidden Valley` does not.
pub(crate) fn says_secret(phrase: &str) -> bool {
    let words = Words::of(phrase);
    let bars_players = words.has("not no") && words.has("player pc");
    let belongs = |word: &String| {
        let others = if bars_players { "for the to not no player pc known shown" } else { "for the" };
        [SECRECY, OF_SECRETS, others].iter().any(|among| is_among(word, among))
    };
    (words.has(SECRECY) && !words.has("not no") || bars_players) && words.0.iter().all(belongs)
}

/// The kind of way that a field in a column of ways names.
pub(crate) fn way_kind(field: &str) -> Option<LineKind> {
    let affirmed = clauses(field).concat();
    let last = affirmed.last().map_or("", String::as_str);
    // `Ferry Road` is a road, and so is `Kingsroad`.
    let by_ending = || match line_kinds(last).next() {
        Some(kind) => Some(kind).filter(|kind| matches!(kind, LineKind::Road | LineKind::Trail)),
        None => (last.len() > 6 && last.ends_with("road")).then_some(LineKind::Road),
    };
    let by_water = || {
        let is_plain = !senses(&affirmed).iter().any(|sense| matches!(sense, Sense::Unknown | Sense::Coast));
        (is_plain && terrain(field).is_water()).then_some(LineKind::SeaLane)
    };
    let denied =
        || named_in(parts(field), &VOCABULARY.lines).any(LineKind::has_effect).then_some(LineKind::Trackless);
    by_ending()
        .or_else(|| line_kinds(field).find(|kind| kind.has_effect()))
        .or_else(denied)
        .or_else(by_water)
        .or_else(|| named_in(affirmed.clone(), &VOCABULARY.ways).next())
        .or_else(|| last.ends_with("way").then_some(LineKind::Road))
}

/// The kind of way that a heading such as `Miles by sea` or `Ferry?` names.
pub(crate) fn way_in_heading(heading: &str) -> Option<LineKind> {
    let words =
        parts(heading).into_iter().filter(|word| !is_among(word, "way nautical") && is_only_way(word));
    words.filter_map(|word| way_kind(&word)).exactly_one().ok()
}

/// Whether a field only says what kind of way it is, and gives it no name.
pub(crate) fn is_only_way(field: &str) -> bool {
    let parts = parts(field).into_iter().filter(|part| !is_among(part, "by on a and")).collect_vec();
    let is_way = |phrase: &str| {
        let mut known = VOCABULARY.lines.iter().chain(&VOCABULARY.ways);
        known.any(|(known, _)| known == phrase) || !phrase.contains(' ') && terrain(phrase).is_water()
    };
    let is_list = field.contains([',', '&', '/']) || field.contains(" and ");
    is_way(&parts.join(" ")) || is_list && parts.iter().all(|part| is_way(part))
}

/// The width of a cell in a text such as `1 Hex = 6 miles`, `10 km per hex` or `6-mile hexes`.
pub(crate) fn cell_width(text: &str) -> Option<Distance> {
    let text = text.to_lowercase().replace('-', " ");
    let is_number = |c: char| c.is_numeric() || ".,/".contains(c);
    let mut measures = Vec::new();
    let mut rest = text.as_str();
    while let Some(start) = rest.find(char::is_numeric) {
        let (number, after) = rest[start..]
            .split_at(rest[start..].find(|c| !is_number(c) && c != ' ').unwrap_or(rest.len() - start));
        measures.push((number.trim(), after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()));
        rest = after;
    }
    // `2 hexes = 12 miles` and `1 inch = 20 miles` give no width outright.
    let is_ratio = |&(number, unit): &(&str, &str)| {
        unit.starts_with("hex") && number != "1" || is_among(unit, "in inch inches cm")
    };
    let lengths = measures.iter().filter(|(_, unit)| !unit.is_empty());
    let width = lengths.filter_map(|(number, unit)| format!("{number} {unit}").parse().ok()).next();
    width.filter(|&width| width > Distance::ZERO && !measures.iter().any(is_ratio))
}
