//! The race hides which engine answered, so here each runs alone.

use num_bigint::BigInt;

use super::layers::SweepCount;
use super::tree::TreeCount;
use crate::tour::dice::Dice;
use crate::tour::search::{Branch, Lister, Searcher};
use crate::tour::sweep::{MOST_ENDS, Sweep};
use crate::tour::task::Task;
use crate::tour::{obstacles, samples};
use crate::{Board, Control, Piece, Size};

#[test]
fn the_sweep_and_both_kinds_of_backtracking_agree() {
    let (dice, control) = (&mut Dice::new(5), &Control::new());
    let mut with_tours = 0;
    for _ in 0..400 {
        let request = samples::small(dice, 30, 0);
        let task = request.task().unwrap();
        let Some(searcher) = obstacles::at_once(&task).ok().and_then(|()| Searcher::new(&task, control).ok()) else {
            continue;
        };
        let (graph, partial) = (&searcher.graph, &searcher.partial);

        let swept =
            SweepCount::new(Sweep::narrowest(graph, partial, control).unwrap().unwrap(), None).finish(control).unwrap();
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
    let control = &Control::new();
    let Searcher { graph, partial, .. } = Searcher::new(&task, control).unwrap();
    let by_rows = Sweep::new(&graph, &partial, graph.nodes().collect(), control).unwrap().unwrap();
    assert!(
        Sweep::narrowest(&graph, &partial, control).unwrap().unwrap().width
            <= by_rows.width.max(MOST_ENDS as usize + 2)
    );
}
