use std::collections::BTreeSet;
use std::fmt::Write;

use super::*;
use crate::course::Question;
use crate::timeline::Recording;

const OPENING: &str = "version = 1\ntitle = 'T'\n[[page]]\nmap = 'sample'\n";

fn refusal(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

fn course() -> impl Iterator<Item = Lesson> {
    crate::course::syllabus::lessons().map(|listed| listed.open().unwrap())
}

/// The snapshot holds every figure as the solver gives it, beside the sentence that states it.
#[test]
fn every_lesson_reads_as_its_transcript() {
    let mut transcript = String::new();
    for lesson in course() {
        writeln!(transcript, "# {}", lesson.title.get()).unwrap();
        for page in &lesson.pages {
            let sides: Vec<_> =
                page.algorithms().map(|algo| Recording::new(page.puzzle.clone(), algo)).collect();
            writeln!(transcript, "- {}", page.text(&sides)).unwrap();
            writeln!(transcript, "  ({})", crate::scene::narrate(sides[0].at(page.step))).unwrap();
            if let Some(Question { prompt, choices, right, why, .. }) = page.question(&sides) {
                writeln!(transcript, "  {prompt} {choices:?} = {}: {why}", right + 1).unwrap();
            }
        }
    }
    insta::assert_snapshot!(transcript);
}

/// Every text of a page that its author wrote.
fn texts(page: &Page) -> Vec<&Words> {
    let mut texts = vec![&page.text];
    match &page.activity {
        Activity::Choose { choices, why, .. } => texts.extend(choices.iter().chain([why])),
        Activity::Edit { why, .. } => texts.push(why),
        Activity::FindBug { bug, why } => texts.extend([&bug.code, why]),
        Activity::Read | Activity::Predict(_) | Activity::ByHand => {}
    }
    texts
}

#[test]
fn the_korean_quotes_the_same_figures_and_keeps_to_the_glossary() {
    for page in course().flat_map(|lesson| lesson.pages) {
        for Words { english, korean } in texts(&page) {
            assert!(english.is_empty() || english != korean, "{english} is not translated");
            let quoted = |text| figures::names(text).collect::<BTreeSet<_>>();
            assert_eq!(quoted(english), quoted(korean), "{korean}");
            for word in ["낡", "공짜", "싸다", "비싸", "비싼", " 싼", "길을", "길로"]
            {
                assert!(!korean.contains(word), "{korean}");
            }
        }
    }
}

#[test]
fn every_task_has_a_solution_and_every_bug_is_followed_by_its_counter_example() {
    for lesson in course() {
        for (at, page) in lesson.pages.iter().enumerate() {
            match &page.activity {
                Activity::Edit { solution, .. } => assert!(solution.is_some()),
                Activity::FindBug { .. } => {
                    let search = Recording::new(page.puzzle.clone(), page.algorithm);
                    assert_ne!(search.answer(), search.true_answer(), "{}", page.text.get());
                    let Activity::Edit { task, .. } = &lesson.pages[at + 1].activity else {
                        panic!("no task follows: {}", page.text.get())
                    };
                    assert_eq!(task.wrong, Some(page.algorithm));
                }
                _ => {}
            }
        }
    }
}

#[test]
fn every_unit_has_a_search_by_hand_and_a_bug_and_ends_with_writing() {
    let lessons: Vec<_> = crate::course::syllabus::lessons().collect();
    for unit in lessons.chunk_by(|one, next| one.unit_title() == next.unit_title()) {
        let pages: Vec<Page> =
            unit.iter().flat_map(|listed| listed.open().unwrap().pages).collect();
        assert!(pages.iter().any(|page| matches!(page.activity, Activity::ByHand)));
        assert!(pages.iter().any(|page| matches!(page.activity, Activity::FindBug { .. })));
        let last = pages.last().unwrap();
        let problem = last.puzzle.problem();
        for text in [&last.text.english, &last.text.korean] {
            assert!(text.contains(&format!("mirrorbeam start {problem} --in python")), "{text}");
            assert!(
                text.contains(&format!("check {problem}_{}.py --watch", problem.number())),
                "{text}"
            );
        }
    }
}

/// Progress is stored by these page numbers, so a change to them needs a migration of progress files.
#[test]
fn the_pages_that_earn_points_keep_their_numbers() {
    let line = |listed: crate::course::syllabus::BundledLesson| {
        let pages = listed.open().unwrap().pages.into_iter().enumerate();
        let earning: Vec<usize> =
            pages.filter(|(_, page)| page.earns_a_point()).map(|(number, _)| number).collect();
        format!("{} {earning:?}\n", listed.name)
    };
    insta::assert_snapshot!(crate::course::syllabus::lessons().map(line).collect::<String>());
}

#[test]
fn a_file_of_each_version_opens_whole() {
    for (name, expected) in [
        ("version-1", "laser read, read, predict, choose, edit, read"),
        ("version-2", "dig read, predict, choose, by hand, bug, edit, predict"),
    ] {
        let path = crate::common::case_path(&format!("lessons/{name}.toml"));
        let pages = read(&std::fs::read(path).unwrap()).unwrap().pages;
        let kind = |page: &Page| match page.activity {
            Activity::Read => "read",
            Activity::Predict(_) => "predict",
            Activity::Choose { .. } => "choose",
            Activity::ByHand => "by hand",
            Activity::FindBug { .. } => "bug",
            Activity::Edit { .. } => "edit",
        };
        let kinds: Vec<_> = pages.iter().map(kind).collect();
        assert_eq!(format!("{} {}", pages[0].puzzle.problem().name(), kinds.join(", ")), expected);
    }
}

#[test]
fn every_lesson_asks_at_least_twice() {
    for lesson in course() {
        let asks =
            |page: &&Page| matches!(page.activity, Activity::Choose { .. } | Activity::Predict(_));
        assert!(lesson.pages.iter().filter(asks).count() >= 2, "{}", lesson.title.get());
    }
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    for (rest, cause) in [
        ("txet = 'a'", "line 5: the lesson format has no such name (unknown field `txet`"),
        ("text = \"\\ \"", "line 5: double a backslash"),
        ("[[page]]\nmap = 'my.txt'", "line 6: `map` takes a map's own text"),
        ("text = 5", "line 5: give a text"),
        ("text.fr = 'a'", "line 5: give a text"),
        ("algo = 'astar'", "line 5: there is no algorithm 'astar'"),
        ("problem = 'chess'", "line 5: there is no problem 'chess'"),
        (
            "[[page]]\nproblem = 'maze'",
            "line 5: the first page, and any that changes the problem, needs",
        ),
        ("algo = 'bfs-per-cell'", "line 3: bfs-per-cell does not apply to laser"),
        ("algo = 'fifo'\nby_hand = true", "line 6: a search can be run by hand only"),
        ("bug = { line = 12, code = 'x' }", "line 5: give a line from 1 to 11"),
        ("bug = { line = 1, code = 'x' }\nask = 'end'", "line 3: a page has at most one of"),
        ("step = 85", "line 5: this search has only 84 steps"),
        ("step = -1", "line 5: a step is a number"),
        ("mark = [[8, 0]]", "line 5: (8,0) is off the map"),
        ("text = '{vs.steps}'", "line 3: this page has no figure {vs.steps}"),
        ("choices = ['a', 'b']\nanswer = 3", "line 6: give 2 to 9 `choices`"),
        ("choices = ['a', 'b']", "line 3: a page has at most one of"),
        ("step = 'last'\nask = 'end'", "line 6: the step after this page's has no such question"),
        ("task = { mirrors = 3 }", "line 5: the page's map meets this task already"),
        ("task = { mirrors = 4 }\nsolution = 'CC'", "line 6: this solution does not meet the task"),
        ("[[page]]\nmap = 'C.oC'", "line 6: in this map, line 1, column 3: 'o'"),
    ] {
        let refusal = refusal(&format!("{OPENING}{rest}"));
        assert!(refusal.starts_with(cause), "{rest}: {refusal}");
    }
    assert!(refusal("title = 'T'").starts_with("line 1: a lesson starts with `version = 2`"));
    assert!(refusal("new = 1\nversion = 3").starts_with("line 2: this lesson is version 3"));
    assert!(refusal(&format!("a = {}", "[".repeat(100_000))).starts_with("line 1: brackets"));
    assert!(refusal(&"#".repeat(read::MAX_BYTES + 1)).starts_with("past the limit"));
}

#[test]
fn a_file_from_windows_opens_and_its_escapes_are_harmless() {
    let text = format!("\u{feff}{OPENING}text = \"\"\"a\\u001b[2J\nb\"\"\"").replace('\n', "\r\n");
    assert_eq!(read(text.as_bytes()).unwrap().pages[0].text(&[]), "a?[2J\nb");
}

#[test]
fn a_lesson_of_endless_searches_is_refused() {
    let pages =
        "[[page]]\nmap = 'rings-24'\nalgo = 'cell-ties'\nvs = 'cell-ties'\n[[page]]\nmap = 'tie'\n";
    assert!(
        refusal(&format!("{OPENING}{}", pages.repeat(40))).starts_with("line 11: by this page")
    );
}

#[test]
fn the_searches_that_judge_a_task_count_toward_that_limit() {
    let first = "[[page]]\nmap = 'rings-24'\nalgo = 'cell-ties'\n";
    let tasks = "[[page]]\ntask = { steps = 2000000 }\n".repeat(90);
    assert!(refusal(&format!("{OPENING}{first}{tasks}")).starts_with("line 12: by this page"));
}

fn one_page(problem: &str, rows: &str, fields: &str) -> String {
    let page = format!("problem = '{problem}'\nmap = \"{rows}\"\n{fields}");
    format!("version = 2\ntitle = 'T'\n[[page]]\n{}", page.replace('/', "\\n"))
}

#[test]
fn a_page_that_starts_on_a_wall_is_still_checked() {
    for problem in ["maze", "break", "dig"] {
        let rows = if problem == "maze" { "2 2/01/11" } else { "2 2/10/00" };
        for (fields, line) in [
            ("step = 999", 6),
            ("text = '{nonsense}'", 3),
            ("text = '{vs.answer}'", 3),
            ("text = '{popped}'", 3),
            ("step = 'last'\nask = 'next-pop'", 7),
            ("task = { answer = 9, changes = 1 }\nsolution = \"1 1/1\"", 7),
        ] {
            let said = refusal(&one_page(problem, rows, fields));
            assert!(said.starts_with(&format!("line {line}:")), "{problem} {fields}: {said}");
        }
    }
    for fields in
        ["step = 6", "task = { steps = 1 }", "task = { answer = 5 }\nsolution = \"2 2/11/10\""]
    {
        assert!(read(one_page("dig", "2 2/10/00", fields).as_bytes()).is_err(), "{fields}");
    }
}

#[test]
fn a_page_that_was_right_with_a_free_start_still_opens() {
    for (problem, rows, fields) in [
        ("break", "1 3/110", "step = 3\ntext = '{answer} {moves} {cost}'"),
        ("break", "1 3/110", "step = 1\nask = 'cost'"),
        ("break", "2 2/00/00", "task = { answer = 4 }\nsolution = \"1 4/1100\""),
        ("dig", "2 2/10/00", "task = { answer = 1 }\nsolution = \"2 2/11/10\""),
        ("dig", "2 2/00/00", "task = { answer = 1 }\nsolution = \"2 2/11/10\""),
    ] {
        let lesson = read(one_page(problem, rows, fields).as_bytes());
        assert!(lesson.is_ok(), "{problem} {fields}: {lesson:?}");
    }
}
