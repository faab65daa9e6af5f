//! Tours that are turns, mirror images or reversals of each other.
//!
//! By Burnside's lemma, the number of distinct tours is the mean, over the symmetries of the
//! request, of the number of tours that each carries onto themselves.

use std::sync::Arc;

use num_bigint::BigInt;

use super::folded;
use super::tree::TreeCount;
use crate::tour::graph::{Edge, Graph, Node};
use crate::tour::search::{Branch, Lister, Search, Searcher};
use crate::tour::task::Task;
use crate::{Cell, Control, Size, Undecided};

#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    size: Size,
    /// Mirror the rows, mirror the columns, then exchange the two.
    flips: [bool; 3],
}

impl Symmetry {
    /// Those that keep the holes, the identity first.
    fn of_board<'a>(task: &'a Task) -> impl Iterator<Item = Self> + 'a {
        let size = task.size();
        let all = (0..if size.rows() == size.cols() { 8 } else { 4 })
            .map(move |bits| Self { size, flips: [1, 2, 4].map(|bit| bits & bit != 0) });
        all.filter(|symmetry| task.board.cells().all(|cell| task.board.is_free(symmetry.apply(cell))))
    }

    pub(super) fn apply(self, cell: Cell) -> Cell {
        let last = self.size.last();
        let row = if self.flips[0] { last.row - cell.row } else { cell.row };
        let col = if self.flips[1] { last.col - cell.col } else { cell.col };
        if self.flips[2] { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// In how many directions the image of a tour can be numbered so that it keeps the given steps.
    fn directions(self, task: &Task) -> usize {
        let Some(&(first, cell)) = task.steps.first() else { return if task.closed { 1 } else { 2 } };
        let Some(&(image, _)) = task.steps.iter().find(|given| given.1 == self.apply(cell)) else { return 0 };
        let length = task.length() as i64;
        let keeps_steps = |&sign: &i64| {
            let renumber = |step: u64| match (task.closed, sign) {
                (true, _) => (image as i64 - 1 + sign * (step as i64 - first as i64)).rem_euclid(length) + 1,
                (false, 1) => step as i64,
                (false, _) => length + 1 - step as i64,
            };
            task.steps
                .iter()
                .all(|&(step, cell)| task.steps.binary_search(&(renumber(step) as u64, self.apply(cell))).is_ok())
        };
        [1, -1].into_iter().filter(keeps_steps).count()
    }

    /// The image of each node; the extra nodes stay.
    fn on_nodes(self, graph: &Graph) -> Vec<Node> {
        let image = |node| graph.cells.binary_search(&self.apply(graph.cell(node)?)).ok();
        graph.nodes().map(|node| image(node).map_or(node, |image| image as Node)).collect()
    }
}

/// The symmetries that leave every hole a hole and every fixed step where it is.
pub(super) fn keeping_steps(task: &Task) -> Vec<Symmetry> {
    Symmetry::of_board(task)
        .filter(|symmetry| task.steps.iter().all(|given| symmetry.apply(given.1) == given.1))
        .collect()
}

/// The number of distinct tours among `total` numberings.
pub(super) fn distinct(
    task: &Task,
    searcher: &Searcher,
    total: BigInt,
    control: &Control,
) -> Result<BigInt, Undecided> {
    let symmetries: Vec<Symmetry> = Symmetry::of_board(task).filter(|symmetry| symmetry.directions(task) > 0).collect();
    let mut sum = BigInt::ZERO;
    for symmetry in &symmetries {
        let images = symmetry.on_nodes(&searcher.graph);
        let moves_nothing = images.iter().copied().eq(searcher.graph.nodes());
        let folds = task.steps.is_empty()
            && images.iter().enumerate().all(|(node, &image)| images[image as usize] as usize == node);
        sum += if moves_nothing {
            total.clone()
        } else if folds && let Some(tours) = folded::symmetric_tours(task, |cell| symmetry.apply(cell), control)? {
            tours * symmetries[0].directions(task)
        } else {
            symmetric_numberings(searcher, &images, control)?
        };
    }
    Ok(sum / (symmetries.len() * symmetries[0].directions(task)))
}

/// The numberings whose leaps are carried onto themselves.
fn symmetric_numberings(searcher: &Searcher, images: &[Node], control: &Control) -> Result<BigInt, Undecided> {
    let (graph, partial) = (&searcher.graph, &searcher.partial);
    let image = |[a, b]: [Node; 2]| graph.cell(a.max(b)).map(|_| [images[a as usize], images[b as usize]]);
    let loops = if graph.has_lengths_to_keep() {
        let is_symmetric = |lister: &Lister| {
            let ring = lister.ring(graph);
            let mut places = vec![0; ring.len()];
            ring.iter().enumerate().for_each(|(place, &node)| places[node as usize] = place);
            let leaps = ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]);
            leaps
                .filter_map(image)
                .all(|[a, b]| [1, ring.len() - 1].contains(&places[a as usize].abs_diff(places[b as usize])))
        };
        TreeCount::new(Lister::new(graph, partial, None), None).finish(graph, is_symmetric, control)?
    } else {
        let edge_image =
            |(edge, &nodes): (Edge, _)| image(nodes).and_then(|[a, b]| graph.edge_between(a, b)).unwrap_or(edge);
        let edges: Arc<[Edge]> = (0..).zip(&graph.edges).map(edge_image).collect();
        TreeCount::new(Lister::Edges(Branch::symmetric(graph, partial.clone(), edges)), None).finish(
            graph,
            |_| true,
            control,
        )?
    };
    Ok(BigInt::from(loops) << u32::from(graph.numbers_both_ways()))
}
