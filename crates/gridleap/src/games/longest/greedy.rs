//! Quick answers and quick bounds, for a first try and for boards too large for branch and cut.

use super::circuit::Circuit;
use crate::Control;
use crate::engine::graph::{BreadthFirst, Cycle, NONE, Node};

/// One detour adds at most so many nodes.
const LONGEST_DETOUR: usize = 3;

/// The nodes of a block, less those of one colour that no cycle has room for: the ones with the fewest leaps.
pub(super) fn balanced(block: &Circuit) -> Vec<Node> {
    let mut nodes = Vec::from_iter(block.graph.nodes());
    let Some(colours) = &block.colours else { return nodes };
    let sign = |node: Node| block.cell(node).map_or(0, |_| if colours[node as usize] { 1 } else { -1 });
    // Each end of a path leaves room for one more cell of its colour, less one for the other end.
    let ends = block.required.iter().filter(|_| block.required.len() == 2).map(|&node| sign(node));
    let has_outside = block.cell(nodes.len() as Node - 1).is_none();
    let free_ends = if has_outside { 3 - block.required.len() as i64 } else { 0 };
    let lead = nodes.iter().map(|&node| sign(node)).sum::<i64>();
    let middle = ends.sum::<i64>();
    let surplus = lead - lead.clamp((middle - free_ends) / 2, (middle + free_ends) / 2);

    let is_spare = |node: Node| sign(node) == surplus.signum() && !block.required.contains(&node);
    nodes.sort_by_key(|&node| (!is_spare(node), block.graph.links(node).len()));
    let spare = nodes.iter().take(surplus.unsigned_abs() as usize).filter(|&&node| is_spare(node)).count();
    nodes.split_off(spare)
}

/// A cycle of a block that no short detour makes longer, or the longest so far if the control stops the work.
pub(super) fn grown(block: &Circuit, control: &Control) -> Cycle {
    let graph = &block.graph;
    let first = block.required.first().copied().unwrap_or(0);
    let last = block.required.get(1).copied().unwrap_or(graph.links(first)[0].to);
    let onward =
        |node: Node| graph.links(node).iter().map(|link| link.to).filter(move |&to| [node, to] != [last, first]);
    let search = BreadthFirst::whole(graph.len(), last, onward);

    // The cycle as each node's successor: from `last` the long way to `first`, and straight back.
    let mut next = vec![NONE; graph.len()];
    next[first as usize] = last;
    let mut node = first;
    while let Some(nearer) = onward(node)
        .find(|&to| search.distance(to).checked_add(1) == Some(search.distance(node)) && [node, to] != [first, last])
    {
        next[nearer as usize] = std::mem::replace(&mut node, nearer);
    }
    let mut waiting = Vec::from_iter(graph.nodes().filter(|&node| next[node as usize] != NONE));
    while let Some(from) = waiting.pop()
        && !control.has_stopped()
    {
        let mut detour = vec![from];
        let to = next[from as usize];
        if (from != first || block.fixed_edge.is_none()) && find_detour(block, &next, &mut detour, to) {
            waiting.extend(&detour);
            detour.push(to);
            for pair in detour.windows(2) {
                next[pair[0] as usize] = pair[1];
            }
        }
    }
    std::iter::successors(Some(first), |&node| Some(next[node as usize]).filter(|&next| next != first)).collect()
}

/// Extends a way over unvisited nodes until it is a leap from `to`.
fn find_detour(block: &Circuit, next: &[Node], way: &mut Vec<Node>, to: Node) -> bool {
    let here = way[way.len() - 1];
    if way.len() > 1 && block.graph.edge_between(here, to).is_some() {
        return true;
    }
    // The outside is next to every cell, so the way is found from its other end.
    let from = if block.cell(here).is_some() { here } else { to };
    if way.len() > LONGEST_DETOUR {
        return false;
    }
    for link in block.graph.links(from) {
        if next[link.to as usize] == NONE && !way.contains(&link.to) {
            way.push(link.to);
            if find_detour(block, next, way, to) {
                return true;
            }
            way.pop();
        }
    }
    false
}
