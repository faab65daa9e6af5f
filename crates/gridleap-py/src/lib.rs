//! `gridleap._native`: the library's calls, one for one. The Python half checks and converts the
//! arguments, and is what users see.

mod antinodes;
mod board;
mod bridge;
mod counts;
mod evidence;
mod explanations;
mod figure;
mod files;
mod games;
mod puzzles;
mod request;
mod spiral;
mod tour;
mod words;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        antinodes::{Antennas, Antinodes},
        board::Board,
        counts::{count, count_by_start, run_task},
        evidence::{proof, trace},
        explanations::{explain, next_step, worked_solution},
        figure::Figure,
        files::{is_link, require_own_extension, write_file, write_proof},
        games::{Game, longest},
        puzzles::{Puzzle, book, grade, puzzles, read_several},
        request::{Request, Tours},
        spiral::{Cells, Order, Points, Spiral, tap},
        tour::Tour,
    };
}
