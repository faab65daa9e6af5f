//! Tours that are turns, mirror images or reversals of each other.
//!
//! By Burnside's lemma, the number of distinct tours is the mean, over the symmetries of the
//! request, of the number of tours that each carries onto themselves.

use std::sync::Arc;

use num_bigint::BigInt;

use super::folded;
use super::tree::TreeCount;
use crate::tour::graph::{Edge, Graph, Model, Node};
use crate::tour::model::{Given, Problem};
use crate::tour::search::{Branch, Enumerator, Instance, TreeSearch};
use crate::{Cell, Control, Size, Undecided};

#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    size: Size,
    /// Mirror the rows, mirror the columns, then exchange the two.
    flips: [bool; 3],
}

impl Symmetry {
    /// Those that keep the holes, the identity first.
    fn of_board<'a>(problem: &'a Problem) -> impl Iterator<Item = Self> + 'a {
        let size = problem.size();
        let all = (0..if size.rows() == size.cols() { 8 } else { 4 })
            .map(move |bits| Self { size, flips: [1, 2, 4].map(|bit| bits & bit != 0) });
        all.filter(|symmetry| problem.topology.cells().all(|cell| problem.topology.contains(symmetry.apply(cell))))
    }

    pub(super) fn apply(self, cell: Cell) -> Cell {
        let last = self.size.last();
        let row = if self.flips[0] { last.row - cell.row } else { cell.row };
        let col = if self.flips[1] { last.col - cell.col } else { cell.col };
        if self.flips[2] { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// In how many directions the image of a tour can be numbered so that it keeps the given steps.
    fn directions(self, problem: &Problem) -> usize {
        let Some(&Given { step: first, cell }) = problem.givens.first() else {
            return if problem.closed { 1 } else { 2 };
        };
        let Some(&Given { step: image, .. }) = problem.givens.iter().find(|given| given.cell == self.apply(cell))
        else {
            return 0;
        };
        let length = problem.length() as i64;
        let keeps_steps = |&sign: &i64| {
            let renumber = |step: u64| match (problem.closed, sign) {
                (true, _) => (image as i64 - 1 + sign * (step as i64 - first as i64)).rem_euclid(length) + 1,
                (false, 1) => step as i64,
                (false, _) => length + 1 - step as i64,
            };
            let image = |given: &Given| Given { step: renumber(given.step) as u64, cell: self.apply(given.cell) };
            problem.givens.iter().all(|given| problem.givens.binary_search(&image(given)).is_ok())
        };
        [1, -1].into_iter().filter(keeps_steps).count()
    }

    /// The image of each node; the dummies stay.
    fn on_nodes(self, graph: &Graph) -> Vec<Node> {
        let image = |node| graph.cells.binary_search(&self.apply(graph.cell(node)?)).ok();
        graph.nodes().map(|node| image(node).map_or(node, |image| image as Node)).collect()
    }
}

/// The symmetries that leave every hole a hole and every fixed step where it is.
pub(super) fn keeping_steps(problem: &Problem) -> Vec<Symmetry> {
    Symmetry::of_board(problem)
        .filter(|symmetry| problem.givens.iter().all(|given| symmetry.apply(given.cell) == given.cell))
        .collect()
}

/// The number of distinct tours among `total` numberings.
pub(super) fn distinct(
    problem: &Problem,
    instance: &Instance,
    total: BigInt,
    control: &Control,
) -> Result<BigInt, Undecided> {
    let symmetries: Vec<Symmetry> =
        Symmetry::of_board(problem).filter(|symmetry| symmetry.directions(problem) > 0).collect();
    let mut sum = BigInt::ZERO;
    for symmetry in &symmetries {
        let images = symmetry.on_nodes(&instance.graph);
        let moves_nothing = images.iter().copied().eq(instance.graph.nodes());
        let folds = problem.givens.is_empty()
            && images.iter().enumerate().all(|(node, &image)| images[image as usize] as usize == node);
        sum += if moves_nothing {
            total.clone()
        } else if folds && let Some(tours) = folded::symmetric_tours(problem, |cell| symmetry.apply(cell), control)? {
            tours * symmetries[0].directions(problem)
        } else {
            symmetric_numberings(instance, &images, control)?
        };
    }
    Ok(sum / (symmetries.len() * symmetries[0].directions(problem)))
}

/// The numberings whose leaps are carried onto themselves.
fn symmetric_numberings(instance: &Instance, images: &[Node], control: &Control) -> Result<BigInt, Undecided> {
    let graph = &instance.graph;
    let image = |[a, b]: [Node; 2]| graph.cell(a.max(b)).map(|_| [images[a as usize], images[b as usize]]);
    let cycles = if graph.model == Model::Positions {
        let is_symmetric = |enumerator: &Enumerator| {
            let cycle = enumerator.cycle(graph);
            let mut positions = vec![0; cycle.len()];
            cycle.iter().enumerate().for_each(|(position, &node)| positions[node as usize] = position);
            let leaps = cycle.iter().zip(cycle.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]);
            leaps
                .filter_map(image)
                .all(|[a, b]| [1, cycle.len() - 1].contains(&positions[a as usize].abs_diff(positions[b as usize])))
        };
        TreeCount::new(Enumerator::new(instance, None), None).finish(graph, is_symmetric, control)?
    } else {
        let edge_image =
            |(edge, &nodes): (Edge, _)| image(nodes).and_then(|[a, b]| graph.edge_between(a, b)).unwrap_or(edge);
        let edges: Arc<[Edge]> = (0..).zip(&graph.edges).map(edge_image).collect();
        let search = Enumerator::Edges(Branch::symmetric(graph, instance.state(), edges));
        TreeCount::new(search, None).finish(graph, |_| true, control)?
    };
    Ok(BigInt::from(cycles) << u32::from(graph.numbers_both_ways()))
}
