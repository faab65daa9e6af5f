//! The race hides which engine answered, so here each runs alone.

use num_bigint::BigInt;

use super::sweep::SweepCount;
use super::tree::TreeCount;
use crate::tour::frontier::{Lanes, Pairing, Sweep};
use crate::tour::model::Problem;
use crate::tour::random::Rng;
use crate::tour::search::{Branch, Enumerator, Instance};
use crate::tour::{examples, proof};
use crate::{Board, Control, Piece, Size};

#[test]
fn the_sweep_and_both_kinds_of_backtracking_agree() {
    let rng = &mut Rng::new(5);
    let control = &Control::new();
    let mut with_tours = 0;
    for _ in 0..400 {
        let problem = examples::small(rng, 30, 0);
        let Some(instance) = proof::at_once(&problem).ok().and_then(|()| Instance::new(&problem, control).ok()) else {
            continue;
        };
        let graph = &instance.graph;
        let state = instance.state();

        let swept =
            SweepCount::new(Sweep::narrowest(graph, state, control).unwrap().unwrap(), None).finish(control).unwrap();
        let mut wide = SweepCount::new(Sweep::narrowest(graph, state, control).unwrap().unwrap(), None);
        wide.widen();
        assert_eq!(wide.finish(control).unwrap(), swept);
        for branch in [Branch::light(graph, state.clone()), Branch::thorough(graph, state.clone())] {
            let listed = TreeCount::new(Enumerator::Edges(branch), None).finish(graph, control).unwrap();
            assert_eq!(swept, listed.into(), "{problem:?}");
        }
        with_tours += usize::from(swept > BigInt::ZERO);
    }
    assert!(with_tours > 80, "only {with_tours} boards had tours");
}

/// More than 16 ends need the wide pairings, which are slower and larger.
#[test]
fn the_chessboard_is_swept_no_wider_than_by_rows() {
    let board = Board::new(Size::of(8, 8));
    let piece = Piece::knight();
    let problem = Problem::new(&board, &piece, true, [None; 2]).unwrap();
    let control = &Control::new();
    let instance = Instance::new(&problem, control).unwrap();
    let graph = &instance.graph;
    let by_rows = Sweep::new(graph, instance.state(), graph.nodes().collect(), control).unwrap().unwrap();
    assert!(
        Sweep::narrowest(graph, instance.state(), control).unwrap().unwrap().width
            <= by_rows.width.max(Pairing::MOST_ENDS as usize + 2)
    );
}
