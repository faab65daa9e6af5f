//! Proofs that there is no tour, and traces of a method at work.

use gridleap::draw;
use gridleap::tour::{Method, ProofOutcome};
use pyo3::prelude::*;

use crate::bridge::{Limits, Raise, control, interruptible, undecided};
use crate::request::Request;

/// The model and the proof, unless there is a tour.
#[pyfunction]
pub fn proof(py: Python<'_>, asked: &Request, limits: Limits) -> PyResult<Option<(String, String)>> {
    let control = control(limits);
    match interruptible(py, &control, || asked.0.proof(&control))?.raise()? {
        ProofOutcome::Proved(proof) => Ok(Some((proof.model, proof.proof))),
        ProofOutcome::TourExists => Ok(None),
        ProofOutcome::Undecided(stop) => Err(undecided(&stop)),
    }
}

#[pyfunction]
pub fn trace(py: Python<'_>, asked: &Request, method: &str, seed: u64, limits: Limits) -> PyResult<Vec<u8>> {
    let request = asked.0.clone().method(method.parse::<Method>().raise()?).seed(seed);
    let control = control(limits);
    interruptible(py, &control, || draw::trace(&request, &control))?.raise()
}
