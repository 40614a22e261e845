//! Spots a leftover `open("input.txt")`.

use crate::learner::check::hint::Hint;
use crate::learner::check::judge::Judge;
use crate::learner::check::trial::Trial;
use crate::learner::run::program::DataFiles;

/// What runtimes print when a file is missing.
const NOT_FOUND: [&str; 4] = ["NotFound", "ENOENT", "NoSuchFile", "No such file"];
/// Each file that is looked into takes a few runs.
const MOST_FILES: usize = 3;

/// The path of a data file as the source spells it, and the number of its line.
type Mention<'a> = (&'a str, usize);

/// A file's name in the source proves nothing by itself. Either the program must complain that it
/// cannot open the file, or it must ignore the map until it is given that file.
pub fn opened(judge: Judge, trials: &[Trial], smallest: &Trial) -> anyhow::Result<Option<Hint>> {
    let named: Vec<Mention> = files_in(&judge.program.text).take(MOST_FILES).collect();
    let opens =
        |path: &str, line| Some(Hint::OpensFile { name: without_folders(path).to_owned(), line });

    let complaints = || {
        smallest.run.stderr.lines().filter(|line| NOT_FOUND.iter().any(|sign| line.contains(sign)))
    };
    let is_missing = |path: &str| complaints().any(|line| line.contains(without_folders(path)));
    if let Some(&(path, line)) = named.iter().find(|(path, _)| is_missing(path)) {
        return Ok(opens(path, Some(line)));
    } else if let Some(path) = complaints().find_map(file_named_in) {
        return Ok(opens(path, None));
    }

    let alike = |trial: &Trial| {
        trial.run.ending == smallest.run.ending && trial.output() == smallest.output()
    };
    if !trials.iter().all(alike) || trials.iter().all(|trial| trial.puzzle == smallest.puzzle) {
        return Ok(None);
    }
    let can_be_supplied = |path: &str| {
        judge.program.source().is_some() && path.trim_start_matches("./") == without_folders(path)
    };
    let (near, far): (Vec<Mention>, Vec<Mention>) =
        named.into_iter().partition(|(path, _)| can_be_supplied(path));
    for (files, (path, line)) in ways_to_supply(&near) {
        let trial = judge.experiment(&smallest.puzzle, &smallest.puzzle.to_string(), &files)?;
        if (trial.answer().is_some() || trial.says(None)) && !alike(&trial) {
            let in_a_file =
                || Hint::AnswersInAFile { name: without_folders(path).to_owned(), line };
            return Ok(trial.run.answered_in_a_file.then(in_a_file).or(opens(path, Some(line))));
        }
    }
    Ok(far
        .first()
        .map(|&(path, line)| Hint::NamesFile { name: without_folders(path).to_owned(), line }))
}

/// Each file as the input, the first and the last as input and answer, and each as the answer.
/// With every way comes the file to blame if it works.
fn ways_to_supply<'a>(named: &[Mention<'a>]) -> Vec<(DataFiles, Mention<'a>)> {
    let name = |file: &Mention| Some(file.0.to_owned());
    let inputs = named.iter().map(|file| (DataFiles { input: name(file), answer: None }, *file));
    let ends = named.first().zip(named.last()).filter(|(first, last)| first.0 != last.0);
    let both =
        ends.map(|(first, last)| (DataFiles { input: name(first), answer: name(last) }, *last));
    let answers = named.iter().map(|file| (DataFiles { input: None, answer: name(file) }, *file));
    inputs.chain(both).chain(answers).collect()
}

/// Each data file with its line. Comments and lines that would not run on the judge are skipped.
fn files_in(source: &str) -> impl Iterator<Item = Mention<'_>> {
    let mut in_an_if = false;
    source.lines().map(str::trim_start).zip(1..).filter_map(move |(text, line)| {
        in_an_if = text.starts_with("#if") || (in_an_if && !text.starts_with("#endif"));
        let is_comment = ["#", "//", "/*", "* "].iter().any(|opening| text.starts_with(opening));
        let runs = !in_an_if && !is_comment && !text.contains("dev/stdin");
        Some((file_named_in(text).filter(|_| runs)?, line))
    })
}

fn file_named_in(line: &str) -> Option<&str> {
    let mut quoted = line.split(['"', '\'', '`']).skip(1).step_by(2);
    quoted.find(|path| [".txt", ".in", ".inp", ".out"].iter().any(|end| path.ends_with(end)))
}

fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quoted_name_that_the_judge_would_meet_is_a_file() {
        let source = r#"
            #ifndef ONLINE_JUDGE
            freopen("guarded.txt", "r", stdin);
            #endif
            // open("old.txt")
            print("x"); in = System.in
            read(linux ? "/dev/stdin" : "local.txt")
            freopen("C:\\boj\\6087.in", "r", stdin);
            sys.stdin = open('입력.txt')"#;
        let names = files_in(source).map(|(path, line)| (without_folders(path), line));
        assert!(names.eq([("6087.in", 8), ("입력.txt", 9)]));
    }
}
