//! A tour: look-ups, windows, files and pictures.

use std::path::PathBuf;

use gridleap::text::{self, Listing, Part};
use gridleap::tour::{Request, StepInt};
use gridleap::{Cell, Control, Size, draw};
use gridleap_host::Replacement;
use numpy::{Element, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::board::Board;
use crate::bridge::{BATCH, BLOCK, Pair, Raise, in_blocks, interruptible, pair};
use crate::files::naming;

#[pyclass(frozen, module = "gridleap._native")]
pub struct Tour {
    pub tour: gridleap::tour::Tour,
    /// For marking the given steps in a picture.
    request: Request,
}

fn window(window: Option<(Pair, Pair)>) -> PyResult<Option<(Cell, Size)>> {
    window.map(|(corner, (rows, cols))| Ok((corner.into(), Size::new(rows, cols).raise()?))).transpose()
}

#[pymethods]
impl Tour {
    #[new]
    fn new(py: Python<'_>, plan: &[u8]) -> PyResult<Self> {
        let tour = py.detach(|| gridleap::tour::Tour::from_bytes(plan)).raise()?;
        Ok(Self { request: Request::new(tour.board(), tour.piece().clone()), tour })
    }

    fn plan(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.tour.to_bytes())
    }

    /// The shape, the number of steps, the piece, and whether it is closed.
    fn facts(&self) -> (Pair, u64, String, bool) {
        (
            (self.tour.size().rows(), self.tour.size().cols()),
            self.tour.step_count(),
            self.tour.piece().to_string(),
            self.tour.is_closed(),
        )
    }

    fn board(&self) -> PyResult<Board> {
        Board::bare(self.tour.board())
    }

    fn cell_at(&self, step: u64) -> Option<Pair> {
        self.tour.cell_at(step).map(pair)
    }

    /// Whether they are a leap apart without crossing a seam.
    fn joins(&self, one: Pair, other: Pair) -> bool {
        self.tour.piece().joins(one.into(), other.into())
    }

    fn step_at(&self, cell: Pair) -> u64 {
        self.tour.step_at(cell.into()).unwrap_or(0)
    }

    fn cells_at(&self, steps: PyReadonlyArray1<'_, u64>, mut out: PyReadwriteArray1<'_, i64>) -> PyResult<()> {
        let mut block = [Cell::default(); BLOCK];
        in_blocks(&steps, &mut out, |steps: &[[u64; 1]], out: &mut [[i64; 2]]| {
            let cells = &mut block[..steps.len()];
            self.tour.fill_cells(steps.as_flattened(), cells).map_err(|error| error.to_string())?;
            for (slot, cell) in out.iter_mut().zip(cells) {
                *slot = [cell.row.into(), cell.col.into()];
            }
            Ok(())
        })
    }

    fn steps_at(&self, cells: PyReadonlyArray1<'_, i64>, mut out: PyReadwriteArray1<'_, u64>) -> PyResult<()> {
        let mut block = [Cell::default(); BLOCK];
        in_blocks(&cells, &mut out, |pairs: &[[i64; 2]], out: &mut [[u64; 1]]| {
            let cells = &mut block[..pairs.len()];
            for (cell, &[row, col]) in cells.iter_mut().zip(pairs) {
                let lines = u32::try_from(row).ok().zip(u32::try_from(col).ok());
                *cell =
                    lines.ok_or_else(|| format!("cell ({row}, {col}) is off the {} board", self.tour.size()))?.into();
            }
            self.tour.fill_steps(cells, out.as_flattened_mut()).map_err(|error| error.to_string())
        })
    }

    fn fill32(&self, corner: Pair, cols: u32, out: PyReadwriteArray1<'_, u32>) -> PyResult<()> {
        self.fill(corner, cols, out)
    }

    fn fill64(&self, corner: Pair, cols: u32, out: PyReadwriteArray1<'_, u64>) -> PyResult<()> {
        self.fill(corner, cols, out)
    }

    fn draw(&self, py: Python<'_>, format: &str, part: Option<(Pair, Pair)>, is_bare: bool) -> PyResult<Vec<u8>> {
        let format = format.parse::<draw::Format>().raise()?;
        let part = window(part)?;
        let Self { request, tour } = self;
        py.detach(|| if is_bare { draw::line(tour, part, format) } else { draw::solution(request, tour, part, format) })
            .raise()
    }

    /// The grid of a window, as the program prints it.
    fn grid(&self, py: Python<'_>, size: Pair) -> PyResult<Vec<u8>> {
        let part = Part::Window(Cell::default(), Size::new(size.0, size.1).raise()?);
        let listing = Listing::new(&self.tour.board(), part, text::Format::Grid).raise()?;
        let mut grid = Vec::new();
        py.detach(|| listing.write(&self.tour, &mut grid, &Control::new()))?;
        Ok(grid)
    }

    fn write(&self, py: Python<'_>, path: PathBuf, format: &str, part: Option<(Pair, Pair)>) -> PyResult<()> {
        let part = window(part)?.map_or(Part::Whole, |(corner, size)| Part::Window(corner, size));
        let listing = Listing::new(&self.tour.board(), part, format.parse::<text::Format>().raise()?).raise()?;
        let mut file = Replacement::open(&path, |_| {}).map_err(naming(&path))?;
        let control = Control::new();
        interruptible(py, &control, || listing.write(&self.tour, &mut file, &control))?.map_err(naming(&path))?;
        py.detach(|| file.commit()).map_err(naming(&path))
    }
}

impl Tour {
    pub fn solving(request: &Request, tour: gridleap::tour::Tour) -> Self {
        Self { tour, request: request.clone() }
    }

    fn fill<T: StepInt + Element + Send>(
        &self,
        (mut row, col): Pair,
        cols: u32,
        mut out: PyReadwriteArray1<'_, T>,
    ) -> PyResult<()> {
        let py = out.py();
        let width = (cols as usize).max(1);
        for rows in out.as_slice_mut()?.chunks_mut((16 * BATCH).next_multiple_of(width)) {
            let window = Size::new((rows.len() / width) as u32, cols).raise()?;
            py.detach(|| self.tour.fill(Cell::new(row, col), window, rows)).raise()?;
            row += window.rows();
            py.check_signals()?;
        }
        Ok(())
    }
}
