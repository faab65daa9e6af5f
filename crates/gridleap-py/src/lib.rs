//! `gridleap._native`: the library's calls, one for one. The Python half checks and converts the
//! arguments, and is what users see.

mod antinodes;
mod board;
mod bridge;
mod figure;
mod files;
mod hint;
mod puzzles;
mod request;
mod spiral;
mod tour;
mod why;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        antinodes::{Antennas, Antinodes},
        board::read_board,
        figure::Figure,
        files::write_file,
        puzzles::{booklet, draw_puzzle, explain, puzzle_grid, puzzles},
        request::{Request, Tours},
        spiral::{Order, Points, Spiral, tap},
        tour::Tour,
        why::{longest, prove, trace},
    };
}
