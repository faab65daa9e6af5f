//! Cells one after another, as pairs or as chess squares, with arrows and move numbers between them.
//! Each becomes a row of two numbers.
//!
//! ```text
//! 1,1 -> 2,3 -> 3,1      1. (0,0) 2. (1,2)      1. Na3 2. Nxc2      a3-c2-a1
//! ```

use super::Cutter;
use super::array::without_numpy_scalars;
use crate::Error;
use crate::message::quoted;
use crate::text::chess;
use crate::text::read::header;
use crate::text::read::lines::refusal;
use crate::text::read::list::out_of_turn;
use crate::text::read::marks::{self, LARGEST_NUMBER, is_punctuation};
use crate::text::read::prose::has_word;
use crate::text::read::syntax::Syntax;
use crate::text::read::table::{Field, Table};

/// How a game of chess ends.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Clone, Copy, PartialEq)]
enum Token<'t> {
    /// The row and the column, or the rank and the file.
    Cell([u32; 2]),
    /// A move number, and whether a sign such as the dot in `1.` shows that it is one.
    Number(u32, bool),
    Other(&'t str),
}

fn is_filler(character: char) -> bool {
    !character.is_ascii_alphanumeric() && ("-–—−→⇒⟶>=.:+♘♞".contains(character) || is_punctuation(character))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok().filter(|&number| number <= LARGEST_NUMBER)?, rest))
}

fn pair(text: &str) -> Option<([u32; 2], &str)> {
    let (row, rest) = number(text)?;
    let spaced = rest.trim_start().strip_prefix(',')?;
    let (col, rest) = number(spaced.trim_start())?;
    // There is no pair in `1,2,3`, in `1, 2, 3` or in `1,2.5`.
    let third = rest.strip_prefix(',').map(|third| if spaced.starts_with(' ') { third.trim_start() } else { third });
    third.or(rest.strip_prefix('.')).and_then(number).is_none().then_some(([row, col], rest))
}

fn square(text: &str) -> Option<([u32; 2], &str)> {
    let is_lower = |text: &str| text.starts_with(|next: char| next.is_ascii_lowercase());
    let moved = ["Nx", "N"].iter().find_map(|sign| text.strip_prefix(sign).filter(|rest| is_lower(rest)));
    let text = moved.unwrap_or(text);
    // "Sheet1" is a word.
    let (cell, rest) = chess::square(text).filter(|_| is_lower(text) || !is_lower(&text[1..]))?;
    (cell.iter().all(|&side| side <= LARGEST_NUMBER) && !rest.starts_with(char::is_alphanumeric))
        .then_some((cell, rest))
}

fn tokens(mut rest: &str, are_squares: bool) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (filler, text) = rest.split_at(rest.find(|next| !is_filler(next))?);
        // A dash that follows no cell is a minus sign.
        let is_negative = !are_squares && filler.len() > 1 && filler.ends_with('-');
        let (token, after) = match (if are_squares { square(text) } else { pair(text) }, number(text)) {
            _ if are_squares && RESULTS.contains(&text.trim_end()) => return None,
            (Some((cell, after)), _) if !is_negative => (Token::Cell(cell), after),
            (_, Some((step, after))) if !is_negative && !after.starts_with(|next| !is_filler(next)) => {
                let is_bracketed = after.trim_start_matches([' ', '\t', ',', '"']).starts_with('(');
                let has_sign = after.starts_with(':')
                    || after.starts_with(')') && !filler.contains(['(', ','])
                    || after.strip_prefix('.').is_some_and(|rest| number(rest).is_none());
                (Token::Number(step, is_bracketed || has_sign), after)
            }
            _ => {
                let (word, after) = text.split_at(text.find(is_filler).unwrap_or(text.len()));
                (Token::Other(word), after)
            }
        };
        rest = after;
        Some(token)
    })
}

fn cells(text: &str, are_squares: bool) -> impl Iterator<Item = [u32; 2]> {
    tokens(text, are_squares).filter_map(|token| if let Token::Cell(cell) = token { Some(cell) } else { None })
}

/// The text after a lead such as `Moves:` or `path =`, and the number in one such as `Step 3:`.
fn after_lead(text: &str) -> (&str, Option<u32>) {
    let text = text.trim();
    let Some((lead, rest)) = text.split_once([':', '=']).filter(|(lead, _)| has_word(lead) && !lead.contains('['))
    else {
        return (text, None);
    };
    let numbered = lead
        .trim_end()
        .rsplit_once([' ', '#'])
        .filter(|(name, _)| ["step", "move"].iter().any(|known| known.eq_ignore_ascii_case(name.trim_end())));
    (rest, numbered.and_then(|(_, step)| step.parse().ok()))
}

fn has_marks(line: &str) -> bool {
    marks::tokens(line).any(|token| [".", "_", "#"].contains(&token))
}

/// Whether most lines have squares, with no more beside them than their numbers. Labels such as `V1` have more.
pub(in crate::text::read) fn has_squares(lines: &[&str]) -> bool {
    let count = |line: &str| cells(line, true).count();
    let squares: usize = lines.iter().map(|line| count(line)).sum();
    let all: usize = lines.iter().map(|line| tokens(after_lead(line).0, true).count()).sum();
    let lines_with_moves = lines.iter().filter(|line| count(line) > 0 || RESULTS.contains(&line.trim())).count();
    2 * lines_with_moves > lines.len()
        && squares > 0
        && all <= 2 * squares + 1
        && !lines.iter().any(|line| has_marks(line))
}

/// Whether a line is all pairs, and is no row of a table or of an array.
pub(in crate::text::read) fn is_run_of_pairs(line: &str) -> bool {
    let line = without_numpy_scalars(line);
    let (text, step) = after_lead(&line);
    let tokens = Vec::from_iter(tokens(text, false));
    let is_all_pairs = tokens.iter().all(|token| matches!(token, Token::Cell(_) | Token::Number(_, true)));
    let has_decimal_commas = text.split([';', '\t']).all(|field| field.is_empty() || marks::number(field).is_some());
    let has_dashes = marks::tokens(text).any(|token| token == "-") && !text.contains(" - ");
    let is_table =
        has_dashes || text.contains(['[', '{', '"']) || has_decimal_commas || text.contains(",,") || has_marks(text);
    let is_shown = text.contains(['(', '>', '→']) || !is_table && (tokens.len() > 1 || step.is_some());
    is_all_pairs && is_shown && cells(text, false).next().is_some() && !text.contains("[[")
}

#[derive(Default)]
pub(super) struct Run {
    /// The last move number, and how many cells came before its own.
    numbered: Option<(u32, usize)>,
}

impl Run {
    /// Numbers may count the cells (`1. a3 c2 3. a1`) or groups of them (`1. a3 c2 2. a1`), or stand still as in Markdown.
    fn take_number(&mut self, step: u32, cells: usize) -> Result<(), String> {
        let (last, cells_then) = self.numbered.unwrap_or((1, 0));
        let due = last + (cells - cells_then) as u32;
        let is_first = self.numbered.replace((step, cells)).is_none();
        if is_first && step <= due || step == last || cells > cells_then && [last + 1, due].contains(&step) {
            return Ok(());
        }
        Err(out_of_turn(step, due))
    }

    fn add_moves(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), String> {
        let are_squares = table.syntax == Syntax::Squares;
        let (moves, step) = after_lead(text);
        step.map_or(Ok(()), |step| self.take_number(step, table.height()))?;
        let is_numbered_last =
            || matches!(Vec::from_iter(tokens(moves, true))[..], [Token::Cell(_), Token::Number(_, false)]);
        for token in tokens(moves, are_squares) {
            match token {
                Token::Cell(cell) => {
                    table.fields.extend(cell.map(Field));
                    table.end_row(number);
                }
                Token::Number(step, false) if are_squares && is_numbered_last() => {
                    self.take_number(step, table.height() - 1)?
                }
                // pandas heads a series with a 0.
                Token::Number(step, is_marked) if is_marked || are_squares || step == 0 && moves.len() <= 2 => {
                    self.take_number(step, table.height())?
                }
                Token::Number(step, _) => return Err(format!("{step} is not part of a cell such as 3,4")),
                Token::Other(word) if are_squares => {
                    return Err(format!("{} is not a square such as e4", quoted(word)));
                }
                Token::Other(word) => return Err(format!("{} is not a cell such as 3,4", quoted(word))),
            }
        }
        Ok(())
    }
}

impl Cutter for Run {
    /// "Moves: a3 c2" lists cells, but "Start: a3" only names one.
    fn claims(&self, text: &str, table: &Table) -> bool {
        let text = without_numpy_scalars(text);
        let (moves, step) = after_lead(&text);
        let are_squares = table.syntax == Syntax::Squares;
        let has_lead = moves.len() < text.trim().len();
        match tokens(moves, are_squares).next() {
            _ if step.is_some() => true,
            _ if has_lead => cells(moves, are_squares).count() > 1,
            Some(Token::Cell(_) | Token::Number(_, true)) => true,
            _ => {
                moves.trim_start_matches('[').starts_with('(') && moves.contains(',')
                    || cells(moves, are_squares).count() > 2
            }
        }
    }

    fn add(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), Error> {
        self.add_moves(number, &without_numpy_scalars(text), table).map_err(|problem| refusal(number, text, problem))
    }

    fn finish(&mut self, table: &mut Table) -> Result<(), Error> {
        let are_squares = table.syntax == Syntax::Squares;
        let is_listed = |cell: [u32; 2]| table.fields.chunks(2).any(|listed| listed == cell.map(Field));
        for (number, text) in table.titles.iter().chain(&table.notes) {
            if !cells(text, are_squares).all(is_listed) {
                return Err(refusal(*number, text, "this names a cell that the list lacks; add it, or drop the line"));
            }
        }
        if are_squares { Ok(()) } else { header::require_none(table, 2) }
    }
}
