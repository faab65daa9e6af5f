//! The part of a table that holds its cells.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::marks::Meaning;
use super::syntax::Syntax;
use super::table::{Field, Row, Table};
use crate::message::{Message, counted};
use crate::{Error, Size};

#[derive(Clone, Copy)]
pub(super) enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Clone)]
pub(super) struct Sheet<'t> {
    pub table: &'t Table,
    pub rows: Range<usize>,
    /// It runs on to the end of each row, until something is taken off the right.
    pub cols: Range<usize>,
}

impl<'t> Sheet<'t> {
    pub fn new(table: &'t Table) -> Self {
        Self { table, rows: 0..table.height(), cols: 0..usize::MAX }
    }

    /// Without so many rows at the top.
    pub fn skip_rows(&self, count: usize) -> Self {
        Self { rows: (self.rows.start + count).min(self.rows.end)..self.rows.end, ..self.clone() }
    }

    fn last_column(&self) -> usize {
        self.cols.start + self.width().saturating_sub(1)
    }

    /// Without the row or the column at an edge.
    pub fn without(&self, edge: Edge) -> Self {
        match edge {
            Edge::Top => self.skip_rows(1),
            Edge::Bottom => Self { rows: self.rows.start..self.rows.end.saturating_sub(1), ..self.clone() },
            Edge::Left => Self { cols: self.cols.start + 1..self.cols.end, ..self.clone() },
            Edge::Right => Self { cols: self.cols.start..self.last_column(), ..self.clone() },
        }
    }

    /// Just the row or the column at an edge.
    pub fn only(&self, edge: Edge) -> Self {
        match edge {
            Edge::Top => Self { rows: self.rows.start..self.rows.end.min(self.rows.start + 1), ..self.clone() },
            Edge::Bottom => self.skip_rows(self.height().saturating_sub(1)),
            Edge::Left => Self { cols: self.cols.start..self.cols.start + 1, ..self.clone() },
            Edge::Right => Self { cols: self.last_column()..self.last_column() + 1, ..self.clone() },
        }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'t>> + Clone + use<'t> {
        let Range { start, end } = self.cols;
        self.table.rows(self.rows.clone()).map(move |row| {
            let end = end.min(row.fields.len());
            Row { fields: &row.fields[start.min(end)..end], ..row }
        })
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> + Clone + use<'t> {
        self.rows().flat_map(|row| row.fields.iter().copied())
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// That of the middle row, since labels and size lines stand at the ends.
    pub fn width(&self) -> usize {
        self.skip_rows(self.height() / 2).rows().next().map_or(0, |row| row.fields.len())
    }

    pub fn has_size(&self, size: Option<Size>) -> bool {
        size.is_some_and(|size| (size.rows() as usize, size.cols() as usize) == (self.height(), self.width()))
    }

    /// The error for its first row.
    pub fn error(&self, problem: impl Into<Message>) -> Error {
        self.rows().next().map_or_else(super::no_cells, |row| self.table.error(row, problem))
    }

    /// Without the empty rows and columns at its edges, where no frame or bracket shows that they are cells.
    pub fn unpadded(&self) -> Self {
        if !self.table.syntax.is_separated() || !self.table.has_empty_fields() {
            return self.clone();
        }
        let is_filled = |field: &Field| *field != Field::EMPTY;
        let mut core: Option<Self> = None;
        for row in self.rows().filter(|row| !row.is_empty()) {
            let left = self.cols.start + row.fields.iter().position(is_filled).unwrap_or(0);
            let right = self.cols.start + row.fields.iter().rposition(is_filled).unwrap_or(0) + 1;
            let core = core.get_or_insert(Self { table: self.table, rows: row.index..0, cols: left..right });
            core.rows.end = row.index + 1;
            core.cols = core.cols.start.min(left)..core.cols.end.max(right);
        }
        core.unwrap_or_else(|| self.clone())
    }

    pub fn is_padded(&self) -> bool {
        let block = self.unpadded();
        block.height() < self.height()
            || self.rows().any(|row| row.fields.len() > block.cols.len() || block.cols.start > 0)
    }

    /// Whether something other than empty fields marks its free cells. A single mark may be a slip, or a first step.
    pub fn has_free_marks(&self) -> bool {
        let is_mark = |field: &Field| matches!(self.table.meaning(*field), Meaning::Free(mark) if mark != ' ');
        self.fields().filter(|field| field.number().is_none_or(|number| number <= 9)).filter(is_mark).nth(1).is_some()
    }

    /// Whether it has two rows and two columns, and no empty field.
    pub fn is_filled(&self) -> bool {
        self.height() > 1 && self.width() > 1 && self.fields().all(|field| field != Field::EMPTY)
    }

    /// Whether its empty fields are cells, and not just padding round a filled block or round other free marks.
    pub fn has_empty_cells(&self) -> bool {
        if !self.table.syntax.is_separated() || !self.table.has_empty_fields() {
            return false;
        }
        self.table.marks.is_chosen(' ') || !self.unpadded().is_filled() && !self.has_free_marks()
    }

    /// Its numbers above 0.
    pub fn steps(&self) -> impl Iterator<Item = u32> + Clone + use<'t> {
        self.fields().filter_map(Field::number).filter(|&number| number > 0)
    }

    /// The last step, if those are 1, 2, 3, … each once, as in a tour or a game so far.
    pub fn last_step(&self) -> Option<usize> {
        let count = self.steps().count();
        let mut seen = FixedBitSet::with_capacity(count + 1);
        self.steps().all(|step| step as usize <= count && !seen.put(step as usize)).then_some(count)
    }

    /// Its rows from the first that does not directly follow the one above.
    pub fn after_gap(&self) -> Option<Self> {
        let gap = self.rows().zip(self.rows().skip(1)).position(|(above, row)| row.line > above.line + 1)?;
        Some(self.skip_rows(gap + 1))
    }

    /// Passes a sheet that is one rectangle of cells.
    pub fn rectangle(self) -> Result<Self, Error> {
        let table = self.table;
        let is_unknown = |field: &Field| field.number().is_none() && table.meaning(*field) == Meaning::Unknown;
        // Most rows are all numbers, which one quick pass shows.
        let has_text = |row: &Row| row.fields.iter().fold(0, |bits, field| bits | field.0) >= Field::EMPTY.0;
        for row in self.rows().filter(has_text) {
            if let Some(col) = row.fields.iter().position(is_unknown) {
                return Err(table.unknown(row, col));
            }
        }
        if let Some(second) = self.second_grid() {
            return Err(
                second.error("a second grid seems to begin here; give one grid, not two, or drop the line above")
            );
        }
        let mut pairs = self.rows().zip(self.rows().skip(1));
        if let Some((above, row)) = pairs.find(|(above, row)| above.fields.len() != row.fields.len()) {
            let (cells, others) = (counted(row.fields.len() as u64, "cell"), above.fields.len());
            let problem = format!("this row has {cells}, but line {} has {others}", above.line);
            return Err(table.error(row, problem + "; every cell needs a number or a mark"));
        } else if self.may_have_solid_rows() {
            return Err(self.error("a repeated mark may be one cell or a row of them; put blanks between the cells"));
        }
        if self.width() == 0 { Err(super::no_cells()) } else { Ok(self) }
    }

    /// As in `["...", "..."]`, or in solid rows after labels. In a wider grid, `__` is how people mark a cell.
    fn may_have_solid_rows(&self) -> bool {
        let longest_mark = self.width().min(2);
        let is_row = |field: Field| self.table.text(field).matches(['.', '#', '_']).count() > longest_mark;
        (self.width() <= 2 || self.height() == 1) && self.fields().filter(|field| field.number().is_none()).any(is_row)
    }

    /// The rows after a blank line or a rule, if that seems to part two grids and not just to space out one.
    fn second_grid(&self) -> Option<Self> {
        if matches!(self.table.syntax, Syntax::Array | Syntax::Ruled) {
            return None;
        }
        let mut second = self.after_gap()?;
        second.rows.end = second.after_gap().map_or(second.rows.end, |third| third.rows.start);
        let first = Self { rows: self.rows.start..second.rows.start, ..self.clone() };
        // A step that is too high for one part shows that they belong together.
        let fits_one = self.steps().all(|step| step as usize <= first.height() * first.width());
        let are_two = first.width() != second.width() || first.height() == second.height() && fits_one;
        (are_two && first.height() > 1 && second.height() > 1).then_some(second)
    }
}
