//! Puzzles for print, in black on white: one alone, or a booklet with the answers at the back.

use super::Format;
use super::board::wrapped;
use super::colour::{Colour, PAPER};
use super::pdf::{self, Placed};
use super::scene::{DIGIT, Scene, Spot};
use crate::names::named;
use crate::tour::Puzzle;
use crate::{Cell, Error, Piece, Wrap};

const BLACK: Colour = [0; 3];
const GREY: Colour = [0x70; 3];
const LIGHT_GREY: Colour = [0xd8; 3];
/// Pixels to a cell, and round the board.
const UNIT: f32 = 48.0;
const BORDER: f32 = 4.0;
/// In points: the page's margin, the gutter between boards, and the line above each.
const MARGIN: f32 = 48.0;
const GUTTER: f32 = 24.0;
const LABEL: f32 = 20.0;
/// The least and the most points to a cell: room for a pencil in a puzzle, and for the eye in an answer.
const PUZZLE_CELL: [f32; 2] = [23.0, 40.0];
const ANSWER_CELL: [f32; 2] = [14.0, 22.0];
const RULES_SIZE: f32 = 10.0;
const RULES_WIDTH: usize = 92;

/// The size of a booklet's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

named!(Paper, "size of paper": A4 "a4", Letter "letter");

/// Draws a blank puzzle. For its answer in colour, use [`solution`](super::solution).
///
/// # Errors
/// For GIF.
pub fn puzzle(puzzle: &Puzzle, format: Format) -> Result<Vec<u8>, Error> {
    format.require_still()?.encode(&board(puzzle, false))
}

/// A PDF of puzzles of one kind and size, several to a page, with the rules on top and the answers at the back.
///
/// # Errors
/// If there is no puzzle, or their rules differ.
pub fn booklet(puzzles: &[Puzzle], paper: Paper) -> Result<Vec<u8>, Error> {
    let first = puzzles.first().ok_or_else(|| Error::invalid("a booklet needs at least one puzzle"))?;
    if puzzles.iter().any(|puzzle| rules(puzzle) != rules(first)) {
        return Err(Error::invalid("a booklet has one set of rules, so its puzzles must be of one kind and size"));
    }
    let page = if paper == Paper::A4 { [595.28, 841.89] } else { [612.0, 792.0] };
    let sections = [
        Section::new(puzzles, page, heading(page, name(first), &wrapped(&rules(first), RULES_WIDTH)).size[1], false),
        Section::new(puzzles, page, heading(page, "", &[]).size[1], true),
    ];
    let pages = sections
        .iter()
        .flat_map(|section| (0..puzzles.len()).step_by(section.per_page()).map(move |first| (section, first)));
    pdf::encode_pages(
        page,
        (1..).zip(pages).map(|(number, (section, start))| {
            let top = match section.shows_answers {
                true => heading(page, "Answers", &[]),
                false => heading(page, name(first), &wrapped(&rules(first), RULES_WIDTH)),
            };
            let mut placed = vec![
                Placed { scene: top, corner: [0.0; 2], scale: 1.0 },
                label(number.to_string(), [0.0, page[1] - MARGIN + 8.0], page[0]),
            ];
            placed.extend(
                (start..puzzles.len().min(start + section.per_page()))
                    .flat_map(|index| section.place(&puzzles[index], index)),
            );
            placed
        }),
    )
}

/// How the boards lie on the pages of puzzles, or of answers.
struct Section {
    shows_answers: bool,
    /// Columns and rows of boards, the size of the place for each, and the corner of the first.
    counts: [usize; 2],
    slot: [f32; 2],
    corner: Spot,
    scale: f32,
}

impl Section {
    fn new(puzzles: &[Puzzle], page: [f32; 2], top: f32, shows_answers: bool) -> Self {
        let sizes = puzzles.iter().map(|puzzle| puzzle.request.board().size());
        let cells =
            sizes.fold([1.0f32; 2], |[cols, rows], size| [cols.max(size.cols() as f32), rows.max(size.rows() as f32)]);
        let [least, most] = if shows_answers { ANSWER_CELL } else { PUZZLE_CELL };
        let room = [page[0] - 2.0 * MARGIN + GUTTER, page[1] - top - MARGIN + GUTTER];
        let spare = [GUTTER, GUTTER + LABEL];
        let counts = [0, 1].map(|axis| ((room[axis] / (cells[axis] * least + spare[axis])) as usize).clamp(1, 4));
        let slot = [0, 1].map(|axis| room[axis] / counts[axis] as f32);
        let cell = [0, 1]
            .map(|axis| (slot[axis] - spare[axis]) / (cells[axis] + 2.0 * BORDER / UNIT))
            .into_iter()
            .fold(most, f32::min);
        Self { shows_answers, counts, slot, corner: [MARGIN - GUTTER / 2.0, top], scale: cell / UNIT }
    }

    fn per_page(&self) -> usize {
        self.counts[0] * self.counts[1]
    }

    fn place(&self, puzzle: &Puzzle, index: usize) -> [Placed; 2] {
        let place = [index % self.counts[0], index % self.per_page() / self.counts[0]];
        let [x, y] = [0, 1].map(|axis| self.corner[axis] + place[axis] as f32 * self.slot[axis]);
        let scene = board(puzzle, self.shows_answers);
        let text =
            if self.shows_answers { (index + 1).to_string() } else { format!("{} · {}", index + 1, puzzle.level) };
        let corner = [x + (self.slot[0] - scene.size[0] * self.scale) / 2.0, y + LABEL];
        [label(text, [x, y], self.slot[0]), Placed { scene, corner, scale: self.scale }]
    }
}

fn label(text: String, corner: Spot, width: f32) -> Placed {
    let mut scene = Scene::new([width, LABEL]);
    scene.text([width / 2.0, LABEL / 2.0], RULES_SIZE, text, BLACK);
    Placed { scene, corner, scale: 1.0 }
}

fn heading(page: [f32; 2], title: &str, rules: &[String]) -> Scene {
    let first_line = MARGIN + 34.0;
    let mut scene = Scene::new([page[0], first_line + 1.4 * RULES_SIZE * rules.len() as f32]);
    scene.text([page[0] / 2.0, MARGIN + 6.0], 22.0, title, BLACK);
    for (index, line) in rules.iter().enumerate() {
        scene.text([page[0] / 2.0, first_line + 1.4 * RULES_SIZE * index as f32], RULES_SIZE, line, BLACK);
    }
    scene
}

fn name(puzzle: &Puzzle) -> &'static str {
    match puzzle.request.piece().leaps() {
        _ if is_zip(puzzle) => "Zip",
        [(0, 1), (1, 1)] => "Hidato",
        [(0, 1)] => "Numbrix",
        [(1, 2)] => "Knight's tour",
        [(0, 3), (2, 2)] => "Pen and Paper",
        _ => "Leaper's tour",
    }
}

fn is_zip(puzzle: &Puzzle) -> bool {
    puzzle.request.board().given_steps().len() == 0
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

fn rules(puzzle: &Puzzle) -> String {
    let request = &puzzle.request;
    let board = request.board();
    let leaps = leaps(request.piece());
    let mut rules = match is_zip(puzzle) {
        true => format!(
            "Draw one path through every white cell, from 1 to the highest number, past the numbers in order. Each move is {leaps}."
        ),
        false => format!(
            "Write the numbers from 1 to {} in the white cells, each once. From each number to the next is {leaps}.",
            board.free_count()
        ),
    };
    let more = [
        (board.walls().len() > 0 || is_zip(puzzle), " No move crosses a heavy wall."),
        (request.is_closed(), " The last cell is one such move from the first."),
        (board.wrap().is_some(), " The left edge meets the right."),
        (board.wrap() == Some(Wrap::Torus), " The top meets the bottom."),
        (true, " Each puzzle has one solution."),
    ];
    rules.extend(more.into_iter().filter(|&(applies, _)| applies).map(|(_, rule)| rule));
    rules
}

fn board(puzzle: &Puzzle, shows_answer: bool) -> Scene {
    let request = &puzzle.request;
    let size = request.board().size();
    let [width, height] = [size.cols(), size.rows()].map(|lines| lines as f32 * UNIT);
    let mut scene = Scene::new([width + 2.0 * BORDER, height + 2.0 * BORDER]);
    let centre = |cell: Cell| [cell.col, cell.row].map(|line| BORDER + (line as f32 + 0.5) * UNIT);
    let digits = request.board().free_count().ilog10() + 1;
    let text_size = (0.78 * UNIT / (digits as f32 * DIGIT[0])).min(0.46 * UNIT);

    request.board().holes().for_each(|hole| scene.square(centre(hole), UNIT / 2.0, BLACK));
    for (_, cell) in request.board().given_steps().filter(|_| shows_answer) {
        scene.square(centre(cell), UNIT / 2.0, LIGHT_GREY);
    }
    // An edge that meets the opposite one is no frame.
    let [is_top_framed, is_side_framed] = request.board().periods().map(|period| period.is_none());
    let width_of = |is_frame: bool| if is_frame { 3.5 } else { 1.0 };
    for row in 0..=size.rows() {
        let y = BORDER + row as f32 * UNIT;
        scene.line([[BORDER, y], [BORDER + width, y]], width_of(is_top_framed && row % size.rows() == 0), BLACK);
    }
    for col in 0..=size.cols() {
        let x = BORDER + col as f32 * UNIT;
        scene.line([[x, BORDER], [x, BORDER + height]], width_of(is_side_framed && col % size.cols() == 0), BLACK);
    }
    for wall in request.board().walls() {
        let sides = Vec::from_iter(request.board().sides_between(wall));
        for &(cell, (down, right)) in &sides {
            let [x, y] = centre(cell);
            let [down, right] = [down, right].map(|way| way as f32 * UNIT / 2.0);
            scene.line([[x + right - down, y + down - right], [x + right + down, y + down + right]], 7.0, BLACK);
        }
        if sides.is_empty() {
            let [from, to] = wall.map(centre);
            scene.curve([from, from, to], 1.5, true, GREY);
        }
    }

    let path = Vec::from_iter(puzzle.solution.cells(..));
    let is_drawn = |pair: &&[Cell]| shows_answer && is_zip(puzzle) && request.piece().joins(pair[0], pair[1]);
    path.windows(2).filter(is_drawn).for_each(|pair| scene.line([centre(pair[0]), centre(pair[1])], 0.2 * UNIT, GREY));
    let ([start, end], via) = request.ends_and_via();
    for (number, &cell) in (1..).zip(start.iter().chain(via).chain(&end)) {
        scene.disc(centre(cell), 0.34 * UNIT, BLACK);
        scene.text(centre(cell), 0.36 * UNIT, number, PAPER);
    }
    match shows_answer && !is_zip(puzzle) {
        true => (1..).zip(path).for_each(|(step, cell)| scene.text(centre(cell), text_size, step, BLACK)),
        false => {
            request.board().given_steps().for_each(|(step, cell)| scene.text(centre(cell), text_size, step, BLACK))
        }
    }
    scene
}
