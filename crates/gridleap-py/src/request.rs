//! Requests: finding, listing, counting and checking tours.

use std::sync::Mutex;

use gridleap::internal::{self, Checked, Stated, Wording};
use gridleap::tour::{self, Attempt, Outcome, Reason, Valid};
use gridleap::{Cell, Control, Integer, Size, draw};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::board::{Reading, Shape, Wishes, board, stated};
use crate::bridge::{Limits, Pair, Raise, bytes, control, interruptible, invalid, named, pair, undecided};
use crate::figure::{Figure, no_tour};
use crate::games::{Advice, hint};
use crate::tour::Tour;

#[pyclass(frozen, module = "gridleap._native")]
pub struct Request {
    stated: Stated,
    pub request: tour::Request,
}

fn closes(verdict: Result<Valid, Reason>) -> PyResult<bool> {
    verdict.map(|valid| valid.closed).map_err(|reason| invalid(&reason))
}

#[pymethods]
impl Request {
    /// `filed` is what the board's file has said. Without a shape, only the calls that take a file may follow.
    #[new]
    #[pyo3(signature = (shape, filed, wishes, wrap, symmetry, is_game = false))]
    fn new(
        shape: Option<Shape>,
        filed: Wishes,
        wishes: Wishes,
        wrap: Option<String>,
        symmetry: Option<String>,
        is_game: bool,
    ) -> PyResult<Self> {
        let asked = Stated { wrap: named(wrap)?, symmetry: named(symmetry)?, ..stated(wishes)? };
        let stated = asked.and(stated(filed)?).raise()?;
        let request = match shape.map(board).transpose()? {
            Some(board) if is_game => stated.request_for_game(board),
            Some(board) => stated.request(board),
            None => Stated::default().request(Size::square(1).raise()?.into()),
        };
        Ok(Self { request: request.raise()?, stated })
    }

    fn draw(&self) -> Figure {
        let request = self.request.clone();
        Figure::new(move |format| draw::path(&request, &[], format))
    }

    fn solve(&self, py: Python<'_>, method: &str, seed: u64, limits: Limits) -> PyResult<Tour> {
        let request = self.request.clone().method(method.parse::<tour::Method>().raise()?).seed(seed);
        let control = control(limits);
        let outcome = interruptible(py, &control, || request.solve(&control))?.raise()?;
        Ok(Tour::solving(&self.request, self.found(py, outcome, &control)?))
    }

    fn all(&self, py: Python<'_>, seed: u64, limits: Limits) -> PyResult<Tours> {
        let control = control(limits);
        let outcome = interruptible(py, &control, || self.request.clone().seed(seed).all(&control))?;
        Ok(Tours { tours: Mutex::new(self.found(py, outcome, &control)?), request: self.request.clone(), control })
    }

    fn count(&self, py: Python<'_>, distinct: bool, up_to: Option<&[u8]>, limits: Limits) -> PyResult<Vec<u8>> {
        let counter = self.counter(distinct, up_to);
        let control = control(limits);
        Ok(bytes(&interruptible(py, &control, || counter.total(&control))?.raise()?))
    }

    fn count_by_start(
        &self,
        py: Python<'_>,
        distinct: bool,
        up_to: Option<&[u8]>,
        limits: Limits,
    ) -> PyResult<Vec<(Pair, Vec<u8>)>> {
        let counter = self.counter(distinct, up_to);
        let control = control(limits);
        let counts = interruptible(py, &control, || counter.by_start(&control))?.raise()?;
        Ok(counts.iter().map(|(cell, count)| (pair(*cell), bytes(count))).collect())
    }

    fn check_cells(&self, py: Python<'_>, cells: PyReadonlyArray1<'_, u32>) -> PyResult<bool> {
        let attempt = attempt(&cells)?;
        closes(py.detach(|| self.request.check(&attempt)))
    }

    fn check_file(&self, py: Python<'_>, file: File) -> PyResult<bool> {
        let (text, has_board, reading) = file;
        let reader = reading.reader()?;
        let board = has_board.then_some(self.request.board());
        closes(py.detach(|| internal::check(reader.tour(&text[..], board)?, &self.stated)).raise()?.verdict)
    }

    fn hint_cells(&self, py: Python<'_>, cells: PyReadonlyArray1<'_, u32>, limits: Limits) -> PyResult<Advice> {
        hint(py, &self.request, &attempt(&cells)?, limits)
    }

    fn hint_file(&self, py: Python<'_>, file: File, limits: Limits) -> PyResult<Advice> {
        let (text, has_board, reading) = file;
        let reader = reading.reader()?;
        let board = has_board.then_some(self.request.board());
        let Checked { request, attempt, .. } =
            py.detach(|| internal::check_game(reader.game(&text[..], board)?, &self.stated)).raise()?;
        hint(py, &request, &attempt, limits)
    }
}

/// Its bytes, whether the request's board stands in for its own, and how to read it.
type File = (PyBackedBytes, bool, Reading);

fn attempt(cells: &PyReadonlyArray1<'_, u32>) -> PyResult<Attempt> {
    Ok(Attempt::from_cells(cells.as_slice()?.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col)).collect()))
}

impl Request {
    /// The errors draw themselves. A no for the default piece names another that the given steps suit.
    pub fn found<T>(&self, py: Python<'_>, outcome: Outcome<T>, control: &Control) -> PyResult<T> {
        match outcome {
            Outcome::Found(answer) => Ok(answer),
            Outcome::Impossible(reason) => {
                let other_piece = || py.detach(|| internal::other_piece(&self.request, control, Wording::Code));
                Err(no_tour(py, &self.request, reason, self.stated.piece.is_none().then(other_piece).flatten()))
            }
            Outcome::Undecided(stuck) => {
                let request = self.request.clone();
                let error = undecided(&stuck);
                Err(Figure::new(move |format| draw::path(&request, stuck.cells(), format)).illustrate(py, error))
            }
        }
    }

    fn counter(&self, distinct: bool, up_to: Option<&[u8]>) -> tour::Counter {
        up_to
            .map(Integer::from_signed_le_bytes)
            .into_iter()
            .fold(self.request.counter().distinct(distinct), tour::Counter::up_to)
    }
}

#[pyclass(frozen, module = "gridleap._native")]
pub struct Tours {
    /// Threads may share a listing, and then take turns.
    tours: Mutex<tour::Tours>,
    request: tour::Request,
    control: Control,
}

#[pymethods]
impl Tours {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Tour>> {
        let next = interruptible(py, &self.control, || self.tours.lock().ok()?.next())?;
        Ok(next.transpose().raise()?.map(|tour| Tour::solving(&self.request, tour)))
    }
}
