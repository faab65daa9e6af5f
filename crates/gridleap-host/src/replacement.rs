//! Replaces a file only once the new one is whole and on the disk, and changes nothing of it but its contents.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use crate::paths::{folder_of, link_target};

/// Paths that name an open descriptor, which may be a regular file that someone else is writing too.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

/// Held while a draft is copied into a file, which is then neither old nor new.
static COPYING: Mutex<()> = Mutex::new(());

/// Waits until no file is half written, and keeps it so. A program calls this before it lets a signal end it.
pub fn hold_files() -> MutexGuard<'static, ()> {
    COPYING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The new contents of a path. Dropped without [`commit`](Self::commit), it leaves a file as it was.
pub struct Replacement(Target);

enum Target {
    /// A device, a pipe or a descriptor, which is simply written to.
    Stream(File),
    File(Draft),
}

struct Draft {
    path: PathBuf,
    is_new: bool,
    /// Made at the first write, so that a long search leaves none behind however it dies.
    file: Option<NamedTempFile>,
    on_creation: fn(&Path),
}

impl Replacement {
    /// Fails at once if the path cannot be written. `on_creation` learns the draft's path, so that a
    /// program can remove it when it is interrupted.
    pub fn open(path: &Path, on_creation: fn(&Path)) -> io::Result<Self> {
        // Opening fails for a loop of links, and for a file that a rename would replace though it may not be written.
        let is_new = match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || DESCRIPTORS.iter().any(|special| path.starts_with(special)) => {
                return Ok(Self(Target::Stream(file)));
            }
            Ok(_) => false,
            Err(error) if error.kind() == io::ErrorKind::NotFound => true,
            Err(error) => return Err(error),
        };
        // A link stays a link, and what it points to is replaced.
        let draft = Draft { path: link_target(path), is_new, file: None, on_creation };
        draft.create()?;
        Ok(Self(Target::File(draft)))
    }

    /// Gets what has been written onto the disk, where a full one shows at the latest.
    pub(crate) fn sync(&self) -> io::Result<()> {
        match &self.0 {
            Target::File(Draft { file: Some(file), .. }) => file.as_file().sync_all(),
            _ => Ok(()),
        }
    }

    /// Puts the new file in the old one's place.
    pub fn commit(self) -> io::Result<()> {
        let Target::File(mut draft) = self.0 else { return Ok(()) };
        let file = draft.file.take().map_or_else(|| draft.create(), Ok)?;
        file.as_file().sync_all()?;
        if draft.is_new || !draft.path.exists() || take_after(&draft.path, file.as_file()).is_ok() {
            file.persist(draft.path)?;
            return Ok(());
        }
        copy_into(&draft.path, file)
    }
}

impl Draft {
    /// The draft of an old file is private until it takes over that file's permissions.
    fn create(&self) -> io::Result<NamedTempFile> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".gridleap-");
        if self.is_new {
            builder.make_in(folder_of(&self.path), |path| File::create_new(path))
        } else {
            builder.tempfile_in(folder_of(&self.path))
        }
    }
}

/// Gives a draft the old file's owner, group, access lists and permissions. It fails where only the old file can
/// have them all, or where that has other names.
fn take_after(old: &Path, draft: &File) -> io::Result<()> {
    let metadata = fs::metadata(old)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        use xattr::FileExt;

        if metadata.nlink() > 1 {
            return Err(io::ErrorKind::TooManyLinks.into());
        }
        fchown(draft, Some(metadata.uid()), Some(metadata.gid()))?;
        // The draft may have got an access list from its folder.
        for name in draft.list_xattr().into_iter().flatten() {
            _ = draft.remove_xattr(name);
        }
        for name in xattr::list(old).into_iter().flatten() {
            draft.set_xattr(&name, &xattr::get(old, &name)?.unwrap_or_default())?;
        }
    }
    draft.set_permissions(metadata.permissions())
}

/// Writes a whole draft over the old file's contents. If that fails, the draft is kept.
fn copy_into(old: &Path, mut draft: NamedTempFile) -> io::Result<()> {
    let _copying = hold_files();
    let mut target = File::options().write(true).open(old)?;
    draft.rewind()?;
    let copied = io::copy(draft.as_file_mut(), &mut target).and_then(|length| target.set_len(length));
    let Err(error) = copied.and_then(|()| target.sync_all()) else { return Ok(()) };
    let (_, kept) = draft.keep()?;
    Err(io::Error::new(error.kind(), format!("{error}; the whole new file is {}", kept.display())))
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
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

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

    fn replace(path: &Path, contents: &[u8]) {
        let mut replacement = Replacement::open(path, |_| {}).unwrap();
        replacement.write_all(contents).unwrap();
        replacement.commit().unwrap();
    }

    #[test]
    fn the_new_file_keeps_the_owner_the_group_and_the_attributes() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tour.txt");
        fs::write(&path, "old").unwrap();
        // Only root may give a file away, and not every disk has attributes.
        _ = chown(&path, Some(1234), Some(4321));
        _ = xattr::set(&path, "user.origin", b"club");
        let facts = || {
            let metadata = fs::metadata(&path).unwrap();
            (metadata.uid(), metadata.gid(), xattr::get(&path, "user.origin").ok())
        };
        let before = facts();
        replace(&path, b"new");
        assert_eq!((fs::read(&path).unwrap(), facts()), (b"new".to_vec(), before));
    }

    #[test]
    fn a_file_with_two_names_keeps_both() {
        let folder = tempfile::tempdir().unwrap();
        let [one, other] = ["one", "other"].map(|name| folder.path().join(name));
        fs::write(&one, "older and longer").unwrap();
        fs::hard_link(&one, &other).unwrap();
        replace(&one, b"new");
        assert_eq!(fs::read(&other).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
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
