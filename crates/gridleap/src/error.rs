//! Bad input. A question that is well put never ends in an [`Error`], whatever its answer.

use std::fmt;

use crate::message::{Message, Wording};

/// What sort of input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value, or a combination of values, that makes no sense.
    Invalid,
    /// A cell, step or number that is not on the board, tour or spiral.
    OutOfRange,
    /// A value past one of the stated limits.
    Limit,
    /// Text or bytes that cannot be read, or can be read in more than one way.
    Unreadable,
    /// The input itself failed, as when a file may not be read.
    Io,
}

/// Input that was refused, with a sentence that names the value and the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    pub(crate) message: Message,
}

impl Error {
    pub(crate) fn invalid(message: impl Into<Message>) -> Self {
        Self { kind: ErrorKind::Invalid, message: message.into() }
    }

    pub(crate) fn out_of_range(message: impl Into<Message>) -> Self {
        Self { kind: ErrorKind::OutOfRange, message: message.into() }
    }

    /// For a slice of values, and one for their answers.
    pub(crate) fn require_room(given: usize, room: usize) -> Result<(), Self> {
        if given == room {
            Ok(())
        } else {
            Err(Self::invalid(format!("there are {given} values, but room for {room} answers")))
        }
    }

    pub(crate) fn limit(message: impl Into<Message>) -> Self {
        Self { kind: ErrorKind::Limit, message: message.into() }
    }

    pub(crate) fn unreadable(message: impl Into<Message>) -> Self {
        Self { kind: ErrorKind::Unreadable, message: message.into() }
    }

    #[cfg(feature = "text")]
    pub(crate) fn io(cause: &std::io::Error) -> Self {
        Self { kind: ErrorKind::Io, message: format!("the input cannot be read: {cause}").into() }
    }

    /// The same error, said to be on a line of the input.
    #[cfg(feature = "text")]
    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { message: Message::new(|w| format!("line {line}: {}", self.message.worded(w))), ..self }
    }

    /// What sort of input was refused.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message.worded(Wording::Code))
    }
}

impl std::error::Error for Error {}
