//! Every way to end without an answer, with its message and exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use gridleap::internal::{Worded, Wording};
use gridleap::tour::Outcome;
use gridleap::{Error, Undecided};

pub enum Failure {
    /// A proved no. `status` is its word in JSON.
    No {
        status: &'static str,
        kind: &'static str,
        message: String,
    },
    Usage(String),
    Output(io::Error),
    Undecided {
        kind: &'static str,
        message: String,
    },
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub fn usage<T>(message: impl Into<String>) -> Result<T> {
    Err(Failure::Usage(message.into()))
}

/// Goes to standard error. If that is closed there is nobody to tell.
pub fn note(message: &str) {
    _ = writeln!(io::stderr(), "note: {message}");
}

pub fn found<T>(outcome: Outcome<T>) -> Result<T> {
    match outcome {
        Outcome::Found(answer) => Ok(answer),
        Outcome::Impossible(reason) => Err(Failure::No {
            status: "impossible",
            kind: reason.kind().name(),
            message: reason.worded(Wording::CommandLine).to_owned(),
        }),
        Outcome::Undecided(undecided) => Err(undecided.into()),
    }
}

impl Failure {
    /// The JSON object for exits 1 and 3.
    pub fn json(&self) -> Option<String> {
        let (status, kind, message) = match self {
            Self::No { status, kind, message } => (*status, kind, message),
            Self::Undecided { kind, message } => ("undecided", kind, message),
            Self::Usage(_) | Self::Output(_) => return None,
        };
        let message = serde_json::Value::from(message.as_str());
        Some(format!(r#"{{"version":1,"status":"{status}","reason":{{"kind":"{kind}","message":{message}}}}}"#))
    }

    pub fn report(self) -> ExitCode {
        let (status, text) = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::No { status: "invalid", message, .. } => (1, format!("not a valid tour: {message}")),
            Self::No { message, .. } => (1, format!("no tour: {message}")),
            Self::Usage(message) => (2, format!("error: {message}")),
            Self::Output(error) => (2, format!("error: the output cannot be written: {error}")),
            Self::Undecided { message, .. } => (3, format!("undecided: {message}")),
        };
        _ = writeln!(io::stderr(), "{text}");
        ExitCode::from(status)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Usage(error.worded(Wording::CommandLine).to_owned())
    }
}

impl From<Undecided> for Failure {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided { kind: undecided.kind().name(), message: undecided.worded(Wording::CommandLine).to_owned() }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
