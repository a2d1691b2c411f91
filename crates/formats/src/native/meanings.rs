//! The `[terrain]` table: what the user says that terrain names mean.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use wayfare::Problem;
use wayfare::document::{Blame, Fault};
use wayfare::map::Terrain;
use wayfare::spelling::slug;

use super::MapFile;
use crate::vocabulary::{self, Sense, TERRAIN_WORDS};

/// The most words in a name that can be given a meaning as part of longer names.
const LONGEST_PART: usize = 4;

pub(super) struct Meanings {
    /// By the name as written, and by its slug.
    whole: FxHashMap<String, Vec<String>>,
    parts: FxHashMap<Vec<String>, Vec<String>>,
}

impl Meanings {
    pub fn of(file: &MapFile) -> Result<Self, Fault> {
        let house = file.words.iter().map(|word| slug(word)).collect_vec();
        let known: FxHashSet<&str> =
            TERRAIN_WORDS.into_iter().chain(house.iter().map(String::as_str)).collect();
        let mut entries = house.iter().map(|word| (word, vec![word.clone()])).collect_vec();
        for (name, meaning) in &file.terrain {
            entries.push((name, words(meaning, &known).blame("terrain", 0)?));
        }
        let slugs = entries.iter().map(|(name, words)| (slug(name), words.clone()));
        let exact = entries.iter().map(|(name, words)| ((*name).clone(), words.clone()));
        // Digits are not among a name's parts, so `tile 14` must not speak for every tile.
        let partial =
            entries.iter().filter(|(name, words)| !name.contains(char::is_numeric) && !words.is_empty());
        Ok(Self {
            whole: slugs.chain(exact).collect(),
            parts: partial.map(|(name, words)| (vocabulary::parts(name), words.clone())).collect(),
        })
    }

    pub fn defines(&self, name: &str) -> bool {
        self.whole.contains_key(name)
    }

    pub fn terrain(&self, name: &str) -> Terrain {
        self.reading(name).map_or_else(|| vocabulary::terrain(name), |words| Terrain::new(name, words))
    }

    /// The words for `name`, if the table speaks of it or of a part of it.
    pub fn reading(&self, name: &str) -> Option<Vec<String>> {
        if let Some(words) = self.whole.get(name).or_else(|| self.whole.get(&slug(name))) {
            return Some(words.clone());
        }
        let parts = vocabulary::parts(name);
        let (mut senses, mut read, mut at) = (Vec::new(), 0, 0);
        while at < parts.len() {
            let ends = (at + 1..=parts.len().min(at + LONGEST_PART)).rev();
            match ends.into_iter().find_map(|end| Some((end, self.parts.get(&parts[at..end])?))) {
                Some((end, words)) => {
                    senses.extend(vocabulary::senses(&parts[read..at]));
                    senses.extend(words.iter().cloned().map(Sense::Terrain));
                    (read, at) = (end, end);
                }
                None => at += 1,
            }
        }
        (read > 0).then(|| vocabulary::combine(name, [senses, vocabulary::senses(&parts[read..])].concat()))
    }
}

/// The terrain words in `meaning`. Other programs' names will do, but a slip of the pen will not.
fn words(meaning: &str, known: &FxHashSet<&str>) -> Result<Vec<String>, Problem> {
    let words = meaning.split_whitespace().map(slug).collect_vec();
    let Some(strange) = words.iter().find(|word| !known.contains(word.as_str())) else { return Ok(words) };
    let terrain = vocabulary::terrain(meaning);
    let senses = vocabulary::senses(&vocabulary::parts(meaning));
    if terrain.is_understood() && !senses.iter().any(|sense| matches!(sense, Sense::Unknown)) {
        return Ok(terrain.words);
    }
    let problem = Problem::unknown("terrain", strange, known.iter().sorted()).about(strange);
    let choices =
        || format!("choose from {}; or list a house rule's word in `words`", TERRAIN_WORDS.join(", "));
    Err(Problem { help: problem.help.or_else(|| Some(choices())), ..problem })
}
