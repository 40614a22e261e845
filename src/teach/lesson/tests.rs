use std::fmt::Write;

use super::*;

const OPENING: &str = "version = 1\ntitle = 'T'\n[[page]]\nmap = 'sample'\n";

fn refusal(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

fn course() -> impl Iterator<Item = Lesson> {
    (0..BUNDLED.len()).map(|place| Lesson::bundled(place).unwrap())
}

/// The snapshot holds every figure as the solver gives it, beside the sentence that states it.
#[test]
fn every_lesson_reads_as_its_transcript() {
    let mut transcript = String::new();
    for lesson in course() {
        writeln!(transcript, "# {}", lesson.title.get()).unwrap();
        for page in &lesson.pages {
            let algorithms = [Some(page.algorithm), page.versus].into_iter().flatten();
            let sides: Vec<_> = algorithms.map(|it| Recording::new(page.map.clone(), it)).collect();
            writeln!(transcript, "- {}", page.text(&sides)).unwrap();
            writeln!(transcript, "  ({})", crate::teach::narrate(sides[0].at(page.step))).unwrap();
            if let Some(Question { prompt, choices, right, why, .. }) = page.question(&sides) {
                writeln!(transcript, "  {prompt} {choices:?} = {}: {why}", right + 1).unwrap();
            }
        }
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_lesson_states_no_figure_that_the_solver_does_not_check() {
    for page in course().flat_map(|lesson| lesson.pages) {
        let (mut texts, mut checked) = (vec![&page.text], vec![0, 1]);
        match &page.activity {
            Activity::Choose { choices, why, .. } => texts.extend(choices.iter().chain([why])),
            Activity::Edit { task, solution, why } => {
                assert!(solution.is_some());
                checked.extend(task.mirrors.into_iter().chain(task.steps.map(|it| it.1)));
                texts.push(why);
            }
            Activity::Read | Activity::Predict(_) => {}
        }
        for Words { english, korean } in texts {
            assert!(english.is_empty() || english != korean, "{english} is not translated");
            let both = format!("{english} {korean}");
            let mut numbers =
                both.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
            assert!(numbers.all(|number| checked.contains(&number)), "{both}");
        }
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
        ("[[page]]\nmap = 'mine.txt'", "line 6: `map` takes a map's own text"),
        ("text = 5", "line 5: give a text"),
        ("text.fr = 'a'", "line 5: give a text"),
        ("algo = 'astar'", "line 5: there is no algorithm 'astar'"),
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
    assert!(refusal("title = 'T'").starts_with("line 1: a lesson starts with `version = 1`"));
    assert!(refusal("new = 1\nversion = 2").starts_with("line 2: this lesson is version 2"));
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
