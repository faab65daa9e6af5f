//! A setter makes a Numbrix puzzle: start from a solution, and take clues away while it stays the only one.

use std::collections::BTreeMap;
use std::error::Error;

use gridleap::tour::Request;
use gridleap::{Board, Cell, Control, Piece, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let (size, wazir, control) = (Size::square(7)?, "wazir".parse::<Piece>()?, Control::new());
    let solution = Request::new(size, wazir.clone()).seed(3).solve(&control)?.found().ok_or("no tour")?;

    let mut clues: BTreeMap<u64, Cell> = (1..).zip(solution.cells(..)).collect();
    for step in 1..=solution.step_count() {
        let mut fewer = clues.clone();
        fewer.remove(&step);
        let puzzle = Request::new(Board::new(size).with_steps(fewer.clone())?, wazir.clone());
        if puzzle.counter().up_to(2).total(&control)? == 1 {
            clues = fewer;
        }
    }

    for row in 0..size.rows() {
        let clue = |col| solution.step_at(Cell::new(row, col)).filter(|step| clues.contains_key(step));
        println!(
            "{}",
            String::from_iter((0..size.cols()).map(|col| clue(col).map_or("  .".into(), |step| format!("{step:3}"))))
        );
    }
    Ok(())
}
