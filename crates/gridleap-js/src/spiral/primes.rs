//! Primes, for the Ulam spiral.

use std::sync::LazyLock;

use primal_sieve::Sieve;
use wasm_bindgen::prelude::*;

/// Sieving this far takes a few milliseconds, and covers a screen with a cell to each pixel.
const SIEVED: usize = 1 << 22;
static SIEVE: LazyLock<Sieve> = LazyLock::new(|| Sieve::new(SIEVED));
/// These divide six numbers in seven, which spares them a test that is slow in WebAssembly.
const SMALL_PRIMES: [u64; 15] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];

#[wasm_bindgen(js_name = isPrime)]
pub fn is_prime(number: u64) -> bool {
    if number < SIEVED as u64 {
        return SIEVE.is_prime(number as usize);
    }
    !SMALL_PRIMES.iter().any(|&prime| number.is_multiple_of(prime)) && primal_check::miller_rabin(number)
}
