//! Stores that pass the caches by, and so need not read the memory that they replace.
//!
//! The `fill` benchmark earns the `unsafe`: with ordinary stores it takes a fifth to a half longer.

/// The words in one store: whole cache lines.
pub(super) const LANES: usize = 16;

/// What it writes must not be touched again until it is dropped.
pub(super) struct Stream;

impl Stream {
    /// `T` is a plain integer.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn store<T: Copy + Into<u64>>(&mut self, from: [T; LANES], to: &mut [T; LANES]) {
        #[cfg(target_arch = "x86_64")]
        if to.as_ptr().addr().is_multiple_of(16) {
            use std::arch::x86_64::{__m128i, _mm_loadu_si128, _mm_stream_si128};
            let source = from.as_ptr().cast::<__m128i>();
            let target = to.as_mut_ptr().cast::<__m128i>();
            for vector in 0..size_of_val(to) / 16 {
                // SAFETY: both arrays hold this vector, the target is aligned, and `drop` makes the fence.
                unsafe { _mm_stream_si128(target.add(vector), _mm_loadu_si128(source.add(vector))) }
            }
            return;
        }
        *to = from;
    }
}

impl Drop for Stream {
    #[allow(unsafe_code)]
    fn drop(&mut self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE.
        unsafe {
            std::arch::x86_64::_mm_sfence();
        }
    }
}
