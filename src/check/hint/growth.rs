//! Times a program on ever longer chains of rings.

use std::time::Duration;

use mirrorbeam::map::Map;

use super::Hint;
use crate::check::judge::Judge;
use crate::check::suite::{MOST_RINGS, rings};
use crate::edit::rotated;

/// Beside this much work, the noise of starting a program is small.
const TELLING: Duration = Duration::from_millis(400);
/// Less work than this cannot be told from noise.
const NOISE: Duration = Duration::from_millis(15);

/// The chains lie the same way as the map that failed.
pub fn doubling(judge: Judge, failed: &Map) -> anyhow::Result<Option<Hint>> {
    let is_upright = failed.grid().height() > failed.grid().width();
    let mut times = Vec::new();
    let mut start_up = Duration::MAX;
    for count in (2..=MOST_RINGS).step_by(2) {
        let trial = judge.alone(&if is_upright { rotated(&rings(count)) } else { rings(count) })?;
        if trial.fault.is_some() {
            break;
        }
        let took = trial.run.processor_time;
        start_up = start_up.min(took);
        times.push((count, took));
        if took - start_up > TELLING {
            break;
        }
    }
    let work = times.last_chunk().map(|last| last.map(|(rings, took)| (rings, took - start_up)));
    Ok(work.filter(doubles).map(Hint::Doubles))
}

/// Two more rings should take 4 times as long. Time that grew as a cube would not even double.
fn doubles(&[(_, first), (_, second), (_, third)]: &[(usize, Duration); 3]) -> bool {
    second > NOISE && second > first * 3 / 2 && third > second * 2 && third > first * 6
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_cube_nor_a_single_jump_is_doubling() {
        let of = |times: [u64; 3]| doubles(&times.map(|it| (0, Duration::from_millis(it))));
        assert!(of([35, 120, 530]));
        assert!(!of([172, 274, 410]));
        assert!(!of([1, 3, 900]));
    }
}
