//! Someone's own steps: checks, hints and longest paths.

use gridleap::Cell;
use gridleap::text::{CheckedFile, Reader};
use gridleap::tour::{self, Attempt, Hint, Reason, Valid};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::board::{Board, Keywords, Reading};
use crate::bridge::{Limits, Pair, Raise, control, interruptible, invalid, pair, pairs};
use crate::figure::no_tour;
use crate::request::Request;
use crate::tour::Tour;

/// The status, each move's verdict, and for a lost game its last winnable step, the moves instead, the reason,
/// and whether other moves were left undecided.
type Advice = (&'static str, Vec<(Pair, String)>, Option<(u64, Vec<Pair>, PyErr, bool)>);

/// A tour or a game, and the request that it is held against.
#[pyclass(frozen, module = "gridleap._native")]
pub struct Game {
    request: tour::Request,
    attempt: Attempt,
    verdict: Result<Valid, Reason>,
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, asked: &Request, cells: PyReadonlyArray1<'_, u32>) -> PyResult<Self> {
        let cells = cells.as_slice()?.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col));
        let attempt = Attempt::from_cells(cells.collect());
        Ok(Self { verdict: py.detach(|| asked.0.check(&attempt)), request: asked.0.clone(), attempt })
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        text: &[u8],
        reading: Reading,
        board: Option<&Board>,
        keywords: Keywords,
        is_whole: bool,
    ) -> PyResult<Self> {
        let (reader, rules) = (reading.reader()?, keywords.rules(board)?);
        let read = if is_whole { Reader::tour } else { Reader::game };
        let checked = py.detach(|| read(&reader, text, board.map(|board| board.request.board()))?.check(rules));
        let CheckedFile { request, attempt, verdict, .. } = checked.raise()?;
        Ok(Self { request, attempt, verdict })
    }

    /// Raises the first fault of a tour that is not valid.
    fn is_closed(&self) -> PyResult<bool> {
        self.verdict.as_ref().map(|valid| valid.closed).map_err(invalid)
    }

    fn hint(&self, py: Python<'_>, limits: Limits) -> PyResult<Advice> {
        let control = control(limits);
        let hint = interruptible(py, &control, || self.request.hint(&self.attempt, &control))?;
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
}

/// The path, and the bound on its length.
#[pyfunction]
pub fn longest(py: Python<'_>, asked: &Request, limits: Limits) -> PyResult<(Tour, u64)> {
    let control = control(limits);
    let outcome = interruptible(py, &control, || asked.0.longest(&control))?.raise()?;
    let longest = asked.found(py, outcome, &control)?;
    Ok((Tour::solving(&asked.0, longest.tour), longest.bound))
}
