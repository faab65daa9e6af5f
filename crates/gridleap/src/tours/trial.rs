//! A search with just some of the engines, by which the benchmarks measure what each decides.

use super::{Outcome, Request, solve};
use crate::Control;
use crate::engine::proof;
use crate::engine::random::Rng;
use crate::engine::reason::Halt;
use crate::engine::search::{Instance, Portfolio};

impl Request {
    /// Whether there is a tour, by the rules and the engines that are kept.
    pub(crate) fn decide_with(&self, is_kept: impl Fn(&str) -> bool, control: &Control) -> Outcome<()> {
        Outcome::of(self.problem().map_err(Halt::from).and_then(|problem| {
            proof::at_once(&problem)?;
            let instance = Instance::new(&problem, control)?;
            let cycle = Portfolio::new(&instance).keeping(is_kept).finish(&mut Rng::new(self.seed), control)?;
            Ok(solve::listed(&problem, instance.graph.path(&cycle)).map(drop)?)
        }))
    }
}
