//! What a moment shows and says: its sentence, pseudocode, strip, legend and colours.
//! The screen and the pictures both draw what is worked out here.

pub mod code;
mod difference;
mod jumps;
mod legend;
pub mod look;
pub mod narration;
mod program_story;
mod story;
mod strip;
pub mod words;

pub use code::{CodeLine, Light, pseudocode};
pub use difference::difference_at;
pub use jumps::{Jump, jumps};
pub use legend::{Mark, legend};
pub use narration::{goal, narrate, narrate_pop};
pub use program_story::program_result;
pub use story::Story;
pub use strip::{Slot, Strip};
pub use words::{
    BROKEN, brief_entry, brief_state, entry_state, frontier_name, full_name, layer_sign, place,
    question, size, summary, title, way,
};
