//! Where each chip, edge, arrowhead and weight of a figure goes in a room. None of that depends on
//! the step, so the drawing keeps still while the search runs.

use std::rc::Rc;

use mirrorbeam::map::{ListedEdge, Network, Node};
use mirrorbeam::problem::Puzzle;
use ratatui::layout::{Margin, Position, Rect, Size};

use super::chips::{self, Chip};
use super::curve::{Curve, Point, Stroke, middle};
use super::occupancy::{Holder, Occupancy};
use crate::scene::graph::{Figure, Recent};

/// How many plans are remembered. Laying out one screen tries several rooms.
const REMEMBERED: usize = 24;
/// How far an edge may bend to keep clear of something, in dots.
const BENDS: [f64; 11] = [0.0, 2.0, -2.0, 4.0, -4.0, 7.0, -7.0, 10.0, -10.0, 15.0, -15.0];
const BETWEEN_PARALLELS: f64 = 8.0;
/// Where the far side of a loop may be.
const LOOPS: [Point; 10] = [
    [0.0, -9.0],
    [0.0, 9.0],
    [9.0, 0.0],
    [-9.0, 0.0],
    [8.0, -7.0],
    [-8.0, -7.0],
    [8.0, 7.0],
    [-8.0, 7.0],
    [0.0, -5.5],
    [0.0, 5.5],
];
/// A graph with no more nodes than this is drawn whole, however its edges cross.
const FEW_NODES: usize = 12;
/// A plan is clear with one cramped thing in it, and one more for each this many edges.
const EDGES_FOR_A_FLAW: usize = 12;
/// An edge leaves its chip one dot further from the middle for each this many that it goes across.
const ACROSS_FOR_A_DOT: f64 = 5.0;
/// A loop leaves its chip as if it went this many times as far.
const LOOP_REACH: f64 = 20.0;
/// An edge is easy to follow if it shows this many dots.
const FEWEST_DOTS: u32 = 3;
/// An edge spares the characters beside its weight if it keeps this many.
const FEWEST_STROKES: usize = 4;

// What each flaw of a curve costs.
const BENT: usize = 4;
const EACH_WIDER_BEND: usize = 2;
const BLOCKED: usize = 200;
const BRUSHING_A_CHIP: usize = 3;

// What each flaw in the place of an arrowhead or a weight costs.
const ON_A_THIN_STROKE: usize = 2;
const HEAD_ON_ANOTHER_EDGE: usize = 6;
const OFF_CENTRE: usize = 3;
const OFF_ITS_EDGE: usize = 30;
/// At either end of its edge. It falls to nothing in the middle.
const AT_AN_END: usize = 10;
const ON_ANOTHER_EDGE: usize = 60;
const BESIDE_ANOTHER_EDGE: usize = 7;
const NEAR_A_CHIP: usize = 4;
const NEAR_A_NUMBER: usize = 3;
/// A weight whose place costs this much is cramped.
const CRAMPED_WEIGHT: usize = 20;
/// Each character of another edge that a weight hides counts as this many cramped things.
const HIDING_AN_EDGE: usize = 3;

pub struct Plan {
    pub figure: Figure,
    /// The pins are spread over this area.
    pub frame: Rect,
    /// In the order of the figure's nodes.
    pub chips: Vec<Chip>,
    /// In the order of its edges.
    pub lines: Vec<Line>,
    pub occupancy: Occupancy,
    /// How many nodes, edges, arrowheads and weights could not be shown.
    pub lost: usize,
    /// How many can be read only with some care.
    pub cramped: usize,
}

#[derive(Clone, Default)]
pub struct Line {
    pub strokes: Vec<Stroke>,
    pub arrowhead: Option<Stroke>,
    pub weight: Option<(Rect, String)>,
}

impl Plan {
    /// The plan of a whole graph, unless it is too large for any room.
    pub fn of_whole(puzzle: &Puzzle, room: Size) -> Option<Rc<Self>> {
        type Plans = Recent<(Size, Figure, Network), Rc<Plan>>;
        thread_local!(static RECENT: Plans = Recent::keeping(REMEMBERED));

        let figure = Figure::whole(puzzle)?;
        let key = (room, figure.clone(), puzzle.network()?.clone());
        let make = |_: &_| Rc::new(Self::new(puzzle, figure, room));
        Some(RECENT.with(|recent| recent.get_or_make(key, make)))
    }

    /// Names are shortened for as long as that helps.
    pub fn new(puzzle: &Puzzle, figure: Figure, room: Size) -> Self {
        let with_names_of = |columns| Self::with_names_of(columns, puzzle, figure.clone(), room);
        let mut best = with_names_of(chips::NAME_COLUMNS[0]);
        for &columns in &chips::NAME_COLUMNS[1..] {
            let is_needed =
                if columns < chips::SHORT_NAME { best.lost > 0 } else { !best.is_clear() };
            if is_needed && best.chips.iter().any(|chip| chip.name_columns() > columns) {
                let shorter = with_names_of(columns);
                best = if shorter.flaws() < best.flaws() { shorter } else { best };
            }
        }
        best
    }

    /// The lower, the easier it is to read.
    pub fn flaws(&self) -> (usize, usize) {
        (self.lost, self.cramped)
    }

    /// Whether it is not worth giving up another panel for more room.
    pub fn is_clear(&self) -> bool {
        self.lost == 0 && self.cramped <= 1 + self.lines.len() / EDGES_FOR_A_FLAW
    }

    fn with_names_of(columns: usize, puzzle: &Puzzle, figure: Figure, room: Size) -> Self {
        let (network, mut occupancy) = (&puzzle.parts().network, Occupancy::blank(room));
        let (frame, chips) = chips::place(network, &figure, columns, &mut occupancy);
        let lost = figure.nodes.len() - chips.len();
        let cramped = chips.iter().filter(|chip| chip.is_cramped).count();
        let edges = Vec::from_iter(figure.edges.iter().map(|&place| network.edges[place]));
        let lines = vec![Line::default(); edges.len()];
        let mut plan = Self { figure, frame, chips, lines, occupancy, lost, cramped };
        if lost > 0 {
            plan.lost += edges.len();
            return plan;
        }

        // A short edge has the fewest places for its weight, so it chooses first. Loops come last.
        let length = |edge: ListedEdge| {
            let [from, to] = [edge.from, edge.to].map(|node| plan.chip_of(node));
            (edge.from == edge.to, from.x.abs_diff(to.x) + 2 * from.y.abs_diff(to.y))
        };
        let mut order = Vec::from_iter(0..edges.len());
        order.sort_by_key(|&place| length(edges[place]));
        order.iter().for_each(|&place| plan.draw_edge(&edges, place));
        for &place in order.iter().filter(|&&place| edges[place].is_one_way) {
            plan.put_arrowhead(place);
        }
        if puzzle.has_weights() {
            order.iter().for_each(|&place| plan.put_weight(place, edges[place]));
        }
        plan.count_hidden_edges();
        plan
    }

    pub fn chip_of(&self, node: Node) -> Rect {
        self.chips.iter().find(|chip| chip.node == node).map_or(Rect::ZERO, |chip| chip.area)
    }

    /// A line from one chip to another, or a loop.
    pub fn curves_between(&self, from: Node, to: Node, bend: f64) -> impl Iterator<Item = Curve> {
        let ends = [from, to].map(|node| self.chip_of(node));
        let [start, end] = ends.map(|chip| middle(Position::new(chip.x + chip.width / 2, chip.y)));
        // Edges spread out along a chip, each toward its other end.
        let port = |chip: Rect, [x, y]: Point, toward: f64| {
            let [first, last] = [chip.x, chip.right() - 1].map(|x| middle(Position::new(x, 0))[0]);
            [(x + (toward / ACROSS_FOR_A_DOT).round()).clamp(first, last), y]
        };
        let shapes = if from == to { LOOPS.len() } else { BENDS.len() };
        (0..shapes).map(move |shape| {
            let curve = if from == to {
                Curve::ring(port(ends[0], start, LOOP_REACH * LOOPS[shape][0]), LOOPS[shape])
            } else {
                // Parallel edges leave from the middle, and have parted by the rim.
                let across = if bend == 0.0 { end[0] - start[0] } else { 0.0 };
                let (start, end) = (port(ends[0], start, across), port(ends[1], end, -across));
                Curve::arc(start, end, bend + BENDS[shape])
            };
            curve.between(ends)
        })
    }

    /// Takes the straightest curve that keeps clear of the other chips and edges.
    fn draw_edge(&mut self, edges: &[ListedEdge], place: usize) {
        let ListedEdge { from, to, .. } = edges[place];
        let is_parallel = |it: &&ListedEdge| [(from, to), (to, from)].contains(&(it.from, it.to));
        let [before, all] =
            [&edges[..place], edges].map(|it| it.iter().filter(is_parallel).count());
        let bend = BETWEEN_PARALLELS * (before as f64 - (all - 1) as f64 / 2.0);
        let ends = [from, to].map(|node| self.chip_of(node));
        let mut best = (usize::MAX, Curve::default());
        let curves = self.curves_between(from, to, if from < to { bend } else { -bend });
        for (shape, curve) in curves.enumerate() {
            let for_bending = if from == to || shape == 0 {
                0
            } else {
                BENT + EACH_WIDER_BEND * shape.div_ceil(2)
            };
            if for_bending >= best.0 {
                break;
            }
            let cost = for_bending + self.obstacles(&curve, ends);
            best = if cost < best.0 { (cost, curve) } else { best };
        }
        let (_, Curve { mut strokes, dots_outside }) = best;
        let is_shown = |it: &Stroke| {
            self.occupancy.area.contains(it.at) && self.occupancy.holder(it.at) == Holder::Nothing
        };
        self.lost += usize::from(dots_outside > 0 || !strokes.iter().all(is_shown));
        strokes.retain(is_shown);
        strokes.iter().for_each(|stroke| self.occupancy.add_edge(stroke.at));
        self.lines[place].strokes = strokes;
    }

    /// The cost of all that a curve runs into or brushes past.
    fn obstacles(&self, curve: &Curve, ends: [Rect; 2]) -> usize {
        let cost = |&Stroke { at, .. }: &Stroke| {
            if !self.occupancy.area.contains(at) || self.occupancy.holder(at) == Holder::Chip {
                return BLOCKED;
            }
            let (left, above) = (at.x.saturating_sub(1), at.y.saturating_sub(1));
            let beside = [(left, at.y), (at.x + 1, at.y), (at.x, above), (at.x, at.y + 1)];
            let is_other_chip = |&at: &Position| {
                self.occupancy.holder(at) == Holder::Chip
                    && !ends.iter().any(|end| end.contains(at))
            };
            BRUSHING_A_CHIP * beside.map(Position::from).into_iter().filter(is_other_chip).count()
                + self.occupancy.edges(at).min(1)
        };
        BLOCKED * curve.dots_outside + curve.strokes.iter().map(cost).sum::<usize>()
    }

    /// As near to the end as it can be without standing on another edge.
    fn put_arrowhead(&mut self, place: usize) {
        let strokes = &self.lines[place].strokes;
        let last = strokes.iter().rev().take(strokes.len().div_ceil(2)).enumerate();
        let free = last.filter(|(_, stroke)| self.occupancy.holder(stroke.at) == Holder::Nothing);
        let is_shared = |stroke: &Stroke| self.occupancy.edges(stroke.at) > 1;
        let cost = |&(back, stroke): &(usize, &Stroke)| {
            back + HEAD_ON_ANOTHER_EDGE * usize::from(is_shared(stroke))
                + ON_A_THIN_STROKE * usize::from(stroke.dots.count_ones() < 2)
        };
        let Some((_, &head)) = free.min_by_key(cost) else { return self.lost += 1 };
        self.cramped += usize::from(is_shared(&head));
        self.occupancy.hold(Rect::new(head.at.x, head.at.y, 1, 1), Holder::Arrowhead);
        self.lines[place].arrowhead = Some(head);
    }

    /// On its edge and near the middle, clear of the others. Beside it, if the edge is too short.
    fn put_weight(&mut self, place: usize, edge: ListedEdge) {
        let (text, strokes, occupancy) =
            (edge.weight.to_string(), &self.lines[place].strokes, &self.occupancy);
        let mut own = Vec::from_iter(strokes.iter().map(|stroke| stroke.at));
        own.sort_unstable();
        let has_other = |at: &Position| match occupancy.edges(*at) {
            0 => false,
            edges => edges > 1 || own.binary_search(at).is_err(),
        };
        let others = |area: Rect| area.positions().filter(has_other).count();
        let (beside, around) = (Margin::new(1, 0), Margin::new(1, 1));
        let mut best: Option<(usize, Rect)> = None;
        for (along, stroke) in strokes.iter().enumerate() {
            let (x, y, columns) =
                (i32::from(stroke.at.x), i32::from(stroke.at.y), text.len() as i32);
            let on = [columns / 2, 0, columns - 1].map(|left| (x - left, y));
            let off =
                [(x - columns / 2, y - 1), (x - columns / 2, y + 1), (x + 1, y), (x - columns, y)];
            let shifts = [0, OFF_CENTRE, OFF_CENTRE]
                .into_iter()
                .zip(on)
                .chain(off.map(|at| (OFF_ITS_EDGE, at)));
            for (for_shifting, (x, y)) in shifts {
                let on_edge = for_shifting
                    + AT_AN_END * (2 * along + 1).abs_diff(strokes.len()) / strokes.len()
                    + ON_A_THIN_STROKE * usize::from(stroke.dots.count_ones() < 2);
                // Looking round a place is slow, and can only add to its cost.
                let least = best.map_or(usize::MAX, |(cost, _)| cost);
                if on_edge >= least {
                    continue;
                }
                let Some(area) = occupancy.free_span(x, y, text.len()) else { continue };
                let hides_edge = strokes.iter().all(|stroke| area.contains(stroke.at));
                if hides_edge || occupancy.count_near(area, beside, Holder::Number) > 0 {
                    continue;
                }
                let cost = on_edge
                    + ON_ANOTHER_EDGE * others(area)
                    + BESIDE_ANOTHER_EDGE * others(area.outer(beside))
                    + others(area.outer(around))
                    + NEAR_A_CHIP * occupancy.count_near(area, around, Holder::Chip).min(2)
                    + NEAR_A_NUMBER * occupancy.count_near(area, around, Holder::Number);
                best = if cost < least { Some((cost, area)) } else { best };
            }
        }
        let Some((cost, area)) = best else {
            return self.lost += 1;
        };
        self.cramped += usize::from(cost >= CRAMPED_WEIGHT) + HIDING_AN_EDGE * others(area);
        self.occupancy.hold(area, Holder::Number);
        let line = &mut self.lines[place];
        line.weight = Some((area, text));
        // A space on each side sets the number off, if the edge is long enough to spare them.
        let is_clear = |stroke: &Stroke| !area.outer(beside).contains(stroke.at);
        if edge.from != edge.to
            && line.strokes.iter().filter(|stroke| is_clear(stroke)).count() >= FEWEST_STROKES
        {
            line.strokes.retain(|stroke| is_clear(stroke) || area.contains(stroke.at));
        }
    }

    /// An edge that has few characters to itself is hard to follow.
    fn count_hidden_edges(&mut self) {
        let is_few = self.chips.len() <= FEW_NODES;
        for Line { strokes, arrowhead, .. } in &self.lines {
            let shown = strokes.iter().filter(|it| self.occupancy.holder(it.at) == Holder::Nothing);
            let dots: u32 = shown.map(|stroke| stroke.dots.count_ones()).sum();
            let alone =
                strokes.iter().filter(|stroke| self.occupancy.edges(stroke.at) == 1).count();
            let is_tangled = 2 * alone < strokes.len();
            let is_hidden = dots == 0 && arrowhead.is_none();
            self.lost += usize::from(is_hidden || (4 * alone < strokes.len() && !is_few));
            self.cramped += usize::from(is_tangled || (dots < FEWEST_DOTS && arrowhead.is_none()));
        }
    }
}
