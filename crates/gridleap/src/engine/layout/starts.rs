//! Which of some ranges, laid end to end, holds a number.
//!
//! Nearly all of a large tour lies in a few long ranges. So a table says which range holds the first number of each
//! bucket, and only where a bucket holds the end of that range is there a search.

/// With so many buckets for each range, few look-ups need the search. Beyond the most, they would not fit the cache.
const BUCKETS_PER_RANGE: usize = 64;
const MOST_BUCKETS: usize = 1 << 14;

pub(super) struct Starts {
    /// The start of each range is followed by the end of the last.
    starts: Vec<u64>,
    /// A bucket holds the numbers that agree above so many bits.
    shift: u32,
    buckets: Vec<u32>,
}

impl Starts {
    /// The starts rise from 0, and stay below `end`.
    pub(super) fn new(mut starts: Vec<u64>, end: u64) -> Self {
        let wanted = (BUCKETS_PER_RANGE * starts.len()).clamp(2, MOST_BUCKETS);
        let shift = (u64::BITS - end.leading_zeros()).saturating_sub(wanted.ilog2());
        starts.push(end);
        let mut buckets = Vec::new();
        for (range, end) in (0..).zip(&starts[1..]) {
            buckets.resize(end.div_ceil(1 << shift) as usize, range);
        }
        Self { starts, shift, buckets }
    }

    /// Returns the index of the range that holds a number, and how far into that it is. The number must be below the end.
    #[inline(always)]
    pub(super) fn locate(&self, number: u64) -> (usize, u64) {
        let guess = self.buckets[(number >> self.shift) as usize] as usize;
        match self.starts[guess..guess + 2] {
            [start, end] if number < end => (guess, number - start),
            _ => self.search(number),
        }
    }

    #[cold]
    fn search(&self, number: u64) -> (usize, u64) {
        let range = self.starts.partition_point(|&start| start <= number) - 1;
        (range, number - self.starts[range])
    }

    pub(super) fn all(&self) -> &[u64] {
        &self.starts[..self.starts.len() - 1]
    }

    pub(super) fn end(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Rng;

    #[test]
    fn the_buckets_agree_with_a_search() {
        let rng = &mut Rng::new(1);
        for _ in 0..200 {
            let mut bounds = Vec::from_iter((0..1 + rng.below(30)).map(|_| (rng.bits() >> rng.below(64)).max(1)));
            bounds.push(0);
            bounds.sort_unstable();
            bounds.dedup();
            let end = bounds.pop().unwrap();
            let starts = Starts::new(bounds.clone(), end);
            for number in bounds.iter().flat_map(|&start| [start, start.saturating_sub(1)]).chain([end - 1]) {
                assert_eq!(starts.locate(number), starts.search(number));
            }
        }
    }
}
