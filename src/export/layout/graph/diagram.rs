//! The shapes of a graph: a round box for each node, and a line for each edge that keeps clear of
//! the other nodes.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_2, TAU};

use mirrorbeam::map::Node;

use super::Shown;
use crate::export::font::Font;
use crate::export::layout::curve::Curve;
use crate::export::picture::{Area, Point};
use crate::scene::graph::NodeFacts;

/// The bends to try for an edge, as shares of its length.
const BOWS: [f32; 9] = [0.0, 0.08, -0.08, 0.14, -0.14, 0.2, -0.2, 0.28, -0.28];
/// How far an edge should stay from a node that it passes.
const CLEARANCE: f32 = 7.0;
/// A name takes at most this share of the way to the next node beside it.
const NAME_SHARE: f32 = 0.66;
/// A name that would have to be smaller than this goes on two lines.
const SMALLER_NAME: f32 = 0.72;
/// How many directions from a node are tried for a loop or a label.
const DIRECTIONS: u8 = 16;

pub struct Diagram {
    pub area: Area,
    /// Half the height of a node.
    pub radius: f32,
    /// In the order of the figure's nodes, and of its edges.
    pub nodes: Vec<NodeBox>,
    pub edges: Vec<Curve>,
}

/// A disc, which is stretched sideways for a long name.
pub struct NodeBox {
    pub area: Area,
    pub font: Font,
    pub lines: Vec<String>,
}

impl Diagram {
    /// `cell` is about the distance from one node to the next.
    pub(super) fn new(shown: &Shown, area: Area, cell: f32) -> Self {
        let centres = shown.centres(area, cell / 2.0);
        let others = |centre: Point| centres.iter().filter(move |&&other| other != centre);
        let gaps =
            centres.iter().flat_map(|&one| others(one).map(move |other| other.distance(one)));
        let closest = gaps.fold(f32::MAX, f32::min);
        let radius = (0.21 * cell).min(0.4 * closest).clamp(7.0, 22.0);
        let node = |(&centre, facts): (&Point, &NodeFacts)| {
            let level = others(centre).filter(|other| (other.y - centre.y).abs() < 2.2 * radius);
            let apart = level.map(|other| (other.x - centre.x).abs()).fold(1.4 * cell, f32::min);
            NodeBox::new(&facts.name, centre, radius, NAME_SHARE * apart)
        };
        let nodes = centres.iter().zip(&shown.facts).map(node).collect();
        let mut diagram = Self { area, radius, nodes, edges: Vec::new() };
        diagram.edges = diagram.route_edges(shown);
        diagram
    }

    /// The edges between the same two nodes are a bundle, which fans out evenly.
    fn route_edges(&self, shown: &Shown) -> Vec<Curve> {
        let place = |node: Node| shown.nodes().position(|(it, _)| it == node).unwrap_or(0);
        let mut bundles: BTreeMap<[usize; 2], Vec<(usize, bool)>> = BTreeMap::new();
        for (order, &listed) in shown.figure.edges.iter().enumerate() {
            let edge = shown.graph.network.edges[listed];
            let [from, to] = [edge.from, edge.to].map(place);
            bundles.entry([from.min(to), from.max(to)]).or_default().push((order, from > to));
        }
        let mut curves: BTreeMap<usize, Curve> = BTreeMap::new();
        for (&[one, other], bundle) in bundles.iter().filter(|([one, other], _)| one != other) {
            let bows = self.bows([one, other], bundle.len());
            for (&(order, is_backward), bow) in bundle.iter().zip(bows) {
                let (ends, bow) =
                    if is_backward { ([other, one], -bow) } else { ([one, other], bow) };
                curves.insert(order, self.between(ends, bow));
            }
        }
        for (&[node, _], bundle) in bundles.iter().filter(|([one, other], _)| one == other) {
            for &(order, _) in bundle {
                let taken = Vec::from_iter(curves.values().flat_map(Curve::points));
                curves.insert(order, self.loop_at(&self.nodes[node], &taken));
            }
        }
        curves.into_values().collect()
    }

    /// The gentlest bends that take a bundle past the nodes in its way.
    fn bows(&self, ends: [usize; 2], count: usize) -> Vec<f32> {
        let [from, to] = ends.map(|end| self.nodes[end].area.centre());
        let length = from.distance(to);
        let apart = (1.15 * self.radius + 3.0).min(0.7 * length / count as f32);
        let fan = |bow: f32| {
            let offset = |place: usize| place as f32 - (count - 1) as f32 / 2.0;
            Vec::from_iter((0..count).map(|place| bow * length + offset(place) * apart))
        };
        // Only these can be in the way, however it bends.
        let is_near =
            |node: &NodeBox| node.distance(from.part_way(to, 0.5)) < 0.7 * length + CLEARANCE;
        let others = self.nodes.iter().enumerate().filter(|(node, _)| !ends.contains(node));
        let others = Vec::from_iter(others.map(|(_, node)| node).filter(|node| is_near(node)));
        let intrusion = |point: Point| {
            let near = others.iter().map(|node| (CLEARANCE - node.distance(point)).max(0.0));
            near.sum::<f32>() + self.area.inset(2.0).distance(point)
        };
        let mut best = (f32::MAX, Vec::new());
        for bows in BOWS.map(fan) {
            let points = bows.iter().flat_map(|&bow| Curve::bowed(from, to, bow).points());
            let flaws = points.map(intrusion).sum::<f32>();
            if flaws < best.0 {
                best = (flaws, bows);
            }
            if flaws == 0.0 {
                break;
            }
        }
        best.1
    }

    fn between(&self, ends: [usize; 2], bow: f32) -> Curve {
        let [from, to] = ends.map(|end| &self.nodes[end]);
        Curve::bowed(from.area.centre(), to.area.centre(), bow)
            .trimmed([&|point| from.touches(point), &|point| to.touches(point)])
    }

    /// A loop goes where its node has the most room.
    fn loop_at(&self, node: &NodeBox, taken: &[Point]) -> Curve {
        let room = |&angle: &f32| {
            let middle = node.rim(angle).offset(angle, 0.9 * self.radius, 0.0);
            let others = self.nodes.iter().filter(|other| other.area != node.area);
            let to_edges = taken.iter().map(|point| point.distance(middle));
            let nearest = to_edges.chain(others.map(|other| other.distance(middle)));
            nearest.fold(1.8 * self.radius, f32::min)
                - 3.0 * self.area.inset(self.radius).distance(middle)
        };
        let best = directions().rev().max_by(|one, other| room(one).total_cmp(&room(other)));
        let angle = best.unwrap_or(0.0);
        let foot = node.rim(angle).offset(angle, -0.8 * self.radius, 0.0);
        let size = 2.9 * self.radius;
        let [out, back] = [-0.8, 0.8].map(|side| foot.offset(angle, size, side * size));
        let is_inside = |point| node.touches(point);
        Curve::new([foot, out, back, foot]).trimmed([&is_inside, &is_inside])
    }
}

/// All round a node, from straight up.
pub fn directions() -> impl DoubleEndedIterator<Item = f32> {
    (0..DIRECTIONS).map(|turn| TAU * f32::from(turn) / f32::from(DIRECTIONS) - FRAC_PI_2)
}

impl NodeBox {
    fn new(name: &str, centre: Point, radius: f32, most_width: f32) -> Self {
        let (full, padding) = (Font::bold((0.86 * radius).max(9.0)), 0.6 * radius);
        let room = most_width.max(2.0 * radius) - padding;
        let (mut font, mut lines) = (full.shrunk(name, room), vec![name.to_owned()]);
        if font.size < SMALLER_NAME * full.size {
            font = Font::bold((SMALLER_NAME * full.size).max(7.0));
            // The round ends leave less room above and below the middle.
            lines = two_lines(name, font, room - 0.2 * radius);
        }
        let widest = lines.iter().map(|line| font.width(line)).fold(0.0, f32::max);
        let width = widest + padding + if lines.len() > 1 { 0.2 * radius } else { 0.0 };
        Self { area: Area::around(centre, width.max(2.0 * radius), 2.0 * radius), font, lines }
    }

    /// How far outside it a point is. That is negative for a point inside.
    fn distance(&self, point: Point) -> f32 {
        self.spine().distance(point) - self.area.height / 2.0
    }

    pub fn gap_to(&self, area: Area) -> f32 {
        self.distance(area.nearest_to(self.spine().nearest_to(area.centre())))
    }

    /// The point of its outline that faces a direction.
    pub fn rim(&self, angle: f32) -> Point {
        let toward = self.area.centre().offset(angle, self.area.width / 2.0, 0.0);
        self.spine().nearest_to(toward).offset(angle, self.area.height / 2.0, 0.0)
    }

    /// The line between the centres of its round ends.
    fn spine(&self) -> Area {
        self.area.inset(self.area.height / 2.0)
    }

    /// An edge stops a little short of the outline.
    fn touches(&self, point: Point) -> bool {
        self.distance(point) < 1.5
    }
}

/// A name breaks after a `_` or a `-` if both parts then fit, and otherwise in the middle. What is too
/// long even so keeps its two ends, since names often differ only in their last letters.
fn two_lines(name: &str, font: Font, room: f32) -> Vec<String> {
    let wider = |&at: &usize| font.width(&name[..at]).max(font.width(&name[at..]));
    let by_width = |one: &usize, other: &usize| wider(one).total_cmp(&wider(other));
    let after_words = name.match_indices(['_', '-']).map(|(at, _)| at + 1);
    let anywhere = || name.char_indices().map(|(at, _)| at).min_by(by_width);
    let at = after_words.min_by(by_width).filter(|at| wider(at) <= room).or_else(anywhere);
    let (first, second) = name.split_at(at.unwrap_or(0));
    let end = font.end_of(second, room);
    let first = if end == second { first.to_owned() } else { format!("{first}…") };
    vec![font.shorten(&first, room), end.to_owned()]
}
