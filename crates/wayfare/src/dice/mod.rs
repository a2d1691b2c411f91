//! Dice, their exact odds, and the randomness that rolls them.

mod draw;
mod notation;

pub use draw::Draw;

use crate::units::Num;

/// Some dice of one kind, summed, multiplied and added to: `2d4x10+5`. A plain number has no dice.
///
/// In `4d6>=5` the dice are not summed: each that shows 5 or more counts as one success.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    count: i64,
    sides: i64,
    times: i64,
    plus: i64,
    /// The lowest and highest face that is a success, if successes are counted.
    successes: Option<(u16, u16)>,
}

impl Dice {
    pub(crate) const MOST_DICE: i64 = 100;
    pub(crate) const MOST_SIDES: i64 = 10_000;
    /// The largest multiplier, addend or plain number.
    pub(crate) const LARGEST_NUMBER: i64 = 1_000_000;

    /// One die.
    pub(crate) const fn die(sides: u32) -> Self {
        Self {
            count: 1,
            sides: if sides == 0 { 1 } else { sides as i64 },
            times: 1,
            plus: 0,
            successes: None,
        }
    }

    /// A plain number.
    pub(crate) const fn fixed(number: i32) -> Self {
        Self { count: 0, sides: 1, times: 1, plus: number as i64, successes: None }
    }

    /// So many times as many dice, up to the limit.
    #[must_use]
    pub(crate) fn repeated(self, times: i64) -> Self {
        Self { count: self.count.saturating_mul(times).clamp(0, Self::MOST_DICE), ..self }
    }

    /// The lowest total.
    pub const fn min(self) -> i64 {
        self.total(if self.successes.is_some() { 0 } else { self.count })
    }

    /// The highest total.
    pub const fn max(self) -> i64 {
        self.total(if self.successes.is_some() { self.count } else { self.count * self.sides })
    }

    pub(crate) fn mean(self) -> Num {
        let Some((least, most)) = self.successes else { return Num::ratio(self.min() + self.max(), 2) };
        Num::ratio(self.count * i64::from(most - least + 1) * self.times, self.sides) + self.plus.into()
    }

    /// Whether these dice can come to `total`, for checking a roll that is typed in.
    pub fn can_roll(self, total: i64) -> bool {
        (self.min()..=self.max()).contains(&total) && (total - self.plus) % self.times == 0
    }

    /// The total that a draw gives.
    #[inline]
    pub fn roll(self, draw: Draw) -> i64 {
        let face = |draw: Draw| self.worth(1 + draw.below(self.sides as u64) as i64);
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
            ways = match self.successes {
                None => with_summed_die(&ways, sides),
                Some((least, most)) => with_counted_die(&ways, (most - least + 1).into(), self.sides),
            };
        }
        let least = if self.successes.is_some() { 0 } else { self.count };
        (least..).map(|sum| self.total(sum)).zip(ways).collect()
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

    /// What one face adds to the sum.
    #[inline]
    fn worth(self, face: i64) -> i64 {
        self.successes.map_or(face, |(least, most)| (least.into()..=most.into()).contains(&face).into())
    }

    const fn total(self, sum_of_faces: i64) -> i64 {
        sum_of_faces * self.times + self.plus
    }
}

/// The ways to roll each sum with one more die. Each sum is reached from the `sides` sums just below it.
fn with_summed_die(ways: &[i64], sides: usize) -> Vec<i64> {
    let mut window = 0;
    let slide = |sum: usize| {
        window += ways.get(sum).unwrap_or(&0) - sum.checked_sub(sides).map_or(0, |left| ways[left]);
        window
    };
    (0..ways.len() + sides - 1).map(slide).collect()
}

/// The ways to roll each number of successes with one more die, which has so many `good` faces.
fn with_counted_die(ways: &[i64], good: i64, sides: i64) -> Vec<i64> {
    let (same, one_fewer) = (ways.iter().chain(&[0]), [0].iter().chain(ways));
    same.zip(one_fewer).map(|(same, one_fewer)| same * (sides - good) + one_fewer * good).collect()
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
    fn successes_are_counted() {
        assert_eq!(dice("3d6>=5").distribution(), [(0, 64), (1, 96), (2, 48), (3, 8)]);
        assert_eq!(dice("d10<=3").repeated(2).chance_at_least(1), Num::ratio(51, 100));
        assert_eq!(dice("3d6>=5").mean(), Num::ONE);
    }

    #[test]
    fn huge_rolls_keep_their_odds() {
        assert_eq!(dice("23d6").chance_at_most(80), Num::ratio(1, 2));
        assert_eq!(dice("14d20").chance_at_most(14), Num::ratio(1, 20_i64.pow(14)));
        assert!((dice("99d100").chance_at_most(4999).to_f64() - 0.5).abs() < 1e-9);
    }

    #[test]
    fn sampled_rolls_agree_with_the_exact_odds() {
        for dice in ["d20", "3d6+2", "2d4x10", "5", "4d6>=5"].map(dice) {
            let rolls = (0..20_000).map(|seed| dice.roll(Draw::new(seed))).collect_vec();
            assert!(rolls.iter().all(|&total| dice.can_roll(total)));
            for (total, _) in dice.distribution() {
                let sampled = rolls.iter().filter(|&&roll| roll <= total).count() as f64 / 20_000.0;
                assert!((sampled - dice.chance_at_most(total).to_f64()).abs() < 0.015, "{dice} {total}");
            }
        }
    }
}
