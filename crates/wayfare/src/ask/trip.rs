//! When do we arrive?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Context, Forecast, ForecastQuestion, Going};
use crate::journey::{Journey, Orders, Tally, Trials};
use crate::{Problem, Result};

/// The most typed ways that can be set side by side.
const MOST_WAYS: usize = 20;

/// Several typed ways to one place.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Choice {
    /// The one that usually arrives first, counted from 0.
    pub quickest: usize,
    pub ways: Vec<Forecast>,
}

impl Context {
    /// Plans a journey over typed legs such as `60mi grassland road`.
    pub fn trip(&self, orders: &Orders, legs: &[impl AsRef<str>]) -> Result<Journey> {
        let setup = &self.setup;
        let mut expedition = setup.expedition(orders)?;
        let legs = expedition.read_legs(legs)?;
        expedition.plan(&legs, setup.climate.as_ref())
    }

    /// Plans each of several ways, to see which arrives first, and answers `question` of each as [`Context::forecast`] does.
    pub fn choice(
        &self,
        orders: &Orders,
        ways: &[&[String]],
        question: &ForecastQuestion,
        roll: impl Fn(&Trials) -> Result<Tally>,
    ) -> Result<Choice> {
        if ways.len() > MOST_WAYS || ways.iter().any(|legs| legs.is_empty()) {
            return Err(
                Problem::new(format!("give up to {MOST_WAYS} ways, each with at least one leg")).into()
            );
        }
        let ways: Vec<_> = ways
            .iter()
            .map(|legs| self.forecast(orders, Going::Trip(legs), question, &roll))
            .try_collect()?;
        Ok(Choice {
            quickest: quickest(ways.iter().map(|way| Some(way.plan.journey()))).unwrap_or_default(),
            ways,
        })
    }
}

/// Which way usually arrives first, of those that can be travelled. Of ways that are as quick, the shorter.
pub fn quickest<'a>(ways: impl IntoIterator<Item = Option<&'a Journey>>) -> Option<usize> {
    let times = ways.into_iter().enumerate().filter_map(|(index, way)| Some((way?.rank(), index)));
    times.min().map(|(_, index)| index)
}
