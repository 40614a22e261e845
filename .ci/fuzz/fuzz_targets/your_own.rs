//! Any grid or graph that is read, with any character for a wall, reads back from its text.
//!
//! From the project's root, with cargo-fuzz installed:
//!
//!     mkdir -p .ci/fuzz/corpus/your_own
//!     cargo fuzz run --fuzz-dir .ci/fuzz --sanitizer none your_own \
//!         .ci/fuzz/corpus/your_own tests/cases/ordinary -- -max_total_time=600
#![no_main]

use libfuzzer_sys::fuzz_target;
use mirrorbeam::problem::{Problem, Puzzle};

fuzz_target!(|bytes: &[u8]| {
    let wall = bytes.last().map(|&byte| char::from(byte)).filter(char::is_ascii_graphic);
    for &problem in Problem::ALL.iter().filter(|problem| problem.judge_number().is_none()) {
        let Ok((mut cases, _)) = problem.read_parts(bytes, wall) else { continue };
        // Few random grids have both marks.
        let first = Some(cases[0].cell_of(0));
        (cases[0].source, cases[0].target) = (cases[0].source.or(first), cases[0].target.or(first));
        if let Ok(puzzle) = Puzzle::of_cases(problem, cases) {
            assert_eq!(problem.read(puzzle.to_string().as_bytes()), Ok(puzzle));
        }
    }
});
