//! A BFS for the laser in which one move is a whole ray. Every move then costs one mirror, so a
//! queue is enough, and so is one cost per cell.

use std::iter;

use super::best::{BestCosts, UNSEEN};
use super::rules::{Counts, FrontierKind, Job, Marks, PushRule, Rules, line};
use super::space::Space;
use super::state::State;
use super::step::{End, Outcome};
use super::watched::Watched;
use crate::map::{Grid, Heading};

pub const RULES: Rules = Rules {
    name: "rays",
    frontier: FrontierKind::Queue,
    push_rule: PushRule::FirstReached,
    marks: Marks::Cells,
    counts: Counts::Rays,
    stops_at_goal: true,
    starts_each_heading: false,
    pseudocode: &[
        line(0, Job::Start, "queue_one"),
        line(0, Job::Loop, "while_queue"),
        line(1, Job::Pop, "pop_cell"),
        line(1, Job::Goal, "target"),
        line(1, Job::EachMove, "each_ray"),
        line(2, Job::Try, "along_ray"),
        line(3, Job::Try, "if_new"),
        line(4, Job::Update, "reach"),
        line(4, Job::Push(End::Back), "push_ray"),
        line(0, Job::Answer, "answer"),
    ],
};

/// One pass of the loop `while the queue is not empty`.
#[inline]
pub fn step(space: &impl Space, queue: &mut Watched, best: &mut impl BestCosts) -> Option<Outcome> {
    let (state, cost) = queue.pop()?;
    if space.is_goal(state) {
        return Some(Outcome::Target);
    }
    let price = cost + toll(space, state);
    // A line that a ray has crossed holds nothing new, and walking it again would be quadratic.
    let fresh = Heading::ALL.map(|way| !best.is_crossed(state.cell(), way));
    for way in Heading::ALL.into_iter().filter(|&way| fresh[way as usize]) {
        for next in ray(space.grid(), state, way) {
            best.mark_crossed(next.cell(), way);
            // A ray flies on through cells that are already reached.
            if best[next] == UNSEEN {
                best[next] = price;
                queue.push(End::Back, next, price);
            }
        }
    }
    Some(Outcome::Expanded)
}

/// Every ray takes a mirror, except those from the source.
pub fn toll(space: &impl Space, from: State) -> u32 {
    u32::from(space.starts().next() != Some(from))
}

/// The cells that way, up to a wall or the edge.
#[inline]
pub fn ray(grid: &Grid, from: State, way: Heading) -> impl Iterator<Item = State> {
    let mut tip = from.cell();
    iter::from_fn(move || {
        tip = grid.advance(tip, way)?;
        Some(State::at(tip))
    })
}
