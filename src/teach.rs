//! Puts a search into words: narration, pseudocode, differences, questions and lessons.
//! The screen and the pictures both draw what is worked out here.

pub mod by_hand;
mod code;
pub mod course;
mod difference;
mod jumps;
mod legend;
pub mod lesson;
mod narration;
mod plan;
mod program_story;
pub mod progress;
mod questions;
pub mod starter;
mod story;
mod strip;
mod words;

pub use code::{CodeLine, Light, pseudocode};
pub use difference::difference_at;
pub use jumps::{Jump, jumps};
pub use legend::{Mark, legend};
pub use narration::{goal, narrate, narrate_pop};
pub use plan::plan;
pub use program_story::program_result;
pub use questions::{Ask, Question};
pub use story::Story;
pub use strip::{Slot, Strip};
pub use words::{
    BROKEN, brief_entry, brief_state, entry_state, frontier_name, full_name, layer_sign, place,
    question, size, summary, title, way,
};
