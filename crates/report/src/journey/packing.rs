//! What to pack, and what becomes of what the party carries.

use schemars::JsonSchema;
use serde::Serialize;
use wayfare::journey::{Beasts, Burden, Journey, Need, SupplyUse};
use wayfare::party::Provision;
use wayfare::units::Weight;

use crate::Style;
use crate::prose::{capitalised, listed, plural};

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
pub(super) fn burden(Burden { arrival_day, remedy }: &Burden) -> String {
    let effect = match arrival_day {
        Some(day) => format!("That weight slows you to day {day}."),
        None => "That is more than the party can carry.".to_owned(),
    };
    match remedy {
        Some(Beasts { count: 1, kind, arrival_day }) => {
            format!("{effect} Add one {kind}, and you arrive on day {arrival_day}.")
        }
        Some(Beasts { count, kind, arrival_day }) => {
            format!("{effect} Add {count} {}, and you arrive on day {arrival_day}.", plural(kind))
        }
        None if arrival_day.is_none() => {
            format!("{effect} Find supplies on the way, or go where you can restock.")
        }
        None => effect,
    }
}

/// `3 days' rations (12 lb)`.
fn amount(need: &Need, style: Style) -> String {
    let what = if need.kind == Provision::Food { "rations" } else { need.kind.name() };
    let days = if need.days == 1 { "a day's".to_owned() } else { format!("{} days'", need.days) };
    format!("{days} {what} ({})", style.weight(need.amount))
}
