//! The inputs and the known mistakes of `groups`, for `check`.

use crate::problem::check::*;

pub const PLAN: Plan = Plan::EMPTY;
