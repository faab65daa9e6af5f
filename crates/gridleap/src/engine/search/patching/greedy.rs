//! A start for patching on a graph: the fixed edges, and then edges to the nodes with the fewest chances left.

use std::hint::select_unpredictable;

use super::{LARGE, OpenEdges, TwoFactor};
use crate::engine::deduce::Status;
use crate::engine::graph::{Graph, Link, Node};
use crate::engine::random::{Rng, Variety};
use crate::{Control, Undecided};

/// The nodes are shuffled within tiles of about so many rows and columns, which fit the cache.
const SHUFFLED_TILE: [usize; 2] = [32, 64];
/// A node that has both its edges gets this rank. It stays above half of this, whatever chances it loses.
const FULL: u32 = u32::MAX;

pub(super) fn start<'a>(
    edges: OpenEdges<'a>,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<TwoFactor<OpenEdges<'a>>, Undecided> {
    let OpenEdges { graph, state } = edges;
    let mut factor = TwoFactor::new(edges, control)?;
    // The lowest rank goes first. It counts a node's chances, and the edges that it has.
    let mut ranks = Vec::with_capacity(graph.len());
    for node in graph.nodes() {
        control.check_at_step(node as usize)?;
        let need = state.need(node);
        ranks.push(if need == 0 { FULL } else { state.options(node) + 2 - need });
        if need < 2 {
            for link in graph.links(node) {
                if link.to > node && state.status(link.edge) == Status::Taken {
                    factor.set([node, link.to], true);
                }
            }
        }
    }
    let is_shuffled = graph.len() > LARGE || variety == Variety::Wanted;
    let order = if is_shuffled { shuffled_nodes(graph, rng, control)? } else { graph.nodes().collect() };
    for (done, node) in order.into_iter().enumerate() {
        control.check_at_step(done)?;
        let links = graph.links(node);
        while factor.deficit(node) > 0 {
            // Which link wins cannot be foreseen, so it is the least of some numbers, and nothing branches.
            let turn = rng.below(links.len()) as u32;
            let mate = factor.used(node)[0].min(factor.used(node)[1]);
            let key = |(index, link): (u32, &Link)| {
                let is_spare = state.is_open(link.edge) & (link.to != mate);
                u64::from(select_unpredictable(is_spare, ranks[link.to as usize], FULL)) << 32
                    | u64::from(index.wrapping_sub(turn))
            };
            let least = (0..).zip(links).map(key).min().filter(|key| key >> 32 < u64::from(FULL / 2));
            let Some(best) = least.map(|key| links[(key as u32).wrapping_add(turn) as usize]) else { break };
            factor.set([node, best.to], true);
            for end in [node, best.to] {
                ranks[end as usize] = if factor.deficit(end) == 0 { FULL } else { ranks[end as usize] + 1 };
            }
        }
        for link in links {
            ranks[link.to as usize] -= u32::from(state.is_open(link.edge));
        }
    }
    Ok(factor)
}

/// In reading order the edges all come to lie one way, and on a large board long paths cannot cross them.
fn shuffled_nodes(graph: &Graph, rng: &mut Rng, control: &Control) -> Result<Vec<Node>, Undecided> {
    let cells = graph.cells.len();
    let row = cells.div_ceil(graph.cells[cells - 1].row as usize + 1);
    let [height, width] = SHUFFLED_TILE;
    let mut order = Vec::with_capacity(graph.len());
    for band in (0..cells).step_by(height * row) {
        for left in (0..row).step_by(width) {
            control.check()?;
            let first = order.len();
            for start in (0..height).map(|down| band + down * row) {
                order.extend((start + left..cells.min(start + row.min(left + width))).map(|node| node as Node));
            }
            rng.shuffle(&mut order[first..]);
        }
    }
    order.extend(graph.dummies());
    Ok(order)
}
