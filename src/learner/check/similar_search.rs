//! Finds a built-in search to show beside the right one.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::from_other_end;

use super::hint::Hint;
use super::symmetry::symmetries;
use crate::learner::trial::Trial;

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
        if let Some(growth) = &trial.growth {
            let puzzle = trial.puzzle.clone();
            return Some(Self { algorithm: growth.ladder.algorithm?, puzzle, turned: false });
        }
        let wrong_algorithms = trial.puzzle.problem().check_plan().wrong_algorithms;
        let suspects = hint.map_or(wrong_algorithms, |hint| &hint.algorithms);
        let may_turn = hint.is_some_and(|hint| hint.matches_variants);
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
