//! Coins and prices.

use super::Compiler;
use crate::Problem;
use crate::document::{At, Mistakes, Named, Text};
use crate::map::Coin;
use crate::money::Coins;
use crate::rules::prices::PricesFile;
use crate::rules::{Catalog, Living, PriceList, Rate};
use crate::spelling::slug;
use crate::units::Num;

/// The most of a coin in a gold piece, gold pieces in a coin, berths for one member, and `times` or `per` in a rate.
const MOST: u32 = 10_000;

/// Figures are read in coins, so these come before all else.
pub(super) fn coins(file: &PricesFile, mistakes: &mut Mistakes) -> Coins {
    let mut per_gold = [Num::ONE; Coin::ALL.len()];
    for (name, count) in &file.coins {
        let range = Num::ratio(1, MOST.into())..=Num::whole(MOST.into());
        match mistakes.read(name, |name| name.parse::<Coin>()) {
            Some(Coin::Gold) => {
                mistakes.add(&name.span, "the other coins are measured in gold, so leave it out")
            }
            Some(coin) => {
                per_gold[coin as usize] = mistakes.within("the count in a gold piece", count, range)
            }
            None => {}
        }
    }
    let told_in: Vec<_> =
        file.told_in.iter().filter_map(|name| mistakes.read(name, |it| it.parse())).collect();
    Coins::new(|coin| per_gold[coin as usize], &told_in)
}

impl Compiler {
    pub(super) fn prices(&mut self, file: &PricesFile) {
        let (known, figures) = (&self.rules.known, &self.rules.figures);
        let (roles, grades) =
            (figures[known.role].words().to_vec(), figures[known.hireling].words()[1..].to_vec());
        let kinds = self.rules.kinds.names().map(String::from).collect::<Vec<_>>();
        self.check_names(
            "kind or way",
            &file.fares,
            [&kinds[..], &PriceList::WAYS.map(String::from)].concat(),
        );
        self.check_names("kind or role", &file.berths, [kinds, roles].concat());
        self.check_names("hireling", &file.wages, grades);

        let mut list = PriceList::new(self.rules.prices.coins);
        for (name, count) in &file.berths {
            list.berths.add(name, self.mistakes.within("berths", count, Num::ZERO..=Num::whole(MOST.into())));
        }
        for (name, living) in &file.living {
            let [bed, meals] = [&living.bed, &living.meals].map(|text| self.rate(text.as_ref()?));
            list.living.add(name, Living { bed, meals });
        }
        [list.toll, list.stabling, list.rations, list.fodder] =
            [&file.toll, &file.stabling, &file.rations, &file.fodder].map(|text| self.rate(text.as_ref()?));
        (list.fares, list.wages) = (self.rates(&file.fares), self.rates(&file.wages));
        self.rules.prices = list;
    }

    fn check_names<T>(&mut self, what: &str, entries: &Named<T>, known: Vec<String>) {
        for name in entries.keys().filter(|name| !known.contains(&slug(name))) {
            self.mistakes.add(&name.span, Problem::unknown(what, name, &known));
        }
    }

    fn rates(&mut self, texts: &Named<Text>) -> Catalog<Rate> {
        let mut rates = Catalog::default();
        for (name, text) in texts {
            if let Some(rate) = self.rate(text) {
                rates.add(name, rate);
            }
        }
        rates
    }

    fn rate(&mut self, text: &At<Text>) -> Option<Rate> {
        let (coins, lower) = (self.rules.prices.coins, text.0.to_lowercase());
        let count = |text: &str| {
            let count = text.trim().parse().ok().filter(|count| (1..=MOST).contains(count));
            let problem = Problem::new(format!("`{}` is not a count from 1 to {MOST}", text.trim()));
            count.ok_or_else(|| problem.help("write a price as `5 sp`, `6 cp per 5` or `3 x 1 sp`"))
        };
        let (times, rest) = lower.split_once(['x', '×']).unwrap_or(("1", &lower));
        let (price, per) = rest.split_once(" per ").unwrap_or((rest, "1"));
        self.mistakes.read(text, |_| {
            let (times, price, per) = (count(times)?, coins.value(price.parse()?), count(per)?);
            Ok(Rate { times, price, per, origin: Some(text.span.start) })
        })
    }
}
