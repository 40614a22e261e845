//! Gathers the messages of `locales/` and of each problem's folder into one sorted table, so that
//! the program parses nothing when it starts and no list of the problems is kept here.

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
        for folder in watched(&root.join("src/problem")) {
            let file = folder.join("words.toml");
            if file.exists() {
                let problem = folder.file_name().unwrap().to_string_lossy().replace('_', "-");
                let mut words = read(&file);
                if let Some(Value::Table(on_wall)) = words.remove("on_wall") {
                    add(&mut messages, &format!("own.{problem}_on_wall"), on_wall);
                }
                add(&mut messages, &format!("own.{problem}"), words);
            }
        }
        let table = format!("{:?}", Vec::from_iter(messages));
        fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("messages.rs"), table).unwrap();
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
