//! All the walks across one gap that never step straight back, and the forward–backward algorithm on them (Baum, 1970).
//!
//! ```text
//!        ┌─ a ─── c ─┐       A layer has a placing for each node that can have one position. An arc joins
//!    4 ──┤     ╲     ├── 7   placings in neighbouring layers. A walk weighs the product of its placings'
//!        └─ b ─── d ─┘       weights, and a placing's belief is its share of the weight of all walks.
//! ```

use std::ops::Range;

use crate::engine::deduce::State;
use crate::engine::graph::{Gap, Graph, NONE, Node};
use crate::{Control, Undecided};

/// The floor is far below any weight that matters, and far above the subnormal numbers, which are slow.
const FLOOR: f32 = 1e-15;
/// The first arc is no real one, and carries nothing.
const NO_ARC: u32 = 0;
/// Adding a placing costs the square of the piece's moves.
const PLACINGS_PER_CHECK: usize = 256;
/// With more arcs than this, the sums take so long that each layer checks the control.
const MANY_ARCS: usize = 1 << 20;

struct Arc {
    /// The arc leaves this placing.
    from: u32,
    /// This one would step back along that arc of the layer before.
    undoes: u32,
}

pub(super) struct Trellis {
    pub gap: Gap,
    /// Each placing has a node. The first and the last are the clues.
    pub nodes: Vec<Node>,
    layers: Vec<Range<usize>>,
    /// The arcs are sorted by the placings that they lead to.
    arcs: Vec<Arc>,
    /// The arcs into each placing end at this index.
    arc_ends: Vec<u32>,
}

/// These buffers are shared by all trellises.
#[derive(Default)]
pub(super) struct Sums {
    /// These weigh the walks that end with each arc, and on each placing.
    arriving: Vec<f32>,
    arrived: Vec<f32>,
    /// These weigh the ways on from each placing, and those that begin by undoing each arc.
    onward: Vec<f32>,
    undoing: Vec<f32>,
}

impl Trellis {
    /// `placing_of` is `NONE` for every node, and is left so.
    pub(super) fn new(
        graph: &Graph,
        state: &State,
        gap: Gap,
        domains: &[Vec<Node>],
        placing_of: &mut [u32],
        control: &Control,
    ) -> Result<Self, Undecided> {
        let arcs = vec![Arc { from: 0, undoes: NO_ARC }];
        let layers = Vec::from_iter(std::iter::once(0..1));
        let mut trellis = Self { gap, nodes: vec![gap.from.node], layers, arcs, arc_ends: vec![1] };
        for offset in 1..=gap.leaps {
            let before = trellis.layers[offset as usize - 1].clone();
            for placing in before.clone() {
                placing_of[trellis.nodes[placing] as usize] = placing as u32;
            }
            for &node in &domains[graph.ahead(gap.from.position, offset) as usize] {
                if trellis.nodes.len().is_multiple_of(PLACINGS_PER_CHECK) {
                    control.check()?;
                }
                trellis.add_placing(node, state.live_links(graph, node).map(|link| placing_of[link.to as usize]));
            }
            for placing in before.clone() {
                placing_of[trellis.nodes[placing] as usize] = NONE;
            }
            trellis.layers.push(before.end..trellis.nodes.len());
        }
        Ok(trellis)
    }

    fn add_placing(&mut self, node: Node, sources: impl Iterator<Item = u32>) {
        for from in sources.filter(|&from| from != NONE) {
            let undoes = self.arcs_into(from as usize).find(|&arc| self.nodes[self.arcs[arc].from as usize] == node);
            self.arcs.push(Arc { from, undoes: undoes.map_or(NO_ARC, |arc| arc as u32) });
        }
        self.nodes.push(node);
        self.arc_ends.push(self.arcs.len() as u32);
    }

    pub(super) fn arc_count(&self) -> usize {
        self.arcs.len()
    }

    #[inline]
    fn arcs_into(&self, placing: usize) -> Range<usize> {
        self.arc_ends[placing.saturating_sub(1)] as usize..self.arc_ends[placing] as usize
    }

    /// Writes each placing's belief. Each layer's sums are scaled, which changes no share.
    pub(super) fn believe(
        &self,
        weights: &[f32],
        sums: &mut Sums,
        beliefs: &mut [f32],
        control: &Control,
    ) -> Result<(), Undecided> {
        let check = || if self.arcs.len() > MANY_ARCS { control.check() } else { Ok(()) };
        let Sums { arriving, arrived, onward, undoing } = sums;
        for (sums, length) in [
            (&mut *arriving, self.arcs.len()),
            (undoing, self.arcs.len()),
            (arrived, self.nodes.len()),
            (onward, self.nodes.len()),
        ] {
            check()?;
            sums.clear();
            sums.resize(length, 0.0);
        }
        let [arriving, arrived, onward, undoing] = [arriving, arrived, onward, undoing].map(|sums| &mut sums[..]);

        arrived[0] = 1.0;
        let mut total = 1.0;
        for layer in &self.layers[1..] {
            check()?;
            let scale = 1.0 / (std::mem::take(&mut total) + FLOOR);
            for placing in layer.clone() {
                let weight = scale * weights[placing];
                let arcs = self.arcs_into(placing);
                let mut sum = 0.0;
                for (index, arc) in arcs.clone().zip(&self.arcs[arcs]) {
                    let walks = weight * at_least_floor(arrived[arc.from as usize] - arriving[arc.undoes as usize]);
                    arriving[index] = walks;
                    sum += walks;
                }
                arrived[placing] = sum;
                total += sum;
            }
        }

        onward[self.nodes.len() - 1] = 1.0;
        for layer in self.layers[1..].iter().rev() {
            check()?;
            let scale = 1.0 / (onward[layer.clone()].iter().sum::<f32>() + FLOOR);
            let mut total = f32::MIN_POSITIVE;
            for placing in layer.clone() {
                let (weight, all_ways) = (weights[placing], onward[placing]);
                let arcs = self.arcs_into(placing);
                let mut belief = 0.0;
                for (index, arc) in arcs.clone().zip(&self.arcs[arcs]) {
                    let ways = at_least_floor(scale * (all_ways - undoing[index]));
                    belief += arriving[index] * ways;
                    undoing[arc.undoes as usize] = weight * ways;
                    onward[arc.from as usize] += weight * ways;
                }
                beliefs[placing] = belief;
                total += belief;
            }
            for belief in &mut beliefs[layer.clone()] {
                *belief /= total;
            }
        }
        Ok(())
    }

    /// Returns the inner nodes of a walk, last first, that always goes to the placing with the highest belief.
    pub(super) fn likeliest_walk(&self, beliefs: &[f32]) -> impl Iterator<Item = Node> {
        let source = |placing: &usize| {
            let sources = self.arcs_into(*placing).map(|arc| self.arcs[arc].from as usize);
            sources.max_by(|&a, &b| beliefs[a].total_cmp(&beliefs[b])).filter(|&source| source > 0)
        };
        std::iter::successors(Some(self.nodes.len() - 1), source).skip(1).map(|placing| self.nodes[placing])
    }
}

/// Rounding may also take a difference below 0.
#[inline]
fn at_least_floor(value: f32) -> f32 {
    if value > FLOOR { value } else { FLOOR }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{deduce, examples};

    /// Of the three walks from 4 to 7, two take the cell below the 4, and two the middle.
    #[test]
    fn a_belief_is_the_share_of_the_walks() {
        let graph = &examples::graph(&examples::drawn("wazir", false, &["4..", "...", ".7."]));
        let state = &examples::state(graph);
        let gap = graph.gaps().find(|gap| gap.from.position == 4).unwrap();
        let domains = deduce::domains(graph, state, usize::MAX, &Control::new()).unwrap().unwrap();
        let trellis = Trellis::new(graph, state, gap, &domains, &mut vec![NONE; graph.len()], &Control::new()).unwrap();
        assert_eq!(trellis.nodes, [0, 1, 3, 4, 6, 7]);
        let mut beliefs = [0.0; 6];
        trellis.believe(&[1.0; 6], &mut Sums::default(), &mut beliefs, &Control::new()).unwrap();
        assert_eq!(beliefs.map(|belief| (3.0 * belief).round()), [0.0, 1.0, 2.0, 2.0, 1.0, 3.0]);
        assert!(trellis.likeliest_walk(&beliefs).eq([4, 3]));
    }
}
