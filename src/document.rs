//! Makes a map from a text, a bundled name or a generator, and remembers where it came from.

pub mod bundled;
pub mod edit;
pub mod edition;
mod ends;
mod guess;
#[allow(dead_code, reason = "only the page reads links")]
pub mod link;
mod loaded;
pub mod read_error;
mod recipe;
mod variety;
mod wanted;

pub use ends::WantedEnds;
pub use guess::WhichProblem;
pub use loaded::{Loaded, Origin, Text, exact_text, file_text, name_of, problem_names};
pub use recipe::{LINE_SIZE, Recipe};
pub use variety::{Generated, different_maps};
pub use wanted::Wanted;
