use std::fs;
use std::path::PathBuf;

use insta::assert_snapshot;
use mirrorbeam::map::Map;

use super::*;

fn editing(text: &str) -> Viewer {
    Viewer::new(Launch { start: Start::Edit, ..launch_text(&text.replace('/', "\n")) })
}

fn file_of(text: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, text).unwrap();
    (folder, path)
}

fn mirrors_in(path: &Path) -> usize {
    mirrorbeam::solve(&fs::read_to_string(path).unwrap().parse::<Map>().unwrap()).unwrap().mirrors()
}

#[test]
fn the_beam_answers_every_stroke() {
    let mut viewer = Viewer::new(launch("sample"));
    assert_snapshot!(
        "editor",
        viewer.keys("Right*5 e j j h h h Space").shows("3 → 2 mirrors").screen()
    );
    viewer.keys("u l l Space").shows("3 → no beam").keys("Space").shows("no beam → 3 mirrors");
    viewer.keys("h h Space Esc").shows("step 0/").keys("End").shows("· 2 mirrors");
}

#[test]
fn the_pen_lines_and_rectangles_are_one_stroke_each() {
    let mut viewer = editing("C..../...../....C");
    assert_eq!(viewer.keys("l p l l j p").rows(), "C***./...*./....C");
    assert_eq!(viewer.keys("u h h h v j l h k l l v").rows(), "C..../***../....C");
    assert_eq!(viewer.keys("u k b j j h Enter").rows(), "C**../.**../.**.C");
    assert_eq!(viewer.keys("h b k l l l Esc").rows(), "C**../.**../.**.C");
    assert_eq!(viewer.keys("C-z").rows(), "C..../...../....C");
    assert_eq!(viewer.keys("C-y").rows(), "C**../.**../.**.C");
}

#[test]
fn whole_map_changes_undo_too() {
    let mut viewer = editing("C*./..C");
    for (keys, rows) in [
        ("]", ".C/.*/C."),
        ("m", ".*C/C.."),
        ("Delete", "C../..C"),
        ("g 2 x 1 Enter", "CC"),
        ("n Right Enter", ""),
    ] {
        viewer.keys(keys);
        assert!(viewer.rows() == rows || viewer.app.map().grid().width() == 31, "{keys}");
        assert_eq!(viewer.keys("u").rows(), "C*./..C");
    }
    viewer.keys("g 2 x 2 Enter").shows("A laser would have been cut off");
    viewer.keys("g 1 x 1 Enter").shows("room for two lasers").keys("Esc w");
    assert!(viewer.app.map().source() > viewer.app.map().target());
}

#[test]
fn a_laser_moves_by_key_or_by_drag_and_never_onto_the_other() {
    let mut viewer = editing("C*./.../..C");
    viewer.keys("Space").shows("A laser stands here").keys("t").shows("cannot be both");
    assert_eq!(viewer.keys("l s").rows(), ".C./.../..C");
    let [from, over, to] = [(0, 0), (0, 1), (1, 2)].map(|(row, col)| viewer.at(row, col));
    let left = MouseButton::Left;
    viewer
        .keys("u")
        .send([mouse(MouseEventKind::Down(left), from), mouse(MouseEventKind::Drag(left), over)]);
    assert_eq!(
        viewer
            .send([mouse(MouseEventKind::Drag(left), to), mouse(MouseEventKind::Up(left), to)])
            .rows(),
        ".*./..C/..C"
    );
}

#[test]
fn a_fast_drag_leaves_no_gap_and_a_lost_release_does_not_stick() {
    let mut viewer = editing("C..../...../....C");
    let [left, right, top] = [(1, 0), (1, 4), (0, 3)].map(|(row, col)| viewer.at(row, col));
    assert_eq!(viewer.drag(left, right).rows(), "C..../*****/....C");
    assert_eq!(
        viewer.drag(right, left).keys("u").drag_with(MouseButton::Right, top, right).rows(),
        "C..../***../....C"
    );
    viewer.send([
        mouse(MouseEventKind::Down(MouseButton::Left), top),
        mouse(MouseEventKind::Moved, left),
    ]);
    assert_eq!(viewer.keys("l").rows(), "C..*./***../....C");
}

#[test]
fn a_drag_draws_an_unbroken_wall_at_every_zoom() {
    for zooms in 0..8 {
        let mut viewer = editing(&format!(
            "C{0}/{1}{0}C",
            ".".repeat(59),
            format!("{}/", ".".repeat(60)).repeat(58)
        ));
        viewer.keys("z*9").keys(&format!("x*{zooms}"));
        let view = viewer.app.view();
        let y = view.area.y + view.area.height / 2;
        viewer.drag((view.area.x, y), (view.area.right() - 1, y));
        let row = view.cell_at((view.area.x, y).into()).row();
        assert!(
            view.cols.clone().all(|col| viewer
                .app
                .map()
                .grid()
                .is_wall(mirrorbeam::map::Cell::new(row, col))),
            "{zooms}"
        );
    }
}

#[test]
fn a_six_mirror_map_is_built_and_saved_by_keyboard_alone() {
    let (_folder, path) = file_of("");
    let mut viewer = Viewer::new(launch("sample"));
    viewer.keys("e n Enter l*5 v j*13 v l*5 j v k*13 v l*5 k v j*13 v l*5 j v k*13 v C-s");
    viewer
        .type_text(path.to_str().unwrap())
        .keys("Enter")
        .shows("already exists")
        .keys("y")
        .shows("30×15");
    assert!(mirrors_in(&path) >= 6);
    viewer.shows(&format!("· {} mirrors", mirrors_in(&path)));
}

#[test]
fn a_six_mirror_map_is_built_and_saved_by_mouse_alone() {
    let (_folder, path) = file_of("2 1\nCC\n");
    let mut viewer = Viewer::new(launch(&path));
    viewer.click("edit").click("resize");
    (0..28).for_each(|_| _ = viewer.click("wider"));
    (0..14).for_each(|_| _ = viewer.click("taller"));
    let (from, to) = (viewer.click("OK").shows("30×15").at(0, 1), viewer.at(14, 29));
    viewer.drag(from, to);
    for (col, top) in [(5, 0), (10, 1), (15, 0), (20, 1)] {
        let (from, to) = (viewer.at(top, col), viewer.at(top + 13, col));
        viewer.click("line").drag(from, to);
    }
    viewer.click("save").shows("Saved");
    assert!(mirrors_in(&path) >= 6);
    viewer.shows(&format!("· {} mirrors", mirrors_in(&path)));
}

#[test]
fn a_paste_loads_a_map_or_changes_nothing() {
    let mut viewer = Viewer::new(launch("sample"));
    viewer.paste("3 1\rCqC\r").shows("line 2, column 2: 'q'").shows("sample.txt");
    viewer.paste("\x1b[2J C.C").hides("\x1b").paste("2 2\rC.\r.C").shows("pasted 2×2");
    viewer.keys("e l Space").paste("C.C").shows("Unsaved edits").keys("Esc");
    assert_eq!(viewer.rows(), "C*/.C");
    assert_eq!(viewer.paste("C.C").keys("y").rows(), "C.C");
}

#[test]
fn a_paste_that_comes_as_keys_runs_no_commands() {
    let mut viewer = Viewer::new(launch("sample"));
    let burst = "equip\r3 1\rC*C\r"
        .chars()
        .map(|it| if it == '\r' { key("Enter") } else { key(&it.to_string()) });
    viewer.script.batches.push_back(burst.collect());
    assert_eq!(viewer.wait(0.0).rows(), "C*C");
    assert!(!viewer.app.has_quit && viewer.app.editor.is_none());
}

#[test]
fn copying_gives_the_judges_format() {
    assert_eq!(
        editing("S#/.E").keys("y").script.effects,
        [Effect::Copy("2 2\nC*\n.C\n".to_owned())]
    );
}

#[test]
fn a_save_asks_before_it_loses_anything() {
    let (folder, path) = file_of("3 1\nC.C\nanswer 0\n");
    let mut viewer = Viewer::new(launch(&path));
    viewer.keys("e l Space C-s").shows("has notes").keys("Esc").shows("a.txt *");
    assert!(fs::read_to_string(&path).unwrap().contains("answer"));
    viewer.keys("C-s y").hides("a.txt *").keys("Space C-s").shows("Saved");
    fs::write(&path, "2 1\nCC\n").unwrap();
    viewer.keys("Space C-s").shows("has changed").keys("s");
    viewer
        .type_text(folder.path().join("b.txt").to_str().unwrap())
        .keys("Enter")
        .shows("b.txt 3×1");
    assert_eq!(fs::read_to_string(&path).unwrap(), "2 1\nCC\n");
    viewer.keys("n Enter C-s").shows("Save as");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_file_and_the_edits() {
    let (_folder, path) = file_of("3 1\nC.C\n");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut viewer = Viewer::new(launch(&path));
    viewer.keys("e l Space q s").shows("cannot write").keys("C-u");
    viewer
        .type_text(path.with_file_name("no/b.txt").to_str().unwrap())
        .keys("Enter")
        .shows("cannot write");
    assert_eq!(viewer.keys("Esc").shows("a.txt *").rows(), "C*C");
    assert_eq!(fs::read_to_string(&path).unwrap(), "3 1\nC.C\n");
}

#[test]
fn quitting_asks_and_giving_edits_up_deletes_their_draft() {
    let mut viewer = editing("C.C");
    let drafts = |viewer: &Viewer| fs::read_dir(viewer.folder.as_ref().unwrap()).unwrap().count();
    viewer.keys("l Space C-c").shows("Quit and lose them?").keys("Esc");
    assert!(!viewer.app.has_quit && drafts(&viewer) > 0);
    viewer.keys("q y");
    assert!(viewer.app.has_quit && drafts(&viewer) == 0);
}

#[test]
fn edits_that_were_never_saved_are_offered_back_until_they_are_deleted() {
    let (folder, path) = file_of("3 1\nC.C\n");
    let start = || Viewer::with_drafts(launch(&path), &folder.path().join("drafts"));
    let mut running = start();
    running.keys("e l Space");
    start().hides("Draft found");
    drop(running);
    start().shows("Draft found").keys("Esc q");
    assert_eq!(start().keys("y").shows("a.txt *").keys("C-c C-c").rows(), "C*C");
    start().keys("d");
    start().hides("Draft found");
}

#[test]
fn the_picker_filters_previews_and_opens() {
    let (folder, _) = file_of("3 1\nCxC\n");
    let mut viewer = Viewer::new(launch("sample"));
    viewer.keys("o").type_text("deto").shows("8×7 · 2 mirrors").keys("Enter").shows("detour.txt");
    viewer.keys("o").type_text("maze 9x7 5").shows("9×7 ·").keys("Right Enter").shows("maze-6 9×7");
    viewer.keys("o").type_text("maze 1x1").shows("at least 3x3").keys("C-u");
    viewer
        .paste(folder.path().to_str().unwrap())
        .keys("Enter")
        .shows("a.txt: line 2, column 2")
        .keys("Enter")
        .shows("Open a map");
    fs::write(folder.path().join("b.txt"), "CC").unwrap();
    viewer.keys("b Enter").shows("b.txt 2×1");
}

#[test]
fn a_clicked_tool_waits_for_clicks_on_the_map() {
    let mut viewer = editing("C..../...../....C");
    let [left, right, top] = [(1, 0), (1, 3), (0, 4)].map(|(row, col)| viewer.at(row, col));
    assert_eq!(
        viewer.click("line").drag(left, left).drag(right, right).rows(),
        "C..../****./....C"
    );
    assert_eq!(viewer.click("s     source").drag(top, top).rows(), "....C/****./....C");
    assert_eq!(viewer.keys("u u").rows(), "C..../...../....C");
}
