//! A puzzle as text that reads back as the same board.

use std::collections::BTreeMap;

use crate::text::Reader;
use crate::tour::Puzzle;
use crate::{Board, Cell, Error};

/// A puzzle as a grid: with its walls drawn if it has any, and for Zip its numbers in order.
pub fn puzzle_grid(puzzle: &Puzzle) -> Result<String, Error> {
    let board = puzzle.request.board();
    let numbers = BTreeMap::from_iter(puzzle.clues().into_iter().map(|(number, cell)| (cell, number)));
    let width = numbers.values().max().map_or(1, |highest| highest.to_string().len());
    let grid = Grid { board, numbers, width };
    if !puzzle.is_zip() && board.walls().len() == 0 {
        return Ok(grid.plain());
    }
    if board.walls().any(|[a, b]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) > 1) {
        return Err(Error::invalid("a grid can show only walls between cells that touch; write this puzzle as JSON"));
    }
    Ok(grid.ruled())
}

struct Grid<'a> {
    board: &'a Board,
    numbers: BTreeMap<Cell, u64>,
    /// The characters to a cell.
    width: usize,
}

impl Grid<'_> {
    fn row(&self, row: u32) -> impl Iterator<Item = Cell> {
        (0..self.board.size().cols()).map(move |col| Cell::new(row, col))
    }

    fn mark(&self, cell: Cell, free: &str) -> String {
        let blank = if self.board.is_free(cell) { free } else { "#" };
        let text = self.numbers.get(&cell).map_or(blank.into(), u64::to_string);
        format!("{text:>0$}", self.width)
    }

    fn plain(&self) -> String {
        let size = self.board.size();
        let line = |row| Vec::from_iter(self.row(row).map(|cell| self.mark(cell, "."))).join(" ") + "\n";
        let text = String::from_iter((0..size.rows()).map(line));
        // A first row or column may look like labels. True labels settle that.
        let reads_back = Reader::new().board(text.as_bytes()).is_ok_and(|read| read.size() == size);
        if reads_back { text } else { self.labelled(&text) }
    }

    fn labelled(&self, plain: &str) -> String {
        let labels = (1..=self.board.size().cols()).map(|col| format!(" {:>1$}", format!("c{col}"), self.width));
        let rows = (1..).zip(plain.lines()).map(|(row, line)| format!("r{row:<3} {line}\n"));
        format!("    {}\n{}", String::from_iter(labels), String::from_iter(rows))
    }

    fn ruled(&self) -> String {
        let size = self.board.size();
        let is_walled = |cell: Cell, way| size.moved(cell, way).is_none_or(|other| self.board.has_wall(cell, other));
        let rule = |row: u32, way| {
            let stroke = |cell| if is_walled(cell, way) { "-" } else { " " };
            String::from_iter(self.row(row).map(|cell| stroke(cell).repeat(self.width + 2) + "+"))
        };
        let field = |cell| format!(" {} {}", self.mark(cell, ""), if is_walled(cell, (0, 1)) { '|' } else { ' ' });
        let mut text = format!("+{}\n", rule(0, (-1, 0)));
        for row in 0..size.rows() {
            text += &format!("|{}\n+{}\n", String::from_iter(self.row(row).map(field)), rule(row, (1, 0)));
        }
        text
    }
}
