//! A program for a learner to finish: the input is read, and the pseudocode is left as its steps.
//!
//! Each language has a file of parts in `starter/`, and `%{name}` in one part stands for another.
//! A part in a problem's `starter.toml` takes the place of the general one.

use mirrorbeam::problem::Problem;
use toml::{Table, Value};

use crate::scene::code::pseudocode;
use crate::scene::words::{frontier_word, question};
use crate::words::text::wrap;

/// Each problem that has a `starter.toml`, with its text. `build.rs` gathers them.
static OWN_PARTS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/starters.rs"));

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
    parts: &'static str,
}

impl Template {
    pub const ALL: [Self; 3] = [
        Self {
            name: "python",
            extensions: &["py"],
            comment: "#",
            parts: include_str!("starter/python.toml"),
        },
        Self {
            name: "cpp",
            extensions: &["cpp", "cc", "cxx"],
            comment: "//",
            parts: include_str!("starter/cpp.toml"),
        },
        Self {
            name: "java",
            extensions: &["java"],
            comment: "//",
            parts: include_str!("starter/java.toml"),
        },
    ];

    /// The source of a problem's starter, with its comments in the user's language.
    pub fn starter(self, problem: Problem) -> String {
        let own = OWN_PARTS.iter().find(|(name, _)| *name == problem.name());
        self.starter_with(problem, own.map_or("", |(_, text)| text))
    }

    fn starter_with(self, problem: Problem, own_parts: &str) -> String {
        let mut parts = parse(self.parts);
        if problem.board.is_line() {
            parts.extend(section(&parts, "number_line"));
        }
        parts.extend(section(&parse(own_parts), self.name));
        self.add_comments(problem, &mut parts);
        expand("frame", &parts) + "\n"
    }

    /// Adds the parts that are comments, which say what the program is to do.
    fn add_comments(self, problem: Problem, parts: &mut Table) {
        let (sign, algorithm) = (self.comment, problem.default_algorithm());
        let (number, question) = (problem.number(), question(problem));
        let calls = tr!(&format!("start.calls.{}", self.name));
        let frontier = frontier_word(algorithm);
        for (name, text) in [
            ("title", tr!("start.title", problem = problem, number = number, question = question)),
            ("about_input", say!(problem, "start.input")),
            ("about_table", say!(problem, "start.table")),
            ("about_frontier", tr!("start.frontier", frontier = frontier, calls = calls)),
        ] {
            let lines = wrap(&text, NOTE_COLUMNS).into_iter().map(|line| format!("{sign} {line}"));
            parts.insert(name.to_owned(), Vec::from_iter(lines).join("\n").into());
        }
        let steps = (1..).zip(pseudocode(problem, algorithm, None)).map(|(number, line)| {
            format!("{}{sign} TODO {number}: {}\n", INDENT.repeat(line.depth), line.text)
        });
        parts.insert("steps".to_owned(), Vec::from_iter(steps).join("\n").into());
    }
}

fn parse(parts: &str) -> Table {
    parts.parse().expect("the tests read every file of parts")
}

fn section(file: &Table, name: &str) -> Table {
    file.get(name).and_then(Value::as_table).cloned().unwrap_or_default()
}

/// A part, with the parts that it names filled in. Each keeps the indent of the line that names it.
fn expand(name: &str, parts: &Table) -> String {
    let expand_line = |line: &str| {
        let Some((before, rest)) = line.split_once("%{") else { return line.to_owned() };
        let (inner, after) = rest.split_once('}').expect("the name is closed");
        let indent = &line[..line.len() - line.trim_start().len()];
        let text = textwrap::indent(&expand(inner, parts), indent);
        format!("{before}{}{after}", text.trim_start_matches(' '))
    };
    let part = parts[name].as_str().expect("a part is text");
    part.lines().map(expand_line).collect::<Vec<String>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::text::Language;

    #[test]
    fn every_own_part_is_for_a_problem_and_a_language_and_is_used() {
        for (name, text) in OWN_PARTS {
            assert!(Problem::from_name(name).is_some(), "{name} is not a problem");
            let file = parse(text);
            for language in file.keys() {
                let template = Template::ALL.into_iter().find(|template| template.name == language);
                let general = template.unwrap_or_else(|| panic!("{name} has [{language}]")).parts;
                for part in section(&file, language).keys() {
                    let is_named = |parts: &str| parts.contains(&format!("%{{{part}}}"));
                    assert!(
                        part == "frame" || is_named(general) || is_named(text),
                        "{name}: {part}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_problem_can_ask_for_a_search_of_each_case() {
        let loops = ["for _ in range(int(", "while (cases--)", "while (cases-- > 0)"];
        for (template, each_case) in Template::ALL.into_iter().zip(loops) {
            let own = format!("{}.main = '%{{several_cases}}'", template.name);
            let source = template.starter_with(Problem::ALL[0], &own);
            let (search, main) = source.split_once(each_case).expect(&source);
            assert!(search.contains("TODO 1") && main.contains("search("), "{source}");
        }
    }

    #[test]
    fn the_steps_are_the_lines_on_screen_in_both_languages() {
        for language in Language::ALL {
            language.select();
            for &problem in Problem::ALL {
                let lines = pseudocode(problem, problem.default_algorithm(), None);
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
