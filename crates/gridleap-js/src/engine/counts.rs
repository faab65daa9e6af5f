//! Counts, which cross as digits.

use gridleap::Integer;
use gridleap::tour::{Counter, Request};
use wasm_bindgen::prelude::*;

use super::Work;
use crate::bridge::{Result, give, pair, take};

fn counter(request: JsValue, distinct: bool, up_to: Option<String>) -> Result<Counter> {
    let counter = take::<Request>(request)?.counter().distinct(distinct);
    Ok(match up_to {
        Some(limit) => counter.up_to(limit.parse::<Integer>()?),
        None => counter,
    })
}

#[wasm_bindgen]
pub fn count(limits: JsValue, request: JsValue, distinct: bool, up_to: Option<String>) -> Result<String> {
    Ok(counter(request, distinct, up_to)?.total(&Work::new(limits)?.control)?.to_string())
}

#[wasm_bindgen(js_name = countByStart, unchecked_return_type = "[Cell, string][]")]
pub fn count_by_start(limits: JsValue, request: JsValue, distinct: bool, up_to: Option<String>) -> Result {
    let counts = counter(request, distinct, up_to)?.by_start(&Work::new(limits)?.control)?;
    give(Vec::from_iter(counts.iter().map(|(cell, count)| (pair(*cell), count.to_string()))))
}

/// The estimate and its standard error.
#[wasm_bindgen(unchecked_return_type = "[string, string]")]
pub fn estimate(limits: JsValue, request: JsValue, seed: u64) -> Result {
    let work = Work::new(limits)?;
    let request = take::<Request>(request)?.seed(seed);
    let estimate = work.found(&request, request.estimate(&work.control)?)?;
    give([estimate.value(), estimate.standard_error()])
}
