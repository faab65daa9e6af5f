//! Boards with holes and given steps, and counting.

use std::collections::BTreeSet;

use fastrand::Rng;
use gridleap::{Board, Cell, Control, Size};

use crate::measure::{alone, beside, medians, peak_mebibytes, timed};
use crate::requests::{is_valid, on, solved, square};

/// One cell in a hundred is a hole, off the rim, as many of each colour.
pub fn with_holes(side: u32, rng: &mut Rng) -> Board {
    let mut holes = BTreeSet::new();
    while holes.len() < (side * side / 200 * 2) as usize {
        let cell = Cell::new(rng.u32(4..side - 4), rng.u32(4..side - 4));
        holes.extend(Some(cell).filter(|_| (cell.row + cell.col) as usize % 2 == holes.len() % 2));
    }
    Board::new(square(side)).with_holes(holes).unwrap()
}

fn closed_with_holes(piece: &str, side: u32, rng: &mut Rng) -> f64 {
    let request = on(with_holes(side, rng), piece).closed(true);
    let (seconds, tour) = timed(|| solved(&request));
    assert!(is_valid(&request, &tour));
    seconds
}

pub fn search() {
    let rng = &mut Rng::with_seed(6);
    let control = Control::new();
    for piece in ["knight", "pen"] {
        let times = medians(7, || [1000, 316].map(|side| closed_with_holes(piece, side, rng)));
        beside(&format!("closed {piece} tour, 1000², 1% holes"), "the same, 316²", times);
    }
    let size = square(9);
    let mut times = Vec::new();
    for seed in 0..1000 {
        let start = Cell::new(2 * rng.u32(..5), 2 * rng.u32(..5));
        let tour = solved(&on(size, "wazir").start(start).unwrap().seed(seed));
        let kept = (1..).zip(tour.cells(..)).filter(|_| rng.u8(..4) == 0);
        let puzzle = on(Board::new(size).with_steps(kept).unwrap(), "wazir");
        let (seconds, count) = timed(|| puzzle.counter().up_to(2).total(&control).unwrap());
        // The count must be that of the tours that can be listed and checked.
        let listed = puzzle.all(&control).found().unwrap().take(2).map(Result::unwrap);
        assert_eq!(count, listed.filter(|tour| is_valid(&puzzle, tour)).count() as u64);
        times.push(seconds);
    }
    alone("is a 9² Numbrix unique? slowest of 1,000", times.into_iter().fold(0.0, f64::max));
}

fn count_one(piece: &str, board: &str, closed: bool, expected: &str) {
    let request = on(board.parse::<Size>().unwrap(), piece).closed(closed);
    let (seconds, count) = timed(|| request.counter().total(&Control::new().memory_limit(16 << 30)).unwrap());
    assert_eq!(count.to_string(), expected);
    alone(&format!("count {piece} {board}, {}", if closed { "closed" } else { "open" }), seconds);
}

pub fn count() {
    for line in include_str!("../../gridleap/tests/data/counts.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        count_one(fields[0], fields[1], fields[2] == "closed", fields[3]);
    }
    // No published value is at hand for these three, so they guard only against a change.
    count_one("knight", "6x7", false, "779938932");
    count_one("king", "7", false, "1659110130720710584");
    count_one("pen", "6x7", true, "101204");
    // OEIS A193054.
    count_one("knight", "7x8", true, "34524432316");
    println!("| peak memory of the benchmark so far | {} MiB | | | |", peak_mebibytes(std::process::id()).unwrap_or(0));
}
