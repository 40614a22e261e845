//! Lessons, questions, searches by hand, progress, and programs to finish.

pub mod by_hand;
pub mod lesson;
mod outer_loop;
mod plan;
pub mod progress;
mod questions;
pub mod starter;
pub mod syllabus;

pub use plan::plan;
pub use questions::{Ask, Question};
