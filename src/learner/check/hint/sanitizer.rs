//! Finds the line of a crash in C or C++, by building again with the compiler's sanitizers.

use crate::learner::run::{Extras, Language, Limits, Program, Subject};
use crate::learner::trial::{Trial, Verdict, excerpt};

/// Only what can crash a program is looked for, so that a harmless overflow is not blamed.
const FLAGS: &str = "-g -O0 -fno-sanitize-recover=all \
    -fsanitize=address,bounds,null,return,integer-divide-by-zero";
const OPTIONS: &str = "detect_leaks=0:handle_abort=1";
/// The sanitizers need several times the time and the memory of the program itself.
const OVERHEAD: u32 = 4;

pub struct Finding {
    pub line: usize,
    pub hint: String,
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
    let (line, cause) = line_and_cause(&run.stderr, &program.source()?.name)?;
    Some(Finding { line, hint: tr!("check.hint.sanitizer", line = line, cause = excerpt(cause)) })
}

/// The cause is in the sanitizer's own words, such as `heap-buffer-overflow`.
fn line_and_cause<'a>(stderr: &'a str, file: &str) -> Option<(usize, &'a str)> {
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
    Some((line?, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_the_first_of_the_learners_own_after_the_report_begins() {
        let stderr = "debug a.cpp:1\n==7==ERROR: AddressSanitizer: SEGV on unknown address\n\
                      #0 0x1 in f /usr/include/data.cpp:9\n#1 0x2 in main a.cpp:12:3\n";
        assert_eq!(line_and_cause(stderr, "a.cpp"), Some((12, "SEGV")));
        let finding = line_and_cause("my a.c:4:9: runtime error: division by zero", "my a.c");
        assert_eq!(finding, Some((4, "division by zero")));
    }
}
