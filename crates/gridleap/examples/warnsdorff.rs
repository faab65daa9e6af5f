//! Prints the table in `docs/reference/methods.md`: from what share of its starts Warnsdorff's rule gets stuck.
//!
//! An argument leaves out the sides above it.

use gridleap::tour::{Method, Outcome, Request};
use gridleap::{Cell, Control, Error, Piece, Size};

const SIDES: [u32; 6] = [8, 20, 50, 76, 100, 300];

fn percent_stuck(piece: &Piece, side: u32) -> Result<f64, Error> {
    let cells = side * side;
    let mut stuck = 0;
    let starts = if side <= 50 { cells } else { 500 };
    // Steps of a prime spread the starts over the board.
    for index in (0..starts).map(|start| start * 7919 % cells) {
        let request = Request::new(Size::square(side)?, piece.clone()).start(Cell::new(index / side, index % side))?;
        stuck += u32::from(matches!(request.method(Method::Warnsdorff).solve(&Control::new())?, Outcome::Undecided(_)));
    }
    Ok(100.0 * f64::from(stuck) / f64::from(starts))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let largest = std::env::args().nth(1).map_or(Ok(u32::MAX), |side| side.parse())?;
    let sides = Vec::from_iter(SIDES.into_iter().filter(|&side| side <= largest));
    let heading = Vec::from_iter(sides.iter().map(u32::to_string)).join(" | ");
    println!("| piece | {heading} |\n|---|{}", "---|".repeat(sides.len()));
    for piece in [Piece::knight(), Piece::pen()] {
        let row = sides.iter().map(|&side| percent_stuck(&piece, side).map(|percent| format!("{percent:.1}")));
        println!("| {piece} | {} |", row.collect::<Result<Vec<_>, _>>()?.join(" | "));
    }
    Ok(())
}
