//! A puzzle's name and its rules, in words for a booklet.

use crate::tour::Puzzle;
use crate::{Piece, Wrap};

pub(super) fn name(puzzle: &Puzzle) -> &'static str {
    match puzzle.request.piece().leaps() {
        _ if puzzle.is_zip() => "Zip",
        [(0, 1), (1, 1)] => "Hidato",
        [(0, 1)] => "Numbrix",
        [(1, 2)] => "Knight's tour",
        [(0, 3), (2, 2)] => "Pen and Paper",
        _ => "Leaper's tour",
    }
}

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

pub(super) fn rules(puzzle: &Puzzle) -> String {
    let request = &puzzle.request;
    let board = request.board();
    let leaps = leaps(request.piece());
    let mut rules = match puzzle.is_zip() {
        true => format!(
            "Draw one path through every white cell, from 1 to the highest number, past the numbers in order. Each move is {leaps}."
        ),
        false => format!(
            "Write the numbers from 1 to {} in the white cells, each once. From each number to the next is {leaps}.",
            board.free_count()
        ),
    };
    let more = [
        (board.walls().len() > 0 || puzzle.is_zip(), " No move crosses a heavy wall."),
        (request.is_closed(), " The last cell is one such move from the first."),
        (board.wrap().is_some(), " The left edge meets the right."),
        (board.wrap() == Some(Wrap::Torus), " The top meets the bottom."),
        (true, " Each puzzle has one solution."),
    ];
    rules.extend(more.into_iter().filter(|&(applies, _)| applies).map(|(_, rule)| rule));
    rules
}
