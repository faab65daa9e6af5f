//! The part of a table that is taken for the data.

use rustc_hash::FxHashSet;

use super::Complaint;
use super::marks::Field;
use super::table::{Row, Table};
use crate::Size;
use crate::message::counted;

#[derive(Clone)]
pub(super) struct Grid<'t> {
    pub table: &'t Table,
    pub rows: Vec<Row>,
    /// The line of text just above the data, which may name its columns.
    pub last_title: String,
    pub skipped_lines: usize,
}

impl<'t> Grid<'t> {
    /// Each row, with the index of its first field.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (usize, &'t [Field])> + Clone {
        let fields = &self.table.fields;
        self.rows.iter().flat_map(move |row| {
            let starts = (0..row.count).map(move |more| row.fields.start + more * row.stride);
            starts.map(move |start| (start, &fields[start..start + row.fields.len()]))
        })
    }

    pub fn height(&self) -> usize {
        self.rows.iter().map(|row| row.count).sum()
    }

    /// Each field in reading order, with its index.
    pub fn fields(&self) -> impl Iterator<Item = (usize, Field)> + Clone {
        self.rows().flat_map(|(start, row)| (start..).zip(row.iter().copied()))
    }

    /// What a field is as a cell: a step, a hole or a free cell. `None` for a mark that the user has ruled out.
    pub fn meaning(&self, field: Field) -> Option<Field> {
        let marks = &self.table.marks;
        match field.number() {
            Some(0) => marks.chosen_number(0).or_else(|| marks.mark('0')),
            Some(step) => marks.chosen_number(step.into()).or(Some(field)),
            None if field == Field::EMPTY => marks.mark(' '),
            None => Some(field),
        }
    }

    pub fn complaint(&self, at: usize, problem: &str) -> Complaint {
        Complaint { at, error: self.table.error(at, problem) }
    }

    pub fn unknown(&self, at: usize) -> Complaint {
        Complaint { at, error: self.table.unknown(at) }
    }

    /// With one more row on top.
    pub fn below(&self, row: Row) -> Self {
        let mut grid = self.clone();
        grid.rows.insert(0, row);
        grid
    }

    /// Without the rows that are empty, and the columns at either side that are. `None` if there are none.
    pub fn unpadded(&self) -> Option<Self> {
        let is_filled = |field: &Field| *field != Field::EMPTY;
        let mut rows = Some(self.rows.clone()).filter(|_| !self.table.marks.is_chosen(' '))?;
        rows.retain(|row| self.table.of(row).iter().any(is_filled));
        let left = rows.iter().filter_map(|row| self.table.of(row).iter().position(is_filled)).min()?;
        let right = rows.iter().filter_map(|row| self.table.of(row).iter().rposition(is_filled)).max()?;
        for row in &mut rows {
            row.fields = row.fields.start + left..row.fields.end.min(row.fields.start + right + 1);
        }
        (rows != self.rows).then(|| Self { rows, ..self.clone() })
    }

    pub fn require_no_words(&self) -> Result<(), Complaint> {
        let mut fields = self.fields().take_while(|_| !self.table.words.is_empty());
        fields.find(|(_, field)| field.is_word()).map_or(Ok(()), |(index, _)| Err(self.unknown(index)))
    }

    /// The size, if this is a rectangle of cells.
    pub fn size(&self) -> Result<Size, Complaint> {
        self.require_no_words()?;
        let Some(middle) = self.rows.get(self.rows.len() / 2).filter(|row| !row.fields.is_empty()) else {
            return Err(Complaint { at: 0, error: super::no_cells() });
        };
        let as_wide = self.rows.iter().filter(|row| row.fields.len() == middle.fields.len()).count();
        let usual = if as_wide * 2 > self.rows.len() { middle } else { &self.rows[0] };
        let width = usual.fields.len();
        if let Some(odd) = self.rows.iter().find(|row| row.fields.len() != width) {
            self.require_one_grid()?;
            let cells = counted(odd.fields.len() as u64, "cell");
            let line = usual.line;
            let problem =
                format!("this row has {cells}, but line {line} has {width}; every cell needs a number or a mark");
            return Err(self.complaint(odd.fields.start + odd.fields.len().saturating_sub(1).min(width), &problem));
        }
        let height = self.height();
        if let Some((index, times)) = self.table.repeated_mark
            && (width == 1 || times > 2 && (width == 2 || height == 1))
        {
            let advice = "write a row to a line, with no quotes or labels beside it, or put blanks between its cells";
            return Err(
                self.complaint(index, &format!("these {times} marks may be one cell or a row of them; {advice}"))
            );
        }
        Ok(Size::of(height as u32, width as u32))
    }

    /// Refuses where a blank line seems to part two grids, and not just to space out one.
    pub fn require_one_grid(&self) -> Result<(), Complaint> {
        let table = self.table;
        let gaps_before = |row: &Row| table.gaps.partition_point(|&gap| gap <= row.fields.start);
        let rows = if table.gaps.is_empty() { &[] } else { &self.rows[..] };
        let mut parts = rows.chunk_by(|a, b| gaps_before(a) == gaps_before(b));
        let (Some(first), Some(second)) = (parts.next(), parts.next()) else { return Ok(()) };
        let steps = |part: &[Row]| -> FxHashSet<u32> {
            let numbers = part.iter().flat_map(|row| table.of(row)).filter_map(|field| field.number());
            numbers.filter(|&step| step > 0).collect()
        };
        let [first_steps, second_steps] = [first, second].map(steps);
        let height = first.len();
        let width = first[height - 1].fields.len();

        let shared = first_steps.intersection(&second_steps).count();
        let repeats = (height > 1 || rows.len() == 2) && 2 * shared > first_steps.len().min(second_steps.len());
        let differs_in_width = height > 1 && second.len() > 1 && second.iter().all(|row| row.fields.len() != width);
        // A step too high for one part shows that they belong together.
        let looks_alike = second.len() == height
            && height >= width.clamp(2, 3)
            && first_steps.union(&second_steps).all(|&step| step as usize <= height * width);
        if repeats || differs_in_width || looks_alike {
            let problem = "a second tour or board seems to begin here; give one grid, not two, or drop the blank line";
            return Err(Complaint::last(table.error(second[0].fields.start, problem)));
        }
        Ok(())
    }
}
