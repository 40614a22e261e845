//! Compares a program with the mistakes and the special inputs in its problem's plan.

use std::collections::HashSet;

use mirrorbeam::problem::check::{Mistake, orders};
use mirrorbeam::problem::{Problem, Puzzle, Way};

use super::{Hint, MAX_PROBES, MIN_EVIDENCE};
use crate::learner::check::noun;
use crate::learner::check::random::small_puzzles;
use crate::learner::trial::Trial;

/// Some mistakes are wrong on fewer than one input in a hundred, so this many are looked through.
const MAX_CANDIDATES: usize = 3000;
/// Many mistakes find no route, so a program must find this many to be matched with one of them.
const MIN_ROUTES: usize = 3;

/// The mistakes that give every one of the program's answers, in some order of the ways. `run_on`
/// puts each to the test on further inputs where it is wrong. A run that ends with an index out of
/// range has no answer to compare, and is counted apart.
pub fn mistakes(
    problem: Problem,
    mut trials: Vec<Trial>,
    run_on: impl Fn(&[Puzzle]) -> anyhow::Result<Vec<Trial>>,
) -> anyhow::Result<Option<Hint>> {
    let plan = problem.check_plan();
    let mut candidates =
        small_puzzles(problem, plan.wall_percent.start.midpoint(plan.wall_percent.end));
    for mistake in plan.mistakes {
        let Some(ways) = fitting_order(mistake, &trials) else { continue };
        let is_wrong = |puzzle: &Puzzle| mistake.answer(puzzle, &ways) != puzzle.answer();
        #[expect(
            clippy::mutable_key_type,
            reason = "a puzzle's index of edges is no part of its hash"
        )]
        let mut seen: HashSet<Puzzle> = trials.iter().map(|trial| trial.puzzle.clone()).collect();
        let useful = candidates
            .by_ref()
            .take(MAX_CANDIDATES)
            .filter(is_wrong)
            .filter(|new| seen.insert(new.clone()));
        let more = run_on(&useful.take(MAX_PROBES).collect::<Vec<Puzzle>>())?;
        trials.extend(more);
    }
    let fitting = plan.mistakes.iter().filter(|mistake| fitting_order(mistake, &trials).is_some());
    let mut names: Vec<&str> = fitting.map(|mistake| mistake.name).collect();
    names.dedup();
    let count = |holds: fn(&Trial) -> bool| trials.iter().filter(|trial| holds(trial)).count();
    let crashed = count(Trial::is_out_of_range);
    let maps = count(Trial::has_failed) - crashed;
    let routes = count(|trial| trial.run.succeeded() && !trial.says(None));
    if names.is_empty() || maps < MIN_EVIDENCE || routes < MIN_ROUTES {
        return Ok(None);
    }

    let key = if names.len() == 1 { "check.hint.mistake" } else { "check.hint.mistakes" };
    let causes =
        Vec::from_iter(names.iter().map(|name| say!(problem, &format!("check.cause.{name}"))));
    let tried = match crashed {
        0 => tr!("check.hint.every_map", map = noun(problem)),
        _ => tr!("check.hint.every_other_map", crashed = crashed, map = noun(problem)),
    };
    let first = plan.mistakes.iter().find(|mistake| mistake.name == names[0]);
    Ok(Some(Hint {
        algorithms: Vec::from_iter(first.and_then(|mistake| mistake.algorithm)),
        ..tr!(key, tried = tried, maps = maps, cause = causes.join(" ")).into()
    }))
}

fn fitting_order(mistake: &Mistake, trials: &[Trial]) -> Option<Vec<Way>> {
    orders(trials[0].puzzle.problem().ways).into_iter().find(|ways| {
        let mut compared = trials.iter().filter(|trial| !trial.is_out_of_range());
        compared.all(|trial| trial.says(mistake.answer(&trial.puzzle, ways)))
    })
}

/// The special kind of input that every failure was on, and few passes.
pub fn special_input(trials: &[Trial], smallest: &Trial) -> Option<String> {
    let problem = smallest.puzzle.problem();
    problem.check_plan().special_inputs.iter().filter(|kind| kind.is_in(&smallest.puzzle)).find_map(
        |kind| {
            let (special, others): (Vec<&Trial>, Vec<&Trial>) =
                trials.iter().partition(|trial| kind.is_in(&trial.puzzle));
            let failed = special.iter().filter(|trial| trial.has_failed()).count();
            let is_shown = 2 * failed > special.len()
                && others.len() >= MIN_EVIDENCE
                && others.iter().all(|trial| trial.fault.is_none());
            let kind = say!(problem, &format!("check.special.{}", kind.name));
            is_shown.then(|| {
                tr!("check.hint.special", passed = others.len(), kind = kind, map = noun(problem))
            })
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learner::check::suite::Suite;

    #[test]
    fn a_program_that_makes_a_known_mistake_is_told_of_it() {
        for &problem in Problem::ALL {
            let suite = Suite::new(problem, 61, 1);
            for mistake in problem.check_plan().mistakes {
                // Six orders are all that a number line has, and a sample of a grid's.
                for ways in orders(problem.ways).iter().take(6) {
                    let run =
                        |puzzle: &Puzzle| Trial::answered(puzzle, mistake.answer(puzzle, ways));
                    let mut trials = Vec::from_iter(suite.survey().iter().map(run));
                    trials.sort_by_key(|trial| !trial.has_failed());
                    if !trials[0].has_failed() {
                        // In this order it is right by luck.
                        continue;
                    }
                    let hint = mistakes(problem, trials, |more| Ok(more.iter().map(run).collect()));
                    let cause = say!(problem, &format!("check.cause.{}", mistake.name));
                    let is_told = hint.unwrap().is_some_and(|hint| hint.sentence.contains(&cause));
                    assert!(is_told, "{problem}: {} in the order {ways:?}", mistake.name);
                }
            }
        }
    }
}
