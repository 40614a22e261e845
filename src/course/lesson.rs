//! Lessons: pages of text, questions and tasks, each of which sets up the viewer.

mod figures;
mod file;
mod marks;
mod page;
mod read;
mod task;
mod wall_start;

pub use page::{Activity, Bug, Lesson, Page, Words};
pub use read::{MAX_BYTES, read, title_in};

#[cfg(test)]
mod tests;
