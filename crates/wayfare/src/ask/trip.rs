//! When do we arrive?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::Setup;
use crate::journey::{Journey, Orders};
use crate::{Problem, Result};

/// The most typed ways that can be set side by side.
const MOST_WAYS: usize = 20;

/// Several typed ways to one place.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Choice {
    /// Counted from 0. Of ways that arrive together, the first.
    pub quickest: usize,
    pub ways: Vec<Journey>,
}

/// Plans a journey over typed legs such as `60mi grassland road`.
pub fn trip(setup: &Setup, orders: &Orders, legs: &[impl AsRef<str>]) -> Result<Journey> {
    let mut expedition = setup.expedition(orders)?;
    let legs = expedition.read_legs(legs)?;
    expedition.plan(&legs)
}

/// Plans each of several ways, to see which arrives first.
pub fn choice(setup: &Setup, orders: &Orders, ways: &[&[String]]) -> Result<Choice> {
    if ways.len() > MOST_WAYS || ways.iter().any(|legs| legs.is_empty()) {
        return Err(Problem::new(format!("give up to {MOST_WAYS} ways, each with at least one leg")).into());
    }
    let ways: Vec<_> = ways.iter().map(|legs| trip(setup, orders, legs)).try_collect()?;
    Ok(Choice { quickest: quickest(ways.iter().map(Some)).unwrap_or_default(), ways })
}

/// Which way arrives first, of those that can be travelled. Of ways that arrive together, the first.
pub fn quickest<'a>(ways: impl IntoIterator<Item = Option<&'a Journey>>) -> Option<usize> {
    let times = ways.into_iter().enumerate().filter_map(|(index, way)| Some((way?.elapsed_hours, index)));
    times.min().map(|(_, index)| index)
}
