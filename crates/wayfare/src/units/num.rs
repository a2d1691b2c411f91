//! Exact fractions.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::str::FromStr;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::typed;
use crate::Problem;
use crate::scalar::scalar;

/// A rate, factor or chance. A fraction, because the books deal in thirds and their sums land on dusk.
///
/// Arithmetic never panics: a result too fine for 64 bits becomes a near fraction, one too large is
/// clamped, and division by zero gives zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Num {
    numerator: i64,
    /// Positive, and in lowest terms, so that equal numbers have equal parts. [`Ratio`] cannot assume that, and
    /// divides to compare or hash.
    denominator: i64,
}

impl Num {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);

    /// A whole number.
    pub const fn whole(value: i64) -> Self {
        Self { numerator: value, denominator: 1 }
    }

    /// As [`ratio`](Self::ratio), for positive constants.
    pub(crate) const fn in_lowest_terms(numerator: i64, denominator: i64) -> Self {
        let (mut divisor, mut rest) = (numerator, denominator);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// One whole number over another.
    pub fn ratio(numerator: i64, denominator: i64) -> Self {
        Self::whole(numerator) / Self::whole(denominator)
    }

    /// The simplest fraction that `value` stands for: 0.1 is a tenth.
    pub fn near(value: f64) -> Self {
        const LARGEST: f64 = 1e15;
        Self::of_reduced(Ratio::approximate_float(value.clamp(-LARGEST, LARGEST)).unwrap_or_default())
    }

    /// The nearest float, for showing.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn parts(self) -> (i64, i64) {
        (self.numerator, self.denominator)
    }

    /// The whole number at or below it.
    pub fn floor(self) -> i64 {
        self.numerator.div_euclid(self.denominator)
    }

    /// The whole number at or above it.
    pub fn ceil(self) -> i64 {
        -(-self).floor()
    }

    /// The nearest whole number; halves go up.
    pub fn round(self) -> i64 {
        (self + Self::ratio(1, 2)).floor()
    }

    /// `count` times this, to the nearest whole number.
    pub(crate) fn of(self, count: i64) -> i64 {
        let (numerator, denominator) = (i128::from(self.numerator), i128::from(self.denominator));
        let product = (i128::from(count) * numerator + denominator / 2).div_euclid(denominator);
        product.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    fn of_reduced(ratio: Ratio<i64>) -> Self {
        let (numerator, denominator) = ratio.into_raw();
        Self { numerator, denominator }
    }
}

impl Default for Num {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Ord for Num {
    fn cmp(&self, other: &Self) -> Ordering {
        let scaled = |one: &Self, by: &Self| i128::from(one.numerator) * i128::from(by.denominator);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Num {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident, $checked:ident) => {
        impl $operator for Num {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                let [this, that] = [self, other].map(|it| Ratio::new_raw(it.numerator, it.denominator));
                let exact = this.$checked(&that).filter(|result| *result.numer() != i64::MIN);
                exact.map(Self::of_reduced).unwrap_or_else(|| match self.to_f64().$method(other.to_f64()) {
                    rough if rough.is_finite() => Self::near(rough),
                    _ => Self::ZERO,
                })
            }
        }
    };
}
operator!(Add, add, checked_add);
operator!(Sub, sub, checked_sub);
operator!(Mul, mul, checked_mul);
operator!(Div, div, checked_div);

impl Neg for Num {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Num {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl From<i64> for Num {
    fn from(value: i64) -> Self {
        Self::whole(value)
    }
}

/// As a book would print it: `12`, `3/4`, `5.25`.
impl fmt::Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.parts() {
            (whole, 1) => write!(f, "{whole}"),
            (numerator, denominator @ ..=12) if numerator.abs() < denominator => {
                write!(f, "{numerator}/{denominator}")
            }
            _ => write!(f, "{}", (self.to_f64() * 1000.0).round() / 1000.0),
        }
    }
}

impl FromStr for Num {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        typed::number(text)
    }
}

scalar!(Num as number Num::to_f64, "a number, or a fraction such as \"3/4\"");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_survives_overflow_and_zero() {
        let fine = Num::ratio(4_000_000_007, 4_000_000_009);
        assert!(((fine * fine * fine).to_f64() - 1.0).abs() < 1e-8);
        assert_eq!(Num::ONE / Num::ZERO, Num::ZERO);
        assert!(Num::whole(i64::MAX) * Num::whole(2) > Num::whole(1 << 40));
    }

    proptest::proptest! {
        #[test]
        fn compares_as_fractions_do(a in -30..30_i64, b in -30..30_i64, c in -30..30_i64, d in 1..30_i64) {
            proptest::prop_assume!(b != 0);
            let (ours, theirs) = ([Num::ratio(a, b), Num::ratio(c, d)], [Ratio::new(a, b), Ratio::new(c, d)]);
            assert_eq!(ours[0].cmp(&ours[1]), theirs[0].cmp(&theirs[1]));
            assert_eq!((ours[0] * ours[1]).parts(), (theirs[0] * theirs[1]).into_raw());
            assert_eq!((ours[0] - ours[1]).parts(), (theirs[0] - theirs[1]).into_raw());
            assert_eq!(Num::near(ours[0].to_f64()), ours[0]);
        }
    }

    #[test]
    fn prints_as_books_do() {
        let shown = [Num::whole(12), Num::ratio(3, 4), Num::ratio(21, 4)].map(|n| n.to_string());
        assert_eq!(shown, ["12", "3/4", "5.25"]);
    }
}
