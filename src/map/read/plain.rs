//! A map that has a character for every cell, with or without a header.

use super::error::ReadError;
use super::header::Header;
use super::line::{Line, Lines};
use super::reading::Reading;
use super::{bare, headed};

pub fn read(lines: &[Line<'_>]) -> Result<Reading, ReadError> {
    let lines = Lines::new(lines);
    match Header::find(lines.clone()) {
        Some(header) => headed::read(&header, lines),
        None => bare::read(lines),
    }
}
