//! Grid labels in the user's own style. They are computed and parsed, never stored.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a column and a row are written: `0204`, `-0100`, `02.04`, `4,2`, `B4`.
///
/// With no separator, a cell whose numbers outgrow `digits` is written with a dot: `100.07`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LabelStyle {
    pub separator: String,
    /// Each number is padded with zeros to this many digits.
    pub digits: u8,
    pub row_first: bool,
    /// The first number is written in letters, as a spreadsheet's columns are: A is 1, Z is 26 and AA is 27.
    /// A cell before A, or with a second number below zero, is written in numbers: `0.4`.
    pub lettered: bool,
}

impl Default for LabelStyle {
    fn default() -> Self {
        Self { separator: String::new(), digits: 2, row_first: false, lettered: false }
    }
}

impl LabelStyle {
    pub fn write(&self, column: i32, row: i32) -> String {
        let digits = usize::from(self.digits);
        let (first, second) = self.in_order(column, row);
        if self.lettered {
            return match (first, second) {
                (1.., 0..) => format!("{}{}{second:0digits$}", letters(first), self.separator),
                _ => format!("{first}.{second}"),
            };
        }
        let [first, second] = [first, second]
            .map(|number| format!("{}{:0digits$}", if number < 0 { "-" } else { "" }, number.unsigned_abs()));
        let fits = |number: &str| number.trim_start_matches('-').len() == digits;
        let runs_together = self.separator.is_empty() && !(fits(&first) && fits(&second));
        format!("{first}{}{second}", if runs_together { "." } else { &self.separator })
    }

    /// The column and row that `label` names. Any usual separator will do, or none.
    pub fn read(&self, label: &str) -> Option<(i32, i32)> {
        let label = label.trim();
        if self.lettered && label.starts_with(char::is_alphabetic) {
            let (first, rest) = label.split_at(label.find(|c: char| !c.is_ascii_alphabetic())?);
            let second = rest.strip_prefix(&self.separator).unwrap_or(rest);
            let second = second.trim_start_matches(['-', '.', ',', ' ']);
            return Some(self.in_order(from_letters(first)?, second.parse().ok()?));
        }
        let (first, second) = if self.lettered {
            label.split_once('.')?
        } else {
            self.split(label).or_else(|| self.split_digits(label))?
        };
        Some(self.in_order(first.trim().parse().ok()?, second.trim().parse().ok()?))
    }

    fn split<'a>(&self, label: &'a str) -> Option<(&'a str, &'a str)> {
        // The first character may be a minus, which is never the separator.
        let start = label.ceil_char_boundary(1);
        let mut separators =
            [self.separator.as_str(), ".", ",", " "].into_iter().filter(|mark| !mark.is_empty());
        separators.find_map(|mark| {
            let at = start + label[start..].find(mark)?;
            Some((&label[..at], &label[at + mark.len()..]))
        })
    }

    /// The second number has all its digits; a spreadsheet may have dropped the zeros before the first.
    fn split_digits<'a>(&self, label: &'a str) -> Option<(&'a str, &'a str)> {
        let digits = usize::from(self.digits).max(if self.separator.is_empty() { 1 } else { 2 });
        let (head, _) = label.split_at_checked(label.len().checked_sub(digits)?)?;
        let first = head.strip_suffix('-').unwrap_or(head);
        (first.trim_start_matches('-').len() <= digits).then(|| label.split_at(first.len()))
    }

    fn in_order(&self, a: i32, b: i32) -> (i32, i32) {
        if self.row_first { (b, a) } else { (a, b) }
    }
}

const ALPHABET: i32 = 26;

fn letters(number: i32) -> String {
    let (before, last) = ((number - 1) / ALPHABET, (number - 1) % ALPHABET);
    let mut letters = if before > 0 { letters(before) } else { String::new() };
    letters.push(char::from(b'A' + last as u8));
    letters
}

fn from_letters(letters: &str) -> Option<i32> {
    let mut values = letters.bytes().map(|letter| i32::from(letter.to_ascii_uppercase() - b'A' + 1));
    values.try_fold(0_i32, |number, value| number.checked_mul(ALPHABET)?.checked_add(value))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn compact_labels_take_a_dot_only_when_they_must() {
        let style = LabelStyle::default();
        let labels = [(2, 4), (-1, 0), (-1, -1), (100, 7)].map(|(column, row)| style.write(column, row));
        assert_eq!(labels, ["0204", "-0100", "-01-01", "100.07"]);
    }

    #[test]
    fn labels_are_read_as_people_type_them() {
        for label in ["0204", "204", "02.04", "2, 4", " 2 4 "] {
            assert_eq!(LabelStyle::default().read(label), Some((2, 4)), "{label}");
        }
        for label in ["", "4", "04", "010203", "é4", "Åby"] {
            assert_eq!(LabelStyle::default().read(label), None, "{label}");
        }
    }

    #[test]
    fn letters_count_as_in_a_spreadsheet() {
        let style = LabelStyle { digits: 1, lettered: true, ..LabelStyle::default() };
        let labels =
            [(1, 1), (26, 12), (27, 3), (703, 0), (0, 4)].map(|(column, row)| style.write(column, row));
        assert_eq!(labels, ["A1", "Z12", "AA3", "AAA0", "0.4"]);
        for label in ["B4", "b4", "B04", "B-4", "b 4"] {
            assert_eq!(style.read(label), Some((2, 4)), "{label}");
        }
        for label in ["B", "4", "24", "4B", "Å4", "B4b", "Ammermouth 4"] {
            assert_eq!(style.read(label), None, "{label}");
        }
    }

    proptest! {
        #[test]
        fn every_label_reads_back(
            column in -150..150, row in -150..150, separator in "[-.,:x]?", digits in 0..4_u8, row_first: bool,
            lettered: bool,
        ) {
            let style = LabelStyle { separator, digits, row_first, lettered };
            prop_assume!(!(lettered && style.separator == "x"));
            prop_assert_eq!(style.read(&style.write(column, row)), Some((column, row)));
        }
    }
}
