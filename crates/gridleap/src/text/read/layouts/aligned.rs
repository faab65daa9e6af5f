//! Columns that line up, perhaps between broken rules. Where the user says so, a cell may be left blank.
//!
//! ```text
//!   0 0      -  --  -
//! 1 0        1  .   #
//!            -  --  -
//! ```

use std::ops::Range;

use super::{Layout, add_text};
use crate::Error;
use crate::message::Message;
use crate::text::read::lines::TextLine;
use crate::text::read::marks::BARS;
use crate::text::read::table::Table;
use crate::text::read::titles::is_wordy;

/// The whole text must be seen before any of it is cut.
const MOST_BYTES: usize = 1 << 20;
/// A line costs some hundred bytes however short it is.
const MOST_LINES: usize = 1 << 16;
/// Short lines below a long one have far more cells than characters.
const MOST_CELLS: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Aligned {
    lines: Vec<(u64, String)>,
    bytes: usize,
}

impl Layout for Aligned {
    fn add(&mut self, line: TextLine, _: &mut Table) -> Result<(), Error> {
        self.bytes += line.text.len();
        let is_cut_otherwise = line.text.contains([',', ';', '\t', '[']) || line.text.contains(BARS);
        if self.bytes > MOST_BYTES || self.lines.len() == MOST_LINES || is_cut_otherwise && !is_wordy(line.text) {
            return Err(
                line.error(line.text, "blank cells need columns made with spaces, in at most 65536 lines and 1 MiB")
            );
        }
        self.lines.push((line.number, line.text.trim_end().to_owned()));
        Ok(())
    }

    fn add_rule(&mut self, line: TextLine, _: &Table) {
        if is_broken_rule(line.text) && self.lines.len() < MOST_LINES {
            self.lines.push((line.number, line.text.trim_end().to_owned()));
        }
    }

    fn finish(&mut self, table: &mut Table) -> Result<bool, Error> {
        let is_title = |text: &str| text.split(' ').any(|word| is_wordy(word) && table.marks.field(word).is_none());
        let lines = self.lines.iter().map(|(number, text)| TextLine { number: *number, text });
        let (titles, mut rows): (Vec<_>, Vec<_>) = lines.partition(|line| is_title(line.text));
        let mut spans = spans(&rows);
        let has_blank_line = rows.windows(2).any(|pair| pair[0].number + 1 < pair[1].number);
        let has_rules = !table.marks.is_chosen('-') && drop_rules(&mut rows)?;
        let blanks_are_cells = table.marks.is_chosen(' ');
        let too_many = || Error::limit(format!("a file with blank cells has at most {MOST_CELLS} cells"));
        let Some(mut cells) = cut_all(&rows, &spans) else {
            return if blanks_are_cells { Err(too_many()) } else { Ok(false) };
        };
        let lines_up = !cells.iter().flatten().any(|cell| cell.contains(' '));
        if rows.is_empty() || !lines_up && (has_rules || !blanks_are_cells) {
            return Ok(false);
        } else if has_blank_line && (has_rules || blanks_are_cells) {
            return Err(rows[0].error(rows[0].text, "a blank line below may be a row; give a mark to one of its cells"));
        } else if !blanks_are_cells {
            refuse_blanks(&rows, &cells, has_rules)?;
        } else if !has_rules && (!lines_up || spans.len() == 1) {
            // No blank column parts the cells, so each character is one.
            spans = (spans[0].start..spans[spans.len() - 1].end).map(|column| column..column + 1).collect();
            cells = cut_all(&rows, &spans).ok_or_else(too_many)?;
        }

        let mut titles = titles.into_iter().peekable();
        for (row, cells) in rows.into_iter().zip(cells) {
            while let Some(title) = titles.next_if(|title| title.number < row.number) {
                add_text(title, table)?;
            }
            cells.into_iter().try_for_each(|cell| table.push(row, cell))?;
            table.end_row(row.number);
        }
        titles.try_for_each(|note| add_text(note, table))?;
        Ok(has_rules || blanks_are_cells)
    }
}

/// The stretches of columns in which some line has a character.
fn spans(lines: &[TextLine]) -> Vec<Range<usize>> {
    let mut is_used = vec![false; lines.iter().map(|line| line.text.len()).max().unwrap_or(0)];
    for line in lines {
        is_used.iter_mut().zip(line.text.chars()).for_each(|(is_used, next)| *is_used |= next != ' ');
    }
    let mut end = 0;
    let runs = is_used.chunk_by(|a, b| a == b).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.filter(|run| is_used[run.start]).collect()
}

/// `None` if the cells are too many.
fn cut_all<'t>(rows: &[TextLine<'t>], spans: &[Range<usize>]) -> Option<Vec<Vec<&'t str>>> {
    let is_few = rows.len().saturating_mul(spans.len()) <= MOST_CELLS;
    is_few.then(|| rows.iter().map(|row| cut(row.text, spans)).collect())
}

fn cut<'t>(text: &'t str, spans: &[Range<usize>]) -> Vec<&'t str> {
    let starts: Vec<usize> = text.char_indices().map(|(start, _)| start).collect();
    let byte = |column: usize| starts.get(column).copied().unwrap_or(text.len());
    spans.iter().map(|span| text[byte(span.start)..byte(span.end)].trim()).collect()
}

/// `--  ---`, as tabulate draws it.
fn is_broken_rule(text: &str) -> bool {
    text.contains("  ")
        && !text.contains("- -")
        && !text.starts_with(' ')
        && text.chars().all(|next| "-= ".contains(next))
}

/// Whether each stroke of a would-be rule is the very mark that the rows have for a free cell.
fn is_free_cells(rule: &str, rows: &[TextLine]) -> bool {
    let mark = rule.split(' ').next().unwrap_or(rule);
    rule.split_whitespace().all(|stroke| stroke == mark)
        && rows.iter().filter(|row| !row.text.contains("---")).any(|row| row.text.split(' ').any(|cell| cell == mark))
}

/// Takes out a rule above and its twin below, and one under a header. Returns whether there were any.
fn drop_rules(rows: &mut Vec<TextLine>) -> Result<bool, Error> {
    let before = rows.len();
    if let [first, _, .., last] = rows[..]
        && first.text == last.text
        && is_broken_rule(first.text)
    {
        if is_free_cells(first.text, &rows[1..rows.len() - 1]) {
            return Err(Error::unreadable(Message::new(|w| {
                let way_out = format!("if cells, say {}=-; if rules, delete them", w.option("free"));
                format!(
                    "line {}: the dashes here and in the last row may be rules or free cells; {way_out}",
                    first.number
                )
            })));
        }
        rows.pop();
        rows.remove(0);
    }
    if rows.get(1).is_some_and(|row| is_broken_rule(row.text) && (row.text.contains("---") || row.text.contains('='))) {
        rows.remove(1);
    }
    Ok(rows.len() < before)
}

/// Rows with as many words each, but in different columns, would be read wrongly by the other layouts.
fn refuse_blanks(rows: &[TextLine], cells: &[Vec<&str>], has_rules: bool) -> Result<(), Error> {
    let blanks = |row: &Vec<&str>| Vec::from_iter((0..row.len()).filter(|&col| row[col].is_empty()));
    // The first row may have a corner without a label.
    let Some(second) = (1..cells.len()).find(|&row| cells[row].contains(&"")) else { return Ok(()) };
    let is_ragged = cells.iter().any(|row| blanks(row).len() != blanks(&cells[0]).len());
    // Text in a program often loses the indent of its first line.
    let is_indented = rows[0].text.trim_start() == rows[0].text
        && rows[0].text.contains(' ')
        && cells[1..].iter().all(|row| blanks(row).into_iter().eq(0..blanks(&cells[0]).len()));
    if !has_rules && (is_ragged || is_indented) {
        return Ok(());
    }
    let message = Message::new(|w| {
        let (hole, free) = (w.option("hole"), w.option("free"));
        format!("the rows line up with blanks among them; if those are cells, give {hole} ' ' or {free} ' '")
    });
    Err(Error::unreadable(message).on_line(rows[second].number))
}
