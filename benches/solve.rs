//! Times `solve` against a textbook 0-1 BFS and the `pathfinding` crate's Dijkstra.
//!
//!     cargo bench --bench solve [-- PATH.map...]

#[path = "solve/baselines.rs"]
mod baselines;
#[path = "solve/maps.rs"]
mod maps;

use std::alloc::System;
use std::error::Error;
use std::hint::black_box;
#[cfg(not(unix))]
use std::time::Instant as Clock;
use std::{env, fs};

// On a busy machine a wall clock would charge the slow baselines for being interrupted more often.
// Windows counts processor time too coarsely to use.
use baselines::FlatMap;
#[cfg(unix)]
use cpu_time::ThreadTime as Clock;
use mirrorbeam::map::{self, Map};
use mirrorbeam::solve;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const SIDE: usize = 1024;
const SCALING_SIDES: [usize; 4] = [512, 1024, 2048, 4096];
const ROUNDS: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let built_in = maps::TYPICAL.map(|(name, grid)| (name.to_owned(), grid(SIDE)));
    let mut grids = Vec::from(built_in);
    // Cargo adds `--bench` to the arguments.
    for path in env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let bytes = fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
        let name = path.rsplit(['/', '\\']).next().unwrap_or(&path);
        grids.push((name.to_owned(), map::read(&bytes)?.into_grid()));
    }

    println!("| Map | Mirrors | `solve`, ms | × 0-1 BFS | × `pathfinding` | Bytes a cell |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    let mut speedups = Vec::new();
    for (name, grid) in grids {
        speedups.push(compare(&name, &maps::with_far_ends(grid)?));
    }
    let mean = |baseline: usize| {
        (speedups.iter().map(|speedup| speedup[baseline].ln()).sum::<f64>() / speedups.len() as f64)
            .exp()
    };
    println!("| Geometric mean | | | {:.1} | {:.0} | |", mean(0), mean(1));
    for (name, grid) in maps::WORST {
        compare(name, &maps::with_far_ends(grid(SIDE))?);
    }
    scaling()
}

/// Prints a row, and gives how many times faster `solve` is than each baseline.
fn compare(name: &str, map: &Map) -> [f64; 2] {
    let region = Region::new(ALLOCATOR);
    let mirrors = solve(map).expect("the ends are connected").mirrors();
    let bytes = region.change().bytes_allocated as f64 / cells(map);

    let flat = FlatMap::new(map);
    let [ours, textbook, pathfinding] = best_seconds([
        &|| assert_eq!(solve(black_box(map)).map(|beam| beam.mirrors()), Some(mirrors)),
        &|| assert_eq!(black_box(&flat).zero_one(), Some(mirrors)),
        &|| assert_eq!(black_box(&flat).dijkstra(), Some(mirrors)),
    ]);
    let speedups = [textbook / ours, pathfinding / ours];
    let millis = ours * 1e3;
    println!(
        "| {name} | {mirrors} | {millis:.3} | {:.1} | {:.0} | {bytes:.2} |",
        speedups[0], speedups[1]
    );
    speedups
}

fn scaling() -> Result<(), Box<dyn Error>> {
    let sides = SCALING_SIDES.map(|side| format!("{side}×{side}"));
    println!("\n| Read + `solve`, ns a cell | {} |", sides.join(" | "));
    println!("| --- |{}", " ---: |".repeat(sides.len()));
    for (name, grid) in maps::TYPICAL {
        print!("| {name} |");
        for side in SCALING_SIDES {
            let map = maps::with_far_ends(grid(side))?;
            let text = map.to_string();
            let [reading, solving] =
                best_seconds([&|| assert!(black_box(&text).parse::<Map>().is_ok()), &|| {
                    assert!(solve(black_box(&map)).is_some())
                }])
                .map(|seconds| seconds * 1e9 / cells(&map));
            print!(" {reading:.1} + {solving:.1} |");
        }
        println!();
    }
    Ok(())
}

/// The shortest time of each job. They take turns, so that a busy spell slows them all alike, and
/// so that none runs on caches and branch predictors that it has just trained.
fn best_seconds<const N: usize>(jobs: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (job, best) in jobs.iter().zip(&mut best) {
            let start = Clock::now();
            job();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

fn cells(map: &Map) -> f64 {
    (map.grid().width() * map.grid().height()) as f64
}
