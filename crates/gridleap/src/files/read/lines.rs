//! Lines of text, whatever their line ends.

use std::borrow::Cow;
use std::io::{self, Read};

use super::decoded::{Decoded, decoded};
use crate::Error;
use crate::message::{Message, message, quoted};
use crate::wording::Setting;

const BLOCK: usize = 1 << 16;
/// So many bytes at the start of a file show its form, and are kept to be quoted.
pub(super) const HEAD: usize = 1 << 18;
/// A line that is longer than this is cut after a closing bracket, if it has one.
const LONG_LINE: usize = 1 << 20;
const LONGEST_LINE: usize = 1 << 26;

/// The lines of a text that are not blank, trimmed, each with its number from 1. It takes the same encodings and
/// line ends as a [`Reader`](super::Reader), for a format of your own.
///
/// # Errors
/// An item is an error if the input cannot be read, is not text, or has a line above 64 MiB.
pub fn lines(input: impl Read) -> impl Iterator<Item = Result<(u64, String), Error>> {
    let mut source = Some(Lines::new(input));
    let all = std::iter::from_fn(move || {
        let next = source.as_mut()?.next().map(|line| line.map(|line| (line.number, line.text().trim().to_owned())));
        if next.is_err() {
            source = None;
        }
        next.transpose()
    });
    all.filter(|line| !line.as_ref().is_ok_and(|line| line.1.is_empty()))
}

pub(crate) struct Line<'a> {
    pub number: u64,
    pub bytes: &'a [u8],
}

impl Line<'_> {
    pub(crate) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes)
    }
}

/// The error for a line of a file, which it quotes.
pub(super) fn refusal(number: u64, text: &str, problem: impl Into<Message>) -> Error {
    let (problem, text): (Message, _) = (problem.into(), quoted(text.trim()));
    Error::unreadable(message!("line {number}, {text}: {}", problem))
}

/// A doubt, and the two values of a setting that would settle it.
pub(super) fn either(doubt: &str, setting: Setting, [one, other]: [&str; 2]) -> Message {
    Message::from(doubt).advising(message!("say {} {one} or {} {other}", setting, setting))
}

pub(crate) struct Lines<R> {
    input: Decoded<R>,
    buffer: Vec<u8>,
    /// Where the next line begins.
    start: usize,
    /// Where the last line end in the buffer is.
    whole_lines: usize,
    ended: bool,
    number: u64,
    /// A `\n` that comes next belongs to the last line.
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        let input = decoded(input);
        Self { input, buffer: Vec::new(), start: 0, whole_lines: 0, ended: false, number: 1, after_return: false }
    }

    fn read_more(&mut self) -> Result<(), Error> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let known = self.buffer.len();
        self.buffer.resize(known + BLOCK, 0);
        let read = loop {
            match self.input.read(&mut self.buffer[known..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(|error| Error::io(&error))?,
            }
        };
        self.buffer.truncate(known + read);
        self.ended = read == 0;
        self.whole_lines = memchr::memrchr2(b'\n', b'\r', &self.buffer[known..]).map_or(0, |end| known + end);
        if memchr::memchr(0, &self.buffer[known..]).is_some() {
            return Err(Error::unreadable(
                "the input is not text: it holds a zero byte; save it as text or CSV in UTF-8",
            ));
        }
        Ok(())
    }

    /// The text that has been read and not yet handed out.
    pub(crate) fn waiting(&mut self) -> &[u8] {
        self.finish_line_end();
        &self.buffer[self.start..]
    }

    /// Passes over so many bytes of that text, which are so many whole lines.
    pub(crate) fn skip(&mut self, (bytes, lines): (usize, u64)) {
        self.start += bytes;
        self.number += lines;
    }

    #[inline]
    fn finish_line_end(&mut self) {
        if self.start < self.buffer.len() && std::mem::take(&mut self.after_return) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// Whether the next line may have to be waited for.
    pub(crate) fn would_wait(&self) -> bool {
        self.start + usize::from(self.after_return) > self.whole_lines || self.start == self.buffer.len()
    }

    /// The start of the text, with `\n` for every line end. Its lines are still to be handed out.
    pub(super) fn head(&mut self) -> Result<String, Error> {
        while self.buffer.len() < HEAD && !self.ended {
            self.read_more()?;
        }
        Ok(String::from_utf8_lossy(&self.buffer).replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// The whole text as UTF-8: the bytes of its [`head`](Self::head), and the rest.
    pub(super) fn into_bytes(self) -> (Vec<u8>, impl Read) {
        (self.buffer, self.input)
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Result<Option<Line<'_>>, Error> {
        let mut searched = 0;
        let (length, ending) = loop {
            self.finish_line_end();
            let rest = &self.buffer[self.start..];
            if let Some(end) = memchr::memchr2(b'\n', b'\r', &rest[searched..]) {
                self.after_return = rest[searched + end] == b'\r';
                break (searched + end, 1);
            } else if rest.len() > LONG_LINE
                && let Some(end) = memchr::memrchr2(b']', b')', &rest[searched..])
            {
                break (searched + end + 1, 0);
            } else if self.ended && rest.is_empty() {
                return Ok(None);
            } else if self.ended {
                break (rest.len(), 0);
            } else if rest.len() > LONGEST_LINE {
                return Err(Error::limit(format!("line {} is longer than the limit of 64 MiB", self.number)));
            }
            searched = rest.len();
            self.read_more()?;
        };
        let line = Line { number: self.number, bytes: &self.buffer[self.start..][..length] };
        self.start += length + ending;
        self.number += ending as u64;
        Ok(Some(line))
    }
}
