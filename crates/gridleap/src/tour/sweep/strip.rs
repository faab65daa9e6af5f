//! Tours of thin rectangles of any length, or the proof that there is none.
//!
//! The sweep runs over a short model of the strip, in which each long stretch between the ends
//! and the edges is cut down; two columns in the middle of it stand for all that were cut.

use super::witness::{Passage, Stretch, witness};
use super::{Sweep, order};
use crate::tour::graph::{Graph, Leaps, NONE, Partial};
use crate::tour::layout::{Axis, Plan, Sheet};
use crate::tour::reason::Halt;
use crate::tour::task::Task;
use crate::tour::{Reason, obstacles};
use crate::{Board, Cell, Control, Size};

/// No frontier of a wider strip fits a pattern.
const WIDEST: u32 = 30;

/// `None` if the strip is too wide, or would take more than `budget` states.
pub(crate) fn plan_strip(task: &Task, budget: u64, control: &Control) -> Result<Option<Plan>, Halt> {
    let upright = task.size().rows() > task.size().cols();
    let lay = |cell: Cell| if upright { cell.transposed() } else { cell };
    let size = if upright { task.size().transposed() } else { task.size() };
    if size.rows() > WIDEST || task.piece.reach() > WIDEST {
        return Ok(None);
    }
    let cuts = cuts(task.steps.iter().map(|given| lay(given.1).col), size.cols(), task.piece.reach());
    let shrink = |col: u32| col - cuts.iter().filter(|cut| cut.0 < col).map(|cut| 2 * cut.1).sum::<u32>();
    let model = Board::new(Size::of(size.rows(), shrink(size.cols())));
    let place = |end: Option<Cell>| end.map(lay).map(|cell| Cell::new(cell.row, shrink(cell.col)));
    let short = Task::new(&model, task.piece, task.closed, [place(task.start()), place(task.end())])?;

    let colours = obstacles::end_colours(task);
    let may_end =
        |which: usize, node| colours[which].is_none_or(|colour| model.size().cell(node as usize).colour() == colour);
    let graph = Graph::new(Leaps::on(&model, task.piece), &short, may_end);
    let partial = Partial::new(&graph).map_err(|_| Reason::searched())?;
    let Some(sweep) = Sweep::new(&graph, &partial, order::by_columns(&graph), control)? else { return Ok(None) };

    let (height, mut stretches, mut done) = (size.rows() as usize, Vec::new(), 0);
    for &(col, pairs) in &cuts {
        let first = shrink(col) as usize * height;
        stretches.push(Stretch { steps: done..first, times: 1 });
        done = first + 2 * height;
        stretches.push(Stretch { steps: first..done, times: u64::from(pairs) + 1 });
    }
    stretches.push(Stretch { steps: done..sweep.steps.len(), times: 1 });
    let Some(passages) = witness(&sweep, &stretches, budget, control)? else { return Ok(None) };
    Ok(Some(write_out(task, &graph, &sweep, &passages, upright)))
}

/// Where to cut: a column, and the number of pairs of columns to leave out after it.
fn cuts(ends: impl Iterator<Item = u32>, cols: u32, reach: u32) -> Vec<(u32, u32)> {
    let mut landmarks: Vec<u32> = ends.chain([0, cols - 1]).collect();
    landmarks.sort_unstable();
    let margin = 2 * reach + 2;
    let long = landmarks.windows(2).filter(|pair| pair[1] - pair[0] > 2 * margin + 4);
    long.map(|pair| (pair[0] + margin, (pair[1] - pair[0] - 2 * margin - 2) / 2)).collect()
}

fn write_out(task: &Task, graph: &Graph, sweep: &Sweep, passages: &[Passage], upright: bool) -> Plan {
    let height = task.size().rows().min(task.size().cols());
    // A column also has leaps from those before it, so a repeat is written out until these agree.
    let (mut along, mut choices) = (Axis::default(), Vec::new());
    for passage in passages {
        let width = passage.choices.len() as u32 / height;
        let copies = passage.times.min(u64::from(task.piece.reach().div_ceil(width)) + 1);
        for copy in 1..=copies {
            along.push(width, if copy == copies { (passage.times - copies + 1) as u32 } else { 1 });
            choices.extend(&passage.choices);
        }
    }
    let mut across = Axis::default();
    across.push(height, 1);
    let (rows, cols) = if upright { (along, across) } else { (across, along) };
    let mut sheet = Sheet::new(task.piece, rows, cols);
    let mut ends = [None; 2];
    for (index, &(step, choice)) in (0..).zip(&choices) {
        let (node, cell) = (sweep.order[step], Cell::new(index % height, index / height));
        let cell = if upright { cell.transposed() } else { cell };
        for edge in sweep.steps[step].edges[choice].into_iter().filter(|&edge| edge != NONE) {
            let other = graph.edges[edge as usize].iter().sum::<u32>() - node;
            match graph.cell(other).map(|to| graph.cells[node as usize].offset_to(to)) {
                Some((down, right)) => sheet.join(cell, if upright { (right, down) } else { (down, right) }),
                None => ends[other as usize - graph.cells.len()] = Some(sheet.first_copy(cell)),
            }
        }
    }
    sheet.walk(task.start().or(ends[0]), task.end())
}
