//! Builds a program with the recorder of its language, runs it, and reads its log as a search.

use std::sync::LazyLock;
use std::{fs, io};

use anyhow::{anyhow, bail};
use mirrorbeam::problem::Puzzle;
use tempfile::TempDir;

use super::class_files;
use crate::learner::explain::{Fields, Log, ProgramSearch, Refusal};
use crate::learner::explain::{find_search, infer_fields, infer_from_short_runs, probes};
use crate::learner::run::{Extras, Language, Limits, Program, Run, Source, Subject};
use crate::os::process;
use crate::words::text;

/// This many operations on queues are enough to tell what the numbers of an entry mean.
const PROBE_OPERATIONS: usize = 2_000;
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

/// Where the program's search cannot be shown, the error of a method is a [`Refusal`].
pub struct Recorder {
    program: Program,
    /// It holds the log, so runs must take turns.
    folder: TempDir,
    limits: Limits,
}

impl Recorder {
    /// The caller has built the program plainly, so a failure to build is the recorder's.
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

    /// `plain` is a plain run on the same puzzle, if that came to its end. Without `fields`, they are
    /// worked out.
    pub fn record(
        &mut self,
        puzzle: &Puzzle,
        plain: Option<&Run>,
        fields: Option<Fields>,
        max_operations: usize,
    ) -> anyhow::Result<(ProgramSearch, Fields)> {
        let (log, run) = self.run(puzzle, max_operations)?;
        let differs =
            |plain: &Run| plain.stdout != run.stdout || plain.succeeded() != run.succeeded();
        let is_silent = |plain: &Run| plain.succeeded() && plain.stdout.trim().is_empty();
        if !log.is_cut_off && plain.is_some_and(differs) {
            bail!(Refusal::OutputChanged);
        } else if log.is_empty() && log.is_cut_off {
            // It would hang on the probes too.
            bail!(Refusal::NoSearch);
        } else if log.is_empty() && plain.is_some_and(is_silent) {
            bail!(Refusal::Idle);
        }
        let fields = fields.map_or_else(|| self.work_out_fields(puzzle), Ok)?;
        Ok((find_search(&log, &fields, puzzle)?, fields))
    }

    /// The log counts as cut off if the run did not come to its end, for whatever reason.
    pub fn run(&mut self, puzzle: &Puzzle, max_operations: usize) -> anyhow::Result<(Log, Run)> {
        let [log_file, limit_file] = [LOG, LIMIT].map(|name| self.folder.path().join(name));
        fs::write(&log_file, "").map_err(cannot_use_folder)?;
        fs::write(limit_file, max_operations.to_string()).map_err(cannot_use_folder)?;
        let run = self.program.run(puzzle, self.limits, &|| false)?;

        let bytes = fs::read(log_file).map_err(cannot_use_folder)?;
        let mut log = Log::parse(&String::from_utf8_lossy(&bytes));
        log.is_cut_off |= run.was_stopped();
        Ok((log, run))
    }

    /// The puzzle itself may be tiny or symmetric, so it is the last resort.
    fn work_out_fields(&mut self, puzzle: &Puzzle) -> anyhow::Result<Fields> {
        let (mut refusal, probes) = (Refusal::NoQueue, probes(puzzle.problem()));
        let mut runs = Vec::new();
        for puzzle in probes.iter().chain([puzzle]) {
            let (log, _) = self.run(puzzle, PROBE_OPERATIONS)?;
            match infer_fields(&log, puzzle) {
                Ok(fields) => return Ok(fields),
                Err(Refusal::NoQueue) => {}
                Err(other) => refusal = other,
            }
            runs.push((log, puzzle));
        }
        Ok(infer_from_short_runs(&runs).ok_or(refusal)?)
    }
}

fn cannot_use_folder(error: io::Error) -> anyhow::Error {
    anyhow!(tr!("record.temporary", cause = text::io_cause(&error)))
}
