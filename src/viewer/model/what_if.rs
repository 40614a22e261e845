//! The cells where one wall, built or removed, would change the answer on a board with mirrors.
//!
//! Removing a wall opens routes through that cell, whose cost is what it takes to reach it from the
//! source plus what it takes from the target. Building one matters only on a cell that every
//! cheapest beam crosses, so only the cells of one such beam are looked at.

use std::collections::{BTreeMap, HashSet, VecDeque};

use mirrorbeam::map::{Cell, Grid, Heading, Map};
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Beam, solve};

use crate::timeline::Conclusion;
use crate::timeline::work::pause;

/// Far more than any cost, and yet safe to add to itself.
const UNREACHED: u32 = u32::MAX / 4;

/// The answer after the change, for each cell where it is not the answer now.
pub type WhatIf = BTreeMap<Cell, Conclusion>;

/// The same, as the fewest mirrors, or none if no beam would arrive.
type Changes = BTreeMap<Cell, Option<u32>>;

/// `progress` is told a percentage now and then.
pub async fn what_if(puzzle: &Puzzle, progress: impl Fn(usize)) -> WhatIf {
    let Some(map) = puzzle.beam_map() else { return WhatIf::new() };
    let beam = solve(&map);
    let mut changes = by_removing(&map, beam.as_ref().map_or(UNREACHED, mirrors));
    if let Some(beam) = beam {
        changes.extend(by_building(&map, &beam, progress).await);
    }
    let conclude = |(cell, mirrors)| (cell, Conclusion::of(puzzle.problem(), Ok(mirrors)));
    changes.into_iter().map(conclude).collect()
}

fn by_removing(map: &Map, mirrors_now: u32) -> Changes {
    let grid = map.grid();
    let [from_source, from_target] = [map.source(), map.target()].map(|end| costs_from(grid, end));
    let through = |wall: Cell| {
        // The fewest mirrors with which light would enter the wall along its row, and its column.
        let entering = |costs: &[[u32; 2]]| {
            [Heading::Left, Heading::Up].map(|way| {
                let beside =
                    [way, way.opposite()].map(|way| grid.advance(wall, way)).into_iter().flatten();
                beside.map(|cell| costs[index(grid, cell)][axis(way)]).fold(UNREACHED, u32::min)
            })
        };
        let (one, other) = (entering(&from_source), entering(&from_target));
        let straight = (one[0] + other[0]).min(one[1] + other[1]);
        straight.min(1 + (one[0] + other[1]).min(one[1] + other[0]))
    };
    let walls = grid.cells().filter(|&cell| grid.is_wall(cell));
    let better = walls.map(|wall| (wall, through(wall))).filter(|&(_, cost)| cost < mirrors_now);
    better.map(|(wall, cost)| (wall, Some(cost))).collect()
}

/// For each cell, the fewest mirrors that send light from an end along its row, and its column.
fn costs_from(grid: &Grid, end: Cell) -> Vec<[u32; 2]> {
    let mut costs = vec![[UNREACHED; 2]; grid.width() * grid.height()];
    let mut queue = VecDeque::from([(end, Heading::Left, 0), (end, Heading::Up, 0)]);
    while let Some((start, along, cost)) = queue.pop_front() {
        if costs[index(grid, start)][axis(along)] != UNREACHED {
            continue;
        }
        let across = if along.is_vertical() { Heading::Left } else { Heading::Up };
        for way in [along, along.opposite()] {
            for cell in std::iter::successors(Some(start), |&cell| grid.advance(cell, way)) {
                let slot = &mut costs[index(grid, cell)];
                slot[axis(along)] = cost;
                if slot[axis(across)] == UNREACHED {
                    queue.push_back((cell, across, cost + 1));
                }
            }
        }
    }
    costs
}

async fn by_building(map: &Map, beam: &Beam, progress: impl Fn(usize)) -> Changes {
    let (grid, path) = (map.grid(), beam.path().collect::<Vec<Cell>>());
    let is_corridor = |cell| {
        Heading::ALL.into_iter().filter(|&way| grid.advance(cell, way).is_some()).count() == 2
    };
    let has_bypass = bypassed(grid, &path);
    // The cells that every cheapest beam found so far has crossed.
    let mut needed: HashSet<Cell> = path.iter().copied().collect();
    let mut changes = Changes::new();
    for place in 1..path.len() - 1 {
        let (before, cell) = (path[place - 1], path[place]);
        let same_corridor =
            changes.get(&before).filter(|_| is_corridor(before) && is_corridor(cell));
        let answer = match same_corridor {
            _ if !has_bypass[place] => None,
            _ if !needed.contains(&cell) => continue,
            Some(&answer) => answer,
            None => {
                progress(100 * place / path.len());
                pause().await;
                let mut walled = grid.clone();
                walled.set_wall(cell, true);
                match Map::new(walled, map.source(), map.target()).ok().as_ref().and_then(solve) {
                    Some(other) if other.mirrors() == beam.mirrors() => {
                        needed = other.path().filter(|cell| needed.contains(cell)).collect();
                        continue;
                    }
                    other => other.as_ref().map(mirrors),
                }
            }
        };
        changes.insert(cell, answer);
    }
    changes
}

/// For each cell of a path, whether some route leaves the path before it and rejoins it after.
fn bypassed(grid: &Grid, path: &[Cell]) -> Vec<bool> {
    let mut places = vec![0; grid.width() * grid.height()];
    let mut unexplored = grid.clone();
    for (place, &cell) in path.iter().enumerate() {
        places[index(grid, cell)] = place as u32;
        unexplored.set_wall(cell, true);
    }
    let mut furthest = 0;
    let explore_from = |(place, &start): (usize, &Cell)| {
        let has_bypass = furthest as usize > place;
        let mut stack = vec![start];
        while let Some(cell) = stack.pop() {
            for next in Heading::ALL.into_iter().filter_map(|way| grid.advance(cell, way)) {
                furthest = furthest.max(places[index(grid, next)]);
                if !unexplored.is_wall(next) {
                    unexplored.set_wall(next, true);
                    stack.push(next);
                }
            }
        }
        has_bypass
    };
    path.iter().enumerate().map(explore_from).collect()
}

fn mirrors(beam: &Beam) -> u32 {
    beam.mirrors() as u32
}

fn index(grid: &Grid, cell: Cell) -> usize {
    cell.row() * grid.width() + cell.col()
}

/// 0 along a row, and 1 along a column.
fn axis(way: Heading) -> usize {
    usize::from(way.is_vertical())
}

#[cfg(test)]
mod tests {
    use mirrorbeam::Algorithm;
    use mirrorbeam::map::{Kind, generate};
    use proptest::prelude::*;

    use super::*;
    use crate::common::{any_map, seeded};

    fn assert_agrees_with_a_search_for_every_cell(map: &Map) {
        let answer = |map: &Map| Conclusion::by(Algorithm::ZeroOne, &map.clone().into());
        let now = answer(map);
        let flipped = |cell: Cell| {
            let mut grid = map.grid().clone();
            grid.set_wall(cell, !grid.is_wall(cell));
            Some((cell, answer(&Map::new(grid, map.source(), map.target()).ok()?)))
        };
        let expected: WhatIf =
            map.grid().cells().filter_map(flipped).filter(|&(_, then)| then != now).collect();
        let found = crate::timeline::work::finish(what_if(&map.clone().into(), |_| {}));
        assert_eq!(found, expected, "{map}");
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn small_maps_agree_with_brute_force(map in any_map(9)) {
            assert_agrees_with_a_search_for_every_cell(&map);
        }
    }

    #[test]
    fn generated_maps_agree_with_brute_force() {
        for &kind in Kind::ALL {
            let maps = (0..4).map(|seed| generate(kind, 21, 15, seed, None).unwrap());
            maps.for_each(|map| assert_agrees_with_a_search_for_every_cell(&map));
        }
    }
}
