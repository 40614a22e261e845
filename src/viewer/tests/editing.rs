use insta::assert_snapshot;
use mirrorbeam::map::Map;

use super::*;

fn mirrors_in(path: &Path) -> usize {
    mirrorbeam::solve(&fs::read_to_string(path).unwrap().parse::<Map>().unwrap()).unwrap().mirrors()
}

#[test]
fn the_beam_answers_every_stroke() {
    let mut user = sample();
    assert_snapshot!(
        "editor",
        user.keys("Right*5 e j j h h h Space").shows("3 → 2 mirrors").screen()
    );
    user.keys("u l l Space")
        .shows("3 mirrors → no beam")
        .keys("Space")
        .shows("no beam → 3 mirrors");
    user.keys("h h Space Esc").shows("step 0/").keys("End").shows("· 2 mirrors");
}

#[test]
fn the_pen_lines_and_rectangles_are_one_stroke_each() {
    let mut user = editing("C..../...../....C");
    assert_eq!(user.keys("l p l l j p").rows(), "C***./...*./....C");
    assert_eq!(user.keys("u h h h v j l h k l l v").rows(), "C..../***../....C");
    assert_eq!(user.keys("u k b j j h Enter").rows(), "C**../.**../.**.C");
    assert_eq!(user.keys("h b k l l l Esc").rows(), "C**../.**../.**.C");
    assert_eq!(user.keys("C-z").rows(), "C..../...../....C");
    assert_eq!(user.keys("C-y").rows(), "C**../.**../.**.C");
}

#[test]
fn whole_map_changes_undo_too() {
    let mut user = editing("C*./..C");
    for (keys, rows) in [
        ("]", ".C/.*/C."),
        ("m", ".*C/C.."),
        ("Delete", "C../..C"),
        ("g 2 x 1 Enter", "CC"),
        ("n 3 x 2 Right Enter", "C.../...C"),
    ] {
        assert_eq!(user.keys(keys).rows(), rows);
        assert_eq!(user.keys("u").rows(), "C*./..C");
    }
    user.keys("g 2 x 2 Enter").shows("A laser would have been cut off");
    user.keys("g 1 x 1 Enter").shows("room for two lasers").keys("Esc w");
    assert!(user.app().puzzle().source() > user.app().puzzle().target());
}

#[test]
fn a_laser_moves_by_key_or_by_drag_and_never_onto_the_other() {
    let mut user = editing("C*./.../..C");
    user.keys("Space").shows("A laser stands here").keys("t").shows("cannot be both");
    assert_eq!(user.keys("l s").rows(), ".C./.../..C");
    let [from, over, to] = [(0, 0), (0, 1), (1, 2)].map(|(row, col)| user.at(row, col));
    let left = Button::Left;
    user.keys("u").send([mouse(MouseAction::Press(left), from), mouse(MouseAction::Drag, over)]);
    assert_eq!(
        user.send([mouse(MouseAction::Drag, to), mouse(MouseAction::Release, to)]).rows(),
        ".*./..C/..C"
    );
}

#[test]
fn a_fast_drag_leaves_no_gap_and_a_lost_release_does_not_stick() {
    let mut user = editing("C..../...../....C");
    let [left, right, top] = [(1, 0), (1, 4), (0, 3)].map(|(row, col)| user.at(row, col));
    assert_eq!(user.drag(left, right).rows(), "C..../*****/....C");
    assert_eq!(
        user.drag(right, left).keys("u").drag_with(Button::Right, top, right).rows(),
        "C..../***../....C"
    );
    user.send([mouse(MouseAction::Press(Button::Left), top), mouse(MouseAction::Move, left)]);
    assert_eq!(user.keys("l").rows(), "C..*./***../....C");
}

#[test]
fn a_drag_draws_an_unbroken_wall_at_every_zoom() {
    let rows = format!("C{0}/{1}{0}C", ".".repeat(59), format!("{}/", ".".repeat(60)).repeat(58));
    for zooms in 0..8 {
        let mut user = editing(&rows);
        user.keys("z*9").keys(&format!("x*{zooms}"));
        let view = user.view();
        let y = view.area.y + view.area.height / 2;
        user.drag((view.area.x, y), (view.area.right() - 1, y));
        let row = view.cell_at((view.area.x, y).into()).row();
        let grid = user.app().puzzle().grid();
        assert!(view.cols.clone().all(|col| grid.is_wall(Cell::new(row, col))), "{zooms}");
    }
}

#[test]
fn a_six_mirror_map_is_built_and_saved_by_keyboard_alone() {
    let (_folder, path) = file_of("");
    let mut user = sample();
    user.keys("e n Enter l*5 v j*13 v l*5 j v k*13 v l*5 k v j*13 v l*5 j v k*13 v C-s");
    user.type_text(path.to_str().unwrap())
        .keys("Enter")
        .shows("already exists")
        .keys("y")
        .shows("30w×15h");
    assert!(mirrors_in(&path) >= 6);
    user.shows(&format!("· {} mirrors", mirrors_in(&path)));
}

#[test]
fn a_six_mirror_map_is_built_and_saved_by_mouse_alone() {
    let (_folder, path) = file_of("2 1\nCC\n");
    let mut user = open(&path);
    user.click("edit").click("resize");
    (0..28).for_each(|_| _ = user.click("wider"));
    (0..14).for_each(|_| _ = user.click("taller"));
    user.click("OK").shows("30w×15h").drag_cells((0, 1), (14, 29));
    for (col, top) in [(5, 0), (10, 1), (15, 0), (20, 1)] {
        user.click("line").drag_cells((top, col), (top + 13, col));
    }
    user.click("save").shows("Saved");
    assert!(mirrors_in(&path) >= 6);
    user.shows(&format!("· {} mirrors", mirrors_in(&path)));
}

#[test]
fn a_paste_loads_a_map_or_changes_nothing() {
    let mut user = sample();
    user.paste("3 1\rCqC\r").shows("line 2, column 2: 'q'").shows("sample.txt");
    user.paste("3 1\rC\x1bC").shows("'\\u{1b}'").paste("2 2\rC.\r.C").shows("pasted");
    user.keys("e l Space").paste("C.C").shows("Unsaved edits").keys("Esc");
    assert_eq!(user.rows(), "C*/.C");
    assert_eq!(user.paste("C.C").keys("y").rows(), "C.C");
}

#[test]
fn a_paste_that_comes_as_keys_runs_no_commands() {
    let mut user = sample();
    assert_eq!(user.paste_as_keys("equip\n3 1\nC*C\n").rows(), "C*C");
    assert!(!user.has_quit() && user.app().mode.editor().is_none());
}

#[test]
fn a_copy_is_in_the_judges_format_and_is_claimed_only_if_it_was_taken() {
    let mut user = editing("S#/.E");
    assert_eq!(user.keys("y").shows("Sent the map").computer.borrow().copied, ["2 2\nC*\n.C\n"]);
    user.computer.borrow_mut().refuses_copies = true;
    user.keys("y").hides("Sent the map").shows("If nothing pastes");
}

#[test]
fn the_picker_filters_previews_and_opens() {
    let (folder, _) = file_of("3 1\nCxC\n");
    let mut user = sample();
    user.keys("o")
        .type_text("deto")
        .shows("8 wide × 7 high · 2 mirrors")
        .keys("Enter")
        .shows("detour.txt");
    user.keys("o")
        .type_text("maze 9x7 5")
        .shows("9 wide × 7 high ·")
        .keys("Right Enter")
        .shows("maze-6 · 0-1 BFS · 9 wide");
    user.keys("o").type_text("maze 1x1").shows("at least 3x3").keys("C-u");
    user.paste(folder.path().to_str().unwrap())
        .keys("Enter")
        .shows("a.txt: line 2, column 2")
        .keys("Enter")
        .shows("Open a map");
    fs::write(folder.path().join("b.txt"), "CC").unwrap();
    user.keys("b Enter").shows("b.txt · 0-1 BFS · 2 wide");
}

#[test]
fn a_clicked_tool_waits_for_clicks_on_the_map() {
    let mut user = editing("C..../...../....C");
    assert_eq!(user.click("line").click_cell(1, 0).click_cell(1, 3).rows(), "C..../****./....C");
    assert_eq!(user.click("s     source").click_cell(0, 4).rows(), "....C/****./....C");
    assert_eq!(user.keys("u u").rows(), "C..../...../....C");
}

#[test]
fn a_stroke_recolours_the_map_and_leaves_the_old_beam_faint() {
    let mut user = editing("C..../...../....C");
    let ground = |user: &User, row, col| user.buffer[user.at(row, col)].bg;
    let before = ground(user.hides("┄").hides("┆"), 0, 2);
    assert_ne!(ground(user.keys("l Space"), 0, 2), before);
    user.keys("h j Space").shows("no beam").shows("┆");
}

#[test]
fn both_sides_are_edited_at_once_each_with_its_own_answer() {
    let mut user =
        User::new(Launch { versus: Some(Algorithm::Fifo), start: Start::Edit, ..launch("sample") });
    user.shows("zero-one  3 mirrors").shows("fifo  4 mirrors  fewest 3");
    user.keys("j j h h h Space").shows("zero-one  2 mirrors").shows("3 → 2 mirrors");
}

#[test]
fn leaving_the_editor_with_no_change_keeps_the_step() {
    let mut user = sample();
    user.keys("Right*20 e Esc").shows("step 20/84").keys("e h Space u Esc").shows("step 20/84");
    user.keys("e h Space Esc").shows("step 0/");
}

#[test]
fn the_what_if_marks_cells_and_tells_of_the_one_under_the_cursor() {
    let mut user = User::new(Launch { start: Start::Edit, ..launch("sample") });
    assert_snapshot!(
        "what_if",
        user.keys("d j j h h h").shows("Without this wall: 2 mirrors").screen()
    );
    user.keys("l l").shows("With a wall here: no beam").keys("d").hides("+1");
}

#[test]
fn on_a_large_map_the_answer_then_the_colours_then_the_what_if_arrive_from_the_background() {
    let mut user = User::new(Launch { start: Start::Edit, ..launch("city") });
    user.keys("d")
        .hold_work()
        .keys("l Space")
        .shows("solving…")
        .keys("l")
        .shows("Looking for the walls");
    user.let_work_go().hides("solving…").shows("Looking for the walls");
    user.let_work_go().let_work_go().hides("Looking for the walls");
}

#[test]
fn a_wrong_search_is_edited_with_its_own_answer_beside_the_true_one() {
    User::new(Launch { algorithm: Algorithm::Fifo, start: Start::Edit, ..launch("detour") })
        .shows("editing · 8 mirrors · fewest 2")
        .shows("true answer: 2 mirrors");
}

#[test]
fn choosing_a_tool_changes_nothing_with_either_button_on_any_grid() {
    use crate::viewer::model::command::Command;
    use crate::viewer::model::spot::{Spot, Target};
    let tool = |spot: &Spot| match spot.target {
        Target::Command(Command::Edit(tool)) if tool.is_tool() => Some((spot.area.x, spot.area.y)),
        _ => None,
    };
    // A graph's tools act at once, on what is selected.
    for &problem in Problem::ALL.iter().filter(|problem| !problem.board.is_graph()) {
        let mut user = first_map(problem);
        let drawn =
            user.resize(120, 36).keys("e").click_cell(0, 1).keys("j k").app().puzzle().clone();
        // Those of the bottom line are among them.
        let tools: Vec<(u16, u16)> =
            user.app().workspace.drawn.spots.iter().filter_map(tool).collect();
        assert!(tools.len() >= 2, "{problem}");
        for button in [Button::Left, Button::Right] {
            for &point in &tools {
                assert_eq!(user.drag_with(button, point, point).keys("j k").app().puzzle(), &drawn);
                user.keys("Esc").shows("editing");
            }
        }
    }
}

#[test]
fn a_clicked_tool_keeps_the_last_stroke_and_what_can_be_redone() {
    let mut user = editing("C..../...../....C");
    user.click_cell(1, 1).click_cell(1, 3).keys("u");
    for tool in ["p     pen", "Space wall", "v     line", "b     rect", "p     pen"] {
        assert_eq!(user.click(tool).rows(), "C..../.*.../....C");
    }
    assert_eq!(user.keys("r").rows(), "C..../.*.*./....C");
    assert_eq!(user.click("p     pen").drag_cells((1, 1), (1, 3)).rows(), "C..../...../....C");
}

#[test]
fn a_clicked_tool_cancels_an_unfinished_shape_and_keeps_a_pens_stroke() {
    let blank = "C..../...../....C";
    let mut user = editing(blank);
    assert_ne!(user.click("v     line").click_cell(1, 1).rows(), blank);
    assert_eq!(user.click("b     rect").rows(), blank);
    assert_ne!(user.keys("v l l").rows(), blank);
    assert_eq!(user.click("p     pen").rows(), blank);
    assert_eq!(user.keys("p h").click("v     line").rows(), "C..../..**./....C");
}

#[test]
fn a_clicked_end_is_named_in_the_advice() {
    let mut user = editing("C..../...../....C");
    user.click("s     source").shows("where the source should stand");
    user.click("t     target").shows("where the target should stand");
}
