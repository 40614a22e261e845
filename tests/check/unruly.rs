//! Programs that do anything but answer.

use std::fs::File;

use crate::bench::Bench;

/// Waits for every lingering process to die. They would sleep for ten minutes.
fn assert_none_lingers(bench: &Bench) {
    let lock = File::open(bench.path("lock")).unwrap();
    assert!(soon(|| lock.try_lock().is_ok()), "a process was left running");
}

fn soon(holds: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    })
}

#[test]
fn an_endless_loop_and_an_endless_sleep_are_too_slow() {
    for how in ["spin", "linger"] {
        let found = Bench::new().fails(&format!("--time-limit 0.05 -- UNRULY {how}"));
        assert_eq!(found.is(&["timeout"], "").json["hint"], serde_json::Value::Null);
        assert!(found.cells < 7 * 8);
    }
}

#[test]
fn a_time_out_that_does_not_repeat_alone_blames_no_one() {
    let bench = Bench::new();
    bench.passes("--maps 5 -- UNRULY slow-once");
    assert!(bench.path("was-slow").exists());
}

#[test]
fn memory_counts_in_children_too() {
    for how in ["hog", "hog-in-a-child"] {
        let arguments = format!("--memory-limit 32 --time-limit 60 -- UNRULY {how}");
        Bench::new().fails(&arguments).is(&["memory"], "");
    }
}

#[test]
fn a_flood_is_stopped_and_shown_in_part() {
    let report = Bench::new().text("--maps 1 --time-limit 60 -- UNRULY flood", 1);
    assert!(report.contains("a flood of output") && report.len() < 3000, "{report}");
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    Bench::new().fails("-- UNRULY deaf").is(&["wrong"], "prints the same on all");
}

#[test]
fn different_answers_on_one_map_are_reported_as_such() {
    let found = Bench::new().fails("--maps 1 -- UNRULY random");
    found.is(&["wrong"], "answers differently on the same map");
    assert!(found.json["also_got"].is_string() && found.json["also_got"] != found.json["got"]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for arguments in ["--maps 1 -- UNRULY escapes", "--maps 1 --json -- UNRULY escapes"] {
        assert!(Bench::new().text(arguments, 1).contains("?[2J?]0;title??"));
    }
}

#[test]
fn debug_prints_are_named() {
    Bench::new().fails("--maps 1 -- UNRULY debug").is(&["wrong"], "The right number is there");
}

#[test]
fn giving_up_is_named_and_shrunk_as_giving_up() {
    let found = Bench::new().fails("-- UNRULY gives-up");
    assert_eq!(found.is(&["wrong"], "no beam").json["got"], "-1");
    assert!(found.cells <= 12);
}

#[test]
fn a_crash_shows_its_last_lines() {
    let report = Bench::new().text("--maps 1 -- UNRULY crash", 1);
    assert!(report.contains("crashed (exit code 7)") && report.ends_with("  line 5000\n"));
}

#[test]
fn a_failure_on_large_maps_alone_is_named() {
    let found = Bench::new().fails("--maps 79 -- UNRULY small-infinity");
    assert_eq!(found.is(&["wrong"], "INF").json["got"], "30");
}

#[test]
fn a_failure_on_a_random_map_repeats_for_its_seed() {
    let [first, again, other] = [5, 5, 6]
        .map(|seed| Bench::new().fails(&format!("--seed {seed} -- UNRULY stops-at-five")).json);
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn children_and_daemons_are_killed_and_not_waited_for() {
    let bench = Bench::new();
    bench.passes("--maps 1 --time-limit 60 -- UNRULY children");
    assert_none_lingers(&bench);
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_process_and_no_file() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM] {
        let bench = Bench::new();
        let (unruly, folder) = (crate::bench::unruly(), bench.folder.path());
        let start = format!("std::process::Command::new({unruly:?}).current_dir({folder:?})");
        let source = format!("fn main() {{ {start}.arg(\"linger\").status(); }}");
        std::fs::write(bench.path("a.rs"), source).unwrap();

        let mut check = bench.command("a.rs --time-limit 600").spawn().unwrap();
        assert!(soon(|| bench.path("lock").exists()) && !bench.is_tidy());
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert_eq!(check.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(bench.is_tidy());
        assert_none_lingers(&bench);
    }
}
