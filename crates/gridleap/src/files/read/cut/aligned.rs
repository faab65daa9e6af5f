//! Columns that line up with blanks. A blank among them is a cell only where the user says so.
//!
//! ```text
//!   0 0      --  --  --
//! 1 0         1   .   #
//!            --  --  --
//! ```

use std::ops::Range;

use super::staggered::is_staggered;
use crate::Error;
use crate::files::read::lines::refusal;
use crate::files::read::marks::{self, is_blank};
use crate::files::read::prose::{has_word, is_fence, is_rule};
use crate::files::read::table::{Line, Table};
use crate::message::message;
use crate::wording::Setting;

/// Short lines below a long one have far more cells than characters.
const MOST_CELLS: usize = 1 << 20;

/// The stretches of columns in which one of these lines has a character.
pub(super) fn spans(lines: &[Line]) -> Vec<Range<usize>> {
    let mut is_used = vec![false; lines.iter().map(|(_, text)| text.len()).max().unwrap_or(0)];
    for (column, next) in lines.iter().flat_map(|(_, text)| text.chars().enumerate()) {
        is_used[column] |= !is_blank(next);
    }
    let mut end = 0;
    let runs = is_used.chunk_by(|a, b| a == b).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.filter(|run| is_used[run.start]).collect()
}

/// For each field of a line, the index of the column that it stands in. `None` if two share one.
fn places(line: &Line, columns: &[Range<usize>]) -> Option<Vec<usize>> {
    let place = |field: Range<usize>| columns.partition_point(|column| column.end < field.end);
    let places = Vec::from_iter(spans(std::slice::from_ref(line)).into_iter().map(place));
    places.is_sorted_by(|a, b| a < b).then_some(places)
}

/// Cuts lines in which a blank is a cell. Where no blank column parts the cells, each character is one.
pub(super) fn cut(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    if let Some([_, (number, text)]) = lines.windows(2).find(|pair| pair[0].0 + 1 < pair[1].0) {
        return Err(refusal(*number, text, "the blank line above may be a row; give a mark to one of its cells"));
    }
    let rows = Vec::from_iter(lines.iter().filter(|(_, text)| !is_broken_rule(text, table)).cloned());
    let mut columns = spans(&rows);
    let misfit = rows.iter().find(|row| places(row, &columns).is_none());
    let is_solid = |field: &str| field.chars().count() > 1 && marks::number(field).is_none();
    if (misfit.is_some() || columns.len() == 1) && rows.iter().any(|(_, text)| text.split(' ').any(is_solid)) {
        columns = (columns[0].start..columns[columns.len() - 1].end).map(|column| column..column + 1).collect();
    } else if let Some((number, text)) = misfit {
        return Err(refusal(*number, text, "blank cells show only where the columns line up, and these do not"));
    }
    let widest = columns.iter().map(Range::len).max().unwrap_or(0);
    if columns.windows(2).any(|pair| pair[1].start - pair[0].end >= widest + 2) {
        return Err(refusal(rows[0].0, &rows[0].1, "a wide gap may hide a column of blank cells; give a mark to one"));
    }
    if rows.len().saturating_mul(columns.len()) > MOST_CELLS {
        return Err(Error::limit(format!("a file with blank cells has at most {MOST_CELLS} cells")));
    }
    for (number, text) in rows {
        let characters = Vec::from_iter(text.chars());
        for column in &columns {
            table.push(&String::from_iter(characters.iter().take(column.end).skip(column.start)));
        }
        table.end_row(number);
    }
    Ok(())
}

/// Whether a line is strokes with wide gaps, `--  ---`, as a plain table has above and below it.
pub(super) fn is_broken_rule(text: &str, table: &Table) -> bool {
    let is_strokes = text.chars().all(|next| "-= ".contains(next)) && !text.starts_with(' ');
    is_strokes && text.contains("  ") && !text.contains("- -") && !table.marks.is_chosen('-')
}

/// For a file in which blanks only part the fields: refuses it if they seem to do more.
pub(super) fn require_plain_columns(table: &Table) -> Result<(), Error> {
    let lines = (1..).zip(table.head.lines().map(|text| text.trim_end_matches(is_blank).to_owned()));
    let lines = lines.filter(|(_, text)| !text.is_empty() && !has_word(text) && !is_fence(text) && !is_rule(text));
    let (rules, rows): (Vec<Line>, Vec<Line>) = lines.partition(|(_, text)| is_broken_rule(text, table));
    let is_cell =
        |stroke: &str| stroke == "-" || rows.iter().any(|(_, text)| text.split(' ').any(|cell| cell == stroke));
    let is_lone = |text: &str| rules.len() == 1 && !text.contains("---") && !text.contains('=');
    let may_be_cells = |(_, text): &&Line| is_lone(text) || text.split_whitespace().all(is_cell);
    if let Some((number, text)) = rules.iter().take(2).find(may_be_cells).or(rules.get(3)) {
        let problem = message!("these dashes may be a rule or free cells; delete a rule, or say {}=-", Setting::Free);
        return Err(refusal(*number, text, problem));
    }
    require_no_stagger(&rows)?;
    require_no_blank_cells(&rows)
}

fn require_no_stagger(rows: &[Line]) -> Result<(), Error> {
    let fields = Vec::from_iter(rows.chunks(1).map(spans));
    let lines_up = |field: &Range<usize>, above: &[Range<usize>]| {
        above.binary_search_by_key(&field.start, |other| other.start).is_ok()
            || above.binary_search_by_key(&field.end, |other| other.end).is_ok()
    };
    let is_shifted = |pair: &[Vec<Range<usize>>]| !pair[1].iter().any(|field| lines_up(field, &pair[0]));
    let has_pairs = fields.iter().any(|row| row.len() > 1);
    let Some((number, text)) =
        rows.get(1).filter(|_| has_pairs && (fields.windows(2).all(is_shifted) || is_staggered(&fields)))
    else {
        return Ok(());
    };
    let problem = message!("the rows are staggered, as hexagons are; if they are squares, line them up");
    Err(refusal(*number, text, problem.advising(message!("for hexagons, give {}", Setting::Hex))))
}

/// Refuses rows that have as many fields each, but in different columns.
pub(super) fn require_no_blank_cells(rows: &[Line]) -> Result<(), Error> {
    let columns = spans(rows);
    let places = rows.iter().map(|row| places(row, &columns)).collect::<Option<Vec<_>>>().unwrap_or_default();
    // Text in a program often loses the indent of its first line.
    let first = usize::from(rows.len() > 2 && !rows[0].1.starts_with(is_blank));
    let is_rectangle = places.iter().all(|row| row.len() == places[0].len());
    let Some(odd) = (first..places.len()).find(|&row| is_rectangle && places[row] != places[first]) else {
        return Ok(());
    };
    let problem = message!(
        "the rows line up with blanks among them; if those are cells, give {} ' ' or {} ' '",
        Setting::Hole,
        Setting::Free
    );
    Err(refusal(rows[odd].0, &rows[odd].1, problem))
}
