//! Chooses the colours of a frame, of which a GIF allows 256.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::scene::look::Rgb;

/// The transparent index, through which the frame before shows.
pub const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;
/// Shades closer than this in every channel pass for one, on the smoothed edge of a shape.
const FINEST_GAP: u8 = 8;

/// Pixels in a row that take one colour, or that stay as they were.
pub struct Run {
    pub colour: Option<Rgb>,
    pub length: usize,
}

pub struct Table {
    colours: Vec<Rgb>,
    indices: HashMap<Rgb, u8>,
}

impl Table {
    /// The picture's own colours are kept `exact`, or they would shimmer from frame to frame. The
    /// rest are the shades of edges.
    pub fn new(runs: &[Run], exact: &HashSet<Rgb>) -> Self {
        let mut counts: HashMap<Rgb, usize> = HashMap::new();
        for run in runs {
            if let Some(colour) = run.colour {
                *counts.entry(colour).or_default() += run.length;
            }
        }
        let mut wanted: Vec<Rgb> = counts.keys().copied().collect();
        wanted.sort_by_cached_key(|rgb| {
            (!exact.contains(rgb), Reverse(counts[rgb]), rgb.0, rgb.1, rgb.2)
        });

        let fitting = (FINEST_GAP..=u8::MAX).step_by(4).find_map(|gap| spread(&wanted, exact, gap));
        let colours = fitting.unwrap_or_else(|| wanted[..MOST_COLOURS].to_vec());
        let nearest = |colour: Rgb| {
            let numbered = (UNCHANGED + 1..=u8::MAX).zip(&colours);
            numbered
                .min_by_key(|(_, kept)| distance(colour, **kept))
                .map_or(UNCHANGED, |(index, _)| index)
        };
        let indices = wanted.iter().map(|&colour| (colour, nearest(colour))).collect();
        Self { colours, indices }
    }

    /// For any colour of the runs that the table was made from.
    pub fn index(&self, colour: Rgb) -> u8 {
        self.indices[&colour]
    }

    pub fn bytes(&self) -> Vec<u8> {
        let colours = self.colours.iter().flat_map(|&Rgb(red, green, blue)| [red, green, blue]);
        [0; 3].into_iter().chain(colours).collect()
    }
}

/// The exact colours, and each other one that is more than a gap from those before it, if they fit.
fn spread(wanted: &[Rgb], exact: &HashSet<Rgb>, gap: u8) -> Option<Vec<Rgb>> {
    let mut kept: Vec<Rgb> = Vec::new();
    for &colour in wanted {
        if exact.contains(&colour) || kept.iter().all(|&other| distance(colour, other) > gap) {
            kept.push(colour);
        }
        if kept.len() > MOST_COLOURS {
            return None;
        }
    }
    Some(kept)
}

fn distance(one: Rgb, other: Rgb) -> u8 {
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)).max(one.2.abs_diff(other.2))
}
