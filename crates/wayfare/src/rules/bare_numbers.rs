//! Giving the user's units to the bare numbers among typed words.

use super::phrase::{split, starts_number};
use super::{Rules, Unit};
use crate::units::{Distance, DistanceUnit, Wait, Weight};

impl Rules {
    /// A typed leg with `units` after a bare distance or weight: `30 road` becomes `30 km road`.
    pub fn complete_leg(&self, text: &str, units: DistanceUnit) -> String {
        self.complete(text, units, !self.is_wait(&<_>::default(), text))
    }

    /// The same for a feat's words, whose bare length is in feet: only its weights, such as `boulder=20`, change.
    pub fn complete_words(&self, text: &str, units: DistanceUnit) -> String {
        if units != DistanceUnit::Km {
            return text.to_owned();
        }
        // A mistake among the feats is reported when one is asked for.
        self.with_feats().as_deref().unwrap_or(self).complete(text, units, false)
    }

    fn complete(&self, text: &str, units: DistanceUnit, has_distance: bool) -> String {
        let parts = split(text);
        let word = |index: usize| parts.get(index).map_or("", |part| &text[part.clone()]);
        let (mut completed, mut copied, mut next) = (String::new(), 0, 0);
        while let Some(first) = (next..parts.len()).find(|&index| starts_number(word(index))) {
            // A number may come in several parts, as `1 1/2` does, and its last may hold the unit.
            let goes_on =
                |&index: &usize| starts_number(word(index)) && !word(index - 1).contains(char::is_alphabetic);
            next = (first + 1..).find(|index| !goes_on(index)).unwrap_or(first + 1);
            let span = parts[first].start..parts[next - 1].end;
            let (number, one) = (&text[span.clone()], format!("1 {}", word(next)));
            let has = |is_unit: bool| next < parts.len() && is_unit;
            let measure = if first > 1 && word(first - 1) == "=" {
                let is_weight = self
                    .figures
                    .find(word(first - 2))
                    .is_some_and(|it| self.figures[it].unit == Unit::Pounds);
                (is_weight && !has(one.parse::<Weight>().is_ok())).then(|| units.complete_weight(number))
            } else {
                let is_unit = one.parse::<Distance>().is_ok() || one.parse::<Wait>().is_ok();
                (has_distance && !has(is_unit)).then(|| units.complete_distance(number))
            };
            completed.extend([&text[copied..span.start], measure.as_deref().unwrap_or(number)]);
            copied = span.end;
        }
        completed + &text[copied..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bare_distances_and_weights_gain_units_and_nothing_else_does() {
        let rules = Rules::game(crate::rules::default_game()).unwrap();
        for (typed, completed) in [
            ("30", "30 km"),
            ("road 1 1/2, fords=2", "road 1 1/2 km, fords=2"),
            ("snow=8 in 12,5 hills", "snow=8 in 12,5 km hills"),
            ("30 miles road", "30 miles road"),
            ("30mi road", "30mi road"),
            ("2 wait", "2 wait"),
            ("back", "back"),
        ] {
            assert_eq!(rules.complete_leg(typed, DistanceUnit::Km), completed);
            assert_eq!(rules.complete_leg(typed, DistanceUnit::Mi), typed);
        }
        assert_eq!(
            rules.complete_words("30 load=9 weight=5 lb", DistanceUnit::Km),
            "30 load=9 kg weight=5 lb"
        );
    }
}
