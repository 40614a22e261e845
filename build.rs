//! Gathers the messages of `locales/`, and the words, starters and oracles in each problem's folder,
//! so that no list of those files is kept by hand. The messages become one sorted table, which is
//! quick to compile and needs no parsing when the program starts.

/// The library has no messages.
#[cfg(not(feature = "app"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}

#[cfg(feature = "app")]
fn main() {
    gather::all();
}

#[cfg(feature = "app")]
mod gather {
    use std::collections::BTreeMap;
    use std::fmt::Debug;
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use toml::{Table, Value};

    /// In the order of `Language::ALL`.
    const LANGUAGES: [&str; 2] = ["en", "ko"];

    type Messages = BTreeMap<String, [String; LANGUAGES.len()]>;

    pub fn all() {
        // The fuzz targets use this script too, from a folder further down.
        let package = env::current_dir().unwrap();
        let root = package.ancestors().find(|folder| folder.join("locales").is_dir()).unwrap();

        let mut messages = Messages::new();
        for file in watched(&root.join("locales")) {
            if file.extension().is_some_and(|extension| extension == "toml") {
                add(&mut messages, "", read(&file));
            }
        }
        let (mut starters, mut modules, mut oracles) =
            (BTreeMap::new(), String::new(), String::new());
        for folder in watched(&root.join("src/problem")).filter(|path| path.is_dir()) {
            let problem = folder.file_name().unwrap().to_string_lossy().replace('_', "-");
            if folder.join("words.toml").exists() {
                let mut words = read(&folder.join("words.toml"));
                if let Some(Value::Table(on_wall)) = words.remove("on_wall") {
                    add(&mut messages, &format!("own.{problem}_on_wall"), on_wall);
                }
                add(&mut messages, &format!("own.{problem}"), words);
            }
            if let Some(path) = Some(folder.join("oracle.rs")).filter(|path| path.exists()) {
                let module = format!("r#{}", problem.replace('-', "_"));
                modules += &format!("#[path = {path:?}] mod {module};");
                oracles += &format!("({problem:?}, {module}::ORACLE),");
            }
            if let Ok(parts) = fs::read_to_string(folder.join("starter.toml")) {
                starters.insert(problem, parts);
            }
        }
        write_array("messages.rs", messages);
        write_array("starters.rs", starters);
        write("oracles.rs", format!("{modules} const ORACLES: &[(&str, Oracle)] = &[{oracles}];"));
    }

    /// `Debug` prints strings, tuples and arrays as Rust's source has them.
    fn write_array(file: &str, items: BTreeMap<String, impl Debug>) {
        write(file, format!("{:?}", Vec::from_iter(items)));
    }

    fn write(file: &str, source: String) {
        fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join(file), source).unwrap();
    }

    /// What a folder holds, but for hidden files. Any change in it runs this script again.
    fn watched(folder: &Path) -> impl Iterator<Item = PathBuf> {
        println!("cargo::rerun-if-changed={}", folder.display());
        let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
        let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        shown.map(|entry| entry.path())
    }

    fn read(file: &Path) -> Table {
        let text = fs::read_to_string(file).unwrap();
        text.parse().unwrap_or_else(|error| panic!("{}: {error}", file.display()))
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
