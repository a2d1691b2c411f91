//! The climate file, and its checks.

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Climate, Table, Word, index_of};
use crate::dice::Dice;
use crate::document::{self, At, Mistakes, Named};
use crate::units::Num;
use crate::{Problem, Result, Source, spelling};

const MOST_WORDS: usize = 200;
const MOST_WEIGHT: i64 = 1_000_000;
const MOST_DEGREES: i64 = 1000;
const MOST_INCHES_A_DAY: i64 = 1000;
const USUAL_PERSISTENCE: i64 = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Option<String>,
    #[serde(default)]
    words: Named<WordEntry>,
    spring: SeasonEntry,
    summer: SeasonEntry,
    #[serde(alias = "fall")]
    autumn: SeasonEntry,
    winter: SeasonEntry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WordEntry {
    snow: Option<At<Dice>>,
    melts: Option<At<Num>>,
    when_freezing: Option<At<String>>,
    when_thawing: Option<At<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeasonEntry {
    coldest: At<Num>,
    warmest: At<Num>,
    persistence: Option<At<Num>>,
    weather: At<Named<Num>>,
}

/// The climate, as yet without its samples.
pub(super) fn read(source: &Source) -> Result<Climate> {
    let source = &source.tidied();
    let file: File = document::read(source)?;
    let mistakes = &mut Mistakes::default();
    let mut entries: IndexMap<String, WordEntry> =
        document::read(&Source::new("words.toml", include_str!("words.toml")))?;
    for (name, entry) in file.words {
        entries.insert(spelling::slug(&name), entry.value);
        if entries.len() > MOST_WORDS {
            let problem = Problem::new(format!("a climate can have at most {MOST_WORDS} weather words"));
            return Err(problem.at(source, name.span.clone()).into());
        }
    }
    let names: Vec<_> = entries.keys().map(String::as_str).collect();
    let words =
        entries.values().zip(0..).map(|(entry, index)| entry.resolve(index, &names, mistakes)).collect();
    let tables =
        [file.spring, file.summer, file.autumn, file.winter].map(|entry| entry.resolve(&names, mistakes));
    mistakes.check(source)?;
    Ok(Climate {
        name: file.name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| source.name.clone()),
        words,
        tables,
        samples: Default::default(),
    })
}

fn find(word: &At<String>, names: &[&str], mistakes: &mut Mistakes) -> Option<u8> {
    mistakes.read(word, |word| {
        index_of(word, names.iter().copied()).map_err(|problem| {
            let hint = problem.help.iter().map(|help| format!("{help} ")).collect::<String>();
            problem.help(format!("{hint}(a word of your own goes under `[words]`)"))
        })
    })
}

impl WordEntry {
    fn resolve(&self, index: u8, names: &[&str], mistakes: &mut Mistakes) -> Word {
        let mut inches = |what, inches: &At<Num>| mistakes.whole(what, inches, 0..=MOST_INCHES_A_DAY);
        if let Some(snow) = &self.snow {
            inches("the most snow in a day", &snow.with(snow.max().into()));
        }
        let melts = self.melts.as_ref().map_or(0, |melts| inches("`melts`", melts)) as u16;
        let [when_freezing, when_thawing] = [&self.when_freezing, &self.when_thawing]
            .map(|word| word.as_ref().and_then(|word| find(word, names, mistakes)).unwrap_or(index));
        let snow = self.snow.as_ref().map_or(Dice::fixed(0), |snow| snow.value);
        Word { name: names[usize::from(index)].to_owned(), snow, melts, when_freezing, when_thawing }
    }
}

impl SeasonEntry {
    fn resolve(&self, names: &[&str], mistakes: &mut Mistakes) -> Table {
        let coldest = mistakes.whole("`coldest`", &self.coldest, -MOST_DEGREES..=MOST_DEGREES);
        let warmest = mistakes.whole("`warmest`", &self.warmest, coldest..=MOST_DEGREES);
        let percentage = |value| mistakes.whole("`persistence`, a percentage,", value, 0..=99);
        let persistence = self.persistence.as_ref().map_or(USUAL_PERSISTENCE, percentage) as u64;
        if self.weather.is_empty() {
            let problem = Problem::new("this season has no weather");
            mistakes.add(&self.weather.span, problem.help("write `weather = { fair = 3, rain = 1 }`"));
        }
        let mut weights = vec![0; names.len()];
        for (word, weight) in &self.weather.value {
            let weight = mistakes.whole("a weight", weight, 1..=MOST_WEIGHT) as u32;
            if let Some(index) = find(word, names, mistakes)
                && std::mem::replace(&mut weights[usize::from(index)], weight) > 0
            {
                mistakes.add(&word.span, format!("`{word}` is listed twice"));
            }
        }
        Table { coldest: coldest as i16, warmest: warmest as i16, persistence, weights }
    }
}
