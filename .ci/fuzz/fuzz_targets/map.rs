//! Any bytes are refused in harmless words, or read as a map that reads back from its own text.
//!
//! From the project's root, with cargo-fuzz installed:
//!
//!     mkdir -p .ci/fuzz/corpus/map
//!     cargo fuzz run --fuzz-dir .ci/fuzz --sanitizer none map \
//!         .ci/fuzz/corpus/map tests/cases -- -max_total_time=600
#![no_main]

use libfuzzer_sys::fuzz_target;
use mirrorbeam::map::{Map, read};

fuzz_target!(|bytes: &[u8]| match read(bytes) {
    Err(error) => {
        let text = error.to_string();
        assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
    }
    Ok(reading) => {
        let Some((source, target)) = reading.ends() else { return };
        // The judge's format has no way to say that the later end is the source.
        let map = Map::new(reading.into_grid(), source.min(target), source.max(target)).unwrap();
        assert_eq!(map.to_string().parse(), Ok(map));
    }
});
