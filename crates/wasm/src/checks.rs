//! Climbs, swims and other feats at close range.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::feat::Rolling;
use wayfare::{Problem, Result};
use wayfare_report::{Page, Style};

use crate::Engine;
use crate::setup::Travel;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Attempt {
    travel: Travel,
    feat: String,
    words: String,
    /// Without it, only the odds are given.
    roll: Option<TypedRoll>,
    style: Style,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct TypedRoll {
    seed: u64,
    /// Totals thrown at the table, between commas or spaces.
    dice: String,
}

impl Engine {
    pub(crate) fn check(&mut self, attempt: &Attempt) -> Result<Page> {
        let context = self.context(&attempt.travel)?;
        let rolling = attempt.roll.as_ref().map(TypedRoll::read).transpose()?;
        let words = context.setup.rules.complete_words(&attempt.words, attempt.travel.units);
        let check = context.check(&attempt.feat, &words, rolling.as_ref())?;
        Ok(wayfare_report::check(&check, &context.setup.rules, attempt.style))
    }
}

impl TypedRoll {
    fn read(&self) -> Result<Rolling, Problem> {
        let total = |text: &str| {
            text.parse().map_err(|_| {
                Problem::new(format!("`{text}` is not a whole number"))
                    .help("type each roll's total, as in `19, 4`")
            })
        };
        let totals = self.dice.split([',', ';', ' ']).filter(|text| !text.is_empty());
        Ok(Rolling { seed: self.seed, dice: totals.map(total).try_collect()? })
    }
}
