//! What the sections share: making requests, solving them, and checking the answers.

use fastrand::Rng;
use gridleap::tour::{Attempt, Method, Request, Tour};
use gridleap::{Board, Cell, Control, Size};

pub const USUAL_PIECES: [&str; 4] = ["knight", "pen", "king", "wazir"];

pub fn on(board: impl Into<Board>, piece: &str) -> Request {
    Request::new(board, piece.parse().unwrap())
}

pub fn square(side: u32) -> Size {
    Size::square(side).unwrap()
}

pub fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows()).flat_map(move |row| (0..size.cols()).map(move |col| Cell::new(row, col)))
}

pub fn solved(request: &Request) -> Tour {
    request.solve(&Control::new()).unwrap().found().unwrap()
}

pub fn is_valid(request: &Request, tour: &Tour) -> bool {
    request.check(&Attempt::from_cells(tour.cells(..).collect())).is_ok()
}

pub fn random_tour(piece: &str, side: u32, rng: &mut Rng) -> Tour {
    solved(&on(square(side), piece).method(Method::Random).seed(rng.u64(..)))
}

/// Chooses so many steps of a random tour, each with its cell.
pub fn random_steps(piece: &str, side: u32, count: usize, rng: &mut Rng) -> Vec<(u64, Cell)> {
    let tour = random_tour(piece, side, rng);
    rng.choose_multiple((1..).zip(tour.cells(..)), count)
}

/// With `GRIDLEAP_CASES` set, writes the cases and their answers to that file, for `peers_of_games.py`.
pub fn write_cases(cases: &str) {
    if let Ok(path) = std::env::var("GRIDLEAP_CASES") {
        std::fs::write(path, cases).unwrap();
    }
}
