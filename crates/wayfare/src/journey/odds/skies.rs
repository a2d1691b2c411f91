//! Which days' weather the rules cannot tell apart. One day stands for each kind, so that gaits and days are shared.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Setting;
use crate::dice::Draw;
use crate::rules::{Check, Figure, Id, Readers, Role, Rules, Thresholds, Throw, Words};
use crate::sim::{AmountRoll, Chance, DayWeather, Outline, Roll, Seeded, WeatherSite};
use crate::units::Num;

pub(super) struct Skies<'a> {
    rules: &'a Rules,
    /// What holds on every leg of the journey, and so rules some rules out.
    givens: Vec<(Id<Figure>, Vec<Num>)>,
    /// The figures that some leg states, where what is rolled does not count.
    stated: Vec<Id<Figure>>,
    heading: Readers<'a>,
    wind: Readers<'a>,
    temperature: Readers<'a>,
    night: Thresholds,
    snow: Thresholds,
    /// The night's cold may be the temperature on the march.
    is_out_at_night: bool,
    /// For each day seen, with no direction to its wind: its kind, and whether that direction would matter.
    seen: FxHashMap<DayWeather, (usize, bool)>,
    kinds: IndexSet<DayWeather, FxBuildHasher>,
}

/// A trial's dice, with each day's weather changed for the one that stands for it.
pub(super) struct Typical<'s, 'a>(pub Seeded<'a>, pub &'s mut Skies<'a>);

impl<'a> Skies<'a> {
    pub fn new(setting: &Setting<'a>) -> Self {
        let (expedition, rules) = (setting.expedition, setting.expedition.rules());
        let (known, outline) = (&rules.known, setting.skies.as_ref().map(|skies| skies.outline.clone()));
        let Outline { grounds: mut words, may_hire: hires, .. } = outline.unwrap_or_default();
        words.push(expedition.words.clone());
        let has_boats =
            hires || words.iter().any(|it| it.by.is_some()) || expedition.boats().next().is_some();
        let roles = [Role::Person, Role::Animal, Role::Vehicle].map(|role| Num::whole(role as i64));
        Self {
            rules,
            givens: (!has_boats).then(|| (known.role, roles.to_vec())).into_iter().collect(),
            stated: words.iter().flat_map(Words::values).map(|(figure, _)| figure).unique().collect(),
            heading: Readers::of(known.heading, rules),
            wind: Readers::of(known.wind, rules),
            temperature: Readers::of(known.temperature, rules),
            night: Thresholds::of(known.night_temperature, rules),
            is_out_at_night: expedition.marches_by_night() || words.iter().any(|it| it.is(known.light)),
            snow: Thresholds::of(known.snow, rules),
            seen: FxHashMap::default(),
            kinds: IndexSet::default(),
        }
    }

    /// The day that stands for this one, and a number for it that is never zero.
    #[inline]
    pub fn typical(&mut self, day: DayWeather) -> (DayWeather, u64) {
        let snow_inches = self.snow.typical(day.snow_inches.into()).max(0) as u16;
        let night =
            if self.is_out_at_night { day.night } else { self.night.typical(day.night.into()) as i16 };
        let plain = DayWeather { snow_inches, night, wind_from: None, ..day };
        let (kind, has_direction) = self.seen.get(&plain).copied().unwrap_or_else(|| self.add(plain));
        let wind_from = day.wind_from.filter(|_| has_direction);
        let number = (kind as u64 + 1) << 4 | wind_from.map_or(0, |from| from as u64 + 1);
        (DayWeather { wind_from, ..self.kinds[kind] }, number)
    }

    /// Each figure in turn is changed for one that the rules treat alike, given the others as they then stand.
    #[cold]
    fn add(&mut self, day: DayWeather) -> (usize, bool) {
        let mut typical = day;
        let has_direction = self.heading.any(&self.givens_on(typical));
        if let Some(mph) = day.wind {
            let winds = self.wind.thresholds(&self.givens_on(typical));
            typical.wind = Some(winds.typical(mph.into()).clamp(0, u8::MAX.into()) as u8);
        }
        let temperatures = self.temperature.thresholds(&self.givens_on(typical));
        typical.fahrenheit = temperatures.typical(day.fahrenheit.into()) as i16;
        let night = temperatures.typical(day.night.into());
        if self.is_out_at_night && self.night.typical(night) == self.night.typical(day.night.into()) {
            typical.night = night as i16;
        }
        let found = (self.kinds.insert_full(typical).0, has_direction);
        self.seen.insert(day, found);
        found
    }

    fn givens_on(&self, day: DayWeather) -> Vec<(Id<Figure>, Vec<Num>)> {
        let (rules, whole) = (self.rules, |value: i64| Num::whole(value));
        let known = &rules.known;
        let felt = [day.fahrenheit].into_iter().chain(self.is_out_at_night.then_some(day.night));
        let mut givens = vec![
            (known.weather, vec![whole(day.weather.into())]),
            (known.temperature, felt.map(|degrees| whole(degrees.into())).collect()),
        ];
        if let Some(mph) = day.wind {
            givens.extend([(known.wind, vec![whole(mph.into())]), (known.wind_known, vec![Num::ONE])]);
        }
        givens.retain(|(figure, _)| !self.stated.contains(figure));
        givens.extend(self.givens.iter().cloned());
        rules.unchanged(givens)
    }
}

impl Chance for Typical<'_, '_> {
    fn makes(&self, check: &Check) -> bool {
        self.0.makes(check)
    }

    fn throw(&mut self, roll: &Roll, throw: Throw) -> i64 {
        self.0.throw(roll, throw)
    }

    fn amount(&mut self, roll: &AmountRoll) -> i64 {
        self.0.amount(roll)
    }

    fn veer(&self, period: u64) -> Draw {
        self.0.veer(period)
    }

    fn begin_day_at(&mut self, site: Option<WeatherSite>) {
        self.0.begin_day_at(site);
    }

    fn weather(&mut self, day: u32) -> Option<DayWeather> {
        self.0.weather(day).map(|weather| self.1.typical(weather).0)
    }
}
