//! Boards and what is asked of them, as plain Python values.

use gridleap::internal::Stated;
use gridleap::text::Reader;
use gridleap::{Board, Cell, Size};
use pyo3::prelude::*;

use crate::bridge::{Pair, Raise, named, pair, pairs};

/// A size, the holes, the given steps, the walls and the wrapping.
pub type Shape = (Pair, Vec<Pair>, Vec<(u64, Pair)>, Vec<(Pair, Pair)>, Option<String>);
/// The piece, whether the tour is closed, its start, its end, the cells to reach in order, and whether walls were drawn.
pub type Wishes = (Option<String>, Option<bool>, Option<Pair>, Option<Pair>, Vec<Pair>, bool);

/// How to read a file: Python's `Reading`.
#[derive(FromPyObject)]
pub struct Reading {
    hole: String,
    free: Option<String>,
    labels: Option<String>,
    form: Option<String>,
    size: Option<Pair>,
    walls: Option<bool>,
    from_: Option<u32>,
}

pub fn board(((rows, cols), holes, steps, walls, wrap): Shape) -> PyResult<Board> {
    let board = Board::new(Size::new(rows, cols).raise()?).with_holes(holes.into_iter().map(Cell::from)).raise()?;
    let board = board.with_steps(steps.into_iter().map(|(step, cell)| (step, cell.into()))).raise()?;
    let board = board.with_walls(walls.into_iter().map(|(a, b)| [a.into(), b.into()])).raise()?;
    Ok(named(wrap)?.into_iter().fold(board, Board::with_wrap))
}

pub fn shape(board: &Board) -> Shape {
    (
        (board.size().rows(), board.size().cols()),
        board.holes().map(pair).collect(),
        board.given_steps().map(|(step, cell)| (step, pair(cell))).collect(),
        board.walls().map(|[a, b]| (pair(a), pair(b))).collect(),
        board.wrap().map(|wrap| wrap.to_string()),
    )
}

pub fn stated((piece, closed, start, end, via, has_drawn_walls): Wishes) -> PyResult<Stated> {
    Ok(Stated {
        piece: named(piece)?,
        closed,
        start: start.map(Cell::from),
        end: end.map(Cell::from),
        via: via.into_iter().map(Cell::from).collect(),
        has_drawn_walls,
        ..Stated::default()
    })
}

pub fn wishes(stated: Stated) -> Wishes {
    let piece = stated.piece.map(|piece| piece.to_string());
    (piece, stated.closed, stated.start.map(pair), stated.end.map(pair), pairs(&stated.via), stated.has_drawn_walls)
}

impl Reading {
    pub fn reader(self) -> PyResult<Reader> {
        let mut reader = gridleap_host::reader().hole(&self.hole).raise()?;
        if let Some(free) = &self.free {
            reader = reader.free(free).raise()?;
        }
        if let Some(labels) = named(self.labels)? {
            reader = reader.labels(labels);
        }
        if let Some(form) = named(self.form)? {
            reader = reader.form(form);
        }
        if let Some((rows, cols)) = self.size {
            reader = reader.size(Size::new(rows, cols).raise()?);
        }
        if let Some(has_walls) = self.walls {
            reader = reader.walls(has_walls);
        }
        if let Some(first) = self.from_ {
            reader = reader.count_from(first).raise()?;
        }
        Ok(reader)
    }
}

#[pyfunction]
pub fn read_board(py: Python<'_>, text: &[u8], reading: Reading, is_zip: bool) -> PyResult<(Shape, Wishes)> {
    let reader = reading.reader()?;
    let file = py.detach(|| if is_zip { reader.zip(text) } else { reader.board_file(text) }).raise()?;
    Ok((shape(&file.board), wishes(Stated::of(&file))))
}
