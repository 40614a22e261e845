//! Puts the source and the target where the user asks, or finds places for them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use anyhow::{Context, anyhow, bail, ensure};
use mirrorbeam::map::{Cell, Grid, Heading};
use mirrorbeam::problem::{Ends, MAX_POSITION, Network, Node, Parts, Problem};

use crate::words::text;

/// A refusal lists this many of a graph's nodes.
const NAMES_LISTED: usize = 12;

/// Where the user wants the ends, in place of those in the file. Each is as it was typed: a cell, a
/// position on a line, or a node's name.
#[derive(Clone, Debug, Default)]
pub struct WantedEnds {
    pub from: Option<String>,
    pub to: Option<String>,
    /// Whether to choose an end that neither the file nor the user gives.
    pub may_pick: bool,
}

impl WantedEnds {
    /// As the file has them, or else chosen.
    pub const ANY: Self = Self { from: None, to: None, may_pick: true };

    /// Moves the ends of one case, and says whether one had to be chosen.
    pub(super) fn place(&self, problem: Problem, parts: &mut Parts) -> anyhow::Result<bool> {
        if problem.board.is_line() && (self.from.is_some() || self.to.is_some()) {
            make_room_for_any_position(parts);
        }
        let find = |flag: &str, typed: &Option<String>| {
            let Some(typed) = typed else { return Ok(None) };
            place_called(typed, problem, parts).map(Some).map_err(|why| {
                let value = text::harmless(typed);
                anyhow!(tr!("cli.error.bad_value", arg = flag, value = value, why = why))
            })
        };
        let wants_no_target =
            problem.ends == Ends::OptionalTarget && self.to.as_deref() == Some("*");
        let from = find("--from", &self.from)?;
        let to = if wants_no_target { None } else { find("--to", &self.to)? };
        parts.target = parts.target.filter(|_| !wants_no_target);
        (parts.source, parts.target) = (from.or(parts.source), to.or(parts.target));
        if problem.board.is_line() || problem.board.is_graph() {
            return Ok(false);
        }
        let grid = parts.walls();
        let last = Cell::new(grid.height() - 1, grid.width() - 1);
        for cell in [from, to].into_iter().flatten() {
            ensure!(grid.contains(cell), tr!("ends.off_map", cell = cell, last = last));
            ensure!(!grid.is_wall(cell), tr!("ends.on_wall", cell = cell));
        }
        let needs_both = matches!(problem.ends, Ends::Both | Ends::Interchangeable);
        if !needs_both || parts.source.and(parts.target).is_some() {
            return Ok(false);
        }
        if !self.may_pick {
            let is_beam = problem.board.has_mirrors();
            bail!(if is_beam { tr!("read.no_ends") } else { tr!("read.unmarked_ends") });
        }
        (parts.source, parts.target) = Some(picked(grid, parts.source, parts.target)?).unzip();
        Ok(true)
    }
}

/// A line is only as long as its ends need. Its problem shortens it again.
fn make_room_for_any_position(parts: &mut Parts) {
    let ends = [parts.source, parts.target].map(|end| end.map(|cell| parts.node_at(cell)));
    let side = MAX_POSITION.isqrt() + 1;
    *parts = Parts::new(Grid::new(side, side).expect("the longest line fits on a grid"));
    [parts.source, parts.target] = ends.map(|end| end.map(|position| parts.cell_of(position)));
}

/// The cell that a flag's value stands for, or else what the value should be.
fn place_called(typed: &str, problem: Problem, parts: &Parts) -> Result<Cell, String> {
    if problem.board.is_graph() {
        let node = parts.network.node_called(typed);
        return Ok(parts.cell_of(node.ok_or_else(|| advice_on_name(typed, &parts.network))?));
    }
    if problem.board.is_line() {
        let position =
            typed.trim().parse().ok().filter(|&position| position <= MAX_POSITION as Node);
        let advice = || tr!("cli.error.range", low = 0, high = MAX_POSITION);
        return Ok(parts.cell_of(position.ok_or_else(advice)?));
    }
    let numbers = typed.trim_matches(['(', ')']).split_once(',');
    let cell = numbers
        .and_then(|(row, col)| Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    cell.ok_or_else(|| tr!("cli.error.cell"))
}

fn advice_on_name(typed: &str, network: &Network) -> String {
    if network.names.is_empty() {
        return tr!("cli.error.range", low = 1, high = network.nodes);
    }
    let typed = mirrorbeam::map::node_name(typed).unwrap_or_default().to_lowercase();
    let is_similar = |name: &&String| {
        let name = name.to_lowercase();
        name == typed || (typed.len() > 2 && name.starts_with(&typed))
    };
    if let Some(name) = network.names.iter().find(is_similar) {
        return tr!("wanted.similar_node", name = name);
    }
    let mut names: Vec<&str> =
        network.names.iter().take(NAMES_LISTED).map(String::as_str).collect();
    names.extend((network.nodes > NAMES_LISTED).then_some("…"));
    tr!("wanted.no_such_node", names = names.join(", "))
}

/// Both ends, where one at most is known.
fn picked(grid: &Grid, source: Option<Cell>, target: Option<Cell>) -> anyhow::Result<(Cell, Cell)> {
    let far_from = |cell| flood(&mut grid.clone(), cell).1;
    Ok(match (source, target) {
        (Some(source), _) => (source, far_from(source)),
        (None, Some(target)) => (far_from(target), target),
        (None, None) => {
            let one = far_cell_of_largest_region(grid).context(tr!("ends.no_room"))?;
            let other = far_from(one);
            (one.min(other), one.max(other))
        }
    })
}

/// An outlying cell of the largest open region, if that has room for two ends.
fn far_cell_of_largest_region(grid: &Grid) -> Option<Cell> {
    let mut unseen = grid.clone();
    let fill_region = |cell| (!unseen.is_wall(cell)).then(|| flood(&mut unseen, cell));
    let regions = grid.cells().filter_map(fill_region).filter(|&(size, _)| size > 1);
    regions.min_by_key(|&(size, _)| Reverse(size)).map(|(_, furthest)| furthest)
}

/// Fills a region with walls. Gives its size and the cell furthest from the start.
fn flood(grid: &mut Grid, start: Cell) -> (usize, Cell) {
    let distance = |cell: Cell| cell.row().abs_diff(start.row()) + cell.col().abs_diff(start.col());
    let (mut size, mut furthest) = (0, start);
    let mut queue = VecDeque::from([start]);
    grid.set_wall(start, true);
    while let Some(cell) = queue.pop_front() {
        size += 1;
        if distance(cell) > distance(furthest) {
            furthest = cell;
        }
        for heading in Heading::ALL {
            if let Some(next) = grid.advance(cell, heading) {
                grid.set_wall(next, true);
                queue.push_back(next);
            }
        }
    }
    (size, furthest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picked_ends_are_far_apart_in_the_largest_region() {
        let text = "type octile\nheight 3\nwidth 6\nmap\n.@....\n.@.@@@\n@@....";
        let reading = mirrorbeam::map::read(text.as_bytes()).unwrap();
        let mut parts = Parts::new(reading.into_grid());
        let picked = WantedEnds::ANY.place(Problem::LASER, &mut parts).unwrap();
        let ends = parts.source.zip(parts.target);
        assert_eq!((ends, picked), (Some((Cell::new(0, 2), Cell::new(2, 5))), true));
    }
}
