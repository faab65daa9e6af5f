//! A tour as it was read, and the board that it is held against.

use crate::message::counted;
use crate::tour::Attempt;
use crate::{Board, Cell, Error, Piece, Size};

/// A tour as it was read, from [`Reader::tour`](super::Reader::tour).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TourFile {
    /// The steps, for [`Request::check`](crate::tour::Request::check).
    pub attempt: Attempt,
    /// The board that was given, or else the one that the file shows or implies.
    pub board: Board,
    /// The piece, if the file names one.
    pub piece: Option<Piece>,
    /// Whether it is a list of cells that counts rows and columns from 0.
    pub(crate) cells_from_zero: bool,
    /// A few words on how the file was read.
    pub(crate) reading: String,
}

/// What the user has said about the board.
#[derive(Clone, Copy)]
pub(super) struct Expected<'a> {
    pub board: Option<&'a Board>,
    /// Whether that is a bare size, which says nothing about holes.
    pub takes_holes: bool,
}

impl Expected<'_> {
    /// The board to cover, where the file shows this size and these holes.
    pub(super) fn beside(self, size: Size, holes: Vec<Cell>) -> Result<Board, Error> {
        match self.board {
            Some(board) if !self.takes_holes || board.size() != size => Ok(board.clone()),
            _ => Board::new(size).with_holes(holes),
        }
    }
}

pub(super) fn from_list(cells: Vec<Cell>, board: Option<Board>, least_rows: u32) -> Result<TourFile, Error> {
    let (rows, cols) =
        cells.iter().fold((least_rows, 1), |(rows, cols), cell| (rows.max(cell.row + 1), cols.max(cell.col + 1)));
    let board = board.unwrap_or(Board::new(Size::new(rows, cols)?));
    let reading = format!("a list of {} on a {} board", counted(cells.len() as u64, "cell"), board.size());
    Ok(TourFile { attempt: Attempt::from_cells(cells), board, piece: None, cells_from_zero: false, reading })
}

pub(super) fn from_grid(size: Size, steps: Vec<u32>, holes: Vec<Cell>, expected: Expected) -> Result<TourFile, Error> {
    let reading = format!(
        "a {size} grid{}",
        if holes.is_empty() { String::new() } else { format!(" with {}", counted(holes.len() as u64, "hole")) }
    );
    let board = expected.beside(size, holes)?;
    Ok(TourFile { attempt: Attempt::from_grid(size, steps)?, board, piece: None, cells_from_zero: false, reading })
}
