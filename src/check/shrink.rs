//! Cuts a failing map down for as long as it fails in the same way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use mirrorbeam::map::Map;
use mirrorbeam::solve;

use super::Progress;
use super::cut::cuts;
use super::judge::Judge;
use super::trial::Trial;

/// The budget is a number of runs, so that a seed repeats. The clock stops only a slow program.
const MOST_TIME: Duration = Duration::from_secs(20);
/// For a program that is over a limit, where every run that fails is slow.
const MOST_TIME_OVER_A_LIMIT: Duration = Duration::from_secs(3);
/// How many smaller maps are made ready at once.
const BATCH: usize = 16;

pub struct Shrunk {
    pub trial: Trial,
    /// No cut is left to try.
    pub finished: bool,
}

pub fn shrink(judge: Judge, start: &Trial) -> anyhow::Result<Shrunk> {
    if start.is_over_a_limit() {
        return shrink_over_a_limit(judge, start);
    }
    let (mut steps, finished) = descend(judge, start, MOST_TIME, |it| it.fault == start.fault)?;
    Ok(Shrunk { trial: steps.pop().unwrap_or_else(|| start.clone()), finished })
}

/// Waiting out the limit at each cut would take minutes. So the descent is hasty, and its maps are
/// then given the whole limit, alone and smallest first, until one fails.
fn shrink_over_a_limit(judge: Judge, start: &Trial) -> anyhow::Result<Shrunk> {
    let (steps, finished) =
        descend(judge.hasty(), start, MOST_TIME_OVER_A_LIMIT, Trial::is_over_a_limit)?;

    (judge.progress)(Progress::Confirming);
    let deadline = Instant::now() + MOST_TIME_OVER_A_LIMIT;
    for step in steps.iter().rev().take_while(|_| Instant::now() < deadline) {
        let trial = judge.alone(&step.map)?;
        if trial.fault == start.fault {
            return Ok(Shrunk { trial, finished });
        }
    }
    Ok(Shrunk { trial: start.clone(), finished })
}

/// Ever smaller trials that `fail`, and whether the last has no smaller one.
fn descend(
    judge: Judge,
    start: &Trial,
    time: Duration,
    fails: impl Fn(&Trial) -> bool + Sync,
) -> anyhow::Result<(Vec<Trial>, bool)> {
    let deadline = Instant::now() + time;
    let mut runs_left = judge.program.language.maps();
    let mut tried = HashSet::new();
    let mut steps: Vec<Trial> = Vec::new();
    // The cuts before the one that worked have just failed, so the next round takes them last.
    let mut first_cut = 0;
    'smaller: loop {
        let map = &steps.last().unwrap_or(start).map;
        let (width, height) = (map.grid().width(), map.grid().height());
        (judge.progress)(Progress::Shrinking { width, height });
        let cuts = cuts(map);
        let order: Vec<usize> = (0..cuts.len()).map(|it| (first_cut + it) % cuts.len()).collect();
        for batch in order.chunks(BATCH) {
            if runs_left == 0 || Instant::now() > deadline {
                return Ok((steps, false));
            }
            let mut in_batch = HashSet::new();
            let (numbers, maps): (Vec<usize>, Vec<Map>) = batch
                .iter()
                .filter_map(|&number| Some((number, cuts[number].apply(map)?)))
                .filter(|(_, map)| !tried.contains(map) && in_batch.insert(map.clone()))
                .filter(|(_, map)| solve(map).is_some())
                .unzip();
            let mut trials = judge.until(&maps, |it| fails(it) || Instant::now() > deadline)?;
            runs_left = runs_left.saturating_sub(trials.len());
            tried.extend(maps.iter().take(trials.len()).cloned());
            if let Some(smaller) = trials.pop_if(|trial| fails(trial)) {
                first_cut = numbers[trials.len()];
                steps.push(smaller);
                continue 'smaller;
            }
        }
        return Ok((steps, Instant::now() <= deadline));
    }
}
