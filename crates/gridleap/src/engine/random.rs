//! Random choices that are the same on every machine.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

/// Variety says whether a solver should spend some time on making its tours differ from seed to seed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variety {
    Unneeded,
    Wanted,
}

impl Variety {
    /// Seed 0 is the default, and asks for whichever tour is quickest to find.
    pub(crate) fn of_seed(seed: u64) -> Self {
        if seed == 0 { Self::Unneeded } else { Self::Wanted }
    }
}

pub(crate) struct Rng(Pcg64Mcg);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number from 0 to `bound - 1`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Returns a number from 0 to just below 1.
    pub(crate) fn fraction(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Returns the items once each, from a random one on: nearly as good as a shuffle, and free.
    pub(crate) fn rotated<'a, T>(&mut self, items: &'a [T]) -> impl Iterator<Item = &'a T> + use<'a, T> {
        let (late, early) = items.split_at(self.below(items.len()));
        early.iter().chain(late)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
