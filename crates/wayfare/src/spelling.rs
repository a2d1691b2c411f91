//! Names as people type them, and lists of names as people say them.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::Problem;

/// The form in which names are compared: `Light Horse` and `light_horse` are both `light-horse`.
pub fn slug(name: &str) -> String {
    // An accent can be part of its letter or follow it, and a keyboard can be left typing wide letters.
    let name = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.nfkc().collect::<String>().to_lowercase()
    };
    let mut slug = String::with_capacity(name.len());
    for part in
        name.split(|c: char| c.is_whitespace() || c == '_' || c == '-').filter(|part| !part.is_empty())
    {
        slug.extend((!slug.is_empty()).then_some('-'));
        slug.push_str(part);
    }
    slug
}

/// The known name that `typed` was most likely meant to be, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 100;
    const CLOSE: f64 = 0.55;
    let typed: String = slug(typed).chars().take(LONGEST).collect();
    let likeness = |name: &str| {
        let name: String = slug(name).chars().take(LONGEST).collect();
        let part_of_it = typed.len() > 2 && name.contains(&typed);
        strsim::normalized_damerau_levenshtein(&typed, &name).max(if part_of_it { 0.7 } else { 0.0 })
    };
    let close = known.into_iter().map(|name| (likeness(name), name)).filter(|(score, _)| *score >= CLOSE);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name)
}

/// The choice that `typed` names; `what` says what it should have named.
pub(crate) fn choose<T: Copy>(what: &str, typed: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let wanted = slug(typed);
    let chosen = choices.iter().find(|(name, _)| *name == wanted).map(|(_, choice)| *choice);
    chosen.ok_or_else(|| Problem::unknown(what, typed, choices.iter().map(|(name, _)| name)))
}

/// `Ann`, `Ann and Bo`, `Ann, Bo and Cy`; a long list ends in how many more there are.
pub fn listed<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    const MOST: usize = 6;
    let items = items.into_iter().collect_vec();
    let names = |items: &[S]| items.iter().map(AsRef::as_ref).join(", ");
    match items.as_slice() {
        many if many.len() > MOST => {
            format!("{} and {} more", names(&many[..MOST - 1]), many.len() - MOST + 1)
        }
        [before @ .., last] if !before.is_empty() => format!("{} and {}", names(before), last.as_ref()),
        one => names(one),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_separators_do_not_matter() {
        assert_eq!(slug("  Light_ HORSE "), "light-horse");
        assert_eq!([slug("ｅｌｆ"), slug("E\u{301}owyn")], ["elf", "éowyn"]);
    }

    #[test]
    fn only_close_names_are_suggested() {
        assert_eq!(nearest("forrest", ["fog", "light-forest", "forest"]), Some("forest"));
        assert_eq!(nearest("camel", ["cart", "bactrian-camel"]), Some("bactrian-camel"));
        assert_eq!(nearest("xyzzy", ["fog", "forest"]), None);
    }
}
