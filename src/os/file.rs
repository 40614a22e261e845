//! What we need to know of a file or a path, beyond what the standard library tells on every system.

use std::path::{self, Component, Path, PathBuf};

#[cfg(unix)]
pub use unix::{copy_owner, has_one_name, standard_stream};
#[cfg(windows)]
pub use windows::{copy_owner, has_one_name, standard_stream};

/// The absolute path, with no `.` or `..`. Links are not followed, so that their names count.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;

    /// Our own stdout or stderr, if that is where a path such as `/dev/stdout` leads. To open the
    /// path again would start a second place of writing in a redirected file.
    pub fn standard_stream(path: &Path) -> Option<File> {
        let identity = |metadata: std::fs::Metadata| (metadata.dev(), metadata.ino());
        let wanted = identity(path.metadata().ok()?);
        let streams =
            [io::stdout().as_fd(), io::stderr().as_fd()].map(|fd| fd.try_clone_to_owned());
        let mut files = streams.into_iter().flatten().map(File::from);
        files.find(|file| file.metadata().is_ok_and(|metadata| identity(metadata) == wanted))
    }

    /// Whether a file has no other hard link.
    pub fn has_one_name(file: &File) -> io::Result<bool> {
        Ok(file.metadata()?.nlink() == 1)
    }

    /// Gives a file the user and the group of another.
    pub fn copy_owner(from: &File, to: &File) -> io::Result<()> {
        let owner = |file: &File| file.metadata().map(|metadata| (metadata.uid(), metadata.gid()));
        let (user, group) = owner(from)?;
        if owner(to)? == (user, group) { Ok(()) } else { fchown(to, Some(user), Some(group)) }
    }
}

#[cfg(windows)]
mod windows {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    /// Windows has no path for stdout.
    pub fn standard_stream(_: &Path) -> Option<File> {
        None
    }

    /// Whether a file has no other hard link.
    pub fn has_one_name(file: &File) -> io::Result<bool> {
        Ok(winapi_util::file::information(file)?.number_of_links() == 1)
    }

    /// On Windows a new file takes its access rights from its folder, so the owner is not copied.
    pub fn copy_owner(_from: &File, _to: &File) -> io::Result<()> {
        Ok(())
    }
}
