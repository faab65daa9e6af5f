//! A PNG with a plain square of pixels to a cell, made a row at a time.

use std::io::Write;

use super::colour::Colour;
use super::failed;
use crate::{Error, Size};

/// Cells get as many pixels as it takes to make the longer side this long.
const SHORTEST_SIDE: u32 = 1000;

/// `fill(row, cells)` gives each cell its place in the palette; the rows come in order.
pub(super) fn encode(size: Size, palette: &[Colour], mut fill: impl FnMut(u32, &mut [u8])) -> Result<Vec<u8>, Error> {
    let scale = SHORTEST_SIDE.div_ceil(size.rows().max(size.cols()));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, scale * size.cols(), scale * size.rows());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
    let mut cells = vec![0; size.cols() as usize];
    for row in 0..size.rows() {
        fill(row, &mut cells);
        let scaled = (scale > 1)
            .then(|| Vec::from_iter(cells.iter().flat_map(|&cell| std::iter::repeat_n(cell, scale as usize))));
        for _ in 0..scale {
            stream.write_all(scaled.as_ref().unwrap_or(&cells)).map_err(failed)?;
        }
    }
    stream.finish().and_then(|()| writer.finish()).map_err(failed)?;
    Ok(file)
}
