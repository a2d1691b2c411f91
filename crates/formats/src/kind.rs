//! Tells a map from a party, house rules and Wayfare's other files.

use std::fmt;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use toml::de::DeTable;
use wayfare::Source;
use wayfare::calendar::Calendar;
use wayfare::spelling::slug;

/// What a file is for, and so which reader it goes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Party,
    Rules,
    Calendar,
    Climate,
    Encounters,
    Campaign,
    /// A map, an overlay or a file that a map names. Anything unknown too, as the map readers know best what to say.
    Map,
}

/// The top-level keys of each kind of TOML file. The kind with most of a file's keys wins, and of equals the first.
const KEYS: [(FileKind, &str); 6] = [
    (
        FileKind::Rules,
        "extends title book notice rulings figures words kinds passage tables steps clocks checks states feats rolls",
    ),
    (
        FileKind::Map,
        "wayfare-map base sheet name scale ground join words secret notes doubts checked key terrain columns grid cells \
         repaint lines place line closure region picture geography height",
    ),
    (FileKind::Party, "name rules member supply"),
    (FileKind::Calendar, "name eras leap-years months seasons sunrise sunset week moon moons year today"),
    (FileKind::Climate, "name words spring summer autumn fall winter"),
    (FileKind::Encounters, "table"),
];

/// How much of a text is parsed. Its first keys are enough, and a map may be very large.
const ENOUGH: usize = 1 << 16;

/// What the start of a text is, if it is taken for TOML.
pub(crate) struct AsToml {
    pub kind: FileKind,
    /// Most of its lines parse, which those of a sheet with a title such as `Scale = 6 miles` do not.
    pub is_sound: bool,
}

impl FileKind {
    /// Goes by the content. A file with mistakes in it still has its kind, so that its reader can point at them.
    pub fn of(name: &str, bytes: &[u8]) -> Self {
        if is_campaign(&String::from_utf8_lossy(&bytes[..bytes.len().min(ENOUGH)])) {
            // Its last line may be cut short in the middle of a letter, which its own reader mends.
            return Self::Campaign;
        }
        let Ok(source) = crate::text(name, bytes) else { return Self::Map };
        let is_named_toml = name.to_lowercase().ends_with(".toml");
        match as_toml(&source.text) {
            _ if is_campaign(&source.text) => Self::Campaign,
            _ if Calendar::is_export(&source.text) => Self::Calendar,
            Some(AsToml { kind, is_sound }) if is_sound || is_named_toml => kind,
            _ => Self::Map,
        }
    }
}

pub(crate) fn is_campaign(text: &str) -> bool {
    let first = text.trim_start_matches('\u{feff}').trim_start().strip_prefix('{');
    let key =
        first.and_then(|rest| serde_json::Deserializer::from_str(rest).into_iter::<String>().next()?.ok());
    key.is_some_and(|key| key == "wayfare-campaign")
}

pub(crate) fn as_toml(text: &str) -> Option<AsToml> {
    let start = Some(&text[..text.floor_char_boundary(ENOUGH)]).filter(|start| start.contains(['=', '[']))?;
    let start = Source::new("", start).tidied().text;
    let (mut keys, wrong) = parse(&start);
    if !wrong.is_empty() {
        // A mistake can hide the keys after it.
        let rest = start.lines().enumerate().filter(|(line, _)| wrong.binary_search(line).is_err());
        keys.extend(parse(&rest.map(|(_, line)| line).join("\n")).0);
    }
    let owned = |known: &str| known.split(' ').filter(|known| keys.iter().any(|key| key == known)).count();
    let (kind, known) = KEYS.into_iter().rev().max_by_key(|(_, known)| owned(known))?;
    let written = start.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    (owned(known) > 0).then(|| AsToml { kind, is_sound: wrong.len() * 2 <= written.count() })
}

/// The top-level keys, and the numbers of the lines that have mistakes, in order.
fn parse(text: &str) -> (Vec<String>, Vec<usize>) {
    let (table, mistakes) = DeTable::parse_recoverable(text);
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect_vec();
    let line_of = |at: usize| line_ends.partition_point(|&end| end < at);
    let wrong = mistakes.iter().filter_map(|mistake| Some(line_of(mistake.span()?.start)));
    (table.get_ref().keys().map(|key| slug(key.get_ref())).collect(), wrong.sorted().dedup().collect())
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Party => "a party",
            Self::Rules => "a file of rules",
            Self::Calendar => "a calendar",
            Self::Climate => "a climate",
            Self::Encounters => "a file of encounter tables",
            Self::Campaign => "a campaign",
            Self::Map => "a map",
        })
    }
}
