//! Reading what the party is told to keep away from.

use crate::Problem;
use crate::map::{CellId, Line, LineKind, Map, RegionId, Terrain, TerrainId, bare};
use crate::route::Way;
use crate::rules::Rules;
use crate::spelling::slug;

/// The most things that one journey can avoid.
const MOST_AVOIDED: usize = 1000;

const WAYS: [(&str, &[Way]); 6] = [
    ("road", &[Way::Road]),
    ("trail", &[Way::Trail]),
    ("trackless", &[Way::Trackless]),
    ("river", &[Way::River, Way::Downstream, Way::Upstream]),
    ("sea-lane", &[Way::SeaLane]),
    ("portal", &[]),
];

#[derive(Default)]
pub(super) struct Avoided {
    pub cells: Vec<CellId>,
    pub terrain: Vec<TerrainId>,
    pub ways: Vec<Way>,
    pub lines: Vec<u32>,
    pub regions: Vec<RegionId>,
}

impl Avoided {
    /// A name that is at once a place, a region, a line and a kind of ground is taken as all of them.
    pub fn read(rules: &Rules, map: &Map, typed: &[String]) -> Result<Self, Problem> {
        if typed.len() > MOST_AVOIDED {
            return Err(Problem::new(format!("that is past the limit of {MOST_AVOIDED} things to avoid")));
        }
        let mut avoided = Self::default();
        for text in typed {
            let is_ground = avoided.add_ground(rules, map, &slug(text));
            let is_line = avoided.add_lines(map, text);
            let regions = map.regions_called(text);
            avoided.regions.extend(&regions);
            match map.places_called(text).as_slice() {
                [] if is_ground || is_line => {}
                // A land is often called after its towns, and holds them.
                places if !regions.is_empty() => {
                    avoided.cells.extend(places.iter().map(|it| it.cell).filter(|_| places.len() == 1))
                }
                [] if text.contains(char::is_alphabetic) && map.find(text).is_err() => {
                    let lines = map.lines.iter().filter(|line| !line.secret && !line.name.is_empty());
                    let names = map.open_names().chain(lines.map(|line| line.name.as_str()));
                    let regions = map.regions.iter().filter(|region| !region.secret);
                    let names = names.chain(regions.map(|region| region.name.as_str()));
                    return Err(Problem::unknown(
                        "place, region, way or terrain",
                        text,
                        ground_words(rules).chain(names),
                    ));
                }
                _ => avoided.cells.push(map.find(text)?),
            }
        }
        Ok(avoided)
    }

    /// Whether `typed` is the name of any road, river, sea lane or other way, or means the portals.
    fn add_lines(&mut self, map: &Map, typed: &str) -> bool {
        let (wanted, before) = (bare(typed), self.lines.len());
        let is_meant = |line: &Line| {
            line.kind.has_effect() && !line.name.is_empty() && bare(&line.name) == wanted
                || line.kind == LineKind::Portal && ["portal", "portals"].contains(&wanted.as_str())
        };
        self.lines.extend((0..).zip(&map.lines).filter(|(_, line)| is_meant(line)).map(|(index, _)| index));
        self.lines.len() > before
    }

    /// Whether `typed` names any kind of ground or way. `forest` stands for every forest, and so on.
    fn add_ground(&mut self, rules: &Rules, map: &Map, typed: &str) -> bool {
        let stem = |word: &str| word.strip_suffix('s').unwrap_or(word).to_owned();
        let wanted = stem(typed);
        let is_meant = |word: &str| stem(word) == wanted || stem(word).ends_with(&format!("-{wanted}"));
        let meaning = rules.words(typed).map(|phrase| phrase.words.spell(rules)).unwrap_or_default();
        let fits = |terrain: &Terrain| {
            slug(&terrain.name) == typed
                || (typed == "water" && terrain.is_water())
                || terrain.words.iter().any(|word| is_meant(word) || meaning.contains(word))
        };
        let before = self.terrain.len();
        self.terrain.extend(
            (0..).zip(&map.palette).filter(|(_, terrain)| fits(terrain)).map(|(id, _)| TerrainId(id)),
        );
        self.ways.extend(WAYS.iter().filter(|(word, _)| is_meant(word)).flat_map(|(_, ways)| *ways));
        self.terrain.len() > before || ground_words(rules).any(|word| is_meant(word) || meaning == [word])
    }
}

/// Whether `typed` names something on this map to keep away from.
pub(crate) fn can_avoid(rules: &Rules, map: &Map, typed: &str) -> bool {
    Avoided::read(rules, map, &[typed.to_owned()]).is_ok()
}

fn ground_words(rules: &Rules) -> impl Iterator<Item = &str> {
    let land = rules.figures[rules.known.land].words().iter().map(String::as_str);
    land.chain(Terrain::WATER).chain(["water"]).chain(WAYS.map(|(word, _)| word))
}
