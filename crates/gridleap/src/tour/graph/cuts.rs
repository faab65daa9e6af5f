//! A loop through all nodes stays in one piece when any one node is taken out.

use super::{Graph, NONE, Node, Partial, State};

/// A node that parts the live edges, with a node of a part that it cuts off from the last node.
/// If they are in pieces already, the first is `NONE`.
pub(crate) fn cut_node(graph: &Graph, partial: &Partial) -> Option<(Node, Node)> {
    let root = graph.len() as Node - 1;
    let mut depth = vec![NONE; graph.len()];
    depth[root as usize] = 0;
    // Each entry: a node, the least depth that its subtree has an edge to, and its edges to come.
    let mut path = vec![(root, 0, graph.links(root).iter())];
    let mut root_has_subtree = false;
    while let Some((node, low, links)) = path.last_mut() {
        let unseen = links.filter(|link| partial.state(link.edge) != State::Dropped).find(|link| {
            *low = depth[link.to as usize].min(*low);
            depth[link.to as usize] == NONE
        });
        let (node, low) = (*node, *low);
        if let Some(link) = unseen {
            depth[link.to as usize] = path.len() as u32;
            path.push((link.to, path.len() as u32, graph.links(link.to).iter()));
            continue;
        }
        path.pop();
        if let Some((parent, parent_low, _)) = path.last_mut() {
            *parent_low = low.min(*parent_low);
            let parts = if *parent == root {
                std::mem::replace(&mut root_has_subtree, true)
            } else {
                low >= depth[*parent as usize]
            };
            if parts {
                return Some((*parent, node));
            }
        }
    }
    depth.iter().position(|&depth| depth == NONE).map(|node| (NONE, node as Node))
}
