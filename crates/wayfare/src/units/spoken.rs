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
fn count(word: &str) -> Option<usize> {
    let word = if ["a", "an"].contains(&word) { "one" } else { word };
    COUNTS.iter().position(|count| *count == word).map(|index| index + 1)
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
