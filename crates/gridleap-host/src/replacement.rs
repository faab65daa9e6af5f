//! Replaces a file only once the new one is whole and on the disk.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Paths that name an open descriptor, which may be a regular file that someone else is writing too.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

/// The new contents of a path. Dropped without [`commit`](Self::commit), it leaves a file as it was.
pub struct Replacement(Target);

enum Target {
    /// A device, a pipe or a descriptor, which is simply written to.
    Stream(File),
    File(Draft),
}

struct Draft {
    path: PathBuf,
    /// Those of the old file, if there is one.
    permissions: Option<Permissions>,
    /// Made at the first write, so that a long search leaves none behind however it dies.
    file: Option<NamedTempFile>,
    on_creation: fn(&Path),
}

impl Replacement {
    /// Fails at once if the path cannot be written. `on_creation` learns the draft's path, so that a
    /// program can remove it when it is interrupted.
    pub fn open(path: &Path, on_creation: fn(&Path)) -> io::Result<Self> {
        // Opening fails for a loop of links, and for a file that a rename would replace though it may not be written.
        let permissions = match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || DESCRIPTORS.iter().any(|special| path.starts_with(special)) => {
                return Ok(Self(Target::Stream(file)));
            }
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A link stays a link, and what it points to is replaced.
        let mut path = path.to_owned();
        while let Ok(next) = fs::read_link(&path) {
            path.pop();
            path.push(next);
        }
        let draft = Draft { path, permissions, file: None, on_creation };
        draft.create()?;
        Ok(Self(Target::File(draft)))
    }

    /// Puts the new file in the old one's place.
    pub fn commit(self) -> io::Result<()> {
        let Target::File(mut draft) = self.0 else { return Ok(()) };
        let file = draft.file.take().map_or_else(|| draft.create(), Ok)?;
        if let Some(permissions) = draft.permissions {
            file.as_file().set_permissions(permissions)?;
        }
        file.as_file().sync_all()?;
        file.persist(draft.path)?;
        Ok(())
    }
}

impl Draft {
    /// The draft of an old file is private until it takes over that file's permissions.
    fn create(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut builder = tempfile::Builder::new();
        builder.prefix(".gridleap-");
        match self.permissions {
            Some(_) => builder.tempfile_in(folder),
            None => builder.make_in(folder, |path| File::create_new(path)),
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Target::Stream(file) => file.write(bytes),
            Target::File(Draft { file: Some(file), .. }) => file.as_file_mut().write(bytes),
            Target::File(draft) => {
                let file = draft.create()?;
                (draft.on_creation)(file.path());
                draft.file.insert(file).as_file_mut().write(bytes)
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_draft_is_private_and_the_new_file_keeps_the_old_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tour.txt");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();

        let mut replacement = Replacement::open(&path, |draft| assert_eq!(mode(draft), 0o600)).unwrap();
        replacement.write_all(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        replacement.commit().unwrap();
        assert_eq!((fs::read(&path).unwrap(), mode(&path)), (b"new".to_vec(), 0o640));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_link_stays_a_link_and_a_loop_of_links_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        Replacement::open(&link, |_| {}).unwrap().commit().unwrap();
        assert!(link.is_symlink() && target.is_file());

        fs::remove_file(&target).unwrap();
        symlink("link", &target).unwrap();
        assert!(Replacement::open(&link, |_| {}).is_err());
    }
}
