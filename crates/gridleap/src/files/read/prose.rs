//! The lines that may stand round the cells: fences, rules, titles, comments and the board's size.

use super::lines::refusal;
use super::marks::{MISSING, tokens};
use crate::{Cell, Error, Wrap, chess};

/// Whether the text has a word, or a setting such as `n = 8`. A word has three different letters, since fewer may be
/// marks in a solid row; two are enough beyond ASCII, or among three beside a blank.
pub(super) fn has_word(text: &str) -> bool {
    let is_word = |token: &str| {
        let letters = || token.chars().filter(|next| next.is_alphabetic()).take(20);
        let fewest =
            if !token.is_ascii() || letters().count() > 2 && text.trim().contains([' ', '\t']) { 2 } else { 3 };
        // A square such as `Nxc2` has up to three letters.
        let is_square = letters().count() <= 3 && chess::square(token).is_some();
        let is_new = |&(index, letter): &(usize, char)| !letters().take(index).any(|earlier| earlier == letter);
        !is_square && !MISSING.contains(&token) && letters().enumerate().filter(is_new).count() >= fewest
    };
    // This pass has no early end, so that it is vector code on a long row of numbers.
    let may_have_letter = text.bytes().fold(false, |found, byte| found | byte.is_ascii_alphabetic() | !byte.is_ascii());
    may_have_letter && (text.contains('=') || text.split(|next: char| !next.is_alphanumeric()).any(is_word))
}

/// The line above or below a block of code in Markdown, with no cells on it.
pub(super) fn is_fence(text: &str) -> bool {
    text.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(|next| next == '`' || next.is_alphabetic()))
}

/// An unbroken rule with no bars: `-----`, `=====`, `+----+`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_stroke = |next: char| "-=~+¯‾—".contains(next) || ('─'..='╿').contains(&next) && !"│┃║".contains(next);
    text.trim().chars().all(is_stroke) && text.trim().chars().count() > 2
}

/// A `#` also marks a hole, so it needs a blank and a word after it to begin a comment.
pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '\t', '"']);
    text.starts_with("//")
        || text.starts_with(['#', '%']) && text.trim_start_matches(['#', '%']).starts_with(' ') && has_word(text)
}

/// The sides in a line that is nothing but `8`, `3 4`, `# 3 4`, `3,4` or `3x4`.
pub(super) fn size_in(text: &str) -> Option<[u32; 2]> {
    let text = text.trim().trim_start_matches("# ").trim_end_matches([',', ';']);
    let sides = text.split_once(['x', 'X', '×']).or_else(|| text.split_once([',', ';', '\t', ' ']));
    let (rows, cols) = sides.unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|&side| side > 0);
    Some([side(rows)?, side(cols)?])
}

/// What a comment such as `# closed tour on a torus` or `# joins 1,1-1,2 2,2-3,1` says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Remark {
    pub closed: bool,
    pub wrap: Option<Wrap>,
    pub joins: Vec<[Cell; 2]>,
}

impl Remark {
    /// What all such comments in a text say.
    pub(super) fn in_text(text: &str) -> Result<Self, Error> {
        let mut all = Self::default();
        (1..).zip(text.lines()).try_for_each(|(number, line)| all.add(number, line))?;
        Ok(all)
    }

    /// Adds what a line says, if it is such a comment.
    pub(super) fn add(&mut self, number: u64, line: &str) -> Result<(), Error> {
        let Some(remark) = Self::of_line(line) else {
            let problem = "each join is two cells from 1 with a dash, such as 1,1-1,2";
            return if list_of_joins(line).is_some() { Err(refusal(number, line, problem)) } else { Ok(()) };
        };
        if let Some((earlier, _)) = self.wrap.zip(remark.wrap).filter(|(earlier, wrap)| earlier != wrap) {
            return Err(refusal(number, line, format!("an earlier comment says that the board is a {earlier}")));
        }
        self.closed |= remark.closed;
        self.wrap = self.wrap.or(remark.wrap);
        self.joins.extend(remark.joins);
        Ok(())
    }

    /// `None` unless the line is such a comment, with no other words.
    pub(super) fn of_line(text: &str) -> Option<Self> {
        let mut remark = Self::default();
        if let Some(list) = list_of_joins(text) {
            return Some(Self { joins: joins_in(list)?, ..remark });
        }
        for word in tokens(comment_in(text)?) {
            match word.trim_matches([':', '.']).to_lowercase().as_str() {
                "closed" => remark.closed = true,
                "tour" | "on" | "a" | "and" | "wrap" | "wrapped" => {}
                other if other.contains('x') && size_in(other).is_some() => {}
                other => remark.wrap = Some(other.parse().ok()?),
            }
        }
        has_word(text).then_some(remark)
    }
}

fn comment_in(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '"']);
    text.strip_prefix('#').or(text.strip_prefix("//"))
}

/// What follows the word `joins` at the start of a comment, if that has a cell in it.
fn list_of_joins(text: &str) -> Option<&str> {
    let (first, list) = comment_in(text)?.trim_start().split_once([' ', '\t', ':'])?;
    let has_cell = list.split(',').rev().skip(1).any(|before| before.ends_with(|last: char| last.is_ascii_digit()));
    (first.eq_ignore_ascii_case("joins") && has_cell).then_some(list)
}

/// Blanks, brackets and commas may stand anywhere between the numbers, but a dash only between the two cells of a join.
fn joins_in(list: &str) -> Option<Vec<[Cell; 2]>> {
    let list = list.replace(['-', '–', '—'], " - ");
    let words = Vec::from_iter(list.split([' ', '\t', ',', ';', '(', ')', '"']).filter(|word| !word.is_empty()));
    let line = |word: &str| word.parse::<u32>().ok()?.checked_sub(1);
    let join = |words: &[&str]| match *words {
        [a, b, "-", c, d] => Some([Cell::new(line(a)?, line(b)?), Cell::new(line(c)?, line(d)?)]),
        _ => None,
    };
    words.chunks(5).map(join).collect()
}
