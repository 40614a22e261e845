//! Any bytes are refused in harmless words, or read as a lesson whose every page can be shown.
//!
//! From the project's root, with cargo-fuzz installed:
//!
//!     mkdir -p .ci/fuzz/corpus/lesson
//!     cargo fuzz run --fuzz-dir .ci/fuzz --sanitizer none lesson \
//!         .ci/fuzz/corpus/lesson src/course/lessons -- -max_total_time=600
#![no_main]

/// Lessons belong to the program and not to the library, so its modules are compiled in here.
#[path = "../../../src"]
#[allow(dead_code, unused_imports, clippy::all)]
mod program {
    #[macro_use]
    pub mod words;
    pub mod course;
    pub mod document;
    pub mod scene;
    pub mod timeline;
}

use libfuzzer_sys::fuzz_target;
use program::{course, document, scene, timeline, words};

fn assert_harmless(text: &str) {
    assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
}

fuzz_target!(|bytes: &[u8]| match course::lesson::read(bytes) {
    Err(error) => assert_harmless(&format!("{error:#}")),
    Ok(lesson) => {
        assert_harmless(lesson.title.get());
        for page in &lesson.pages {
            let sides = [timeline::Recording::new(page.puzzle.clone(), page.algorithm)];
            assert_harmless(&page.text(&sides));
            if let Some(question) = page.question(&sides) {
                assert_harmless(&format!("{}{}", question.choices[question.right], question.why));
            }
        }
    }
});
