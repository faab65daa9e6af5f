//! Spirals.

use gridleap::spiral::{self, BigSpiral, Direction, Numbering, Point, Shape, Turn};
use gridleap::{Cell, Control, Error, Integer, Piece, draw, text};
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::board::Board;
use crate::bridge::{BATCH, BLOCK, Pair, Raise, bytes, in_blocks, interruptible, pair};

/// Counts from 0; the Python half adds the first number.
#[pyclass(frozen, module = "gridleap._native")]
pub struct Spiral(spiral::Spiral);

#[pymethods]
impl Spiral {
    #[new]
    fn new(shape: &str, first: &str, turn: &str) -> PyResult<Self> {
        let shape = shape.parse::<Shape>().raise()?;
        let first = first.parse::<Direction>().raise()?;
        let turn = turn.parse::<Turn>().raise()?;
        Ok(Self(spiral::Spiral::new(shape, first, turn).raise()?.first_number(0)))
    }

    fn point(&self, py: Python<'_>, number: &[u8], start: &[u8]) -> PyResult<(Vec<u8>, Vec<u8>)> {
        let (x, y) = py.detach(|| self.big(start).point(&Integer::from_signed_le_bytes(number))).raise()?;
        Ok((bytes(&x), bytes(&y)))
    }

    fn number(&self, py: Python<'_>, x: &[u8], y: &[u8], start: &[u8]) -> PyResult<Vec<u8>> {
        Ok(bytes(
            &py.detach(|| self.big(start).number(&Integer::from_signed_le_bytes(x), &Integer::from_signed_le_bytes(y)))
                .raise()?,
        ))
    }

    fn points_at(
        &self,
        numbers: PyReadonlyArray1<'_, u64>,
        start: u64,
        mut out: PyReadwriteArray1<'_, i64>,
    ) -> PyResult<()> {
        let spiral = self.0.first_number(start);
        let mut points = [Point::default(); BLOCK];
        in_blocks(&numbers, &mut out, |numbers: &[[u64; 1]], out: &mut [[i64; 2]]| {
            spiral.fill_points(numbers.as_flattened(), &mut points[..out.len()]).map_err(|error| error.to_string())?;
            for (slot, point) in out.iter_mut().zip(&points) {
                *slot = [point.x, point.y];
            }
            Ok(())
        })
    }

    fn numbers_at(
        &self,
        pairs: PyReadonlyArray1<'_, i64>,
        start: u64,
        mut out: PyReadwriteArray1<'_, u64>,
    ) -> PyResult<()> {
        let spiral = self.0.first_number(start);
        let mut points = [Point::default(); BLOCK];
        in_blocks(&pairs, &mut out, |pairs: &[[i64; 2]], out: &mut [[u64; 1]]| {
            for (point, &[x, y]) in points.iter_mut().zip(pairs) {
                *point = Point::new(x, y);
            }
            spiral.fill_numbers(&points[..pairs.len()], out.as_flattened_mut()).map_err(|error| error.to_string())
        })
    }

    fn rings(&self, first: u64, after: u64, is_nearest: bool) -> PyResult<Points> {
        Ok(Points(if is_nearest {
            Box::new(self.0.rings_nearest(first..after).raise()?)
        } else {
            Box::new(self.0.rings(first..after))
        }))
    }

    fn order(&self, board: &Board, centre: Option<Pair>, inward: bool, nearest: bool, start: u64) -> PyResult<Order> {
        let spiral = self.0.first_number(start);
        let board = board.request.board();
        let order =
            if inward { spiral.inward(board.size()) } else { spiral.outward(board.size(), centre.map(Cell::from)) };
        let numbering = Numbering::from(order.raise()?).on(board.clone()).raise()?;
        Ok(Order(if nearest { numbering.nearest().raise()? } else { numbering }))
    }

    /// Up to `most` indices.
    fn walk(&self, py: Python<'_>, piece: &str, most: usize) -> PyResult<Vec<u64>> {
        Ok(walk(py, self.0, piece, most)?.into_iter().map(|step| step.0).collect())
    }

    fn draw_walk(&self, py: Python<'_>, piece: &str, most: usize, start: u64, format: &str) -> PyResult<Vec<u8>> {
        let steps = walk(py, self.0.first_number(start), piece, most)?;
        let format = format.parse::<draw::Format>().raise()?;
        py.detach(|| draw::walk(&steps, format)).raise()
    }

    fn draw_ulam(&self, py: Python<'_>, side: u32, start: u64, format: &str) -> PyResult<Vec<u8>> {
        let format = format.parse::<draw::Format>().raise()?;
        py.detach(|| draw::ulam(&self.0.first_number(start), side, format)).raise()
    }
}

impl Spiral {
    fn big(&self, start: &[u8]) -> BigSpiral {
        BigSpiral::from(self.0).first_number(Integer::from_signed_le_bytes(start))
    }
}

fn walk(py: Python<'_>, spiral: spiral::Spiral, piece: &str, most: usize) -> PyResult<Vec<(u64, Point)>> {
    let mut walk = spiral.walk(&piece.parse::<Piece>().raise()?).raise()?.take(most).peekable();
    let mut steps = Vec::new();
    while walk.peek().is_some() {
        py.detach(|| steps.extend(walk.by_ref().take(BATCH / 4)));
        py.check_signals()?;
    }
    Ok(steps)
}

#[pyclass(module = "gridleap._native")]
pub struct Points(Box<dyn Iterator<Item = Point> + Send + Sync>);

#[pymethods]
impl Points {
    fn take(&mut self, most: usize) -> Vec<(i64, i64)> {
        self.0.by_ref().take(most.min(BATCH)).map(|point| (point.x, point.y)).collect()
    }
}

#[pyclass(module = "gridleap._native")]
pub struct Cells(Box<dyn Iterator<Item = Cell> + Send + Sync>);

#[pymethods]
impl Cells {
    fn take(&mut self, most: usize) -> Vec<Pair> {
        self.0.by_ref().take(most.min(BATCH)).map(pair).collect()
    }
}

#[pyclass(frozen, module = "gridleap._native")]
pub struct Order(Numbering);

#[pymethods]
impl Order {
    fn cell_count(&self) -> u64 {
        self.0.cell_count()
    }

    fn number_at(&self, py: Python<'_>, cell: Pair) -> PyResult<Option<u64>> {
        let cell = self.0.size().require(cell.into()).raise()?;
        py.detach(|| self.0.number_at(cell)).raise()
    }

    fn cell_at(&self, py: Python<'_>, number: u64) -> PyResult<Option<Pair>> {
        Ok(py.detach(|| self.0.cell_at(number)).raise()?.map(pair))
    }

    fn cells(&self) -> Cells {
        Cells(self.0.cells())
    }

    /// Each cell's number, in reading order. It leaves the holes as they are.
    fn fill(&self, py: Python<'_>, start: i64, mut out: PyReadwriteArray1<'_, i64>) -> PyResult<()> {
        let out = out.as_slice_mut()?;
        let cols = self.0.size().cols() as usize;
        let mut cells = (0..).zip(self.0.cells()).peekable();
        while cells.peek().is_some() {
            py.detach(|| {
                for (index, cell) in cells.by_ref().take(BATCH) {
                    if let Some(slot) = out.get_mut(cell.row as usize * cols + cell.col as usize) {
                        *slot = start + index;
                    }
                }
            });
            py.check_signals()?;
        }
        Ok(())
    }

    fn draw(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        let format = format.parse::<draw::Format>().raise()?;
        gridleap_host::require_memory(self.0.size().area().min(1 << 28)).raise()?;
        py.detach(|| draw::spiral(self.0.clone(), format)).raise()
    }
}

#[pyfunction]
pub fn tap(py: Python<'_>, queries: &[u8]) -> PyResult<Vec<u8>> {
    let mut answers = Vec::new();
    if let Err(error) = interruptible(py, &Control::new(), || text::spiral_tap(queries, &mut answers))? {
        return Err(error.downcast::<Error>()?).raise();
    }
    Ok(answers)
}
