//! A game's prices, resolved for one party and its way of living.

use itertools::Itertools;

use super::{Expense, Money, Payment};
use crate::Problem;
use crate::party::{Provision, Provisions, Roster, Traveller};
use crate::rules::{Given, Id, Kind, Living, Rate, Role, Rules};
use crate::spelling::slug;
use crate::units::{Distance, Num, Weight};

/// The way of living that pays for no beds and no food.
const NONE: &str = "none";
const USUAL_LIVING: &str = "modest";

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Tariff {
    rules: Rules,
    /// The name of the way of living, and its prices unless it has none.
    pub living_name: String,
    living: Option<Living>,
    /// Each member's part in the count of heads.
    members: Vec<Heads>,
    /// Each daily wage, with the members who draw it.
    wages: Vec<(Rate, Vec<usize>)>,
}

/// How many pay.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Heads {
    people: i64,
    /// A beast may take more than one.
    berths: Num,
    stalls: i64,
}

/// A fare or toll that falls on a leg, for each head.
#[derive(Debug, Clone, PartialEq)]
pub struct Due {
    pub expense: Expense,
    pub rate: Rate,
    /// Miles, or else how much of the price falls on this leg.
    pub quantity: Num,
}

/// Somewhere to spend the night.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Inn {
    /// Its own price, which wins over the game's.
    pub bed: Option<Money>,
}

impl Tariff {
    pub fn new(roster: &Roster, living: Option<&str>) -> Result<Self, Problem> {
        let (rules, living_name) = (&roster.rules, living.map_or(USUAL_LIVING.to_owned(), slug));
        let known = &rules.prices.living;
        let living = known.find(&living_name).filter(|_| living_name != NONE).map(|id| known[id]);
        if living.is_none() && living_name != NONE {
            let choices = [NONE].into_iter().chain(rules.prices.ways_of_living()).join(", ");
            let unknown = Problem::new(format!("unknown way of living `{living_name}`"));
            return Err(unknown.help(format!("choose from: {choices}")));
        }
        let mut wages: Vec<(Rate, Vec<usize>)> = Vec::new();
        for (who, rate) in
            roster.members.iter().enumerate().filter_map(|(who, it)| Some((who, wage(rules, it)?)))
        {
            match wages.iter_mut().find(|(known, _)| *known == rate) {
                Some((_, those)) => those.push(who),
                None => wages.push((rate, vec![who])),
            }
        }
        let members = roster.members.iter().map(|member| Heads::of(rules, member)).collect();
        Ok(Self { rules: rules.clone(), living_name, living, members, wages })
    }

    /// Counts the members for whom `is_present` holds.
    pub fn heads(&self, is_present: impl Fn(usize) -> bool) -> Heads {
        let present = self.members.iter().enumerate().filter(|(who, _)| is_present(*who));
        present.fold(Heads::default(), |all, (_, one)| Heads {
            people: all.people + one.people,
            berths: all.berths + one.berths,
            stalls: all.stalls + one.stalls,
        })
    }

    /// The game's fare for being carried so far by a kind of vessel or vehicle.
    pub fn passage(&self, by: Id<Kind>, distance: Distance) -> Option<Due> {
        let rate = self.rules.fare(by).filter(|_| distance > Distance::ZERO)?;
        let quantity = Num::ratio(distance.nanometres(), Distance::MILE.nanometres());
        Some(Due { expense: Expense::Passage { by: self.rules.kinds.name(by).to_owned() }, rate, quantity })
    }

    /// What so much of a provision costs, given what one person eats in a day. Water is free.
    pub fn price_of(&self, kind: Provision, amount: Weight, ration: Weight) -> Option<Payment<'static>> {
        let (prices, pounds) = (&self.rules.prices, amount.exact_pounds());
        let (expense, rate, quantity) = match kind {
            Provision::Food => (&Expense::Rations, prices.rations?, pounds / ration.exact_pounds()),
            Provision::Fodder => (&Expense::Fodder, prices.fodder?, pounds),
            Provision::Water => return None,
        };
        (quantity > Num::ZERO).then_some(Payment { expense, rate, heads: Num::ONE, quantity })
    }

    /// Whether the party pays for what it eats and where it sleeps.
    pub fn pays_its_keep(&self) -> bool {
        self.living.is_some()
    }

    /// Tells `pay` of all that one day costs: wages, and then either a night at an `inn` or what is `needed` from the stores.
    pub fn day(
        &self,
        is_present: impl Fn(usize) -> bool,
        inn: Option<Inn>,
        [needed, ration]: [&Provisions<Weight>; 2],
        mut pay: impl FnMut(Payment),
    ) {
        let mut each = |expense, rate: Option<Rate>, heads: i64| {
            let rate = rate.filter(|_| heads > 0);
            rate.into_iter()
                .for_each(|rate| pay(Payment { expense, rate, heads: heads.into(), quantity: Num::ONE }));
        };
        for (rate, those) in &self.wages {
            each(&Expense::Wages, Some(*rate), those.iter().filter(|&&who| is_present(who)).count() as i64);
        }
        let Some(living) = self.living else { return };
        if let Some(inn) = inn {
            let (heads, bed) = (self.heads(is_present), inn.bed.map(Rate::stated).or(living.bed));
            // A room for two is paid for whole.
            let room = bed.map_or(1, |bed| u64::from(bed.per));
            each(&Expense::Beds, bed, (heads.people as u64).next_multiple_of(room) as i64);
            each(&Expense::Meals, living.meals, heads.people);
            each(&Expense::Stabling, self.rules.prices.stabling, heads.stalls);
        } else {
            let eaten = Provision::ALL.into_iter();
            eaten.filter_map(|kind| self.price_of(kind, needed[kind], ration[kind])).for_each(pay);
        }
    }
}

impl Heads {
    fn of(rules: &Rules, member: &Traveller) -> Self {
        let berths = rules.berths(member.kind);
        let needs_a_stall = member.role == Role::Animal && berths > Num::ZERO;
        Self { people: (member.role == Role::Person).into(), berths, stalls: needs_a_stall.into() }
    }
}

impl Due {
    /// A price that a map or a leg states.
    pub(crate) fn stated(expense: Expense, price: Money, share: Num) -> Self {
        Self { expense, rate: Rate::stated(price), quantity: share }
    }

    /// Fares are for each berth, and tolls for each person.
    pub(crate) fn paid_by(&self, heads: Heads) -> Payment<'_> {
        let is_fare = matches!(self.expense, Expense::Passage { .. } | Expense::Fare { .. });
        let heads = if is_fare { heads.berths } else { heads.people.into() };
        Payment { expense: &self.expense, rate: self.rate, heads, quantity: self.quantity }
    }
}

/// A member's own wage, or else the game's for such a hireling.
fn wage(rules: &Rules, member: &Traveller) -> Option<Rate> {
    let given = |figure| Given::among(&member.figures, figure).map(|given| given.value);
    let usual = || {
        let grade = rules.figures[rules.known.hireling].show(given(rules.known.hireling)?);
        rules.prices.wages.find(&grade).map(|id| rules.prices.wages[id])
    };
    given(rules.known.wage).map(|gold| Rate::stated(Money::from_gold(gold))).or_else(usual)
}
