//! Tours of thin rectangles of any length, or the proof that there is none.
//!
//! The sweep runs over a short model of the strip, in which each long stretch between the ends
//! and the edges is cut down; two columns in the middle of it stand for all that were cut.

use super::flat::{Flat, in_model};
use crate::engine::deduce::State;
use crate::engine::frontier::{self, Ending, Passage, Stretch, Sweep, Witness};
use crate::engine::graph::{Graph, Leaps, NONE};
use crate::engine::layout::{Axis, Plan};
use crate::engine::model::Rectangle;
use crate::engine::random::{Rng, Variety};
use crate::engine::reason::{Extent, Halt, Obstacle};
use crate::{Cell, Control};

/// No frontier of a wider strip fits a pattern.
const WIDEST: u32 = 30;

/// Sweeps the strip. Returns `None` if it is too wide, or would take more than `work` states.
pub(super) fn plan(
    rectangle: &Rectangle,
    work: u64,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Plan>, Halt> {
    let flat = Flat::new(rectangle);
    let reach = rectangle.piece().reach();
    if flat.size.rows() > WIDEST || reach > WIDEST {
        return Ok(None);
    }
    // Each cut keeps clear of the edges and the ends, so that its two columns are like all that they stand for.
    let margin = 2 * reach + 2;
    let cuts = flat.cuts(2, [margin, margin + 2]);
    let Some(model) = flat.model(&cuts) else { return Ok(None) };

    let may_end = |end, node| rectangle.may_end(end, model.size().cell(node as usize));
    let graph = Graph::new(Leaps::of(&model.topology, control)?, &model, may_end, control)?;
    // What the rules deduce in the model need not hold where its columns stand for many.
    let state = State::new(&graph, control)?;
    let Some(sweep) = Sweep::new(&graph, &state, frontier::by_columns(&graph), control)? else { return Ok(None) };

    let height = flat.size.rows() as usize;
    let mut stretches = Vec::new();
    let mut done = 0;
    for cut in &cuts {
        let first = in_model(&cuts, cut.first) as usize * height;
        stretches.push(Stretch { steps: done..first, times: 1 });
        done = first + 2 * height;
        stretches.push(Stretch { steps: first..done, times: u64::from(cut.columns / 2) + 1 });
    }
    stretches.push(Stretch { steps: done..sweep.steps.len(), times: 1 });
    let mut witness = Witness::new(sweep, stretches, variety, rng);
    match witness.run(work, control)? {
        Ending::Found(passages) => Ok(Some(draw(&flat, &graph, &witness.sweep, &passages))),
        Ending::Exhausted => Err(Obstacle::Searched(Extent::Board).into()),
        Ending::Paused | Ending::TooWide => Ok(None),
    }
}

fn draw(flat: &Flat, graph: &Graph, sweep: &Sweep, passages: &[Passage]) -> Plan {
    let rectangle = flat.rectangle;
    let height = flat.size.rows();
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

    let mut sheet = flat.sheet(along);
    let mut start = rectangle.start();
    for (index, &taken) in (0..).zip(&moves) {
        let node = sweep.order[taken.step];
        let cell = flat.turned(Cell::new(index % height, index / height));
        for edge in sweep.edges(taken).into_iter().filter(|&edge| edge != NONE) {
            let other = graph.other_end(edge, node);
            if let Some(to) = graph.cell(other) {
                sheet.join(cell, flat.turned_leap(graph.cells[node as usize].offset_to(to)));
            } else if other == graph.dummies().start {
                start.get_or_insert(sheet.first_copy(cell));
            }
        }
    }
    sheet.walk(start, rectangle.end())
}
