//! A search written out for other programs and for people.
//!
//! Pictures share one path: [`layout`] turns a moment into a [`picture`], which [`svg`] writes out,
//! and [`raster`] paints for a PNG or for a frame of a [`gif`].

pub mod drawing;
pub mod film;
pub mod finding;
pub mod font;
pub mod gif;
pub mod json;
pub mod layout;
mod picture;
pub mod raster;
pub mod svg;
