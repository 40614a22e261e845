//! A search written out for other programs and for people.

pub mod drawing;
pub mod json;
