//! A list of records, which is a table with the keys of the first as its header.
//!
//! ```text
//! [{"row": 1, "col": 1}, {"row": 2, "col": 3}]      [Cell(x=0, y=0), Cell(x=2, y=1)]
//! ```

use super::Cutter;
use super::array::next_token;
use crate::Error;
use crate::files::read::header;
use crate::files::read::lines::refusal;
use crate::files::read::marks::unquoted;
use crate::files::read::table::Table;

const MOST_KEYS: usize = 64;

/// Whether the first record in a text names a row and a column.
pub(in crate::files::read) fn are_in(head: &str) -> bool {
    let first = head.split_once(['{', '(']).and_then(|(_, rest)| rest.split_once(['}', ')']));
    let Some((inside, _)) = first.filter(|(inside, _)| !inside.contains(['{', '[', '('])) else { return false };
    let keys = inside.split(',').map(|entry| entry.split_once([':', '=']).map(|(key, _)| key));
    // In a title such as "Start (row=0, col=0)", rows of numbers follow.
    let is_title = head.lines().any(|line| line.trim_start().starts_with(|first: char| first.is_ascii_digit()));
    !is_title && keys.collect::<Option<Vec<_>>>().is_some_and(|keys| header::bind(&keys).is_some())
}

#[derive(Default)]
pub(super) struct Records {
    keys: Vec<String>,
    /// The keys and values of the open record, in turn.
    entries: Option<Vec<String>>,
}

impl Records {
    /// `None` if its keys are not those of the first.
    fn end_record(&mut self, entries: &[String], number: u64, table: &mut Table) -> Option<()> {
        if self.keys.is_empty() {
            self.keys = entries.iter().step_by(2).cloned().collect();
            table.columns = header::bind(&Vec::from_iter(self.keys.iter().map(String::as_str)));
        }
        for key in &self.keys {
            table.push(&entries.chunks_exact(2).find(|entry| entry[0] == *key)?[1]);
        }
        table.end_row(number);
        (entries.len() == 2 * self.keys.len()).then_some(())
    }
}

impl Cutter for Records {
    fn claims(&self, text: &str, _: &Table) -> bool {
        self.entries.is_some() || text.contains(['{', '('])
    }

    fn add(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), Error> {
        let refuse = || refusal(number, text, "each record needs the keys of the first, with one value for each");
        let mut rest = text;
        while let Some(token) = next_token(&mut rest) {
            match (token, &mut self.entries) {
                ("{" | "(", None) => self.entries = Some(Vec::new()),
                ("}" | ")", Some(_)) => {
                    let entries = self.entries.take().unwrap_or_default();
                    self.end_record(&entries, number, table).ok_or_else(refuse)?;
                }
                ("," | ":" | "=", _) => {}
                (_, Some(entries)) if entries.len() == 2 * MOST_KEYS => {
                    return Err(refusal(number, text, format!("a record has at most {MOST_KEYS} keys")));
                }
                (_, Some(entries)) => entries.push(unquoted(token).into()),
                (_, None) if token.parse::<i64>().is_ok() => return Err(refuse()),
                _ => {}
            }
        }
        Ok(())
    }

    fn finish(&mut self, _: &mut Table) -> Result<(), Error> {
        match self.entries {
            Some(_) => Err(Error::unreadable("the input ends inside a record")),
            None => Ok(()),
        }
    }
}
