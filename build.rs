//! Rebuilds when a message changes. A macro reads `locales/`, so cargo does not know of it.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
