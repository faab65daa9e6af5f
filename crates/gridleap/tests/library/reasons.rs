//! Every no comes with a reason that holds up when it is counted again.

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use fastrand::Rng;
use gridleap::tour::{Outcome, Reason};
use gridleap::{Cell, Control};

use crate::explanations::assert_is_short;
use crate::naive::{Puzzle, any_cell, cells};
use crate::recount::recount;
use crate::sweeps::scaled;

fn recounted(puzzle: &Puzzle) -> Option<Reason> {
    let Outcome::Impossible(reason) = puzzle.request().solve(&Control::new()).unwrap() else { return None };
    assert!(catch_unwind(|| recount(puzzle, &reason)).is_ok(), "{reason}: {puzzle:?}");
    let words = reason.to_string();
    assert_is_short(&words);
    assert!(words.rsplit(". ").next().unwrap().starts_with("So "), "{words}");
    if puzzle.closed && !reason.is_of_closed_tours_only() {
        let open = Puzzle { closed: false, symmetry: None, ..puzzle.clone() };
        assert!(open.solved().is_none(), "{words}: {puzzle:?}");
    }
    Some(reason)
}

fn with_holes_and_ends(rng: &mut Rng) -> Puzzle {
    let piece = rng.choice(["knight", "knight", "pen", "wazir", "wazir", "king", "zebra", "camel"]).unwrap();
    let mut puzzle = Puzzle::plain(piece, rng.u32(2..8), rng.u32(3..9));
    let size = puzzle.board.size();
    let holes = Vec::from_iter((0..rng.u64(..=size.area() / 3) * rng.u64(..2)).map(|_| any_cell(size, rng)));
    puzzle.board = puzzle.board.with_holes(holes).unwrap();
    let mut free = Vec::from_iter(cells(size).filter(|&cell| puzzle.board.is_free(cell)));
    rng.shuffle(&mut free);
    [puzzle.start, puzzle.end] = [(); 2].map(|()| free.pop().filter(|_| rng.u8(..3) == 0));
    let steps = BTreeMap::from_iter(
        free.into_iter()
            .take(rng.usize(..8).saturating_sub(4))
            .map(|cell| (rng.u64(1..=puzzle.board.free_count()), cell)),
    );
    puzzle.board = puzzle.board.with_steps(steps).unwrap();
    puzzle.closed = rng.u8(..3) == 0;
    puzzle
}

#[test]
fn every_sort_of_reason_is_met_and_can_be_recounted() {
    let rng = &mut Rng::with_seed(14);
    let mut seen = BTreeMap::new();
    for round in 0..scaled(6000) as usize {
        let puzzle = [Puzzle::random, Puzzle::mixed, with_holes_and_ends, with_holes_and_ends][round % 4](rng);
        recounted(&puzzle).inspect(|reason| *seen.entry(reason.argument()).or_insert(0) += 1);
    }
    let documented = Vec::from_iter(include_str!("../data/arguments.txt").lines());
    assert!(seen.keys().all(|argument| documented.contains(argument)), "{seen:?}");
    assert!(seen.len() as u32 >= scaled(16).max(10), "{seen:?}");
    let unstated: u32 = ["search", "deductions"].iter().filter_map(|argument| seen.get(argument)).sum();
    assert!(10 * unstated < seen.values().sum(), "{seen:?}");
}

#[test]
fn most_losing_moves_of_pen_and_paper_have_a_reason_that_a_player_can_see() {
    let rng = &mut Rng::with_seed(83);
    let game = |path: &[Cell]| {
        let puzzle = Puzzle::plain("pen", 10, 10);
        Puzzle { board: puzzle.board.with_steps((1..).zip(path.iter().copied())).unwrap(), ..puzzle }
    };
    let mut reasons = Vec::new();
    for _ in 0..4 {
        let mut path = vec![any_cell(game(&[]).board.size(), rng)];
        while path.len() < 100 {
            let so_far = game(&path);
            let moves = cells(so_far.board.size())
                .filter(|&next| so_far.is_leap(path[path.len() - 1], next) && !path.contains(&next));
            let mut wins = Vec::new();
            for next in moves {
                match recounted(&game(&[&path[..], &[next]].concat())) {
                    Some(reason) => reasons.push(reason),
                    None => wins.push(next),
                }
            }
            path.push(rng.choice(wins).unwrap());
        }
    }
    let visible = reasons.iter().filter(|reason| reason.kind().name() != "search").count();
    println!("{visible} of {}", reasons.len());
    assert!(reasons.len() > 100 && 4 * visible > 3 * reasons.len(), "{visible} of {}", reasons.len());
}

#[test]
fn a_window_on_a_board_with_holes_does_not_say_which_colour_has_more() {
    let mut puzzle = Puzzle::plain("wazir", 120, 120);
    puzzle.board = puzzle.board.with_holes([20, 22, 24].map(|col| Cell::new(0, col))).unwrap();
    let reason = recounted(&puzzle).unwrap();
    let diagram = puzzle.request().diagram(&reason, Cell::default(), crate::naive::size(30, 30)).unwrap();
    assert_eq!(diagram.key[2], "one of the two colours");
}
