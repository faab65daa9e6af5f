//! The library as WebAssembly, for the package in `js`, which checks the arguments and is what users see. It holds no algorithm.
//!
//! A request crosses as the board in JSON, and so counts from 1. Every other cell counts from 0. The types of the
//! answers are declared to TypeScript from here, with their comments, and a `u64` is a `bigint`.

// Each feature is built as a module of its own, which uses only some of the shared parts.
#![cfg_attr(not(all(feature = "engine", feature = "spiral", feature = "view")), allow(dead_code))]

mod bridge;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "spiral")]
mod spiral;
#[cfg(feature = "view")]
mod view;
mod words;
