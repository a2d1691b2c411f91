//! Lengths of time as they are said aloud: `a tenday`, `two and a half days`, `1 day and 6 hours`.

use itertools::Itertools;

const COUNTS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// The number that a word spells, up to twenty.
pub(crate) fn spelt_number(word: &str) -> Option<usize> {
    COUNTS.iter().position(|count| *count == word).map(|index| index + 1)
}

/// The same, where `a` is one.
fn count(word: &str) -> Option<usize> {
    spelt_number(if ["a", "an"].contains(&word) { "one" } else { word })
}

/// The place that a word spells, up to the thirty-ninth: `third`, `twentyfirst`.
pub(crate) fn ordinal(word: &str) -> Option<i64> {
    const ODD: [(&str, i64); 9] = [
        ("first", 1),
        ("second", 2),
        ("third", 3),
        ("fifth", 5),
        ("eighth", 8),
        ("ninth", 9),
        ("twelfth", 12),
        ("twentieth", 20),
        ("thirtieth", 30),
    ];
    let tens = [("twenty", 20), ("thirty", 30), ("", 0)];
    let (rest, tens) = tens.iter().find_map(|(name, tens)| Some((word.strip_prefix(name)?, tens)))?;
    let odd = ODD.iter().find(|(name, _)| *name == rest).map(|(_, place)| *place);
    let place = odd.or_else(|| Some(count(rest.strip_suffix("th")?)? as i64))?;
    (*tens == 0 || place < 10).then_some(tens + place)
}

/// Each amount and its unit, with the amount in figures: `2 1/2 days`. What is not understood is left as it is.
pub(super) fn terms(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("ten-day", "tenday");
    let text = format!(" {} ", text.split_whitespace().join(" "));
    let halves =
        [(" and a half ", " 1/2 "), (" half a ", " 1/2 "), (" half an ", " 1/2 "), (" a half ", " 1/2 ")];
    let text = halves.iter().fold(text.replace(", ", " "), |text, (words, half)| text.replace(words, half));
    let words = text.split(' ').filter(|word| *word != "and");
    let text = words.map(|word| count(word).map_or_else(|| word.to_owned(), |it| it.to_string())).join(" ");

    let mut terms = vec![String::new()];
    for letter in text.trim().chars() {
        if letter.is_numeric() && terms.last().is_some_and(|term| term.contains(char::is_alphabetic)) {
            terms.push(String::new());
        }
        terms.last_mut().into_iter().for_each(|term| term.push(letter));
    }
    // In `a day and a half`, the half is of the unit before it.
    if let [.., before, last] = &mut terms[..]
        && last == "1/2"
    {
        *last = format!("1/2 {}", before.trim_start_matches(|c: char| !c.is_alphabetic()));
    }
    terms
}
