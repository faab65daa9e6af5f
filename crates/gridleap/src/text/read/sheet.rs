//! The part of a table that holds its cells.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::marks::Meaning;
use super::syntax::Syntax;
use super::table::{Field, Row, Table};
use crate::message::{Message, counted};
use crate::{Error, Size};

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

    /// Without so many rows or columns at the top, the bottom, the left and the right.
    pub fn inside(&self, [top, bottom, left, right]: [usize; 4]) -> Self {
        let end = if right == 0 { self.cols.end } else { (self.cols.start + self.width()).saturating_sub(right) };
        let rows = self.rows.start + top..self.rows.end.saturating_sub(bottom);
        Self { table: self.table, rows, cols: self.cols.start + left..end }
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

    pub fn column(&self, col: usize) -> impl DoubleEndedIterator<Item = Field> + Clone + use<'t> {
        self.rows().map(move |row| row.get(col))
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// That of the middle row, since labels and size lines stand at the ends.
    pub fn width(&self) -> usize {
        self.inside([self.height() / 2, 0, 0, 0]).rows().next().map_or(0, |row| row.fields.len())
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
        let filled = self.rows().take_while(|_| self.table.syntax.is_separated()).filter(|row| !row.is_empty());
        let is_filled = |field: &Field| *field != Field::EMPTY;
        let mut core: Option<Self> = None;
        for row in filled {
            let left = self.cols.start + row.fields.iter().position(is_filled).unwrap_or(0);
            let right = self.cols.start + row.fields.iter().rposition(is_filled).unwrap_or(0) + 1;
            let core = core.get_or_insert(Self { table: self.table, rows: row.index..0, cols: left..right });
            core.rows.end = row.index + 1;
            core.cols = core.cols.start.min(left)..core.cols.end.max(right);
        }
        core.unwrap_or_else(|| self.clone())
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
        let marks = &self.table.marks;
        self.table.syntax.is_separated()
            && (marks.is_chosen(' ') || !self.unpadded().is_filled() && !self.has_free_marks())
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

    /// The size, if this is one rectangle of cells.
    pub fn size(&self) -> Result<Size, Error> {
        let table = self.table;
        let width = self.width();
        let is_unknown = |field: &Field| field.number().is_none() && table.meaning(*field) == Meaning::Unknown;
        for row in self.rows() {
            // Most rows are all numbers, which one quick pass shows.
            let has_text = row.fields.iter().fold(0, |bits, field| bits | field.0) >= Field::EMPTY.0;
            if let Some(col) = row.fields.iter().take_while(|_| has_text).position(is_unknown) {
                return Err(table.unknown(row, col));
            }
        }
        self.require_one_grid()?;
        let mut pairs = self.rows().zip(self.rows().skip(1));
        if let Some((above, row)) = pairs.find(|(above, row)| above.fields.len() != row.fields.len()) {
            let (cells, others) = (counted(row.fields.len() as u64, "cell"), above.fields.len());
            let problem = format!("this row has {cells}, but line {} has {others}", above.line);
            return Err(table.error(row, problem + "; every cell needs a number or a mark"));
        }
        let is_several = |field: Field| {
            field.number().is_none() && table.text(field).chars().skip(width.min(2)).any(|c| ".#_".contains(c))
        };
        if (width <= 2 || self.height() == 1) && self.fields().any(is_several) {
            return Err(self.error("a repeated mark may be one cell or a row of them; put blanks between the cells"));
        }
        Size::new(self.height() as u32, width as u32).map_err(|_| super::no_cells())
    }

    /// Refuses where a blank line or a rule seems to part two grids, and not just to space out one.
    fn require_one_grid(&self) -> Result<(), Error> {
        let pairs = self.rows().zip(self.rows().skip(1)).take_while(|_| self.table.syntax != Syntax::Array);
        let mut starts = pairs.filter(|(above, row)| row.line > above.line + 1 && self.table.syntax != Syntax::Ruled);
        let Some((above, second)) = starts.next() else { return Ok(()) };
        let end = starts.next().map_or(self.rows.end, |(_, third)| third.index);
        let heights = [second.index - self.rows.start, end - second.index];
        // A step that is too high for one part shows that they belong together.
        let is_twin =
            heights[0] == heights[1] && self.steps().all(|step| step as usize <= heights[0] * above.fields.len());
        if heights.iter().all(|&height| height > 1) && (is_twin || above.fields.len() != second.fields.len()) {
            let problem = "a second grid seems to begin here; give one grid, not two, or drop the line above";
            return Err(self.table.error(second, problem));
        }
        Ok(())
    }
}
