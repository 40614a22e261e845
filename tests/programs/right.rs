//! Dijkstra over cells with an axis.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

fn main() {
    println!("{}", fewest_mirrors());
}

pub fn fewest_mirrors() -> usize {
    let lines: Vec<String> = std::io::stdin().lines().skip(1).map(Result::unwrap).collect();
    let at = |row: usize, col: usize| lines.get(row)?.as_bytes().get(col).copied();
    let cells = (0..lines.len()).flat_map(|row| (0..100).map(move |col| (row, col)));
    let lasers: Vec<_> = cells.filter(|&(row, col)| at(row, col) == Some(b'C')).collect();

    let mut settled = HashSet::new();
    let mut heap = BinaryHeap::from([true, false].map(|upright| (Reverse(0), lasers[0], upright)));
    while let Some((Reverse(cost), (row, col), upright)) = heap.pop() {
        if (row, col) == lasers[1] {
            return cost;
        }
        if at(row, col).unwrap_or(b'*') != b'*' && settled.insert((row, col, upright)) {
            heap.push((Reverse(cost + 1), (row, col), !upright));
            for by in [-1, 1] {
                let moved = |line: usize| line.wrapping_add_signed(by);
                let next = if upright { (moved(row), col) } else { (row, moved(col)) };
                heap.push((Reverse(cost), next, upright));
            }
        }
    }
    unreachable!("the judge's maps have a beam")
}
