//! Finds the places in the source that ask for a message.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

#[derive(Clone, Debug, Default)]
pub struct Call {
    /// A key, in which `{…}` stands for any text.
    pub key: String,
    /// The names of the values that it supplies.
    pub values: Vec<String>,
    /// It takes a problem's own message, where there is one.
    pub asks_the_problem: bool,
    /// The key is written in the call, in full. Otherwise the call may never ask for it.
    pub is_certain: bool,
}

impl Call {
    pub fn may_ask_for(&self, key: &str) -> bool {
        let Some((start, rest)) = self.key.split_once('{') else { return self.key == key };
        key.starts_with(start) && rest.rsplit('}').next().is_some_and(|end| key.ends_with(end))
    }
}

/// The calls in every file under a folder, but for those in tests.
pub fn under(folder: &Path) -> Vec<Call> {
    let mut calls = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "claims") {
            continue;
        } else if path.is_dir() {
            calls.extend(under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            calls.extend(in_source(&fs::read_to_string(path).unwrap()));
        }
    }
    calls
}

/// A call whose key, or the start of whose key, is in a variable may find it anywhere in its file.
fn in_source(source: &str) -> Vec<Call> {
    let mut file = File { with_variables: vec![Call::default()], ..File::default() };
    file.scan(source.parse().unwrap());
    for Call { key: end, values, asks_the_problem, .. } in file.with_variables {
        let keys = file.texts.iter().map(|text| format!("{text}{end}"));
        file.calls.extend(keys.filter(|key| starts_as_a_key(key)).map(|key| Call {
            key,
            values: values.clone(),
            asks_the_problem,
            is_certain: false,
        }));
    }
    file.calls
}

#[derive(Default)]
struct File {
    calls: Vec<Call>,
    /// Each has only what follows the variable as its key.
    with_variables: Vec<Call>,
    /// The strings that are not the key of a call.
    texts: Vec<String>,
}

impl File {
    fn scan(&mut self, tokens: TokenStream) {
        // The text of the last two tokens tells what a group's brackets belong to.
        let mut before = [String::new(), String::new()];
        for token in tokens {
            let TokenTree::Group(group) = &token else {
                self.texts.extend(text_of(&token));
                before = [before[1].clone(), token.to_string()];
                continue;
            };
            let tokens = Vec::from_iter(group.stream());
            let arguments = Vec::from_iter(tokens.split(|token| is_sign(token, ',')));
            match (&*before[0], &*before[1]) {
                ("mod", "tests") => {}
                ("tr", "!") => self.add(&arguments, false),
                ("say", "!") => self.add(&arguments[1..], true),
                (".", "key") => self.add(&arguments, true),
                (_, "count") if arguments.len() == 2 => self.add_count(arguments[0]),
                _ => self.scan(group.stream()),
            }
            before = Default::default();
        }
    }

    fn add(&mut self, arguments: &[&[TokenTree]], asks_the_problem: bool) {
        let mut call = Call { asks_the_problem, ..Call::default() };
        for argument in &arguments[1..] {
            if matches!(argument, [_, sign, ..] if is_sign(sign, '=')) {
                call.values.push(argument[0].to_string());
            }
            self.scan(argument.iter().cloned().collect());
        }
        let mut in_key = File::default();
        in_key.scan(arguments[0].iter().cloned().collect());
        let (keys, others): (Vec<String>, _) = in_key
            .texts
            .into_iter()
            .partition(|text| starts_as_a_key(text) || arguments[0].len() == 1);
        if keys.is_empty() {
            let end = others.iter().find_map(|text| Some(format!(".{}", text.split_once("}.")?.1)));
            self.with_variables.push(Call { key: end.unwrap_or_default(), ..call.clone() });
        }
        for key in keys {
            self.calls.push(Call { is_certain: !key.contains('{'), key, ..call.clone() });
        }
    }

    fn add_count(&mut self, key: &[TokenTree]) {
        let Some(key) = text_of(&key[0]) else { return };
        self.calls.extend(["one", "other"].map(|number| Call {
            key: format!("{key}_{number}"),
            values: vec!["n".to_owned()],
            asks_the_problem: false,
            is_certain: true,
        }));
    }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == sign)
}

fn text_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn starts_as_a_key(text: &str) -> bool {
    text.split_once('.').is_some_and(|(table, _)| !table.is_empty() && !table.contains(['{', ' ']))
}
