//! Spots a leftover `open("input.txt")`.

use crate::check::hint::Hint;
use crate::check::trial::Trial;

/// What runtimes print when a file is missing.
const NOT_FOUND: [&str; 4] = ["NotFound", "ENOENT", "NoSuchFile", "No such file"];

/// A file's name in the source proves nothing by itself. Either the program must complain that the
/// file is missing, or the map must make no difference to it.
pub fn opened(source: &str, trials: &[Trial], smallest: &Trial) -> Option<Hint> {
    let stderr = &smallest.run.stderr;
    let is_missing =
        |name: &str| stderr.contains(name) && NOT_FOUND.iter().any(|sign| stderr.contains(sign));
    let alike = |trial: &Trial| {
        trial.run.ending == smallest.run.ending && trial.output() == smallest.output()
    };
    let ignores_the_map =
        trials.iter().all(alike) && trials.iter().any(|trial| trial.puzzle != smallest.puzzle);

    let in_source = files_in(source).find(|(name, _)| ignores_the_map || is_missing(name));
    let in_stderr = || stderr.lines().filter_map(file_named_in).find(|name| is_missing(name));
    let name = in_source.map(|(name, _)| name).or_else(in_stderr)?;
    Some(Hint::OpensFile { name: name.to_owned(), line: in_source.map(|(_, line)| line) })
}

/// Each file name with its line. Comments and lines that would not run on the judge are skipped.
fn files_in(source: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut in_an_if = false;
    source.lines().map(str::trim_start).zip(1..).filter_map(move |(text, line)| {
        in_an_if = text.starts_with("#if") || (in_an_if && !text.starts_with("#endif"));
        let is_comment = ["#", "//", "/*", "* "].iter().any(|opening| text.starts_with(opening));
        let runs = !in_an_if && !is_comment && !text.contains("dev/stdin");
        Some((file_named_in(text).filter(|_| runs)?, line))
    })
}

/// The name of a data file, without its folders.
fn file_named_in(line: &str) -> Option<&str> {
    let quoted = line.split(['"', '\'', '`']).skip(1).step_by(2);
    let mut names = quoted.filter_map(|path| path.rsplit(['/', '\\']).next());
    names.find(|name| [".txt", ".in", ".inp", ".out"].iter().any(|end| name.ends_with(end)))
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
        assert!(files_in(source).eq([("6087.in", 8), ("입력.txt", 9)]));
    }
}
