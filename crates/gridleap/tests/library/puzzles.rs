//! Puzzles have one solution and a true level, and their explanations are sound.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fastrand::Rng;
use gridleap::text::Reader;
use gridleap::tour::{Explanation, Grading, Kind, Level, Outcome, Puzzle, Request, Rules};
use gridleap::{Board, Cell, Control, Lattice, Piece, UndecidedKind, Wrap};

use crate::naive::{self, leaps_of, size};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn plain(piece: &str, rows: u32, cols: u32) -> Request {
    Request::new(size(rows, cols), piece.parse().unwrap())
}

fn honeycomb(side: u32) -> Request {
    Request::new(Board::hexagon(side).unwrap(), Piece::hex())
}

/// Requests, each with its kind and whether its clues are symmetric.
fn kinds() -> Vec<(Request, Kind, bool)> {
    let ring = Board::new(size(6, 6)).with_holes([Cell::new(2, 2), Cell::new(3, 3)]).unwrap();
    vec![
        (plain("hidato", 6, 6), Kind::Hidato, false),
        (plain("numbrix", 7, 7), Kind::Numbrix, true),
        (plain("knight", 6, 6).closed(true), Kind::Tour, false),
        (plain("pen", 6, 7), Kind::Tour, false),
        (Request::new(ring, "king".parse().unwrap()), Kind::Hidato, true),
        (Request::new(Board::new(size(5, 6)).with_wrap(Wrap::Torus), "wazir".parse().unwrap()), Kind::Numbrix, false),
        (plain("wazir", 6, 6), Kind::Zip, false),
        (plain("wazir", 6, 6), Kind::Zip, true),
        (honeycomb(4), Kind::Hidato, true),
        (honeycomb(4), Kind::Rikudo, false),
        (honeycomb(4), Kind::Zip, false),
    ]
}

/// They take long to make, so the tests share them.
static PUZZLES: LazyLock<Vec<(Puzzle, bool, bool)>> = LazyLock::new(|| puzzles().collect());

fn puzzles() -> impl Iterator<Item = (Puzzle, bool, bool)> {
    kinds().into_iter().flat_map(|(request, kind, is_symmetric)| {
        LEVELS.into_iter().flat_map(move |level| {
            let setter = request.setter().level(level).kind(kind).symmetric_clues(is_symmetric);
            let made = setter.make(3, &Control::new()).unwrap().found().unwrap();
            assert!(made.len() == 3 && made.iter().all(|puzzle| puzzle.level == level && puzzle.kind == kind));
            made.into_iter().map(move |puzzle| (puzzle, kind == Kind::Zip, is_symmetric))
        })
    })
}

/// The level, after holding each deduction against the solution. `None` if there are several solutions.
fn level_of(request: &Request, solution: &[Cell], closed: bool) -> Option<Level> {
    let Explanation::Unique { level, deductions, .. } = request.explain(&Control::new()).unwrap().found().unwrap()
    else {
        return None;
    };
    let leaps = leaps_of(solution, closed);
    let has = |&[a, b]: &[Cell; 2]| leaps.contains(&[a.min(b), a.max(b)]);
    for deduction in &deductions {
        assert!(deduction.placed.is_none_or(|(step, cell)| solution[step as usize - 1] == cell), "{deduction}");
        assert!(deduction.excluded.is_none_or(|(step, cell)| solution[step as usize - 1] != cell), "{deduction}");
        assert!(deduction.joined.iter().all(&has), "{deduction}");
        assert!(
            deduction
                .ruled_out
                .first()
                .is_none_or(|leap| !has(leap) || deduction.level > Level::Easy && deduction.writes()),
            "{deduction}"
        );
        assert!(deduction.level <= level && !deduction.cells.is_empty(), "{deduction}");
    }
    Some(level)
}

fn read_back(text: &[u8], is_zip: bool, piece: Option<&Piece>) -> Request {
    let is_hex = piece == Some(&Piece::hex());
    let reader = Reader::new().lattice(if is_hex { Lattice::Hex } else { Lattice::Square });
    let file = if is_zip { reader.zip(text) } else { reader.board_file(text) }.unwrap();
    let mut typed = Rules::default();
    typed.piece = piece.filter(|_| !is_hex).cloned();
    let request = Request::from_rules(file.board.clone(), typed.and(&file.rules()).unwrap()).unwrap();
    // JSON says that a puzzle is not closed, where a grid says nothing.
    let is_closed = request.is_closed();
    request.closed(is_closed)
}

/// The puzzle's request without the numbers of some cells.
fn without(request: &Request, cells: [Cell; 2]) -> Request {
    let old = request.board();
    let board = naive::Puzzle::of(request).bare_board().with_walls(old.walls()).unwrap();
    let mut rules = request.rules().clone();
    rules.via.retain(|cell| !cells.contains(cell));
    Request::from_rules(board.with_steps(old.given_steps().filter(|(_, cell)| !cells.contains(cell))).unwrap(), rules)
        .unwrap()
}

#[test]
fn a_puzzle_has_one_solution_needs_its_level_and_has_no_clue_to_spare() {
    for (Puzzle { request, solution, level, .. }, _, is_symmetric) in PUZZLES.clone() {
        let board = request.board();
        let (rules, closed) = (request.rules(), request.is_closed());
        let path = Vec::from_iter(solution.cells(..));
        assert_eq!(request.counter().total(&Control::new()).unwrap(), 1, "{request:?}");
        assert_eq!(level_of(&request, &path, closed), Some(level), "{request:?}");

        let turned = |cell: Cell| {
            if is_symmetric {
                Cell::new(board.size().rows() - 1 - cell.row, board.size().cols() - 1 - cell.col)
            } else {
                cell
            }
        };
        let ends = [path.first().copied(), path.last().copied()];
        assert!(ends.iter().all(
            |&end| [rules.start, rules.end].contains(&end) || board.given_steps().any(|given| Some(given.1) == end)
        ));
        let numbered = Vec::from_iter(board.given_steps().map(|(_, cell)| cell).chain(rules.via.clone()));
        assert!(numbered.iter().all(|&cell| numbered.contains(&turned(cell)) || ends.contains(&Some(turned(cell)))));
        let pairs = numbered
            .iter()
            .map(|&cell| [cell, turned(cell)])
            .filter(|pair| pair.iter().all(|&cell| !ends.contains(&Some(cell))));
        for fewer in pairs.map(|pair| without(&request, pair)) {
            assert!(level_of(&fewer, &path, closed).is_none_or(|harder| harder > level), "{fewer:?}");
        }
    }
}

#[test]
fn a_puzzle_shows_true_clues_and_reads_back_from_its_grid_and_its_json() {
    for (puzzle, is_zip, _) in PUZZLES.clone() {
        let (numbers, cells): (Vec<u64>, Vec<Cell>) = puzzle.clues().into_iter().unzip();
        let steps = Vec::from_iter(cells.iter().filter_map(|&cell| puzzle.solution.step_at(cell)));
        assert!(steps.is_sorted() && !steps.is_empty());
        assert_eq!(numbers, if is_zip { Vec::from_iter(1..=steps.len() as u64) } else { steps });

        let request = &puzzle.request;
        let loaded: Puzzle = serde_json::from_value(serde_json::to_value(&puzzle).unwrap()).unwrap();
        assert_eq!((&loaded.request, loaded.kind, loaded.kind == Kind::Zip), (request, puzzle.kind, is_zip));
        assert!(loaded.level == puzzle.level && loaded.solution.cells(..).eq(puzzle.solution.cells(..)));
        assert_eq!(&read_back(puzzle.to_grid().unwrap().as_bytes(), is_zip, Some(request.piece())), request);
        assert_eq!(&read_back(&serde_json::to_vec(&puzzle).unwrap(), false, None), request);
    }
}

#[test]
fn a_puzzle_on_a_small_or_narrow_board_reads_back_from_its_grid() {
    let rng = &mut Rng::with_seed(24);
    let mut made = 0;
    for _ in 0..300 {
        let (piece, is_zip) = rng.choice([("wazir", true), ("wazir", false), ("king", false)]).unwrap();
        let setter = plain(piece, rng.u32(1..5), rng.u32(1..5)).closed(rng.u8(..4) == 0).seed(rng.u64(..)).setter();
        let outcome = setter.level(Level::Easy).zip(is_zip).symmetric_clues(rng.bool()).make(1, &Control::new());
        for puzzle in outcome.unwrap().found().unwrap_or_default() {
            let grid = puzzle.to_grid().unwrap();
            assert_eq!(read_back(grid.as_bytes(), is_zip, Some(puzzle.request.piece())), puzzle.request, "{grid}");
            made += 1;
        }
    }
    assert!(made > 150, "{made}");
}

#[test]
fn a_seed_gives_the_same_first_puzzles_whatever_the_count() {
    let make = |seed: u64, count: usize| {
        let made = plain("hidato", 6, 6).seed(seed).setter().level(Level::Hard).make(count, &Control::new());
        Vec::from_iter(made.unwrap().found().unwrap().into_iter().map(|puzzle| puzzle.request))
    };
    assert_eq!(make(1, 2), make(1, 9)[..2]);
    assert_ne!(make(1, 2), make(2, 2));
}

#[test]
fn a_board_with_no_puzzle_of_a_level_is_undecided_and_one_with_no_tour_impossible() {
    let make = |request: Request| request.setter().level(Level::Expert).make(1, &Control::new()).unwrap();
    assert!(matches!(make(plain("wazir", 1, 5)), Outcome::Undecided(stop) if stop.kind() == UndecidedKind::Stuck));
    assert!(matches!(make(plain("knight", 4, 4)), Outcome::Impossible(_)));
}

#[test]
fn each_level_and_kind_of_a_seed_has_its_own_solution() {
    let setters = [Kind::Numbrix, Kind::Zip].map(|kind| plain("wazir", 6, 6).setter().kind(kind).walls(false));
    let made =
        setters.iter().flat_map(|setter| LEVELS.map(|level| setter.clone().level(level).make(1, &Control::new())));
    let paths = made.map(|made| Vec::from_iter(made.unwrap().found().unwrap()[0].solution.cells(..)));
    assert_eq!(BTreeSet::from_iter(paths).len(), 8);
}

#[test]
fn the_walls_of_a_zip_are_strokes_that_a_half_turn_leaves_unchanged() {
    let setter = plain("wazir", 7, 8).setter().kind(Kind::Zip);
    let turned = |cell: Cell| Cell::new(6 - cell.row, 7 - cell.col);
    let corners =
        |[a, b]: [Cell; 2]| [b, if a.row == b.row { Cell::new(b.row + 1, b.col) } else { Cell::new(b.row, b.col + 1) }];
    for puzzle in setter.make(8, &Control::new()).unwrap().found().unwrap() {
        let walls = Vec::from_iter(puzzle.request.board().walls());
        let meet = |one, other| one != other && corners(one).iter().any(|corner| corners(other).contains(corner));
        assert!(walls.len() >= 4 && walls.iter().all(|&[a, b]| walls.contains(&[turned(b), turned(a)])));
        assert!(walls.iter().all(|&wall| walls.iter().any(|&other| meet(wall, other))), "{walls:?}");
    }
    let bare = setter.walls(false).make(1, &Control::new()).unwrap().found().unwrap();
    assert_eq!(bare[0].request.board().walls().len(), 0);
}

#[test]
fn a_puzzle_from_elsewhere_gets_the_level_that_it_was_made_at() {
    for level in LEVELS {
        let made =
            honeycomb(4).setter().kind(Kind::Rikudo).level(level).make(1, &Control::new()).unwrap().found().unwrap();
        let Some(Grading::Unique(graded)) = made[0].request.grade(&Control::new()).unwrap().found() else { panic!() };
        assert_eq!((graded.level, graded.kind, graded.solution.step_count()), (level, Kind::Rikudo, 36));
    }
    assert!(matches!(honeycomb(2).grade(&Control::new()).unwrap(), Outcome::Found(Grading::Ambiguous { .. })));
}
