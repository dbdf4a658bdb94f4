//! Random numbers that are the same for a seed in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Seeded draws. Seeds are promised across releases and `rand`'s ranges and shuffles are not, so
/// only the raw output of a named generator is taken from it.
#[derive(Clone, Debug)]
pub(crate) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another board.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to `bound`, which is not 0, each equally likely.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            // The high half of this 128-bit product is below `bound`, and is the result.
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            // The few products that would favour some results are drawn again.
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }
}
