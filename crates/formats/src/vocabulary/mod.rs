//! What the names of terrains, symbols and lines mean. The names themselves are in `terrain.toml`.

mod phrases;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use wayfare::map::{LineKind, PlaceKind, Terrain};

pub(crate) use self::phrases::{
    Words, cell_width, is_only_way, mentions_secrecy, says_secret, way_in_heading, way_kind,
};

/// Wayfare's own words for land and water, which every format accepts.
pub const TERRAIN_WORDS: [&str; 20] = [
    "cleared",
    "grassland",
    "moor",
    "tundra",
    "badlands",
    "rocky-desert",
    "sandy-desert",
    "light-forest",
    "forest",
    "thick-forest",
    "jungle",
    "rolling-hills",
    "hills",
    "low-mountains",
    "high-mountains",
    "marsh",
    "swamp",
    "glacier",
    "lake",
    "sea",
];
/// Ground that slows nobody, and so is never assumed.
const EASY: [&str; 2] = ["cleared", "grassland"];
/// The name of ground that the file leaves empty.
pub(crate) const BLANK: &str = "blank";

#[derive(Deserialize)]
struct Data {
    filler: String,
    ports: String,
    families: Vec<Vec<String>>,
    names: IndexMap<String, String>,
    backgrounds: IndexMap<String, String>,
    shores: IndexMap<String, String>,
    places: IndexMap<PlaceKind, String>,
    lines: IndexMap<LineKind, String>,
    ways: IndexMap<LineKind, String>,
}

struct Vocabulary {
    filler: Vec<String>,
    families: Vec<Vec<String>>,
    ports: Vec<String>,
    ground: FxHashMap<String, Sense>,
    places: Vec<(String, PlaceKind)>,
    lines: Vec<(String, LineKind)>,
    ways: Vec<(String, LineKind)>,
}

/// What one part of a terrain's name says.
#[derive(Clone)]
pub(crate) enum Sense {
    Terrain(String),
    Background(String),
    /// Land at the water's edge, of this terrain unless the name gives another.
    Shore(String),
    /// To map makers, shallow water. Beside any other terrain, a shore.
    Coast,
    /// What follows is under the sea.
    Sunken,
    /// A building or a road, which says only that the ground is firm.
    Fixture,
    Unknown,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let data: Data = toml::from_str(include_str!("terrain.toml")).expect("the vocabulary is valid");
    let (places, lines) = (phrases(data.places), phrases(data.lines));
    let fixtures = places.iter().map(|place| &place.0).chain(lines.iter().map(|line| &line.0));
    let mut ground: FxHashMap<_, _> = fixtures.map(|phrase| (phrase.clone(), Sense::Fixture)).collect();
    ground.extend(
        phrases(data.backgrounds).into_iter().map(|(phrase, word)| (phrase, Sense::Background(word))),
    );
    ground.extend(phrases(data.shores).into_iter().map(|(phrase, word)| (phrase, Sense::Shore(word))));
    ground.extend(["coast", "coastal"].map(|part| (part.to_owned(), Sense::Coast)));
    ground.extend(["underwater", "undersea", "submarine"].map(|part| (part.to_owned(), Sense::Sunken)));
    let own = TERRAIN_WORDS.map(|word| (parts(word).join(" "), word.to_owned()));
    ground.extend(
        phrases(data.names).into_iter().chain(own).map(|(phrase, word)| (phrase, Sense::Terrain(word))),
    );
    Vocabulary {
        filler: parts(&data.filler),
        ports: parts(&data.ports),
        families: data.families,
        ground,
        places,
        lines,
        ways: phrases(data.ways),
    }
});

fn phrases<T: Clone>(table: IndexMap<T, String>) -> Vec<(String, T)> {
    let entries = |(meaning, list): (T, String)| {
        list.split(',').map(|phrase| (parts(phrase).join(" "), meaning.clone())).collect_vec()
    };
    table.into_iter().flat_map(entries).collect()
}

/// A name in lower case, with a space wherever a capital started a word: `DistanceKm` is `distance km`.
pub(crate) fn spaced(name: &str) -> String {
    let mut spaced = String::with_capacity(name.len() + 4);
    for (before, letter) in std::iter::once(' ').chain(name.chars()).tuple_windows() {
        if before.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    spaced
}

/// The words of a name, in lower case and in the singular: `SnowyHills_02` is `snowy`, `hill`.
pub(crate) fn parts(name: &str) -> Vec<String> {
    fn singular(word: &str) -> &str {
        match word.strip_suffix("es") {
            Some(stem) if ["sh", "ch", "ss"].iter().any(|end| stem.ends_with(end)) => stem,
            _ => word.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with('s')).unwrap_or(word),
        }
    }
    spaced(name)
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(singular)
        .map(Into::into)
        .collect()
}

/// What a terrain's name means, if anything.
pub(crate) fn terrain(name: &str) -> Terrain {
    // Our own words need no vocabulary, which spares a map in our own format the time to load it.
    let words = name.split_whitespace().collect_vec();
    let is_land = |word: &&str| TERRAIN_WORDS.contains(word) && !Terrain::WATER.contains(word);
    if TERRAIN_WORDS.contains(&name) || words.iter().all(is_land) {
        return Terrain::new(name, words.into_iter().unique());
    }
    Terrain::new(name, combine(name, senses_of(name)))
}

/// As [`terrain`], for a name that a person wrote. To them a coast is land, and so is a town by a lake.
pub(crate) fn described_terrain(name: &str) -> Terrain {
    let (terrain, shore) = (terrain(name), || Sense::Shore(EASY[1].into()));
    if !terrain.is_water() {
        return terrain;
    }
    let senses =
        senses_of(name).into_iter().map(|sense| if matches!(sense, Sense::Coast) { shore() } else { sense });
    let settled = place_kind(name).is_some_and(PlaceKind::is_settlement).then(shore);
    Terrain::new(name, combine(name, senses.chain(settled).collect()))
}

/// Whether a text is a name for terrain, and not something else that mentions one.
pub(crate) fn is_terrain_name(text: &str) -> bool {
    let senses = senses_of(text);
    let unknown = senses.iter().filter(|sense| matches!(sense, Sense::Unknown)).count();
    let is_ground = |sense: &Sense| !matches!(sense, Sense::Fixture | Sense::Unknown);
    senses.iter().any(is_ground) && unknown <= 1 && senses.len() <= 5 && !text.contains(char::is_numeric)
}

/// Whether a terrain is water, or lies beside some.
pub(crate) fn mentions_water(name: &str) -> bool {
    senses_of(name).iter().any(|sense| match sense {
        Sense::Terrain(word) => Terrain::WATER.contains(&word.as_str()),
        sense => {
            matches!(sense, Sense::Coast)
                || matches!(sense, Sense::Shore(_))
                    && Words::of(name)
                        .has("shore coastline seaside lakeside seashore lakeshore shoreline beach")
        }
    })
}

/// The parts of each clause of a name, less what it denies: `forest, no road` is `forest` and nothing.
fn clauses(name: &str) -> Vec<Vec<String>> {
    const DENIALS: [&str; 6] = ["no", "not", "non", "off", "without", "former"];
    let mut clauses = Vec::new();
    for parts in
        name.split([',', ';', '/', '(', ')', '&', '+', '–']).flat_map(|clause| clause.split(" - ")).map(parts)
    {
        let affirmed = |clause: &[String]| {
            clause.iter().take_while(|part| !DENIALS.contains(&part.as_str())).cloned().collect()
        };
        clauses.extend(parts.split(|part| ["but", "with", "and"].contains(&part.as_str())).map(affirmed));
    }
    clauses
}

fn senses_of(name: &str) -> Vec<Sense> {
    let mut clauses = clauses(name).iter().map(|clause| senses(clause)).collect_vec();
    let has_terrain = |senses: &[Sense]| senses.iter().any(|sense| matches!(sense, Sense::Terrain(_)));
    if clauses.iter().any(|clause| has_terrain(clause)) {
        // In `Plains, Royal Highway` the strange word belongs to the road, and casts no doubt on the ground.
        clauses.retain(|clause| {
            has_terrain(clause) || !clause.iter().any(|sense| matches!(sense, Sense::Fixture))
        });
    }
    clauses.concat()
}

/// What each part says, where two that make a phrase count as one.
pub(crate) fn senses(parts: &[String]) -> Vec<Sense> {
    let Vocabulary { filler, ground, .. } = &*VOCABULARY;
    let parts = parts.iter().filter(|part| !filler.contains(part)).collect_vec();
    let pair =
        |first: usize, second: usize| ground.get(&format!("{} {}", parts.get(first)?, parts.get(second)?));
    let (mut senses, mut at) = (Vec::new(), 0);
    while let Some(part) = parts.get(at) {
        let reversed = || pair(at + 1, at).filter(|_| pair(at + 1, at + 2).is_none());
        let phrase = pair(at, at + 1).or_else(reversed);
        senses.push(phrase.or(ground.get(*part)).cloned().unwrap_or(Sense::Unknown));
        at += if phrase.is_some() { 2 } else { 1 };
    }
    senses
}

/// The terrain words that the parts of `name` add up to.
pub(crate) fn combine(name: &str, senses: Vec<Sense>) -> Vec<String> {
    let family =
        |word: &str| VOCABULARY.families.iter().position(|family| family.iter().any(|of| of == word));
    let is_water = |word: &str| Terrain::WATER.contains(&word);
    let is_easy = |word: &String| EASY.contains(&word.as_str());
    let (mut words, mut background, mut doubtful) = (Vec::<String>::new(), None, false);
    let (mut shore, mut is_coast) = (None, false);
    for sense in senses {
        match sense {
            Sense::Terrain(word) => {
                words.retain(|under| family(under) != family(&word));
                words.push(word);
            }
            Sense::Shore(word) => shore = shore.filter(|first| !is_easy(first)).or(Some(word)),
            Sense::Coast => is_coast = true,
            Sense::Sunken => return vec!["sea".into()],
            Sense::Background(word) => background = Some(word),
            Sense::Fixture => background = background.or_else(|| Some(EASY[0].into())),
            Sense::Unknown => doubtful = true,
        }
    }
    let has_water = words.iter().any(|word| is_water(word));
    if is_coast && words.is_empty() && shore.is_none() {
        return vec!["sea".into()];
    }
    // A name with both land and water in it is land beside water.
    if shore.is_some() || is_coast || !words.iter().all(|word| is_water(word)) {
        words.retain(|word| !is_water(word));
        if words.is_empty() {
            let beside = shore.filter(|word| has_water || is_coast || background.is_none() || !is_easy(word));
            background = background
                .filter(|word| !is_easy(word))
                .or(beside)
                .or_else(|| Some(EASY[usize::from(has_water)].into()));
        }
    }
    if words.is_empty() {
        return background.filter(|_| !doubtful).into_iter().collect();
    }
    // `lava plains` may be anything but easy, unless the writer used our own word for it.
    let spelt_out =
        name.split_whitespace().any(|word| EASY.iter().any(|easy| easy.eq_ignore_ascii_case(word)));
    if !words.iter().all(is_easy) || doubtful && !spelt_out {
        words.retain(|word| !is_easy(word));
    }
    words
}

/// The kind of place that a symbol of this name stands for.
pub(crate) fn place_kind(name: &str) -> Option<PlaceKind> {
    named_in(parts(name), &VOCABULARY.places).next()
}

/// Each kind of line that a name mentions, likeliest first.
pub(crate) fn line_kinds(name: &str) -> impl Iterator<Item = LineKind> + use<> {
    // The bed of a dry river is only ground.
    let wet = |clause: Vec<String>| {
        if clause.contains(&"dry".into()) && clause.contains(&"river".into()) { Vec::new() } else { clause }
    };
    named_in(clauses(name).into_iter().flat_map(wet).collect(), &VOCABULARY.lines).dedup()
}

/// A kind of line or place as files spell it: `sea-lane`.
pub fn kind_name(kind: impl serde::Serialize) -> String {
    serde_json::to_value(kind).ok().and_then(|name| name.as_str().map(String::from)).unwrap_or_default()
}

pub(crate) fn is_port(name: &str) -> bool {
    parts(name).iter().any(|part| VOCABULARY.ports.contains(part))
}

fn named_in<T: Copy>(
    mut parts: Vec<String>,
    table: &'static [(String, T)],
) -> impl Iterator<Item = T> + use<T> {
    let pairs = parts.iter().tuple_windows().map(|(first, second)| format!("{first} {second}")).collect_vec();
    parts.extend(pairs);
    table.iter().filter(move |(phrase, _)| parts.contains(phrase)).map(|(_, meaning)| *meaning)
}
