//! Boards and cells as single words: `8x10`, `3,4`, `e4`.

use std::str::FromStr;

use super::Size;
use crate::message::quoted;
use crate::{Cell, Error, chess, numeral};

/// Reads `8` for a square, or `ROWSxCOLS` (also with `X` or `×`). A side may be written as `1e9`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |side: &str| {
            let plain = numeral::plain(side)
                .map_err(|_| Error::invalid(format!("{} is not a board such as 8, 5x12 or 1e9", quoted(text))))?;
            let refuse = if plain == "0" || plain.starts_with('-') { Error::invalid } else { Error::limit };
            let side = plain.parse().ok().filter(|&side| side > 0);
            side.ok_or_else(|| refuse(format!("a board's side is from 1 to {}, not {}", u32::MAX, quoted(&plain))))
        };
        Self::new(side(rows)?, side(cols)?)
    }
}

impl Size {
    /// Reads `ROW,COL`, counted from 1 at the top left, or a chess name with `a1` at the bottom left.
    ///
    /// ```
    /// use gridleap::{Cell, Size};
    /// let size: Size = "8x10".parse()?;
    /// assert_eq!([size.parse_cell("8,2")?, size.parse_cell("b1")?], [Cell::new(7, 1); 2]);
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is neither, or the cell is off the board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, Error> {
        let word = text.trim().trim_matches(['(', ')']);
        let rows = self.rows();
        let cols = self.cols();
        let unknown =
            || Error::invalid(format!("{} is not a cell such as 3,4 (row and column, from 1) or e4", quoted(text)));
        let cell = if let Some((row, col)) = word.split_once(',') {
            let line = |line| {
                numeral::plain(line).map(|plain| plain.parse::<u32>().ok()?.checked_sub(1)).map_err(|_| unknown())
            };
            line(row)?.zip(line(col)?)
        } else {
            let ([rank, file], _) = chess::square(word).filter(|square| square.1.is_empty()).ok_or_else(unknown)?;
            rows.checked_sub(rank).zip(Some(file - 1))
        };
        cell.map(Cell::from).filter(|&cell| self.contains(cell)).ok_or_else(|| {
            Error::out_of_range(format!(
                "cell {} is off the {self} board, which has rows 1 to {rows} and columns 1 to {cols}",
                quoted(text)
            ))
        })
    }
}
