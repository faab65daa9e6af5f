//! A search would hide a repair that fails, so here it runs alone.

use std::collections::BTreeSet;

use super::grid::Grid;
use super::repair;
use crate::engine::graph::Node;
use crate::engine::model::{Problem, Topology};
use crate::engine::random::{Rng, Variety};
use crate::engine::search::Neighbours;
use crate::{Board, Cell, Control, Piece, Size};

const PIECES: [&str; 5] = ["knight", "pen", "king", "wazir", "1,2+0,1"];

/// Makes a board with so many holes of each colour, clear of the rim, and some walls.
fn damaged(size: Size, piece: &Piece, holes: [usize; 2], rng: &mut Rng) -> Board {
    let mut inner = Vec::from_iter(
        size.cells()
            .filter(|cell| (4..size.rows() - 4).contains(&cell.row) && (4..size.cols() - 4).contains(&cell.col)),
    );
    rng.shuffle(&mut inner);
    let of_colour = |colour| inner.iter().copied().filter(move |cell| cell.colour() == colour).take(holes[colour]);
    let board = Board::new(size).with_holes(of_colour(0).chain(of_colour(1))).unwrap();
    let walls = inner.iter().rev().take(5).map(|&cell| [cell, size.moved(cell, piece.moves()[0]).unwrap()]);
    board.with_walls(walls).unwrap()
}

#[test]
fn the_grid_has_the_leaps_of_the_topology() {
    let rng = &mut Rng::new(1);
    for piece in PIECES.map(|name| name.parse().unwrap()) {
        let size = Size::of(13, 17);
        let topology = Topology::new(&damaged(size, &piece, [3, 4], rng), &piece);
        let grid = &Grid::new(&topology, [Cell::new(0, 0), size.last()], &Control::new()).unwrap();
        for cell in size.cells() {
            let neighbours = topology.neighbours(cell).filter(|_| topology.contains(cell));
            let node = size.index(cell) as Node;
            assert!(grid.neighbours(node).filter_map(|other| grid.cell(other)).eq(neighbours), "{piece} {cell:?}");
            assert!(
                grid.nodes().filter(|&other| grid.joins(node, other)).eq(grid.neighbours(node)),
                "{piece} {cell:?}"
            );
            let mut rotated = Vec::from_iter(grid.rotated_neighbours(node, rng));
            rotated.sort_unstable();
            assert!(grid.neighbours(node).eq(rotated), "{piece} {cell:?}");
        }
    }
}

#[test]
fn most_boards_are_repaired_and_each_repair_is_the_tour_asked_for() {
    let rng = &mut Rng::new(3);
    for piece in PIECES.map(|name| name.parse().unwrap()) {
        let mut repaired = 0;
        for _ in 0..40 {
            let size = Size::of(40 + rng.below(30) as u32, 40 + rng.below(30) as u32);
            let closed = rng.below(2) == 0;
            let is_odd = !closed && rng.below(2) == 0;
            // The dark cells are one more than the light ones, or as many.
            let board = damaged(size, &piece, [8 + size.area() as usize % 2 + usize::from(is_odd), 8], rng);
            let topology = Topology::new(&board, &piece);
            let dark = rng.pick(&Vec::from_iter(topology.cells().filter(|cell| cell.colour() == 1))).unwrap();
            let fits = |cell| if closed { topology.joins(dark, cell) } else { cell.colour() == usize::from(is_odd) };
            let other = rng.pick(&Vec::from_iter(topology.cells().filter(|&cell| cell != dark && fits(cell))));
            let ends = [Some(dark), other].map(|end| end.filter(|_| rng.below(2) == 0));
            let problem = Problem::new(&board, &piece, closed, ends).unwrap();
            let Some(path) = repair(&problem, Variety::Wanted, rng, &Control::new()).unwrap() else { continue };
            assert_eq!(path.len() as u64, problem.length());
            assert!(BTreeSet::from_iter(path.iter().copied()).into_iter().eq(topology.cells()));
            assert!(path.windows(2).all(|pair| topology.joins(pair[0], pair[1])));
            assert!(problem.givens.iter().all(|given| path[given.step as usize - 1] == given.cell));
            assert!(!closed || topology.joins(path[0], path[path.len() - 1]));
            repaired += 1;
        }
        assert!(repaired >= 32, "{piece}: {repaired} of 40");
    }
}
