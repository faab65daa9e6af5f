//! `gridleap._native`: the library's calls, one for one. The Python half checks and converts the
//! arguments, and is what users see.

mod antinodes;
mod bridge;
mod files;
mod request;
mod spiral;
mod tour;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        antinodes::{Antennas, Antinodes},
        files::write_file,
        request::{Request, Tours, read_board},
        spiral::{Order, Points, Spiral, tap},
        tour::Tour,
    };
}
