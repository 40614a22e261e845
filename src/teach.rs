//! Puts a search into words: narration, pseudocode, differences, questions and lessons.

mod code;
mod difference;
pub mod lesson;
mod narration;
mod plan;
mod question;
mod words;

pub use code::{Light, code_length, pseudocode};
pub use difference::difference_at;
pub use narration::{narrate, narrate_pop};
pub use plan::plan;
pub use question::{Ask, Question, Topic};
pub use words::{frontier_name, frontier_word, state, summary, title};
