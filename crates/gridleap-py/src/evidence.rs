//! Proofs that there is no tour, and traces of a method at work.

use gridleap::draw;
use gridleap::tour::Method;
use pyo3::prelude::*;

use crate::bridge::{Limits, Raise, control, interruptible};
use crate::request::Request;

/// The model and the proof, unless there is a tour.
#[pyfunction]
pub fn proof(py: Python<'_>, asked: &Request, limits: Limits) -> PyResult<Option<(String, String)>> {
    let control = control(limits);
    let proof = interruptible(py, &control, || asked.request.proof(&control))?.raise()?.raise()?;
    Ok(proof.map(|proof| (proof.model, proof.proof)))
}

#[pyfunction]
pub fn trace(py: Python<'_>, asked: &Request, method: &str, seed: u64, limits: Limits) -> PyResult<Vec<u8>> {
    let request = asked.request.clone().method(method.parse::<Method>().raise()?).seed(seed);
    let control = control(limits);
    interruptible(py, &control, || draw::trace(&request, &control))?.raise()
}
