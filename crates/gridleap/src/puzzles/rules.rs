//! A puzzle's rules, in words for a player.

use super::Puzzle;
use crate::{Piece, Wrap};

fn leaps(piece: &Piece) -> String {
    let leap = |&leap: &(u32, u32)| match leap {
        (0, 1) => "one cell up, down, left or right".into(),
        (1, 1) => "one cell diagonally".into(),
        (0, length) => format!("{length} cells in a straight line"),
        (short, long) if short == long => format!("{long} cells diagonally"),
        (short, long) => format!("{long} cells one way and {short} at right angles"),
    };
    Vec::from_iter(piece.leaps().iter().map(leap)).join(", or ")
}

/// What is true of the walls of all these puzzles.
pub(crate) fn wall_rule(puzzles: &[Puzzle]) -> &'static str {
    let has = |is_so: fn(&Puzzle) -> bool| puzzles.iter().any(is_so);
    if !has(|puzzle| puzzle.request.board().walls().len() > 0) {
        ""
    } else if has(|puzzle| !puzzle.request.board().far_walls().is_empty()) {
        " No move joins two cells that share a heavy line, or the ends of a dashed one, but any other may pass over them."
    } else if has(|puzzle| !puzzle.has_walls_as_drawn()) {
        " No move joins two cells that share a heavy line, but any other may pass over one."
    } else if has(|puzzle| puzzle.request.piece().leaps().contains(&(1, 1))) {
        " No move crosses a heavy wall, but a diagonal one may pass its end, or the outside of its corner."
    } else {
        " No move crosses a heavy wall."
    }
}

impl Puzzle {
    /// The rules in words, as a booklet prints them.
    pub fn instructions(&self) -> String {
        self.instructions_with(wall_rule(std::slice::from_ref(self)))
    }

    /// The same with a rule for walls that other puzzles share.
    pub(crate) fn instructions_with(&self, wall_rule: &str) -> String {
        let request = &self.request;
        let board = request.board();
        let mut rules = format!("{} {}.", self.kind.clues().task(request), leaps(request.piece()));
        let more = [
            (true, wall_rule),
            (request.is_closed(), " The last cell is one such move from the first."),
            (board.wrap().is_some(), " The left edge meets the right."),
            (board.wrap() == Some(Wrap::Torus), " The top meets the bottom."),
            (true, " Each puzzle has one solution."),
        ];
        rules.extend(more.into_iter().filter(|&(applies, _)| applies).map(|(_, rule)| rule));
        rules
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deduce::Level;
    use crate::tours::Request;
    use crate::{Board, Cell, Control, Size};

    #[test]
    fn no_move_is_said_to_cross_a_wall_only_where_none_can() {
        let king: Piece = "king".parse().unwrap();
        let line = [0, 1].map(|col| [Cell::new(0, col), Cell::new(1, col)]);
        let pairs = Board::new(Size::of(4, 4)).with_walls(line).unwrap();
        let rule = |board: Board| {
            let setter = Request::new(board, king.clone()).setter().level(Level::Easy);
            wall_rule(&setter.make(1, &Control::new()).unwrap().found().unwrap())
        };
        assert!(rule(pairs.clone().with_walls_as_drawn(&king)).contains("No move crosses"));
        assert!(rule(pairs).contains("any other may pass over"));
    }
}
