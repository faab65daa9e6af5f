//! Requests: finding, listing, counting and checking tours.

use gridleap::text::{Form, Reader};
use gridleap::tour::{self, Attempt, Valid};
use gridleap::{Board, Cell, Control, Integer, Piece, Size};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::bridge::{InvalidTour, Limits, Pair, Raise, bytes, control, interruptible, pair, parts};
use crate::tour::Tour;

/// A size, the holes, and the given steps.
type Shape = (Pair, Vec<Pair>, Vec<(u64, Pair)>);

fn shape(board: &Board) -> Shape {
    let steps = board.given_steps().map(|(step, cell)| (step, pair(cell))).collect();
    ((board.size().rows(), board.size().cols()), board.holes().map(pair).collect(), steps)
}

fn reader(hole: &str, free: Option<&str>) -> PyResult<Reader> {
    free.into_iter().try_fold(Reader::new().hole(hole).raise()?, |reader, free| reader.free(free).raise())
}

#[pyfunction]
pub fn read_board(py: Python<'_>, text: &[u8], hole: &str, free: Option<&str>) -> PyResult<Shape> {
    let reader = reader(hole, free)?;
    py.detach(|| reader.board(text).map(|board| shape(&board))).raise()
}

#[pyclass(frozen, module = "gridleap._native")]
pub struct Request {
    closed: bool,
    request: tour::Request,
}

fn verdict(py: Python<'_>, request: &tour::Request, attempt: &Attempt) -> PyResult<bool> {
    py.detach(|| request.check(attempt))
        .map(|Valid { closed, .. }| closed)
        .map_err(|reason| InvalidTour::new_err(parts(&reason)))
}

#[pymethods]
impl Request {
    #[new]
    fn new(board: Shape, piece: &str, closed: bool, start: Option<Pair>, end: Option<Pair>) -> PyResult<Self> {
        let ((rows, cols), holes, steps) = board;
        let board = Board::new(Size::new(rows, cols).raise()?).with_holes(holes.into_iter().map(Cell::from)).raise()?;
        let board = board.with_steps(steps.into_iter().map(|(step, cell)| (step, cell.into()))).raise()?;
        let piece: Piece = piece.parse::<Piece>().raise()?;
        let request = tour::Request::new(board, piece).closed(closed);
        let request = start.into_iter().try_fold(request, |request, cell| request.start(cell.into())).raise()?;
        let request = end.into_iter().try_fold(request, |request, cell| request.end(cell.into())).raise()?;
        Ok(Self { closed, request })
    }

    fn solve(&self, py: Python<'_>, method: &str, seed: u64, limits: Limits) -> PyResult<Tour> {
        let (request, control) =
            (self.request.clone().method(method.parse::<tour::Method>().raise()?).seed(seed), control(limits));
        interruptible(py, &control, || request.solve(&control))?.raise()?.raise().map(Tour)
    }

    fn all(&self, py: Python<'_>, seed: u64, limits: Limits) -> PyResult<Tours> {
        let control = control(limits);
        let tours = interruptible(py, &control, || self.request.clone().seed(seed).all(&control))?.raise()?;
        Ok(Tours { tours, control })
    }

    fn count(&self, py: Python<'_>, distinct: bool, up_to: Option<&[u8]>, limits: Limits) -> PyResult<Vec<u8>> {
        let (counter, control) = (self.counter(distinct, up_to), control(limits));
        Ok(bytes(&interruptible(py, &control, || counter.total(&control))?.raise()?))
    }

    fn count_by_start(
        &self,
        py: Python<'_>,
        distinct: bool,
        up_to: Option<&[u8]>,
        limits: Limits,
    ) -> PyResult<Vec<(Pair, Vec<u8>)>> {
        let (counter, control) = (self.counter(distinct, up_to), control(limits));
        let counts = interruptible(py, &control, || counter.by_start(&control))?.raise()?;
        Ok(counts.iter().map(|(cell, count)| (pair(*cell), bytes(count))).collect())
    }

    fn check_grid(&self, py: Python<'_>, size: Pair, steps: PyReadonlyArray1<'_, u32>) -> PyResult<bool> {
        verdict(
            py,
            &self.request,
            &Attempt::from_grid(Size::new(size.0, size.1).raise()?, steps.as_slice()?.to_vec()).raise()?,
        )
    }

    fn check_cells(&self, py: Python<'_>, cells: PyReadonlyArray1<'_, u32>) -> PyResult<bool> {
        let cells = cells.as_slice()?.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col));
        verdict(py, &self.request, &Attempt::from_cells(cells.collect()))
    }

    /// `stated` says whether the user gave the board, and the piece; else the text's own are used.
    fn check_text(
        &self,
        py: Python<'_>,
        text: &[u8],
        stated: (bool, bool),
        marks: (String, Option<String>),
        form: Option<&str>,
    ) -> PyResult<bool> {
        let form = form.map(str::parse::<Form>).transpose().raise()?;
        let reader = form.into_iter().fold(reader(&marks.0, marks.1.as_deref())?, Reader::form);
        let file = py.detach(|| reader.tour(text, stated.0.then_some(self.request.board()))).raise()?;
        let piece = file.piece.filter(|_| !stated.1).unwrap_or_else(|| self.request.piece().clone());
        verdict(py, &tour::Request::new(file.board, piece).closed(self.closed), &file.attempt)
    }
}

impl Request {
    fn counter(&self, distinct: bool, up_to: Option<&[u8]>) -> tour::Counter {
        up_to
            .map(Integer::from_signed_le_bytes)
            .into_iter()
            .fold(self.request.counter().distinct(distinct), tour::Counter::up_to)
    }
}

#[pyclass(module = "gridleap._native")]
pub struct Tours {
    tours: tour::Tours,
    control: Control,
}

#[pymethods]
impl Tours {
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Tour>> {
        Ok(interruptible(py, &self.control, || self.tours.next())?.transpose().raise()?.map(Tour))
    }
}
