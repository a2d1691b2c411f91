//! Time against money, and against peril.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::ask::{Route, Safety, TradeOff};
use wayfare::journey::Peril;
use wayfare::{Hint, Note};

use crate::directions::outline;
use crate::prose::{capitalised, counted};
use crate::{Column, Page, Style};

/// More ways than this are no longer a choice. Those that save the least are left out.
const MOST_SHOWN: usize = 7;

/// The cheapest way to arrive by one day.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct TradeOffText {
    pub day: u32,
    /// `12 gp 5 sp`, which is also the budget that takes it.
    pub cost: String,
    /// That, as a share of the dearest.
    pub share: f64,
    /// `180 miles by sailing ship and 12 by road`.
    pub gist: String,
    /// It is the way that the answer is for.
    pub is_taken: bool,
}

impl TradeOffText {
    /// From the soonest to the cheapest.
    pub fn all(route: &Route, style: Style) -> Vec<Self> {
        let journey = &route.best.journey;
        let is_taken =
            |it: &TradeOff| (it.arrival_day, it.cost.gp) == (journey.arrival_day, journey.cost.total.gold());
        let mut shown = route.trade_offs.iter().collect_vec();
        while shown.len() > MOST_SHOWN {
            let saving = |index: &usize| shown[index - 1].cost.gp - shown[*index].cost.gp;
            let inner = (1..shown.len() - 1).filter(|&index| !is_taken(shown[index]));
            shown.remove(inner.min_by(|a, b| saving(a).total_cmp(&saving(b))).unwrap_or_default());
        }
        let dearest = shown.first().map_or(1.0, |it| it.cost.gp.max(f64::MIN_POSITIVE));
        let text = |it: &TradeOff| Self {
            day: it.arrival_day,
            cost: it.cost.coins.clone(),
            share: it.cost.gp / dearest,
            gist: capitalised(&outline(&it.directions, journey.miles_are_reckoned, style)),
            is_taken: is_taken(it),
        };
        shown.into_iter().map(text).collect()
    }
}

/// The ways side by side, where they were asked for.
pub(crate) fn table(route: &Route, style: Style) -> Page {
    let mut page = Page::default();
    match TradeOffText::all(route, style).as_slice() {
        [] => {}
        [only] if only.is_taken => {
            page.paragraph("No other way is cheaper, or likely to arrive on an earlier day.")
        }
        all => {
            page.heading("Time and money");
            let row = |it: &TradeOffText| {
                vec![
                    it.day.to_string(),
                    it.cost.clone(),
                    it.gist.clone() + if it.is_taken { " (this way)" } else { "" },
                ]
            };
            page.table(
                [Column::figures("Day"), Column::figures("Cost"), Column::text("Goes")],
                all.iter().map(row),
            );
            page.notes(route.budget.is_none().then_some(Hint::Budget));
        }
    }
    page
}

/// What there is to say of a cheaper way, or of how much safer this one is.
pub(crate) fn notes(route: &Route) -> impl Iterator<Item = Note> {
    let cheaper = route.cheaper.as_ref().map(|TradeOff { arrival_day, cost, .. }| {
        Note::from(format!("Another way arrives on day {arrival_day} for {}.", cost.coins))
            .hinting(Hint::TradeOffs)
    });
    cheaper.into_iter().chain(route.safety.as_ref().map(|it| safety(it).into()))
}

fn safety(Safety { taken, soonest }: &Safety) -> String {
    let told = |Peril { harm, encounters }: &Peril| {
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        let harm = (taken.harm.max(soonest.harm) > 0.0)
            .then(|| format!(" and {} of harm", counted(harm.round(), "point")));
        counted(tenths(*encounters), "encounter") + &harm.unwrap_or_default()
    };
    if taken == soonest {
        format!("Expect {}. The soonest way is as safe as any.", told(taken))
    } else {
        format!("Expect {}, against {} by the soonest way.", told(taken), told(soonest))
    }
}
