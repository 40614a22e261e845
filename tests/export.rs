//! `export`, run as a user would run it, with its files read back.
#![cfg(feature = "app")]

use std::fs;
use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use mirrorbeam::map::{Cell, Grid, Map};
use tempfile::TempDir;
use tiny_skia::Pixmap;

struct Folder(TempDir);

struct Run {
    code: Option<i32>,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn run(&self, arguments: &[&str]) -> Run {
        let mut command = cargo_bin_cmd!("mirrorbeam");
        command.current_dir(self.0.path()).env("LC_ALL", "en_US.UTF-8");
        let output = command.arg("export").args(arguments).output().unwrap();
        assert_eq!(output.stdout, b"");
        Run { code: output.status.code(), stderr: String::from_utf8(output.stderr).unwrap() }
    }

    fn export(&self, line: &str) -> Run {
        self.run(&line.split(' ').collect::<Vec<_>>())
    }

    fn png(&self, name: &str) -> Pixmap {
        Pixmap::load_png(self.path(name)).unwrap()
    }

    /// All the text of an SVG, which must be well formed and hold none but our elements.
    fn svg_text(&self, name: &str) -> String {
        let file = fs::read_to_string(self.path(name)).unwrap();
        let document = roxmltree::Document::parse(&file).unwrap();
        let ours =
            ["svg", "title", "defs", "g", "use", "path", "rect", "polyline", "text", "image"];
        let elements = || document.descendants().filter(|node| node.is_element());
        assert!(elements().all(|element| ours.contains(&element.tag_name().name())));
        elements().filter_map(|element| element.text()).collect::<Vec<_>>().join(" ")
    }

    fn gif(&self, name: &str) -> Film {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(fs::File::open(self.path(name)).unwrap()).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = vec![0; 4 * width * usize::from(decoder.height())];
        let mut delays = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            delays.push(frame.delay);
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0)
            {
                let place = 4 * ((top + at / across) * width + left + at % across);
                screen[place..place + 4].copy_from_slice(pixel);
            }
        }
        Film { repeat: decoder.repeat(), delays, screen }
    }
}

/// A GIF, played to its end.
struct Film {
    repeat: gif::Repeat,
    delays: Vec<u16>,
    screen: Vec<u8>,
}

#[test]
fn an_svg_shows_the_last_step_unless_another_is_asked_for() {
    let folder = Folder::new();
    let run = folder.export("sample -o last.svg");
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    let text = folder.svg_text("last.svg");
    assert!(text.contains("step 84/84") && text.contains("3 mirrors"), "{text}");

    folder.export("sample -o stale.SVG --step 12 --lang ko");
    let text = folder.svg_text("stale.SVG");
    assert!(text.contains("단계 12/84") && text.contains("건너뜁니다"), "{text}");
}

#[test]
fn a_png_has_the_width_and_the_theme_asked_for() {
    let folder = Folder::new();
    folder.export("tie -o dark.png --width 333");
    folder.export("tie -o mono.png --theme mono");
    let (dark, mono) = (folder.png("dark.png"), folder.png("mono.png"));
    assert_eq!((dark.width(), mono.width()), (333, 1400));
    assert!(dark.pixels()[0].red() < 50 && mono.pixels()[0].red() == 255);
    assert!(
        mono.pixels()
            .iter()
            .all(|pixel| pixel.red() == pixel.green() && pixel.red() == pixel.blue())
    );
}

#[test]
fn a_gif_loops_holds_its_last_frame_and_ends_on_the_picture_of_that_step() {
    let folder = Folder::new();
    folder.export("sample -o part.gif --steps 17..20 --seconds 1.5 --width 400 --caption Mine");
    let film = folder.gif("part.gif");
    assert_eq!((film.repeat, film.delays), (gif::Repeat::Infinite, vec![50, 50, 50, 300]));

    folder.export("sample -o end.png --step 20 --width 400 --caption Mine");
    let still = folder.png("end.png");
    assert_eq!(film.screen.len(), still.data().len());
    let errors = film.screen.iter().zip(still.data()).map(|(gif, png)| gif.abs_diff(*png));
    assert!(errors.max() < Some(32));
}

#[test]
fn a_long_search_is_sampled_and_the_same_every_time() {
    let folder = Folder::new();
    for name in ["one.gif", "two.gif"] {
        folder.export(&format!("city -o {name} --seconds 0.5 --width 200 --vs rays"));
    }
    assert_eq!(folder.gif("one.gif").delays, [10, 10, 10, 10, 10, 300]);
    assert!(fs::read(folder.path("one.gif")).unwrap() == fs::read(folder.path("two.gif")).unwrap());
}

#[test]
fn a_large_map_makes_a_small_svg() {
    let folder = Folder::new();
    let mut grid = Grid::new(1500, 300).unwrap();
    grid.cells().for_each(|cell| grid.set_wall(cell, cell.row() * cell.col() % 7 == 3));
    let map = Map::new(grid, Cell::new(0, 0), Cell::new(0, 1499)).unwrap();
    fs::write(folder.path("wide.txt"), map.to_string()).unwrap();
    folder.export("wide.txt -o wide.svg");
    assert!(folder.svg_text("wide.svg").contains("1500 wide × 300 high"));
    assert!(fs::metadata(folder.path("wide.svg")).unwrap().len() < 200_000);
}

#[test]
fn a_wrong_answer_is_corrected_in_the_picture_and_on_stderr() {
    let folder = Folder::new();
    let run = folder.export("sample -o both.svg --vs fifo");
    assert_eq!(run.code, Some(0));
    assert!(run.stderr.contains("fifo gives 4 mirrors"), "{}", run.stderr);
    assert!(folder.svg_text("both.svg").contains("answer is 3 mirrors"));
}

#[test]
fn a_search_that_is_cut_off_is_drawn_and_is_an_error() {
    let folder = Folder::new();
    let run = folder.export("rings-24 -o rings.svg --algo cell-ties");
    assert_eq!(run.code, Some(2));
    assert!(run.stderr.contains("cut off"), "{}", run.stderr);
    let text = folder.svg_text("rings.svg");
    assert!(text.contains("cut off") && text.contains("96 mirrors"), "{text}");
}

#[test]
fn a_map_with_no_beam_is_drawn_like_any_other() {
    let folder = Folder::new();
    assert_eq!(folder.export("sealed -o sealed.svg").code, Some(0));
    assert!(folder.svg_text("sealed.svg").contains("no beam"));
}

#[test]
fn each_problem_is_drawn_with_its_own_question_and_answer() {
    let folder = Folder::new();
    for (map, question, answer) in [
        ("courtyard", "Fewest cells", "15 cells"),
        ("crate", "Days until", "9 days"),
        ("hops", "Fewest seconds", "4 seconds"),
        ("escape", "Fewest minutes", "9 minutes"),
        ("shortcut", "breaking one wall", "17 cells"),
        ("quarry", "Fewest walls", "5 walls"),
        ("portals", "Fewest seconds", "1 second"),
        ("one-way", "Least cost from", "costs 0 5 2 6 6"),
        ("fetch-it", "to an exit", "35 moves"),
        ("three-floors", "Days until", "6 days"),
    ] {
        assert_eq!(folder.export(&format!("{map} -o a.svg")).code, Some(0), "{map}");
        let text = folder.svg_text("a.svg");
        assert!(text.contains(question) && text.contains(answer), "{text}");
    }
}

#[test]
fn a_case_can_be_chosen() {
    let folder = Folder::new();
    assert_eq!(folder.export("grotto -o a.svg --case 2").code, Some(0));
    assert!(folder.svg_text("a.svg").contains("case 2 of 2"));
}

#[test]
fn the_names_of_nodes_stay_text_and_what_the_font_lacks_is_reported() {
    let folder = Folder::new();
    fs::write(folder.path("g.txt"), "<b>& 대전 2\n대전 鏡 3\n").unwrap();
    let run = folder.export("g.txt --problem graph -o a.svg --step 1");
    assert!(run.stderr.contains("nodes' names") && run.stderr.contains("U+93E1"), "{}", run.stderr);
    assert!(folder.svg_text("a.svg").contains("<b>&"));
    assert_eq!(folder.export("g.txt --problem graph -o a.gif --vs bfs").code, Some(0));
    assert_eq!(folder.gif("a.gif").delays.len(), 4);
}

#[test]
fn the_smallest_searches_make_films_too() {
    let folder = Folder::new();
    for (map, frames) in [("all-green", 1), ("one-cell", 2), ("standstill", 2)] {
        assert_eq!(folder.export(&format!("{map} -o a.gif --width 200")).code, Some(0), "{map}");
        assert_eq!(folder.gif("a.gif").delays.len(), frames, "{map}");
    }
}

#[test]
fn a_slide_is_16_by_9_in_every_format() {
    let folder = Folder::new();
    folder.export("hops -o a.png --slide");
    assert_eq!((folder.png("a.png").width(), folder.png("a.png").height()), (1920, 1080));
    folder.export("sample -o a.svg --slide --vs fifo");
    let svg = fs::read_to_string(folder.path("a.svg")).unwrap();
    assert!(svg.contains(r#"width="1280" height="720""#));
    folder.export("escape -o a.gif --slide --width 208");
    assert_eq!(folder.gif("a.gif").screen.len(), 4 * 208 * 117);
}

#[test]
fn the_code_and_the_frontier_are_left_out_when_asked() {
    let folder = Folder::new();
    for shape in ["", " --slide"] {
        for (flags, expected) in [
            ("", [true, true]),
            (" --no-code", [false, true]),
            (" --no-frontier", [true, false]),
            (" --no-code --no-frontier", [false, false]),
        ] {
            folder.export(&format!("sample -o a.svg --step 20{shape}{flags}"));
            let text = folder.svg_text("a.svg");
            let shown = ["pop_front", "11 at cost 1"].map(|part| text.contains(part));
            assert_eq!(shown, expected, "{shape}{flags}");
        }
    }
}

#[test]
fn a_bare_map_has_its_question_and_its_caption_and_nothing_of_the_search() {
    let folder = Folder::new();
    // The search of `all-green` is over before its first step.
    for (map, question) in [("sealed", "Fewest mirrors"), ("all-green", "Days until")] {
        let run = folder.export(&format!("{map} -o a.svg --bare --caption Name:"));
        assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
        let text = folder.svg_text("a.svg");
        assert!(text.contains(question) && text.contains("Name:"), "{text}");
        for part in ["step", "BFS", "cost", "beam", "never", "popped"] {
            assert!(!text.contains(part), "{part} in {text}");
        }
    }
}

#[test]
fn a_range_makes_a_numbered_picture_of_each_step_all_of_one_size() {
    let folder = Folder::new();
    folder.export("sample -o bfs.v2.png --steps 8..12 --width 300");
    let heights = ["08", "09", "10", "11", "12"]
        .map(|step| folder.png(&format!("bfs.v2-{step}.png")).height());
    assert_eq!((heights, folder.files()), ([heights[0]; 5], 5));

    folder.export("pinball -o a.svg --steps 99..100");
    assert!(folder.svg_text("a-099.svg").contains("step 99/"));
    assert!(folder.svg_text("a-100.svg").contains("step 100/"));
}

#[test]
fn too_many_numbered_pictures_are_refused() {
    let folder = Folder::new();
    let run = folder.export("pinball -o a.svg --steps ..200");
    assert!(run.stderr.contains("201 pictures, and the most is 200"), "{}", run.stderr);
    assert_eq!((run.code, folder.files()), (Some(2), 0));
}

#[test]
fn a_caption_stays_text_in_an_svg() {
    let folder = Folder::new();
    folder.run(&["tie", "-o", "a.svg", "--caption", "</text><script>&x;]]>\u{1}\u{ffff}"]);
    assert!(folder.svg_text("a.svg").contains("</text><script>&x;]]>??"));
}

// Windows allows none of these characters in a name.
#[cfg(unix)]
#[test]
fn a_name_stays_text_in_an_svg() {
    let (folder, name) = (Folder::new(), "<svg onload=\"x\">&'\u{1b}.txt");
    fs::write(folder.path(name), "C.C").unwrap();
    folder.run(&[name, "-o", "a.svg"]);
    assert!(folder.svg_text("a.svg").contains("<svg onload=\"x\">&'?.txt"));
}

#[test]
fn a_caption_that_cannot_be_drawn_whole_is_reported() {
    let folder = Folder::new();
    let stderr = |caption: &str| folder.run(&["tie", "-o", "a.svg", "--caption", caption]).stderr;
    assert_eq!(stderr("거울 3개 → 끝\n-1"), "");
    assert!(stderr("거울 鏡").contains("鏡 (U+93E1)"));
    assert!(stderr(&"long ".repeat(500)).contains("cut short"));
}

#[test]
fn bad_flags_are_refused_with_the_cause_before_anything_is_written() {
    let folder = Folder::new();
    for (flags, cause) in [
        ("-o a.jpg", ".svg, .png or .gif"),
        ("-o png", ".svg, .png or .gif"),
        ("-o a.png --step 85", "ends at step 84"),
        ("-o a.gif --steps 3..85", "no step 85"),
        ("-o a.gif --steps 90..", "no step 90"),
        ("-o a.gif --steps 84..", "nothing to play"),
        ("-o a.gif --steps 9..3", "after the first"),
        ("-o a.gif --steps 3..3", "after the first"),
        ("-o a.gif --steps 3-9", "such as 10..40"),
        ("-o a.gif --step 3", "use --steps"),
        ("-o a.svg --steps 1..3 --step 2", "not both"),
        ("-o a.svg --steps 80..85", "no step 85"),
        ("-o a.png --slide --width 1000", "multiple of 16, such as 1008"),
        ("-o a.png --bare --step 3", "--step cannot go with it"),
        ("-o a.png --bare --vs fifo", "--vs cannot go with it"),
        ("-o a.png --seconds 3", "--seconds is for a GIF"),
        ("-o a.gif --seconds 0", "from 0.1 to 600"),
        ("-o a.gif --seconds NaN", "from 0.1 to 600"),
        ("-o a.png --width 0", "from 200 to 4096"),
        ("-o a.png --width 99999999", "from 200 to 4096"),
        ("-o missing/a.png", "no such file or folder"),
    ] {
        let run = folder.export(&format!("sample {flags}"));
        assert!(run.stderr.contains(cause), "{flags}: {}", run.stderr);
        assert_eq!((run.code, folder.files()), (Some(2), 0), "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_other() {
    let folder = Folder::new();
    fs::write(folder.path("a.gif"), "old").unwrap();
    let within_a_quota = r#"trap '' XFSZ; ulimit -f 8; exec "$0" export sample -o a.gif"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", within_a_quota, env!("CARGO_BIN_EXE_mirrorbeam")]);
    assert_eq!(shell.current_dir(folder.0.path()).output().unwrap().status.code(), Some(2));
    assert_eq!((fs::read(folder.path("a.gif")).unwrap(), folder.files()), (b"old".to_vec(), 1));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_file() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    let folder = Folder::new();
    let mut export = Command::new(env!("CARGO_BIN_EXE_mirrorbeam"));
    export.args(["export", "city", "-o", "a.gif", "--seconds", "600"]);
    let mut child = export.current_dir(folder.0.path()).spawn().unwrap();
    while folder.files() == 0 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().signal(), folder.files()), (Some(2), 0));
}

#[test]
fn both_sides_say_that_they_were_cut_off() {
    let flags = ["rings-24", "-o", "a.svg", "--algo", "cell-ties", "--vs", "cell-ties"];
    assert_eq!(Folder::new().run(&flags).stderr.matches("cut off").count(), 2);
}
