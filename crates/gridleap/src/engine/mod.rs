//! The mathematics behind tours, games, puzzles and counts. It works on a `model::Problem`, and knows no request.

pub(crate) mod classic;
pub(crate) mod construct;
pub(crate) mod deduce;
#[cfg(test)]
pub(crate) mod examples;
pub(crate) mod frontier;
pub(crate) mod graph;
pub(crate) mod layout;
pub(crate) mod model;
pub(crate) mod pace;
pub(crate) mod proof;
pub(crate) mod random;
pub(crate) mod reason;
pub(crate) mod sample;
pub(crate) mod search;
