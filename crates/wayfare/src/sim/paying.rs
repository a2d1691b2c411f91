//! Paying as the party goes: each leg's fares and tolls at its end, and each day's wages and keep in the evening.

use super::{Chance, Event, Expedition, Leg, Observer, Refill, Simulator, Stretch};
use crate::money::{Due, Expense, Inn, Money};
use crate::party::Provisions;
use crate::units::{Num, Time, Weight};

/// A party that stops for less than this before the next morning has spent its night on the way.
const SHORTEST_NIGHT: Time = Time::HOUR.times(6);

impl<C: Chance, O: Observer> Simulator<'_, C, O> {
    /// Settles what falls due where a leg has so much `left`.
    #[inline]
    pub(super) fn pay_for_leg(&mut self, leg: &Leg, left: Stretch) {
        if leg.inn.is_some() && (left.is_done() || matches!(left, Stretch::Wait(_))) {
            self.progress.inn = leg.inn;
        }
        if left.is_done() && !leg.dues.is_empty() {
            let (situation, left_behind) =
                (&self.progress.situation, self.expedition.rules().known.left_behind);
            let heads = self.expedition.tariff.heads(|who| !situation.is_marked(who, left_behind));
            leg.dues.iter().for_each(|due| self.observer.see(Event::Paid(due.paid_by(heads))));
        }
    }

    /// Notes that the party has been moving until now.
    #[inline]
    pub(super) fn leave_the_inn(&mut self) {
        self.progress.inn = None;
        self.progress.came_late = self.progress.next_morning() - self.progress.now < SHORTEST_NIGHT;
    }

    /// Pays for a day on which so much is `needed` from the stores. With `is_night`, the party then sleeps where it is.
    pub(super) fn pay_for_day(
        &mut self,
        needed: &Provisions<Weight>,
        ration: &Provisions<Weight>,
        is_night: bool,
    ) {
        let came_late = std::mem::take(&mut self.progress.came_late);
        let inn = self.progress.inn.filter(|_| is_night && !came_late);
        let (situation, left_behind) = (&self.progress.situation, self.expedition.rules().known.left_behind);
        let is_present = |who| !situation.is_marked(who, left_behind);
        self.expedition
            .tariff
            .day(is_present, inn, [needed, ration], |it| self.observer.see(Event::Paid(it)));
    }
}

impl Expedition {
    /// Gives a typed leg its fare, its tolls and its inn, and takes the prices out of its words.
    pub(super) fn charge(&self, leg: &mut Leg) {
        let (rules, known) = (self.rules(), &self.rules().known);
        let stated =
            |figure, expense| Some(Due::stated(expense, Money::from_gold(leg.words.get(figure)?), Num::ONE));
        let passage = || self.tariff.passage(leg.words.by.or(self.words.by)?, leg.stretch.distance());
        let usual_toll = || {
            let rate = rules.prices.toll.filter(|_| leg.words.is(known.tollgate))?;
            Some(Due { expense: Expense::Toll { name: None }, rate, quantity: Num::ONE })
        };
        let fare = stated(known.fare, Expense::Fare { name: None }).or_else(passage);
        let toll = stated(known.toll, Expense::Toll { name: None }).or_else(usual_toll);
        // A leg's fords have its words too.
        let is_a_ford = matches!(leg.stretch, Stretch::Crossing(_));
        leg.dues = fare.into_iter().chain(toll).filter(|_| !is_a_ford).collect();
        leg.inn = (leg.refill == Refill::Everything).then(Inn::default);
        [known.fare, known.toll, known.tollgate].into_iter().for_each(|figure| leg.words.clear(figure));
    }
}
