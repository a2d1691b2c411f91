//! Keyed randomness.

/// A random number that is named, not taken from a stream: `Draw::new(seed).with(day).with_name("weather")`.
///
/// The same seed and keys give the same number on any machine and in any order of asking, so a new mule
/// does not change tomorrow's weather. Asking one draw twice gives the same answer: add a key for each roll.
/// Saved campaigns replay their rolls from a seed, so this arithmetic must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Draw(u64);

impl Draw {
    /// The draw from which all of a seed's others follow.
    pub const fn new(seed: u64) -> Self {
        Self(0).with(seed)
    }

    /// An unrelated draw for each `key`: a trial, a day, a member.
    #[must_use]
    #[inline]
    pub const fn with(self, key: u64) -> Self {
        // One step of SplitMix64, which is a bijection: different keys never meet.
        let mixed = (self.0 ^ key).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ (mixed >> 31))
    }

    /// An unrelated draw for each purpose.
    #[must_use]
    #[inline]
    pub const fn with_name(self, name: &str) -> Self {
        self.with(Self::key(name))
    }

    /// The key that `name` stands for (its FNV-1a hash), to be worked out once ahead of a hot loop.
    #[inline]
    pub const fn key(name: &str) -> u64 {
        let (mut hash, mut rest) = (0xcbf2_9ce4_8422_2325_u64, name.as_bytes());
        while let [byte, tail @ ..] = rest {
            hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
            rest = tail;
        }
        hash
    }

    /// A number from 0 to `bound - 1`, evenly; 0 if `bound` is.
    #[inline]
    pub const fn below(self, bound: u64) -> u64 {
        ((self.0 as u128 * bound as u128) >> 64) as u64
    }

    /// An index into `weights`, each as likely as its weight; 0 if they are all zero.
    #[inline]
    pub(crate) fn weighted(self, weights: &[u32]) -> usize {
        let mut left = self.below(weights.iter().copied().map(u64::from).sum());
        for (index, &weight) in weights.iter().enumerate() {
            match left.checked_sub(weight.into()) {
                Some(rest) => left = rest,
                None => return index,
            }
        }
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arithmetic_matches_the_published_vectors() {
        assert_eq!(Draw::new(0), Draw(0xe220_a839_7b1d_cdaf));
        assert_eq!(Draw::key("a"), 0xaf63_dc4c_8601_ec8c);
    }

    #[test]
    fn the_order_of_keys_matters() {
        assert_ne!(Draw::new(1).with(2).with(3), Draw::new(1).with(3).with(2));
        assert_ne!(Draw::new(1).with(2), Draw::new(2).with(1));
    }

    #[test]
    fn neighbouring_days_are_independent() {
        let mut pairs = [0.0_f64; 100];
        for trial in 0..100_000 {
            let roll = |day| Draw::new(7).with(trial).with(day).below(10) as usize;
            pairs[roll(0) * 10 + roll(1)] += 1.0;
        }
        let chi_squared: f64 = pairs.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        assert!((60.0..150.0).contains(&chi_squared), "{chi_squared}");
    }

    #[test]
    fn weights_set_the_odds() {
        let mut counts = [0_u32; 4];
        (0..40_000).for_each(|seed| counts[Draw::new(seed).weighted(&[0, 3, 0, 1])] += 1);
        assert_eq!((counts[0], counts[2]), (0, 0));
        assert!(counts[3].abs_diff(10_000) < 350, "{counts:?}");
    }
}
