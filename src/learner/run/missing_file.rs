//! Spots a header or a module of the learner's own, which was left behind when the source was copied.

use super::source::Source;

/// What comes before and after the name of a missing file or folder, in each tool's words.
const MISSING_FILES: [(&str, &str); 7] = [
    ("error: ", ": No such file or directory"),
    ("error: ", ": Permission denied"),
    ("error: '", "' file not found"),
    ("file not found for module `", "`"),
    ("No module named '", "'"),
    ("Cannot find module '", "'"),
    ("error: package ", " does not exist"),
];
/// The same for a name that Java does not know, which may be that of a class in another source.
const UNKNOWN_NAMES: [(&str, &str); 3] =
    [("symbol:   class ", "\n"), ("symbol: class ", "\n"), ("symbol:   variable ", "\n")];

/// The file that this output misses, if it is the learner's own and not a package to install.
pub fn named_in<'a>(output: &'a str, source: &Source) -> Option<&'a str> {
    let text = source.text();
    let is_a_source_beside = |name: &&str| {
        let extension = source.path.extension().unwrap_or_default();
        let beside = source.path.with_file_name(name).with_extension(extension);
        beside.is_file() && beside != source.path
    };
    let is_the_learners = |name: &&str| {
        let declarations = [format!("include \"{name}\""), format!("mod {name};")];
        name.starts_with('.')
            || declarations.iter().any(|declaration| text.contains(declaration))
            || source.path.with_file_name(name).exists()
            || is_a_source_beside(name)
    };
    let file = names_between(&MISSING_FILES, output).find(is_the_learners);
    file.or_else(|| names_between(&UNKNOWN_NAMES, output).find(is_a_source_beside))
}

fn names_between<'a>(phrases: &[(&str, &str)], output: &'a str) -> impl Iterator<Item = &'a str> {
    let names = phrases.iter().flat_map(move |&(before, after)| {
        output.split(before).skip(1).filter_map(move |rest| Some(rest.split_once(after)?.0.trim()))
    });
    names.filter(|name| !name.is_empty() && !name.contains('\n'))
}
