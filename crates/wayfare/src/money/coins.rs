//! Amounts of money, and the coins that a game tells them in.

use std::ops::{Add, AddAssign, Neg, Sub};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::map::{Coin, Price};
use crate::scalar::inline_schema;
use crate::units::Num;

/// An amount, counted finely enough that a mile's fare and a seventh of a week's rations are whole. JSON has it in gold pieces.
///
/// Sums stop at the greatest amount and do not overflow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(i64);

/// What each coin is worth in one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Coins {
    /// By coin. None is zero.
    worth: [Money; Coin::ALL.len()],
    /// Whether sums are told in it. That is true of at least one.
    is_told: [bool; Coin::ALL.len()],
}

/// An amount together with its coins, which can then be shown without the rules.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sum {
    /// Below zero for a debt.
    pub gp: f64,
    /// Such as `12 gp 5 sp`, with no sign.
    pub coins: String,
}

impl Money {
    pub const ZERO: Self = Self(0);
    const GOLD: Self = Self(25_200_000);
    /// Far past any price, and far enough from overflow that two can be added.
    const MOST: i64 = i64::MAX / 4;

    pub fn from_gold(gold: Num) -> Self {
        Self::GOLD.times(gold)
    }

    /// In gold pieces, for showing.
    pub fn gold(self) -> f64 {
        self.0 as f64 / Self::GOLD.0 as f64
    }

    pub(crate) fn exact_gold(self) -> Num {
        Num::ratio(self.0, Self::GOLD.0)
    }

    /// From the count that [`Money::count`] gives.
    pub fn from_count(count: i64) -> Self {
        Self(count.clamp(-Self::MOST, Self::MOST))
    }

    /// The whole number that it is kept as, for a search's costs or a saved campaign.
    pub fn count(self) -> i64 {
        self.0
    }

    /// So many times as much, to the nearest count.
    #[must_use]
    pub fn times(self, factor: Num) -> Self {
        let (above, below) = factor.parts();
        let (product, below) = (i128::from(self.0) * i128::from(above), i128::from(below));
        let nearest = (product + product.signum() * (below / 2)) / below;
        Self(nearest.clamp((-Self::MOST).into(), Self::MOST.into()) as i64)
    }
}

impl Coins {
    /// `per_gold` says how many of a coin make a gold piece, which must be more than none.
    pub(crate) fn new(per_gold: impl Fn(Coin) -> Num, told_in: &[Coin]) -> Self {
        Self {
            worth: Coin::ALL.map(|coin| Money::from_gold(Num::ONE / per_gold(coin)).max(Money(1))),
            is_told: Coin::ALL
                .map(|coin| told_in.contains(&coin) || told_in.is_empty() && coin == Coin::Gold),
        }
    }

    /// What a price comes to in this game.
    pub fn value(&self, price: Price) -> Money {
        price.coins().map(|(coin, count)| self.worth[coin as usize].times(count)).sum()
    }

    /// To the nearest of the least coin that sums are told in.
    pub fn rounded(&self, money: Money) -> Money {
        let least = self.told().map(|(_, worth)| worth).min().unwrap_or(Money::GOLD);
        least.times(Num::whole(Money(1).times(Num::ratio(money.0, least.0)).0))
    }

    /// `12 gp 5 sp`, with no sign. What is less than the least coin shows as a fraction of it.
    pub fn spell(&self, money: Money) -> String {
        let coins = self.told().sorted_by_key(|(_, worth)| -*worth).collect_vec();
        let mut rest = money.0.abs();
        let counts = coins.iter().enumerate().filter_map(|(place, &(coin, worth))| {
            let is_last = place + 1 == coins.len();
            let count = if is_last { Num::ratio(rest, worth.0) } else { Num::whole(rest / worth.0) };
            rest %= worth.0;
            let count = (count.to_f64() * 1000.0).round() / 1000.0;
            (count > 0.0).then(|| format!("{count} {}", coin.name()))
        });
        let text = counts.collect_vec().join(" ");
        if text.is_empty() { format!("0 {}", coins[0].0.name()) } else { text }
    }

    /// The amount in whole coins.
    pub fn sum(&self, money: Money) -> Sum {
        let money = self.rounded(money);
        Sum { gp: money.gold(), coins: self.spell(money) }
    }

    fn told(&self) -> impl Iterator<Item = (Coin, Money)> {
        Coin::ALL.into_iter().zip(self.worth).filter(|(coin, _)| self.is_told[*coin as usize])
    }
}

impl Add for Money {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::from_count(self.0 + other.0)
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Money {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sub for Money {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl std::iter::Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.exact_gold().serialize(serializer)
    }
}

inline_schema!(Money, |_| schemars::json_schema!({ "type": "number" }));
