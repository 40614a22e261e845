//! Lets a Java solution have any class name and any package.

use std::fs;
use std::io;
use std::path::Path;

/// A public type must be in a file of its own name. In one file nothing needs to be public, so the
/// word is blanked out, and the file can have any name.
pub fn without_public_types(source: &str) -> String {
    const PUBLIC: &str = "public";
    let mut changed = source.to_owned();
    for (at, _) in source.match_indices(PUBLIC) {
        let (before, after) = (&source[..at], &source[at + PUBLIC.len()..]);
        let is_a_word = !before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '_')
            && after.starts_with(char::is_whitespace);
        let is_modifier = |word: &&str| ["final", "abstract", "sealed", "strictfp"].contains(word);
        let declared = after.split_whitespace().find(|word| !is_modifier(word));
        if is_a_word && matches!(declared, Some("class" | "interface" | "enum" | "record")) {
            changed.replace_range(at..at + PUBLIC.len(), &" ".repeat(PUBLIC.len()));
        }
    }
    changed
}

/// The full name of the class to start, among those compiled into a folder. Where several have a
/// `main`, it is the one named like the source file, or else `Main`.
pub fn main_class(folder: &Path, file_stem: &str) -> io::Result<Option<String>> {
    // How a class file spells the name and the type of `void main(String[])`.
    const NAME: &[u8] = b"\x01\x00\x04main";
    const TYPE: &[u8] = b"([Ljava/lang/String;)V";
    let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);

    let with_main = classes(folder, "")?.into_iter().filter(|(_, bytes)| holds(bytes, NAME));
    let best = with_main.min_by_key(|(name, bytes)| {
        let short = name.rsplit('.').next();
        (!holds(bytes, TYPE), short != Some(file_stem), short != Some("Main"), name.clone())
    });
    Ok(best.map(|(name, _)| name))
}

/// The full name and the bytes of every class under a folder.
fn classes(folder: &Path, package: &str) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            found.extend(classes(&path, &format!("{name}."))?);
        } else if path.extension().is_some_and(|extension| extension == "class") {
            found.push((name, fs::read(&path)?));
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_types_lose_their_public() {
        assert_eq!(
            without_public_types(
                "public final\nclass 거울 { public int republic; public enum E {} }"
            ),
            "       final\nclass 거울 { public int republic;        enum E {} }"
        );
    }
}
