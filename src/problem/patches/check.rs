//! The inputs and the known mistakes of `patches`, for `check`.

use crate::problem::check::*;

pub const PLAN: Plan = Plan::EMPTY;
