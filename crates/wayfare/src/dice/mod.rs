//! Dice, their exact odds, and the randomness that rolls them.

mod draw;
mod notation;

pub use draw::Draw;

use crate::units::Num;

/// Some dice of one kind, summed, multiplied and added to: `2d4x10+5`. A plain number has no dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    count: i64,
    sides: i64,
    times: i64,
    plus: i64,
}

impl Dice {
    pub(crate) const MOST_DICE: i64 = 100;
    pub(crate) const MOST_SIDES: i64 = 10_000;
    /// The largest multiplier, addend or plain number.
    pub(crate) const LARGEST_NUMBER: i64 = 1_000_000;

    /// One die.
    pub(crate) const fn die(sides: u32) -> Self {
        Self { count: 1, sides: if sides == 0 { 1 } else { sides as i64 }, times: 1, plus: 0 }
    }

    /// A plain number.
    pub(crate) const fn fixed(number: i32) -> Self {
        Self { count: 0, sides: 1, times: 1, plus: number as i64 }
    }

    /// The lowest total.
    pub const fn min(self) -> i64 {
        self.total(self.count)
    }

    /// The highest total.
    pub const fn max(self) -> i64 {
        self.total(self.count * self.sides)
    }

    pub(crate) fn mean(self) -> Num {
        Num::ratio(self.min() + self.max(), 2)
    }

    /// Whether these dice can come to `total`, for checking a roll that is typed in.
    pub fn can_roll(self, total: i64) -> bool {
        (self.min()..=self.max()).contains(&total) && (total - self.plus) % self.times == 0
    }

    /// The total that a draw gives.
    #[inline]
    pub fn roll(self, draw: Draw) -> i64 {
        let face = |draw: Draw| 1 + draw.below(self.sides as u64) as i64;
        self.total(match self.count {
            1 => face(draw),
            count => (0..count as u64).map(|die| face(draw.with(die))).sum(),
        })
    }

    /// Each total, rising, with the number of ways to roll it.
    ///
    /// Exact up to 2^62 ways in all (`23d6`, `14d20`); past that the counts are scaled down to fit.
    pub(crate) fn distribution(self) -> Vec<(i64, i64)> {
        const MOST_WAYS: i64 = 1 << 62;
        let sides = self.sides as usize;
        let mut ways = vec![1_i64];
        for _ in 0..self.count {
            let excess = ways.iter().sum::<i64>() / (MOST_WAYS / self.sides);
            ways.iter_mut().for_each(|count| *count /= excess + 1);
            // One more die: each sum is reached from the `sides` sums just below it.
            let mut window = 0;
            let slide = |sum: usize| {
                window += ways.get(sum).unwrap_or(&0) - sum.checked_sub(sides).map_or(0, |left| ways[left]);
                window
            };
            ways = (0..ways.len() + sides - 1).map(slide).collect();
        }
        (self.count..).map(|sum| self.total(sum)).zip(ways).collect()
    }

    pub(crate) fn chance_at_most(self, most: i64) -> Num {
        self.chance(|total| total <= most)
    }

    pub(crate) fn chance_at_least(self, least: i64) -> Num {
        self.chance(|total| total >= least)
    }

    fn chance(self, counts: impl Fn(i64) -> bool) -> Num {
        let distribution = self.distribution();
        let hits = distribution.iter().filter(|(total, _)| counts(*total)).map(|(_, ways)| ways).sum();
        Num::ratio(hits, distribution.iter().map(|(_, ways)| ways).sum())
    }

    const fn total(self, sum_of_faces: i64) -> i64 {
        sum_of_faces * self.times + self.plus
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn dice(text: &str) -> Dice {
        text.parse().unwrap()
    }

    #[test]
    fn well_known_odds_are_exact() {
        assert_eq!(dice("3d6").chance_at_most(10), Num::ratio(1, 2));
        assert_eq!(dice("2d6").chance_at_least(10), Num::ratio(1, 6));
        assert_eq!(dice("d10x10").chance_at_most(35), Num::ratio(3, 10));
        assert_eq!(dice("4").chance_at_least(4), Num::ONE);
        assert_eq!((dice("d6-3").min(), dice("d6-3").max(), dice("d6-3").mean()), (-2, 3, Num::ratio(1, 2)));
        assert!(dice("d10x10").can_roll(30) && !dice("d10x10").can_roll(35) && !dice("d6").can_roll(7));
    }

    #[test]
    fn the_distribution_counts_every_throw() {
        for (count, sides) in (1..=4).cartesian_product([1, 2, 6, 10]) {
            let throws = (0..count).map(|_| 1..=sides).multi_cartesian_product();
            let totals = throws.map(|faces| faces.iter().sum::<i64>() * 3 - 2).counts();
            let plain = totals.into_iter().map(|(total, ways)| (total, ways as i64)).sorted().collect_vec();
            assert_eq!(dice(&format!("{count}d{sides}x3-2")).distribution(), plain);
        }
    }

    #[test]
    fn huge_rolls_keep_their_odds() {
        assert_eq!(dice("23d6").chance_at_most(80), Num::ratio(1, 2));
        assert_eq!(dice("14d20").chance_at_most(14), Num::ratio(1, 20_i64.pow(14)));
        assert!((dice("99d100").chance_at_most(4999).to_f64() - 0.5).abs() < 1e-9);
    }

    #[test]
    fn sampled_rolls_agree_with_the_exact_odds() {
        for dice in ["d20", "3d6+2", "2d4x10", "5"].map(dice) {
            let rolls = (0..20_000).map(|seed| dice.roll(Draw::new(seed))).collect_vec();
            assert!(rolls.iter().all(|&total| dice.can_roll(total)));
            for (total, _) in dice.distribution() {
                let sampled = rolls.iter().filter(|&&roll| roll <= total).count() as f64 / 20_000.0;
                assert!((sampled - dice.chance_at_most(total).to_f64()).abs() < 0.015, "{dice} {total}");
            }
        }
    }
}
