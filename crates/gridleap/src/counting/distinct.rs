//! Tours that are turns, mirror images or reversals of each other.
//!
//! By Burnside's lemma, the number of distinct tours is the mean, over the symmetries of the
//! request, of the number of tours that each carries onto themselves.

use num_bigint::BigInt;

use super::folded;
use super::tree::TreeCount;
use crate::engine::deduce;
use crate::engine::model::{Given, Problem, Topology};
use crate::engine::search::{Enumerator, Instance};
use crate::{Cell, Control, Size, Undecided, Wrap};

#[derive(Clone, Copy)]
pub(super) struct Isometry {
    size: Size,
    /// Mirror the rows, mirror the columns, then exchange the two.
    flips: [bool; 3],
}

impl Isometry {
    /// Lists those that keep the holes, the walls and the wrapping, the identity first.
    fn of_board(problem: &Problem) -> impl Iterator<Item = Self> {
        Self::all(problem.size()).filter(|symmetry| symmetry.keeps_board(&problem.topology))
    }

    fn all(size: Size) -> impl Iterator<Item = Self> {
        let count = if size.rows() == size.cols() { 8 } else { 4 };
        (0..count).map(move |bits| Self { size, flips: [1, 2, 4].map(|bit| bits & bit != 0) })
    }

    /// A piece leaps alike in all directions, so it is enough to look at the holes and the walls.
    fn keeps_board(self, topology: &Topology) -> bool {
        let board = topology.shape();
        if board.holes().any(|hole| topology.contains(self.apply(hole))) {
            return false;
        }
        // Exchanging rows and columns moves the seam of a cylinder, which only a tiny board survives.
        if self.flips[2] && board.wrap() == Some(Wrap::Cylinder) {
            return self.keeps_every_leap(topology);
        }
        let blocks_a_leap =
            |&[a, b]: &[Cell; 2]| topology.contains(a) && topology.contains(b) && topology.joins_but_for_walls(a, b);
        board.is_flat_and_unwalled()
            || board.walls().filter(blocks_a_leap).all(|[a, b]| board.has_wall(self.apply(a), self.apply(b)))
    }

    fn keeps_every_leap(self, topology: &Topology) -> bool {
        topology.cells().all(|cell| {
            topology.contains(self.apply(cell))
                && topology.neighbours(cell).all(|next| topology.joins(self.apply(cell), self.apply(next)))
        })
    }

    pub(super) fn apply(self, cell: Cell) -> Cell {
        let last = self.size.last();
        let row = if self.flips[0] { last.row - cell.row } else { cell.row };
        let col = if self.flips[1] { last.col - cell.col } else { cell.col };
        if self.flips[2] { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// Whether it leaves the cells in order as they are, or with a negative sign, reverses them.
    fn keeps_order(self, problem: &Problem, sign: i64) -> bool {
        let inner = problem.inner_via();
        let images = inner.iter().map(|&cell| self.apply(cell));
        if sign > 0 { images.eq(inner.iter().copied()) } else { images.rev().eq(inner.iter().copied()) }
    }

    /// Counts the directions in which the image of a tour can be numbered so that it keeps the given steps.
    fn directions(self, problem: &Problem) -> usize {
        let Some(&Given { step: first, cell }) = problem.givens.first() else {
            let signs = [1, -1].into_iter().filter(|&sign| self.keeps_order(problem, sign));
            return if problem.closed { 1 } else { signs.count() };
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
                && self.keeps_order(problem, sign)
                && (problem.inner_via().is_empty() || renumber(1) == 1 || sign < 0 && renumber(1) == length)
        };
        [1, -1].into_iter().filter(keeps_steps).count()
    }
}

/// The symmetries that leave every hole a hole and every fixed step where it is.
pub(super) fn keeping_steps(problem: &Problem) -> Vec<Isometry> {
    let keeps_steps = |symmetry: &Isometry| problem.givens.iter().all(|given| symmetry.apply(given.cell) == given.cell);
    Isometry::of_board(problem).filter(|symmetry| keeps_steps(symmetry) && symmetry.keeps_order(problem, 1)).collect()
}

/// The number of distinct tours among `total` numberings.
pub(super) fn count(
    problem: &Problem,
    instance: &Instance,
    total: BigInt,
    control: &Control,
) -> Result<BigInt, Undecided> {
    let symmetries: Vec<Isometry> =
        Isometry::of_board(problem).filter(|symmetry| symmetry.directions(problem) > 0).collect();
    let mut sum = BigInt::ZERO;
    for symmetry in &symmetries {
        let image = |cell| symmetry.apply(cell);
        let is_involution = problem.topology.cells().all(|cell| image(image(cell)) == cell);
        let folds = is_involution && problem.givens.is_empty() && problem.asks_only_steps();
        sum += if problem.topology.cells().all(|cell| image(cell) == cell) {
            total.clone()
        } else if folds && let Some(tours) = folded::symmetric_tours(problem, image, control)? {
            tours * symmetries[0].directions(problem)
        } else {
            symmetric_numberings(instance, *symmetry, control)?
        };
    }
    Ok(sum / (symmetries.len() * symmetries[0].directions(problem)))
}

/// The numberings whose leaps are carried onto themselves.
fn symmetric_numberings(instance: &Instance, symmetry: Isometry, control: &Control) -> Result<BigInt, Undecided> {
    let graph = &instance.graph;
    let mut state = instance.state().clone();
    if deduce::add_symmetry(&mut state, graph, |cell| symmetry.apply(cell), control)?.is_err()
        || deduce::settle(&mut state, graph, control)?.is_err()
    {
        return Ok(BigInt::ZERO);
    }
    let cycles = TreeCount::new(Enumerator::from_state(graph, state), None).finish(graph, control)?;
    Ok(BigInt::from(cycles) << u32::from(graph.numbers_both_ways()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Board;
    use crate::engine::random::Rng;

    #[test]
    fn holes_and_walls_tell_whether_every_leap_is_kept() {
        let rng = &mut Rng::new(1);
        for _ in 0..3000 {
            let size = Size::of(2 + rng.below(3) as u32, 2 + rng.below(3) as u32);
            let [hole, from, to] = [(); 3].map(|()| size.cell(rng.below(size.area() as usize)));
            let board = Board::new(size).with_holes((rng.below(2) == 0).then_some(hole)).unwrap();
            let mut board = board.with_walls((from != to).then_some([from, to])).unwrap();
            if let Some(&wrap) = [Wrap::Cylinder, Wrap::Torus].get(rng.below(3)) {
                board = board.with_wrap(wrap);
            }
            let topology = &Topology::new(&board, &["wazir", "king", "knight"][rng.below(3)].parse().unwrap());
            for symmetry in Isometry::all(size) {
                assert_eq!(symmetry.keeps_board(topology), symmetry.keeps_every_leap(topology), "{topology:?}");
            }
        }
    }
}
