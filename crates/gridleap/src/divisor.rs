//! Division by a number that is known ahead, as a multiplication.
//!
//! With m = floor((2^64 - 1) / d), the high half of n * m is n / d or one less, and the
//! remainder shows which.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Divisor {
    value: u64,
    reciprocal: u64,
}

impl Divisor {
    pub(crate) fn new(value: u64) -> Self {
        Self { value, reciprocal: u64::MAX / value }
    }

    pub(crate) fn get(self) -> u64 {
        self.value
    }

    #[inline]
    pub(crate) fn div_rem(self, number: u64) -> (u64, u64) {
        let guess = ((u128::from(number) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = number - guess * self.value;
        let short = rest >= self.value;
        (guess + u64::from(short), std::hint::select_unpredictable(short, rest.wrapping_sub(self.value), rest))
    }
}

#[cfg(test)]
mod tests {
    use super::Divisor;

    #[test]
    fn agrees_with_plain_division() {
        let near_powers = (0..64).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1]);
        let values: Vec<u64> = (0..70).chain(near_powers).chain([u64::MAX - 1, u64::MAX]).collect();
        for &divisor in values.iter().filter(|&&divisor| divisor > 0) {
            let last_multiple = u64::MAX - u64::MAX % divisor;
            for &number in values.iter().chain(&[last_multiple, last_multiple - 1]) {
                assert_eq!(Divisor::new(divisor).div_rem(number), (number / divisor, number % divisor));
            }
        }
    }
}
