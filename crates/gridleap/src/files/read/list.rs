//! A list of cells: what its rows and columns count from, the board that it is on, and its order.

use rustc_hash::FxHashSet;

use super::header::Columns;
use super::lines::{either, refusal};
use super::marks::Meaning;
use super::prose::is_comment;
use super::sheet::Sheet;
use super::syntax::Syntax;
use super::table::{Field, Row};
use super::{Reader, titles};
use crate::message::{Message, counted, message, quoted};
use crate::wording::Setting;
use crate::{Cell, Error, Size};

pub(super) struct List<'t> {
    pub sheet: Sheet<'t>,
    columns: Columns,
}

/// The cells as the file orders them, counted from 0 at the top left.
pub(super) struct Placed {
    pub cells: Vec<Cell>,
    /// What a column of steps says of each.
    pub steps: Option<Vec<Meaning>>,
    /// The stated board, or the smallest that holds the cells.
    pub size: Size,
    pub from_zero: bool,
}

/// The highest row with the highest column.
pub(super) fn far_corner(cells: impl Iterator<Item = Cell>) -> Cell {
    cells.fold(Cell::default(), |far, cell| Cell::new(far.row.max(cell.row), far.col.max(cell.col)))
}

/// "a list of 12 cells on a 3x4 board".
pub(super) fn describe(cells: &[Cell], size: Size) -> String {
    format!("a list of {} on a {size} board", counted(cells.len() as u64, "cell"))
}

impl<'t> List<'t> {
    pub fn new(sheet: Sheet<'t>, columns: Columns) -> Self {
        Self { sheet, columns }
    }

    pub fn is_chess(&self) -> bool {
        self.sheet.table.syntax == Syntax::Squares
    }

    /// Whether it is `ROW,COL` pairs and nothing else, as the command line has them.
    fn is_bare(&self) -> bool {
        let table = self.sheet.table;
        let is_all = table.columns.is_none() && self.sheet.rows.start == 0 && self.sheet.cols.start == 0;
        table.syntax == Syntax::Pairs { are_bracketed: false } || table.syntax == Syntax::Separated(',') && is_all
    }

    /// Refuses a list with no steps in a file that speaks of holes, since it may list those.
    pub fn require_moves(&self) -> Result<(), Error> {
        const HOLE_WORDS: [&str; 8] = ["hole", "holes", "blocked", "obstacle", "obstacles", "wall", "walls", "removed"];
        let is_hole = |word: &str| HOLE_WORDS.iter().any(|hole| hole.eq_ignore_ascii_case(word));
        let mut lines = (1..).zip(self.sheet.table.head.lines()).filter(|_| self.columns.step.is_none());
        match lines.find(|(_, text)| !is_comment(text) && text.split(|next: char| !next.is_alphabetic()).any(is_hole)) {
            Some((number, text)) => Err(refusal(
                number,
                text,
                "a list of cells is a game so far; for holes, head it row,col,value and put #",
            )),
            None => Ok(()),
        }
    }

    fn rows(&self) -> impl Iterator<Item = Row<'t>> + Clone {
        self.sheet.rows().filter(|row| !row.is_empty())
    }

    /// The error for the cell at this place in the file's order.
    pub fn error(&self, place: usize, problem: impl Into<Message>) -> Error {
        self.rows().nth(place).map_or_else(super::no_cells, |row| self.sheet.table.error(row, problem))
    }

    pub fn place(&self, reader: &Reader) -> Result<Placed, Error> {
        let per_cell = if self.columns.step.is_some() { 5 } else { 1 } * size_of::<Cell>();
        reader.memory.require(self.sheet.table.bytes() + (self.sheet.height() * per_cell) as u64)?;
        let mut cells = Vec::with_capacity(self.sheet.height());
        for row in self.rows() {
            cells.push(self.cell(row).map_err(|problem| self.sheet.table.error(row, problem))?);
        }
        let far = far_corner(cells.iter().copied());
        let from_zero = !self.is_chess() && self.counts_from_zero(&cells, far, reader)?;
        let smallest = Size::new(far.row + u32::from(from_zero), far.col + u32::from(from_zero)).ok();
        let size = reader.size.or(smallest).ok_or_else(super::no_cells)?;
        titles::require_size(self.sheet.table, size)?;
        if let Some(smallest) = smallest {
            self.require_fit(&cells, smallest, size)?;
        }
        for cell in cells.iter_mut().filter(|_| !from_zero) {
            *cell = Cell::new(if self.is_chess() { size.rows() - cell.row } else { cell.row - 1 }, cell.col - 1);
        }
        Ok(Placed { cells, steps: self.steps(size)?, size, from_zero })
    }

    fn cell(&self, row: Row) -> Result<Cell, String> {
        let number = |col: usize, name: &str| {
            let field = row.get(col);
            field
                .number()
                .ok_or_else(|| format!("{} is not the number of a {name}", quoted(&self.sheet.table.text(field))))
        };
        if row.fields.iter().skip(self.columns.width).any(|&field| field != Field::EMPTY) {
            return Err("this has more fields than the header has names".into());
        }
        Ok(Cell::new(number(self.columns.row, "row")?, number(self.columns.col, "column")?))
    }

    fn counts_from_zero(&self, cells: &[Cell], far: Cell, reader: &Reader) -> Result<bool, Error> {
        let zero = cells.iter().position(|cell| cell.row == 0 || cell.col == 0);
        let touches_no_edge = reader.size.is_some_and(|size| far.row < size.rows() && far.col < size.cols());
        match (zero, reader.origin) {
            (Some(place), Some(1)) => Err(self.error(place, message!("this has a 0, but {} is 1", Setting::CountFrom))),
            (None, None) if touches_no_edge && !self.is_bare() && !cells.is_empty() => Err(self.error(
                0,
                either("these cells touch no edge that shows what they count from", Setting::CountFrom, ["0", "1"]),
            )),
            (zero, origin) => Ok(zero.is_some() || origin == Some(0)),
        }
    }

    /// A cell off the board is a fault of the tour. These are faults of the file.
    fn require_fit(&self, cells: &[Cell], smallest: Size, size: Size) -> Result<(), Error> {
        let fits = |smallest: Size| size.contains(smallest.last());
        if self.is_chess() && smallest.rows() > size.rows() {
            let place = cells.iter().position(|cell| cell.row == smallest.rows()).unwrap_or(0);
            let ranks = counted(size.rows(), "rank");
            return Err(self.error(place, format!("this reaches rank {}, but the board has {ranks}", smallest.rows())));
        } else if !self.is_chess() && !fits(smallest) && fits(smallest.transposed()) && cells.len() > 2 {
            return Err(self.error(0, format!("these cells fit a {size} board only with rows and columns swapped")));
        }
        let has_room_for_two = cells.len() as u64 / 2 >= size.area();
        match has_room_for_two.then(|| self.sheet.after_gap()).flatten() {
            Some(second) => Err(second.error("a second tour seems to begin here; give one list, not two")),
            None => Ok(()),
        }
    }

    /// Counted from 1. `None` if the order of the lines is all there is.
    fn steps(&self, size: Size) -> Result<Option<Vec<Meaning>>, Error> {
        let table = self.sheet.table;
        let column = |col: usize| self.rows().map(move |row| row.get(col));
        let Some(col) = self.columns.step else {
            let may_be_steps = |&col: &usize| {
                let mut seen = FxHashSet::default();
                let is_index = column(col).zip(0..).all(|(field, place)| field.0 == place || field.0 == place + 1);
                !is_index && column(col).all(|field| u64::from(field.0) <= size.area() && seen.insert(field))
            };
            let problem =
                |col: usize| format!("field {} may be the step; if it is, head it step, and else drop it", col + 1);
            return self.columns.others().find(may_be_steps).map_or(Ok(None), |col| Err(self.error(0, problem(col))));
        };
        let from_zero = column(col).filter(|&field| field == Field(0)).count() == 1 && !table.marks.is_chosen('0');
        let lines = self.rows().count();
        if from_zero && column(col).any(|field| field.0 as usize >= lines) {
            return Err(self.error(0, "the one 0 among these steps may be the first, or a free cell; count from 1"));
        }
        let meaning = |(place, field): (usize, Field)| match (field.number(), table.meaning(field)) {
            (Some(step), _) if from_zero => Ok(Meaning::Step(step + 1)),
            (_, Meaning::Unknown) => Err(self.error(place, format!("{} is not a step", quoted(&table.text(field))))),
            (_, meaning) => Ok(meaning),
        };
        column(col).enumerate().map(meaning).collect::<Result<_, _>>().map(Some)
    }

    /// The cells of a tour or a game so far, from its first step.
    pub fn in_order(&self, Placed { cells, steps, .. }: Placed) -> Result<Vec<Cell>, Error> {
        let Some(steps) = steps else {
            // "a1-b3 b3-c5" names each cell twice.
            let is_leaps = cells.len() >= 4
                && cells.len().is_multiple_of(2)
                && cells[1..].chunks_exact(2).all(|two| two[0] == two[1]);
            let landings = cells.iter().skip(1).step_by(2);
            return Ok(if is_leaps { cells[..1].iter().chain(landings).copied().collect() } else { cells });
        };
        let mut order = Vec::from_iter(steps.iter().zip(0..).filter_map(|(step, place)| Some((step.step()?, place))));
        order.sort_unstable();
        match order.iter().zip(1..).find(|((step, _), due)| step != due) {
            Some((&(step, place), due)) => Err(self.error(place, out_of_turn(step, due))),
            None => Ok(order.into_iter().map(|(_, place)| cells[place]).collect()),
        }
    }
}

impl Placed {
    pub fn holes(&self) -> Vec<Cell> {
        let marked = self.steps.iter().flatten().zip(&self.cells);
        marked.filter(|&(&meaning, _)| meaning == Meaning::Hole).map(|(_, &cell)| cell).collect()
    }
}

pub(super) fn out_of_turn(step: u32, due: u32) -> String {
    format!("this has move {step}, but move {due} is due; a list has each step once, from the first")
}
