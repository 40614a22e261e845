//! The right solution and the common wrong ones, in the three languages that learners use most.

use crate::bench::{Bench, has, making, program};

/// Enough for every fixed map, small and large.
const ALL_KINDS: &str = "--maps 79";

fn is_caught_and_shrunk(file: &str, mistake: &str, hint: &str) {
    // A hint takes many runs and does not depend on the language, so the slow JVM is spared it.
    let (maps, hint) = if file.ends_with(".java") { ("--maps 19", "") } else { (ALL_KINDS, hint) };
    let found = Bench::with(file, making(mistake, file)).fails(&format!("{file} {maps}"));
    assert!(found.is(&["wrong", "crash"], hint).cells <= 12, "{found:?}");
}

fn blows_up_on_rings(file: &str) {
    let bench = Bench::with(file, making("ties-again", file));
    let found = bench.fails(&format!("{file} {ALL_KINDS} --time-limit 1 --memory-limit 32"));
    // Which limit comes first, and so whether growth can be timed, depends on the machine.
    let map = found.is(&["timeout", "memory"], "").json["map"].as_str().unwrap();
    assert!(map.contains(".*...*...*.") || map.contains("*.*\n...\n.*.\n...\n"), "{found:?}");
}

macro_rules! in_language {
    ($language:ident, $tool:literal, $file:literal) => {
        mod $language {
            use super::*;

            in_language!($tool:
                the_right_solution_passes =>
                    Bench::with($file, making("none", $file)).passes(&format!("{} {ALL_KINDS}", $file)),
                no_heading_in_the_state => is_caught_and_shrunk($file, "no-heading", "`cell-strict`"),
                visited_on_push => is_caught_and_shrunk($file, "visit-on-push", "`visit-on-push`"),
                a_plain_queue => is_caught_and_shrunk($file, "plain-queue", "plain queue"),
                swapped_sides => is_caught_and_shrunk($file, "swapped-sides", "only on square maps"),
                off_by_one => is_caught_and_shrunk($file, "off-by-one", "always one too many"),
                ties_pushed_again => blows_up_on_rings($file)
            );
        }
    };
    ($tool:literal: $($name:ident => $test:expr),*) => {
        $(#[test]
        fn $name() {
            if has($tool) {
                $test
            }
        })*
    };
}

in_language!(python, "python3", "solution.py");
in_language!(cpp, "g++", "solution.cpp");
in_language!(java, "javac", "Solution.java");

#[test]
fn one_cost_per_cell_on_a_plain_queue_is_not_taken_for_visiting_on_push() {
    if has("g++") {
        let found = Bench::with("a.cpp", program("queue_per_cell.cpp")).fails("a.cpp --maps 79");
        found.is(&["wrong"], "a variant of `cell-strict`");
    }
}

#[test]
fn rays_that_stop_short_are_not_taken_for_visiting_on_push_alone() {
    if has("python3") {
        let found = Bench::with("a.py", program("short_rays.py")).fails("a.py --maps 79");
        found.is(&["wrong"], "Three mistakes").is(&["wrong"], "stopping a ray");
    }
}

#[test]
fn a_mistake_is_recognised_in_a_search_from_the_second_laser() {
    if has("python3") {
        is_caught_and_shrunk("solution.py", "no-heading-from-the-second", "`cell-strict`");
    }
}
