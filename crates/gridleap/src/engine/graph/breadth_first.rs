//! Breadth-first search whose cost follows the nodes that it reaches, so that it can run once for each gap.

use super::{NONE, Node};
use crate::engine::pace::unlimited;
use crate::{Control, Undecided};

#[derive(Clone)]
pub(crate) struct BreadthFirst {
    /// Each distance is held with its bits inverted. So a new table is all zeros, and the system need not hand over its
    /// memory at once.
    inverted_distances: Vec<u32>,
    /// The source comes first, and then the other nodes by their distance.
    reached: Vec<Node>,
}

impl BreadthFirst {
    pub(crate) fn new(nodes: usize) -> Self {
        Self { inverted_distances: vec![!NONE; nodes], reached: Vec::new() }
    }

    /// Searches all that `source` leads to, with no limit.
    pub(crate) fn whole<I: Iterator<Item = Node>>(nodes: usize, source: Node, neighbours: impl Fn(Node) -> I) -> Self {
        let mut search = Self::new(nodes);
        unlimited(|control| search.search(source, neighbours, |_, _| true, control));
        search
    }

    /// Forgets the last search, and goes from `source` to each node that `admits` lets in at its distance.
    #[inline]
    pub(crate) fn search<I: Iterator<Item = Node>>(
        &mut self,
        source: Node,
        neighbours: impl Fn(Node) -> I,
        mut admits: impl FnMut(Node, u32) -> bool,
        control: &Control,
    ) -> Result<(), Undecided> {
        for node in self.reached.drain(..) {
            self.inverted_distances[node as usize] = !NONE;
        }
        self.inverted_distances[source as usize] = !0;
        self.reached.push(source);
        let mut next = 0;
        while let Some(&node) = self.reached.get(next) {
            next += 1;
            let distance = self.distance(node) + 1;
            for neighbour in neighbours(node) {
                if self.distance(neighbour) == NONE && admits(neighbour, distance) {
                    self.inverted_distances[neighbour as usize] = !distance;
                    self.reached.push(neighbour);
                    control.check_at_step(self.reached.len())?;
                }
            }
        }
        Ok(())
    }

    /// `NONE`, which is more than any distance, if the node was not reached.
    #[inline]
    pub(crate) fn distance(&self, node: Node) -> u32 {
        !self.inverted_distances[node as usize]
    }

    /// Returns the nodes that were reached, nearest first, without the source.
    #[inline]
    pub(crate) fn reached(&self) -> &[Node] {
        &self.reached[1..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_goes_round_what_is_not_admitted_and_forgets_the_last() {
        let round = |node: Node| [(node + 1) % 8, (node + 7) % 8].into_iter();
        let mut search = BreadthFirst::new(8);
        search.search(0, round, |node, _| node != 1, &Control::new()).unwrap();
        assert_eq!(search.distance(2), 6);
        search.search(4, round, |_, distance| distance < 2, &Control::new()).unwrap();
        assert_eq!((search.reached(), search.distance(2)), (&[5, 3][..], NONE));
    }
}
