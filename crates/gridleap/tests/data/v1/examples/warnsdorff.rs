//! Prints the table in `docs/methods.md`: from what share of its starts Warnsdorff's rule gets stuck.

use gridleap::tour::{Method, Outcome, Request};
use gridleap::{Cell, Control, Error, Piece, Size};

const SIDES: [u32; 6] = [8, 20, 50, 76, 100, 300];

fn percent_stuck(piece: &Piece, side: u32) -> Result<f64, Error> {
    let (cells, mut stuck) = (side * side, 0);
    let starts = if side <= 50 { cells } else { 500 };
    // Steps of a prime spread the starts over the board.
    for index in (0..starts).map(|start| start * 7919 % cells) {
        let request = Request::new(Size::square(side)?, piece.clone()).start(Cell::new(index / side, index % side))?;
        stuck += u32::from(matches!(request.method(Method::Warnsdorff).solve(&Control::new())?, Outcome::Undecided(_)));
    }
    Ok(100.0 * f64::from(stuck) / f64::from(starts))
}

fn main() -> Result<(), Error> {
    println!("| piece |{}\n|---|{}", SIDES.map(|side| format!(" {side} |")).concat(), "---|".repeat(SIDES.len()));
    for piece in [Piece::knight(), Piece::pen()] {
        print!("| {piece} |");
        for side in SIDES {
            print!(" {:.1} |", percent_stuck(&piece, side)?);
        }
        println!();
    }
    Ok(())
}
