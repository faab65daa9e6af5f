//! A scene as an animated GIF, in which each frame holds only what has changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::raster::paint;
use super::scene::Scene;
use super::{colour, failed};
use crate::{Error, parallel};

const MOST_FRAMES: u32 = 100;
/// In hundredths of a second: the whole tour, the longest pause on a step, and the pause at the end.
const DURATION: u32 = 1200;
const LONGEST_DELAY: u32 = 35;
const FINAL_DELAY: u16 = 300;
const UNCHANGED: u8 = 255;

pub(super) fn encode(scene: &Scene) -> Result<Vec<u8>, Error> {
    let last = scene.shapes.iter().map(|shape| shape.2).max().unwrap_or(0).max(1);
    let finished = paint(scene, last, 1.0)?;
    // The flat colours are kept exactly, and the rest are learnt from the finished picture.
    let flat = [colour::PAPER, colour::INK, colour::FAINT_INK, colour::ACCENT, colour::SQUARES[0], colour::SQUARES[1]];
    let learnt = NeuQuant::new(5, usize::from(UNCHANGED) - flat.len(), finished.data());
    let palette = [flat.as_flattened(), &learnt.color_map_rgb(), &colour::PAPER].concat();

    let width = finished.width() as u16;
    let height = finished.height() as u16;
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height, &palette).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    let frames = last.min(MOST_FRAMES);
    let images = parallel::map(1..frames + 1, true, |frame| {
        let mut known = FxHashMap::default();
        let mut index_of = |pixel: &[u8; 4]| {
            let nearest = || {
                flat.iter()
                    .position(|colour| pixel.starts_with(colour))
                    .unwrap_or_else(|| flat.len() + learnt.index_of(pixel)) as u8
            };
            *known.entry(*pixel).or_insert_with(nearest)
        };
        Ok(paint(scene, last * frame / frames, 1.0)?.data().as_chunks().0.iter().map(&mut index_of).collect())
    });
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (number, image) in (1..).zip(images) {
        let image: Vec<u8> = image?;
        let buffer = image.iter().zip(&shown).map(|(&new, &old)| if new == old { UNCHANGED } else { new }).collect();
        let delay = if number == frames { FINAL_DELAY } else { (DURATION / frames).min(LONGEST_DELAY) as u16 };
        let frame = Frame {
            width,
            height,
            delay,
            buffer,
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(failed)?;
        shown = image;
    }
    drop(encoder);
    Ok(file)
}
