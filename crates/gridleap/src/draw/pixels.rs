//! A PNG with one pixel to a cell, made a row at a time.

use std::io::Write;

use super::colour::Colour;
use super::failed;
use crate::{Error, Size};

/// `fill(row, pixels)` gives each pixel its place in the palette; the rows come in order.
pub(super) fn encode(size: Size, palette: &[Colour], mut fill: impl FnMut(u32, &mut [u8])) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.cols(), size.rows());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
    let mut pixels = vec![0; size.cols() as usize];
    for row in 0..size.rows() {
        fill(row, &mut pixels);
        stream.write_all(&pixels).map_err(failed)?;
    }
    stream.finish().and_then(|()| writer.finish()).map_err(failed)?;
    Ok(file)
}
