//! A table as a board: free cells, holes and given steps.

use std::collections::BTreeMap;
use std::io::Read;

use super::field::{Field, name_the_marks, unknown_word};
use super::scan::scan;
use super::table::{Row, Table};
use super::{EMPTY, Lines, Meaning, Reader};
use crate::message::{Message, counted, quoted};
use crate::text::chess;
use crate::{Board, Cell, Error};

pub(super) fn read(reader: &Reader, input: impl Read) -> Result<Board, Error> {
    let mut table = scan(reader, Lines::new(input)?, false, Board::LARGEST_SHAPE)?;
    let is_other_free =
        |field: &Field| field.mark().is_some_and(|mark| mark != EMPTY && reader.meaning(mark) == Some(Meaning::Free));
    let has_separators = table.rows.iter().any(|row| row.fields.len() > 1);
    let mut data =
        table.rows.iter().map(|row| table.of(row)).filter(|fields| !has_separators || !super::labels::is_rule(fields));
    let padded = !reader.is_chosen(EMPTY) && data.any(|fields| fields.iter().any(is_other_free));
    drop(data);
    let (size, _) = table.trim_to_grid(padded)?;
    if let Some((place, mark)) = table.long_mark.as_ref().filter(|_| size.rows() == 1 || size.cols() <= 2) {
        let advice = "write a row to a line, with no quotes, tabs or labels beside it, or put blanks between its cells";
        return Err(Error::unreadable(format!("{place}: {} may be one cell or a row of them; {advice}", quoted(mark))));
    }
    if size.area() > Board::LARGEST_SHAPE {
        return Err(Error::limit(format!(
            "a board file has at most {} cells, and this is {size}",
            Board::LARGEST_SHAPE
        )));
    }

    let (mut holes, mut steps, mut free) = (Vec::new(), BTreeMap::new(), None);
    let place = |cell: Cell| table.place(&table.rows[cell.row as usize], cell.col as usize);
    for (cell, &field) in size.cells().zip(table.rows.iter().flat_map(|row| table.of(row))) {
        if let Some(step) = field.number().filter(|&step| step > 0) {
            if let Some(other) = steps.insert(u64::from(step), cell) {
                return Err(unclear(&place(cell), &format!("step {step} is given here and at {}", place(other))));
            }
            continue;
        }
        let (mark, meaning) = meaning(reader, &table, &table.rows[cell.row as usize], cell.col as usize)?;
        let (first_mark, first_cell) =
            if meaning == Meaning::Free { *free.get_or_insert((mark, cell)) } else { (mark, cell) };
        if first_mark != mark && reader.free.is_none() {
            let [mark, first_mark] = [mark, first_mark]
                .map(|mark| if mark == EMPTY { "an empty field".into() } else { quoted(&mark.to_string()) });
            let what = format!(
                "both {mark} here and {first_mark} at {} mark free cells, so one of them may mean a hole",
                place(first_cell)
            );
            return Err(unclear(&place(cell), &what));
        }
        holes.extend((meaning == Meaning::Hole).then_some(cell));
    }
    let free_cells = size.area() - holes.len() as u64;
    if let Some((step, &cell)) = steps.last_key_value().filter(|last| *last.0 > free_cells) {
        return Err(unclear(
            &place(cell),
            &format!("step {step} is given, but the board has {}", counted(free_cells, "free cell")),
        ));
    }
    Board::new(size).with_holes(holes)?.with_steps(steps)
}

fn unclear(place: &str, what: &str) -> Error {
    Error::unreadable(Message::new(|w| format!("{place}: {what}; {}", name_the_marks(w))))
}

/// What a field that is no step stands for.
pub(super) fn meaning(reader: &Reader, table: &Table, row: &Row, index: usize) -> Result<(char, Meaning), Error> {
    let field = table.of(row)[index];
    field.mark().and_then(|mark| Some((mark, reader.meaning(mark)?))).ok_or_else(|| {
        let mut word = field.mark().map(String::from).unwrap_or_default();
        if let Some(file) = field.letters().filter(|_| word.is_empty()) {
            chess::push_file(file - 1, &mut |letter| word.push(letter.into()));
        }
        unknown_word(&table.place(row, index), &word)
    })
}
