//! Tours of thin rectangles of any length, or the proof that there is none.
//!
//! The sweep runs over a short model of the strip, in which each long stretch between the ends
//! and the edges is cut down; two columns in the middle of it stand for all that were cut.

use crate::tour::deduce::State;
use crate::tour::frontier::{self, Ending, Passage, Stretch, Sweep, Witness};
use crate::tour::graph::{Graph, Leaps, NONE};
use crate::tour::layout::{Axis, Plan, Sheet};
use crate::tour::model::Rectangle;
use crate::tour::random::Rng;
use crate::tour::reason::{Extent, Halt, Obstacle};
use crate::{Cell, Control, Size};

/// No frontier of a wider strip fits a pattern.
const WIDEST: u32 = 30;

/// Columns that the model leaves out. They go in pairs, so that every cell keeps its colour.
#[derive(Clone, Copy)]
struct Cut {
    after: u32,
    pairs: u32,
}

/// `None` if the strip is too wide, or would take more than `work` states.
pub(super) fn plan(rectangle: &Rectangle, work: u64, rng: &mut Rng, control: &Control) -> Result<Option<Plan>, Halt> {
    let is_upright = rectangle.size().rows() > rectangle.size().cols();
    let lay_flat = |cell: Cell| if is_upright { cell.transposed() } else { cell };
    let size = if is_upright { rectangle.size().transposed() } else { rectangle.size() };
    let piece = rectangle.piece();
    if size.rows() > WIDEST || piece.reach() > WIDEST {
        return Ok(None);
    }
    let cuts = cuts(rectangle.givens.iter().map(|given| lay_flat(given.cell).col), size.cols(), piece.reach());
    let shrink = |col: u32| col - cuts.iter().filter(|cut| cut.after < col).map(|cut| 2 * cut.pairs).sum::<u32>();
    let in_model = |end: Option<Cell>| end.map(lay_flat).map(|cell| Cell::new(cell.row, shrink(cell.col)));
    let ends = [rectangle.start(), rectangle.end()].map(in_model);
    let Some(model) = Rectangle::new(Size::of(size.rows(), shrink(size.cols())), piece, rectangle.closed, ends) else {
        return Ok(None);
    };

    let may_end = |end, node| rectangle.may_end(end, model.size().cell(node as usize));
    let graph = Graph::new(Leaps::of(&model.topology), &model, may_end);
    // What the rules deduce in the model need not hold where its columns stand for many.
    let state = State::new(&graph);
    let Some(sweep) = Sweep::new(&graph, &state, frontier::by_columns(&graph), control)? else { return Ok(None) };

    let height = size.rows() as usize;
    let mut stretches = Vec::new();
    let mut done = 0;
    for cut in &cuts {
        let first = shrink(cut.after) as usize * height;
        stretches.push(Stretch { steps: done..first, times: 1 });
        done = first + 2 * height;
        stretches.push(Stretch { steps: first..done, times: u64::from(cut.pairs) + 1 });
    }
    stretches.push(Stretch { steps: done..sweep.steps.len(), times: 1 });
    let mut witness = Witness::new(sweep, stretches, rng);
    match witness.run(work, control)? {
        Ending::Found(passages) => Ok(Some(draw(rectangle, &graph, &witness.sweep, &passages, is_upright))),
        Ending::Exhausted => Err(Obstacle::Searched(Extent::Board).into()),
        Ending::Paused | Ending::TooWide => Ok(None),
    }
}

/// Each cut keeps clear of the edges and the ends, so that its two columns are like all that they stand for.
fn cuts(ends: impl Iterator<Item = u32>, cols: u32, reach: u32) -> Vec<Cut> {
    let mut landmarks: Vec<u32> = ends.chain([0, cols - 1]).collect();
    landmarks.sort_unstable();
    let margin = 2 * reach + 2;
    let long = landmarks.windows(2).filter(|pair| pair[1] - pair[0] > 2 * margin + 4);
    long.map(|pair| Cut { after: pair[0] + margin, pairs: (pair[1] - pair[0] - 2 * margin - 2) / 2 }).collect()
}

fn draw(rectangle: &Rectangle, graph: &Graph, sweep: &Sweep, passages: &[Passage], is_upright: bool) -> Plan {
    let height = rectangle.size().rows().min(rectangle.size().cols());
    // A column also has leaps from those before it, so a repeat is written out until these agree.
    let mut along = Axis::default();
    let mut moves = Vec::new();
    for passage in passages {
        let width = passage.moves.len() as u32 / height;
        let copies = passage.times.min(u64::from(rectangle.piece().reach().div_ceil(width)) + 1);
        for copy in 1..=copies {
            along.push(width, if copy == copies { (passage.times - copies + 1) as u32 } else { 1 });
            moves.extend_from_slice(&passage.moves);
        }
    }
    let mut across = Axis::default();
    across.push(height, 1);
    let [rows, cols] = if is_upright { [along, across] } else { [across, along] };

    let mut sheet = Sheet::new(rectangle.piece(), rows, cols);
    let mut start = rectangle.start();
    for (index, &taken) in (0..).zip(&moves) {
        let node = sweep.order[taken.step];
        let cell = Cell::new(index % height, index / height);
        let cell = if is_upright { cell.transposed() } else { cell };
        for edge in sweep.edges(taken).into_iter().filter(|&edge| edge != NONE) {
            let other = graph.other_end(edge, node);
            if let Some(to) = graph.cell(other) {
                let (down, right) = graph.cells[node as usize].offset_to(to);
                sheet.join(cell, if is_upright { (right, down) } else { (down, right) });
            } else if other == graph.dummies().start {
                start.get_or_insert(sheet.first_copy(cell));
            }
        }
    }
    sheet.walk(start, rectangle.end())
}
