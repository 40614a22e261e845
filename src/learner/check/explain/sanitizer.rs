//! Finds the line of a crash in C or C++, by building again with the compiler's sanitizers.

use crate::learner::check::trial::{Trial, Verdict};
use crate::learner::run::build::Extras;
use crate::learner::run::command::Limits;
use crate::learner::run::language::Language;
use crate::learner::run::program::{Program, Subject};

/// Only what can crash a program is looked for, so that a harmless overflow is not blamed.
const FLAGS: &str = "-g -O0 -fno-sanitize-recover=all \
    -fsanitize=address,bounds,null,return,integer-divide-by-zero";
const OPTIONS: &str = "detect_leaks=0:handle_abort=1";
/// The sanitizers need several times the time and the memory of the program itself.
const OVERHEAD: u32 = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Finding {
    pub line: usize,
    /// In the sanitizer's own words, such as `heap-buffer-overflow`.
    pub cause: String,
}

/// `None` also where the compiler has no sanitizers.
pub fn sanitize(subject: &Subject, trial: &Trial, limits: Limits) -> Option<Finding> {
    let is_compiled = matches!(subject.language(), Language::C | Language::Cpp);
    if !is_compiled || trial.verdict() != Some(Verdict::Crash) {
        return None;
    }
    let environment = vec![("ASAN_OPTIONS", OPTIONS.into())];
    let extras = Extras { compiler_flags: FLAGS, environment, ..Extras::default() };
    let program = Program::of(subject, limits.megabytes, &extras).ok()?;
    let megabytes = limits.megabytes * u64::from(OVERHEAD);
    let limits = Limits { time: limits.time * OVERHEAD, megabytes };
    let run = program.run(&trial.puzzle, limits, &|| false).ok()?;
    finding_in(&run.stderr, &program.source()?.name)
}

fn finding_in(stderr: &str, file: &str) -> Option<Finding> {
    let report = stderr.lines().enumerate().find_map(|(number, line)| {
        let by_address = || line.split_once("ERROR: AddressSanitizer: ")?.1.split(' ').next();
        Some((number, line.split_once("runtime error: ").map(|found| found.1).or_else(by_address)?))
    });
    let ((first, cause), place) = (report?, format!("{file}:"));
    let line = stderr.lines().skip(first).find_map(|line| {
        let after = line.split_whitespace().find_map(|word| word.strip_prefix(&place));
        let after =
            after.or_else(|| Some(line.split_once(&place).filter(|_| file.contains(' '))?.1));
        after?.split(':').next()?.parse().ok()
    });
    Some(Finding { line: line?, cause: cause.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_the_first_of_the_learners_own_after_the_report_begins() {
        let stderr = "debug a.cpp:1\n==7==ERROR: AddressSanitizer: SEGV on unknown address\n\
                      #0 0x1 in f /usr/include/data.cpp:9\n#1 0x2 in main a.cpp:12:3\n";
        assert_eq!(finding_in(stderr, "a.cpp"), Some(Finding { line: 12, cause: "SEGV".into() }));
        let finding = finding_in("my a.c:4:9: runtime error: division by zero", "my a.c");
        assert_eq!(finding, Some(Finding { line: 4, cause: "division by zero".into() }));
    }
}
