//! Titles above the data and notes below it. A line is one only if it cannot be a row.

use rustc_hash::FxHashSet;

use super::grid::Grid;
use super::marks::{Field, is_punctuation};
use super::table::{Content, Row, Table};
use super::{Complaint, Labels, labels};
use crate::message::quoted;

/// Whether there are three letters in a row, not all alike, an equals sign, or a size such as `8x8`.
pub(super) fn is_wordy(text: &str) -> bool {
    let is_word = |run: &str| {
        let differs = run.chars().any(|letter| !run.starts_with(letter));
        differs && run.chars().nth(if run.is_ascii() { 2 } else { 1 }).is_some()
    };
    let is_size = |(rows, cols): (&str, &str)| rows.parse::<u32>().and(cols.parse::<u32>()).is_ok();
    text.split(|next: char| !next.is_alphabetic()).any(is_word)
        || text.contains('=')
        || text.split(' ').filter_map(|word| word.split_once(['x', '×'])).any(is_size)
}

/// The rows of the table between its last title and its first note.
pub(super) fn trim(table: &Table, stated: Option<Labels>) -> Result<Grid<'_>, Complaint> {
    let mut grid = Grid { table, rows: table.rows.clone(), last_title: String::new(), skipped_lines: 0 };
    let Some(body) = Body::of(table) else { return Ok(grid) };
    let is_text = |row: &Row| table.has_words(row) && !labels::are_names(table, row) && !body.could_hold(row);
    let is_data = |row: &Row| !is_text(row) && !table.is_empty(row);
    let rows = &table.rows;
    let mut first = rows.iter().position(is_data).or(rows.iter().position(|row| !is_text(row))).unwrap_or(0);
    let last = rows.iter().rposition(is_data).unwrap_or(first);
    if let Some(inside) = rows[first..last].iter().find(|row| is_text(row)) {
        let text = quoted(&table.text(inside));
        let problem = format!("{text} stands between rows of cells; if the file holds two grids, give one");
        return Err(grid.complaint(inside.fields.start, &problem));
    }
    // Stated labels must not be taken for a title, or a row of cells would go in their place.
    let lacks_header = stated.is_some_and(Labels::has_top) && !labels::is_header(table, &rows[first]);
    if lacks_header && first > 0 && rows[first - 1].fields.len() + 1 >= body.width {
        first -= 1;
    }
    let title = rows[..first].iter().rposition(|row| table.has_words(row));
    let note = rows[last + 1..].iter().position(|row| table.has_words(row));
    let kept = title.map_or(0, |title| title + 1)..note.map_or(rows.len(), |note| last + 1 + note);
    grid.last_title = title.map(|title| table.text(&rows[title])).unwrap_or_default();
    grid.skipped_lines = rows[..kept.start].iter().chain(&rows[kept.end..]).filter(|row| table.has_words(row)).count();
    grid.rows = rows[kept].to_vec();
    Ok(grid)
}

/// What the rows of cells are like.
struct Body<'t> {
    table: &'t Table,
    width: usize,
    /// The fields in them that are no steps.
    marks: FxHashSet<Field>,
}

impl<'t> Body<'t> {
    /// `None` unless the table has both words and rows of cells.
    fn of(table: &'t Table) -> Option<Self> {
        let is_cells = |row: &&Row| {
            let label = usize::from(row.fields.len() > 2);
            let cells = &table.of(row)[label..];
            cells.iter().all(|cell| !cell.is_word())
                && table.of(row).iter().any(|&cell| cell != Field::EMPTY && !cell.is_word())
        };
        table.words.first()?;
        let mut rows: Vec<&Row> = table.rows.iter().filter(is_cells).collect();
        if rows.is_empty() {
            rows = table.rows.iter().filter(|row| table.is_empty(row)).collect();
        }
        let fields = rows.iter().flat_map(|row| table.of(row)).copied();
        let marks = fields.filter(|field| !field.is_word() && field.number().is_none_or(|number| number == 0));
        Some(Self { table, width: rows.get(rows.len() / 2)?.fields.len(), marks: marks.collect() })
    }

    /// Whether a line with words in it could be a row with a slip, or with marks that we do not know.
    fn could_hold(&self, row: &Row) -> bool {
        let (table, fields) = (self.table, self.table.of(row));
        let text = table.text(row);
        if table.content != Content::Text {
            return fields.len() > 1 || !is_wordy(&text) && text.contains(|next: char| next.is_ascii_digit());
        }
        let (mut cells, words) = self.pieces(fields, &text);
        // `# a comment` begins with no hole.
        if words.len() > 1 && cells == [Field::HOLE] && (fields[0] == Field::HOLE || text.starts_with('#')) {
            cells.clear();
        }
        let marks = cells.iter().filter(|cell| self.marks.contains(cell)).count();
        // "Tour 1" is a title, but "inf,1" is a row.
        let fewest_cells = if table.separated_lines.binary_search(&row.line).is_ok() { 1 } else { 2 };
        let has_one_slip = words.len() <= 1 && cells.len() >= fewest_cells;
        // A phrase is no mark, but one word among empty cells may be.
        let filled = fields.iter().filter(|&&field| field != Field::EMPTY).count();
        let is_phrase = filled == 1 && text.contains([' ', '=']);
        let has_empty_cells = self.marks.contains(&Field::EMPTY) && fields.contains(&Field::EMPTY) && !is_phrase;
        let is_unbroken_row = text.chars().count() == self.width
            && !text.contains(|next: char| next == ' ' || next.is_ascii_digit())
            && text.chars().filter_map(|next| table.marks.mark(next)).any(|mark| self.marks.contains(&mark));
        if words.is_empty() || marks > 1 || has_empty_cells || is_unbroken_row {
            return true;
        }
        if ![filled, cells.len() + words.len()].contains(&self.width) {
            return has_one_slip && cells.len() == self.width && self.width > 1;
        }
        // The names in a header all differ.
        let repeats = words.iter().collect::<FxHashSet<_>>().len() < words.len();
        let is_header = cells.is_empty() && words.len() > 1 && self.marks.is_empty();
        repeats || has_one_slip || marks > 0 || !is_wordy(&text) && !is_header
    }

    /// The cells and the words of a line, however its layout has cut it.
    fn pieces<'w>(&self, fields: &[Field], text: &'w str) -> (Vec<Field>, Vec<&'w str>) {
        let mut cells =
            Vec::from_iter(fields.iter().copied().filter(|&field| field != Field::EMPTY && !field.is_word()));
        let mut words = Vec::new();
        for piece in text.split(is_punctuation).filter(|piece| !piece.is_empty()) {
            match self.table.marks.field(piece) {
                Some(cell) => cells.push(cell),
                None => words.push(piece),
            }
        }
        // In "8 x 8" the x is no hole.
        if matches!(cells[..], [rows, Field::HOLE, cols] if rows.number().and(cols.number()).is_some())
            && words.len() > 1
        {
            cells.remove(1);
            words.push("x");
        }
        (cells, words)
    }
}
