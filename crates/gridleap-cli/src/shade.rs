//! A small grid in colour, for a terminal.

use std::io::Write;

use gridleap::tour::Tour;
use gridleap::{Cell, Size};

use crate::output::Sink;

const LONGEST_SIDE: u32 = 60;

/// Whether the grid is small, and colour is wanted. A Windows console shows it only once it is switched on.
pub fn suits(size: Size) -> bool {
    size.rows().max(size.cols()) <= LONGEST_SIDE
        && anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
        && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// The grid with each step on its shade, in the 256 colours that every terminal has.
pub fn write(tour: &Tour, corner: Cell, size: Size, out: &mut Sink) -> std::io::Result<()> {
    const SHADES: [u8; 12] = [53, 54, 61, 25, 31, 30, 36, 35, 71, 113, 149, 185];
    let width = tour.step_count().ilog10() as usize + 1;
    for row in corner.row..corner.row + size.rows() {
        for col in corner.col..corner.col + size.cols() {
            let Some(step) = tour.step_at(Cell::new(row, col)) else {
                write!(out, " {:>width$}", "#")?;
                continue;
            };
            let index = (u128::from(step - 1) * SHADES.len() as u128 / u128::from(tour.step_count())) as usize;
            let ink = if index < 6 { 231 } else { 16 };
            let weight = if step == 1 || step == tour.step_count() { "1;4;" } else { "" };
            write!(out, "\x1b[{weight}38;5;{ink};48;5;{}m {step:>width$}\x1b[0m", SHADES[index])?;
        }
        writeln!(out)?;
    }
    Ok(())
}
