//! Pairs off cells so that most partners are near each other: within each half first, and then what is left across the cut.

use crate::{Cell, Control, Undecided};

/// A cell chooses among so many that lie nearest to the cut.
const CANDIDATES: usize = 64;
const CELLS_PER_CHECK: usize = 4096;

/// `None` if some cell is left over.
pub(super) fn pair_off(
    mut cells: Vec<Cell>,
    by_colour: bool,
    control: &Control,
) -> Result<Option<Vec<[Cell; 2]>>, Undecided> {
    let mut pairs = Vec::with_capacity(cells.len() / 2);
    Ok(unpaired(&mut cells, by_colour, &mut pairs, control)?.is_empty().then_some(pairs))
}

pub(super) fn distance(a: Cell, b: Cell) -> u32 {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

/// Those that are left are all of one colour.
fn unpaired(
    cells: &mut [Cell],
    by_colour: bool,
    pairs: &mut Vec<[Cell; 2]>,
    control: &Control,
) -> Result<Vec<Cell>, Undecided> {
    match cells.len() {
        0 | 1 => return Ok(cells.to_vec()),
        CELLS_PER_CHECK.. => control.check()?,
        _ => {}
    }
    let extent = |line: fn(&Cell) -> u32| {
        let lines = cells.iter().map(line);
        lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
    };
    let is_tall = extent(|cell| cell.row) > extent(|cell| cell.col);
    let along = |&cell: &Cell| if is_tall { cell } else { cell.transposed() };
    let middle = cells.len() / 2;
    cells.select_nth_unstable_by_key(middle, along);
    let mut first = unpaired(&mut cells[..middle], by_colour, pairs, control)?;
    let mut second = unpaired(&mut cells[middle..], by_colour, pairs, control)?;
    // Each list ends at the cut.
    first.sort_unstable_by_key(along);
    second.sort_unstable_by_key(|cell| std::cmp::Reverse(along(cell)));
    while let (Some(&a), Some(b)) = (first.last(), second.last())
        && (!by_colour || a.colour() != b.colour())
    {
        let candidates = second.len().saturating_sub(CANDIDATES)..second.len();
        let nearest = candidates.min_by_key(|&index| distance(a, second[index])).unwrap_or(0);
        pairs.push([a, second.remove(nearest)]);
        first.pop();
    }
    first.append(&mut second);
    Ok(first)
}
