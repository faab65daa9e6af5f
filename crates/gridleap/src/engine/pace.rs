//! Keeps a long loop of cheap steps within its time limit.

use crate::{Control, Undecided};

/// So many steps hide the cost of reading the clock, even if each takes only a nanosecond or two.
const STEPS_PER_CHECK: usize = 4096;
const ITEMS_PER_CHECK: usize = 1 << 18;

impl Control {
    /// Checks the limits once in a few thousand steps. `done` counts the steps of the caller's loop.
    #[inline]
    pub(crate) fn check_at_step(&self, done: usize) -> Result<(), Undecided> {
        if done % STEPS_PER_CHECK == STEPS_PER_CHECK - 1 { self.check() } else { Ok(()) }
    }
}

/// Makes `vec![value; length]` in pieces, since the system can take half a second to hand over the memory.
pub(crate) fn filled<T: Clone>(value: T, length: usize, control: &Control) -> Result<Vec<T>, Undecided> {
    let mut values = Vec::with_capacity(length);
    while length - values.len() > ITEMS_PER_CHECK {
        values.resize(values.len() + ITEMS_PER_CHECK, value.clone());
        control.check()?;
    }
    values.resize(length, value);
    Ok(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_work_is_stopped() {
        let control = &Control::new();
        for length in [0, 1, ITEMS_PER_CHECK, 2 * ITEMS_PER_CHECK + 1] {
            assert_eq!(filled(7, length, control), Ok(vec![7; length]));
        }
        control.cancel();
        assert!(filled(7, 1, control).is_ok() && filled(7, ITEMS_PER_CHECK + 1, control).is_err());
        assert_eq!((0..2 * STEPS_PER_CHECK).filter(|&done| control.check_at_step(done).is_err()).count(), 2);
    }
}
