//! Prints the tables of `docs/speed.md`. Name sections to run only those:
//!
//! ```text
//! cargo run --release -p benchmarks [-- SECTION...]
//! ```
//!
//! The two sides of a row run in turn, on varied inputs, and every answer is asserted.

mod antinodes;
mod engines;
mod games;
mod measure;
mod program;
mod puzzles;
mod search;
mod spiral;
mod tours;

fn main() {
    let sections: [(&str, fn()); 15] = [
        ("fill", tours::fill),
        ("lookup", tours::lookup),
        ("program", program::run),
        ("spiral", spiral::run),
        ("antinodes", antinodes::run),
        ("search", search::search),
        ("count", search::count),
        ("hints", games::hints),
        ("longest", games::longest),
        ("symmetric", puzzles::symmetric),
        ("zip", puzzles::zip),
        ("random", puzzles::random),
        ("puzzles", puzzles::making),
        ("engines", engines::run),
        ("chessboard", search::chessboard),
    ];
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = chosen.iter().find(|&name| sections.iter().all(|section| section.0 != name)) {
        eprintln!("there is no section {unknown}; the sections are {}", sections.map(|section| section.0).join(", "));
        std::process::exit(2);
    }
    println!("| work | gridleap | baseline | its time | ratio |\n|---|---|---|---|---|");
    for (name, run) in sections {
        // These take minutes, so they have to be asked for.
        if chosen.iter().any(|wanted| wanted == name) || chosen.is_empty() && !["engines", "chessboard"].contains(&name)
        {
            run();
        }
    }
}
