//! One thing that may be met, and when.

use std::ops::RangeInclusive;

use super::{DayOrNight, DicedText};
use crate::dice::Draw;

/// What a day is taken to be when no temperature is rolled or stated.
const MILD: i64 = 70;

#[derive(Debug, Clone)]
pub struct Entry {
    /// As its file has it.
    pub(super) written: String,
    pub(super) text: DicedText,
    pub(super) weight: u32,
    pub(super) time: Option<DayOrNight>,
    /// Empty for any weather.
    pub(super) weather: Vec<String>,
    pub(super) not_in: Vec<String>,
    pub(super) fahrenheit: RangeInclusive<i64>,
}

/// The moment of an encounter.
#[derive(Debug, Clone, Copy)]
pub struct Occasion<'a> {
    pub time: DayOrNight,
    pub weather: &'a str,
    pub fahrenheit: Option<i64>,
    /// What [`Encounters::remember`](super::Encounters::remember) has kept.
    pub met: &'a [String],
}

impl Entry {
    /// Its text, with its own dice rolled.
    pub fn roll(&self, draw: Draw) -> String {
        self.text.roll(draw)
    }

    pub(super) fn suits(&self, occasion: &Occasion) -> bool {
        let is_among = |words: &[String]| words.iter().any(|word| word == occasion.weather);
        self.time.is_none_or(|time| time == occasion.time)
            && (self.weather.is_empty() || is_among(&self.weather))
            && !is_among(&self.not_in)
            && self.fahrenheit.contains(&occasion.fahrenheit.unwrap_or(MILD))
    }
}
