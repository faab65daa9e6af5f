//! Where a result goes, and in what format.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::OnceLock;

use gridleap::draw;
use gridleap_host::Replacement;

use crate::failure::{Failure, Result, note, usage};
use crate::format::Format;
use crate::input::is_standard;
use crate::signals;

pub type Sink<'a> = BufWriter<&'a mut (dyn Write + Send)>;

pub struct Output<'a> {
    path: Option<&'a Path>,
    /// `None` where neither a flag nor an extension chose.
    pub format: Option<Format>,
    /// It is part of the result however the search ends.
    tried: OnceLock<u64>,
}

impl<'a> Output<'a> {
    /// `formats` are those of the command, of which the flag is one.
    pub fn new(path: Option<&'a Path>, flag: Option<Format>, formats: &[Format]) -> Result<Self> {
        let path = path.filter(|path| !is_standard(path));
        let ending = path.and_then(|path| path.extension()?.to_str()).unwrap_or("");
        if let Some(refusal) = path.filter(|_| flag.is_none()).and_then(gridleap_host::foreign_extension) {
            return usage(refusal);
        }
        let extension = Format::of_extension(ending);
        match (extension, flag) {
            (Some(extension), Some(flag)) if extension != flag => {
                usage(format!("the extension .{extension} contradicts --format {flag}; change one of them"))
            }
            (Some(extension), None) if !formats.contains(&extension) => {
                let names = Vec::from_iter(formats.iter().map(Format::to_string));
                usage(format!("this command cannot write .{extension}; its formats are {}", names.join(", ")))
            }
            _ => Ok(Self { path, format: extension.or(flag), tried: OnceLock::new() }),
        }
    }

    /// For a file whose contents are settled.
    pub fn file(path: &'a Path) -> Self {
        Self { path: Some(path), format: None, tried: OnceLock::new() }
    }

    pub fn is(&self, format: Format) -> bool {
        self.format == Some(format)
    }

    /// Tells how many numbers a method has tried: as a key in JSON, and otherwise as a note.
    pub fn report_tries(&self, tried: u64) {
        match tried {
            _ if self.is(Format::Json) => _ = self.tried.set(tried),
            0 => note("tried 0 numbers: it ended before the method began"),
            1 => note("tried 1 number"),
            _ => note(&format!("tried {tried} numbers")),
        }
    }

    pub fn tried(&self) -> Option<u64> {
        self.tried.get().copied()
    }

    pub fn picture(&self) -> Option<draw::Format> {
        self.format?.picture()
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// `None` for standard output.
    pub fn path(&self) -> Option<&'a Path> {
        self.path
    }

    /// Runs the work with somewhere to write. In JSON, a no and an undecided are results too.
    pub fn write(&self, work: impl FnOnce(&mut Sink) -> Result) -> Result {
        if self.is_terminal() && self.format.is_some_and(Format::is_binary) {
            return usage("this format is not text; write it to a file with -o");
        }
        let mut ending = Ok(());
        let run = |out: &mut (dyn Write + Send)| {
            let mut sink = BufWriter::with_capacity(1 << 16, out);
            let result = work(&mut sink);
            match result
                .as_ref()
                .err()
                .filter(|_| self.is(Format::Json))
                .and_then(|failure| failure.write_json(&mut sink, self.tried()))
            {
                Some(written) => {
                    ending = result;
                    // A closed pipe is a quiet exit 0, and that must not stand in for a no.
                    let written = written.and_then(|()| sink.flush());
                    return written.or_else(|error| {
                        if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error.into()) }
                    });
                }
                None => result?,
            }
            Ok(sink.flush()?)
        };
        match self.path {
            None => run(&mut standard_output()?)?,
            Some(path) => to_file(path, run).map_err(|failure| match failure {
                Failure::Output(error) => Failure::Output(about(path, &error)),
                other => other,
            })?,
        }
        ending
    }
}

pub fn about(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn to_file(path: &Path, run: impl FnOnce(&mut (dyn Write + Send)) -> Result) -> Result {
    let mut file = Replacement::open(path, signals::remove_on_interrupt)?;
    run(&mut file)?;
    Ok(file.commit()?)
}

/// Without the standard library's line buffer, which would search every piece for its last line end.
#[cfg(unix)]
pub fn standard_output() -> io::Result<std::fs::File> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
pub fn standard_output() -> io::Result<io::Stdout> {
    Ok(io::stdout())
}
