//! The sheet of marks, as a teacher keeps it.

use std::fs;

use encoding_rs::{EUC_KR, WINDOWS_1252};
use tempfile::TempDir;

use crate::{RELEASED, check, folder_of, records};

/// A right `laser` solution that needs no tool but Rust.
pub const PASSES: &str = include_str!("../programs/right.rs");
const FAILS_TO_COMPILE: &str = "oops";

fn class_with_sheet(sheet: impl AsRef<[u8]>) -> TempDir {
    let folder = folder_of(&[("class/김.rs", PASSES), ("class/lee.rs", FAILS_TO_COMPILE)]);
    fs::write(folder.path().join("marks.csv"), sheet).unwrap();
    folder
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_late_file_is_added_to_a_sheet_of_the_first_version_which_stays_whole() {
    let folder = class_with_sheet(RELEASED);
    check(&folder, "class/김.rs --csv marks.csv", 0);
    assert_eq!(text(&folder, "marks.csv"), format!("{RELEASED}class/김.rs,laser,pass,,,,\r\n"));
}

#[test]
fn rows_are_updated_by_name_however_a_spreadsheet_saved_them_and_all_else_is_kept() {
    let sheet = |verdict: &str, problem: &str| {
        format!(
            "1반 과제,,,,,,,,\r\n\
             학번,verdict,name,problem,메모,input,expected,output,hint\r\n\
             ,,,,,,,,\r\n\r\n\r\n\
             007,{verdict},.\\class\\김.rs,{problem},\"늦게 냄\n-1점\",,,,,past the titles\r\n\
             008,pass,class/gone.py,maze,=1+1,,,'-1,\r\n\
             ,=COUNTA(B4:B5),합계\r\n"
        )
    };
    let (before, after) = (sheet("wrong", "laser"), format!("\u{feff}{}", sheet("pass", "laser")));
    let utf16 = format!("\u{feff}{}", before.replace(',', "\t"));
    for (saved, delimiter) in [
        (format!("\u{feff}{before}").into_bytes(), ","),
        (before.replace("\r\n", "\n").into_bytes(), ","),
        (EUC_KR.encode(&before).0.into_owned(), ","),
        (before.replace(',', ";").into_bytes(), ";"),
        (utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(), "\t"),
    ] {
        let folder = class_with_sheet(saved);
        check(&folder, "class/김.rs --csv marks.csv", 0);
        assert_eq!(text(&folder, "marks.csv"), after.replace(',', delimiter));
    }
}

#[test]
fn a_row_is_found_from_another_folder_and_a_removed_column_comes_back_past_the_notes() {
    let folder = class_with_sheet("name,verdict\nclass/김.rs,wrong,a note\n");
    let mut check = crate::command(&folder, "김.rs ./김.rs --csv ../marks.csv");
    assert!(check.current_dir(folder.path().join("class")).output().unwrap().status.success());
    let expected = "\u{feff}name,verdict,,problem,input,expected,output,hint\r\n\
                    class/김.rs,pass,a note,laser,,,,\r\n";
    assert_eq!(text(&folder, "marks.csv"), expected);
}

#[cfg(unix)]
#[test]
fn no_file_name_can_take_a_classmates_row() {
    let apart = "class/\u{1100}\u{1175}\u{11b7}.rs";
    let folder = class_with_sheet("");
    for name in [apart, r"class/z\..\김.rs"] {
        fs::write(folder.path().join(name), FAILS_TO_COMPILE).unwrap();
    }
    check(&folder, "class/김.rs class --csv marks.csv", 1);
    let rows = records(&text(&folder, "marks.csv"));
    // A Mac keeps one file for both spellings of a name.
    assert_eq!(rows.len(), folder.path().join("class").read_dir().unwrap().count());
    assert_eq!(&rows[0][2], if rows.len() == 4 { "pass" } else { "error" });
}

#[test]
fn a_forgotten_flag_or_a_fault_of_the_computer_replaces_no_grade() {
    let sheet =
        "\u{feff}name,problem,verdict,input,expected,output,hint\r\nkim.rs,maze,pass,,,,\r\n";
    let sheet = format!("{sheet}1261_lee.rs,maze,pass,,,,\r\n");
    let folder = folder_of(&[("kim.rs", "oops"), ("1261_lee.rs", PASSES), ("marks.csv", &sheet)]);
    check(&folder, "kim.rs 1261_lee.rs --csv marks.csv", 2);
    for variables in [&["PATH"][..], &["TMPDIR", "TMP"]] {
        let mut check = crate::command(&folder, "kim.rs --problem maze --csv marks.csv");
        check.envs(variables.iter().map(|name| (name, folder.path().join("gone"))));
        assert_eq!(check.output().unwrap().status.code(), Some(1));
    }
    assert_eq!(text(&folder, "marks.csv"), sheet);
    check(&folder, "kim.rs --problem maze --csv marks.csv", 1);
    assert_eq!(&records(&text(&folder, "marks.csv"))[0][2], "error");
}

#[test]
fn text_that_a_teacher_typed_in_our_columns_moves_aside_once() {
    let titles = "\u{feff}name,problem,verdict,input,expected,output,hint";
    let folder =
        class_with_sheet(format!("{titles}\r\nclass/김.rs,laser,B+,,,,-10 for being late\r\n"));
    for _ in 0..2 {
        check(&folder, "class/김.rs --csv marks.csv", 0);
        let row = "class/김.rs,laser,pass,,,,,\"B+\n-10 for being late\"";
        assert_eq!(text(&folder, "marks.csv"), format!("{titles},earlier\r\n{row}\r\n"));
    }
}

#[test]
fn files_of_one_name_in_two_folders_get_a_row_each() {
    let folder = folder_of(&[("first/kim.rs", PASSES), ("second/kim.rs", FAILS_TO_COMPILE)]);
    for inside in ["first", "second", "first"] {
        let mut check = crate::command(&folder, ". --csv ../marks.csv");
        check.current_dir(folder.path().join(inside)).output().unwrap();
    }
    let rows = records(&text(&folder, "marks.csv").replace('\\', "/"));
    let marks: Vec<[&str; 2]> = rows.iter().map(|row| [&row[0], &row[2]]).collect();
    assert_eq!(marks, [["first/kim.rs", "pass"], ["second/kim.rs", "error"]]);
}

#[test]
fn a_sheet_that_cannot_be_written_or_read_is_left_alone_and_the_results_go_beside_it() {
    let in_another_encoding = WINDOWS_1252.encode("name,verdict\r\na.py,Grüße\r\n").0.into_owned();
    for (sheet, is_locked, rows) in
        [(RELEASED.as_bytes(), true, 5), (&in_another_encoding, false, 2)]
    {
        let folder = class_with_sheet(sheet);
        let path = folder.path().join("marks.csv");
        fs::write(folder.path().join("marks-2.csv"), "the teacher's").unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(is_locked);
        fs::set_permissions(&path, permissions).unwrap();

        let [table, notes] = check(&folder, "class --csv marks.csv", 1);
        assert!(
            table.contains("1 of 2 passed") && notes.contains("results are in marks-3.csv"),
            "{notes}"
        );
        assert_eq!(records(&text(&folder, "marks-3.csv")).len(), rows);
        assert_eq!(fs::read(path).unwrap(), sheet);
        assert_eq!(text(&folder, "marks-2.csv"), "the teacher's");
    }
}

#[test]
fn a_sheet_that_is_open_in_a_spreadsheet_gets_a_copy_that_saving_it_cannot_undo() {
    let folder = class_with_sheet(RELEASED);
    fs::write(folder.path().join(".~lock.marks.csv#"), "").unwrap();
    let [_, notes] = check(&folder, "class --csv marks.csv", 1);
    assert!(notes.contains("is open in a spreadsheet"), "{notes}");
    assert_eq!(records(&text(&folder, "marks-2.csv")).len(), 5);
    assert_eq!(text(&folder, "marks.csv"), text(&folder, "marks-2.csv"));
}

/// Grades two programs, and calls `meanwhile` while the second hangs.
#[cfg(unix)]
fn while_grading(folder: &TempDir, meanwhile: impl FnOnce(&std::process::Child)) {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let hangs = "fn main() { loop { std::thread::park() } }";
    fs::write(folder.path().join("class/slow.rs"), hangs).unwrap();
    let mut check = crate::Command::new(env!("CARGO_BIN_EXE_mirrorbeam"));
    let words = "check class/lee.rs class/slow.rs --problem laser --maps 1 --time-limit 2 --trust";
    check.args(words.split(' ')).args(["--csv", "marks.csv"]).current_dir(folder);
    let mut child = check.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.nth(1).unwrap().unwrap().starts_with("class/lee.rs"));
    meanwhile(&child);
    child.wait().unwrap();
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_old_rows_and_the_grades_so_far() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = class_with_sheet(RELEASED);
    while_grading(&folder, |check| kill_process(Pid::from_child(check), Signal::INT).unwrap());
    let sheet = text(&folder, "marks.csv");
    assert!(sheet.starts_with(RELEASED) && &records(&sheet)[3][0] == "class/lee.rs", "{sheet}");
}

#[cfg(unix)]
#[test]
fn saving_and_closing_the_sheet_during_the_run_loses_neither_its_note_nor_a_grade() {
    let folder = class_with_sheet(RELEASED);
    let (lock, saved) = (folder.path().join("~$marks.csv"), format!("{RELEASED},,,,,,a note\r\n"));
    fs::write(&lock, "").unwrap();
    while_grading(&folder, |_| {
        fs::write(folder.path().join("marks.csv"), &saved).unwrap();
        fs::remove_file(lock).unwrap();
    });
    let sheet = text(&folder, "marks.csv");
    assert!(sheet.starts_with(&saved) && records(&sheet).len() == 6, "{sheet}");
    assert!(!folder.path().join("marks-2.csv").exists());
}
