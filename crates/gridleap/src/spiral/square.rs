//! The square spiral in 64 bits, without a branch.
//!
//! ```text
//! 4 3 2     The indices from s² to s² + 2s form an L, with s moves before its bend and s after.
//! 5 0 1     For odd s the L runs up and then left, and for even s down and then right.
//! 6 7 8     7 is 3 past 2²: two down from (-1, 1), then one right.
//! ```

use std::hint::select_unpredictable as select;

/// Exact for every index.
#[inline(always)]
pub(super) fn point(index: u64) -> [i64; 2] {
    // Halving keeps the conversions signed, which is quicker. The root is within 1 of the truth.
    let guess = (((index >> 1) as i64 as f64 * 2.0 + 1.0).sqrt() as u32) as i64;
    let past = index.wrapping_sub(guess.wrapping_mul(guess) as u64) as i64;
    let side = guess - i64::from(past < 0) + i64::from(past > 2 * guess);
    on_side(side, index.wrapping_sub(side.wrapping_mul(side) as u64) as i64)
}

#[inline(always)]
fn on_side(side: i64, past: i64) -> [i64; 2] {
    let before_bend = past.min(side);
    let (along, across) = ((side + 1) / 2 - (past - before_bend), before_bend - side / 2);
    let flip = (side & 1) - 1;
    [(along ^ flip) - flip, (across ^ flip) - flip]
}

/// For coordinates within ±2^33. `None` past 64 bits.
#[inline(always)]
pub(super) fn index([x, y]: [i64; 2]) -> Option<u64> {
    let odd = x + y > 0;
    let side = select(odd, 2 * x.max(y) - 1, -2 * x.min(y));
    let past = side + select(odd, y - x, x - y);
    (side <= u32::MAX.into()).then(|| (side as u64).wrapping_mul(side as u64).wrapping_add(past as u64))
}
