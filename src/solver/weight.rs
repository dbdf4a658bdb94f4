//! Counts of layouts. They are zero only when there is none, which is how certainty is decided.

use std::ops::{Add, Mul};

pub(super) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> {
    /// What keeping one costs, in the budget's units.
    const COST: usize;

    fn widen(self) -> Wide;
}

/// Enough while there are at most this many unknown cells: no count passes 2 to that power.
pub(super) const CELLS_FOR_F64: usize = 1000;

impl Weight for f64 {
    const COST: usize = 1;

    fn widen(self) -> Wide {
        self.into()
    }
}

/// A float that neither overflows nor underflows: `value` times [`STEP`] to the power `steps`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wide {
    /// Zero, or from 1 up to [`STEP`].
    value: f64,
    steps: i32,
}

/// 2 to the 256th.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);
/// Low enough that a zero loses every comparison of steps.
const ZERO: Wide = Wide { value: 0.0, steps: i32::MIN / 4 };

impl Wide {
    fn new(mut value: f64, mut steps: i32) -> Self {
        if value == 0.0 {
            return ZERO;
        }
        while value >= STEP {
            (value, steps) = (value / STEP, steps + 1);
        }
        while value < 1.0 {
            (value, steps) = (value * STEP, steps - 1);
        }
        Self { value, steps }
    }

    pub(super) fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// This count divided by `whole`, which is not zero.
    pub(super) fn share_of(self, whole: Self) -> f64 {
        let scale =
            |share: f64, _| if self.steps > whole.steps { share * STEP } else { share / STEP };
        (0..self.steps.abs_diff(whole.steps).min(6)).fold(self.value / whole.value, scale)
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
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

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.value * other.value, self.steps + other.steps)
    }
}

impl Weight for Wide {
    const COST: usize = 3;

    fn widen(self) -> Wide {
        self
    }
}
