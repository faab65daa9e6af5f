//! The students' methods: their counts of tries, and their traces.

use std::collections::BTreeSet;

use gridleap::tour::{Ending, Method, Outcome, Request};
use gridleap::{Cell, Control, Piece, Size};

/// Plain backtracking by recursion. It returns whether the path became a tour.
fn extend(size: Size, piece: &Piece, closed: bool, path: &mut Vec<Cell>, tried: &mut u64) -> bool {
    if path.len() as u64 == size.area() {
        return !closed || piece.joins(path[0], path[path.len() - 1]);
    }
    for cell in (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| Cell::new(row, col))) {
        if !path.contains(&cell) && path.last().is_none_or(|&last| piece.joins(last, cell)) {
            *tried += 1;
            path.push(cell);
            if extend(size, piece, closed, path, tried) {
                return true;
            }
            path.pop();
        }
    }
    false
}

#[test]
fn the_naive_method_tries_what_plain_recursion_tries() {
    let mut searched = 0;
    for name in ["knight", "king", "wazir", "pen"] {
        let piece: Piece = name.parse().unwrap();
        for (rows, cols, closed) in
            [(1, 1, false), (2, 3, true), (3, 4, false), (3, 4, true), (3, 5, false), (4, 5, false)]
        {
            let size = Size::new(rows, cols).unwrap();
            let request = Request::new(size, piece.clone()).closed(closed).method(Method::Naive);
            let (outcome, tried) = request.solve_and_count(&Control::new()).unwrap();
            let (mut path, mut expected) = (Vec::new(), 0);
            let has_tour = extend(size, &piece, closed, &mut path, &mut expected);
            assert_eq!(outcome.found().map(|tour| Vec::from_iter(tour.cells(..))), has_tour.then_some(path));
            assert!(tried == expected || tried == 0 && !has_tour, "{name} {size}: {tried}, not {expected}");
            searched += u32::from(tried > 0 && !has_tour);
        }
    }
    assert!(searched > 0);
}

#[test]
fn a_method_that_gets_stuck_has_tried_the_cells_of_its_path() {
    let request = Request::new(Size::square(8).unwrap(), Piece::pen()).start(Cell::new(0, 2)).unwrap();
    let (outcome, tried) = request.method(Method::Warnsdorff).solve_and_count(&Control::new()).unwrap();
    let Outcome::Undecided(stuck) = outcome else { panic!("the rule gets stuck from there") };
    assert_eq!(tried, stuck.cells().len() as u64);
}

#[test]
fn warnsdorffs_trace_has_the_counts_that_it_goes_by() {
    let (size, knight) = (Size::square(7).unwrap(), Piece::knight());
    let trace = Request::new(size, knight.clone()).method(Method::Warnsdorff).trace(100, &Control::new()).unwrap();
    let path = Vec::from_iter(trace.moves.iter().flatten().copied());
    assert_eq!((path.len(), trace.onward.len()), (49, 49));
    for (step, counts) in (1..49).zip(&trace.onward) {
        let free_from = |from: Cell| Vec::from_iter(path[step..].iter().copied().filter(|&to| knight.joins(from, to)));
        let expected = free_from(path[step - 1]).into_iter().map(|cell| (cell, free_from(cell).len() as u8));
        assert_eq!(BTreeSet::from_iter(counts.iter().copied()), expected.collect());
        assert_eq!(counts.iter().map(|count| usize::from(count.1)).min(), Some(free_from(path[step]).len()));
    }
}

#[test]
fn the_blocks_of_a_trace_are_loops_that_its_splices_make_into_the_tour() {
    let sorted = |&[a, b]: &[Cell; 2]| [a.min(b), a.max(b)];
    for (side, piece) in [(18, Piece::knight()), (20, Piece::pen())] {
        let request = Request::new(Size::square(side).unwrap(), piece).closed(true).method(Method::Blocks);
        let trace = request.trace(1000, &Control::new()).unwrap();
        let blocks = trace.blocks.unwrap();
        assert_eq!(blocks.splices.len() + 1, blocks.solutions.len());
        for solution in &blocks.solutions {
            assert_eq!(BTreeSet::from_iter(solution.as_flattened()).len(), solution.len());
        }
        let mut leaps = BTreeSet::from_iter(blocks.solutions.iter().flatten().map(sorted));
        for splice in &blocks.splices {
            assert!(splice.removed.iter().all(|leap| leaps.remove(&sorted(leap))));
            leaps.extend(splice.added.iter().map(sorted));
        }
        let path = Vec::from_iter(trace.moves.into_iter().flatten());
        assert_eq!(leaps, path.iter().zip(path.iter().cycle().skip(1)).map(|(&a, &b)| sorted(&[a, b])).collect());
    }
}

#[test]
fn a_trace_says_how_its_method_ended() {
    let ending = |side, method, most| {
        let request = Request::new(Size::square(side).unwrap(), Piece::pen()).start(Cell::new(0, 0)).unwrap();
        request.method(method).trace(most, &Control::new()).unwrap().ending
    };
    assert_eq!(ending(5, Method::Warnsdorff, 23), Ending::Stuck);
    assert_eq!(ending(5, Method::Warnsdorff, 22), Ending::CutShort);
    assert_eq!(ending(5, Method::Naive, 2000), Ending::Tour);
    assert_eq!(ending(4, Method::Naive, 2000), Ending::NoTour);
    assert_eq!(ending(3, Method::Blocks, 2000), Ending::NoTour);
    assert_eq!([100, 99].map(|most| ending(10, Method::Tiles, most)), [Ending::Tour, Ending::CutShort]);
}

#[test]
fn warnsdorffs_rule_blames_a_missed_join_and_not_a_loop() {
    let joins = [[Cell::new(0, 1), Cell::new(0, 2)], [Cell::new(0, 1), Cell::new(1, 1)]];
    let request = Request::new(Size::square(3).unwrap(), Piece::king()).joins(joins).unwrap();
    let outcome = request.method(Method::Warnsdorff).solve(&Control::new()).unwrap();
    assert!(matches!(outcome, Outcome::Undecided(stuck) if stuck.to_string().contains("a join")));
}
