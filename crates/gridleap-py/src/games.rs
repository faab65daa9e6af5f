//! Hints and longest paths.

use gridleap::tour::{Attempt, Hint, Request};
use pyo3::prelude::*;

use crate::bridge::{Limits, Pair, Raise, control, interruptible, invalid, pair, pairs};
use crate::figure::no_tour;
use crate::request;
use crate::tour::Tour;

/// The status, each move's verdict, and for a lost game its last winnable step, the moves instead, the reason,
/// and whether other moves were left undecided.
pub type Advice = (&'static str, Vec<(Pair, String)>, Option<(u64, Vec<Pair>, PyErr, bool)>);

pub fn hint(py: Python<'_>, request: &Request, game: &Attempt, limits: Limits) -> PyResult<Advice> {
    let control = control(limits);
    let hint = interruptible(py, &control, || request.hint(game, &control))?;
    Ok(match hint.map_err(|fault| invalid(&fault))? {
        Hint::Complete => ("complete", Vec::new(), None),
        Hint::Winnable(moves) => {
            ("winnable", moves.into_iter().map(|(cell, verdict)| (pair(cell), verdict.to_string())).collect(), None)
        }
        Hint::Lost(loss) => {
            let reason = no_tour(py, &loss.position, loss.reason, None);
            ("lost", Vec::new(), Some((loss.last_winnable, pairs(&loss.instead), reason, loss.undecided.is_some())))
        }
        Hint::Undecided(undecided) => Err(undecided).raise()?,
    })
}

/// The path, and the bound on its length.
#[pyfunction]
pub fn longest(py: Python<'_>, asked: &request::Request, limits: Limits) -> PyResult<(Tour, u64)> {
    let control = control(limits);
    let outcome = interruptible(py, &control, || asked.request.longest(&control))?.raise()?;
    let longest = asked.found(py, outcome, &control)?;
    Ok((Tour::solving(&asked.request, longest.tour), longest.bound))
}
