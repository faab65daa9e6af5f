//! Requests: finding, listing, counting and checking tours.

use gridleap::internal::{self, Stated, Wording};
use gridleap::text::{Form, Labels, Reader};
use gridleap::tour::{self, Attempt, Outcome, Reason, Valid};
use gridleap::{Board, Cell, Control, Integer, Piece, Size};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::bridge::{InvalidTour, Limits, NoTour, Pair, Raise, bytes, control, interruptible, pair, parts};
use crate::tour::Tour;

/// A size, the holes, and the given steps.
type Shape = (Pair, Vec<Pair>, Vec<(u64, Pair)>);
/// The piece, whether the tour is closed, its start and its end.
type Wishes = (Option<String>, Option<bool>, Option<Pair>, Option<Pair>);
/// The marks of holes and of free cells, and the labels.
type Reading = (String, Option<String>, Option<String>);

fn reader((hole, free, labels): Reading) -> PyResult<Reader> {
    let reader = gridleap_host::reader().hole(&hole).raise()?;
    let reader = free.iter().try_fold(reader, |reader, free| reader.free(free)).raise()?;
    Ok(labels.map(|labels| labels.parse::<Labels>()).transpose().raise()?.into_iter().fold(reader, Reader::labels))
}

fn stated((piece, closed, start, end): Wishes) -> PyResult<Stated> {
    let piece = piece.map(|piece| piece.parse::<Piece>()).transpose().raise()?;
    Ok(Stated { piece, closed, start: start.map(Cell::from), end: end.map(Cell::from) })
}

#[pyfunction]
pub fn read_board(py: Python<'_>, text: &[u8], reading: Reading, size: Option<Pair>) -> PyResult<(Shape, Wishes)> {
    let size = size.map(|(rows, cols)| Size::new(rows, cols)).transpose().raise()?;
    let reader = size.into_iter().fold(reader(reading)?, Reader::size);
    let file = py.detach(|| reader.board_file(text)).raise()?;
    let board = &file.board;
    let size = file.board.size();
    let steps = board.given_steps().map(|(step, cell)| (step, pair(cell))).collect();
    let shape = ((size.rows(), size.cols()), board.holes().map(pair).collect(), steps);
    Ok((shape, (file.piece.map(|piece| piece.to_string()), file.closed, file.start.map(pair), file.end.map(pair))))
}

#[pyclass(frozen, module = "gridleap._native")]
pub struct Request {
    stated: Stated,
    request: tour::Request,
}

fn closes(verdict: Result<Valid, Reason>) -> PyResult<bool> {
    verdict.map(|valid| valid.closed).map_err(|reason| InvalidTour::new_err(parts(&reason)))
}

#[pymethods]
impl Request {
    /// `filed` is what the board's file has said.
    #[new]
    fn new(board: Shape, filed: Wishes, wishes: Wishes) -> PyResult<Self> {
        let ((rows, cols), holes, steps) = board;
        let board = Board::new(Size::new(rows, cols).raise()?).with_holes(holes.into_iter().map(Cell::from)).raise()?;
        let board = board.with_steps(steps.into_iter().map(|(step, cell)| (step, cell.into()))).raise()?;
        let stated = stated(wishes)?.and(stated(filed)?).raise()?;
        Ok(Self { request: stated.request(board).raise()?, stated })
    }

    fn solve(&self, py: Python<'_>, method: &str, seed: u64, limits: Limits) -> PyResult<Tour> {
        let request = self.request.clone().method(method.parse::<tour::Method>().raise()?).seed(seed);
        let control = control(limits);
        let outcome = interruptible(py, &control, || request.solve(&control))?.raise()?;
        self.found(py, outcome, &control).map(Tour)
    }

    fn all(&self, py: Python<'_>, seed: u64, limits: Limits) -> PyResult<Tours> {
        let control = control(limits);
        let outcome = interruptible(py, &control, || self.request.clone().seed(seed).all(&control))?;
        Ok(Tours { tours: self.found(py, outcome, &control)?, control })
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
        let cells = cells.as_slice()?.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col));
        let attempt = Attempt::from_cells(cells.collect());
        closes(py.detach(|| self.request.check(&attempt)))
    }

    /// Without `has_board`, the file's own board is used.
    fn check_file(
        &self,
        py: Python<'_>,
        file: &[u8],
        has_board: bool,
        reading: Reading,
        form: Option<&str>,
    ) -> PyResult<bool> {
        let form = form.map(str::parse::<Form>).transpose().raise()?;
        let reader = form.into_iter().fold(reader(reading)?, Reader::form);
        let board = has_board.then_some(self.request.board());
        closes(py.detach(|| internal::check(reader.tour(file, board)?, &self.stated)).raise()?.verdict)
    }
}

impl Request {
    /// A no for the default piece names another that the given steps suit.
    fn found<T>(&self, py: Python<'_>, outcome: Outcome<T>, control: &Control) -> PyResult<T> {
        if let (Outcome::Impossible(reason), None) = (&outcome, &self.stated.piece)
            && let Some(hint) = py.detach(|| internal::other_piece(&self.request, control, Wording::Code))
        {
            let (sentence, kind, cells, evidence) = parts(reason);
            return Err(NoTour::new_err((format!("{sentence}; {hint}"), kind, cells, evidence)));
        }
        outcome.raise()
    }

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
