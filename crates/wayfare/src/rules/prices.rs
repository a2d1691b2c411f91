//! A game's coins and prices: as a rule file has them, and as they are looked up.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Catalog, Given, Id, Kind, Role, Rules};
use crate::document::{At, Named, Text};
use crate::money::{Coins, Money};
use crate::units::Num;

/// Each price is written as `5 sp`, `6 cp per 5` or `3 x 1 sp`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PricesFile {
    /// How many of `pp`, `ep`, `sp` and `cp` make a gold piece.
    pub coins: Named<Num>,
    /// The coins that sums are told in.
    pub told_in: Vec<At<String>>,
    /// For each berth and mile: by the kind of vessel or vehicle, or else by `sea`, `river` or `land`.
    pub fares: Named<Text>,
    /// How many fares a member pays: by its kind, or else by its role.
    pub berths: Named<Num>,
    /// For each person, at each toll on a typed leg that states no price.
    pub toll: Option<At<Text>>,
    /// The ways of living at an inn.
    pub living: Named<LivingFile>,
    /// For each beast and night at an inn, feed included.
    pub stabling: Option<At<Text>>,
    /// For each person's day of food.
    pub rations: Option<At<Text>>,
    /// For each pound.
    pub fodder: Option<At<Text>>,
    /// For each day, by the member's `hireling`.
    pub wages: Named<Text>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LivingFile {
    /// For each person and night. With `per 2` it is a room for two.
    pub bed: Option<At<Text>>,
    /// For each person and day.
    pub meals: Option<At<Text>>,
}

#[derive(Debug, Clone)]
pub struct PriceList {
    pub coins: Coins,
    pub fares: Catalog<Rate>,
    pub berths: Catalog<Num>,
    pub toll: Option<Rate>,
    pub living: Catalog<Living>,
    pub stabling: Option<Rate>,
    pub rations: Option<Rate>,
    pub fodder: Option<Rate>,
    pub wages: Catalog<Rate>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Living {
    pub bed: Option<Rate>,
    pub meals: Option<Rate>,
}

/// So many `times` a price, for every `per` of whatever it goes by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rate {
    pub times: u32,
    pub price: Money,
    pub per: u32,
    /// Where a rule file has it. None for a price that a map, a leg or a party states.
    pub origin: Option<usize>,
}

impl Rate {
    pub(crate) fn stated(price: Money) -> Self {
        Self { times: 1, price, per: 1, origin: None }
    }

    /// What it comes to for one.
    pub fn each(self) -> Money {
        self.price.times(Num::ratio(self.times.into(), self.per.into()))
    }
}

impl PriceList {
    /// The waters and the land that a fare can be for.
    pub(super) const WAYS: [&str; 3] = ["sea", "river", "land"];

    pub(super) fn new(coins: Coins) -> Self {
        let (fares, berths, living, wages) = Default::default();
        Self { coins, fares, berths, toll: None, living, stabling: None, rations: None, fodder: None, wages }
    }

    /// From the cheapest up.
    pub fn ways_of_living(&self) -> impl Iterator<Item = &str> {
        let by_the_day = |it: &Living| it.bed.iter().chain(&it.meals).map(|rate| rate.each()).sum::<Money>();
        self.living.iter().sorted_by_key(|(_, living)| by_the_day(living)).map(|(id, _)| self.living.name(id))
    }
}

impl Rules {
    /// The fare for each berth and mile on a kind of vessel or vehicle.
    pub(crate) fn fare(&self, by: Id<Kind>) -> Option<Rate> {
        let ([sea, river, land], kind) = (PriceList::WAYS, &self.kinds[by]);
        let home = Given::among(&kind.figures, self.known.home_water).map(|given| given.value);
        let way = match kind.role {
            Role::Boat if home == self.figures[self.known.home_water].word(sea) => sea,
            Role::Boat => river,
            _ => land,
        };
        let fares = &self.prices.fares;
        fares.find(self.kinds.name(by)).or_else(|| fares.find(way)).map(|id| fares[id])
    }

    /// How many fares one of this kind pays.
    pub(crate) fn berths(&self, kind: Id<Kind>) -> Num {
        let role = || self.figures[self.known.role].show((self.kinds[kind].role as i64).into());
        let berths = &self.prices.berths;
        berths.find(self.kinds.name(kind)).or_else(|| berths.find(&role())).map_or(Num::ONE, |id| berths[id])
    }
}
