//! A game's coins and prices.

use itertools::Itertools;
use wayfare::map::{Coin, Price};
use wayfare::rules::{Rate, Rules};

use crate::prose::number;
use crate::{Column, Page, cost};

pub(super) fn show(page: &mut Page, rules: &Rules) {
    let coins = &rules.prices.coins;
    let worth = |coin: Coin| Some((coins.value(Price::read("1", coin).ok()?).gold(), coin.name()));
    let others = Coin::ALL.into_iter().filter(|coin| *coin != Coin::Gold).filter_map(worth);
    page.heading("Prices");
    page.paragraph(format!(
        "A gold piece is {}.",
        others.map(|(gold, name)| format!("{} {name}", number(1.0 / gold))).join(", ")
    ));
    let row = |(key, unit, rate): (String, &str, Rate)| {
        let stand_in = rate.origin.is_some_and(|origin| rules.is_common(origin));
        let price = cost::rate(coins, rate.times, rate.price, rate.per, unit);
        vec![key, price, if stand_in { "stand-in" } else { "" }.to_owned()]
    };
    page.table(["For", "Price", ""].map(Column::text), all(rules).map(row));
}

/// Each price, with its key under `prices` and what it goes by.
pub(super) fn all(rules: &Rules) -> impl Iterator<Item = (String, &'static str, Rate)> {
    let list = &rules.prices;
    let fares =
        list.fares.iter().map(|(id, rate)| (format!("fares.{}", list.fares.name(id)), "mile", Some(*rate)));
    let living = list.ways_of_living().filter_map(|name| Some((name, list.living[list.living.find(name)?])));
    let living = living.flat_map(|(name, it)| {
        [(format!("living.{name}.bed"), "bed", it.bed), (format!("living.{name}.meals"), "day", it.meals)]
    });
    let single = [
        ("toll", "", list.toll),
        ("stabling", "night", list.stabling),
        ("rations", "day", list.rations),
        ("fodder", "lb", list.fodder),
    ];
    let single = single.map(|(key, unit, rate)| (key.to_owned(), unit, rate));
    let wages =
        list.wages.iter().map(|(id, rate)| (format!("wages.{}", list.wages.name(id)), "day", Some(*rate)));
    fares.chain(living).chain(single).chain(wages).filter_map(|(key, unit, rate)| Some((key, unit, rate?)))
}

/// A price as a rule file has it.
pub(super) fn written(rules: &Rules, Rate { times, price, per, .. }: Rate) -> String {
    let parts = [
        (times > 1).then(|| format!("{times} x")),
        Some(rules.prices.coins.spell(price)),
        (per > 1).then(|| format!("per {per}")),
    ];
    parts.into_iter().flatten().join(" ")
}
