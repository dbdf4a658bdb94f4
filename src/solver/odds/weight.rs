//! Counts of layouts. They are zero only when there is none, which is how certainty is decided.

use std::ops::{Add, Mul};

/// A number type for counting layouts: `f64` where that is large enough, or else [`BigFloat`].
pub(crate) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> {
    /// What keeping one costs, in the budget's units.
    const COST: usize;

    fn to_big(self) -> BigFloat;
}

/// An `f64` can count the layouts of this many unknown cells, which are at most 2 to this power.
pub(crate) const CELLS_FOR_F64: usize = 1000;

impl Weight for f64 {
    const COST: usize = 1;

    fn to_big(self) -> BigFloat {
        self.into()
    }
}

/// A float that neither overflows nor underflows: `value` times [`STEP`] to the power `steps`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BigFloat {
    /// Zero, or from 1 up to [`STEP`].
    value: f64,
    steps: i32,
}

/// 2 to the 256th. The exponent of an `f64` starts at bit 52, and is stored with 1023 added.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);
/// Its `steps` are far below any other number's, so that addition treats it as the smaller one.
const ZERO: BigFloat = BigFloat { value: 0.0, steps: i32::MIN / 4 };

impl BigFloat {
    fn new(mut value: f64, mut steps: i32) -> Self {
        if value == 0.0 {
            return ZERO;
        }
        while value >= STEP {
            value /= STEP;
            steps += 1;
        }
        while value < 1.0 {
            value *= STEP;
            steps -= 1;
        }
        Self { value, steps }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// This count divided by `whole`, which is not zero.
    pub(crate) fn share_of(self, whole: Self) -> f64 {
        let mut share = self.value / whole.value;
        // After six steps an `f64` has become zero or infinite, so more would change nothing.
        for _ in 0..self.steps.abs_diff(whole.steps).min(6) {
            share = if self.steps > whole.steps { share * STEP } else { share / STEP };
        }
        share
    }
}

impl From<f64> for BigFloat {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for BigFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.steps >= other.steps { (self, other) } else { (other, self) };
        match large.steps - small.steps {
            0 => Self::new(large.value + small.value, large.steps),
            1 => Self::new(large.value + small.value / STEP, large.steps),
            _ => large,
        }
    }
}

impl Mul for BigFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.value * other.value, self.steps + other.steps)
    }
}

impl Weight for BigFloat {
    const COST: usize = 3;

    fn to_big(self) -> BigFloat {
        self
    }
}
