//! A puzzle's rules, in words for a player.

use super::{Clues, Kind, Puzzle};
use crate::tours::Request;
use crate::{Piece, Wrap};

/// How to get from one cell to the next, as a sentence.
fn moves(piece: &Piece) -> String {
    let leap = |&leap: &(u32, u32)| match leap {
        (0, 1) => "one cell up, down, left or right".into(),
        (1, 1) => "one cell diagonally".into(),
        (0, length) => format!("{length} cells in a straight line"),
        (short, long) if short == long => format!("{long} cells diagonally"),
        (short, long) => format!("{long} cells one way and {short} at right angles"),
    };
    let leaps = Vec::from_iter(piece.leaps().iter().map(leap)).join(", or ");
    match piece.reach() {
        _ if piece.is_hex() => "Each move goes to a cell that touches the last.".into(),
        1 => format!("Each move goes {leaps}."),
        _ => format!("Each move is a leap of {leaps}, over whatever lies between."),
    }
}

/// What the player is to do.
fn task(request: &Request) -> &'static str {
    let has_ends = request.rules.start.and(request.rules.end).is_some();
    match Kind::of(request).clues() {
        Clues::Steps => {
            "Fill every empty cell with a number, so that the numbers from 1 upward form one path, with none left out. \
             Where the first and the last number are given, they are circled."
        }
        Clues::Order if has_ends => {
            "Draw one path that visits every cell once. It starts at 1, passes the numbers in order, and ends at the highest."
        }
        Clues::Order if request.waypoints().is_empty() => "Draw one loop that visits every cell once.",
        Clues::Order => "Draw one loop that visits every cell once, and passes the numbers in order.",
    }
}

/// What is true of the walls of all these puzzles.
pub(crate) fn wall_rule<'a>(puzzles: impl Iterator<Item = &'a Request> + Clone) -> &'static str {
    let has = |is_so: fn(&Request) -> bool| puzzles.clone().any(is_so);
    if !has(|puzzle| puzzle.board().walls().len() > 0) {
        ""
    } else if has(|puzzle| !puzzle.board().far_walls().is_empty()) {
        " No move joins two cells that share a heavy line, or the ends of a dashed one, but any other may pass over them."
    } else if has(|puzzle| !puzzle.has_walls_as_drawn()) {
        " No move joins two cells that share a heavy line, but any other may pass over one."
    } else if has(|puzzle| puzzle.piece().leaps().contains(&(1, 1))) {
        " No move crosses a heavy wall, but a diagonal one may pass its end, or the outside of its corner."
    } else {
        " No move crosses a heavy wall."
    }
}

impl Puzzle {
    /// The rules in words, as a book prints them.
    pub fn instructions(&self) -> String {
        self.request.instructions(wall_rule([&self.request].into_iter()))
    }
}

impl Request {
    /// The rules of it as a puzzle, with a rule for walls that other puzzles may share.
    pub(crate) fn instructions(&self, wall_rule: &str) -> String {
        let board = self.board();
        let has_steps = Kind::of(self).clues() == Clues::Steps;
        let is_loop = !has_steps && self.rules.start.and(self.rules.end).is_none();
        let mut rules = format!("{} {}", task(self), moves(self.piece()));
        let turn =
            self.rules.symmetry.map(|symmetry| format!(" A {symmetry} turn of the board leaves the path unchanged."));
        let more = [
            (true, wall_rule),
            (!self.rules.joins.is_empty(), " Two cells with a diamond between them follow each other on the path."),
            (Kind::of(self) == Kind::Rikudo, " A dark cell stays empty."),
            (self.is_closed() && !is_loop, " The last cell is one such move from the first."),
            (board.wrap().is_some(), " The left edge meets the right."),
            (board.wrap() == Some(Wrap::Torus), " The top meets the bottom."),
            (has_steps && !self.rules.via.is_empty(), " Cells with a small number are reached in that order."),
            (true, turn.as_deref().unwrap_or("")),
            (true, " Each puzzle has one solution."),
        ];
        rules.extend(more.into_iter().filter(|&(applies, _)| applies).map(|(_, rule)| rule));
        rules
    }

    /// What a book would call it.
    pub(crate) fn title(&self) -> &'static str {
        Kind::of(self).title(self)
    }

    /// The same with what sets its rules apart from the usual ones.
    pub(crate) fn full_title(&self) -> String {
        let (kind, title, piece) = (Kind::of(self), self.title(), self.piece());
        let is_usual_piece = match kind {
            Kind::Zip => *piece == Piece::wazir(),
            _ => piece.walks() || [Piece::knight(), Piece::pen()].contains(piece),
        };
        let is_plain_loop = kind == Kind::Zip && self.waypoints().is_empty();
        let remarks = [
            (self.board.is_hex() && kind != Kind::Rikudo).then(|| "on hexagons".into()),
            (!is_usual_piece && !piece.is_hex()).then(|| format!("for {}", piece.noun())),
            self.board.wrap().map(|wrap| format!("on a {wrap}")),
            (!self.rules.joins.is_empty() && kind != Kind::Rikudo).then(|| "with diamonds".into()),
            (self.is_closed() && !is_plain_loop).then(|| "in a loop".into()),
        ];
        Vec::from_iter([title.to_owned()].into_iter().chain(remarks.into_iter().flatten())).join(" ")
    }

    /// Whether its walls stop just the moves that cross the lines which show them.
    pub(crate) fn has_walls_as_drawn(&self) -> bool {
        let (board, piece) = (&self.board, self.piece());
        board.walls().len() == 0 || piece.reach() == 1 && board.clone().with_walls_as_drawn(piece) == *board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Level;
    use crate::{Board, Cell, Control, Size};

    #[test]
    fn no_move_is_said_to_cross_a_wall_only_where_none_can() {
        let king: Piece = "king".parse().unwrap();
        let line = [0, 1].map(|col| [Cell::new(0, col), Cell::new(1, col)]);
        let pairs = Board::new(Size::of(4, 4)).with_walls(line).unwrap();
        let rule = |board: Board| {
            let setter = Request::new(board, king.clone()).setter().level(Level::Easy);
            wall_rule([&setter.make(1, &Control::new()).unwrap().found().unwrap()[0].request].into_iter())
        };
        assert!(rule(pairs.clone().with_walls_as_drawn(&king)).contains("No move crosses"));
        assert!(rule(pairs).contains("any other may pass over"));
    }
}
