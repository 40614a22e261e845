//! Puts a component on a small lattice, and moves its nodes about for as long as that makes it
//! easier to read. On a lattice, nodes line up and many edges are level or upright.

use mirrorbeam::map::Dice;

use super::layout::{Component, Dot, SPACING, extent};
use super::stress::{Point, spread};

/// How many comparisons a whole graph may take, which is some milliseconds' worth.
const EFFORT: f64 = 1_600_000.0;
const TRIES: usize = 5;
const MOST_TURNS_FOR_A_NODE: usize = 80;
const MOVES_IN_A_TURN: usize = 4;

// What each flaw of a drawing costs.
const SAME_PLACE: f64 = 200.0;
const CROWDING: f64 = 20.0;
const THROUGH_A_NODE: f64 = 30.0;
const CROSSING: f64 = 6.0;
const UPRIGHT: f64 = 0.05;
const SLANT: f64 = 0.15;
const ODD_SLANT: f64 = 0.1;
/// At the top or the bottom. It keeps a drawing wider than it is high.
const AT_THE_RIM: f64 = 0.1;
const EMPTY_CORNER: f64 = 0.3;
const LEFT_OF_START: f64 = 0.4;
/// At first, a move is kept even if it costs this much. That lets a drawing out of a dead end.
const FIRST_TOLERANCE: f64 = 2.0;

struct Drawing<'a> {
    component: &'a Component,
    /// The last dot of the lattice.
    corner: Dot,
    /// The ideal length of a link.
    unit: f64,
    dots: Vec<Dot>,
}

/// The best of a few tries, moved up to the top left. `share` is the component's part of the graph.
pub fn untangled(component: &Component, corner: Dot, share: f64) -> Vec<Dot> {
    let (nodes, links) = (component.members.len(), component.links.len());
    let comparisons = (MOVES_IN_A_TURN + 1) * (nodes + links) * (1 + 2 * links / nodes);
    let turns = (EFFORT * share) as usize / (TRIES * comparisons);
    let mut dice = Dice::new(0);
    let mut one_try = |_| {
        let mut drawing = Drawing::of(component, corner, &spread(&component.hops, &mut dice));
        drawing.improve(turns.min(MOST_TURNS_FOR_A_NODE * nodes), &mut dice);
        let flaws: f64 = (0..nodes).map(|node| drawing.flaws_at(node)).sum();
        (flaws + lopsidedness(&drawing.dots), drawing.dots)
    };
    let best = (0..TRIES).map(&mut one_try).min_by(|one, other| one.0.total_cmp(&other.0));
    let mut dots = best.map(|(_, dots)| dots).unwrap_or_default();
    for axis in [0, 1] {
        let least = dots.iter().map(|dot| dot[axis]).min().unwrap_or(0);
        dots.iter_mut().for_each(|dot| dot[axis] -= least);
    }
    // We read from the top, so the start goes in the upper half or, from the middle, its first neighbour.
    let [_, bottom] = extent(&dots);
    let off_centre = dots.iter().find(|dot| 2 * dot[1] != bottom);
    if off_centre.is_some_and(|dot| 2 * dot[1] > bottom) {
        dots.iter_mut().for_each(|dot| dot[1] = bottom - dot[1]);
    }
    dots
}

impl<'a> Drawing<'a> {
    /// Stretches the points over the lattice.
    fn of(component: &'a Component, corner: Dot, points: &[Point]) -> Self {
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let along = || points.iter().map(|point| point[axis]);
            let least = along().fold(f64::MAX, f64::min);
            (least, (along().fold(f64::MIN, f64::max) - least).max(1.0))
        });
        let scales = [f64::from(corner[0]) / width, f64::from(corner[1]) / height];
        let dot = |&[x, y]: &Point| {
            [((x - left) * scales[0]).round() as i32, ((y - top) * scales[1]).round() as i32]
        };
        // A component with few links needs no room for them to pass between its nodes.
        let density = (component.links.len() as f64 / points.len() as f64).max(1.0);
        let unit = scales[0].min(scales[1]).clamp(SPACING.into(), f64::from(SPACING) * density);
        Self { component, corner, unit, dots: points.iter().map(dot).collect() }
    }

    /// Gives each node in turn a few moves: most to a dot beside it, and some to anywhere.
    fn improve(&mut self, turns: usize, dice: &mut Dice) {
        for turn in 0..turns {
            let node = turn % self.dots.len();
            let tolerance = FIRST_TOLERANCE * (1.0 - 1.25 * turn as f64 / turns as f64).max(0.0);
            let mut cost = self.flaws_at(node);
            for attempt in 0..MOVES_IN_A_TURN {
                let here = self.dots[node];
                self.dots[node] = [0, 1].map(|axis| match attempt {
                    0 => dice.below(self.corner[axis] as usize + 1) as i32,
                    _ => (here[axis] + dice.below(3) as i32 - 1).clamp(0, self.corner[axis]),
                });
                match self.flaws_at(node) {
                    moved if moved <= cost + tolerance => cost = moved,
                    _ => self.dots[node] = here,
                }
            }
        }
    }

    /// The cost of all the flaws that depend on where one node is.
    fn flaws_at(&self, node: usize) -> f64 {
        let (Component { links, hops, .. }, dots) = (self.component, &self.dots);
        let off_centre = 2.0 * f64::from(dots[node][1]) / f64::from(self.corner[1]) - 1.0;
        let mut cost = AT_THE_RIM * off_centre * off_centre;
        for other in (0..dots.len()).filter(|&other| other != node) {
            let squared = length_squared(between(dots[node], dots[other]));
            let strain = f64::from(squared).sqrt() / self.unit / f64::from(hops[node][other]) - 1.0;
            cost += match squared {
                0 => SAME_PLACE,
                _ if squared < SPACING * SPACING => {
                    CROWDING * f64::from(SPACING * SPACING - squared)
                }
                // A long edge is a smaller flaw than a crossing that it avoids.
                _ => strain * strain / (1.0 + strain.max(0.0)),
            };
            let (first, last) = (node.min(other), node.max(other));
            if first == 0 && dots[last][0] <= dots[0][0] {
                cost +=
                    if dots[last][0] < dots[0][0] { LEFT_OF_START } else { LEFT_OF_START / 4.0 };
            }
        }
        let line_of = |&[one, other]: &[usize; 2]| [dots[one], dots[other]];
        for link in links {
            let line = line_of(link);
            if !link.contains(&node) {
                cost += grazing(line, dots[node]);
                continue;
            }
            cost += slant(between(line[0], line[1]));
            let others = (0..dots.len()).filter(|other| !link.contains(other));
            cost += others.map(|other| grazing(line, dots[other])).sum::<f64>();
            let crossed = links.iter().filter(|other| crosses(line, line_of(other)));
            cost += CROSSING * crossed.count() as f64;
        }
        cost
    }
}

/// How badly some dots fill their box: the square of the way from each corner to the nearest of them.
fn lopsidedness(dots: &[Dot]) -> f64 {
    let [left, top] = [0, 1].map(|axis| dots.iter().map(|dot| dot[axis]).min().unwrap_or(0));
    let [right, bottom] = extent(dots);
    let corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
    let to_nearest = |corner| dots.iter().map(|&dot| length_squared(between(corner, dot))).min();
    EMPTY_CORNER * f64::from(corners.into_iter().filter_map(to_nearest).max().unwrap_or(0))
}

fn slant([across, down]: Dot) -> f64 {
    match (across.abs(), down.abs()) {
        (_, 0) => 0.0,
        (0, _) => UPRIGHT,
        (across, down) if across == down => SLANT,
        _ => SLANT + ODD_SLANT,
    }
}

/// The cost of a line that passes close to a node. It falls to nothing some way short of [`SPACING`].
#[inline]
fn grazing([from, to]: [Dot; 2], node: Dot) -> f64 {
    const CLEAR_SQUARED: f64 = 1.7;
    let (line, offset) = (between(from, to), between(from, node));
    let (along, squared) = (line[0] * offset[0] + line[1] * offset[1], length_squared(line));
    let aside = turn(from, to, node);
    if along <= 0 || along >= squared || aside * aside >= 2 * squared {
        return 0.0;
    }
    let nearness = (1.0 - f64::from(aside * aside) / f64::from(squared) / CLEAR_SQUARED).max(0.0);
    THROUGH_A_NODE * nearness * nearness
}

/// Lines that only share an end do not cross.
#[inline]
fn crosses([a, b]: [Dot; 2], [c, d]: [Dot; 2]) -> bool {
    turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0
}

/// Its sign says on which side of a line a dot is, and its size grows with the distance.
#[inline]
fn turn(from: Dot, to: Dot, dot: Dot) -> i32 {
    let (line, offset) = (between(from, to), between(from, dot));
    line[0] * offset[1] - line[1] * offset[0]
}

#[inline]
fn between(from: Dot, to: Dot) -> Dot {
    [to[0] - from[0], to[1] - from[1]]
}

#[inline]
fn length_squared([across, down]: Dot) -> i32 {
    across * across + down * down
}
