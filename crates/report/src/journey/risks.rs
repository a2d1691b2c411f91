//! The rolls that a plan assumes will go well.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::journey::Risk;
use wayfare::units::Num;

use crate::Page;
use crate::prose::{capitalised, counted, members, number, percent, span};

/// One check, for all who make it alike.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct RiskText {
    /// `Bruna and Pip`.
    pub who: String,
    /// The check, when it falls due, its odds and its harm.
    pub what: String,
}

impl Page {
    pub(crate) fn risks(&mut self, risks: &[RiskText]) {
        if !risks.is_empty() {
            self.heading("Risks");
            self.list(risks.iter().map(|RiskText { who, what }| format!("{who}: {what}")));
        }
    }
}

pub(crate) fn worded(risks: &[Risk]) -> Vec<RiskText> {
    let order = risks.iter().map(|risk| (&risk.check, &risk.who)).unique();
    let mut rolls = risks.iter().into_group_map_by(|risk| (&risk.check, &risk.who));
    let told = order.filter_map(|key| Some((tell(&rolls.remove(&key)?)?, key.1))).collect_vec();
    let mut sharers = told.iter().map(|(text, who)| (text, *who)).into_group_map();
    let shared = |text| {
        Some(RiskText { who: capitalised(&members(sharers.remove(text)?)), what: String::clone(text) })
    };
    told.iter().map(|(text, _)| text).unique().filter_map(shared).collect()
}

/// One traveller's rolls of one check.
fn tell(rolls: &[&Risk]) -> Option<String> {
    let (first, last) = (rolls.first()?, rolls.last()?);
    let (least, most) = rolls.iter().map(|risk| risk.chance).minmax().into_option()?;
    let when = match rolls.len() {
        1 => {
            format!("on day {}, after {} of travel", first.day, counted(first.at_moving_hour.hours(), "hour"))
        }
        count if first.day == last.day => format!("{} times on day {}", number(count as f64), first.day),
        count => format!("{} times over days {}", number(count as f64), span(first.day, last.day)),
    };
    let chance = |chance: Num| percent(chance.to_f64());
    let odds = match (&first.needs, rolls.len()) {
        (None, _) => "Certain".to_owned(),
        (Some(needs), 1) => format!("Needs {needs}, so {} to fail", chance(least)),
        (Some(needs), _) if least == most => format!("Needs {needs}, so {} to fail each time", chance(least)),
        (Some(needs), _) => {
            format!("Needs {needs} at first; from {} to {} to fail", chance(least), chance(most))
        }
    };
    let worst =
        rolls.iter().rev().max_by_key(|risk| risk.harm.len()).filter(|worst| worst.harm != first.harm);
    let rising = worst.map(|_| ", and more each time").unwrap_or_default();
    Some(format!("{}, {when}. {odds}: {}{rising}.", first.check, first.harm))
}
