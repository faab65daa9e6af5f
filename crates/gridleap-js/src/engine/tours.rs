//! Finding and listing tours. Each crosses as its plan.

use gridleap::tour::{Method, Request};
use wasm_bindgen::prelude::*;

use super::Work;
use crate::bridge::{Bytes, Result, give, take};

/// The plan, and for a method that goes step by step, how many numbers it wrote.
#[wasm_bindgen(unchecked_return_type = "[Uint8Array, bigint | undefined]")]
pub fn tour(limits: JsValue, request: JsValue, method: &str, seed: u64) -> Result {
    let work = Work::new(limits)?;
    let method: Method = method.parse()?;
    let request = take::<Request>(request)?.method(method).seed(seed);
    let (outcome, tried) = request.solve_and_count(&work.control)?;
    let tried = method.goes_step_by_step().then_some(tried);
    give((Bytes(work.found_after(&request, outcome, tried)?.to_bytes()), tried))
}

#[wasm_bindgen(unchecked_return_type = "Uint8Array[]")]
pub fn tours(limits: JsValue, request: JsValue, seed: u64, up_to: usize) -> Result {
    let work = Work::new(limits)?;
    let request = take::<Request>(request)?.seed(seed);
    let mut plans = Vec::new();
    let mut bytes = 0;
    for tour in work.found(&request, request.all(&work.control))?.take(up_to) {
        let plan = tour?.to_bytes();
        bytes += (size_of::<Bytes>() + plan.capacity()) as u64;
        work.control.require_memory(bytes)?;
        plans.push(Bytes(plan));
    }
    give(plans)
}
