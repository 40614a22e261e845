//! Says so when an algorithm does not give the true answer. A wrong answer is a warning. A search
//! that was cut off gave none, which is an error.

use anyhow::{anyhow, ensure};
use mirrorbeam::map::Map;
use mirrorbeam::{Algorithm, Beam, CutOff};

use super::warn;
use crate::replay::{Answer, Recording};

/// Passes on what a search found.
pub fn of_search(
    map: &Map,
    algorithm: Algorithm,
    found: Result<Option<Beam>, CutOff>,
) -> anyhow::Result<Option<Beam>> {
    let fewest = Answer::fewest(map);
    let beam = found.map_err(|it| anyhow!(cut_off(algorithm, it.steps(), fewest)))?;
    warn_if_wrong(algorithm, Answer::of(beam.as_ref()), fewest);
    Ok(beam)
}

/// Every side has its say before any ends the run.
pub fn of_recordings(sides: &[Recording]) -> anyhow::Result<()> {
    let mut errors = Vec::new();
    for side in sides {
        match side.answer() {
            Answer::CutOff => errors.push(cut_off(side.algorithm(), side.steps(), side.fewest())),
            answer => warn_if_wrong(side.algorithm(), answer, side.fewest()),
        }
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

fn cut_off(algo: Algorithm, steps: usize, fewest: Answer) -> String {
    tr!("cli.solve.cut_off", algo = algo, steps = steps, fewest = fewest)
}

fn warn_if_wrong(algo: Algorithm, answer: Answer, fewest: Answer) {
    if answer != fewest {
        warn(&tr!("cli.solve.not_fewest", algo = algo, answer = answer, fewest = fewest));
    }
}
