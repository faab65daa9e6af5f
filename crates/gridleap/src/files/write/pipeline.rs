//! Long output in pieces: each core formats one while another is written, and the order is kept.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

use super::Buffer;
use crate::{Control, parallel};

/// Writing is serial, so more threads than this only wait.
const MOST_THREADS: usize = 4;
const FEW_PIECES: u64 = 8;

/// `format(piece, scratch, buffer)` returns how many bytes at the start of the buffer to leave out.
pub(super) fn write<S: Default>(
    pieces: u64,
    out: &mut (impl Write + Send),
    control: &Control,
    format: impl Fn(u64, &mut S, &mut Buffer) -> usize + Sync,
) -> io::Result<()> {
    let next = AtomicU64::new(0);
    let turn_over = Condvar::new();
    // The output, the piece whose turn it is, and how the writing has gone.
    let shared = Mutex::new((out, 0, Ok(())));
    let threads = if pieces < FEW_PIECES { 1 } else { parallel::threads().min(MOST_THREADS) };
    parallel::map(0..threads, threads > 1, |_| {
        let mut scratch = S::default();
        let mut buffer = Buffer::default();
        while let Some(piece) = Some(next.fetch_add(1, Relaxed)).filter(|&piece| piece < pieces) {
            let skip = format(piece, &mut scratch, &mut buffer);
            let guard = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let waited = turn_over.wait_while(guard, |(_, turn, result)| *turn != piece && result.is_ok());
            let (out, turn, result) = &mut *waited.unwrap_or_else(PoisonError::into_inner);
            if result.is_err() {
                return;
            }
            *result = control.check().map_err(io::Error::other).and_then(|()| out.write_all(&buffer.take()[skip..]));
            *turn += 1;
            control.report(*turn as f64 / pieces as f64);
            turn_over.notify_all();
        }
    });
    shared.into_inner().unwrap_or_else(PoisonError::into_inner).2
}
