//! A view as someone's tour: a numbered grid, or a list of cells.

use fixedbitset::FixedBitSet;

use super::marks::Field;
use super::readings::{Fit, Reading, View};
use super::table::Content;
use super::{Complaint, Form, Labels, list};
use crate::message::counted;
use crate::tour::{Attempt, Written};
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
    /// A grid's only 0, where nothing but the leaps can tell a hole from the first step.
    pub(crate) lone_zero: Option<Cell>,
    /// A few words on how the file was read.
    pub(crate) reading: String,
    /// Whether it is a grid with only some of its inner rules, and was read without walls.
    pub(crate) is_partly_ruled: bool,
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

impl TourFile {
    pub(super) fn new(attempt: Attempt, board: Board, reading: String) -> Self {
        Self { attempt, board, piece: None, cells_from_zero: false, lone_zero: None, reading, is_partly_ruled: false }
    }

    /// The other reading of a grid's only 0: as a hole if it was the first step, and the reverse.
    pub(crate) fn with_zero_otherwise(mut self, zero: Cell) -> Result<Self, Error> {
        let holes = self.board.holes().filter(|&hole| hole != zero);
        let board = self.board.with_only_holes(holes.chain(self.board.is_free(zero).then_some(zero)))?;
        if board.is_free(zero) {
            self.attempt.count_from_zero(zero);
            self.reading = format!("a {} grid, numbered from 0", board.size());
        } else {
            self.attempt.count_from_one();
        }
        Ok(Self { board, ..self })
    }

    fn of_list(list: list::List, expected: Expected) -> Self {
        let board = expected.board.cloned().unwrap_or(Board::new(list.size));
        Self { cells_from_zero: list.from_zero, ..Self::new(Attempt::from_cells(list.cells), board, list.description) }
    }

    pub(super) fn of_grid(size: Size, steps: Vec<u32>, holes: Vec<Cell>, expected: Expected) -> Result<Self, Error> {
        let with =
            if holes.is_empty() { String::new() } else { format!(" with {}", counted(holes.len() as u64, "hole")) };
        Ok(Self::new(Attempt::from_grid(size, steps)?, expected.beside(size, holes)?, format!("a {size} grid{with}")))
    }
}

impl Reading for TourFile {
    /// A number is copied once. A hole or a 0 also goes into a list of cells that grows.
    fn bytes_for(field: Field) -> u32 {
        if field == Field::HOLE || field == Field(0) { 20 } else { 4 }
    }

    fn form(&self) -> Form {
        if matches!(self.attempt.written, Written::List(_)) { Form::List } else { Form::Grid }
    }

    fn fit(&self) -> Fit {
        let (size, steps) = match &self.attempt.written {
            Written::List(cells) => return list::fit(cells, &self.board),
            Written::Grid(size, steps) => (*size, steps),
        };
        let written = steps.iter().filter(|&&step| step > 0).count();
        let mut seen = FixedBitSet::with_capacity(written + 1);
        let sound =
            steps.iter().filter(|&&step| (1..=written).contains(&(step as usize)) && !seen.put(step as usize)).count();
        let is_full = written as u64 == self.board.free_count();
        match written - sound {
            _ if size != self.board.size() || written == 0 => Fit::Unfit,
            0 if is_full => Fit::Whole,
            0 if size.cols() > 1 => Fit::Plausible,
            0 => Fit::Unlikely,
            1 if is_full && written > 4 => Fit::Plausible,
            misfits => Fit::Faulty(misfits),
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        self.attempt == other.attempt && self.board == other.board
    }

    fn description(&self) -> String {
        self.reading.clone()
    }
}

pub(super) fn read(view: &View, form: Option<Form>, expected: Expected) -> Vec<Result<TourFile, Complaint>> {
    let grid = &view.grid;
    let refuse = |problem| Err(grid.complaint(grid.rows.first().map_or(0, |row| row.fields.start), problem));
    let list = (form != Some(Form::Grid) && view.may_be_list()).then(|| list::read(grid, expected.size)).flatten();
    // A numbering runs as high as it has numbers, so a long list is spared the reading as a grid.
    let is_long = |list: &list::List| list.cells.len() > 2 * list.size.rows().max(list.size.cols()) as usize;
    let is_list = list::is_certain(grid) || matches!(&list, Some(Ok(list)) if is_long(list));
    let mut readings = Vec::from_iter(list.map(|list| Ok(TourFile::of_list(list?, expected))));
    match form {
        Some(Form::Grid) if is_list => readings.push(refuse("these are moves, not rows of a grid")),
        Some(Form::List) if readings.is_empty() => {
            readings.push(grid.size().and(refuse("a list has two numbers to a line, or three with its step")));
        }
        Some(Form::List) => {}
        _ if is_list => {}
        _ => readings.extend(numbering(view, expected).transpose()),
    }
    if form.is_none() {
        readings.extend(list::missing_number(grid).map(Err));
    }
    for file in readings.iter_mut().flatten() {
        file.reading += if view.labels == Labels::None { "" } else { ", less its labels" };
        if grid.skipped_lines > 0 {
            file.reading += &format!(", leaving out {} of other text", counted(grid.skipped_lines as u64, "line"));
        }
    }
    readings
}

/// `None` where empty fields were taken for padding, though they mark cells of the grid too.
fn numbering(view: &View, expected: Expected) -> Result<Option<TourFile>, Complaint> {
    let grid = &view.grid;
    let table = grid.table;
    let size = grid.size()?;
    if view.is_padded && (size.area() == 1 || grid.fields().any(|(_, field)| field == Field::EMPTY)) {
        return Ok(None);
    }
    grid.require_one_grid()?;
    let mut steps: Vec<u32> = Vec::with_capacity(size.area() as usize);
    grid.rows().for_each(|(_, row)| steps.extend(row.iter().map(|field| field.0)));

    // Numbers that mark the cells of a board are steps in its tour.
    let highest_mark = if expected.board.is_some() { 0 } else { table.marks.highest_number() };
    let is_step = |number: u32| (highest_mark.saturating_add(1)..=Field::LARGEST).contains(&number);
    let mut holes = Vec::new();
    let mut zeros = Vec::new();
    let mut free_marks = 0;
    for (place, step) in steps.iter_mut().enumerate().filter(|(_, step)| !is_step(**step)) {
        match grid.meaning(Field(*step)) {
            Some(Field::HOLE) => holes.push(size.cell(place)),
            _ if *step == 0 && table.marks.chosen_number(0).is_none() => zeros.push(size.cell(place)),
            Some(field) if field.number().is_some() => continue,
            _ => free_marks += 1,
        }
        *step = 0;
    }

    // One 0 is the first step, except in the arrays that gridleap writes. Several are holes in any array.
    let lone_zero = zeros.first().copied().filter(|_| zeros.len() == 1);
    let first_step = lone_zero.filter(|&zero| match expected.board {
        Some(board) => board.is_free(zero),
        None => table.content != Content::Array { is_uint32: true },
    });
    if first_step.is_none() && table.content != Content::Text {
        holes.append(&mut zeros);
    }
    let mut file = TourFile::of_grid(size, steps, holes, expected).map_err(Complaint::last)?;
    file.lone_zero = lone_zero.filter(|_| expected.board.is_none() && free_marks == 0);
    if let Some(zero) = first_step {
        file.attempt.count_from_zero(zero);
        file.reading += ", numbered from 0";
    } else if zeros.len() > 1 && expected.board.is_none() {
        file.reading += ", with 0 for a cell not yet visited and not for a hole";
    }
    Ok(Some(file))
}
