//! A no as a pseudo-Boolean model and a cutting-planes proof, for the checker VeriPB
//! (Bogaerts, Gocht, McCreesh and Nordström, 2023).
//!
//! One search writes every proof, whichever argument first found the no. It works on a graph in which
//! the two ends of an open tour are edges to one more node, the outside, and every tour is a Hamiltonian cycle.

mod degrees;
mod lemma;
mod search;
mod writer;

use super::{Method, Request};
use crate::engine::graph::Graph;
use crate::engine::model::Problem;
use crate::engine::proof;
use crate::{Control, Error, Undecided};

/// The most cells that a proof is written for.
const MOST_CELLS: u64 = 10_000;

/// A request that a proof can be written for.
#[derive(Clone, Debug)]
pub struct Prover(Problem);

/// The two files that `veripb model.opb proof.pbp` verifies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Constraints that every tour keeps, in the OPB format.
    pub model: String,
    /// The proof that they cannot all be kept, in version 3 of VeriPB's format.
    pub proof: String,
}

impl Request {
    /// A proof, for others to check, that there is no tour; or `None` if there is one. It can take far longer than
    /// [`solve`](Self::solve), and is [`Undecided`] if a limit of `control` runs out.
    ///
    /// ```
    /// use gridleap::{Control, Piece, Size, tour::Request};
    /// let proof = Request::new(Size::square(7)?, Piece::knight()).closed(true).proof(&Control::new())??;
    /// assert!(proof.is_some_and(|proof| proof.model.contains("x_1_1_2_3")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board has more than 10,000 cells, or the request has something that the model cannot state: given
    /// steps, an order, a symmetry, or a start and an end of a closed tour that are no leap apart.
    pub fn proof(&self, control: &Control) -> Result<Result<Option<Proof>, Undecided>, Error> {
        let prover = self.prover()?;
        // Finding a tour is far quicker than meeting one in the search for a proof.
        let has_tour = self.clone().method(Method::Auto).solve(control)?.found().is_some();
        Ok(if has_tour { Ok(None) } else { prover.prove(control) })
    }

    pub(crate) fn prover(&self) -> Result<Prover, Error> {
        let refuse = |what: &str| Error::invalid(format!("a proof's model cannot state {what}"));
        if self.board.free_count() > MOST_CELLS {
            let size = self.board.size();
            return Err(Error::limit(format!("a proof is written for up to {MOST_CELLS} cells, and {size} has more")));
        }
        if !self.via.is_empty() || self.symmetry.is_some() {
            return Err(refuse("an order or a symmetry"));
        }
        let problem = self.problem().ok().filter(Problem::gives_only_ends).ok_or_else(|| refuse("given steps"))?;
        match problem.start().zip(problem.end()) {
            Some((start, end)) if problem.closed && problem.length() > 2 => match problem.topology.joins(end, start) {
                // Such a loop is a path between the two.
                true => Ok(Prover(Problem { closed: false, ..problem })),
                false => Err(refuse("that a closed tour's start and end are no leap apart")),
            },
            _ => Ok(Prover(problem)),
        }
    }
}

impl Prover {
    /// The proof, or `None` if it meets a tour.
    ///
    /// # Errors
    /// If a limit of `control` runs out.
    pub fn prove(&self, control: &Control) -> Result<Option<Proof>, Undecided> {
        let problem = &self.0;
        if problem.length() == 1 && !problem.closed {
            return Ok(None);
        }
        let graph = Graph::with_outside(proof::leaps(problem, control)?, problem);
        search::refute(&graph, control)
    }
}
