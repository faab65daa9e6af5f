//! Spirals: places of any size, and windows.

use std::sync::LazyLock;

use gridleap::Integer;
use gridleap::spiral::Point;
use primal_sieve::Sieve;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, give, take};
use crate::questions::Convention;

/// Sieving this far takes a few milliseconds, and covers the middle of a spiral at the widest zoom.
const SIEVED: usize = 1 << 22;
static SIEVE: LazyLock<Sieve> = LazyLock::new(|| Sieve::new(SIEVED));
/// These divide six numbers in seven, which spares them a test that is slow in WebAssembly.
const SMALL_PRIMES: [u64; 15] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];

fn is_prime(number: u64) -> bool {
    if number < SIEVED as u64 {
        return SIEVE.is_prime(number as usize);
    }
    !SMALL_PRIMES.iter().any(|&prime| number.is_multiple_of(prime)) && primal_check::miller_rabin(number)
}

/// X and Y.
type BigPoint = [String; 2];

#[wasm_bindgen(js_name = spiralPoint)]
pub fn spiral_point(question: JsValue) -> Result {
    let (convention, number): (Convention, String) = take(question)?;
    let (x, y) = convention.spiral()?.point(&number.parse::<Integer>()?)?;
    give([x, y].map(|coordinate| coordinate.to_string()))
}

#[derive(Serialize)]
struct Place {
    number: String,
    /// Unknown above 2^64.
    prime: Option<bool>,
    ring: String,
    /// The cells in the rings before it.
    before: String,
}

#[wasm_bindgen(js_name = spiralPlace)]
pub fn spiral_place(question: JsValue) -> Result {
    let (convention, [x, y]): (Convention, BigPoint) = take(question)?;
    let spiral = convention.spiral()?;
    let number = spiral.number(&x.parse::<Integer>()?, &y.parse::<Integer>()?)?;
    let (ring, before) = spiral.ring(&number).unwrap_or_default();
    let [ring, before] = [ring, before].map(|value| value.to_string());
    give(Place { prime: u64::try_from(&number).ok().map(is_prime), number: number.to_string(), ring, before })
}

#[derive(Serialize)]
struct Labelled {
    number: String,
    prime: bool,
    /// The move to the next number.
    next: (i64, i64),
}

/// Each of these points, or none where the spiral never comes.
#[wasm_bindgen(js_name = spiralCells)]
pub fn spiral_cells(question: JsValue) -> Result {
    let (convention, points): (Convention, Vec<BigPoint>) = take(question)?;
    let spiral = convention.spiral()?;
    give(Vec::from_iter(points.iter().map(|[x, y]| {
        let number = spiral.number(&x.parse().ok()?, &y.parse().ok()?).ok()?;
        let next = spiral.move_after(&number)?;
        Some(Labelled { prime: u64::try_from(&number).is_ok_and(is_prime), number: number.to_string(), next })
    })))
}

#[derive(Deserialize)]
struct Window {
    left: i64,
    top: i64,
    rows: i64,
    cols: i64,
    primes: bool,
}

/// For each point, row by row from the top: 0 where the spiral never comes, 1 or 2 by its ring's parity, or 3 for a prime.
#[wasm_bindgen(js_name = spiralShades)]
pub fn spiral_shades(question: JsValue) -> Result<Vec<u8>> {
    let (convention, window): (Convention, Window) = take(question)?;
    let spiral = convention.indices()?;
    let shade = |point: Point| match spiral.number(point) {
        None => 0,
        Some(index) if window.primes && index.checked_add_signed(convention.from).is_some_and(is_prime) => 3,
        Some(_) if window.primes => 1,
        Some(index) => 1 + (spiral.ring(index).unwrap_or(0) % 2) as u8,
    };
    let row = |down: i64| (0..window.cols).map(move |right| Point::new(window.left + right, window.top - down));
    Ok((0..window.rows).flat_map(row).map(shade).collect())
}
