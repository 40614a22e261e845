//! A program for a learner to finish: the input is read, and the pseudocode is left as its steps.
//!
//! Each language has a file of pieces in `starter/`, and `%{name}` in one piece stands for another.
//! A table in that file is a part, such as `edge_list` or `heap`, whose pieces take the place of the
//! general ones. A problem's `starter.toml` lists its `parts`, and then has pieces of its own.

use mirrorbeam::problem::{Asks, Problem};
use mirrorbeam::{Algorithm, FrontierKind};
use toml::{Table, Value};

use crate::scene::code::{CodeLine, pseudocode};
use crate::scene::words::{frontier_word, question};
use crate::words::text::{Language, wrap};

/// Each problem that has a `starter.toml`, with its text. `build.rs` gathers them.
static OWN_FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/starters.rs"));

/// With its indent and its comment sign, a note fits in 80 columns.
const NOTE_COLUMNS: usize = 68;
const INDENT: &str = "    ";

/// A programming language that has starters.
#[derive(Clone, Copy)]
pub struct Template {
    pub name: &'static str,
    /// Those that its files may have, the usual one first.
    pub extensions: &'static [&'static str],
    comment: &'static str,
    pieces: &'static str,
}

impl Template {
    pub const ALL: [Self; 3] = [
        Self {
            name: "python",
            extensions: &["py"],
            comment: "#",
            pieces: include_str!("starter/python.toml"),
        },
        Self {
            name: "cpp",
            extensions: &["cpp", "cc", "cxx"],
            comment: "//",
            pieces: include_str!("starter/cpp.toml"),
        },
        Self {
            name: "java",
            extensions: &["java"],
            comment: "//",
            pieces: include_str!("starter/java.toml"),
        },
    ];

    /// The source of a problem's starter, with its comments in the user's language.
    pub fn starter(self, problem: Problem) -> String {
        let own = OWN_FILES.iter().find(|(name, _)| *name == problem.name());
        let own = parse(own.map_or("", |(_, text)| text));
        let mut pieces = parse(self.pieces);
        for part in parts_named_by(&own) {
            pieces.extend(section(&pieces, part));
        }
        pieces.extend(section(&own, self.name));
        let comments = self.notes(problem).into_iter().chain(self.steps(problem));
        pieces.extend(comments.map(|(name, text)| (name.to_owned(), text.into())));
        expand("frame", &pieces) + "\n"
    }

    /// The comments that say what the program has, and what it is to do.
    fn notes(self, problem: Problem) -> Vec<(&'static str, String)> {
        let mut question = question(problem);
        if Language::current() == Language::Korean && problem.judge_number().is_some() {
            question.insert_str(0, &format!("[{}] ", say!(problem, "title")));
        }
        let title = match problem.judge_number() {
            Some(number) => {
                tr!("start.title", problem = problem, number = number, question = question)
            }
            None => tr!("start.title_with_no_judge", problem = problem, question = question),
        };
        // A recursion has no frontier of its own, but the BFS that follows it has.
        let algorithm = Some(problem.default_algorithm()).filter(|first| !first.is_recursive());
        let algorithm = algorithm.unwrap_or(Algorithm::Bfs);
        let frontier = if algorithm.frontier() == FrontierKind::Heap {
            tr!(&format!("start.heap.{}", self.name))
        } else {
            let calls = tr!(&format!("start.calls.{}", self.name));
            tr!("start.frontier", frontier = frontier_word(algorithm), calls = calls)
        };
        let notes = [
            ("title", title),
            ("about_input", say!(problem, "start.input")),
            ("about_table", say!(problem, "start.table")),
            ("about_frontier", frontier),
            ("about_ending", say!(problem, "start.ending")),
            ("about_depth", tr!("start.depth")),
            ("about_second_search", tr!("start.second_search")),
        ];
        let as_comment = |text: &str| {
            let lines = wrap(text, NOTE_COLUMNS).into_iter();
            Vec::from_iter(lines.map(|line| format!("{} {line}", self.comment))).join("\n")
        };
        notes.map(|(name, text)| (name, as_comment(&text))).into()
    }

    /// The pseudocode as comments, numbered through the whole file.
    fn steps(self, problem: Problem) -> Vec<(&'static str, String)> {
        let mut numbers = 1..;
        let mut as_comments = |lines: Vec<CodeLine>| {
            let steps = lines.iter().zip(&mut numbers).map(|(line, number)| {
                let indent = INDENT.repeat(line.depth - lines[0].depth);
                format!("{indent}{} TODO {number}: {}\n", self.comment, line.text)
            });
            Vec::from_iter(steps).join("\n")
        };
        runs_of_steps(problem).into_iter().map(|(name, lines)| (name, as_comments(lines))).collect()
    }
}

/// The lines of pseudocode that a learner writes, by the piece that they fill.
fn runs_of_steps(problem: Problem) -> Vec<(&'static str, Vec<CodeLine>)> {
    let algorithm = problem.default_algorithm();
    let (mut runs, mut lines) = (Vec::new(), pseudocode(problem, algorithm, None));
    if algorithm.is_recursive() {
        // The first line is the head of the function, which the starter has already.
        let length = 1 + lines[1..].iter().take_while(|line| line.depth > 0).count();
        runs.push(("steps_of_call", lines.drain(..length).skip(1).collect()));
    }
    runs.push(("steps", lines));
    if problem.asks == Asks::Orders {
        runs.push(("steps_of_bfs", pseudocode(problem, Algorithm::Bfs, None)));
    }
    runs
}

fn parse(file: &str) -> Table {
    file.parse().expect("the tests read every file of pieces")
}

fn parts_named_by(own: &Table) -> impl Iterator<Item = &str> {
    own.get("parts").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
}

fn section(file: &Table, name: &str) -> Table {
    file.get(name).and_then(Value::as_table).cloned().unwrap_or_default()
}

/// A piece, with the pieces that it names filled in. Each keeps the indent of the line that names it.
fn expand(name: &str, pieces: &Table) -> String {
    let expand_line = |mut rest: &str| {
        let (indent, mut line) = (" ".repeat(rest.len() - rest.trim_start().len()), String::new());
        while let Some((before, named)) = rest.split_once("%{") {
            let (inner, after) = named.split_once('}').expect("the name is closed");
            line += before;
            line += textwrap::indent(&expand(inner, pieces), &indent).trim_start_matches(' ');
            rest = after;
        }
        line + rest
    };
    let piece = pieces[name].as_str().expect("a piece is text");
    piece.lines().map(expand_line).collect::<Vec<String>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_own_file_names_real_parts_and_has_only_pieces_that_are_used() {
        for (name, text) in OWN_FILES {
            assert!(Problem::from_name(name).is_some(), "{name} is not a problem");
            let file = parse(text);
            let is_known =
                |key: &String| key == "parts" || Template::ALL.iter().any(|it| it.name == key);
            assert!(file.keys().all(is_known), "{name}");
            for Template { name: language, pieces: general, .. } in Template::ALL {
                for part in parts_named_by(&file) {
                    assert!(
                        !section(&parse(general), part).is_empty(),
                        "{name}: {language} {part}"
                    );
                }
                for piece in section(&file, language).keys() {
                    let is_named = |pieces: &str| pieces.contains(&format!("%{{{piece}}}"));
                    assert!(is_named(general) || is_named(text), "{name}: {piece}");
                }
            }
        }
    }

    #[test]
    fn the_steps_are_the_lines_on_screen_in_both_languages() {
        for language in Language::ALL {
            language.select();
            for &problem in Problem::ALL {
                let mut lines = pseudocode(problem, problem.default_algorithm(), None);
                if problem.asks == Asks::Orders {
                    lines.remove(0);
                    lines.extend(pseudocode(problem, Algorithm::Bfs, None));
                }
                let on_screen: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
                for template in Template::ALL {
                    let source = template.starter(problem);
                    let steps = source.lines().filter_map(|line| {
                        let step = line.trim().strip_prefix(template.comment)?;
                        Some(step.strip_prefix(" TODO ")?.split_once(": ")?.1)
                    });
                    assert_eq!(steps.collect::<Vec<&str>>(), on_screen, "{source}");
                    assert!(!source.contains("%{") && !source.contains(" \n"), "{source}");
                }
            }
        }
    }
}
