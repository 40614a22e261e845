//! Gathers the messages of `locales/`, and the words, starters and oracles in each problem's folder,
//! so that no list of those files is kept by hand.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    // The fuzz targets use this script too, from a folder further down.
    let package = env::current_dir().unwrap();
    let root = package.ancestors().find(|folder| folder.join("locales").is_dir()).unwrap();
    let name = |folder: &Path| folder.file_name().unwrap().to_string_lossy().replace('_', "-");
    let folders = watched(&root.join("src/problem")).filter(|path| path.join("rules.rs").exists());
    let mut problems: Vec<(String, PathBuf)> = folders.map(|path| (name(&path), path)).collect();
    problems.sort();

    let (mut modules, mut oracles, mut starters) = (String::new(), String::new(), Vec::new());
    for (problem, folder) in &problems {
        let module = format!("r#{}", problem.replace('-', "_"));
        modules += &format!("#[path = {:?}] mod {module};", folder.join("oracle.rs"));
        oracles += &format!("({problem:?}, {module}::ORACLE),");
        starters
            .extend(fs::read_to_string(folder.join("starter.toml")).map(|text| (problem, text)));
    }
    write("oracles.rs", format!("{modules} const ORACLES: &[(&str, Oracle)] = &[{oracles}];"));
    // `Debug` prints strings, tuples and lists as Rust's source has them.
    write("starters.rs", format!("{starters:?}"));
    #[cfg(feature = "app")]
    write("messages.rs", format!("{:?}", Vec::from_iter(messages::gather(root, &problems))));
}

fn write(file: &str, source: String) {
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join(file), source).unwrap();
}

/// What a folder holds, but for hidden files. Any change in it runs this script again.
fn watched(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| entry.path())
}

/// The messages become one table, which is quick to compile and needs no parsing when the
/// program starts. The library has none.
#[cfg(feature = "app")]
mod messages {
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::{Path, PathBuf};

    use toml::{Table, Value};

    /// In the order of `Language::ALL`.
    const LANGUAGES: [&str; 2] = ["en", "ko"];

    type Messages = BTreeMap<String, [String; LANGUAGES.len()]>;

    pub fn gather(root: &Path, problems: &[(String, PathBuf)]) -> Messages {
        let mut messages = Messages::new();
        for file in super::watched(&root.join("locales")) {
            if file.extension().is_some_and(|extension| extension == "toml") {
                add(&mut messages, "", read(&file));
            }
        }
        for (problem, folder) in problems {
            let mut words = read(&folder.join("words.toml"));
            if let Some(Value::Table(on_wall)) = words.remove("on_wall") {
                add(&mut messages, &format!("own.{problem}_on_wall"), on_wall);
            }
            add(&mut messages, &format!("own.{problem}"), words);
        }
        messages
    }

    fn read(file: &Path) -> Table {
        let table = fs::read_to_string(file).map(|text| text.parse::<Table>());
        let table = table.unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        table.unwrap_or_else(|error| panic!("{}: {error}", file.display()))
    }

    /// Adds the message at `key`, if the table has one, and every message under it.
    fn add(messages: &mut Messages, key: &str, mut table: Table) {
        if LANGUAGES.iter().any(|&language| table.contains_key(language)) {
            let texts = LANGUAGES.map(|language| match table.remove(language) {
                Some(Value::String(text)) => text,
                _ => panic!("{key}.{language} is missing"),
            });
            assert!(messages.insert(key.to_owned(), texts).is_none(), "{key} is given twice");
        }
        for (name, value) in table {
            let key = if key.is_empty() { name } else { format!("{key}.{name}") };
            let Value::Table(inner) = value else { panic!("{key} must end in a language") };
            add(messages, &key, inner);
        }
    }
}
