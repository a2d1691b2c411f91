//! Telling apart the files that are dropped on the app.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Party,
    Rules,
    Calendar,
    Climate,
    Encounters,
    Campaign,
    /// Anything else: the map readers know best what it is.
    Map,
}

/// How a line of each kind of TOML file may begin, less its spaces and in lower case. The first to fit counts.
const SIGNS: [(FileKind, &[&str]); 6] = [
    (FileKind::Map, &["wayfare-map"]),
    (FileKind::Rules, &["extends="]),
    (FileKind::Party, &["[[member]]", "member=", "[[supply]]"]),
    (FileKind::Calendar, &["months", "[[month"]),
    (FileKind::Climate, &["[summer", "summer=", "summer."]),
    (FileKind::Encounters, &["[[table]]"]),
];

impl FileKind {
    /// Goes by how lines begin, so that a file with a mistake in it still reaches the reader that can point at it.
    pub fn of(name: &str, start: &[u8]) -> Self {
        // The start may end in the middle of a letter.
        let text = wayfare_formats::text(name, start)
            .map_or_else(|_| String::from_utf8_lossy(start).into_owned(), |source| source.text);
        let text = text.to_lowercase().replace(['\u{feff}', ' ', '\t'], "");
        let has = |sign: &&str| text.lines().any(|line| line.starts_with(sign));
        if has(&r#"{"wayfare-campaign""#) {
            Self::Campaign
        } else if name.to_lowercase().ends_with(".toml") {
            SIGNS.iter().find(|(_, signs)| signs.iter().any(has)).map_or(Self::Rules, |&(kind, _)| kind)
        } else {
            Self::Map
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_known_however_it_was_saved() {
        let files = [
            (FileKind::Map, wayfare_formats::DEMO),
            (FileKind::Party, wayfare_report::starter_party()),
            (FileKind::Party, "[[ Member ]]\nkind = 'elf'"),
            (FileKind::Rules, include_str!("../../wayfare/games/ose.toml")),
            (FileKind::Calendar, include_str!("../../wayfare/calendars/harptos.toml")),
            (FileKind::Climate, include_str!("../../wayfare/climates/cold.toml")),
            (FileKind::Encounters, include_str!("../../wayfare/encounters/wilderness.toml")),
        ];
        for (kind, text) in files {
            let wide: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!([text.as_bytes(), &wide].map(|bytes| FileKind::of("a.TOML", bytes)), [kind; 2]);
        }
    }
}
