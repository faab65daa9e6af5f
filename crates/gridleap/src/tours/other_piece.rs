//! Given steps that have no tour were often meant for another piece. This finds which.

use super::{Request, solve};
use crate::sorting::sort_by_rank;
use crate::{Control, Piece};

impl Request {
    /// The named piece with the shortest reach, and then the fewest moves, that the given steps suit: one that soon
    /// finds a tour, or failing that, one that is not soon ruled out. Ask it when a user's puzzle has no tour. It is `None` where the
    /// request has hexagons, fewer than two given steps or more than 10,000 cells.
    pub fn other_piece(&self, control: &Control) -> Option<Piece> {
        /// Larger boards are no puzzles that people mistake, and each piece would take a noticeable time.
        const MOST_CELLS: u64 = 10_000;
        if self.board.given_steps().len() < 2 || self.board.is_hex() || self.board.size().area() > MOST_CELLS {
            return None;
        }
        let mut open = None;
        let mut pieces: Vec<Piece> = Piece::named().filter(|piece| piece != self.piece()).collect();
        sort_by_rank(&mut pieces, |piece| u64::from(piece.reach()) << 32 | piece.moves().len() as u64);
        for piece in pieces {
            let mut request = self.clone();
            request.rules.piece = Some(piece.clone());
            let problem = request.problem().ok()?;
            match solve::decide(&problem, 1, control) {
                Ok(Some(_)) => return Some(piece),
                Ok(None) => _ = open.get_or_insert(piece),
                Err(_) => {}
            }
        }
        open
    }
}
