//! The climate file, and its checks.

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Climate, Table, Word, index_of};
use crate::compass::Direction;
use crate::dice::Dice;
use crate::document::{self, At, Mistakes, Named, Node};
use crate::units::Num;
use crate::{Problem, Result, Source, spelling};

const MOST_WORDS: usize = 200;
const MOST_WEIGHT: i64 = 1_000_000;
const MOST_DEGREES: i64 = 1000;
const MOST_INCHES_A_DAY: i64 = 1000;
const MOST_MPH: i64 = 200;
const USUAL_PERSISTENCE: u64 = 40;
/// The first release had no such word.
const ADDED_WORD: &str = "storm";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Option<String>,
    wind_from: Option<At<String>>,
    round_to: Option<At<Num>>,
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
    persistence: Option<At<Num>>,
    wind: Option<[At<Num>; 2]>,
    #[serde(default)]
    dry_land: bool,
    says: Option<At<Node>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeasonEntry {
    coldest: At<Num>,
    warmest: At<Num>,
    night: Option<At<Num>>,
    wind: Option<At<Num>>,
    persistence: Option<At<Num>>,
    weather: At<Named<Num>>,
}

pub(super) fn read(source: &Source) -> Result<Climate> {
    let source = &source.tidied();
    let file: File = document::read(source)?;
    let mistakes = &mut Mistakes::default();
    let mut entries: IndexMap<String, WordEntry> =
        document::read(&Source::new("words.toml", include_str!("words.toml")))?;
    // The order of the words decides what a seed rolls, so a file's own stay where they always were.
    let added = entries.shift_remove_entry(ADDED_WORD);
    for (name, entry) in file.words {
        entries.insert(spelling::slug(&name), entry.value);
        if entries.len() > MOST_WORDS {
            let problem = Problem::new(format!("a climate can have at most {MOST_WORDS} weather words"));
            return Err(problem.at(source, name.span.clone()).into());
        }
    }
    if let Some((name, entry)) = added {
        entries.entry(name).or_insert(entry);
    }
    let names: Vec<_> = entries.keys().map(String::as_str).collect();
    let words =
        entries.values().zip(0..).map(|(entry, index)| entry.resolve(index, &names, mistakes)).collect();
    let tables =
        [file.spring, file.summer, file.autumn, file.winter].map(|entry| entry.resolve(&names, mistakes));
    let wind_from = file.wind_from.and_then(|from| mistakes.read(&from, |from| from.parse()));
    let round_to = file.round_to.map_or(1, |degrees| mistakes.whole("`round_to`", &degrees, 1..=10));
    mistakes.check(source)?;
    Ok(Climate {
        name: file.name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| source.name.clone()),
        words,
        tables,
        wind_from: wind_from.unwrap_or(Direction::West),
        round_to: round_to as i16,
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

fn percentage(persistence: &At<Num>, mistakes: &mut Mistakes) -> u64 {
    mistakes.whole("`persistence`, a percentage,", persistence, 0..=99) as u64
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
        let wind = self.wind.as_ref().map(|[least, most]| {
            let least = mistakes.whole("the least wind", least, 0..=MOST_MPH);
            least as u8..=mistakes.whole("the most wind", most, least..=MOST_MPH) as u8
        });
        let persistence = self.persistence.as_ref().map(|value| percentage(value, mistakes));
        let name = names[usize::from(index)].to_owned();
        let says = self.says.as_ref().and_then(|says| mistakes.texts(says)).filter(|says| !says.is_empty());
        let says = says.map_or_else(
            || vec![name.replace('-', " ")],
            |says| says.into_iter().map(|text| text.value).collect(),
        );
        Word {
            name,
            snow,
            melts,
            when_freezing,
            when_thawing,
            persistence,
            wind,
            dry_land: self.dry_land,
            says,
        }
    }
}

impl SeasonEntry {
    fn resolve(&self, names: &[&str], mistakes: &mut Mistakes) -> Table {
        let coldest = mistakes.whole("`coldest`", &self.coldest, -MOST_DEGREES..=MOST_DEGREES);
        let warmest = mistakes.whole("`warmest`", &self.warmest, coldest..=MOST_DEGREES);
        let night = self.night.as_ref().map(|fall| {
            mistakes.whole("`night`, the degrees by which it is colder,", fall, 0..=MOST_DEGREES) as i16
        });
        let wind = self.wind.as_ref().map(|mph| mistakes.whole("`wind`", mph, 0..=MOST_MPH / 4) as u8);
        let persistence = self.persistence.as_ref().map_or(USUAL_PERSISTENCE, |it| percentage(it, mistakes));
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
        Table { coldest: coldest as i16, warmest: warmest as i16, night, wind, persistence, weights }
    }
}
