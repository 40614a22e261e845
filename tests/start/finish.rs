//! Finishes a starter as a learner would, with the code of `steps.toml` and a problem's `finished.toml`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Asks, Job, Line, Problem};
use toml::{Table, Value};

/// Code by its name, for one problem and one language.
struct Snippets(BTreeMap<String, String>);

fn read_table(path: &str) -> Table {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    text.unwrap_or_else(|error| panic!("{path}: {error}")).parse().unwrap()
}

impl Snippets {
    fn of(problem: Problem, language: &str) -> Self {
        let general = read_table("tests/start/steps.toml");
        let own =
            read_table(&format!("src/problem/{}/finished.toml", problem.name().replace('-', "_")));
        let names = own.get("parts").and_then(Value::as_array).into_iter().flatten();
        let parts = names.map(|name| general["parts"][name.as_str().unwrap()].as_table().unwrap());
        let tables = ["all", if language == "java" { "cpp" } else { language }, language];

        let mut code = BTreeMap::new();
        for layer in [&general].into_iter().chain(parts).chain([&own]) {
            let entries = tables.iter().filter_map(|&table| layer.get(table)?.as_table()).flatten();
            code.extend(
                entries.map(|(name, text)| (name.clone(), text.as_str().unwrap().to_owned())),
            );
        }
        for name in ["start", "state", "next"] {
            code.insert(format!("{name}_slot"), format!("[{}]", code[name].replace(", ", "][")));
        }
        let fields = code["state"].split(", ").map(|name| format!("{name} = (int) e[k++]"));
        code.insert("fields".to_owned(), Vec::from_iter(fields).join(", "));
        if language == "python" {
            code.values_mut()
                .for_each(|text| *text = text.replace("&&", "and").replace("||", "or"));
        }
        Self(code)
    }

    fn expand(&self, name: &str) -> String {
        let mut text = self.0.get(name).unwrap_or_else(|| panic!("no code for {name}")).clone();
        while let Some((before, rest)) = text.split_once("%{") {
            let (inner, after) = rest.split_once('}').unwrap();
            text = format!("{before}{}{after}", self.expand(inner));
        }
        text
    }
}

/// The line of pseudocode of each TODO. The head of a recursion's function is not one.
fn steps(problem: Problem) -> Vec<Line> {
    let mut lines = Vec::from_iter(problem.pseudocode(problem.default_algorithm()));
    if problem.asks == Asks::Orders {
        lines.remove(0);
        lines.extend(problem.pseudocode(Algorithm::Bfs));
    }
    lines
}

/// Writes the code under each TODO, and takes out only a `return` whose place the last step takes.
pub fn finished(starter: &str, problem: Problem, language: &str) -> String {
    let (snippets, steps) = (Snippets::of(problem, language), steps(problem));
    let (mut source, mut done, mut has_returned) = (String::new(), 0, false);
    // The depths of the steps whose braces are still open.
    let mut open_blocks: Vec<usize> = Vec::new();
    for line in starter.lines() {
        let indent = &line[..line.len() - line.trim_start().len()];
        if has_returned && line.trim_start().starts_with("return ") {
            continue;
        }
        source += &format!("{line}\n");
        if line.contains("# TODO ") || line.contains("// TODO ") {
            let (step, code) = (steps[done], snippets.expand(steps[done].key));
            done += 1;
            source.extend(code.lines().map(|line| format!("{indent}{line}\n")));
            has_returned =
                step.job == Job::Answer && code.lines().any(|line| line.starts_with("return "));
            if code.matches('{').count() > code.matches('}').count() {
                open_blocks.push(step.depth);
            }
            let next_depth = steps.get(done).map_or(0, |next| next.depth);
            while open_blocks.pop_if(|depth| *depth >= next_depth).is_some() {
                source += "}\n";
            }
        }
    }
    assert_eq!(done, steps.len(), "{starter}");
    source
}
