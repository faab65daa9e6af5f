//! Every fast routine against a naive twin, a theorem or a published value. All random choices are seeded.

mod antinodes;
mod boards;
mod counts;
mod estimates;
mod explanations;
mod games;
mod grammar;
mod hardiness;
mod hexagons;
mod links;
mod lists;
mod methods;
mod misreads;
mod naive;
mod player;
mod puzzles;
mod random;
mod reading;
mod reasons;
mod recount;
mod rectangles;
mod requests;
mod shapes;
mod spirals;
mod stored;
#[path = "../../src/sweeps.rs"]
mod sweeps;
mod verdicts;
mod walls;
mod writing;
