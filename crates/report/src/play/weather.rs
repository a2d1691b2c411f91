//! A day's weather, in words to read out and then in figures.

use itertools::Itertools;
use wayfare::campaign::Phrase;
use wayfare::units::{DistanceUnit, Num};
use wayfare::weather::Wind;

use crate::Style;

/// Each word, with the least °F that it is said of.
const WARMTH: [(i64, &str); 10] = [
    (i64::MIN, "deadly cold"),
    (-19, "bitterly cold"),
    (15, "freezing"),
    (33, "cold"),
    (48, "cool"),
    (58, "mild"),
    (68, "warm"),
    (83, "hot"),
    (98, "very hot"),
    (108, "scorching"),
];

/// Each wind, with the least mph that it is said of.
const WINDS: [(u8, &str); 7] = [
    (1, "a breath of air"),
    (8, "a light breeze"),
    (13, "a fresh breeze"),
    (18, "a stiff wind"),
    (28, "a strong wind"),
    (38, "a gale"),
    (53, "a howling gale"),
];

const FREEZING: i64 = 32;

/// Such as `cold, with steady rain and a stiff wind from the west (40 °F, 35 °F at night, wind 20 mph)`.
pub(super) fn weather(weather: &Phrase, style: Style) -> String {
    let &Phrase::Weather { ref word, fahrenheit, snow_inches, ref sky, night, wind } = weather else {
        return String::new();
    };
    let Some(sky) = sky else {
        let degrees = format!("{fahrenheit} °F ({} °C)", celsius(fahrenheit));
        let snow = (snow_inches > 0).then(|| format!("{snow_inches} in of snow lying"));
        return [word.replace('-', " "), degrees].into_iter().chain(snow).join(", ");
    };
    let is_metric = style.unit == DistanceUnit::Km;
    let air = wind.map(|wind| format!(" and {}", air(wind))).unwrap_or_default();
    let ground = match snow_inches {
        0 if fahrenheit > FREEZING && night.is_some_and(|night| night <= FREEZING) => {
            "; frost by night".to_owned()
        }
        0 => String::new(),
        inches if is_metric => {
            format!("; {} cm of snow on the ground", Num::ratio(inches * 254, 100).round())
        }
        1 => "; an inch of snow on the ground".to_owned(),
        inches => format!("; {inches} inches of snow on the ground"),
    };
    let degrees = |it: i64| if is_metric { format!("{} °C", celsius(it)) } else { format!("{it} °F") };
    let night =
        night.filter(|night| *night != fahrenheit).map(|night| format!("{} at night", degrees(night)));
    let speed = wind.filter(|wind| wind.mph > 0).map(|Wind { mph, .. }| {
        if is_metric {
            format!("wind {} km/h", Num::ratio(i64::from(mph) * 1609, 1000).round())
        } else {
            format!("wind {mph} mph")
        }
    });
    let figures = [degrees(fahrenheit)].into_iter().chain(night).chain(speed).join(", ");
    format!("{}, with {sky}{air}{ground} ({figures})", word_for(&WARMTH, fahrenheit).unwrap_or_default())
}

fn air(wind: Wind) -> String {
    word_for(&WINDS, wind.mph)
        .map_or_else(|| "no wind".to_owned(), |word| format!("{word} from the {}", wind.from))
}

fn celsius(fahrenheit: i64) -> i64 {
    Num::ratio((fahrenheit - FREEZING) * 5, 9).round()
}

fn word_for<T: PartialOrd>(words: &[(T, &'static str)], value: T) -> Option<&'static str> {
    words.iter().rfind(|(least, _)| *least <= value).map(|(_, word)| *word)
}

#[cfg(test)]
mod tests {
    use wayfare::campaign::Direction;

    use super::*;

    #[test]
    fn a_day_is_told_in_the_readers_units() {
        let day = |fahrenheit, snow_inches, mph| Phrase::Weather {
            word: "fair".into(),
            fahrenheit,
            snow_inches,
            sky: Some("grey skies".into()),
            night: Some(fahrenheit - 10),
            wind: Some(Wind { mph, from: Direction::West }),
        };
        assert_eq!(
            weather(&day(40, 0, 0), Style::default()),
            "cold, with grey skies and no wind; frost by night (40 °F, 30 °F at night)"
        );
        assert_eq!(
            weather(&day(5, 6, 40), DistanceUnit::Km.into()),
            "bitterly cold, with grey skies and a gale from the west; 15 cm of snow on the ground \
            (-15 °C, -21 °C at night, wind 64 km/h)"
        );
    }
}
