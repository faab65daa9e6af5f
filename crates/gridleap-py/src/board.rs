//! Boards and what is asked of them, as plain Python values.

use gridleap::internal::{self, Stated};
use gridleap::text::{Labels, Reader};
use gridleap::{Board, Cell, Size};
use pyo3::prelude::*;

use crate::bridge::{Pair, Raise, named, pair, pairs};

/// A size, the holes, the given steps, the walls and the wrapping.
pub type Shape = (Pair, Vec<Pair>, Vec<(u64, Pair)>, Vec<(Pair, Pair)>, Option<String>);
/// The piece, whether the tour is closed, its start, its end and the cells to reach in order.
pub type Wishes = (Option<String>, Option<bool>, Option<Pair>, Option<Pair>, Vec<Pair>);
/// The marks of holes and of free cells, the labels, and whether rules are walls.
pub type Reading = (String, Option<String>, Option<String>, bool);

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

pub fn stated((piece, closed, start, end, via): Wishes) -> PyResult<Stated> {
    Ok(Stated {
        piece: named(piece)?,
        closed,
        start: start.map(Cell::from),
        end: end.map(Cell::from),
        via: via.into_iter().map(Cell::from).collect(),
        ..Stated::default()
    })
}

pub fn wishes(stated: Stated) -> Wishes {
    let piece = stated.piece.map(|piece| piece.to_string());
    (piece, stated.closed, stated.start.map(pair), stated.end.map(pair), pairs(&stated.via))
}

pub fn reader((hole, free, labels, has_walls): Reading) -> PyResult<Reader> {
    let reader = gridleap_host::reader().hole(&hole).raise()?.walls(has_walls);
    let reader = free.iter().try_fold(reader, |reader, free| reader.free(free)).raise()?;
    Ok(named::<Labels>(labels)?.into_iter().fold(reader, Reader::labels))
}

/// Also says whether the grid is partly ruled, and was read without walls.
#[pyfunction]
pub fn read_board(
    py: Python<'_>,
    text: &[u8],
    reading: Reading,
    size: Option<Pair>,
    is_zip: bool,
) -> PyResult<(Shape, Wishes, bool)> {
    let size = size.map(|(rows, cols)| Size::new(rows, cols)).transpose().raise()?;
    let reader = size.into_iter().fold(reader(reading)?, Reader::size);
    let file = py.detach(|| if is_zip { reader.zip(text) } else { reader.board_file(text) }).raise()?;
    Ok((shape(&file.board), wishes(Stated::of(&file)), internal::is_partly_ruled(&file)))
}
