//! Titles above the data and notes below it. A line is one only if it cannot be a row.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::grid::Grid;
use super::marks::{Field, is_blank, is_punctuation};
use super::table::{Content, Row, Table};
use super::{Complaint, Labels, labels};
use crate::message::quoted;
use crate::text::chess;

/// A title is looked for again among so many words, so that a file of titles is soon read.
const WORDS_COMPARED: usize = 1000;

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

/// The sides in a line that is nothing but `3 4`, `# 3 4`, `3x4` or `3 x 4`.
pub(super) fn size_in(text: &str) -> Option<[u32; 2]> {
    let text = text.strip_prefix("# ").unwrap_or(text);
    let (rows, cols) = text.split_once(['x', '×']).or_else(|| text.split_once(is_blank))?;
    let side = |side: &str| side.trim().parse().ok().filter(|&side| side <= Field::LARGEST);
    Some([side(rows)?, side(cols)?])
}

/// The rows of the table between its last title and its first note.
pub(super) fn trim(table: &Table, stated: Option<Labels>) -> Result<Grid<'_>, Complaint> {
    let mut grid = Grid { table, rows: table.rows.clone(), last_title: String::new(), skipped_lines: 0 };
    let Some(body) = Body::of(table) else { return Ok(grid) };
    let is_text = |row: &Row| table.has_words(row) && !labels::are_names(table, row) && !body.could_hold(row);
    let is_data = |row: &Row| !is_text(row) && !table.is_empty(row);
    let rows = &table.rows;
    let first_empty = || rows.iter().position(|row| !is_text(row));
    let mut first = rows.iter().position(is_data).or_else(first_empty).unwrap_or(0);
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
    let skipped = rows[..kept.start].iter().chain(&rows[kept.end..]);
    grid.skipped_lines = skipped.filter(|row| table.has_words(row)).count();
    grid.rows = rows[kept].to_vec();
    Ok(grid)
}

/// `# hole . free` or `x = hole`: marks, each once, and a word of its own for each.
fn is_legend(cells: &[Field], words: &[&str]) -> bool {
    let marks: FxHashSet<_> = cells.iter().filter(|cell| cell.number().is_none_or(|number| number == 0)).collect();
    let names: FxHashSet<_> = words.iter().filter(|&&word| word != "=" && is_wordy(word)).collect();
    let is_key = cells.len() > 1 || cells.len() == 1 && words.contains(&"=");
    is_key && marks.len() == cells.len() && names.len() >= cells.len()
}

/// What the rows of cells are like.
struct Body<'t> {
    table: &'t Table,
    width: usize,
    /// The lines of the first and the last of them.
    lines: RangeInclusive<u64>,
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
        let width = rows.get(rows.len() / 2)?.fields.len();
        Some(Self { table, width, lines: rows.first()?.line..=rows.last()?.line, marks: marks.collect() })
    }

    /// Whether a line with words in it could be a row with a slip, or with marks that we do not know.
    fn could_hold(&self, row: &Row) -> bool {
        let table = self.table;
        let fields = table.of(row);
        let text = table.text(row);
        if table.content != Content::Text {
            return fields.len() > 1 || !is_wordy(&text) && text.contains(|next: char| next.is_ascii_digit());
        }
        let (mut cells, words) = self.pieces(fields, &text);
        let is_separated = table.separated_lines.binary_search(&row.line).is_ok();
        let filled = fields.iter().filter(|&&field| field != Field::EMPTY).count();
        // One line of numbers is a heading of the squares below it, and not the data.
        let is_moves = self.lines.start() == self.lines.end() && words.iter().all(|word| chess::square(word).is_some());
        if is_moves && self.width <= 2 && row.line > *self.lines.end() || self.is_solid_row(row, &text) {
            return true;
        }
        let has_every_field = is_separated && filled == self.width;
        if is_legend(&cells, &words) && fields[fields.len() - 1].is_word() && !has_every_field {
            return false;
        }
        // `# a comment` and `# Puzzle 1` begin with no hole.
        let follows_hash = fields[0] == Field::HOLE || text.starts_with('#');
        let may_be_hole = is_separated || self.marks.contains(&Field::HOLE) && !table.is_solid;
        match cells[..] {
            [Field::HOLE] if follows_hash && words.len() > 1 => cells.clear(),
            [Field::HOLE, last] if follows_hash && last.number().is_some() && is_wordy(&text) && !may_be_hole => {
                return false;
            }
            _ => {}
        }
        let marks = cells.iter().filter(|cell| self.marks.contains(cell)).count();
        // "Tour 1" is a title, but "inf,1" is a row.
        let fewest_cells = if is_separated { 1 } else { 2 };
        let has_one_slip = words.len() <= 1 && cells.len() >= fewest_cells;
        let is_padded_text = filled == 1 && (text.contains([' ', '=']) || self.is_one_word_title(row, &text));
        let has_empty_cells = self.marks.contains(&Field::EMPTY) && fields.contains(&Field::EMPTY) && !is_padded_text;
        if words.is_empty() || marks > 1 || has_empty_cells {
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

    /// A word among empty cells may be a mark, unless it stands once, above them, and as a title would.
    fn is_one_word_title(&self, row: &Row, word: &str) -> bool {
        let is_placed = self.table.of(row)[0].is_word() || word.starts_with(char::is_uppercase);
        let is_only = || self.table.words.iter().take(WORDS_COMPARED).filter(|&other| other == word).nth(1).is_none();
        row.line < *self.lines.start() && is_wordy(word) && is_placed && is_only()
    }

    /// Whether the text has a character for each cell, and is not plainly a word.
    fn is_solid_row(&self, row: &Row, text: &str) -> bool {
        let table = self.table;
        let is_mark = |next: char| table.marks.mark(next).is_some_and(|mark| self.marks.contains(&mark));
        let is_cell = |next: char| next.is_ascii_digit() || table.marks.mark(next).is_some();
        let (first, remark) = text.split_once(' ').unwrap_or((text, ""));
        if first.chars().count() != self.width {
            return false;
        }
        if !remark.is_empty() {
            return table.is_solid && self.width > 1 && first.chars().all(is_cell) && first.contains(is_mark);
        }
        let has_few_letters = || text.chars().collect::<FxHashSet<_>>().len() < 3;
        let touches_rows = row.line == self.lines.end() + 1 || row.line + 1 == *self.lines.start() && has_few_letters();
        table.is_solid && touches_rows || text.contains(is_mark) && !text.contains(|next: char| next.is_ascii_digit())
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
