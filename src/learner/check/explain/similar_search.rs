//! Finds a built-in search to show beside the right one.

use std::slice;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::from_other_end;

use super::variant_match::LOOK_ALIKES;
use crate::learner::check::hint::Hint;
use crate::learner::check::symmetry::symmetries;
use crate::learner::check::trial::Trial;

/// A built-in algorithm that fails on an input as the program does.
pub struct SimilarSearch {
    pub algorithm: Algorithm,
    /// With the source at the end from which it fails.
    pub puzzle: Puzzle,
    /// It tries the headings in another order, and so fails only on a turned or flipped copy.
    pub turned: bool,
}

impl SimilarSearch {
    /// Where the hint names a cause, an algorithm that gives the same number by chance is not taken.
    pub fn of(trial: &Trial, hint: Option<&Hint>) -> Option<Self> {
        let problem = trial.puzzle.problem();
        let (suspects, may_turn) = match hint {
            Some(Hint::BlowsUp(growth)) => {
                let puzzle = trial.puzzle.clone();
                return Some(Self { algorithm: growth.algorithm?, puzzle, turned: false });
            }
            Some(Hint::SameAs { algorithm, .. } | Hint::VariantOf { algorithm, .. }) => {
                (slice::from_ref(algorithm), true)
            }
            Some(Hint::PerCellOrMarkedOnPush { .. }) => (&LOOK_ALIKES[..], true),
            Some(Hint::BeamsCannotCross { .. }) => (&[Algorithm::VisitOnPush][..], true),
            Some(Hint::Mistakes { names, .. }) => {
                let mut mistakes = problem.check_plan().mistakes.iter();
                (mistakes.find(|mistake| mistake.name == names[0])?.algorithm.as_slice(), false)
            }
            Some(_) => return None,
            None => (problem.check_plan().wrong_algorithms, false),
        };
        // Trying the headings in another order is the same as searching a turned map.
        let images = symmetries(&trial.puzzle).take(if may_turn { usize::MAX } else { 1 });
        images.enumerate().find_map(|(number, image)| {
            [Some(image.clone()), from_other_end(&image)].into_iter().flatten().find_map(|puzzle| {
                let agrees =
                    |suspect| puzzle.case_answer_by(suspect).is_ok_and(|got| trial.says(got));
                let algorithm = suspects.iter().copied().find(|&suspect| agrees(suspect))?;
                Some(Self { algorithm, puzzle, turned: number > 0 })
            })
        })
    }
}
