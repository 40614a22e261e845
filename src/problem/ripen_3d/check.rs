//! The inputs and the known mistakes of `ripen-3d`, for `check`.

use crate::problem::check::*;

pub const PLAN: Plan = Plan::EMPTY;
