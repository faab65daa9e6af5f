//! Scenes as an animated GIF, in which each frame holds only what has changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::colour::{self, ACCENT, Colour, FAINT_INK, GIVEN, INK, PAPER, SQUARES};
use super::failed;
use super::raster::paint;
use super::scene::Scene;
use crate::{Error, parallel};

/// A scene whose shapes appear in turn is shown in at most so many frames.
const MOST_FRAMES: u32 = 100;
/// In hundredths of a second: the whole tour, the shortest and the longest pause on a step, and the pause at the end.
const DURATION: usize = 1200;
const SHORTEST_DELAY: usize = 8;
const LONGEST_DELAY: usize = 35;
const FINAL_DELAY: u16 = 300;
const UNCHANGED: u8 = 255;
/// So many frames are painted at a time, which bounds the memory.
const BATCH: usize = 16;

/// A scene whose shapes appear in turn.
pub(super) fn encode(scene: &Scene) -> Result<Vec<u8>, Error> {
    let last = scene.shapes.iter().map(|shape| shape.2).max().unwrap_or(0).max(1);
    let frames = last.min(MOST_FRAMES);
    encode_pixmaps(frames as usize, |frame| paint(scene, last * (frame as u32 + 1) / frames, 1.0))
}

/// A scene for each frame, all of one size.
pub(super) fn encode_frames(frames: usize, scene: impl Fn(usize) -> Scene + Sync) -> Result<Vec<u8>, Error> {
    encode_pixmaps(frames, |frame| paint(&scene(frame), u32::MAX, 1.0))
}

/// The flat colours, and each ink as it fades into the ground at a smooth edge.
fn palette() -> Vec<Colour> {
    const SHADES: u8 = 44;
    let shades = (0..SHADES).map(|shade| colour::ramp(f64::from(shade) / f64::from(SHADES - 1)));
    let fading = |ink: Colour| [0.0, 0.2, 0.4, 0.6, 0.8].map(|share| colour::mix(ink, SQUARES[0], share));
    shades.chain([INK, FAINT_INK, ACCENT]).flat_map(fading).chain([PAPER, GIVEN]).chain(SQUARES).collect()
}

fn indexed(pixmap: &Pixmap, palette: &[Colour]) -> Vec<u8> {
    let mut known = FxHashMap::default();
    let nearest = |pixel: &[u8; 4]| {
        let distance =
            |colour: &Colour| colour.iter().zip(pixel).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
        (0..=u8::MAX).zip(palette).min_by_key(|(_, colour)| distance(colour)).map_or(0, |(index, _)| index)
    };
    pixmap.data().as_chunks().0.iter().map(|pixel| *known.entry(*pixel).or_insert_with(|| nearest(pixel))).collect()
}

fn encode_pixmaps(frames: usize, pixmap: impl Fn(usize) -> Result<Pixmap, Error> + Sync) -> Result<Vec<u8>, Error> {
    let mut palette = palette();
    let first = pixmap(0)?;
    let [width, height] = [first.width(), first.height()].map(|side| side as u16);
    let colours = palette.len();
    palette.resize(usize::from(UNCHANGED) + 1, PAPER);
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height, palette.as_flattened()).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    let delay = (DURATION / frames).clamp(SHORTEST_DELAY, LONGEST_DELAY) as u16;
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for batch in (0..frames).step_by(BATCH).map(|first| first..frames.min(first + BATCH)) {
        let images = parallel::map(batch.clone(), true, |frame| {
            pixmap(frame).map(|pixmap| indexed(&pixmap, &palette[..colours]))
        });
        for (number, image) in batch.zip(images) {
            let image = image?;
            let frame = Frame {
                width,
                height,
                delay: if number + 1 == frames { FINAL_DELAY } else { delay },
                buffer: image.iter().zip(&shown).map(|(&new, &old)| if new == old { UNCHANGED } else { new }).collect(),
                transparent: Some(UNCHANGED),
                dispose: DisposalMethod::Keep,
                ..Frame::default()
            };
            encoder.write_frame(&frame).map_err(failed)?;
            shown = image;
        }
    }
    drop(encoder);
    Ok(file)
}
