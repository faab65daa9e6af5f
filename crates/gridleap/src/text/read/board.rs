//! A view as a board: free cells, holes and given steps; or a game so far, as a list of moves.

use std::collections::BTreeMap;

use super::grid::Grid;
use super::marks::{self, Field};
use super::readings::{Fit, Reading, View};
use super::table::Content;
use super::{Complaint, Form, Labels, list};
use crate::message::{Message, counted, quoted};
use crate::{Board, Error, Size};

/// A given step goes into three maps.
pub(super) const BYTES_PER_STEP: u32 = 128;
/// A hole goes into a list that grows, and a set.
pub(super) const BYTES_PER_HOLE: u32 = 24;

pub(super) struct BoardReading {
    pub board: Board,
    form: Form,
    fit: Fit,
}

impl Reading for BoardReading {
    fn bytes_for(field: Field) -> u32 {
        match field.number() {
            Some(1..) => BYTES_PER_STEP,
            _ if field == Field::HOLE => BYTES_PER_HOLE,
            _ => 1,
        }
    }

    fn form(&self) -> Form {
        self.form
    }

    fn fit(&self) -> Fit {
        self.fit
    }

    fn is_same(&self, other: &Self) -> bool {
        self.board == other.board
    }

    fn description(&self) -> String {
        describe(&self.board)
    }
}

/// "a 3x3 board with 2 holes and 3 given steps".
pub fn describe(board: &Board) -> String {
    let holes = counted(board.size().area() - board.free_count(), "hole");
    let walls = if board.walls().len() > 0 {
        format!(", {}", counted(board.walls().len() as u64, "wall"))
    } else {
        String::new()
    };
    format!(
        "a {} board with {holes}{walls} and {}",
        board.size(),
        counted(board.given_steps().len() as u64, "given step")
    )
}

pub(super) fn read(view: &View, stated: Option<Size>) -> Vec<Result<BoardReading, Complaint>> {
    let grid = &view.grid;
    let is_moves = list::is_certain(grid);
    let mut readings = Vec::new();
    // Empty fields are padding only where something else marks the free cells.
    let is_marked_free =
        |field| field != Field::EMPTY && grid.meaning(field).is_some_and(|cell| cell.free_mark().is_some());
    if !is_moves && (!view.is_padded || grid.fields().any(|(_, field)| is_marked_free(field))) {
        let reading = |board| BoardReading { fit: fit(view, &board), board, form: Form::Grid };
        readings.push(drawn(grid, stated).map(reading));
    }
    if (is_moves || stated.is_some()) && view.may_be_list() {
        readings.extend(list::read(grid, stated).map(|list| game_so_far(list?, stated).map_err(Complaint::last)));
    }
    readings
}

fn game_so_far(mut list: list::List, stated: Option<Size>) -> Result<BoardReading, Error> {
    let size = stated.ok_or_else(|| Error::unreadable("this is a list of moves; give the board's size as well"))?;
    if list.cells.len() as u64 == size.area() + 1 && list.cells.first() == list.cells.last() {
        list.cells.pop();
    }
    let board = Board::new(size).with_steps((1..).zip(list.cells))?;
    Ok(BoardReading { board, form: Form::List, fit: Fit::Plausible })
}

/// Any board that can be read is plausible, with two exceptions that give way to another reading.
fn fit(view: &View, board: &Board) -> Fit {
    let size = board.size();
    let labels = match view.labels {
        Labels::Top if view.corner != Field(0) => u64::from(size.cols()),
        Labels::Left if view.corner != Field(0) => u64::from(size.rows()),
        // One column of numbers is more likely rows of digits.
        _ => return if size.cols() == 1 { Fit::Unlikely } else { Fit::Plausible },
    };
    // A game may run 1, 2, 3 along an edge, and on from there.
    let steps = board.given_steps().len() as u64;
    let goes_on = steps > 0 && board.given_steps().map(|given| given.0).eq(labels + 1..=labels + steps);
    let is_run = view.corner == Field(1) || u64::from(view.corner.0) == labels;
    if is_run && goes_on || labels <= 2 && view.corner.0 <= 2 { Fit::Unlikely } else { Fit::Plausible }
}

fn drawn(grid: &Grid, stated: Option<Size>) -> Result<Board, Complaint> {
    let table = grid.table;
    let size = grid.size()?;
    let refuse = |error| Complaint { at: table.fields.len(), error };
    if let Some(stated) = stated.filter(|&stated| stated != size) {
        let problem = format!("this is a {size} grid, not a board of {stated} or a list of moves on one");
        return Err(refuse(Error::unreadable(problem)));
    } else if size.area() > Board::LARGEST_SHAPE {
        let problem = format!("a board file has at most {} cells, and this is {size}", Board::LARGEST_SHAPE);
        return Err(refuse(Error::limit(problem)));
    }
    grid.require_one_grid()?;
    let or_list =
        if size.cols() == 2 && stated.is_none() { "; for a list of moves, give the board's size" } else { "" };
    let unclear = |at: usize, problem: &str| {
        let message = Message::new(|w| format!("{}: {problem}; {}{or_list}", table.place(at), marks::advice(w)));
        Complaint { at, error: Error::unreadable(message) }
    };
    let zero_is_unclear = table.content == (Content::Array { is_uint32: true }) && !table.marks.is_chosen('0');

    let mut holes = Vec::new();
    let mut steps = BTreeMap::new();
    let mut first_free = None;
    for (cell, (at, field)) in size.cells().zip(grid.fields()) {
        if field == Field(0) && zero_is_unclear {
            return Err(unclear(at, "in an array of uint32, 0 may be a hole or a free cell"));
        }
        let field = grid.meaning(field).ok_or_else(|| grid.unknown(at))?;
        if let Some(step) = field.number() {
            if let Some((other, _)) = steps.insert(u64::from(step), (at, cell)) {
                return Err(unclear(at, &format!("step {step} is given here and at {}", table.place(other))));
            }
        } else if let Some(mark) = field.free_mark() {
            let (other, other_mark) = *first_free.get_or_insert((at, mark));
            if mark != other_mark && table.marks.free.is_none() {
                let name = |mark: char| if mark == ' ' { "an empty field".into() } else { quoted(&mark.to_string()) };
                let both = format!("both {} here and {} at {}", name(mark), name(other_mark), table.place(other));
                return Err(unclear(at, &format!("{both} mark free cells, so one of them may mean a hole")));
            }
        } else {
            holes.push(cell);
        }
    }
    let free = size.area() - holes.len() as u64;
    if let Some((step, &(at, _))) = steps.last_key_value().filter(|last| *last.0 > free) {
        return Err(unclear(at, &format!("step {step} is given, but the board has {}", counted(free, "free cell"))));
    }
    let steps = steps.into_iter().map(|(step, (_, cell))| (step, cell));
    Board::new(size).with_holes(holes).and_then(|board| board.with_steps(steps)).map_err(refuse)
}
