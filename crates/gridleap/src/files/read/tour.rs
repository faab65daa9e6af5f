//! A grid or a list as someone's tour, or a game so far.

use super::layout::{Grid, Layout};
use super::list::{self, List, Placed};
use super::marks::{LARGEST_NUMBER, Meaning};
use super::syntax::Syntax;
use super::table::Field;
use super::{Purpose, Reader, walls};
use crate::games::Attempt;
use crate::message::{Message, counted, message};
use crate::tours::Rules;
use crate::wording::{Notation, Setting};
use crate::{Board, Cell, Error, Piece, Size};

/// A tour as it was read, from [`Reader::tour`] or [`Reader::game`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TourFile {
    /// The steps, for [`Request::check`](crate::tour::Request::check).
    pub attempt: Attempt,
    /// The board that was given, or else the one that the file shows or implies.
    pub board: Board,
    /// The piece, if the file names one.
    pub piece: Option<Piece>,
    /// Whether a comment says that the tour must be closed.
    pub closed: bool,
    /// As for a [`BoardFile`](crate::text::BoardFile::has_drawn_walls).
    pub has_drawn_walls: bool,
    /// How many holes are only zeros in an array, which a stuck game would have too.
    pub zeros_as_holes: u64,
    /// The ends, the order and the symmetry that JSON may ask for.
    pub(crate) other_rules: Rules,
    /// How the file writes its cells.
    pub(crate) notation: Notation,
    /// Whether it was read as a game, which may have no steps yet.
    pub(crate) is_game: bool,
    /// Whether it is only numbers, with nothing to show that they are steps or cells.
    pub(crate) is_bare_numbers: bool,
    /// A grid's only 0, which was read as the first step or as a hole with nothing to say which it is.
    pub(crate) lone_zero: Option<Cell>,
    /// A few words on how the file was read.
    pub(crate) reading: String,
}

impl TourFile {
    pub(super) fn new(attempt: Attempt, board: Board, reading: String) -> Self {
        Self {
            attempt,
            board,
            piece: None,
            closed: false,
            has_drawn_walls: false,
            zeros_as_holes: 0,
            notation: Notation::FromOne,
            is_game: false,
            other_rules: Rules::default(),
            is_bare_numbers: false,
            lone_zero: None,
            reading,
        }
    }

    pub(super) fn of_grid(size: Size, steps: Vec<u32>, holes: Vec<Cell>, expected: Expected) -> Result<Self, Error> {
        let with =
            if holes.is_empty() { String::new() } else { format!(" with {}", counted(holes.len() as u64, "hole")) };
        Ok(Self::new(Attempt::from_grid(size, steps)?, expected.beside(size, holes)?, format!("a {size} grid{with}")))
    }
}

/// What the user has said about the board.
#[derive(Clone, Copy)]
pub(super) struct Expected<'a> {
    pub board: Option<&'a Board>,
    /// Unlike a board, a bare size says nothing about holes.
    pub size: Option<Size>,
}

impl Expected<'_> {
    /// The board to cover, where the file shows this size and these holes.
    pub(super) fn beside(self, size: Size, holes: Vec<Cell>) -> Result<Board, Error> {
        match (self.board, self.size) {
            (Some(board), _) => Ok(board.clone()),
            (_, Some(stated)) if stated != size => Ok(Board::new(stated)),
            _ => Board::new(size).with_holes(holes),
        }
    }
}

pub(super) fn read(layout: &Layout, reader: &Reader, expected: Expected, purpose: Purpose) -> Result<TourFile, Error> {
    match layout {
        Layout::List(list) if purpose == Purpose::Game && expected.size.is_none() => Err(list.error(0, needs_board())),
        Layout::List(list) => listed(list, reader, expected),
        Layout::Grid(grid) => {
            let mut file = numbered(grid, reader, expected)?;
            // Beside a board that has walls, those of its solution say nothing new.
            if file.board.walls().len() == 0 && file.board.size() == grid.size {
                file.board = file.board.with_walls(walls::read(&grid.sheet, reader.has_walls)?)?;
                file.has_drawn_walls = file.board.walls().len() > 0;
            }
            Ok(file)
        }
    }
}

pub(super) fn needs_board() -> Message {
    message!("a list of moves does not show its board; give {} or {}", Setting::Size, Setting::Board)
}

fn listed(list: &List, reader: &Reader, expected: Expected) -> Result<TourFile, Error> {
    let placed = list.place(reader)?;
    let Placed { size, from_zero, .. } = placed;
    let board = expected.beside(size, placed.holes())?;
    let cells = list.in_order(placed)?;
    let mut reading = list::describe(&cells, size);
    let mut notation = Notation::FromOne;
    if from_zero {
        notation = Notation::FromZero;
        reading += ", counted from 0";
    } else if list.is_chess() {
        notation = Notation::Chess { rows: size.rows() };
        reading += ", with a1 at the bottom left";
    }
    let table = list.sheet.table;
    let is_bare_numbers = !table.syntax.is_run() && table.columns.is_none();
    Ok(TourFile { notation, is_bare_numbers, ..TourFile::new(Attempt::from_cells(cells), board, reading) })
}

fn numbered(Grid { sheet, size, has_labels }: &Grid, reader: &Reader, expected: Expected) -> Result<TourFile, Error> {
    let table = sheet.table;
    let copy = size.area() * size_of::<u32>() as u64;
    reader.memory.require(table.bytes() + copy)?;
    let mut steps: Vec<u32> = Vec::with_capacity(size.area() as usize);
    for row in sheet.rows() {
        steps.extend(row.fields.iter().map(|field| field.0));
    }

    // Numbers that mark the cells of a board are steps in its tour.
    let highest_mark = if expected.board.is_some() { 0 } else { table.marks.highest_number() };
    let is_step = |number: u32| number > highest_mark && number <= LARGEST_NUMBER;
    let marked = steps.iter().filter(|&&step| !is_step(step)).count();
    reader.memory.require(table.bytes() + copy + marked as u64 * super::board::BYTES_PER_HOLE)?;
    let mut holes = Vec::new();
    let mut zeros = Vec::new();
    let mut has_free_marks = false;
    for (place, step) in steps.iter_mut().enumerate().filter(|(_, step)| !is_step(**step)).take(marked) {
        let cell = size.cell(place);
        match table.meaning(Field(*step)) {
            Meaning::Step(_) => continue,
            Meaning::Hole => holes.push(cell),
            _ if *step == 0 && !table.marks.is_chosen('0') => {
                zeros.extend(Some(cell).filter(|&cell| expected.board.is_none_or(|board| board.is_free(cell))));
            }
            _ => has_free_marks = true,
        }
        *step = 0;
    }

    let lone_zero = zeros.first().copied().filter(|_| zeros.len() == 1);
    let is_ours = table.syntax == Syntax::Npy { is_uint32: true } && expected.size.is_none();
    let zeros_as_holes = if is_ours { zeros.len() as u64 } else { 0 };
    if is_ours {
        holes.append(&mut zeros);
    }
    let mut file = TourFile::of_grid(*size, steps, holes, expected)?;
    match zeros[..] {
        [] => {}
        [first_step] => {
            file.attempt.count_from_zero(first_step);
            file.reading += ", numbered from 0";
        }
        _ => file.reading += ", with 0 for a cell not yet visited and not for a hole",
    }
    if *has_labels {
        file.reading += ", less its labels";
    }
    Ok(TourFile { zeros_as_holes, is_bare_numbers: true, lone_zero: lone_zero.filter(|_| !has_free_marks), ..file })
}
