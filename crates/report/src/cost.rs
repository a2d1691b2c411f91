//! Money in words: what a journey costs, its arithmetic, and what a party pays in play.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::journey::CostOdds;
use wayfare::money::{Coins, Cost, CostItem, Expense, Money, Outlay, Sum};
use wayfare::rules::Line;
use wayfare::units::{Distance, Num, Weight};

use crate::Style;
use crate::prose::{counted, listed, number};

/// What a journey costs, where that is anything.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct CostText {
    /// `43 gp 5 sp`.
    pub total: String,
    /// What follows the total, to the end of its sentence: ` for fares.`
    pub parts: String,
    pub steps: Vec<Line>,
}

impl CostText {
    /// `needs_luck` is for a journey that usually takes longer than the plan that was priced.
    pub fn new(cost: &Cost, needs_luck: bool, style: Style) -> Option<Self> {
        let spell = |money| cost.coins.spell(money);
        // The fare is what players ask first. The other amounts are in the arithmetic.
        let part = |it: Outlay| match it {
            Outlay::Fares if cost.fares < cost.total => format!("fares ({})", spell(cost.fares)),
            _ => outlay(it).to_owned(),
        };
        let parts = listed(Outlay::ALL.into_iter().filter(|&it| cost.of(it) > Money::ZERO).map(part));
        let stand_ins = match cost.items.iter().filter(|item| item.stand_in).count() {
            0 => "",
            count if count == cost.items.len() => ", at stand-in prices",
            _ => ", partly at stand-in prices",
        };
        let luck = if needs_luck { " if every roll goes well" } else { "" };
        (cost.total > Money::ZERO).then(|| Self {
            total: spell(cost.total),
            parts: format!(" for {parts}{luck}{stand_ins}."),
            steps: cost.items.iter().map(|item| line(item, cost, style)).collect(),
        })
    }

    pub fn sentence(&self) -> String {
        format!("It costs {}{}", self.total, self.parts)
    }
}

/// The total, for a column of a table.
pub(crate) fn total(cost: &Cost) -> String {
    if cost.total > Money::ZERO { cost.coins.spell(cost.total) } else { String::new() }
}

/// A sentence, if the dice can change what the journey costs.
pub(crate) fn odds(CostOdds { half, nine_in_ten }: &CostOdds) -> Option<String> {
    (half != nine_in_ten)
        .then(|| format!("Money: {}. Half the time, {} will do.", nine_in_ten.coins, half.coins))
}

/// `Purse: 12 gp`, or what the party owes.
pub(crate) fn purse(sum: &Sum) -> String {
    if sum.gp < 0.0 {
        format!("The purse is empty, and the party owes {}", sum.coins)
    } else {
        format!("Purse: {}", sum.coins)
    }
}

/// What a party pays for a day.
pub(crate) fn pays(amount: &Sum, paid: &[(Outlay, Sum)], left: &Sum) -> String {
    let paid = paid.iter().map(|(outlay, sum)| (*outlay, sum.coins.clone())).collect_vec();
    format!("The party pays {}{}{}", amount.coins, parts(&paid), leaving(left))
}

/// What a party pays at one place.
pub(crate) fn pays_at(expense: &Expense, amount: &Sum, left: &Sum) -> String {
    let what = match expense {
        Expense::Entry { name: Some(name) } => format!("to enter {name}"),
        Expense::Toll { name: Some(name) } => format!("in toll for {name}"),
        Expense::Fare { name: Some(name) } => format!("in fares for {name}"),
        expense => format!("in {}", outlay(expense.outlay())),
    };
    format!("The party pays {} {what}{}", amount.coins, leaving(left))
}

pub(crate) fn leaving(left: &Sum) -> String {
    format!(", {} {}", if left.gp < 0.0 { "and now owes" } else { "leaving" }, left.coins)
}

/// ` for food`, or ` (fares 40 gp, food 2 gp)`.
fn parts(paid: &[(Outlay, String)]) -> String {
    match paid {
        [(only, _)] => format!(" for {}", outlay(*only)),
        several => format!(
            " ({})",
            several.iter().map(|(it, amount)| format!("{} {amount}", outlay(*it))).join(", ")
        ),
    }
}

fn outlay(outlay: Outlay) -> &'static str {
    match outlay {
        Outlay::Fares => "fares",
        Outlay::Tolls => "tolls",
        Outlay::Lodging => "inns",
        Outlay::Supplies => "food",
        Outlay::Wages => "wages",
    }
}

fn line(item: &CostItem, cost: &Cost, style: Style) -> Line {
    let heads = |one: &str| Some(counted(item.heads.to_f64(), one));
    let people = Some(format!("{} {}", item.heads, if item.heads == Num::ONE { "person" } else { "people" }));
    let so_many = |unit: &str| Some(counted(item.quantity.to_f64(), unit));
    // A way's price is for its whole length.
    let share = Some(number(item.quantity.to_f64())).filter(|share| share != "1");
    let named = |what: &str, link: &str, name: &Option<String>| {
        [Some(what), name.as_ref().map(|_| link), name.as_deref()].into_iter().flatten().join(" ")
    };
    let (says, who, how_much, unit) = match &item.expense {
        Expense::Passage { by } => {
            let distance = style.distance(Distance::from_miles(item.quantity));
            (format!("passage by {}", by.replace('-', " ")), heads("berth"), Some(distance), "mile")
        }
        Expense::Fare { name } => (named("fare", "for", name), heads("berth"), share, ""),
        Expense::Toll { name } => (named("toll", "for", name), people, share, ""),
        Expense::Entry { name } => (named("toll", "to enter", name), people, share, ""),
        Expense::Beds => (format!("beds, {}", cost.living), heads("bed"), so_many("night"), "bed"),
        Expense::Stabling => ("stabling".to_owned(), heads("beast"), so_many("night"), "night"),
        Expense::Meals => (format!("meals, {}", cost.living), people, so_many("day"), "day"),
        Expense::Rations => ("rations".to_owned(), None, so_many("ration"), "ration"),
        Expense::Fodder => {
            ("fodder".to_owned(), None, Some(style.weight(Weight::from_pounds(item.quantity))), "lb")
        }
        Expense::Wages => ("wages".to_owned(), heads("hireling"), so_many("day"), "day"),
    };
    let price = rate(&cost.coins, item.times, item.price, item.per, unit);
    Line {
        says,
        working: who.into_iter().chain(how_much).chain([price]).join(" × "),
        result: cost.coins.spell(item.amount),
        source: None,
        ruling: item.stand_in.then(|| "prices".to_owned()),
        house_rule: item.house_rule.clone(),
        stand_in: item.stand_in.then(|| "prices".to_owned()),
    }
}

/// `1 sp a mile`, `6 cp for 5 miles` or `3 × 1 sp`. Only a length or a weight needs its unit where it is for one.
pub(crate) fn rate(coins: &Coins, times: u32, price: Money, per: u32, unit: &str) -> String {
    let times = if times > 1 { format!("{times} × ") } else { String::new() };
    let per = match (per, unit) {
        (1, "mile" | "lb") => format!(" a {unit}"),
        (1, _) => String::new(),
        (_, "lb" | "") => format!(" for {per} {unit}"),
        _ => format!(" for {}", counted(per.into(), unit)),
    };
    format!("{times}{}{}", coins.spell(price), per.trim_end())
}
