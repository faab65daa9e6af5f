//! Deduction: what is known of a tour, and the rules by which the searches add to it.

mod edges;
mod gaps;
mod order;
mod positions;
mod rules;
mod state;

pub(crate) use edges::no_third_pocket;
pub(crate) use gaps::{GapReach, NextStep, Survey, domains};
pub(crate) use rules::{
    add_symmetry, assume, by_flows_and_cuts, by_order, by_positions, propagate, rule_out, settle, suppose,
};
pub(crate) use state::{CausedFact, Checkpoint, Conflict, Fact, State, Status};
