//! With the viewer on a real disk, no edit is lost, and nothing is overwritten unasked.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use mirrorbeam::problem::Problem;

use super::{Disk, DraftFolder, ProgressFile};
use crate::document::{Loaded, Text, WantedEnds};
use crate::viewer::drafts::Drafts;
use crate::viewer::drafts::memory::Memory;
use crate::viewer::tests::{User, file_of, key, launch, launch_text, lesson, own_lesson};
use crate::viewer::{Departure, Launch, Start};

/// Drafts and progress are kept in the folder.
fn user_in(launch: Launch, folder: &Path) -> User {
    let folder = Some(folder.to_owned());
    let drafts = Drafts::new(DraftFolder(folder.clone()));
    User::with(launch, Arc::new(Disk), drafts, Box::new(ProgressFile(folder)))
}

/// For a test that never starts the viewer again.
fn user_of(launch: Launch) -> User {
    User::with(launch, Arc::new(Disk), Drafts::new(Memory::default()), Box::new(ProgressFile(None)))
}

fn editing(rows: &str) -> User {
    user_of(Launch { start: Start::Edit, ..launch_text(rows) })
}

#[test]
fn a_save_asks_before_it_loses_anything() {
    let (folder, path) = file_of("3 1\nC.C\nanswer 0\n");
    let mut user = user_of(launch(&path));
    user.keys("e l Space C-s").shows("has notes").keys("Esc").shows("a.txt *");
    assert!(fs::read_to_string(&path).unwrap().contains("answer"));
    user.keys("C-s y").hides("a.txt *").keys("Space C-s").shows("Saved");
    fs::write(&path, "2 1\nCC\n").unwrap();
    user.keys("Space C-s").shows("has changed").keys("s");
    user.type_text(folder.path().join("b.txt").to_str().unwrap()).keys("Enter").shows("b.txt ·");
    assert_eq!(fs::read_to_string(&path).unwrap(), "2 1\nCC\n");
    user.keys("n Enter C-s").shows("Save as");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_file_and_the_edits() {
    let (_folder, path) = file_of("3 1\nC.C\n");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut user = user_of(launch(&path));
    user.keys("e l Space q s").shows("cannot write").keys("C-u");
    user.type_text(path.with_file_name("no/b.txt").to_str().unwrap())
        .keys("Enter")
        .shows("cannot write");
    assert_eq!(user.keys("Esc").shows("a.txt *").rows(), "C*C");
    assert_eq!(fs::read_to_string(&path).unwrap(), "3 1\nC.C\n");
}

#[test]
fn edits_that_were_given_up_are_not_offered_but_can_be_opened() {
    let (folder, path) = file_of("3 1\nC.C\n");
    let start = || user_in(launch(&path), &folder.path().join("drafts"));
    assert!(!start().keys("e l Space C-c").shows("Quit without saving?").keys("Esc u").has_quit());
    assert!(start().keys("e l Space q y").has_quit());
    let mut user = start();
    user.hides("Draft found").keys("o").type_text("draft").shows("a moment ago").keys("Enter");
    assert_eq!(user.shows("a.txt (recovered)").rows(), "C*C");
}

#[test]
fn edits_that_were_never_saved_are_offered_back_until_they_are_deleted() {
    let (folder, path) = file_of("3 1\nC.C\n");
    let start = || user_in(launch(&path), &folder.path().join("drafts"));
    let mut running = start();
    running.keys("e l Space");
    start().hides("Draft found");
    drop(running);
    start().shows("Draft found").shows("7 days").keys("Esc q");
    assert_eq!(start().keys("y").shows("a.txt *").keys("C-c C-c").rows(), "C*C");
    start().keys("d");
    start().hides("Draft found");
}

#[test]
fn no_run_of_text_confirms_anything() {
    for text in ["query", "qy", "qyyyy", "quay\n", "ㅂㅛ"] {
        let mut user = editing("C..C");
        user.keys("l Space").paste_as_keys(text);
        assert!(!user.has_quit() && user.rows().starts_with("C*"), "{text}");
    }
    assert!(!editing("C.C").keys("l Space q").paste_as_keys("yy").has_quit());
    editing("C.C").keys("l Space").paste_as_keys("nyy").shows("Unsaved edits");
    let mut user = editing("C.C");
    user.keys("l Space").viewer.receive(["q", "C-l", "y"].map(key).into());
    assert!(!user.wait(0.0).has_quit());
    // An undo in a text, and then a stroke, would put the undone edit beyond reach.
    assert_eq!(editing("C..C").keys("l Space").paste_as_keys("ul ").keys("u").rows(), "C*.C");
}

#[test]
fn a_draft_of_a_file_that_has_changed_since_says_so_and_asks_before_saving() {
    let (folder, path) = file_of("3 1\nC.C\n");
    let start = || user_in(launch(&path), &folder.path().join("drafts"));
    start().keys("e l Space C-c C-c");
    start().shows("Draft found").hides("has changed");
    fs::write(&path, "2 1\nCC\n").unwrap();
    let mut user = start();
    user.shows("The file has changed").keys("y C-s").shows("Overwrite?");
    assert_eq!(fs::read_to_string(&path).unwrap(), "2 1\nCC\n");
    user.keys("y");
    assert_eq!(fs::read_to_string(&path).unwrap(), "3 1\nC*C\n");
}

#[test]
fn a_draft_that_cannot_be_written_is_never_said_to_be_kept() {
    let (_folder, path) = file_of("3 1\nC.C\n");
    let mut user = user_in(launch(&path), &path.join("drafts"));
    user.keys("e l Space").shows("No draft is being kept");
    user.keys("C-c").shows("print the map").hides("next time").keys("C-c");
    let Some(Departure::QuitWithoutDraft(map, _)) = user.departure else {
        panic!("{:?}", user.departure)
    };
    assert_eq!(map.to_string(), "3 1\nC*C\n");
}

#[test]
fn edits_to_a_lessons_map_are_offered_back_with_that_map_alone() {
    let folder = tempfile::tempdir().unwrap();
    let start = |launch| user_in(launch, folder.path());
    let lesson = || start(own_lesson("[[page]]\nmap = 'detour'"));
    let rows = lesson().keys("Esc e j Space").shows(" *").keys("C-c C-c").rows();
    start(launch("sample")).hides("Draft found");
    assert_eq!(lesson().keys("Esc").shows("Draft found").keys("y").rows(), rows);
}

#[test]
fn a_new_map_never_goes_to_the_old_ones_file_however_it_is_undone() {
    let (_folder, path) = file_of("5 1\nC...C\n");
    let mut user = user_of(launch(&path));
    user.keys("e n Enter l Space n y 4 x 2 Enter u C-s").shows("Save as").keys("Esc");
    assert_eq!(fs::read_to_string(&path).unwrap(), "5 1\nC...C\n");
    user.keys("u u h*9 l Space C-s").shows("Saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), "5 1\nC*..C\n");
}

#[test]
fn a_map_of_ones_own_is_not_taken_for_a_lessons_task() {
    let mut user = user_of(own_lesson("[[page]]\nmap = 'detour'\ntask = { answer = 3 }"));
    user.keys("Esc Esc e n Enter l Space Esc t").shows("Unsaved edits");
}

#[test]
fn a_draft_that_was_restored_and_undone_can_still_be_opened() {
    let (folder, path) = file_of("3 1\nC.C\n");
    let start = || user_in(launch(&path), &folder.path().join("drafts"));
    start().keys("e l Space C-c C-c");
    assert!(start().keys("y u q").has_quit());
    assert_eq!(start().keys("o").type_text("a.txt").keys("Enter").rows(), "C*C");
}

#[cfg(unix)]
#[test]
fn a_device_is_no_place_to_save_edits() {
    editing("C.C")
        .keys("l Space C-s")
        .type_text("/dev/null")
        .keys("Enter")
        .shows("not an ordinary file");
}

#[test]
fn no_other_format_is_put_under_a_name_unasked() {
    for (name, problem, text) in [
        ("sheet.csv", "laser", "C,.,.\n.,.,C\n"),
        ("arena.map", "laser", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n"),
        ("sheet.tsv", "ripen", "3\t1\n1\t0\t0\n"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let loaded =
            Text::find(Some(&path), Problem::from_name(problem)).unwrap().load(WantedEnds::ANY);
        let mut user = user_of(Launch::new(loaded.unwrap()));
        let format = path.extension().unwrap().to_ascii_uppercase();
        user.keys("e l Space C-s").shows("Overwrite?").shows(format.to_str().unwrap()).keys("Esc");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        fs::remove_file(&path).unwrap();
        user.keys("C-s").shows("Save under this name?").keys("s Enter").shows("Saved");
        let saved = fs::read_to_string(path.with_extension("txt")).unwrap();
        assert_eq!((saved, path.exists()), (user.app().puzzle().to_string(), false));
    }
}

#[test]
fn a_typed_name_of_another_format_is_asked_about_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.CSV");
    let mut user = editing("C..C");
    user.keys("C-s").paste(path.to_str().unwrap()).keys("Enter").shows("Save under this name?");
    assert!(!path.exists());
    user.keys("y l Space C-s").shows("Saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), "4 1\nC*.C\n");
}

#[test]
fn a_draft_is_offered_neither_over_itself_nor_over_other_maps() {
    let (folder, path) = file_of("3 1\nC.C\n");
    let start = || user_in(launch(&path), &folder.path().join("drafts"));
    start().keys("e l Space C-c C-c");
    let mut user = start();
    user.shows("Draft found").keys("Esc o").type_text("draft").keys("Enter");
    user.shows("a.txt (recovered)").hides("Draft found");
    user.paste("C..C").shows("pasted").hides("Draft found");
    user.keys("o").type_text("rooms\n").shows("rooms-1").hides("Draft found");
    user.keys("o").paste(path.to_str().unwrap()).keys("Enter").shows("Draft found");
    drop(user);
    fs::write(&path, "3 1\nC*C\n").unwrap();
    start().hides("Draft found");
}

#[test]
fn edits_to_a_pasted_map_are_offered_at_the_same_start_and_nowhere_else() {
    let folder = tempfile::tempdir().unwrap();
    let start = |map| user_in(launch(map), folder.path());
    start("sample").keys("o").type_text("detour\n").paste("C..C").keys("e l Space C-c C-c");
    start("detour").hides("Draft found");
    let mut user = start("sample");
    user.shows("Draft found").keys("Esc m").select_problem("maze").keys("Enter m");
    user.select_problem("laser").keys("Enter").shows("sample.txt").hides("Draft found");
    drop(user);
    assert_eq!(start("sample").keys("y").rows(), "C*.C");
}

#[test]
fn a_new_map_is_offered_at_the_same_start_and_not_over_the_map_before_it() {
    for keys in ["e n Enter j Space", "e j Space n y Enter j Space"] {
        let folder = tempfile::tempdir().unwrap();
        let start = |map| user_in(launch(map), folder.path());
        let rows = start("sample").keys("o").type_text("detour\n").keys(keys).rows();
        start("detour").hides("Draft found");
        start("sample").keys("Esc o").type_text("detour\n").shows("detour").hides("Draft found");
        assert_eq!(start("sample").shows("new map, 30 wide × 15 high").keys("y").rows(), rows);
    }
}

#[test]
fn undoing_a_new_map_gives_the_draft_back_to_the_map_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let start = |map| user_in(launch(map), folder.path());
    let rows = start("sample").keys("o").type_text("detour\n").keys("e j Space n y Enter u").rows();
    start("sample").hides("Draft found");
    assert_eq!(start("detour").shows("Draft found").keys("y").rows(), rows);
}

#[test]
fn discarding_one_draft_offers_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let start = || user_in(launch("sample"), folder.path());
    start().paste("C..C").keys("e l Space");
    // Drafts are ordered by their files' dates, which are coarse.
    thread::sleep(Duration::from_millis(20));
    start().keys("Esc e h Space");
    start().shows("(sample.txt,").keys("d").shows("(pasted,").keys("d").hides("Draft found");
}

#[test]
fn clearing_says_how_to_undo_it_and_leaves_the_drawing_within_reach() {
    let (folder, path) = file_of("3 1\nC.C\n");
    let start = || user_in(launch(&path), &folder.path().join("drafts"));
    let mut user = start();
    user.keys("e Delete").hides("cleared").keys("l Space").click("clear");
    assert!(user.shows("cleared. Press u to undo").keys("q").has_quit());
    assert_eq!(start().keys("o").type_text("draft\n").rows(), "C*C");
}

#[test]
fn a_file_of_progress_that_cannot_be_read_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    for text in ["{ broken", r#"{"version": 2, "lessons": {}}"#] {
        fs::write(folder.path().join("progress.json"), text).unwrap();
        user_in(lesson("bfs"), folder.path())
            .shows("is not being saved")
            .keys("Enter")
            .hides("not being saved");
        assert_eq!(fs::read_to_string(folder.path().join("progress.json")).unwrap(), text);
    }
}

#[test]
fn a_draft_with_walled_corners_opens_and_is_saved_once_a_corner_is_open() {
    let (folder, path) = file_of("");
    fs::remove_file(&path).unwrap();
    let puzzle = Problem::from_name("dig").unwrap().read(b"3 2\n100\n001").unwrap();
    let start = |launch| user_in(launch, folder.path());
    start(Launch::new(Loaded::loose("5 17".to_owned(), puzzle))).keys("e l Space C-c C-c");

    let mut user = start(launch("sample"));
    user.keys("o").type_text("draft").keys("Enter");
    assert_eq!(user.app().puzzle().to_string(), "3 2\n110\n001\n");
    let save =
        |user: &mut User| _ = user.keys("C-s C-u").paste(path.to_str().unwrap()).keys("Enter");
    save(user.keys("e"));
    user.shows("Both corners are walls");
    assert!(!path.exists());
    save(user.keys("Esc Space"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "3 2\n010\n001\n");
}

#[test]
fn a_draft_remembers_its_problem() {
    let folder = tempfile::tempdir().unwrap();
    let start = |map| user_in(launch(map), folder.path());
    let edited = start("quarry").keys("e l l Space C-c C-c").app().puzzle().clone();
    assert_eq!(start("quarry").keys("y C-c C-c").app().puzzle(), &edited);
    assert_eq!(start("sample").keys("o").type_text("draft").keys("Enter").app().puzzle(), &edited);
}
