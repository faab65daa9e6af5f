//! Text under construction. Its memory stays initialised, so a number can be stored as one word.

use super::digits;

/// A word may be stored this far past the end of the text.
const SLACK: usize = 8;

#[derive(Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    length: usize,
}

/// A place in a buffer with room ahead, small enough for a loop to keep in registers.
pub(crate) struct Cursor<'a> {
    bytes: &'a mut [u8],
    at: usize,
}

/// Up to eight bytes, and how many they are.
type Word = (u64, usize);

/// The digits of a number below 10^8.
#[inline(always)]
pub(crate) fn word(number: u32) -> Word {
    let digits = u64::from(digits::four(number / 10_000)) | u64::from(digits::four(number % 10_000)) << 32;
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    ((digits | u64::from_le_bytes(*b"00000000")) >> (8 * zeros), 8 - zeros as usize)
}

impl Cursor<'_> {
    #[inline(always)]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.bytes[self.at..][..bytes.len()].copy_from_slice(bytes);
        self.at += bytes.len();
        self
    }

    #[inline(always)]
    pub(crate) fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    #[inline(always)]
    pub(crate) fn word(&mut self, (bytes, length): Word) -> &mut Self {
        self.bytes[self.at..][..8].copy_from_slice(&bytes.to_le_bytes());
        self.at += length;
        self
    }

    #[inline(always)]
    pub(crate) fn number(&mut self, number: u64) -> &mut Self {
        if number < 100_000_000 {
            self.word(word(number as u32))
        } else {
            self.text(itoa::Buffer::new().format(number))
        }
    }
}

impl Buffer {
    /// Appends what `write` writes, which is at most `most` bytes.
    #[inline(always)]
    pub(crate) fn append(&mut self, most: usize, write: impl FnOnce(&mut Cursor)) {
        if self.bytes.len() < self.length + most + SLACK {
            self.bytes.resize(self.length + most + SLACK, 0);
        }
        let mut cursor = Cursor { bytes: &mut self.bytes, at: self.length };
        write(&mut cursor);
        self.length = cursor.at;
    }

    /// Appends so many bytes, for the caller to fill.
    pub(super) fn extend(&mut self, length: usize) -> &mut [u8] {
        self.append(length, |cursor| cursor.at += length);
        &mut self.bytes[self.length - length..self.length]
    }

    /// All that was written; the buffer starts again.
    pub(crate) fn take(&mut self) -> &[u8] {
        &self.bytes[..std::mem::take(&mut self.length)]
    }
}
