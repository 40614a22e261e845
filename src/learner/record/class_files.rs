//! Points a compiled Java program at the subclasses in `java/`.
//!
//! A class file holds each name as its length and then its letters. `recording/` is as long as
//! `java/util/`, so one can be written over the other and nothing else has to move.

use std::path::Path;
use std::{fs, io};

use crate::learner::run::java;

const THEIRS: &[u8; 10] = b"java/util/";
const OURS: &[u8; 10] = b"recording/";
const QUEUES: [&str; 4] = ["ArrayDeque", "LinkedList", "PriorityQueue", "Stack"];

/// Changes every class under a folder, except the subclasses themselves.
pub fn use_recorded_queues(folder: &Path) -> io::Result<()> {
    for (name, file, bytes) in java::classes(folder, "")? {
        if !name.starts_with("recording.") {
            fs::write(file, renamed(bytes))?;
        }
    }
    Ok(())
}

fn renamed(mut class: Vec<u8>) -> Vec<u8> {
    for at in 0..class.len() {
        let names_a_queue =
            |rest: &[u8]| QUEUES.iter().any(|name| rest.starts_with(name.as_bytes()));
        if class[at..].strip_prefix(THEIRS).is_some_and(names_a_queue) {
            class[at..][..OURS.len()].copy_from_slice(OURS);
        }
    }
    class
}
