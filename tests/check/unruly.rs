//! Programs that do anything but answer.

use std::fs::File;

use crate::sandbox::Sandbox;

/// Waits for every lingering process to die. They would sleep for ten minutes.
fn assert_none_lingers(sandbox: &Sandbox) {
    let lock = File::open(sandbox.path("lock")).unwrap();
    assert!(eventually(|| lock.try_lock().is_ok()), "a process was left running");
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..60_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    })
}

#[test]
fn an_endless_loop_and_an_endless_sleep_are_too_slow() {
    for how in ["spin", "linger"] {
        let failure = Sandbox::new().fails(&format!("--time-limit 0.05 -- UNRULY {how}"));
        assert_eq!(failure.is(&["timeout"], "").json["hint"], serde_json::Value::Null);
    }
}

#[test]
fn a_time_out_that_does_not_repeat_alone_blames_no_one() {
    let sandbox = Sandbox::new();
    sandbox.passes("--maps 5 -- UNRULY slow-once");
    assert!(sandbox.path("was-slow").exists());
}

#[test]
fn a_command_whose_runs_spoil_each_others_scratch_file_passes() {
    Sandbox::new().passes("--maps 20 -- UNRULY scratch-file");
}

#[test]
fn memory_counts_in_children_too() {
    for how in ["hog", "hog-in-a-child"] {
        let arguments = format!("--memory-limit 32 --time-limit 60 -- UNRULY {how}");
        Sandbox::new().fails(&arguments).is(&["memory"], "");
    }
}

#[test]
fn a_flood_is_stopped_and_shown_in_part() {
    let report = Sandbox::new().text("--maps 1 --time-limit 60 -- UNRULY flood", 1);
    assert!(report.contains("a flood of output") && report.len() < 3000, "{report}");
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    Sandbox::new().fails("-- UNRULY ignores-input").is(&["wrong"], "prints the same on all");
}

#[test]
fn different_answers_on_one_map_are_reported_as_such() {
    let failure = Sandbox::new().fails("--maps 1 -- UNRULY random");
    failure.is(&["wrong"], "answers differently on the same map");
    assert!(
        failure.json["also_got"].is_string() && failure.json["also_got"] != failure.json["got"]
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for arguments in ["--maps 1 -- UNRULY escapes", "--maps 1 --json -- UNRULY escapes"] {
        assert!(Sandbox::new().text(arguments, 1).contains("?[2J?]0;title??"));
    }
}

#[test]
fn debug_prints_are_named() {
    Sandbox::new().fails("--maps 1 -- UNRULY debug").is(&["wrong"], "The right number is there");
}

#[test]
fn giving_up_is_named_and_shrunk_as_giving_up() {
    let failure = Sandbox::new().fails("-- UNRULY gives-up");
    assert_eq!(
        failure.is(&["wrong"], "It prints -1, though this map has a route").json["got"],
        "-1"
    );
    assert!(failure.cells <= 12);
}

#[test]
fn a_crash_shows_its_last_lines() {
    let report = Sandbox::new().text("--maps 1 -- UNRULY crash", 1);
    assert!(report.contains("crashed (exit code 7)") && report.ends_with("  line 5000\n"));
}

#[test]
fn a_failure_on_large_maps_alone_is_named() {
    let failure = Sandbox::new().fails("--maps 79 -- UNRULY small-infinity");
    assert_eq!(failure.is(&["wrong"], "fails on a large one").json["got"], "60");
}

#[test]
fn a_failure_on_a_random_map_repeats_for_its_seed() {
    let [first, again, other] = [5, 5, 6]
        .map(|seed| Sandbox::new().fails(&format!("--seed {seed} -- UNRULY misses-four")).json);
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn children_and_daemons_are_killed_and_not_waited_for() {
    let sandbox = Sandbox::new();
    sandbox.passes("--maps 1 --time-limit 60 -- UNRULY children");
    assert_none_lingers(&sandbox);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_its_group_its_pipes_and_its_environment_is_killed() {
    let sandbox = Sandbox::new();
    sandbox.passes("--maps 1 --time-limit 60 -- UNRULY escapes-its-group");
    assert_none_lingers(&sandbox);
}

#[test]
fn white_space_before_the_answer_is_wrong_and_is_shown() {
    let failure = Sandbox::new().fails("--maps 1 -- UNRULY indented");
    assert_eq!(failure.is(&["wrong"], "white space comes before it").json["got"], "\n 0");
    let report = Sandbox::new().text("--maps 1 -- UNRULY indented", 1);
    assert!(report.contains(r#"Your program:  "\n 0""#), "{report}");
}

#[cfg(unix)]
#[test]
fn a_command_and_its_children_die_with_check_however_it_ends() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let sandbox = Sandbox::new();
        let mut check =
            sandbox.command("--maps 1 -- UNRULY lingers-with-children").spawn().unwrap();
        // Each of the three makes a file, once it holds the lock.
        assert!(eventually(|| sandbox.folder.path().read_dir().unwrap().count() == 4));
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert_eq!(check.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_none_lingers(&sandbox);
    }
}

#[cfg(unix)]
#[test]
fn a_source_that_is_running_leaves_no_process_and_no_file_however_check_ends() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    // Its child drops its environment, and holds a lock in the run's folder.
    let source = r#"fn main() {
        if std::env::args().len() == 1 {
            std::process::Command::new(std::env::args().next().unwrap()).arg("child").env_clear().status();
        }
        let lock = std::fs::File::create("new").unwrap();
        lock.lock().unwrap();
        std::fs::rename("new", "lock").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(600));
    }"#;
    for signal in [Signal::INT, Signal::KILL] {
        let sandbox = Sandbox::with("a.rs", source);
        let mut check = sandbox.command("a.rs --maps 1").spawn().unwrap();
        assert!(eventually(|| sandbox.file_of_a_run("lock").is_some()));
        let lock = File::open(sandbox.file_of_a_run("lock").unwrap()).unwrap();
        assert!(lock.try_lock().is_err());
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert_eq!(check.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(eventually(|| lock.try_lock().is_ok()), "a process was left running");
        assert!(eventually(|| sandbox.has_no_temporary_files()));
    }
}
