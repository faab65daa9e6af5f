//! The square spiral without a branch, so that a loop over it becomes vector code.
//!
//! ```text
//! 4 3 2     The indices from s² to s² + 2s form an L, with s moves before its bend and s after.
//! 5 0 1     For odd s the L runs up and then left, and for even s down and then right.
//! 6 7 8     7 is 3 past 2²: two down from (-1, 1), then one right.
//! ```

use std::hint::select_unpredictable as select;

/// [`point`] is exact below this.
pub(super) const NEAR_INDEX: u64 = 1 << 48;
/// [`index`] is exact for coordinates from minus this to just below it. Beyond, it wraps quietly.
pub(super) const NEAR: u64 = 1 << 29;

#[inline(always)]
pub(super) fn point(index: u64) -> [i32; 2] {
    // From 2^52 on a float's low bits are a whole number, which makes both conversions an addition.
    const WHOLE: f64 = (3u64 << 51) as f64;
    let exact = f64::from_bits(WHOLE.to_bits() | index) - WHOLE;
    // The root is at least 2^-27 from a half, and its error at most 2^-29, so it rounds the right way.
    let side = (exact.sqrt() + WHOLE).to_bits() as i32;
    // Moves from the nearest square, where an L begins. They are few, so 32 bits of each term will do.
    let past = (index as i32).wrapping_sub(side.wrapping_mul(side));
    let half = side >> 1;
    let before = past & (past >> 31);
    let sign = 2 * (side & 1) - 1;
    [sign * (side - half + before), sign * (past - before - half)]
}

#[inline(always)]
pub(super) fn index([x, y]: [i32; 2]) -> u64 {
    // The L with an even side is the half turn of one with an odd side.
    let odd = x.wrapping_add(y) > 0;
    let x = select(odd, x, x.wrapping_neg());
    let y = select(odd, y, y.wrapping_neg());
    let side = (x.max(y) << 1).wrapping_sub(odd.into()) as u32;
    u64::from(side) * u64::from(side) + u64::from(side.wrapping_add_signed(y.wrapping_sub(x)))
}
