//! Says so when an algorithm does not give the true answer.

use anyhow::bail;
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
    let steps = found.as_ref().err().map_or(0, |cut_off| cut_off.steps());
    tell(algorithm, Answer::from(&found), steps, Answer::fewest(map))?;
    Ok(found?)
}

pub fn of_recording(side: &Recording) -> anyhow::Result<()> {
    tell(side.algorithm(), side.answer(), side.steps(), side.fewest())
}

/// A wrong answer is a warning. A search that was cut off gave none, which is an error.
fn tell(algo: Algorithm, answer: Answer, steps: usize, fewest: Answer) -> anyhow::Result<()> {
    if answer == Answer::CutOff {
        bail!(tr!("cli.solve.cut_off", algo = algo, steps = steps, fewest = fewest));
    }
    if answer != fewest {
        warn(&tr!("cli.solve.not_fewest", algo = algo, answer = answer, fewest = fewest));
    }
    Ok(())
}
