//! Spots a header or a module of the learner's own, which was left behind when the source was copied.

use super::source::Source;

/// What comes before and after the name of what is missing, in each compiler's or runtime's words.
const COMPLAINTS: [(&str, &str); 10] = [
    ("error: ", ": No such file or directory"),
    ("error: ", ": Permission denied"),
    ("error: '", "' file not found"),
    ("file not found for module `", "`"),
    ("No module named '", "'"),
    ("Cannot find module '", "'"),
    ("error: package ", " does not exist"),
    ("symbol:   class ", "\n"),
    ("symbol: class ", "\n"),
    ("symbol:   variable ", "\n"),
];

/// The file that this output misses, if it is the learner's own and not a package to install.
pub fn named_in<'a>(output: &'a str, source: &Source) -> Option<&'a str> {
    let text = source.text();
    let is_the_learners = |name: &&str| {
        let is_declared = [format!("include \"{name}\""), format!("mod {name};")];
        let beside = source.path.with_file_name(name);
        let with_extension = beside.with_extension(source.path.extension().unwrap_or_default());
        name.starts_with('.')
            || is_declared.iter().any(|declaration| text.contains(declaration))
            || beside.exists()
            || (with_extension.exists() && with_extension != source.path)
    };
    let names = COMPLAINTS.iter().flat_map(|&(before, after)| {
        output.split(before).skip(1).filter_map(move |rest| Some(rest.split_once(after)?.0.trim()))
    });
    names.filter(|name| !name.is_empty() && !name.contains('\n')).find(is_the_learners)
}
