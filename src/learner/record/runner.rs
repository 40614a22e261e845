//! Builds a program with the recorder of its language, runs it, and fetches the log.

use std::fs;
use std::sync::LazyLock;

use anyhow::anyhow;
use mirrorbeam::problem::Puzzle;
use tempfile::TempDir;

use super::class_files;
use crate::learner::explain::{Log, Refusal};
use crate::learner::run::{Ending, Extras, Language, Limits, Program, Run, Source, Subject};
use crate::os::process;
use crate::words::text;

const LOG: &str = "record.log";
const LIMIT: &str = "record.limit";

const JAVA_FILES: [(&str, &str); 5] = [
    ("recording/ArrayDeque.java", include_str!("java/ArrayDeque.java")),
    ("recording/LinkedList.java", include_str!("java/LinkedList.java")),
    ("recording/Log.java", include_str!("java/Log.java")),
    ("recording/PriorityQueue.java", include_str!("java/PriorityQueue.java")),
    ("recording/Stack.java", include_str!("java/Stack.java")),
];
static JAVA_NAMES: LazyLock<String> = LazyLock::new(|| JAVA_FILES.map(|(name, _)| name).join(" "));

/// What adds the recorder of a source's language to its build.
pub fn extras_for(source: &Source) -> Result<Extras<'static>, Refusal> {
    let plain = Extras::default();
    match source.language() {
        Language::Python => {
            Ok(Extras { python_launcher: Some(include_str!("record.py")), ..plain })
        }
        Language::Cpp => Ok(Extras {
            files: &[("record.hpp", include_str!("record.hpp"))],
            compiler_flags: "-include record.hpp",
            ..plain
        }),
        Language::Java => Ok(Extras { files: &JAVA_FILES, compiler_flags: &JAVA_NAMES, ..plain }),
        _ => Err(Refusal::Language),
    }
}

/// What a run printed, and whether it succeeded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub text: String,
    pub succeeded: bool,
}

impl Output {
    /// A run that was stopped has none.
    pub fn of(run: &Run) -> Option<Self> {
        let has_ended = matches!(run.ending, Ending::Exited(_));
        has_ended.then(|| Self { text: run.stdout.clone(), succeeded: run.succeeded() })
    }
}

pub struct Runner {
    program: Program,
    folder: TempDir,
    limits: Limits,
}

impl Runner {
    pub fn build(source: &Source, limits: Limits) -> anyhow::Result<Self> {
        let folder = process::temporary_folder().map_err(cannot_use_folder)?;
        let files = [("MIRRORBEAM_LOG", LOG), ("MIRRORBEAM_LIMIT", LIMIT)];
        let environment = files.map(|(name, file)| (name, folder.path().join(file).into())).into();
        let shared_folder = Some(folder.path().to_owned());
        let extras = Extras { environment, shared_folder, ..extras_for(source)? };
        let program = Program::of(&Subject::File(source.clone()), limits.megabytes, &extras);
        let program = program.map_err(|_| Refusal::Build)?;
        let built_in = program.folder().expect("a source is built in a folder");
        class_files::use_recorded_queues(built_in).map_err(cannot_use_folder)?;
        Ok(Self { program, folder, limits })
    }

    /// A run that was cut off or stopped has no output. Runs share the log's file, so they take turns.
    pub fn run(
        &mut self,
        puzzle: &Puzzle,
        max_operations: usize,
    ) -> anyhow::Result<(Log, Option<Output>)> {
        let log_file = self.folder.path().join(LOG);
        fs::write(&log_file, "").map_err(cannot_use_folder)?;
        fs::write(self.folder.path().join(LIMIT), max_operations.to_string())
            .map_err(cannot_use_folder)?;
        let run = self.program.run(puzzle, self.limits, &|| false)?;

        let mut log =
            Log::parse(&String::from_utf8_lossy(&fs::read(log_file).map_err(cannot_use_folder)?));
        let output = Output::of(&run).filter(|_| !log.is_cut_off);
        log.is_cut_off = output.is_none();
        Ok((log, output))
    }
}

fn cannot_use_folder(error: std::io::Error) -> anyhow::Error {
    anyhow!(tr!("record.temporary", cause = text::io_cause(&error)))
}
