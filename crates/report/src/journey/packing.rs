//! What to pack, and what becomes of what the party carries.

use schemars::JsonSchema;
use serde::Serialize;
use wayfare::journey::{Beasts, Burden, Journey, Need, SupplyUse};
use wayfare::party::Provision;
use wayfare::units::Weight;

use crate::Style;
use crate::prose::{capitalised, counted, listed, plural};

/// What becomes of one provision.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct SupplyText {
    pub sentence: String,
    pub runs_out: bool,
}

impl SupplyText {
    pub(super) fn new(supply: &SupplyUse, style: Style) -> Self {
        let (carried, used) = (style.weight(supply.carried), style.weight(supply.used));
        let fate = match supply.runs_out_day {
            Some(day) => format!("the {carried} carried runs out on day {day}"),
            None if supply.used == Weight::ZERO => format!("none of the {carried} carried is needed"),
            None if supply.used > supply.carried => format!("with refills, the {carried} carried is enough"),
            None => format!("{used} of the {carried} carried is used"),
        };
        Self {
            sentence: format!("{}: {fate}.", capitalised(supply.kind.name())),
            runs_out: supply.runs_out_day.is_some(),
        }
    }
}

/// What the party needs more of than it lists, if anything.
pub(super) fn to_pack(journey: &Journey, style: Style) -> Option<String> {
    let is_lacking =
        |need: &&Need| journey.supplies.iter().all(|it| it.kind != need.kind || it.carried < need.amount);
    let needs: Vec<_> = journey.pack.iter().filter(is_lacking).collect();
    let is_a_day_trip = needs.iter().all(|need| need.days == 1) && journey.arrival_day == 1;
    let restock = if needs.iter().any(|need| need.refilled) { ", and restock on the way" } else { "" };
    let pack = format!("Pack {}{restock}.", listed(needs.iter().map(|need| amount(need, style))));
    (!needs.is_empty() && (!is_a_day_trip || journey.burden.is_some())).then_some(pack)
}

/// What that weight does to the party, and what would help.
pub(super) fn burden(journey: &Journey) -> Option<String> {
    let Burden { arrival_day, remedy, guide_would_do } = journey.burden.as_ref()?;
    // A day that holds only if every roll goes well would belie a headline with a later one.
    let slows = |day: u32| match journey.is_usually_late() {
        true => format!("slows you by {}", counted(f64::from(day - journey.arrival_day), "day")),
        false => format!("slows you to day {day}"),
    };
    let effect = match arrival_day {
        Some(day) => format!("That weight {}.", slows(*day)),
        None => "That is more than the party can carry.".to_owned(),
    };
    let cure = match remedy {
        Some(Beasts { count, kind, arrival_day: day }) => {
            let beasts =
                if *count == 1 { format!("one {kind}") } else { format!("{count} {}", plural(kind)) };
            let still = (*day > journey.arrival_day).then(|| format!(", which still {}", slows(*day)));
            format!("Add {beasts} to carry it{}.", still.unwrap_or_default())
        }
        None if *guide_would_do => "With a guide you need less, and can carry it.".to_owned(),
        None if arrival_day.is_none() => "Find supplies on the way, or go where you can restock.".to_owned(),
        None => return Some(effect),
    };
    Some(format!("{effect} {cure}"))
}

/// `3 days' rations (12 lb)`.
fn amount(need: &Need, style: Style) -> String {
    let what = if need.kind == Provision::Food { "rations" } else { need.kind.name() };
    let days = if need.days == 1 { "a day's".to_owned() } else { format!("{} days'", need.days) };
    format!("{days} {what} ({})", style.weight(need.amount))
}
