//! Replaces a file only once the new one is whole, and leaves nothing else behind.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{NamedTempFile, TempPath};

use crate::failure::Result;
use crate::signals;

/// The file being written, for an interrupt to remove.
fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn temporary(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".gridleap-").make_in(folder, |path| File::create_new(path))
}

/// A temporary file that is made at the first write, so that a long search leaves none however it dies.
struct Draft<'a> {
    folder: &'a Path,
    file: Option<File>,
}

impl Draft<'_> {
    fn file(&mut self) -> io::Result<&mut File> {
        match &mut self.file {
            Some(file) => Ok(file),
            none => {
                let mut held = unfinished();
                signals::before_interrupt(|| {
                    let mut held = unfinished();
                    drop(held.take());
                    held
                });
                let (file, path) = temporary(self.folder)?.into_parts();
                *held = Some(path);
                Ok(none.insert(file))
            }
        }
    }
}

impl Write for Draft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn to_file(path: &Path, run: impl FnOnce(&mut (dyn Write + Send)) -> Result) -> Result {
    let old = fs::metadata(path).ok();
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|special| path.starts_with(special));
    if is_descriptor || old.as_ref().is_some_and(|old| !old.is_file()) {
        return run(&mut File::options().append(true).open(path)?);
    }
    if old.is_some() {
        // A rename would replace even a file that may not be written.
        File::options().append(true).open(path)?;
    }
    let target = follow_links(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A folder that cannot be written is told before the work, not after it.
    temporary(folder)?;
    let mut draft = Draft { folder, file: None };
    let written = run(&mut draft).and_then(|()| {
        let file = draft.file()?;
        Ok(old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?)
    });
    drop(draft);
    let mut held = unfinished();
    let temporary = held.take();
    written?;
    Ok(temporary.map_or(Ok(()), |temporary| temporary.persist(target)).map_err(|error| error.error)?)
}

/// A link stays a link, and what it points to is replaced.
fn follow_links(path: &Path) -> PathBuf {
    let hops =
        std::iter::successors(Some(path.to_owned()), |link| Some(link.parent()?.join(fs::read_link(link).ok()?)));
    hops.take(40).last().unwrap_or_default()
}
