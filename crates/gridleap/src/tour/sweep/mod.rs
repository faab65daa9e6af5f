//! The frontier sweep: settle the cells one by one, and remember only what the rest must know.
//!
//! ```text
//! # # # # a . . .     # is done. Of the cells within its reach, each has no leap yet, one, or
//! # # # b * . . .     both (*): that is the pattern. Those with one are ends of paths through
//! # # # . a b . .     the part that is done: which belong together (a, b) is the pairing.
//! ```
//!
//! The number of such states depends on the board's width and not on its length.

mod order;
mod pairing;
mod step;
mod strip;
mod witness;

pub(crate) use pairing::{MOST_ENDS, Pairing, Rewiring};
pub(crate) use step::{Pattern, Step, Sweep};
pub(crate) use strip::plan_strip;
pub(crate) use witness::find_ring;
