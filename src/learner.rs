//! A learner's program: running it, checking it, recording its search and explaining what went wrong.

pub mod check;
pub mod explain;
pub mod record;
pub mod run;
pub mod trial;
