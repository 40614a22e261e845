//! Compares a program with the mistakes and the special inputs in its problem's plan.

use mirrorbeam::problem::check::{Mistake, Plan, orders};
use mirrorbeam::problem::{Puzzle, Way};

use crate::learner::check::hint::{Hint, MIN_EVIDENCE};
use crate::learner::check::random::small_puzzles;
use crate::learner::check::trial::Trial;

/// The most extra inputs that the program is run on, for each mistake that fits.
const MAX_PROBES: usize = 10;
/// The most inputs that are generated to find those.
const MAX_CANDIDATES: usize = 500;
/// Many mistakes find no route, so a program must find this many to be matched with one of them.
const MIN_ROUTES: usize = 3;

/// The mistakes that give every one of the program's answers, in some order of the ways. `run_on`
/// puts each to the test on further inputs where it is wrong. A run that ends with an index out of
/// range has no answer to compare, and is counted apart.
pub fn mistakes(
    plan: &Plan,
    trials: &[Trial],
    run_on: impl Fn(&[Puzzle]) -> anyhow::Result<Vec<Trial>>,
) -> anyhow::Result<Option<Hint>> {
    let mut trials = trials.to_vec();
    // Wrong answers rule out the most, so they go first.
    trials.sort_by_key(|trial| trial.fault.is_none());
    let problem = trials[0].puzzle.problem();
    let mut candidates =
        small_puzzles(problem, plan.wall_percent.start.midpoint(plan.wall_percent.end));
    for mistake in plan.mistakes {
        let Some(ways) = fitting_order(mistake, &trials) else { continue };
        let is_wrong = |puzzle: &Puzzle| mistake.answer(puzzle, &ways) != puzzle.answer();
        let is_new = |puzzle: &Puzzle| trials.iter().all(|trial| trial.puzzle != *puzzle);
        let useful = candidates.by_ref().take(MAX_CANDIDATES).filter(is_new).filter(is_wrong);
        let more = run_on(&useful.take(MAX_PROBES).collect::<Vec<Puzzle>>())?;
        trials.extend(more);
    }
    let fitting = plan.mistakes.iter().filter(|mistake| fitting_order(mistake, &trials).is_some());
    let mut names: Vec<&str> = fitting.map(|mistake| mistake.name).collect();
    names.dedup();
    let count = |holds: fn(&Trial) -> bool| trials.iter().filter(|trial| holds(trial)).count();
    let crashed = count(Trial::is_out_of_range);
    let maps = count(|trial| trial.fault.is_some()) - crashed;
    let routes = count(|trial| trial.run.succeeded() && !trial.says(None));
    let is_shown = !names.is_empty() && maps >= MIN_EVIDENCE && routes >= MIN_ROUTES;
    Ok(is_shown.then_some(Hint::Mistakes { names, maps, crashed }))
}

fn fitting_order(mistake: &Mistake, trials: &[Trial]) -> Option<Vec<Way>> {
    orders(trials[0].puzzle.problem().ways()).into_iter().find(|ways| {
        let mut compared = trials.iter().filter(|trial| !trial.is_out_of_range());
        compared.all(|trial| trial.says(mistake.answer(&trial.puzzle, ways)))
    })
}

/// The special kind of input that every failure was on, and few passes.
pub fn special_input(plan: &Plan, trials: &[Trial], smallest: &Trial) -> Option<Hint> {
    plan.special_inputs.iter().filter(|kind| kind.is_in(&smallest.puzzle)).find_map(|kind| {
        let (special, others): (Vec<&Trial>, Vec<&Trial>) =
            trials.iter().partition(|trial| kind.is_in(&trial.puzzle));
        let failed = special.iter().filter(|trial| trial.fault.is_some()).count();
        let is_shown = 2 * failed > special.len()
            && others.len() >= MIN_EVIDENCE
            && others.iter().all(|trial| trial.fault.is_none());
        is_shown.then_some(Hint::SpecialInput { name: kind.name, passed: others.len() })
    })
}
