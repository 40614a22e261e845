//! The inputs and the known mistakes of `line`, for `check`.

use crate::problem::check::number_line::{self, with_no_room};
use crate::problem::check::{Plan, mistake};

pub const PLAN: Plan =
    Plan { mistakes: &[mistake("no_room", |search| with_no_room(search, 1))], ..number_line::PLAN };
