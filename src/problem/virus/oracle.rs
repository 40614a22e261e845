//! What the tests hold `virus` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = super::maze::ORACLE;
