//! Articulation points by lowpoints (Hopcroft and Tarjan, 1973). A Hamiltonian cycle leaves none,
//! since it stays in one piece when any one node is taken out.

use super::{Adjacency, Link, NONE, Node};

/// Nodes that are joined to the rest of the graph through one node alone.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LeafBlock {
    pub articulation: Node,
    pub nodes: Vec<Node>,
}

struct Frame<'a> {
    node: Node,
    /// The lowest preorder number that its subtree has an edge to.
    lowpoint: u32,
    links: std::slice::Iter<'a, Link>,
}

/// Calls `cut_off` with each node and subtree that it parts from the root, inner ones first, until
/// that returns false.
fn search(
    graph: &Adjacency,
    root: Node,
    is_live: impl Fn(Link) -> bool,
    mut cut_off: impl FnMut(Node, &[Node]) -> bool,
) {
    let mut numbers = vec![NONE; graph.len()];
    numbers[root as usize] = 0;
    let mut preorder = Vec::with_capacity(graph.len());
    preorder.push(root);
    let mut path = vec![Frame { node: root, lowpoint: 0, links: graph.links(root).iter() }];
    while let Some(Frame { node, lowpoint, links }) = path.last_mut() {
        let unseen = links.filter(|&&link| is_live(link)).find(|link| {
            *lowpoint = numbers[link.to as usize].min(*lowpoint);
            numbers[link.to as usize] == NONE
        });
        if let Some(link) = unseen {
            let number = preorder.len() as u32;
            numbers[link.to as usize] = number;
            preorder.push(link.to);
            path.push(Frame { node: link.to, lowpoint: number, links: graph.links(link.to).iter() });
            continue;
        }
        let subtree = &preorder[numbers[*node as usize] as usize..];
        let lowpoint = *lowpoint;
        path.pop();
        let Some(parent) = path.last_mut() else { return };
        parent.lowpoint = parent.lowpoint.min(lowpoint);
        if lowpoint >= numbers[parent.node as usize] && !cut_off(parent.node, subtree) {
            return;
        }
    }
}

/// A node that some other parts from the last node, or that is apart already. `None` if the live
/// edges are biconnected.
pub(crate) fn separated_node(graph: &Adjacency, is_live: impl Fn(Link) -> bool) -> Option<Node> {
    let root = graph.len() as Node - 1;
    let mut separated = Some(root);
    search(graph, root, is_live, |_, subtree| {
        separated = (subtree.len() + 1 < graph.len()).then_some(subtree[0]);
        false
    });
    separated
}

/// The leaves of the block-cut tree, apart from one that holds the root. If there is no articulation
/// point, the one leaf is all that the root reaches.
pub(crate) fn leaf_blocks(graph: &Adjacency, root: Node, is_live: impl Fn(Link) -> bool) -> Vec<LeafBlock> {
    let mut leaves = Vec::new();
    let mut is_cut_off = vec![false; graph.len()];
    search(graph, root, is_live, |articulation, subtree| {
        // Inner subtrees come first, so this looks no further than the block itself.
        let is_leaf = !subtree.iter().any(|&node| is_cut_off[node as usize]);
        is_cut_off[subtree[0] as usize] = true;
        if is_leaf {
            leaves.push(LeafBlock { articulation, nodes: subtree.to_vec() });
        }
        true
    });
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;

    /// ```text
    /// 0       3
    /// | > 2 < | — 5     two triangles that share node 2, and a tail on node 4
    /// 1       4
    /// ```
    fn bow_tie() -> Adjacency {
        Adjacency::new(6, vec![[0, 1], [0, 2], [1, 2], [2, 3], [2, 4], [3, 4], [4, 5], [0, 5]])
    }

    #[test]
    fn one_more_edge_makes_a_bow_tie_biconnected() {
        assert!(separated_node(&bow_tie(), |link| link.edge < 7).is_some());
        assert!(separated_node(&bow_tie(), |link| link.edge < 6).is_some());
        assert_eq!(separated_node(&bow_tie(), |_| true), None);
    }

    #[test]
    fn leaf_blocks_are_the_far_ends() {
        let leaves = leaf_blocks(&bow_tie(), 3, |link| link.edge < 7);
        let expected =
            [LeafBlock { articulation: 2, nodes: vec![0, 1] }, LeafBlock { articulation: 4, nodes: vec![5] }];
        assert_eq!(leaves, expected);
    }
}
