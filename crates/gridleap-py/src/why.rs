//! What shows why there is no tour: longest paths, proofs and traces.

use gridleap::draw;
use gridleap::tour::Method;
use pyo3::prelude::*;

use crate::bridge::{Limits, Raise, control, interruptible};
use crate::request::Request;
use crate::tour::Tour;

/// The path, and the bound on its length.
#[pyfunction]
pub fn longest(py: Python<'_>, asked: &Request, limits: Limits) -> PyResult<(Tour, u64)> {
    let control = control(limits);
    let outcome = interruptible(py, &control, || asked.request.longest(&control))?.raise()?;
    let longest = asked.found(py, outcome, &control)?;
    Ok((Tour::solving(&asked.request, longest.tour), longest.bound))
}

/// The model and the proof, unless there is a tour.
#[pyfunction]
pub fn prove(py: Python<'_>, asked: &Request, limits: Limits) -> PyResult<Option<(String, String)>> {
    let prover = asked.request.prover().raise()?;
    let control = control(limits);
    // Finding a tour is far quicker than meeting one in the search for a proof.
    if interruptible(py, &control, || asked.request.solve(&control))?.raise()?.found().is_some() {
        return Ok(None);
    }
    Ok(interruptible(py, &control, || prover.prove(&control))?.raise()?.map(|proof| (proof.model, proof.proof)))
}

#[pyfunction]
pub fn trace(py: Python<'_>, asked: &Request, method: &str, seed: u64, limits: Limits) -> PyResult<Vec<u8>> {
    let request = asked.request.clone().method(method.parse::<Method>().raise()?).seed(seed);
    let control = control(limits);
    interruptible(py, &control, || draw::trace(&request, &control))?.raise()
}
