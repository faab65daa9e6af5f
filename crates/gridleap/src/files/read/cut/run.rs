//! Cells one after another, as pairs or as chess squares, with arrows and move numbers between them.
//! Each becomes a row of two numbers.
//!
//! ```text
//! 1,1 -> 2,3 -> 3,1      1. (0,0) 2. (1,2)      1. Na3 2. Nxc2      a3-c2-a1
//! ```

use rustc_hash::FxHashSet;

use super::Cutter;
use super::array::without_numpy_scalars;
use crate::files::read::header;
use crate::files::read::lines::refusal;
use crate::files::read::list::out_of_turn;
use crate::files::read::marks::{self, LARGEST_NUMBER, is_punctuation};
use crate::files::read::prose::is_comment;
use crate::files::read::syntax::Syntax;
use crate::files::read::table::{Field, Table};
use crate::message::quoted;
use crate::{Error, chess};

/// A word before the colon of a line that lists the moves, and one before the number of a single move.
const LEADS: [&str; 7] = ["moves", "path", "tour", "solution", "route", "game", "steps"];
const NUMBERED_LEADS: [&str; 2] = ["step", "move"];
const CHESSBOARD_FILES: u32 = 8;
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
    // Chess programs write a move as `a3c2`, but `r1c1` is one cell.
    let has_ended = !rest.starts_with(char::is_alphanumeric) || cell[1] <= CHESSBOARD_FILES;
    (has_ended && cell.iter().all(|&side| side <= LARGEST_NUMBER)).then_some((cell, rest))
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

/// The text after a lead such as `Moves:` or `my_path =`, and the number in one such as `Step 3:`.
fn after_lead(text: &str) -> (&str, Option<u32>) {
    let text = text.trim();
    let Some((lead, rest)) = text.split_once([':', '=']) else { return (text, None) };
    let is_among = |word: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let words = Vec::from_iter(lead.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()));
    match words[..] {
        [name, step] if is_among(name, &NUMBERED_LEADS) && step.parse::<u32>().is_ok() => (rest, step.parse().ok()),
        _ if words.iter().any(|word| is_among(word, &LEADS)) && !lead.contains(['[', ',']) => (rest, None),
        _ => (text, None),
    }
}

fn has_marks(line: &str) -> bool {
    marks::tokens(line).any(|token| [".", "_", "#"].contains(&token))
}

/// Whether most lines have squares, with no more beside them than their numbers. Labels such as `V1` have more.
pub(in crate::files::read) fn has_squares(lines: &[&str]) -> bool {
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
pub(in crate::files::read) fn is_run_of_pairs(line: &str) -> bool {
    let line = without_numpy_scalars(line);
    let (text, step) = after_lead(&line);
    let is_all_pairs = tokens(text, false).all(|token| matches!(token, Token::Cell(_) | Token::Number(_, true)));
    if !is_all_pairs || cells(text, false).next().is_none() || text.contains("[[") {
        return false;
    }
    // One bare pair to a line is a table too, and is read as one.
    let is_more_than_a_pair = tokens(text, false).count() > 1 || step.is_some();
    text.contains(['(', '>', '→']) || is_more_than_a_pair && !is_like_a_row(text)
}

/// Pairs can be made out in `[1,2]`, `"1,024"`, `1,0;4,0`, `1,2,,3,4` and `1,2,.,3,4`.
fn is_like_a_row(text: &str) -> bool {
    let has_decimal_commas = text.split([';', '\t']).all(|field| field.is_empty() || marks::number(field).is_some());
    text.contains(['[', '{', '"'])
        || has_decimal_commas
        || text.contains(",,")
        || text.contains(",-")
        || has_marks(text)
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
        let begins = self.numbered.replace((step, cells)).is_none() && step <= due;
        let counts_groups = step == last + 1 && cells > cells_then;
        if begins || step == due || counts_groups || step == last { Ok(()) } else { Err(out_of_turn(step, due)) }
    }

    fn add_moves(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), String> {
        let are_squares = table.syntax == Syntax::Squares;
        let (moves, step) = after_lead(text);
        if let Some(step) = step {
            self.take_number(step, table.height())?;
        }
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
        match tokens(moves, are_squares).next() {
            Some(Token::Cell(_) | Token::Number(_, true)) => true,
            // These are moves with a slip in the first.
            _ => step.is_some() || moves.trim_start_matches('[').starts_with('(') && moves.contains(','),
        }
    }

    fn add(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), Error> {
        self.add_moves(number, &without_numpy_scalars(text), table).map_err(|problem| refusal(number, text, problem))
    }

    fn finish(&mut self, table: &mut Table) -> Result<(), Error> {
        let are_squares = table.syntax == Syntax::Squares;
        let texts = || table.titles.iter().chain(&table.notes).filter(|(_, text)| !is_comment(text));
        let mut lacking = FxHashSet::from_iter(texts().flat_map(|(_, text)| cells(text, are_squares)));
        if !lacking.is_empty() {
            for listed in table.fields.chunks(2) {
                lacking.remove(&[listed[0].0, listed[1].0]);
            }
        }
        if let Some((number, text)) =
            texts().find(|(_, text)| cells(text, are_squares).any(|cell| lacking.contains(&cell)))
        {
            let problem = "this names a cell that the list lacks; begin it with Moves: if it is part of it, or with //";
            return Err(refusal(*number, text, problem));
        }
        if are_squares { Ok(()) } else { header::require_none(table, 2) }
    }
}
