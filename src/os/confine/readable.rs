//! Works out which files a toolchain needs, wherever it is installed.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Where systems keep their programs and settings, and what runtimes ask about the machine.
pub const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr /etc /opt /snap /nix/store /gnu/store \
    /home/linuxbrew/.linuxbrew /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo \
    /proc/stat /proc/cgroups /proc/sys/vm /sys/devices/system /sys/fs/cgroup /sys/kernel/mm";

/// What a toolchain needs of the folder that it is installed in. That folder may be `~/.local` or
/// the home folder itself, so the rest of it stays closed.
const PARTS: [&str; 7] = ["bin", "lib", "lib32", "lib64", "libexec", "include", "pyvenv.cfg"];

/// Every program of this name that the PATH leads to. The first may only pass its work on.
pub fn on_the_path(name: &str) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).map(|folder| folder.join(name)).filter(|file| file.is_file()).collect()
}

/// A file of a toolchain, with the programs, libraries and headers that were installed beside it,
/// and beside what it links to.
pub fn installation_of(file: &Path) -> Vec<PathBuf> {
    let is_part = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // A compiler may keep a system of its own, in a folder such as `x86_64-conda-linux-gnu`.
        PARTS.contains(&&*name) || name.ends_with("-linux-gnu")
    };
    let real = file.canonicalize().unwrap_or_default();
    let parts = file.ancestors().chain(real.ancestors()).filter(|folder| is_part(folder));
    let beside = parts.filter_map(Path::parent).flat_map(entries);
    beside.filter(|path| is_part(path)).chain([file.to_owned()]).collect()
}

/// Paths that cover all of `path` but the private folders. Landlock can only allow, so a folder
/// that holds a private one is replaced by its other entries. No path here may have a link in it.
pub fn without(private: &[PathBuf], path: PathBuf) -> Vec<PathBuf> {
    if private.contains(&path) {
        Vec::new()
    } else if private.iter().any(|folder| folder.starts_with(&path)) {
        let inside = entries(&path).filter(|entry| !entry.is_symlink());
        inside.flat_map(|entry| without(private, entry)).collect()
    } else {
        vec![path]
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What `choose` gives for a new folder with these folders in it, as names within it.
    fn chosen(folders: &[&str], choose: impl Fn(&Path) -> Vec<PathBuf>) -> Vec<PathBuf> {
        let temporary = tempfile::tempdir().unwrap();
        let top = temporary.path().canonicalize().unwrap();
        folders.iter().for_each(|name| fs::create_dir_all(top.join(name)).unwrap());
        let paths = choose(&top);
        let mut names: Vec<PathBuf> =
            paths.iter().filter_map(|path| Some(path.strip_prefix(&top).ok()?.into())).collect();
        names.sort();
        names.dedup();
        names
    }

    #[test]
    fn a_private_folder_is_cut_out_of_an_allowed_one() {
        let folders = ["jdk", "school/class/kim", "school/tools"];
        let allowed = chosen(&folders, |top| without(&[top.join("school/class")], top.into()));
        assert_eq!(allowed, ["jdk", "school/tools"].map(PathBuf::from));
    }

    #[test]
    fn a_toolchain_in_the_home_folder_opens_none_of_the_documents() {
        let folders = ["bin", "lib", "library", "share", "Documents"];
        let allowed = chosen(&folders, |home| installation_of(&home.join("bin/gcc")));
        assert_eq!(allowed, ["bin", "bin/gcc", "lib"].map(PathBuf::from));
    }
}
