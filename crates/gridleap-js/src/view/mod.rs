//! The module for boards and for tours that are found. Its calls are quick, so they run on the caller's own thread.

mod boards;
mod tours;
