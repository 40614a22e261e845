//! Finds a cheapest beam quickly, without making steps to watch.
//!
//! This is the 0-1 BFS with its free moves made all at once. Going straight costs nothing, so a
//! whole run of open cells between two walls has one cost, and a run that crosses it costs at most
//! one more. What is left is a plain BFS over runs, made on a tile of 8×8 cells at a time.

mod board;
mod tile;
mod wave;

use std::collections::VecDeque;
use std::{iter, mem};

use super::beam::Beam;
use crate::map::Map;
use board::{Board, Patch, TileIndex};
use wave::{Axis, Phase, Wave};

/// A beam with the fewest mirrors, if there is any beam. It takes time linear in the cells.
///
/// Which of several cheapest beams it gives may change between releases.
///
/// ```
/// use mirrorbeam::{map::Map, solve};
///
/// let map: Map = "C*C\n...".parse()?;
/// assert_eq!(solve(&map).map(|beam| beam.mirrors()), Some(2));
/// assert_eq!(solve(&"C*C".parse()?), None);
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
pub fn solve(map: &Map) -> Option<Beam> {
    let mut board = Board::new(map.grid());
    // Light is reversible. Starting at the target makes the way back run from the source.
    let (start, goal) = (board.patch(map.target()), board.patch(map.source()));
    let mut queue = VecDeque::new();
    for wave in Wave::FIRST {
        board.start_at(start, wave);
        queue.push_back((start.index, wave));
    }

    let (mut mirrors, mut phase) = (0, Phase::Zero);
    while let Some((index, wave)) = queue.pop_front() {
        // Waves come in order of cost, so each change of phase is one mirror more.
        mirrors += usize::from(mem::replace(&mut phase, wave.phase) != wave.phase);
        // The arms differ only in that each makes the axis, and so every shift and mask, a constant.
        match wave.axis {
            Axis::Row => sweep(&mut board, &mut queue, index, wave.along(Axis::Row)),
            Axis::Column => sweep(&mut board, &mut queue, index, wave.along(Axis::Column)),
        }
        if board.lit(goal.index, wave) & goal.cells != 0 {
            let corners = iter::successors(Some((goal, wave)), |&(corner, wave)| {
                let before = (corner != start).then(|| corner_before(&board, corner, wave))??;
                Some((before, wave.previous()))
            });
            return Some(Beam::with_corners(
                mirrors,
                corners.map(|(corner, _)| board.cell(corner)),
            ));
        }
    }
    None
}

/// Lights, from wall to wall, every run that the wave can turn into on this tile.
#[inline(always)]
fn sweep(board: &mut Board, queue: &mut VecDeque<(TileIndex, Wave)>, index: TileIndex, wave: Wave) {
    let mut light = |board: &mut Board, patch: Patch| {
        let queued = board.turns(patch.index, wave.next()) != 0;
        board.light(patch, wave);
        if !queued && board.turns(patch.index, wave.next()) != 0 {
            queue.push_back((patch.index, wave.next()));
        }
    };

    let turns = Patch { index, cells: board.turns(index, wave) };
    let middle = turns.spread(wave.axis, board.dark(index, wave.axis));
    light(board, middle);
    for way in wave.axis.headings() {
        let mut patch = middle;
        while let Some(next) =
            board.onto_next_tile(patch, way, |index| board.dark(index, wave.axis))
        {
            light(board, next);
            patch = next;
        }
    }
}

/// A cell where the wave turned into the run that holds this corner.
fn corner_before(board: &Board, corner: Patch, wave: Wave) -> Option<Patch> {
    let lit = |index| board.lit(index, wave);
    let crossing = |patch: Patch| patch.one_of(board.lit(patch.index, wave.previous()));

    let middle = corner.spread(wave.axis, lit(corner.index));
    crossing(middle).or_else(|| {
        wave.axis.headings().into_iter().find_map(|way| {
            let onto_next_tile = |patch: &Patch| board.onto_next_tile(*patch, way, lit);
            iter::successors(onto_next_tile(&middle), onto_next_tile).find_map(crossing)
        })
    })
}
