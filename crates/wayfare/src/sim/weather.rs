//! A climate as one journey meets it: which season each day falls in, and what the rules call its weather.

use super::{DayWeather, Expedition};
use crate::calendar::Season;
use crate::dice::Draw;
use crate::units::{Num, Time};
use crate::weather::{Climate, Weather};
use crate::{Problem, Result};

/// The season of a journey that has a climate but neither date nor season.
const USUAL_SEASON: Season = Season::Spring;

#[derive(Debug, Clone)]
pub struct JourneyWeather<'a> {
    expedition: &'a Expedition,
    climate: Climate,
    /// The value of the `weather` figure for each of the climate's words.
    values: Vec<Num>,
}

impl<'a> JourneyWeather<'a> {
    /// None if nothing calls for rolled weather. A date or season alone takes the first bundled climate.
    pub fn new(expedition: &'a Expedition, climate: Option<&Climate>) -> Result<Option<Self>> {
        let climate = match (climate, expedition.season(Time::ZERO)) {
            (Some(climate), _) => climate.clone(),
            (None, Some(_)) => Climate::read(&Climate::usual()?)?,
            (None, None) => return Ok(None),
        };
        let rules = expedition.rules();
        let figure = &rules.figures[rules.known.weather];
        let value = |word| {
            figure.word(word).ok_or_else(|| {
                Problem::new(format!("the {} climate has `{word}`, which these rules lack", climate.name()))
                    .help("add the word to the `weather` figure in your house rules")
            })
        };
        let values = climate.words().map(value).collect::<Result<_, _>>()?;
        Ok(Some(Self { expedition, climate, values }))
    }

    pub fn climate(&self) -> &Climate {
        &self.climate
    }

    /// The season on a day of the journey, counted from 0.
    pub fn season(&self, day: u32) -> Season {
        self.expedition.season(Time::DAY.times(day.into())).unwrap_or(USUAL_SEASON)
    }

    /// The weather that follows `yesterday`'s, given the draw of a whole journey.
    #[inline]
    pub(crate) fn after(&self, yesterday: Option<Weather>, day: u32, journey: Draw) -> Weather {
        self.climate.day(yesterday, self.season(day), journey.with_name("weather").with(day.into()))
    }

    /// The weather in the rules' own terms.
    pub fn as_figures(&self, weather: Weather) -> DayWeather {
        DayWeather {
            weather: self.values[weather.index()],
            snow_inches: Num::whole(weather.snow_inches.into()),
            fahrenheit: Num::whole(weather.fahrenheit.into()),
        }
    }
}
