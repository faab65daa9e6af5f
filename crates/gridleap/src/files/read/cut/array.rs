//! Arrays as programs print them: JSON, Python, NumPy, C, MATLAB.
//!
//! ```text
//! a = np.array([[1, 4],      [1 4; 2 3]      [ 1][ 4]
//!               [2, 3]])                     [ 2][ 3]
//! ```

use std::borrow::Cow;

use super::Cutter;
use crate::Error;
use crate::files::read::digits::push_numbers;
use crate::files::read::lines::refusal;
use crate::files::read::marks::{CLOSING, OPENING, QUOTES, is_blank};
use crate::files::read::table::Table;

#[derive(Default)]
pub(super) struct Array {
    /// The open brackets, without that of a call such as `array(`.
    depth: usize,
    /// How deep the cells lie, once there is one.
    cell_depth: usize,
    /// The fields since a bracket last opened.
    fields: usize,
    /// Whether the bracket round the rows has closed.
    has_ended: bool,
}

/// The brackets, separators, quoted texts and other fields of a line.
pub(super) fn next_token<'t>(rest: &mut &'t str) -> Option<&'t str> {
    let is_sign = |next: char| ",;:=".contains(next) || OPENING.contains(&next) || CLOSING.contains(&next);
    let text = rest.trim_start_matches(is_blank);
    let length = match text.strip_prefix(QUOTES).and_then(|inside| inside.split_once(QUOTES)) {
        Some((_, after)) => text.len() - after.len(),
        None if text.starts_with(is_sign) => 1,
        None => text.find(|next| is_sign(next) || is_blank(next)).unwrap_or(text.len()),
    };
    *rest = &text[length..];
    Some(&text[..length]).filter(|token| !token.is_empty() && !token.starts_with("//"))
}

/// With `7` for each `np.int64(7)`, which is how NumPy prints a number in a list.
pub(super) fn without_numpy_scalars(text: &str) -> Cow<'_, str> {
    if !text.contains("np.") {
        return text.into();
    }
    let mut parts = text.split("np.");
    let mut plain = parts.next().unwrap_or(text).to_owned();
    for part in parts {
        let call = part.split_once('(').and_then(|(_, rest)| rest.split_once(')'));
        match call.filter(|(value, _)| !value.contains(OPENING)) {
            Some((value, rest)) => plain.extend([value, rest]),
            None => plain += part,
        }
    }
    plain.into()
}

/// The line from its first bracket, if only a name such as `int a[3][4] =` or `array(` comes before that.
fn after_name(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(|next| is_blank(next) || next == ',');
    let named = text.split_once(['=', ':']).filter(|(name, _)| !name.contains(['.', '#', ',', '(']));
    let value = named.filter(|_| text.starts_with(char::is_alphanumeric)).map_or(text, |(_, value)| value);
    let (call, rest) = value.trim_start().split_at(value.trim_start().find(OPENING)?);
    if call.is_empty() {
        return Some(rest);
    }
    let is_call = call.starts_with(char::is_alphabetic) && !call.contains(is_blank);
    rest.strip_prefix('(').filter(|_| is_call)
}

impl Array {
    fn push(&mut self, field: &str, table: &mut Table) -> Result<(), &'static str> {
        if self.cell_depth == 0 {
            self.cell_depth = self.depth;
        }
        if field == "..." {
            return Err("'...' may stand for cells that were not printed; save the array to a file");
        } else if self.depth == 0 {
            return Err("this has something outside the brackets of the array");
        } else if self.has_ended {
            return Err("a second array begins here; give one grid, not two");
        } else if self.depth != self.cell_depth {
            return Err("the brackets here are not nested as those before them are");
        }
        self.fields += 1;
        table.push(field);
        Ok(())
    }

    fn add_tokens(&mut self, number: u64, mut rest: &str, table: &mut Table) -> Result<(), &'static str> {
        let mut previous = "";
        while let Some(token) = next_token(&mut rest) {
            match token {
                "[" | "(" | "{" => (self.depth, self.fields) = (self.depth + 1, 0),
                "]" if self.depth == 1 && previous == "[" => {
                    self.push("", table)?;
                    self.depth = 0;
                }
                "]" | ")" | "}" => {
                    // In `[ 1][ 4]` each cell has brackets of its own.
                    if self.depth > 1 || self.fields > 1 {
                        table.end_row(number);
                    }
                    self.depth = self.depth.saturating_sub(1);
                    self.has_ended |= self.depth + 1 < self.cell_depth;
                }
                ";" => table.end_row(number),
                "," if previous == "," && self.depth > 0 || previous == "[" && self.depth > 1 => {
                    self.push("", table)?
                }
                "," => {}
                "dtype" | "shape" if self.depth == 0 && !rest.contains('[') => break,
                _ => self.push(token, table)?,
            }
            previous = token;
            if token == "," && self.depth > 0 && self.depth == self.cell_depth && !self.has_ended {
                let before = table.fields.len();
                rest = &rest[push_numbers(rest.as_bytes(), b',', &mut table.fields)..];
                self.fields += table.fields.len() - before;
            }
        }
        Ok(())
    }
}

impl Cutter for Array {
    fn claims(&self, text: &str, _: &Table) -> bool {
        self.depth > 0 || after_name(text).is_some()
    }

    fn add(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), Error> {
        let plain = without_numpy_scalars(text);
        let rest = if self.depth == 0 { after_name(&plain).unwrap_or(&plain) } else { &plain };
        self.add_tokens(number, rest, table).map_err(|problem| refusal(number, text, problem))?;
        // Only an inner bracket goes on over several lines.
        if self.depth <= 1 {
            table.end_row(number);
        }
        Ok(())
    }

    fn finish(&mut self, _: &mut Table) -> Result<(), Error> {
        if self.depth > 0 {
            return Err(Error::unreadable("the input ends inside a bracket that is never closed"));
        }
        Ok(())
    }
}
