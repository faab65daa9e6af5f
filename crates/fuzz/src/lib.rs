//! The library's own tests of any bytes at all.

#[path = "../../gridleap/tests/library/hardiness.rs"]
pub mod hardiness;
