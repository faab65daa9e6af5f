//! Given steps that have no tour were often meant for another piece. This finds which.

use super::{Request, solve};
use crate::{Control, Piece};

impl Request {
    /// The named piece with the fewest moves that the given steps suit: one that soon finds a tour, or
    /// failing that, one that is not soon ruled out.
    pub(crate) fn other_piece(&self, control: &Control) -> Option<Piece> {
        /// Larger boards are no puzzles that people mistake, and each piece would take a noticeable time.
        const MOST_CELLS: u64 = 10_000;
        if self.board.given_steps().len() < 2 || self.board.size().area() > MOST_CELLS {
            return None;
        }
        let mut open = None;
        let mut pieces: Vec<Piece> = Piece::named().filter(|piece| *piece != self.piece).collect();
        pieces.sort_by_key(|piece| (piece.reach(), piece.moves().len()));
        for piece in pieces {
            let problem = Self { piece: piece.clone(), ..self.clone() }.problem().ok()?;
            match solve::decide(&problem, 1, control) {
                Ok(Some(_)) => return Some(piece),
                Ok(None) => _ = open.get_or_insert(piece),
                Err(_) => {}
            }
        }
        open
    }
}
