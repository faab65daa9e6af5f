//! The race hides which engine answered, so here each runs alone.

use num_bigint::BigInt;

use super::layers::SweepCount;
use super::tree::TreeCount;
use crate::tour::dice::Dice;
use crate::tour::obstacles;
use crate::tour::search::{Branch, Lister, Searcher};
use crate::tour::sweep::{MOST_ENDS, Sweep};
use crate::tour::task::Task;
use crate::{Board, Cell, Control, Piece, Size};

#[test]
fn the_sweep_and_both_kinds_of_backtracking_agree() {
    let (dice, control) = (&mut Dice::new(5), &Control::new());
    let mut with_tours = 0;
    for _ in 0..400 {
        let (name, most) =
            dice.pick(&[("knight", 30), ("pen", 30), ("wazir", 30), ("king", 10), ("0,2+1,2", 15)]).unwrap();
        let (piece, rows): (Piece, _) = (name.parse().unwrap(), 2 + dice.below(4));
        let size = Size::of(rows as u32, (most / rows - dice.below(2)) as u32);
        let mut cells: Vec<Cell> = size.cells().collect();
        dice.shuffle(&mut cells);
        let ends = [(); 2].map(|()| cells.pop().filter(|_| dice.below(3) == 0));
        let board = Board::new(size).with_holes(cells.drain(..dice.below(3))).unwrap();
        let task = Task::new(&board, &piece, dice.below(3) == 0, ends).unwrap();
        let Some(searcher) = obstacles::at_once(&task).ok().and_then(|()| Searcher::new(&task, control).ok()) else {
            continue;
        };
        let (graph, partial) = (&searcher.graph, &searcher.partial);

        let swept = SweepCount::new(Sweep::narrowest(graph, partial).unwrap(), None).finish(control).unwrap();
        for branch in [Branch::light(graph, partial.clone()), Branch::thorough(graph, partial.clone())] {
            let listed = TreeCount::new(Lister::Edges(branch), None).finish(graph, |_| true, control).unwrap();
            assert_eq!(swept, listed.into(), "{task:?}");
        }
        with_tours += usize::from(swept > BigInt::ZERO);
    }
    assert!(with_tours > 80, "only {with_tours} boards had tours");
}

/// A pairing holds 16 ends, and an order that needs more would stall only deep into the count.
#[test]
fn the_chessboard_is_swept_no_wider_than_by_rows() {
    let (board, piece) = (Board::new(Size::of(8, 8)), Piece::knight());
    let task = Task::new(&board, &piece, true, [None; 2]).unwrap();
    let Searcher { graph, partial, .. } = Searcher::new(&task, &Control::new()).unwrap();
    let by_rows = Sweep::new(&graph, &partial, graph.nodes().collect()).unwrap();
    assert!(Sweep::narrowest(&graph, &partial).unwrap().width <= by_rows.width.max(MOST_ENDS as usize + 2));
}
