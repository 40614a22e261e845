//! Answers with no steps to watch, found faster than any of the searches finds them.
//!
//! A problem need not have one. On a grid, each is a BFS that moves a whole wave at a time: all the
//! cells of one cost.

use std::mem;

use super::cell_set::CellSet;
use super::number_line::position;
use super::parts::Parts;
use crate::map::Map;

pub fn maze(parts: &Parts) -> Option<u32> {
    let (mut open, (first, last)) = (CellSet::open(&parts.walls), parts.corners());
    let (mut wave, target, mut cells) = (open.take([first]), open.place(last), 1);
    while open.contains(target) && !wave.is_empty() {
        open.advance(&mut wave);
        cells += 1;
    }
    (parts.has_open_corners() && !open.contains(target)).then_some(cells)
}

pub fn ripen(parts: &Parts) -> Option<u32> {
    let mut unripe = CellSet::open(&parts.walls);
    let (mut wave, mut days) = (unripe.take(parts.ripe.walls()), 0);
    loop {
        unripe.advance(&mut wave);
        if wave.is_empty() {
            return unripe.is_empty().then_some(days);
        }
        days += 1;
    }
}

/// The fire moves first, and both take from one set: fire that follows the runner never catches up.
pub fn fire(parts: &Parts) -> Option<u32> {
    let (mut open, exits) = (CellSet::open(&parts.walls), CellSet::edge(&parts.walls));
    let (mut fire, mut runner) = (open.take(parts.fire.walls()), open.take(parts.source));
    let mut minutes = 1;
    while !runner.is_empty() {
        if runner.iter().any(|&place| exits.contains(place)) {
            return Some(minutes);
        }
        open.advance(&mut fire);
        open.advance(&mut runner);
        minutes += 1;
    }
    None
}

/// Each layer has its own open cells and its own wave.
pub fn break_wall(parts: &Parts) -> Option<u32> {
    let (mut open, (first, last)) = (CellSet::open(&parts.walls), parts.corners());
    let (mut open_after, mut walls) = (open.clone(), CellSet::walls(&parts.walls));
    let (mut before, mut after, target) = (open.take([first]), Vec::new(), open.place(last));
    if parts.walls.is_wall(first) {
        mem::swap(&mut before, &mut after);
    }
    let mut cells = 1;
    while !(before.is_empty() && after.is_empty()) {
        if before.contains(&target) || after.contains(&target) {
            return Some(cells);
        }
        open_after.advance(&mut after);
        walls.take_around(&before, &mut after);
        open.advance(&mut before);
        cells += 1;
    }
    None
}

/// Open cells are free, so any order will do among them. The walls that they touch cost one more.
pub fn dig(parts: &Parts) -> Option<u32> {
    let (mut open, (first, last)) = (CellSet::open(&parts.walls), parts.corners());
    let (mut walls, target) = (CellSet::walls(&parts.walls), open.place(last));
    let (mut stack, mut met) = (open.take([first]), Vec::new());
    let mut dug = u32::from(parts.walls.is_wall(first));
    while let Some(place) = stack.pop() {
        if place == target {
            return Some(dug);
        }
        walls.take_around(&[place], &mut met);
        open.take_around(&[place], &mut stack);
        if stack.is_empty() {
            mem::swap(&mut stack, &mut met);
            dug += 1;
        }
    }
    None
}

pub fn line(parts: &Parts, doubling_toll: usize) -> Option<u32> {
    let (from, to) = (position(&parts.walls, parts.source?), position(&parts.walls, parts.target?));
    Some(cost_on_line(from, to, doubling_toll) as u32)
}

/// Works back from the target: an odd one is a step from an even one, which may be a double.
fn cost_on_line(from: usize, to: usize, doubling_toll: usize) -> usize {
    let cost = |to| cost_on_line(from, to, doubling_toll);
    if to <= from || to == 1 {
        from.abs_diff(to)
    } else if to % 2 == 1 {
        1 + cost(to - 1).min(cost(to + 1))
    } else {
        (to - from).min(doubling_toll + cost(to / 2))
    }
}

pub fn laser(parts: &Parts) -> Option<u32> {
    let map = Map::new(parts.walls.clone(), parts.source?, parts.target?).ok()?;
    crate::solve(&map).map(|beam| beam.mirrors() as u32)
}
