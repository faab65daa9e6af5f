//! A row to a line: with one separator, with blanks, or with a character to a cell.
//!
//! ```text
//! 1,,#        "1";"4"        1 __ **        1..#
//! ,,9         "3";"2"        __ 4 __        ....
//! ```

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{Cutter, aligned};
use crate::Error;
use crate::files::read::digits::{leading_number, push_numbers};
use crate::files::read::marks::{is_blank, tokens, unquoted};
use crate::files::read::syntax::Syntax;
use crate::files::read::table::{Field, Table};

pub(super) struct Separated {
    separator: u8,
    csv: csv_core::Reader,
}

impl Separated {
    pub fn new(table: &Table) -> Result<Self, Error> {
        if table.syntax == Syntax::Blanks {
            aligned::require_plain_columns(table)?;
        }
        let separator = if let Syntax::Separated(separator) = table.syntax { separator as u8 } else { b' ' };
        Ok(Self { separator, csv: ReaderBuilder::new().delimiter(separator).build() })
    }

    fn push_fields(&mut self, text: &str, table: &mut Table) {
        let mut rest = text.as_bytes();
        let mut field = vec![0; rest.len() + 1];
        let mut length = 0;
        self.csv.reset();
        loop {
            let (result, read, written) = self.csv.read_field(rest, &mut field[length..]);
            rest = &rest[read..];
            length += written;
            match result {
                ReadFieldResult::Field { .. } => {
                    let text = String::from_utf8_lossy(&field[..std::mem::take(&mut length)]);
                    // Where commas part the fields, one inside quotes groups the digits: `"1,024"`.
                    let mut groups = text.split(',').skip(1).peekable();
                    let is_grouped = self.separator == b',' && groups.peek().is_some() && groups.all(|g| g.len() == 3);
                    table.push(&if is_grouped { text.replace(',', "").into() } else { text });
                }
                ReadFieldResult::End => return,
                _ => {}
            }
        }
    }
}

impl Cutter for Separated {
    fn add(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), Error> {
        // In C and MATLAB a semicolon ends a row.
        let text = if self.separator == b';' { text } else { text.trim_end_matches(';') };
        match table.syntax {
            Syntax::Separated(_) => self.push_fields(text, table),
            Syntax::Solid => table.push_characters(unquoted(text)),
            _ if aligned::is_broken_rule(text, table) => {}
            _ if table.columns.is_some() => tokens(text).for_each(|field| table.push(field)),
            _ => text.split(is_blank).filter(|field| !field.is_empty()).for_each(|field| table.push(field)),
        }
        table.end_row(number);
        Ok(())
    }

    #[inline]
    fn add_numbers(&mut self, bytes: &[u8], table: &mut Table) -> bool {
        let start = table.fields.len();
        let last = &bytes[push_numbers(bytes, self.separator, &mut table.fields)..];
        let (value, digits) = leading_number(last);
        if digits < last.len() || last.is_empty() && self.separator != b' ' || table.syntax == Syntax::Solid {
            table.fields.truncate(start);
            return false;
        } else if digits > 0 {
            table.fields.push(Field(value));
        }
        true
    }
}
