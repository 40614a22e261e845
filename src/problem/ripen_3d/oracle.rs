//! What the tests hold `ripen-3d` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = super::maze::ORACLE;
