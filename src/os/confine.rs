//! Keeps a learner's program, and its compiler, away from all that is not theirs.
//!
//! A confined command starts as a helper of ours, which gives up its rights and then becomes the
//! command. Rights that are given up never return, to it or to any process that it starts.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod linux;
mod readable;
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod unsupported;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::LazyLock;
use std::{env, io, thread};

pub use readable::{installation_of, on_the_path};

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
use self::linux as platform;
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
use self::unsupported as platform;
use super::helper;

pub const HELPER: &str = "--internal-confine";

/// These tell a toolchain where its installed packages are, so they are passed on, and what they
/// name can be read.
const SEARCH_VARIABLES: [&str; 6] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "PYTHONHOME",
];
/// A compiler cache and OpenSSL would otherwise look for files that cannot be read, and give up.
const FIXED_VARIABLES: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("CCACHE_DISABLE", "1"), ("OPENSSL_CONF", "/dev/null")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It runs none of the learner's code, and must be able to mark its output as executable.
    Compiler,
    Program,
}

/// What confined commands may read.
pub struct Confinement {
    readable: Vec<PathBuf>,
    private: Vec<PathBuf>,
}

/// Whether this system can confine a program. A thread tries it, since rights belong to a thread.
pub fn is_possible() -> bool {
    static IS_POSSIBLE: LazyLock<bool> = LazyLock::new(|| {
        let trial = thread::spawn(|| platform::give_up_rights(Role::Program, &[], &[]));
        helper::ARE_AVAILABLE && trial.join().is_ok_and(|result| result.is_ok())
    });
    *IS_POSSIBLE
}

impl Confinement {
    /// At first only the system can be read. The `private` folders, the home folder and the
    /// temporary one stay closed even where they lie inside a folder that is allowed.
    pub fn if_possible(private: &[PathBuf]) -> Option<Self> {
        if !is_possible() {
            return None;
        }
        let private = private.iter().cloned().chain(env::home_dir()).chain([env::temp_dir()]);
        let private = private.filter_map(|folder| folder.canonicalize().ok()).collect();
        let mut confinement = Self { readable: Vec::new(), private };
        confinement.allow_reading(readable::SYSTEM.split_whitespace().map(PathBuf::from));
        for folders in SEARCH_VARIABLES.iter().filter_map(env::var_os) {
            confinement.allow_reading(env::split_paths(&folders));
        }
        Some(confinement)
    }

    pub fn allow_reading(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let absolute = paths.into_iter().filter(|path| path.is_absolute());
        let real = absolute.filter_map(|path| path.canonicalize().ok());
        self.readable.extend(real.flat_map(|path| readable::without(&self.private, path)));
        self.readable.sort();
        self.readable.dedup_by(|later, earlier| later.starts_with(earlier));
    }

    /// A command with a clean environment, which can write only in these folders. The first of
    /// them is its home.
    pub fn command(&self, role: Role, writable: &[&Path], words: &[impl AsRef<OsStr>]) -> Command {
        let mut command = helper::command(HELPER);
        command.arg(if role == Role::Compiler { "compiler" } else { "program" });
        command.args(&self.readable).arg("--").args(writable).arg("--").args(words);
        let kept = SEARCH_VARIABLES.into_iter().chain(["PATH"]);
        command.env_clear().envs(kept.filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs(FIXED_VARIABLES).env("HOME", writable[0]);
        command
    }
}

/// The helper's side of [`Confinement::command`]. It returns only if the command did not start.
pub fn start_confined(mut arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let is_compiler = arguments.next().is_some_and(|role| role == "compiler");
    let role = if is_compiler { Role::Compiler } else { Role::Program };
    let [readable, writable]: [Vec<PathBuf>; 2] = [(); 2]
        .map(|()| arguments.by_ref().take_while(|word| word != "--").map(PathBuf::from).collect());
    let error = match platform::give_up_rights(role, &readable, &writable) {
        Ok(()) => {
            platform::replace_us(Command::new(arguments.next().unwrap_or_default()).args(arguments))
        }
        Err(error) => io::Error::other(error),
    };
    eprint!("{HELPER}: {error}");
    ExitCode::FAILURE
}

/// Why a confined command never started, if this is the stderr of one that did not.
pub fn failure_to_start(stderr: &str) -> Option<io::Error> {
    stderr.strip_prefix(HELPER)?.strip_prefix(": ").map(io::Error::other)
}
