//! The scan of a map that needs no tidying.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::map::MOST_ANTENNAS;
use crate::antinodes::Antennas;
use crate::{Cell, Size};

/// The quick way, for ASCII with `\n` after every row and nothing else. `None` is no verdict.
pub(super) fn tidy_map(map: &[u8]) -> Option<Antennas> {
    let cols = memchr::memchr(b'\n', map).filter(|&cols| cols > 0 && map.len() <= MOST_ANTENNAS)?;
    let map = map.strip_suffix(b"\n")?;
    let size = Size::new(((map.len() + 1) / (cols + 1)) as u32, cols as u32)
        .ok()
        .filter(|_| (map.len() + 1) % (cols + 1) == 0)?;
    if !map.iter().skip(cols).step_by(cols + 1).all(|&end| end == b'\n') {
        return None;
    }
    // Line ends are passed over like ground, so counting them shows that no other hides in a row.
    let (places, line_ends) = dispatch!(Level::new(), simd => antenna_places(simd, map));
    let mut starts = [0u32; 257];
    for &place in &places {
        starts[usize::from(map[place as usize]) + 1] += 1;
    }
    // A counting sort, which keeps each frequency in reading order.
    let mut total = 0;
    for frequencies in [b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z'] {
        for start in &mut starts[usize::from(*frequencies.start()) + 1..=usize::from(*frequencies.end()) + 1] {
            total += std::mem::replace(start, total);
        }
    }
    if line_ends + 1 != size.rows() || total as usize != places.len() {
        return None;
    }
    let mut sorted = vec![('a', Cell::default()); places.len()];
    let stride = cols as u32 + 1;
    for place in places {
        let frequency = map[place as usize];
        let next = &mut starts[usize::from(frequency) + 1];
        sorted[*next as usize] = (frequency.into(), Cell::new(place / stride, place % stride));
        *next += 1;
    }
    Some(Antennas::sorted(size, sorted))
}

/// The hot loop: where the bytes are that are neither `.` nor a line end, and the number of line ends.
#[inline(always)]
fn antenna_places<S: Simd>(simd: S, map: &[u8]) -> (Vec<u32>, u32) {
    let (blocks, rest) = map.as_chunks::<64>();
    let mut last = [b'.'; 64];
    last[..rest.len()].copy_from_slice(rest);
    let mut places = Vec::with_capacity(map.len().min(1 << 14) / 8 + 8);
    let mut line_ends = 0;
    for (start, block) in (0u32..).step_by(64).zip(blocks.iter().chain([&last])) {
        let block = u8x64::from_slice(simd, block);
        let ends = block.simd_eq(b'\n').to_bitmask();
        let mut others = !(block.simd_eq(b'.').to_bitmask() | ends);
        line_ends += ends.count_ones();
        // Eight at a time, wanted or not, since a loop for each would end unpredictably.
        let length = places.len() + others.count_ones() as usize;
        while others != 0 {
            places.extend_from_slice(&[(); 8].map(|()| {
                let place = start + others.trailing_zeros();
                others &= others.wrapping_sub(1);
                place
            }));
        }
        places.truncate(length);
    }
    (places, line_ends)
}
