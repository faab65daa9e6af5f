//! The small module that the page needs from the start. Its calls are quick, so they run on the page's own thread.

mod boards;
mod spirals;
mod tours;
