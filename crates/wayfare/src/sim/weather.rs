//! The weather as one journey meets it: the climate of each place, the season of each day, and what the rules are told.

use super::{Chance, DayWeather, Expedition, Observer, SLACK, Simulator};
use crate::calendar::Season;
use crate::compass::turn;
use crate::dice::Draw;
use crate::map::{CellId, Map};
use crate::rules::{Rules, Words};
use crate::units::{Num, Time};
use crate::weather::{Climate, LocalClimates, Locale, Weather};
use crate::{Problem, Result};

/// The season of a journey that has a climate but neither date nor season.
const USUAL_SEASON: Season = Season::Spring;
/// A wind is ahead, or behind, within so many degrees.
const NEAR: i32 = 45;

pub struct JourneyWeather<'a> {
    expedition: &'a Expedition,
    pub(crate) outline: Outline,
    climates: LocalClimates,
    /// The value of the `weather` figure for each of the climates' words.
    values: Vec<u16>,
}

/// All the country that a journey could take in.
#[derive(Debug, Clone, Default)]
pub struct Outline {
    pub map: Option<Map>,
    /// The words of each kind of ground.
    pub grounds: Vec<Words>,
    pub may_hire: bool,
}

/// Where a party is, as far as its navigator can tell.
#[derive(Debug, Clone, Copy)]
pub enum WeatherSite<'a> {
    Cell(CellId),
    /// On a typed leg with these words.
    Leg(&'a Words),
}

impl<'a> JourneyWeather<'a> {
    /// None if nothing calls for rolled weather. With a date or season alone, each place has its own climate.
    pub fn new(
        expedition: &'a Expedition,
        named: Option<&Climate>,
        outline: Outline,
    ) -> Result<Option<Self>> {
        if named.is_none() && expedition.season(Time::ZERO).is_none() {
            return Ok(None);
        }
        let (rules, climates) = (expedition.rules(), LocalClimates::new(named));
        let value = |word| {
            let name = climates.usual().name();
            rules.word_of(rules.known.weather, word).map(|value| value.round() as u16).ok_or_else(|| {
                Problem::new(format!("the {name} climate has `{word}`, which these rules lack"))
                    .help("add the word to the `weather` figure in your house rules")
            })
        };
        let values = climates.usual().words().map(value).collect::<Result<_, _>>()?;
        Ok(Some(Self { expedition, outline, climates, values }))
    }

    /// The climate of a site, or the usual one.
    pub fn climate(&self, site: Option<WeatherSite>) -> &Climate {
        let (rules, general) = (self.expedition.rules(), &self.expedition.words);
        let height = |words: &Words| words.get(rules.known.altitude).map(Num::round);
        self.climates.of(match (site, &self.outline.map) {
            (Some(WeatherSite::Cell(cell)), Some(map)) => Locale::of_cell(map, cell, height(general)),
            (Some(WeatherSite::Leg(words)), _) => {
                let words = crate::pace::with_water(&self.expedition.roster, &words.over(rules, general));
                let said = words.spell(rules);
                let at_sea = said.iter().any(|word| word == "sea");
                Locale::of_ground(said.iter().map(String::as_str), height(&words).unwrap_or(0), at_sea)
            }
            _ => Locale::default(),
        })
    }

    /// The season on a day of the journey, counted from 0.
    pub fn season(&self, day: u32) -> Season {
        self.expedition.season(Time::DAY.times(day.into())).unwrap_or(USUAL_SEASON)
    }

    /// The weather that follows `yesterday`'s, given the draw of a whole journey. Every climate has the same draws, so
    /// a wet day in one is most often wet in the next.
    #[inline]
    pub(crate) fn after(
        &self,
        climate: &Climate,
        yesterday: Option<Weather>,
        day: u32,
        journey: Draw,
    ) -> Weather {
        climate.day(yesterday, self.season(day), journey.with_name("weather").with(day.into()))
    }

    /// The weather in the rules' own terms.
    #[inline]
    pub fn as_figures(&self, weather: Weather) -> DayWeather {
        DayWeather {
            weather: self.values[weather.index()],
            snow_inches: weather.snow_inches,
            fahrenheit: weather.fahrenheit,
            night: weather.night.unwrap_or(weather.fahrenheit),
            wind: weather.wind.map(|wind| wind.mph),
            wind_from: weather.wind.map(|wind| wind.from),
        }
    }
}

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// The words with the present light and weather where they are silent, and when those next change. `course` is in
    /// degrees from north, which is where a party with none is taken to head.
    pub fn sky_over(&mut self, stated: &Words, course: Option<i32>) -> (Words, Time) {
        let (expedition, now) = (self.expedition, self.progress.now + SLACK);
        let (rules, known) = (expedition.rules(), &expedition.rules().known);
        let (light, mut until) = expedition.light(now).unzip();
        let mut words = stated.clone();
        let mut tell = |figure, value: Option<Num>| {
            value.filter(|_| !stated.has(figure)).into_iter().for_each(|value| words.set(figure, value));
        };
        // Leaving these out at their defaults makes fewer situations.
        let unusual = |value: &Num| *value != Num::ZERO;
        tell(known.light, light.filter(|light| Some(*light) != rules.figures[known.light].default));
        if let Some(sky) = self.chance.weather(self.progress.day) {
            // A camp is shelter, so only a party that is abroad feels the night.
            let is_night = match stated.get(known.light) {
                Some(light) => unusual(&light),
                None if !expedition.marches_by_night() => false,
                None => light.map(|light| unusual(&light)).unwrap_or_else(|| {
                    let (is_night, ends) = expedition.night_by_the_clock(now);
                    until = Some(ends);
                    is_night
                }),
            };
            let whole = |value: i64| Some(Num::whole(value));
            tell(known.weather, whole(sky.weather.into()).filter(unusual));
            let is_afloat = stated.is(known.water) || stated.is(known.flow);
            tell(known.snow, whole(sky.snow_inches.into()).filter(|inches| unusual(inches) && !is_afloat));
            tell(known.temperature, whole(if is_night { sky.night } else { sky.fahrenheit }.into()));
            tell(
                known.night_temperature,
                whole(sky.night.into()).filter(|_| rules.heeds(known.night_temperature)),
            );
            tell(known.wind, sky.wind.and_then(|mph| whole(mph.into())));
            tell(
                known.heading,
                sky.wind_from.and_then(|from| heading(rules, course.unwrap_or(0), from.bearing())),
            );
        }
        (words, until.unwrap_or(Time::NEVER).min(self.progress.next_morning()))
    }
}

/// The value of the `heading` figure, on this course with the wind from that bearing.
fn heading(rules: &Rules, course: i32, wind_from: i32) -> Option<Num> {
    let word = match turn(course, wind_from).abs() {
        off if off <= NEAR => "upwind",
        off if off < 180 - NEAR => "abeam",
        _ => "downwind",
    };
    rules.figures[rules.known.heading].word(word)
}
