//! Figures and lists as a game master would say them.

use schemars::JsonSchema;
use serde::Deserialize;
pub use wayfare::spelling::{capitalised, listed};
use wayfare::units::{Distance, DistanceUnit, Num, Time, Weight};

/// How an answer is to be told.
#[derive(Debug, Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Style {
    pub unit: DistanceUnit,
    /// Show the arithmetic.
    pub explain: bool,
    /// Call games by their titles, for a reader who never types their short names.
    pub titles: bool,
}

impl From<DistanceUnit> for Style {
    fn from(unit: DistanceUnit) -> Self {
        Self { unit, ..Self::default() }
    }
}

impl Style {
    /// `12.5`, for a column that [`Self::unit_title`] heads.
    pub(crate) fn length(self, distance: Distance) -> String {
        number(distance.measured_in(self.unit))
    }

    pub(crate) fn unit_title(self) -> &'static str {
        match self.unit {
            DistanceUnit::Mi => "Miles",
            DistanceUnit::Km => "Km",
            DistanceUnit::Leagues => "Leagues",
        }
    }

    /// `12.5 miles`.
    pub(crate) fn distance(self, distance: Distance) -> String {
        self.with_unit(&self.length(distance))
    }

    pub(crate) fn with_unit(self, length: &str) -> String {
        let unit = self.unit_title().to_lowercase();
        format!("{length} {}", if length == "1" { unit.trim_end_matches('s') } else { &unit })
    }

    /// `3 miles an hour`.
    pub(crate) fn speed(self, mph: Num) -> String {
        format!("{} an hour", self.distance(Distance::from_miles(mph)))
    }

    /// Pounds, or kilograms for those who travel in kilometres.
    pub(crate) fn weight(self, weight: Weight) -> String {
        const KG_A_POUND: f64 = 0.453_592_37;
        match self.unit {
            DistanceUnit::Km => {
                format!("{} kg", number((weight.pounds() * KG_A_POUND * 10.0).round() / 10.0))
            }
            _ => format!("{} lb", number(weight.pounds())),
        }
    }
}

/// As many places as matter at the table: `125`, `62.1`, `5.25`, `0.125`.
pub fn number(value: f64) -> String {
    let scale = match value.abs() {
        100.0.. => 1.0,
        10.0.. => 10.0,
        1.0.. => 100.0,
        _ => 1000.0,
    };
    ((value * scale).round() / scale + 0.0).to_string()
}

pub fn hours(time: Time) -> String {
    counted(time.hours(), "hour")
}

/// `1 day`, `2.5 days`.
pub fn counted(count: f64, noun: &str) -> String {
    let count = number(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A chance that is not quite nothing or everything is never rounded to it.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// `3`, or `3–7`.
pub fn span(first: impl ToString, last: impl ToString) -> String {
    let (first, last) = (first.to_string(), last.to_string());
    if first == last { first } else { format!("{first}–{last}") }
}

/// Names with like ones gathered: `Ann and humans 1 to 4`.
pub fn members<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    let mut groups: Vec<(String, Vec<u32>)> = Vec::new();
    for name in names {
        let name = name.as_ref();
        let numbered = name.rsplit_once(' ').and_then(|(stem, number)| Some((stem, number.parse().ok()?)));
        let (stem, number) = numbered.map_or((name, None), |(stem, number)| (stem, Some(number)));
        match groups.iter_mut().rfind(|(known, numbers)| known == stem && !numbers.is_empty()).zip(number) {
            Some(((_, numbers), number)) => numbers.push(number),
            None => groups.push((stem.to_owned(), Vec::from_iter(number))),
        }
    }
    listed(groups.into_iter().map(|(stem, numbers)| match numbers[..] {
        [] => stem,
        [one] => format!("{stem} {one}"),
        [first, _, .., last] if numbers.iter().copied().eq(first..=last) => {
            format!("{} {first} to {last}", plural(&stem))
        }
        _ => format!("{} {}", plural(&stem), listed(numbers.iter().map(u32::to_string))),
    }))
}

/// The plural of a kind's name.
pub fn plural(noun: &str) -> String {
    const ENDINGS: [(&str, &str); 8] = [
        ("ox", "oxen"),
        ("sheep", "sheep"),
        ("f", "ves"),
        ("ony", "onies"),
        ("s", "ses"),
        ("x", "xes"),
        ("ch", "ches"),
        ("sh", "shes"),
    ];
    let irregular = ENDINGS
        .iter()
        .filter(|_| !noun.ends_with("ff"))
        .find_map(|(one, many)| Some(noun.strip_suffix(one)?.to_owned() + many));
    irregular.unwrap_or_else(|| format!("{noun}s"))
}

/// `Godsday, 4 Growfest 576`, or the date alone where it has no weekday.
pub(crate) fn with_weekday(date: &Option<String>, weekday: &Option<String>) -> Option<String> {
    date.as_ref()
        .map(|date| weekday.as_ref().map_or_else(|| date.clone(), |weekday| format!("{weekday}, {date}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_members_are_named_together() {
        assert_eq!(
            members(["Ann", "dwarf 1", "dwarf 2", "dwarf 3", "mule 2"]),
            "Ann, dwarves 1 to 3 and mule 2"
        );
        assert_eq!(members(["pony 1", "pony 3", "pony 4"]), "ponies 1, 3 and 4");
    }
}
