//! Deduction: what is known of a tour, and the named rules that add to it. The searches and the
//! explanations run the same rules.

mod edges;
mod gaps;
mod positions;
mod rules;
mod state;

pub(crate) use gaps::{GapReach, NextStep, Survey};
pub(crate) use rules::{Level, assume, by_flows_and_cuts, by_positions, propagate, propagate_up_to, suppose};
pub(crate) use state::{Checkpoint, Conflict, Deduction, Fact, State, Status};
