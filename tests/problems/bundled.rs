//! The maps in `maps/PROBLEM/`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use mirrorbeam::Search;
use mirrorbeam::problem::{Problem, Puzzle};

use super::oracle;

/// Each map of a problem, with its name and its text.
fn bundled(problem: Problem) -> Vec<(String, String, Puzzle)> {
    let maps = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps");
    let folder = if problem == Problem::LASER { maps } else { maps.join(problem.name()) };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let open = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let puzzle = problem.read(text.as_bytes()).unwrap();
        (path.file_stem().unwrap().to_string_lossy().into_owned(), text, puzzle)
    };
    paths.filter(|path| path.is_file()).map(|path| open(&path)).collect()
}

fn new_problems() -> impl Iterator<Item = Problem> {
    Problem::ALL.iter().copied().filter(|&problem| problem != Problem::LASER)
}

#[test]
fn a_name_belongs_to_one_map() {
    let mut names = HashSet::new();
    for (name, ..) in Problem::ALL.iter().copied().flat_map(bundled) {
        assert!(names.insert(name.clone()), "{name}");
    }
}

#[test]
fn every_map_is_legal_small_and_solved() {
    for (name, text, puzzle) in new_problems().flat_map(bundled) {
        let problem = puzzle.problem();
        assert!(puzzle.is_legal(), "{name}");
        assert!(puzzle.grid().width() <= 11 && puzzle.grid().height() <= 8, "{name}");
        assert_eq!(
            puzzle.answer().0.concat(),
            (oracle::of(problem.name()).answers)(&text),
            "{name}"
        );
        for &algorithm in problem.algorithms() {
            assert!(Search::of(&puzzle, algorithm).count() < 20_000, "{name} {algorithm}");
        }
    }
}

#[test]
fn every_algorithm_that_can_be_wrong_is_wrong_on_some_map() {
    for problem in new_problems() {
        for &algorithm in problem.algorithms() {
            let is_wrong =
                |puzzle: &Puzzle| puzzle.case_answer_by(algorithm) != Ok(puzzle.case_answer());
            let is_caught = bundled(problem).iter().any(|(_, _, puzzle)| is_wrong(puzzle));
            assert_eq!(is_caught, !problem.is_always_right(algorithm), "{problem} {algorithm}");
        }
    }
}
