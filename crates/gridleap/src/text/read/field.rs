//! One field of a grid, in four bytes.

use super::items::{self, LARGEST};
use super::{EMPTY, Reader};
use crate::Error;
use crate::message::{Message, Wording, quoted};
use crate::text::chess;

/// A number up to `LARGEST`, letters, or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Field(pub u32);

impl Field {
    const LETTERS: u32 = 1 << 30;
    const MARK: u32 = 1 << 31;
    pub(super) const EMPTY: Self = Self(Self::MARK | EMPTY as u32);

    pub(super) fn number(self) -> Option<u32> {
        Some(self.0).filter(|&number| number <= LARGEST)
    }

    /// The mark that it is; 0 counts as one.
    pub(super) fn mark(self) -> Option<char> {
        if self.0 == 0 { Some('0') } else { char::from_u32(self.0.checked_sub(Self::MARK)?) }
    }

    /// The column that it would name as a label, from 1.
    pub(super) fn letters(self) -> Option<u32> {
        match self.mark() {
            Some(mark) => chess::file(mark.encode_utf8(&mut [0; 4])),
            None => self.0.checked_sub(Self::LETTERS),
        }
    }

    pub(super) fn read(word: &str, reader: &Reader) -> Option<Self> {
        let Some(first) = word.chars().next() else { return Some(Self::EMPTY) };
        if let Some(number) =
            items::number(word).filter(|&number| number == 0 || word.len() > 1 || !reader.is_chosen(first))
        {
            return Some(Self(number));
        }
        let repeated = word.chars().all(|character| character == first);
        if repeated && (word.len() == first.len_utf8() || reader.meaning(first).is_some()) {
            return Some(Self(Self::MARK | u32::from(first)));
        }
        match word {
            "null" | "None" | "nan" | "NaN" => Some(Self::EMPTY),
            "-1" => Some(Self(Self::MARK | u32::from('-'))),
            _ => chess::file(word).filter(|_| word.len() <= 3).map(|file| Self(Self::LETTERS | file)),
        }
    }
}

pub(super) fn unknown_word(place: &str, word: &str) -> Error {
    if word.len() > 9 && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Error::limit(format!("{place}: {} is too large; the limit is {LARGEST}", quoted(word)));
    }
    Error::unreadable(Message::new(|w| {
        format!("{place}: {} is not a number or a known mark; {}", quoted(word), name_the_marks(w))
    }))
}

pub(super) fn name_the_marks(w: Wording) -> String {
    format!("say which marks are holes with {} and which are free cells with {}", w.option("hole"), w.option("free"))
}
