//! Payments, and the cost of a journey that they add up to.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Coins, Money};
use crate::party::Provision;
use crate::rules::{Rate, Rules};
use crate::units::Num;

/// What a payment is for. Where something has a name that is no secret, it is given.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "for", rename_all = "kebab-case")]
pub enum Expense {
    /// Being carried at the game's price, by the mile.
    Passage {
        by: String,
    },
    /// Being carried at a price that a map or a leg states.
    Fare {
        name: Option<String>,
    },
    /// Following a way, or going over a bridge or a border.
    Toll {
        name: Option<String>,
    },
    /// Coming into a land or a town.
    Entry {
        name: Option<String>,
    },
    /// By the night.
    Beds,
    Stabling,
    /// A day's meals at an inn.
    Meals,
    /// By one person's day.
    Rations,
    /// By the pound.
    Fodder,
    /// By the day.
    Wages,
}

/// The parts of a cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Outlay {
    Fares,
    Tolls,
    Lodging,
    Supplies,
    Wages,
}

/// So many `heads`, each paying the `rate` for so many miles, nights or whatever else it goes by.
#[derive(Debug, Clone, Copy)]
pub struct Payment<'a> {
    pub expense: &'a Expense,
    pub rate: Rate,
    pub heads: Num,
    pub quantity: Num,
}

/// What a journey costs if every roll goes well. Each amount is in gold pieces.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Cost {
    pub total: Money,
    pub fares: Money,
    pub tolls: Money,
    /// Beds and stabling.
    pub lodging: Money,
    /// Meals, rations and fodder.
    pub supplies: Money,
    pub wages: Money,
    /// How the party lodges and eats.
    pub living: String,
    /// The arithmetic, in the order first paid.
    pub items: Vec<CostItem>,
    /// What to tell the amounts in.
    #[serde(skip)]
    pub coins: Coins,
}

/// Like payments, added up: `heads` × `quantity` × `times` × `price` ÷ `per`, to the nearest coin.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct CostItem {
    #[serde(flatten)]
    pub expense: Expense,
    pub heads: Num,
    pub quantity: Num,
    pub times: u32,
    pub price: Money,
    pub per: u32,
    pub amount: Money,
    /// The game has no such price, so another's stands in.
    pub stand_in: bool,
    /// The file and line of the house rule that sets the price.
    pub house_rule: Option<String>,
}

/// The payments so far: for each expense, rate and count of heads, the quantity and the amount.
#[derive(Debug, Default)]
pub(crate) struct Bill(IndexMap<(Expense, Rate, Num), (Num, Money), FxBuildHasher>);

impl Expense {
    pub fn outlay(&self) -> Outlay {
        match self {
            Self::Passage { .. } | Self::Fare { .. } => Outlay::Fares,
            Self::Toll { .. } | Self::Entry { .. } => Outlay::Tolls,
            Self::Beds | Self::Stabling => Outlay::Lodging,
            Self::Meals | Self::Rations | Self::Fodder => Outlay::Supplies,
            Self::Wages => Outlay::Wages,
        }
    }

    /// The store that it is the price of, where a party keeps one.
    pub(crate) fn provision(&self) -> Option<Provision> {
        match self {
            Self::Rations => Some(Provision::Food),
            Self::Fodder => Some(Provision::Fodder),
            _ => None,
        }
    }
}

impl Outlay {
    pub const ALL: [Self; 5] = [Self::Fares, Self::Tolls, Self::Lodging, Self::Supplies, Self::Wages];
}

impl Payment<'_> {
    pub fn amount(&self) -> Money {
        self.rate.each().times(self.heads).times(self.quantity)
    }
}

impl Cost {
    pub fn of(&self, outlay: Outlay) -> Money {
        [self.fares, self.tolls, self.lodging, self.supplies, self.wages][outlay as usize]
    }
}

impl Bill {
    pub fn add(&mut self, payment: &Payment) {
        let line = self.0.entry((payment.expense.clone(), payment.rate, payment.heads)).or_default();
        *line = (line.0 + payment.quantity, line.1 + payment.amount());
    }

    pub fn cost(self, rules: &Rules, living: &str) -> Cost {
        let coins = rules.prices.coins;
        let item = |((expense, rate, heads), (quantity, amount)): ((Expense, Rate, Num), _)| CostItem {
            expense,
            heads,
            quantity,
            times: rate.times,
            price: rate.price,
            per: rate.per,
            amount: coins.rounded(amount),
            stand_in: rate.origin.is_some_and(|origin| rules.is_common(origin)),
            house_rule: rate.origin.and_then(|origin| rules.house_rule(origin)),
        };
        let items: Vec<_> = self.0.into_iter().map(item).filter(|item| item.amount > Money::ZERO).collect();
        let parts = Outlay::ALL
            .map(|outlay| items.iter().filter(|it| it.expense.outlay() == outlay).map(|it| it.amount).sum());
        let [fares, tolls, lodging, supplies, wages] = parts;
        let (total, living) = (parts.into_iter().sum(), living.to_owned());
        Cost { total, fares, tolls, lodging, supplies, wages, living, items, coins }
    }
}
