//! Numbers that are typed with no unit, and so mean the units that the user has chosen.
//!
//! Everything that reads or stores a measure takes a bare number for miles or pounds, so that a file means the same to
//! everyone. What is typed is therefore given its unit before it goes further.

use super::{DistanceUnit, Num};

impl DistanceUnit {
    /// As it is typed: `mi`, `km` or `leagues`.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Mi => "mi",
            Self::Km => "km",
            Self::Leagues => "leagues",
        }
    }

    /// The unit of weight that goes with it: `kg` or `lb`.
    pub fn weight_symbol(self) -> &'static str {
        if self == Self::Km { "kg" } else { "lb" }
    }

    /// A typed distance, with this unit added if it has none and would be misread without.
    pub fn complete_distance(self, text: &str) -> String {
        completed(text, self.symbol(), Self::Mi.symbol())
    }

    /// The same for a weight, which may have a sign.
    pub fn complete_weight(self, text: &str) -> String {
        completed(text, self.weight_symbol(), Self::Mi.weight_symbol())
    }
}

fn completed(text: &str, unit: &str, usual: &str) -> String {
    if unit != usual && text.parse::<Num>().is_ok() {
        format!("{} {unit}", text.trim_end())
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::DistanceUnit::{Km, Leagues, Mi};

    #[test]
    fn only_a_bare_number_gains_a_unit() {
        assert_eq!(
            ["12", "1 1/2 ", "12 mi", ""].map(|it| Km.complete_distance(it)),
            ["12 km", "1 1/2 km", "12 mi", ""]
        );
        assert_eq!([Km, Leagues, Mi].map(|unit| unit.complete_weight("+5")), ["+5 kg", "+5", "+5"]);
        assert_eq!(Leagues.complete_distance("2"), "2 leagues");
    }
}
