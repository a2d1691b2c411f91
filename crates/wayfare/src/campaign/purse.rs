//! The party's purse. A campaign that has none keeps no account of money.
//!
//! A plan prices food as it is eaten. So does play, unless the party keeps a store of it: that is paid for as it is bought.

use serde::{Deserialize, Serialize};

use super::Fact;
use super::amend::News;
use super::log::Told;
use super::run::Run;
use super::state::State;
use crate::map::Price;
use crate::money::{Coins, Expense, Money, Outlay, Payment, Sum};
use crate::pace::Assessment;
use crate::party::{Provision, Provisions};
use crate::sim::Expedition;
use crate::units::{Num, Weight};
use crate::{Error, Problem, Result};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Purse {
    /// A [`Money::count`], so that parts of a coin carry over from one payment to the next. Below zero, it is a debt.
    count: i64,
    pub shown: Sum,
}

/// What the simulator has paid and eaten since the purse was last settled.
#[derive(Default)]
pub(super) struct Account {
    /// By [`Outlay`].
    owed: [Money; Outlay::ALL.len()],
    /// The price of what was eaten, which is owed only where the party keeps no store.
    eaten: Provisions<Money>,
    /// What the stores would hold had nothing been bought.
    stores: Provisions<Weight>,
    /// Tonight's meals are the inn's.
    is_at_an_inn: bool,
}

impl Purse {
    pub fn holding(money: Money, coins: &Coins) -> Self {
        Self { count: money.count(), shown: coins.sum(money) }
    }

    fn money(&self) -> Money {
        Money::from_count(self.count)
    }

    /// Returns what that takes in whole coins, so that the sums told always add up.
    fn take(&mut self, amount: Money, coins: &Coins) -> Money {
        let had = self.money();
        *self = Self::holding(had - amount, coins);
        coins.rounded(had) - coins.rounded(had - amount)
    }
}

impl Account {
    /// Returns a payment that is made at one place, and so is told there. The others wait for the close of the day.
    pub fn enter(&mut self, payment: &Payment) -> Option<(Expense, Money)> {
        let (expense, amount) = (payment.expense, payment.amount());
        self.is_at_an_inn |= expense.outlay() == Outlay::Lodging || *expense == Expense::Meals;
        match (expense, expense.provision()) {
            (Expense::Fare { .. } | Expense::Toll { .. } | Expense::Entry { .. }, _)
                if payment.quantity == Num::ONE =>
            {
                return Some((expense.clone(), amount));
            }
            (_, Some(kind)) => self.eaten[kind] += amount,
            _ => self.owed[expense.outlay() as usize] += amount,
        }
        None
    }

    pub fn eat(&mut self, used: &Provisions<Weight>) {
        if !std::mem::take(&mut self.is_at_an_inn) {
            Provision::ALL.into_iter().for_each(|kind| self.stores[kind] -= used[kind]);
        }
    }
}

impl State {
    /// `50 gp` is what the purse holds, and `+5 gp` or `-5 gp` a change.
    pub fn change_purse(&mut self, coins: &Coins, amount: &str) -> Result<News> {
        let (had, amount) = (self.purse.as_ref().map(Purse::money), amount.trim());
        let value = |text: &str| text.parse::<Price>().map(|price| coins.value(price));
        let total = match (amount.strip_prefix('+'), amount.strip_prefix(['-', '−'])) {
            (Some(more), _) => had.unwrap_or_default() + value(more)?,
            (_, Some(less)) => self.after_paying(value(less)?, coins)?,
            _ => value(amount)?,
        };
        let purse = self.purse.insert(Purse::holding(total, coins));
        Ok(vec![(Fact::Purse { holds: purse.shown.clone() }, Told::All)])
    }

    /// Adds to a store at the game's price. `amount` is a weight, so many `rations`, or so many `days` for the whole party.
    pub fn buy(&mut self, expedition: &Expedition, kind: Provision, amount: &str) -> Result<News> {
        let coins = &expedition.rules().prices.coins;
        let (ration, day) = daily_needs(expedition, kind);
        let amount = amount_of(amount, kind, ration, day)?;
        let price =
            expedition.tariff.price_of(kind, amount, ration).map(|it| it.amount()).unwrap_or_default();
        let left = self.after_paying(coins.rounded(price), coins)?;
        let had = self.left(kind);
        self.share_out(kind, had, had + amount)?;
        let left = self.purse.insert(Purse::holding(left, coins)).shown.clone();
        Ok(vec![(Fact::Buys { kind, amount, price: coins.sum(price), left }, Told::All)])
    }

    fn after_paying(&self, price: Money, coins: &Coins) -> Result<Money> {
        let no_purse = || Problem::new("the party has no purse").help("first say what its purse holds");
        let had = self.purse.as_ref().ok_or_else(no_purse)?.money();
        if price > coins.rounded(had).max(Money::ZERO) {
            let (price, had) = (coins.spell(price), coins.sum(had.max(Money::ZERO)).coins);
            return Err(Error::impossible(format!("that costs {price}, and the purse holds {had}")));
        }
        Ok(had - price)
    }
}

impl Run<'_> {
    /// Starts an account from the stores as they stand.
    pub fn open_account(&mut self) {
        self.sim.observer.account = Account { stores: self.stores(), ..Account::default() };
    }

    /// Pays at a gate, a bridge or the end of a way.
    pub fn pay_now(&mut self, expense: Expense, amount: Money) {
        let coins = self.sim.expedition.rules().prices.coins;
        let Some(purse) = &mut self.state.purse else { return };
        let (paid, left) = (purse.take(amount, &coins), purse.shown.clone());
        if paid > Money::ZERO {
            self.eventful |= is_newly_in_debt(&left, paid);
            self.tell(Fact::PaysAt { expense, amount: coins.sum(paid), left }, Told::All);
        }
    }

    /// Pays all that has run up, and for whatever has been added to the stores. A purse that falls short goes into debt.
    pub fn settle_up(&mut self) {
        let (expedition, stores) = (self.sim.expedition, self.stores());
        let mut account = std::mem::take(&mut self.sim.observer.account);
        self.open_account();
        let Some(purse) = self.state.purse.as_mut() else { return };
        for kind in Provision::ALL.into_iter().filter(|_| expedition.tariff.pays_its_keep()) {
            let bought = stores[kind] - account.stores[kind];
            account.owed[Outlay::Supplies as usize] += match bought > Weight::ZERO {
                _ if expedition.roster.supplies.iter().all(|it| it.kind != kind) => account.eaten[kind],
                true => {
                    let price = expedition.tariff.price_of(kind, bought, daily_needs(expedition, kind).0);
                    price.map(|it| it.amount()).unwrap_or_default()
                }
                false => Money::ZERO,
            };
        }
        let coins = expedition.rules().prices.coins;
        let paid = Outlay::ALL.map(|outlay| (outlay, purse.take(account.owed[outlay as usize], &coins)));
        let (total, left) = (paid.iter().map(|(_, paid)| *paid).sum(), purse.shown.clone());
        if total > Money::ZERO {
            let parts = paid.into_iter().filter(|(_, paid)| *paid > Money::ZERO);
            let parts = parts.map(|(outlay, paid)| (outlay, coins.sum(paid))).collect();
            self.eventful |= is_newly_in_debt(&left, total);
            self.tell(Fact::Pays { amount: coins.sum(total), parts, left }, Told::All);
        }
    }

    fn stores(&self) -> Provisions<Weight> {
        let mut stores = Provisions::default();
        let all = self.sim.expedition.roster.supplies.iter().zip(&self.sim.progress.situation.stores);
        all.for_each(|(supply, left)| stores[supply.kind] += *left);
        stores
    }
}

fn is_newly_in_debt(left: &Sum, paid: Money) -> bool {
    left.gp < 0.0 && -left.gp <= paid.gold()
}

/// What the hungriest who uses a provision needs of it in a day, and what they all do, where the land gives none.
fn daily_needs(expedition: &Expedition, kind: Provision) -> (Weight, Weight) {
    let (roster, known) = (&expedition.roster, &expedition.rules().known);
    let assessment = Assessment::new(roster, &expedition.situation(&<_>::default()), false);
    let figure = if kind == Provision::Water { known.water_need } else { known.food_need };
    let members = roster.members.iter().enumerate();
    let users = members.filter(|(_, it)| kind == Provision::Water || Provision::eaten_by(it.role) == kind);
    let needs = users.filter_map(|(who, _)| assessment.sheet(who).get(figure)).map(Weight::from_pounds);
    (needs.clone().max().unwrap_or_default(), needs.sum())
}

fn amount_of(text: &str, kind: Provision, ration: Weight, day: Weight) -> Result<Weight, Problem> {
    const MOST: i64 = 100_000;
    let lower = text.trim().to_lowercase();
    let counted = [("ration", ration), ("day", day), ("week", day * Num::whole(7))].into_iter().find_map(
        |(unit, each)| Some((lower.trim_end_matches('s').strip_suffix(unit)?.trim().parse::<Num>(), each)),
    );
    let amount = match counted {
        Some((_, Weight::ZERO)) => return Err(format!("nobody in the party needs {}", kind.name()).into()),
        Some((Ok(count), each)) if count <= Num::whole(MOST) => each * count,
        Some((count, _)) => {
            return Err(count.err().unwrap_or(format!("that is past the limit of {MOST}").into()));
        }
        None => text.parse()?,
    };
    if amount > Weight::ZERO { Ok(amount) } else { Err("give an amount above zero".into()) }
}
