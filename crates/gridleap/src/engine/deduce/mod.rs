//! Deduction: what is known of a tour, and the named rules that add to it. The searches and the
//! explanations run the same rules.

mod edges;
mod gaps;
mod graded;
mod lookahead;
mod names;
mod order;
mod positions;
mod rules;
mod state;

pub(crate) use gaps::{GapReach, NextStep, Survey, domains};
pub(crate) use graded::{Deducer, Inference};
pub(crate) use lookahead::{Refutation, doors, refutations};
pub use names::Level;
pub(crate) use names::RuleName;
pub(crate) use rules::{
    add_symmetry, assume, by_flows_and_cuts, by_order, by_positions, propagate, rule_out, settle, suppose,
};
pub(crate) use state::{CausedFact, Checkpoint, Conflict, Fact, State, Status};
