//! Two numbers to a line with no header, perhaps beside a step: a list, or a narrow grid.

use rustc_hash::FxHashSet;

use super::header::{self, Columns};
use super::lines::either;
use super::list::{List, far_corner};
use super::sheet::{Edge, Sheet};
use super::syntax::Syntax;
use super::table::Field;
use super::{Form, Purpose, Reader};
use crate::wording::Setting;
use crate::{Cell, Error, Size};

/// The list that a block of fields is, if it is one. `whole` is the block with any padding and labels.
pub(super) fn list<'t>(
    block: &Sheet<'t>,
    whole: &Sheet,
    reader: &Reader,
    purpose: Purpose,
) -> Result<Option<List<'t>>, Error> {
    let pairs = match (reader.form, pairs_in(block)) {
        (Some(Form::List), Some(pairs)) => pairs,
        (Some(Form::List), None) => {
            return Err(block.error("a list has two numbers to a line, or else a header such as step,row,col"));
        }
        (None, Some(pairs)) if is_list(&pairs, whole, reader, purpose)? => pairs,
        _ => return Ok(None),
    };
    header::require_none(block.table, block.width())?;
    let is_first_line = reader.labels.is_none() && pairs.rows.start == 0;
    let cells = if is_first_line { without_heading(pairs, block, reader)? } else { pairs };
    Ok(Some(List::new(cells, Columns::PAIR)))
}

/// The two columns that could be cells, less one that counts the lines.
fn pairs_in<'t>(sheet: &Sheet<'t>) -> Option<Sheet<'t>> {
    let width = sheet.width();
    let counts = |edge: Edge| {
        let first = sheet.only(edge).fields().next().map_or(0, |first| first.0.min(1));
        sheet.only(edge).fields().zip(first..).all(|(field, step)| field.0 == step)
    };
    // With no repeat in it, the other end may be the steps instead, as in `row,col,value`.
    let has_repeat = |edge: Edge| repeats(sheet.only(edge).fields().map(|field| field.0), 1);
    let pairs = match width {
        _ if sheet.table.syntax == Syntax::Solid => return None,
        2 => sheet.clone(),
        3 if sheet.height() > 2 && counts(Edge::Left) && has_repeat(Edge::Right) => sheet.without(Edge::Left),
        3 if sheet.height() > 2 && counts(Edge::Right) && has_repeat(Edge::Left) => sheet.without(Edge::Right),
        _ => return None,
    };
    sheet.rows().all(|row| row.fields.len() == width).then_some(pairs)
}

/// Whether numbers come again at least so many times.
fn repeats(numbers: impl Iterator<Item = u32>, times: usize) -> bool {
    let mut seen = FxHashSet::default();
    numbers.filter(|&number| !seen.insert(number)).take(times).count() == times
}

/// Repeats or a stated size show a list, and marks or a whole numbering a grid.
fn is_list(pairs: &Sheet, whole: &Sheet, reader: &Reader, purpose: Purpose) -> Result<bool, Error> {
    let height = pairs.height();
    let is_step = |number: &u32| purpose != Purpose::Board || reader.marks.of_number((*number).into()).step().is_some();
    // One slip in a grid makes one repeat, so it takes two.
    if repeats(pairs.steps().filter(is_step), height.min(2)) {
        return Ok(true);
    }
    let has_holes = pairs.table.syntax == Syntax::Npy { is_uint32: true };
    let is_numbering = pairs.last_step().is_some_and(|last| last + 1 >= 2 * height || has_holes);
    // `1,2` and `3,4` may as well be the first moves of a game.
    if pairs.fields().any(|field| field.number().is_none()) || is_numbering && height > 2 {
        return Ok(false);
    }
    // A row of labels or some padding may make up the difference.
    let may_be_grid = |size: Size| {
        (height - 1..=whole.height()).contains(&(size.rows() as usize)) && size.cols() as usize <= whole.width()
    };
    if reader.size.is_some_and(|size| !may_be_grid(size)) {
        return Ok(true);
    }
    let needs_size_to_be_list = purpose == Purpose::Board && reader.size.is_none();
    if is_numbering || needs_size_to_be_list || whole.unpadded().width() > 2 {
        return Ok(false);
    }
    Err(pairs.error(either("two numbers to a line may be a grid or a list", Setting::Form, ["grid", "list"])))
}

/// The first line may be the board's size, or the `0,1` or `0,1,2` with which pandas heads a table.
/// `block` is the pairs with any column that counts them.
fn without_heading<'t>(pairs: Sheet<'t>, block: &Sheet, reader: &Reader) -> Result<Sheet<'t>, Error> {
    let rest = pairs.without(Edge::Top);
    let mut cells = pairs.rows().map(|row| Cell::new(row.get(0).0, row.get(1).0));
    let Some(first) = cells.next() else { return Ok(pairs) };
    let far = far_corner(cells.clone());
    let size = reader.size.unwrap_or(Size::of(far.row + 1, far.col + 1));
    let lines = pairs.height() as u64;
    let listed = lines - u64::from(cells.next_back() == Some(first));

    // Counted from 0, a cell at the board's size would be off it.
    let is_size = first == Cell::new(size.rows(), size.cols()) && (reader.size.is_some() || listed > size.area());
    if is_size && block.width() == 2 && rest.fields().any(|field| field == Field(0)) {
        return Ok(rest);
    }
    let numbers_the_columns = block.only(Edge::Top).fields().eq((0..block.width() as u32).map(Field));
    if numbers_the_columns && lines != size.area() && pairs.table.syntax.is_table() {
        return Err(pairs.error(either(
            "this may be a header, as pandas writes it, or a cell",
            Setting::Labels,
            ["top", "none"],
        )));
    }
    Ok(pairs)
}
