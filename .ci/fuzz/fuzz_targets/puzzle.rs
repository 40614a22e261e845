//! Each problem refuses any bytes in harmless words, or reads a puzzle that reads back from its text.
//!
//! From the project's root, with cargo-fuzz installed:
//!
//!     mkdir -p .ci/fuzz/corpus/puzzle
//!     cargo fuzz run --fuzz-dir .ci/fuzz --sanitizer none puzzle \
//!         .ci/fuzz/corpus/puzzle maps -- -max_total_time=600
#![no_main]

use libfuzzer_sys::fuzz_target;
use mirrorbeam::problem::Problem;

fuzz_target!(|bytes: &[u8]| {
    // The laser's reader has a target of its own.
    for problem in Problem::ALL.iter().filter(|&&problem| problem != Problem::LASER) {
        match problem.read(bytes) {
            Ok(puzzle) => assert_eq!(problem.read(format!("{puzzle:#}").as_bytes()), Ok(puzzle)),
            Err(error) => {
                let is_harmful = |symbol: char| symbol.is_control() && symbol != '\n';
                assert!(!error.to_string().contains(is_harmful), "{error:?}");
            }
        }
    }
});
