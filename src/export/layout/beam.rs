//! The beam, its mirrors and the two lasers.

use mirrorbeam::Beam;
use mirrorbeam::map::{Cell, Map};

use super::marks;
use super::placed::Placed;
use super::plan::Detail;
use crate::export::scene::{Figure, Point, Scene};

/// On a large map, mirrors closer than this would hide the beam.
const MIRRORS_APART: f32 = 24.0;

pub fn draw(scene: &mut Scene, placed: Placed, detail: Detail, map: &Map, beam: Option<&Beam>) {
    let source = placed.area_of(map.source());
    let cell = source.width.min(source.height);
    // A mark is a share of the cell, or of a fixed size where cells are specks.
    let sized = |share: f32, fixed: f32| match detail {
        Detail::Layers => fixed,
        Detail::Arrows | Detail::Costs => share * cell.min(48.0),
    };
    // Four costs leave only the very middle of a cell free.
    let snug = if detail == Detail::Costs { 0.7 * (cell / 48.0).max(1.0) } else { 1.0 };

    if let Some(beam) = beam {
        let (points, apart) = (points(scene, placed, beam), mean_run(beam) * cell);
        // A beam that winds tightly is drawn thinner, or its turns would run together.
        let (tip, thickness) = (points[0], sized(0.085, (0.7 * apart).clamp(1.0, 2.8)));
        marks::cased_line(scene, points, scene.palette.beam, thickness);
        scene.fill(Figure::disc(tip, sized(0.1, 3.0)), scene.palette.beam);
        if detail != Detail::Layers || apart >= MIRRORS_APART {
            for (cell, mirror) in beam.placed() {
                marks::mirror(scene, placed.centre_of(cell), mirror, snug * sized(0.19, 4.5));
            }
        }
    }
    marks::source(scene, source.centre(), snug * sized(0.17, 7.0));
    marks::target(scene, placed.centre_of(map.target()), snug * sized(0.195, 8.0));
}

/// The corners of a beam, less those that share a pixel, as they do in a huge maze.
fn points(scene: &Scene, placed: Placed, beam: &Beam) -> Vec<Point> {
    let mut points: Vec<Point> = beam.corners().iter().map(|&it| placed.centre_of(it)).collect();
    let pixel = 1.0 / scene.scale.0;
    points.dedup_by(|next, kept| (next.x - kept.x).hypot(next.y - kept.y) < 0.9 * pixel);
    points
}

/// How many cells lie between one corner and the next, on average.
fn mean_run(beam: &Beam) -> f32 {
    let cells =
        |from: Cell, to: Cell| from.row().abs_diff(to.row()) + from.col().abs_diff(to.col());
    let length: usize = beam.corners().windows(2).map(|run| cells(run[0], run[1])).sum();
    length as f32 / (beam.mirrors() + 1) as f32
}
