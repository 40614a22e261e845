//! Translation, and making users' text harmless.

#[macro_use]
pub mod text;
#[macro_use]
pub mod wording;

#[cfg(test)]
mod tests;
