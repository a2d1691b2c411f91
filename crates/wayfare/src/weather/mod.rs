//! Weather by climate and season, lasting from day to day.

mod file;
mod locale;
#[cfg(test)]
mod tests;
mod wind;

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use include_dir::include_dir;

pub(crate) use self::locale::{LocalClimates, Locale};
pub use self::wind::Wind;
use crate::bundle::Bundle;
use crate::calendar::Season;
use crate::compass::Direction;
use crate::dice::{Dice, Draw};
use crate::{Problem, Result, Source, spelling};

static BUNDLE: Bundle = Bundle {
    kind: "climate",
    names: "temperate cold arctic desert tropical",
    folder: include_dir!("$CARGO_MANIFEST_DIR/climates"),
};

const FREEZING: i16 = 32;
/// Each of so many degrees above freezing melts an inch of snow a day.
const DEGREES_AN_INCH: u16 = 4;
/// Snow settles by one part in this many a day, so a long winter levels off.
const SETTLING: u64 = 20;
const HEAVIEST: u8 = 2;

/// One day's weather, which means something only to the climate that made it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Weather {
    word: u8,
    /// The word as it was rolled, before frost or thaw changed it. This is what lasts.
    spell: u8,
    /// Which of the ways of saying its word suits it, from the lightest.
    heaviness: u8,
    /// By day.
    pub fahrenheit: i16,
    /// None where the climate says nothing of the night, and likewise of the wind.
    pub night: Option<i16>,
    pub wind: Option<Wind>,
    /// The depth of lying snow.
    pub snow_inches: u16,
}

/// The odds of each kind of weather in each season.
#[derive(Debug, Clone)]
pub struct Climate {
    name: String,
    words: Vec<Word>,
    tables: [Table; 4],
    wind_from: Direction,
    /// Temperatures are multiples of this.
    round_to: i16,
    /// For each season, a sample of days from deep within it, for a journey to start after.
    samples: [OnceLock<Vec<Weather>>; 4],
}

#[derive(Debug, Clone)]
struct Word {
    name: String,
    snow: Dice,
    melts: u16,
    when_freezing: u8,
    when_thawing: u8,
    /// In place of the season's.
    persistence: Option<u64>,
    /// The mph that it always comes with.
    wind: Option<RangeInclusive<u8>>,
    /// It never comes at sea.
    dry_land: bool,
    /// From the lightest. Never empty.
    says: Vec<String>,
}

/// One season's odds.
#[derive(Debug, Clone)]
struct Table {
    coldest: i16,
    warmest: i16,
    /// How much colder a clear night is than its day.
    night: Option<i16>,
    /// The usual mph.
    wind: Option<u8>,
    /// The percentage of days that keep yesterday's weather without a roll.
    persistence: u64,
    /// A weight for each word.
    weights: Vec<u32>,
}

impl Weather {
    /// The position of its word in [`Climate::words`].
    pub fn index(self) -> usize {
        self.word.into()
    }
}

impl Climate {
    /// Reads a climate file.
    pub fn read(source: &Source) -> Result<Self> {
        file::read(source)
    }

    /// The climates that come with Wayfare. The first is the default.
    pub fn bundled_names() -> impl Iterator<Item = &'static str> {
        BUNDLE.names()
    }

    /// The file of the bundled climate called `name`.
    pub fn bundled(name: &str) -> Result<Source, Problem> {
        BUNDLE.choose(name)
    }

    /// The name that its file gives it, or else the file's own.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every weather word that it knows, whether or not it ever rolls it.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| word.name.as_str())
    }

    /// What a day's weather is called.
    pub fn word(&self, weather: Weather) -> &str {
        &self.words[weather.index()].name
    }

    /// How a day's sky is described, as in `steady rain`.
    pub fn says(&self, weather: Weather) -> &str {
        let says = &self.words[weather.index()].says;
        &says[usize::from(weather.heaviness) * says.len() / (usize::from(HEAVIEST) + 1)]
    }

    /// The weather of a day, given a draw keyed by that day. With no `yesterday`, the season has been under
    /// way for some time, and snow may already lie.
    #[inline]
    pub fn day(&self, yesterday: Option<Weather>, season: Season, draw: Draw) -> Weather {
        let table = &self.tables[season as usize];
        let lasting = yesterday.map(|weather| weather.spell).filter(|&spell| {
            let persistence = self.words[usize::from(spell)].persistence.unwrap_or(table.persistence);
            table.weights[usize::from(spell)] > 0 && draw.with_name("lasts").below(100) < persistence
        });
        let spell = lasting.unwrap_or_else(|| draw.weighted(&table.weights) as u8);
        let yesterday = yesterday.unwrap_or_else(|| {
            let sample = self.samples[season as usize].get_or_init(|| self.sample(season));
            sample[draw.with_name("before").below(sample.len() as u64) as usize]
        });
        let fahrenheit = self.rounded(table.temperature(yesterday.fahrenheit, draw.with_name("temperature")));
        let word = self.words[usize::from(spell)].at(fahrenheit);
        let snow_inches = self.words[usize::from(word)].snow_after(yesterday.snow_inches, fahrenheit, draw);
        let heaviness = table.heaviness(draw.with_name("heaviness"));
        let wind = table.wind.map(|usual| {
            Wind::after(yesterday.wind, usual, self.wind_from, draw.with_name("wind"))
                .within(self.words[usize::from(word)].wind.as_ref(), draw.with_name("force"))
        });
        // Cloud keeps up to half of the day's warmth in.
        let cloud = if word == 0 { heaviness } else { HEAVIEST };
        let night = table.night.map(|fall| self.rounded(fahrenheit - fall * (4 - i16::from(cloud)) / 4));
        Weather { word, spell, heaviness, fahrenheit, night, wind, snow_inches }
    }

    /// The weather on a run of days with these `seasons`. Day `n`, from 0, is rolled with `draw.with(n)`.
    pub fn forecast(
        &self,
        seasons: impl IntoIterator<Item = Season>,
        draw: Draw,
    ) -> impl Iterator<Item = Weather> {
        seasons.into_iter().zip(0..).scan(None, move |weather, (season, day)| {
            *weather = Some(self.day(*weather, season, draw.with(day)));
            *weather
        })
    }

    /// The `natural` day with the game master's `word` in place of its own, and a temperature and a wind to suit.
    /// Roll the next day from the natural one, so that no other day changes.
    pub(crate) fn overrule(&self, natural: Weather, word: &str) -> Result<Weather, Problem> {
        let word = index_of(word, self.words())?;
        let allows = |&fahrenheit: &i16| self.words[usize::from(word)].at(fahrenheit) == word;
        let fahrenheit = [natural.fahrenheit, FREEZING - 2, FREEZING + 2].into_iter().find(allows);
        let fahrenheit = fahrenheit.unwrap_or(natural.fahrenheit);
        let night = natural.night.map(|night| night + fahrenheit - natural.fahrenheit);
        let [was, is] = [natural.word, word].map(|word| self.words[usize::from(word)].wind.as_ref());
        let wind = natural.wind.map(|wind| wind.overruled(was, is));
        Ok(Weather { word, fahrenheit, night, wind, ..natural })
    }

    #[inline]
    fn rounded(&self, fahrenheit: i16) -> i16 {
        (fahrenheit + self.round_to / 2).div_euclid(self.round_to) * self.round_to
    }

    fn sample(&self, season: Season) -> Vec<Weather> {
        const WARM_UP: usize = 60;
        let draw = Draw::new(season as u64);
        let days = (0..).scan(Weather::default(), |weather, day| {
            *weather = self.day(Some(*weather), season, draw.with(day));
            Some(*weather)
        });
        days.skip(WARM_UP).step_by(8).take(256).collect()
    }
}

fn index_of<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Result<u8, Problem> {
    let (wanted, known) = (spelling::slug(word), known.collect::<Vec<_>>());
    let index = known.iter().position(|name| *name == wanted);
    index.map(|index| index as u8).ok_or_else(|| Problem::unknown("weather", word, known))
}

impl Table {
    /// Halfway from yesterday's to one drawn from the season's range, so that warm and cold spells last.
    #[inline]
    fn temperature(&self, yesterday: i16, draw: Draw) -> i16 {
        let drawn = self.coldest + draw.below((self.warmest - self.coldest + 1) as u64) as i16;
        drawn + (yesterday.clamp(self.coldest, self.warmest) - drawn) / 2
    }

    /// The more of a season's days are not fair, the cloudier its fair days and the steadier its rain.
    #[inline]
    fn heaviness(&self, draw: Draw) -> u8 {
        let all = self.weights.iter().copied().map(u64::from).sum();
        let is_foul = |key: &u8| draw.with((*key).into()).below(all) >= self.weights[0].into();
        (0..HEAVIEST).filter(is_foul).count() as u8
    }
}

impl Word {
    #[inline]
    fn at(&self, fahrenheit: i16) -> u8 {
        if fahrenheit <= FREEZING { self.when_freezing } else { self.when_thawing }
    }

    #[inline]
    fn snow_after(&self, lying: u16, fahrenheit: i16, draw: Draw) -> u16 {
        if lying == 0 && self.snow.max() == 0 {
            return 0;
        }
        // Rounded at random, or a few inches would never settle at all.
        let settled = (u64::from(lying) + draw.with_name("settling").below(SETTLING)) / SETTLING;
        let melted = ((fahrenheit - FREEZING).max(0) as u16).div_ceil(DEGREES_AN_INCH) + self.melts;
        let fallen = self.snow.roll(draw.with_name("snow")).max(0) as u16;
        lying.saturating_add(fallen).saturating_sub(settled as u16 + melted)
    }
}
