//! A method at work, as an animation.

use super::colour::ACCENT;
use super::steps::{path_stage, title};
use super::{Format, animation};
use crate::tours::Request;
use crate::{Control, Error};

const MOST_FRAMES: usize = 600;
/// Each frame is drawn afresh, so a larger board gets fewer, to be done within seconds.
const CELLS_IN_ALL_FRAMES: usize = 100_000;
const FEWEST_FRAMES: usize = 20;

/// Draws the request's method at work, as a GIF: each leap and each step back of
/// [`Warnsdorff`](crate::tour::Method::Warnsdorff) or [`Backtrack`](crate::tour::Method::Backtrack), or tile after
/// tile of [`Tiles`](crate::tour::Method::Tiles).
///
/// It has at most 600 frames, and fewer on a large board. It shows 600 moves, or twice as many as the board has cells, several
/// to a frame; its caption says if the method went on.
///
/// # Errors
/// For another method, and if the board is too large for a GIF.
pub fn trace(request: &Request, control: &Control) -> Result<Vec<u8>, Error> {
    let board = request.board();
    Format::Gif.require_detail(board.size())?;
    let trace = request.trace(MOST_FRAMES.max(2 * board.free_count() as usize), control)?;
    let most_frames = (CELLS_IN_ALL_FRAMES / board.size().area() as usize).clamp(FEWEST_FRAMES, MOST_FRAMES);
    let stride = trace.stride * trace.moves.len().div_ceil(trace.stride * most_frames).max(1);
    let frames = trace.moves.len().div_ceil(stride).max(1);
    animation::encode_frames(frames, |frame| {
        let moves = &trace.moves[..trace.moves.len().min(stride * (frame + 1))];
        let mut path = Vec::new();
        let mut given_up = None;
        for &next in moves {
            given_up = if next.is_none() { path.pop() } else { None };
            path.extend(next);
        }
        let retreats = moves.iter().filter(|next| next.is_none()).count();
        let ending = match path.len() as u64 == board.free_count() {
            _ if frame + 1 < frames => "",
            _ if trace.is_cut_short => ": and so on",
            true => ": full",
            false => ": stuck",
        };
        // The blanks keep every frame's caption as wide as the longest.
        let status = format!("step {} of {}, {retreats} back{ending}", path.len(), board.free_count());
        let caption = vec![title(request), format!("{status:^48}")];
        let mut stage = path_stage(request, &path, caption, Format::Gif);
        if let Some((&last, cell)) = path.last().zip(given_up) {
            stage.dashed_leap([last, cell], stage.line_width(), ACCENT);
            stage.sheet.scene.text(stage.centre(cell), 0.5 * stage.sheet.unit, '×', ACCENT);
        }
        stage.sheet.scene
    })
}
