//! Numbers and measures as people type them: `12`, `12,5`, `1 1/2`, `1½`, `1,200.5`.

use super::Num;
use crate::Problem;

const VULGAR: [(char, &str); 6] =
    [('½', " 1/2"), ('¼', " 1/4"), ('¾', " 3/4"), ('⅓', " 1/3"), ('⅔', " 2/3"), ('⅛', " 1/8")];

pub(super) fn number(text: &str) -> Result<Num, Problem> {
    let trimmed = text.trim();
    let (sign, digits) = match trimmed.strip_prefix(['-', '−']) {
        Some(rest) => (-Num::ONE, rest),
        None => (Num::ONE, trimmed.trim_start_matches('+')),
    };
    if let Ok(whole) = digits.parse::<u32>() {
        return Ok(sign * Num::whole(whole.into()));
    }
    if has_ambiguous_comma(digits) {
        let (thousands, decimal) = (digits.replace(',', ""), digits.replace(',', "."));
        let help = format!("write {thousands} or {decimal}");
        return Err(
            Problem::new(format!("the comma in `{trimmed}` could mark thousands or decimals")).help(help)
        );
    }
    let spelt = VULGAR.iter().fold(digits.to_owned(), |text, (sign, fraction)| text.replace(*sign, fraction));
    let value = match spelt.split_once('/') {
        Some((above, below)) => fraction(above, below),
        None => decimal(&spelt),
    };
    value.map(|value| sign * value).ok_or_else(|| Problem::new(format!("`{trimmed}` is not a number")))
}

fn has_ambiguous_comma(text: &str) -> bool {
    let all_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(',').is_some_and(|(head, tail)| {
        let could_lead = (1..=3).contains(&head.len()) && !head.starts_with('0');
        could_lead && tail.len() == 3 && all_digits(head) && all_digits(tail)
    })
}

fn fraction(above: &str, below: &str) -> Option<Num> {
    let (whole, numerator) = above.trim().rsplit_once(' ').unwrap_or(("0", above));
    let denominator = decimal(below).filter(|value| *value != Num::ZERO)?;
    Some(decimal(whole)? + decimal(numerator)? / denominator)
}

fn decimal(text: &str) -> Option<Num> {
    const PLACES: usize = 9;
    let text = text.trim();
    // The last mark is the decimal point, unless it is one of several that group thousands.
    let point = text.rfind(['.', ',']).filter(|&at| text.matches(&text[at..=at]).count() == 1);
    let (whole, places) = point.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
    let groups: Vec<_> = whole.split(|c: char| c.is_whitespace() || ".,'’".contains(c)).collect();
    let whole = groups.concat();
    let well_formed = groups[1..].iter().all(|group| group.len() == 3)
        && whole.len() + places.len() > 0
        && whole.bytes().chain(places.bytes()).all(|byte| byte.is_ascii_digit());
    let places = well_formed.then(|| &places[..places.len().min(PLACES)])?;
    let value = |digits: &str| if digits.is_empty() { Some(0) } else { digits.parse::<i64>().ok() };
    Some(Num::whole(value(&whole)?) + Num::ratio(value(places)?, 10_i64.pow(places.len() as u32)))
}

/// A kind of measure: its name, and the spellings and size of each unit. A bare number is in the first.
pub(super) struct Measure {
    pub name: &'static str,
    pub units: &'static [(&'static [&'static str], i64, i64)],
    /// The most that is accepted, in the first unit.
    pub limit: i64,
}

impl Measure {
    /// The amount that `text` names, in the first unit.
    pub fn parse(&self, text: &str) -> Result<Num, Problem> {
        let text = text.trim();
        let usual = self.units[0].0[0];
        let (amount, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        if amount.is_empty() {
            let help = format!("write a number and its unit, such as `12 {usual}`");
            return Err(Problem::new(format!("`{text}` is not a {}", self.name)).help(help));
        }
        let unit = if unit.is_empty() { usual.to_owned() } else { unit.trim_end_matches('.').to_lowercase() };
        let Some((_, above, below)) = self.units.iter().find(|(names, ..)| names.contains(&unit.as_str()))
        else {
            let known = self.units.iter().flat_map(|(names, ..)| *names);
            let mut problem = Problem::unknown(&format!("unit of {}", self.name), &unit, known);
            let units = || self.units.iter().map(|(names, ..)| names[0]).collect::<Vec<_>>().join(", ");
            problem.help.get_or_insert_with(|| format!("choose from: {}", units()));
            return Err(problem);
        };
        match number(amount)? * Num::ratio(*above, *below) {
            size if size < Num::ZERO => {
                Err(format!("a {} cannot be negative, as `{text}` is", self.name).into())
            }
            size if size > self.limit.into() => {
                Err(format!("`{text}` is past the limit for a {}, {} {usual}", self.name, self.limit).into())
            }
            size => Ok(size),
        }
    }
}

/// Sums, differences and scaling for a measure held as a count of tiny units. They saturate, not wrap.
macro_rules! counted {
    ($type:ident) => {
        impl std::ops::Add for $type {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl std::ops::Sub for $type {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl std::ops::AddAssign for $type {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl std::ops::SubAssign for $type {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::ops::Mul<Num> for $type {
            type Output = Self;
            fn mul(self, factor: Num) -> Self {
                Self(factor.of(self.0))
            }
        }

        impl std::iter::Sum for $type {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::ZERO, std::ops::Add::add)
            }
        }
    };
}
pub(super) use counted;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_typed() {
        for text in ["12.5", "12,5", "12 1/2", "12½", "25/2", " +12.50 "] {
            assert_eq!(number(text), Ok(Num::ratio(25, 2)), "{text}");
        }
        for text in ["1,200.5", "1.200,5", "1 200,5", "1'200.5"] {
            assert_eq!(number(text), Ok(Num::ratio(2401, 2)), "{text}");
        }
        assert_eq!(number("1,000,000"), Ok(Num::whole(1_000_000)));
        assert_eq!(number("0,125"), Ok(Num::ratio(1, 8)));
        assert_eq!(number("-.5"), Ok(Num::ratio(-1, 2)));
    }

    #[test]
    fn doubtful_numbers_are_refused() {
        assert_eq!(number("1,200").unwrap_err().help.unwrap(), "write 1200 or 1.200");
        for text in ["", ".", "1/0", "1.2.3", "12 5", "NaN", "1e9", "99999999999999999999"] {
            assert!(number(text).is_err(), "{text}");
        }
    }
}
