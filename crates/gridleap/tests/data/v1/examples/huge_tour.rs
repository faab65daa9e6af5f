//! Look-ups in a knight's tour of 10^18 cells, which is then stored in a few kilobytes.

use std::error::Error;

use gridleap::tour::{Outcome, Request, Tour};
use gridleap::{Cell, Control, Piece, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let request = Request::new(Size::square(1_000_000_000)?, Piece::knight())
        .start(Cell::new(0, 0))?
        .end(Cell::new(499, 700_000_000))?;
    let tour = match request.solve(&Control::new())? {
        Outcome::Found(tour) => tour,
        Outcome::Impossible(reason) => return Err(reason.into()),
        Outcome::Undecided(undecided) => return Err(undecided.into()),
    };

    let halfway = tour.step_count() / 2;
    for (step, cell) in (halfway..).zip(tour.cells(halfway..halfway + 3)) {
        println!("step {step} is at {cell}");
    }
    let mut window = [0u64; 6];
    tour.fill(Cell::new(123, 456), Size::new(2, 3)?, &mut window)?;
    println!("the 2x3 window at (123, 456) holds {window:?}");

    let stored = tour.to_bytes();
    assert_eq!(Tour::from_bytes(&stored)?.cell_at(halfway), tour.cell_at(halfway));
    println!("the whole tour is stored in {} bytes", stored.len());
    Ok(())
}
