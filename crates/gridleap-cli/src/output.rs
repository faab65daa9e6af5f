//! Where a result goes, and in what format.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use gridleap::draw;
use gridleap_host::Replacement;

use crate::failure::{Failure, Result, usage};
use crate::input::is_standard;
use crate::signals;

pub type Sink<'a> = BufWriter<&'a mut (dyn Write + Send)>;

pub struct Output<'a> {
    path: Option<&'a Path>,
    /// `None` where neither a flag nor an extension chose.
    pub format: Option<String>,
}

impl<'a> Output<'a> {
    /// `formats` are those of the command, of which the flag is one.
    pub fn new(path: Option<&'a Path>, flag: Option<&str>, formats: &[&str]) -> Result<Self> {
        let path = path.filter(|path| !is_standard(path));
        let extension = path.and_then(Path::extension).map(|extension| extension.to_string_lossy().to_lowercase());
        let known =
            extension.filter(|extension| ["csv", "npy", "json", "svg", "png", "gif"].contains(&extension.as_str()));
        match (&known, flag) {
            (Some(known), Some(flag)) if known != flag => {
                usage(format!("the extension .{known} contradicts --format {flag}; change one of them"))
            }
            (Some(known), None) if !formats.contains(&known.as_str()) => {
                usage(format!("this command cannot write .{known}; its formats are {}", formats.join(", ")))
            }
            _ => Ok(Self { path, format: known.or(flag.map(str::to_owned)) }),
        }
    }

    pub fn is(&self, format: &str) -> bool {
        self.format.as_deref() == Some(format)
    }

    pub fn picture(&self) -> Option<draw::Format> {
        self.format.as_ref()?.parse().ok()
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// Runs the work with somewhere to write. In JSON, a no and an undecided are results too.
    pub fn write(&self, work: impl FnOnce(&mut Sink) -> Result) -> Result {
        if self.is_terminal() && ["png", "gif", "npy"].iter().any(|binary| self.is(binary)) {
            return usage("this format is not text; write it to a file with -o");
        }
        let mut ending = Ok(());
        let run = |out: &mut (dyn Write + Send)| {
            let mut sink = BufWriter::with_capacity(1 << 16, out);
            let result = work(&mut sink);
            match result.as_ref().err().filter(|_| self.is("json")).and_then(|failure| failure.write_json(&mut sink)) {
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
                Failure::Output(error) => {
                    Failure::Output(io::Error::new(error.kind(), format!("{}: {error}", path.display())))
                }
                other => other,
            })?,
        }
        ending
    }
}

fn to_file(path: &Path, run: impl FnOnce(&mut (dyn Write + Send)) -> Result) -> Result {
    let mut file = Replacement::open(path, signals::remove_on_interrupt)?;
    run(&mut file)?;
    Ok(file.commit()?)
}

/// Without the standard library's line buffer, which would search every piece for its last line end.
#[cfg(unix)]
fn standard_output() -> io::Result<std::fs::File> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
fn standard_output() -> io::Result<io::Stdout> {
    Ok(io::stdout())
}
