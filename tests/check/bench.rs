//! A folder to run `check` in.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use mirrorbeam::map::Map;
use mirrorbeam::solve;
use serde_json::Value;
use tempfile::TempDir;

pub use crate::tools::has;

fn program_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

pub fn program(name: &str) -> String {
    fs::read_to_string(program_path(name)).unwrap()
}

/// The source, making this mistake.
pub fn making(mistake: &str, name: &str) -> String {
    program(name).replacen("\"none\"", &format!("{mistake:?}"), 1)
}

pub fn unruly() -> &'static Path {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        // Tests may run as several processes, so each builds its own and moves it into place.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let name = format!("unruly{}", env::consts::EXE_SUFFIX);
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021"]).arg(program_path("unruly.rs")).current_dir(&folder);
        assert!(rustc.status().unwrap().success());
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
        fs::rename(folder.path().join(name), &path).unwrap();
        path
    });
    &BUILT
}

pub struct Bench {
    pub folder: TempDir,
    /// Where `check` keeps its temporary files.
    temporary: TempDir,
}

impl Bench {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    pub fn with(name: &str, source: impl AsRef<[u8]>) -> Self {
        let bench = Self::new();
        fs::write(bench.path(name), source).unwrap();
        bench
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The word `UNRULY` stands for that program.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mirrorbeam"));
        let word = |word| if word == "UNRULY" { unruly() } else { Path::new(word) };
        command.arg("check").args(arguments.split_whitespace().map(word));
        command.current_dir(&self.folder).env("LC_ALL", "C");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary.path())));
        command
    }

    pub fn is_tidy(&self) -> bool {
        fs::read_dir(&self.temporary).unwrap().count() == 0
    }

    /// What it printed: stdout for an answer, and stderr for none.
    pub fn text(&self, arguments: &str, code: i32) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(code), "{stdout}{stderr}");
        assert!(self.is_tidy());
        if code == 2 { stderr } else { stdout }
    }

    pub fn passes(&self, arguments: &str) {
        let text = self.text(&format!("--json {arguments}"), 0);
        assert!(text.starts_with(r#"{"verdict":"pass","maps":"#), "{text}");
        assert_eq!(serde_json::from_str::<Value>(&text).unwrap().as_object().unwrap().len(), 2);
    }

    /// The map that it reports must be one that the judge could give, with its true answer.
    pub fn fails(&self, arguments: &str) -> Found {
        let text = self.text(&format!("--json {arguments}"), 1);
        let json: Value = serde_json::from_str(&text).unwrap();
        let field = |name: &str| json[name].as_str().unwrap_or_default().to_owned();
        let map: Map = field("map").parse().unwrap();
        assert_eq!(map.to_string(), field("map"));
        assert_eq!(json["expected"], solve(&map).unwrap().mirrors());
        let cells = map.grid().width() * map.grid().height();
        Found { verdict: field("verdict"), hint: field("hint"), cells, json }
    }
}

#[derive(Debug)]
pub struct Found {
    pub verdict: String,
    pub hint: String,
    pub cells: usize,
    pub json: Value,
}

impl Found {
    #[track_caller]
    pub fn is(&self, verdicts: &[&str], hint: &str) -> &Self {
        assert!(verdicts.contains(&self.verdict.as_str()) && self.hint.contains(hint), "{self:?}");
        self
    }
}
