//! A path whose tail can be reversed in logarithmic time: a splay tree with lazy flips (Sleator and Tarjan, 1985).

use crate::engine::graph::{NONE, Node};

#[derive(Clone, Copy)]
struct Entry {
    parent: Node,
    children: [Node; 2],
    /// This is set while the whole subtree is still to be reversed.
    is_flipped: bool,
}

pub(super) struct Path {
    entries: Vec<Entry>,
    root: Node,
}

impl Path {
    /// Builds a path through `nodes`, which must hold each number below its length once.
    pub(super) fn new(nodes: &[Node]) -> Self {
        let entries = vec![Entry { parent: NONE, children: [NONE; 2], is_flipped: false }; nodes.len()];
        let mut path = Self { entries, root: NONE };
        path.root = path.build(nodes, NONE);
        path
    }

    fn build(&mut self, nodes: &[Node], parent: Node) -> Node {
        let (before, [middle, after @ ..]) = nodes.split_at(nodes.len() / 2) else { return NONE };
        let children = [self.build(before, *middle), self.build(after, *middle)];
        self.entries[*middle as usize] = Entry { parent, children, is_flipped: false };
        *middle
    }

    #[inline]
    fn flip(&mut self, node: Node) {
        if let Some(entry) = self.entries.get_mut(node as usize) {
            entry.is_flipped ^= true;
        }
    }

    /// Returns a node's children, in their true order if its ancestors' are.
    #[inline]
    fn children(&mut self, node: Node) -> [Node; 2] {
        let entry = &mut self.entries[node as usize];
        if std::mem::take(&mut entry.is_flipped) {
            entry.children.reverse();
            for child in entry.children {
                self.flip(child);
            }
        }
        self.entries[node as usize].children
    }

    #[inline]
    fn parent(&self, node: Node) -> Node {
        self.entries[node as usize].parent
    }

    /// Makes a node the child of another. There may be no such child.
    #[inline]
    fn attach(&mut self, parent: Node, side: usize, child: Node) {
        self.entries[parent as usize].children[side] = child;
        if let Some(entry) = self.entries.get_mut(child as usize) {
            entry.parent = parent;
        }
    }

    /// Lifts a node above its parent, on whose `side` it hangs. The link from above is left for the caller to mend.
    #[inline]
    fn rotate(&mut self, node: Node, parent: Node, side: usize) {
        self.attach(parent, side, self.entries[node as usize].children[1 - side]);
        self.attach(node, 1 - side, parent);
    }

    /// A flip further up covers all that is rotated here, so it can wait until the node gets there.
    fn splay(&mut self, node: Node) {
        let mut parent = self.parent(node);
        while parent != NONE {
            let grandparent = self.parent(parent);
            let upper_side = (grandparent != NONE).then(|| usize::from(self.children(grandparent)[1] == parent));
            let side = usize::from(self.children(parent)[1] == node);
            self.children(node);
            let Some(upper_side) = upper_side else {
                self.rotate(node, parent, side);
                break;
            };
            let above = self.parent(grandparent);
            if side == upper_side {
                self.rotate(parent, grandparent, side);
                self.rotate(node, parent, side);
            } else {
                self.rotate(node, parent, side);
                self.rotate(node, grandparent, upper_side);
            }
            if let Some(entry) = self.entries.get_mut(above as usize) {
                entry.children[usize::from(entry.children[1] == grandparent)] = node;
            }
            parent = above;
        }
        self.entries[node as usize].parent = NONE;
        self.root = node;
    }

    pub(super) fn reverse(&mut self) {
        self.flip(self.root);
    }

    /// Reverses all that follows a node other than the last, and returns the new last node.
    pub(super) fn reverse_after(&mut self, node: Node) -> Node {
        self.splay(node);
        let tail = self.children(node)[1];
        self.flip(tail);
        let mut last = tail;
        while self.children(last)[1] != NONE {
            last = self.children(last)[1];
        }
        self.splay(last);
        last
    }

    pub(super) fn nodes(&mut self) -> Vec<Node> {
        let mut nodes = Vec::with_capacity(self.entries.len());
        let mut waiting = Vec::new();
        let mut next = self.root;
        loop {
            while next != NONE {
                waiting.push(next);
                next = self.children(next)[0];
            }
            let Some(node) = waiting.pop() else { return nodes };
            nodes.push(node);
            next = self.children(node)[1];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Rng;

    #[test]
    fn it_reverses_as_a_list_does() {
        let rng = &mut Rng::new(1);
        let mut list = Vec::from_iter(0..50);
        let mut path = Path::new(&list);
        for round in 0..2000 {
            let index = rng.below(list.len() - 1);
            list[index + 1..].reverse();
            assert_eq!(path.reverse_after(list[index]), list[list.len() - 1]);
            if round % 7 == 0 {
                list.reverse();
                path.reverse();
                assert_eq!(path.nodes(), list);
            }
        }
    }
}
