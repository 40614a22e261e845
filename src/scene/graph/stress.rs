//! Stress majorisation: moves each node to where its distances to the others best match its hops.

use mirrorbeam::map::Dice;

const ROUNDS: usize = 40;

pub type Point = [f64; 2];

/// Spreads a component out so that a link is about 1 long. It lies along its longest line, and
/// starts from columns of equal distance from the first node, each in a random order.
pub fn spread(hops: &[Vec<u32>], dice: &mut Dice) -> Vec<Point> {
    let in_column = |&hops: &u32| [f64::from(hops), dice.below(1000) as f64 / 400.0];
    let mut points = Vec::from_iter(hops[0].iter().map(in_column));
    for _ in 0..ROUNDS {
        for (node, hops) in hops.iter().enumerate() {
            points[node] = best_place(&points, points[node], hops);
        }
    }
    laid_flat(&points)
}

/// The mean of the places where the other nodes would have a node. The nearer count for more.
fn best_place(points: &[Point], here: Point, hops: &[u32]) -> Point {
    let (mut sum, mut total) = ([0.0; 2], 0.0);
    for (&other, &hops) in points.iter().zip(hops).filter(|&(_, &hops)| hops > 0) {
        let wanted = f64::from(hops);
        let (weight, stretch) = (1.0 / (wanted * wanted), wanted / distance(here, other).max(0.01));
        for axis in [0, 1] {
            sum[axis] += weight * (other[axis] + (here[axis] - other[axis]) * stretch);
        }
        total += weight;
    }
    if total > 0.0 { sum.map(|sum| sum / total) } else { here }
}

/// Turns the points so that the two that are furthest apart are level, with the first node nearer
/// to the left one.
fn laid_flat(points: &[Point]) -> Vec<Point> {
    let furthest_from = |from: Point| {
        let by_distance =
            |one: &Point, other: &Point| distance(from, *one).total_cmp(&distance(from, *other));
        points.iter().copied().max_by(by_distance).unwrap_or(from)
    };
    let right = furthest_from(points[0]);
    let left = furthest_from(right);
    let [cos, sin] =
        [0, 1].map(|axis| (right[axis] - left[axis]) / distance(left, right).max(0.01));
    points.iter().map(|&[x, y]| [x * cos + y * sin, y * cos - x * sin]).collect()
}

fn distance(one: Point, other: Point) -> f64 {
    let [across, down] = [one[0] - other[0], one[1] - other[1]];
    (across * across + down * down).sqrt()
}
