//! Hints.

use gridleap::tour::{Attempt, Hint, Request};
use pyo3::prelude::*;

use crate::bridge::{InvalidTour, Limits, Pair, Raise, control, interruptible, pair, pairs, parts};
use crate::figure::no_tour;

/// The status, each move's verdict, and for a lost game its last winnable step, the moves instead, the reason,
/// and whether other moves were left undecided.
pub type Advice = (&'static str, Vec<(Pair, String)>, Option<(u64, Vec<Pair>, PyErr, bool)>);

pub fn hint(py: Python<'_>, request: &Request, game: &Attempt, limits: Limits) -> PyResult<Advice> {
    let control = control(limits);
    let hint = interruptible(py, &control, || request.hint(game, &control))?;
    Ok(match hint.map_err(|fault| InvalidTour::new_err(parts(&fault)))? {
        Hint::Complete => ("complete", Vec::new(), None),
        Hint::Winnable(moves) => {
            ("winnable", moves.into_iter().map(|(cell, prospect)| (pair(cell), prospect.to_string())).collect(), None)
        }
        Hint::Lost(loss) => {
            let reason = no_tour(py, &loss.position, loss.reason, None);
            ("lost", Vec::new(), Some((loss.last_winnable, pairs(&loss.instead), reason, loss.undecided.is_some())))
        }
        Hint::Undecided(undecided) => Err(undecided).raise()?,
    })
}
