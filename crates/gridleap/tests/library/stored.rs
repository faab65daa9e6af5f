//! What earlier releases wrote must open, whole, for good. The files in `data/v1` to `data/v3` never change.

use std::fs;

use fastrand::Rng;
use gridleap::text::Reader;
use gridleap::tour::{Attempt, Kind, Level, Request, Symmetry, Tour};
use gridleap::{Board, Cell, Control, Lattice, Piece, Wrap};

use crate::hardiness;
use crate::naive::{Puzzle, any_cell, size};
use crate::sweeps::scaled;

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_text_form_of_version_1_reads_as_the_stored_tour() {
    let tour = Tour::from_bytes(&sample("tour.plan")).unwrap();
    let board = Reader::new().board(&sample("board.txt")[..]).unwrap().with_steps((1..).zip(tour.cells(..))).unwrap();
    for name in ["tour.grid", "tour.csv", "tour.npy", "tour.moves", "tour.chess", "tour.json", "window.json"] {
        let file = Reader::new().tour(&sample(name)[..], Some(&board)).unwrap();
        assert!(Request::new(board.clone(), Piece::knight()).check(&file.attempt).is_ok(), "{name}");
    }
}

#[test]
fn huge_plans_of_each_version_are_the_same_tours() {
    assert_has_lookups(&sample("huge.plan"), &sample("huge-lookups.json"));
    assert_has_lookups(include_bytes!("../data/v2/huge.plan"), include_bytes!("../data/v2/huge-lookups.json"));
}

fn assert_has_lookups(plan: &[u8], lookups: &[u8]) {
    let tour = Tour::from_bytes(plan).unwrap();
    let lookups: serde_json::Value = serde_json::from_slice(lookups).unwrap();
    assert_eq!(lookups["lookups"].as_array().unwrap().len(), 5);
    for lookup in lookups["lookups"].as_array().unwrap() {
        let cell = tour.cell_at(lookup["step"].as_str().unwrap().parse().unwrap()).unwrap();
        assert_eq!(lookup["cell"], serde_json::json!([cell.row + 1, cell.col + 1]));
    }
}

#[test]
fn a_plan_comes_back_as_the_same_tour() {
    let rng = &mut Rng::with_seed(22);
    for (piece, rows, cols) in [
        ("pen", 1, 1),
        ("pen", 7, 9),
        ("pen", 4, 900),
        ("knight", 3, u32::MAX - 1),
        ("king", u32::MAX, u32::MAX),
        ("4,5", 1000, 1000),
    ] {
        let tour = Puzzle { start: Some(any_cell(size(rows, cols), rng)), ..Puzzle::plain(piece, rows, cols) }
            .solved()
            .unwrap();
        let bytes = tour.to_bytes();
        let steps = (0..500).map(|_| rng.u64(1..=tour.step_count()));
        let again = Tour::from_bytes(&bytes).unwrap();
        assert!(bytes.len() < 50_000 && again.piece() == tour.piece() && again.size() == tour.size());
        assert!(steps.into_iter().all(|step| again.cell_at(step) == tour.cell_at(step)));
    }
}

#[test]
fn a_tampered_plan_is_refused_or_is_still_a_tour() {
    let rng = &mut Rng::with_seed(23);
    let mut refused = 0;
    for (piece, rows, cols) in [("knight", 60, 70), ("knight", 3, 200), ("wazir", 41, 40), ("pen", 6, 6)] {
        let stored = Puzzle::plain(piece, rows, cols).solved().unwrap().to_bytes();
        assert!(Tour::from_bytes(&stored[..stored.len() - 1]).is_err());
        for _ in 0..scaled(1500) {
            let mut body = miniz_oxide::inflate::decompress_to_vec_zlib(&stored[4..]).unwrap();
            let place = if rng.bool() { rng.usize(..body.len()) } else { rng.usize(..body.len().min(100)) };
            body[place] = if rng.bool() { rng.u8(..9) } else { rng.u8(..) };
            let tampered = [&stored[..4], &miniz_oxide::deflate::compress_to_vec_zlib(&body, 1)].concat();
            refused += u32::from(!hardiness::load_plan(&tampered));
        }
    }
    assert!(refused > scaled(3000));
}

#[test]
fn a_board_in_json_opens_whole() {
    let file = Reader::new().board_file(&include_bytes!("../data/v2/board.json")[..]).unwrap();
    let board = Board::new(size(3, 4)).with_wrap(Wrap::Cylinder).with_holes([Cell::new(1, 1)]).unwrap();
    let board = board.with_steps([(5, Cell::new(1, 3))]).unwrap().with_walls([[Cell::new(0, 0), Cell::new(0, 1)]]);
    assert_eq!((file.board, file.piece, file.closed), (board.unwrap(), "wazir".parse().ok(), Some(false)));
    assert_eq!([file.start, file.end], [Some(Cell::new(0, 0)), Some(Cell::new(2, 3))]);
    assert_eq!(file.via, [Cell::new(0, 2), Cell::new(2, 0)]);
}

#[test]
fn a_walled_and_wrapped_tour_of_version_2_is_the_same_as_a_plan_and_in_json() {
    let tour = Tour::from_bytes(include_bytes!("../data/v2/tour.plan")).unwrap();
    let file = Reader::new().tour(&include_bytes!("../data/v2/tour.json")[..], None).unwrap();
    assert_eq!((tour.board().walls().len(), tour.board().wrap()), (1, Some(Wrap::Torus)));
    assert_eq!((file.board, file.attempt), (tour.board(), Attempt::from_cells(tour.cells(..).collect())));
}

#[test]
fn a_tour_of_hexagons_of_version_3_is_the_same_as_a_plan_in_json_and_as_a_grid() {
    let tour = Tour::from_bytes(include_bytes!("../data/v3/tour.plan")).unwrap();
    assert_eq!(tour.board(), Board::hexagon(3).unwrap());
    let json = Reader::new().tour(&include_bytes!("../data/v3/tour.json")[..], None).unwrap();
    assert_eq!((json.board, json.attempt), (tour.board(), Attempt::from_cells(tour.cells(..).collect())));
    let grid = Reader::new().lattice(Lattice::Hex).board(&include_bytes!("../data/v3/tour.grid")[..]);
    assert_eq!(grid, tour.board().with_steps((1..).zip(tour.cells(..))));
}

#[test]
fn a_rikudo_opens_with_its_joins_from_json_and_from_its_grid() {
    let json = include_str!("../data/v3/rikudo.json");
    let puzzle: gridleap::tour::Puzzle = serde_json::from_str(json).unwrap();
    let grid = Reader::new().lattice(Lattice::Hex).board_file(&include_bytes!("../data/v3/rikudo.grid")[..]).unwrap();
    assert_eq!((puzzle.kind, puzzle.level), (Kind::Rikudo, Level::Easy));
    assert_eq!((&grid.board, &grid.joins), (puzzle.request.board(), &puzzle.request.rules().joins));
    assert!(!grid.joins.is_empty() && puzzle.request.counter().total(&Control::new()).unwrap() == 1);
}

#[test]
fn a_grid_keeps_the_rules_in_its_comment_and_a_board_its_symmetry() {
    let grid = Reader::new().board_file(&include_bytes!("../data/v3/wrapped.grid")[..]).unwrap().request().unwrap();
    assert_eq!((grid.is_closed(), grid.board().wrap(), grid.board().size()), (true, Some(Wrap::Cylinder), size(4, 4)));
    let board = Reader::new().board_file(&include_bytes!("../data/v3/symmetric.json")[..]).unwrap();
    assert_eq!((board.symmetry, board.piece), (Some(Symmetry::Quarter), "knight".parse().ok()));
}
