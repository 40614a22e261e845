//! Any text in a list, a string or a comment is refused in harmless words, or reads back once it is read.
//!
//! From the project's root, with cargo-fuzz installed:
//!
//!     mkdir -p .ci/fuzz/corpus/source_code
//!     cargo fuzz run --fuzz-dir .ci/fuzz --sanitizer none source_code \
//!         .ci/fuzz/corpus/source_code tests/cases/ordinary -- -max_total_time=600
#![no_main]

use libfuzzer_sys::fuzz_target;
use mirrorbeam::problem::Problem;

fuzz_target!(|text: &str| {
    let list = format!("grid = [[{text}]];");
    let string = format!("text = \"\"\"{text}\"\"\"");
    let comment = format!("// {}", text.replace('\n', "\n// "));
    for code in [list, string, comment] {
        for problem in Problem::ALL {
            match problem.read(code.as_bytes()) {
                Ok(puzzle) => {
                    assert_eq!(problem.read(format!("{puzzle:#}").as_bytes()), Ok(puzzle))
                }
                Err(error) => {
                    let is_harmful = |symbol: char| symbol.is_control() && symbol != '\n';
                    assert!(!error.to_string().contains(is_harmful), "{error:?}");
                }
            }
        }
    }
});
