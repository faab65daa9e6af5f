//! Plain rectangles, against the published theorems and up to the size limit.

use fastrand::Rng;
use gridleap::tour::{Method, Outcome, ReasonKind};
use gridleap::{Cell, Control, UndecidedKind};

use crate::naive::{Puzzle, any_cell, cells, size};

const LIMIT: u32 = u32::MAX;

fn colours_allow(puzzle: &Puzzle) -> bool {
    let coloured = puzzle.piece.leaps().iter().all(|(a, b)| (a + b) % 2 == 1);
    let [start, end] = [puzzle.start, puzzle.end].map(|cell| cell.map(|cell| (cell.row ^ cell.col) & 1));
    match puzzle.board.size().area() % 2 {
        _ if !coloured => true,
        0 => start.is_none() || start != end,
        _ => !puzzle.closed && start != Some(1) && end != Some(1),
    }
}

#[test]
fn knight_and_pen_tour_every_board_from_5_to_40() {
    let rng = &mut Rng::with_seed(1);
    for (piece, board) in
        ["knight", "pen"].into_iter().flat_map(|piece| cells(size(36, 36)).map(move |board| (piece, board)))
    {
        let board = size(board.row + 5, board.col + 5);
        let starts: Vec<Cell> = if board.rows().max(board.cols()) <= 10 {
            cells(board).collect()
        } else {
            vec![any_cell(board, rng), any_cell(board, rng)]
        };
        for (start, closed) in
            starts.into_iter().map(Some).chain([None]).flat_map(|start| [(start, false), (start, true)])
        {
            let puzzle = Puzzle { closed, start, ..Puzzle::plain(piece, board.rows(), board.cols()) };
            assert_eq!(puzzle.solved().is_some(), colours_allow(&puzzle), "{puzzle:?}");
        }
    }
}

#[test]
fn every_leaper_joins_any_ends_up_to_the_size_limit() {
    let rng = &mut Rng::with_seed(2);
    for piece in [
        "knight",
        "pen",
        "king",
        "wazir",
        "fiveleaper",
        "zebra",
        "giraffe",
        "antelope",
        "flamingo",
        "2,5",
        "4,5",
        "2,7",
        "1,8",
    ] {
        for _ in 0..12 {
            let [rows, cols] = [(); 2].map(|()| if rng.bool() { rng.u32(100..140) } else { LIMIT - rng.u32(..8) });
            // The corners, where some leapers have traps, come in the next test.
            let mut inside = || Some(Cell::new(rng.u32(20..rows - 20), rng.u32(..cols))).filter(|_| rng.u8(..4) > 0);
            let start = inside();
            let end = inside();
            let puzzle = Puzzle { closed: end.is_none() && rng.bool(), start, end, ..Puzzle::plain(piece, rows, cols) };
            assert_eq!(puzzle.solved().is_some(), colours_allow(&puzzle), "{puzzle:?}");
        }
    }
    assert!(Puzzle { closed: true, ..Puzzle::plain("pen", LIMIT, LIMIT) }.solved().is_some());
}

#[test]
fn ends_in_the_corners_get_a_tour_or_a_trap() {
    let rng = &mut Rng::with_seed(19);
    let mut verdicts = [0; 2];
    for piece in ["fiveleaper", "zebra", "giraffe", "antelope", "flamingo", "2,5", "4,5", "2,7", "1,8"] {
        let plain = Puzzle::plain(piece, LIMIT - 1, 100 + 2 * rng.u32(..20));
        let (down, right) = plain.piece.leaps()[0];
        let depth = 2 * down.max(right);
        let mut ends = vec![[Cell::new(0, 0), Cell::new(down, right)]];
        for _ in 0..16 {
            let [start, end] = [(); 2].map(|()| Cell::new(rng.u32(..depth), rng.u32(..depth)));
            ends.push([start, if rng.bool() { end } else { Cell::new(LIMIT - 2 - end.row, end.col) }]);
        }
        for [start, end] in ends {
            let puzzle = Puzzle { start: Some(start), end: Some(end), ..plain.clone() };
            if colours_allow(&puzzle) {
                verdicts[usize::from(puzzle.solved().is_some())] += 1;
            }
        }
    }
    assert!(verdicts[1] > 50 && verdicts[0] < verdicts[1] / 10, "{verdicts:?}");
}

#[test]
fn the_zebra_tours_twelve_rows_of_any_length() {
    for cols in [1_000_000, 1_000_000_001, LIMIT] {
        assert!(Puzzle::plain("zebra", 12, cols).solved().is_some());
    }
}

#[test]
fn slices_agree_with_single_look_ups() {
    let rng = &mut Rng::with_seed(20);
    for (piece, rows, cols) in [("king", 5, 7), ("knight", 3, LIMIT), ("pen", 701, 90), ("zebra", LIMIT, LIMIT)] {
        let tour = Puzzle { start: Some(Cell::new(2, 2)), ..Puzzle::plain(piece, rows, cols) }.solved().unwrap();
        let mut line = |side: u32| {
            let depth = rng.u32(..side) >> rng.u32(..32);
            if rng.bool() { depth } else { side - 1 - depth }
        };
        let places = Vec::from_iter((0..3001).map(|_| Cell::new(line(rows), line(cols))));
        let mut steps = vec![0; places.len()];
        let mut back = vec![Cell::default(); places.len()];
        tour.fill_steps(&places, &mut steps).unwrap();
        tour.fill_cells(&steps, &mut back).unwrap();
        assert!(places.iter().map(|&cell| tour.step_at(cell).unwrap()).eq(steps));
        assert_eq!(back, places);

        assert!(tour.fill_steps(&[Cell::new(rows, 0)], &mut [0]).is_err());
        assert!([0, tour.step_count() + 1].iter().all(|&step| tour.fill_cells(&[step], &mut back[..1]).is_err()));
        assert!(tour.fill_cells(&[1], &mut back).is_err());
    }
}

/// Schwenk (1991) for closed tours; Cull and De Curtins (1978), with the narrow boards, for open ones.
#[test]
fn the_knight_obeys_schwenk_and_cull_and_de_curtins() {
    for (short, long) in
        (1..=7).flat_map(|short| (short..=40).chain([1001, 1002, LIMIT - 1, LIMIT]).map(move |long| (short, long)))
    {
        let has_closed =
            !(short % 2 == 1 && long % 2 == 1 || [1, 2, 4].contains(&short) || short == 3 && [4, 6, 8].contains(&long));
        let has_open = long == 1 || short >= 5 || short == 4 && long > 4 || short == 3 && ![3, 5, 6].contains(&long);
        for (rows, cols) in [(short, long), (long, short)] {
            for (closed, exists) in [(true, has_closed), (false, has_open)] {
                let puzzle = Puzzle { closed, ..Puzzle::plain("knight", rows, cols) };
                assert_eq!(puzzle.solved().is_some(), exists, "{puzzle:?}");
            }
        }
    }
}

/// Conrad, Hindrichs, Morsy and Wegener (1994): from 6×6 up, every pair that the colours allow.
#[test]
fn knight_and_pen_join_every_pair_that_colours_allow() {
    let rng = &mut Rng::with_seed(3);
    for (piece, side) in ["knight", "pen"].into_iter().flat_map(|piece| (6..=40).map(move |side| (piece, side))) {
        let board = size(side, side);
        let all = cells(board).flat_map(|start| cells(board).map(move |end| (start, end)));
        let pairs: Vec<_> = if side <= 7 {
            all.collect()
        } else {
            (0..20).map(|_| (any_cell(board, rng), any_cell(board, rng))).collect()
        };
        for (start, end) in pairs.into_iter().filter(|(start, end)| start != end) {
            let puzzle = Puzzle { start: Some(start), end: Some(end), ..Puzzle::plain(piece, side, side) };
            assert_eq!(puzzle.solved().is_some(), colours_allow(&puzzle), "{puzzle:?}");
        }
    }
}

#[test]
fn thin_boards_of_any_length_take_a_chosen_start() {
    let rng = &mut Rng::with_seed(4);
    for (piece, short) in [("knight", 3), ("knight", 4), ("pen", 4)] {
        for long in (20..60).chain(LIMIT - 9..=LIMIT) {
            let start = any_cell(size(short, long), rng);
            let upright = rng.bool();
            let puzzle = if upright {
                Puzzle { start: Some(Cell::new(start.col, start.row)), ..Puzzle::plain(piece, long, short) }
            } else {
                Puzzle { start: Some(start), ..Puzzle::plain(piece, short, long) }
            };
            let inner_row = (piece, short) == ("knight", 4) && [1, 2].contains(&start.row);
            assert_eq!(puzzle.solved().is_some(), colours_allow(&puzzle) && !inner_row, "{puzzle:?}");
        }
    }
}

#[test]
fn a_no_on_a_huge_board_has_the_right_kind() {
    let closed = |piece, rows, cols| Puzzle { closed: true, ..Puzzle::plain(piece, rows, cols) };
    let cases = [
        (closed("knight", LIMIT, LIMIT), ReasonKind::Colour),
        (closed("camel", LIMIT, LIMIT), ReasonKind::Unreachable),
        (closed("2,4", LIMIT, LIMIT), ReasonKind::Unreachable),
        (closed("knight", 2, LIMIT), ReasonKind::Unreachable),
        (closed("knight", LIMIT, 4), ReasonKind::TooFewNeighbours),
        (closed("wazir", 1, LIMIT - 1), ReasonKind::TooFewLeaps),
        (
            Puzzle { start: Some(Cell::new(0, 0)), end: Some(Cell::new(9, 8)), ..closed("knight", 1000, 1000) },
            ReasonKind::GivenSteps,
        ),
    ];
    for (puzzle, kind) in cases {
        let outcome = puzzle.request().solve(&Control::new()).unwrap();
        assert!(matches!(&outcome, Outcome::Impossible(reason) if reason.kind() == kind), "{puzzle:?}: {outcome:?}");
    }
}

#[test]
fn filling_a_window_agrees_with_single_look_ups() {
    let rng = &mut Rng::with_seed(5);
    for (piece, side) in [("knight", 9), ("knight", 700), ("pen", 701), ("antelope", 3000), ("knight", LIMIT)] {
        let start = Some(Cell::new(side / 3, side / 3));
        let tour = Puzzle { start, end: Some(Cell::new(0, 1 - side % 2)), ..Puzzle::plain(piece, side, side) }
            .solved()
            .unwrap();
        for _ in 0..60 {
            let window = size(rng.u32(1..=side.min(20)), rng.u32(1..=side.min(3000)));
            let mut line = |room: u32| rng.choice([0, room, room / 3, room / 2 + 1]).unwrap().min(room);
            let corner = Cell::new(line(side - window.rows()), line(side - window.cols()));
            let expected: Vec<u64> = cells(window)
                .map(|cell| tour.step_at(Cell::new(corner.row + cell.row, corner.col + cell.col)).unwrap())
                .collect();
            let mut wide = vec![0u64; expected.len()];
            let mut narrow = vec![0u32; expected.len()];
            tour.fill(corner, window, &mut wide).unwrap();
            assert_eq!(wide, expected);
            match tour.fill(corner, window, &mut narrow) {
                Ok(()) => assert!(narrow.iter().map(|&step| u64::from(step)).eq(expected)),
                Err(_) => assert_eq!(side, LIMIT),
            }
        }
    }
}

#[test]
fn a_window_too_large_for_a_cache_agrees_too() {
    let rng = &mut Rng::with_seed(6);
    for (piece, cols) in [("knight", 4099), ("pen", 301), ("antelope", 9001), ("4,5", 1237), ("king", 5000)] {
        let tour = Puzzle::plain(piece, 60_000, 10_000).solved().unwrap();
        let window = size(17_000_000 / cols, cols);
        let corner = Cell::new(rng.u32(..100), rng.u32(..100));
        let unaligned = rng.usize(..16);
        let length = unaligned + window.area() as usize;
        let mut wide = vec![0u64; length];
        let mut narrow = vec![0u32; length];
        tour.fill(corner, window, &mut wide[unaligned..]).unwrap();
        tour.fill(corner, window, &mut narrow[unaligned..]).unwrap();
        assert!(narrow.iter().zip(&wide).all(|(&narrow, &wide)| u64::from(narrow) == wide), "{piece}");
        for (row, steps) in (corner.row..).zip(wide[unaligned..].chunks(cols as usize)).step_by(7) {
            let expected = (corner.col..corner.col + cols).map(|col| tour.step_at(Cell::new(row, col)).unwrap());
            assert!(expected.eq(steps.iter().copied()), "{piece}, row {row}");
        }
    }
}

#[test]
fn a_seed_repeats_its_tour_and_another_changes_it() {
    for side in [8, 30] {
        let path = |seed| {
            let tour = Puzzle::plain("knight", side, side)
                .request()
                .seed(seed)
                .solve(&Control::new())
                .unwrap()
                .found()
                .unwrap();
            tour.cells(..).collect::<Vec<_>>()
        };
        assert_eq!(path(7), path(7));
        assert!((0..6).all(|seed| path(seed) != path(7)));
    }
}

#[test]
fn a_memory_limit_stops_a_tour_but_never_changes_it() {
    for rows in [3, 4, 50] {
        let request = Puzzle::plain("knight", rows, 1000).request();
        let plans = (10..32).map(|bits| {
            request.solve(&Control::new().memory_limit(1 << bits)).unwrap().found().map(|tour| tour.to_bytes())
        });
        let mut plans: Vec<_> = plans.collect();
        plans.dedup();
        assert!(matches!(plans[..], [None, Some(_)]));
    }
}

#[test]
fn tiles_cover_multiples_of_five_and_close_on_multiples_of_ten() {
    let sides = || (5..=50).step_by(5).chain([LIMIT - 5, LIMIT]);
    for (rows, cols, closed) in
        sides().flat_map(|rows| sides().flat_map(move |cols| [(rows, cols, false), (rows, cols, true)]))
    {
        let puzzle =
            Puzzle { closed, start: closed.then_some(Cell::new(rows / 2, 3)), ..Puzzle::plain("pen", rows, cols) };
        let outcome = puzzle.request().method(Method::Tiles).solve(&Control::new());
        assert_eq!(outcome.is_ok(), !closed || rows % 10 == 0 && cols % 10 == 0);
        assert!(outcome.into_iter().all(|outcome| puzzle.judge(outcome).is_some()));
    }
}

#[test]
fn warnsdorff_is_either_right_or_stuck() {
    let mut stuck = 0;
    for start in cells(size(12, 12)) {
        let puzzle = Puzzle { start: Some(start), ..Puzzle::plain("pen", 12, 12) };
        match puzzle.request().method(Method::Warnsdorff).solve(&Control::new()).unwrap() {
            Outcome::Undecided(undecided) => stuck += u32::from(undecided.kind() == UndecidedKind::Stuck),
            outcome => assert!(puzzle.judge(outcome).is_some()),
        }
    }
    assert!((1..144).contains(&stuck));
}
