//! The patterns that a program's failures may follow, whatever the problem.

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::{separated, sides};

use super::MIN_EVIDENCE;
use crate::learner::check::judge::Judge;
use crate::learner::run::DataFiles;
use crate::learner::trial::Trial;

/// No small input has a side longer than this.
const SMALL_SIDE: usize = 10;

/// The program passes each case of the failing input when that is the only one.
pub fn right_on_each_case(judge: Judge, failed: &Trial) -> anyhow::Result<Option<String>> {
    if failed.puzzle.cases().len() == 1 {
        return Ok(None);
    }
    let alone = judge.run_until(&separated(&failed.puzzle), Trial::has_failed)?;
    Ok((!alone.iter().any(Trial::has_failed)).then(|| tr!("check.hint.each_case")))
}

/// It prints the same for every input.
pub fn constant(trials: &[Trial]) -> Option<String> {
    let first = trials.first().filter(|first| !first.output().is_empty())?;
    let same = trials.iter().all(|trial| trial.run.succeeded() && trial.output() == first.output());
    (same && trials.len() >= MIN_EVIDENCE).then(|| tr!("check.hint.constant", maps = trials.len()))
}

/// Wherever there is a route, it is out by the same amount.
pub fn offset(trials: &[Trial]) -> Option<String> {
    let counted = || trials.iter().filter(|trial| trial.expected.is_complete());
    let mut errors = Vec::new();
    for trial in counted() {
        let pairs = trial.numbers()?.into_iter().zip(trial.expected_numbers().flatten());
        errors.extend(pairs.map(|(number, right)| number.checked_sub(right.into())));
    }
    let (by, maps) = (errors.first()?.filter(|&by| by != 0)?, counted().count());
    let always = errors.iter().all(|&error| error == Some(by));
    let counts = say!(trials[0].puzzle.problem(), "check.counts");
    (always && maps >= MIN_EVIDENCE).then(|| match by {
        1 => tr!("check.hint.one_too_many", maps = maps, counts = counts),
        -1 => tr!("check.hint.one_too_few", maps = maps, counts = counts),
        _ => tr!("check.hint.offset", by = format!("{by:+}"), maps = maps),
    })
}

/// It is right only on squares. A program that swaps width and height can still be right by luck on
/// some other grids, and often is where there is no route.
pub fn square_only(judge: Judge, trials: &[Trial], smallest: &Puzzle) -> Option<String> {
    let (squares, others): (Vec<&Trial>, Vec<&Trial>) = trials
        .iter()
        .partition(|trial| trial.puzzle.grid().width() == trial.puzzle.grid().height());
    let failed = others.iter().filter(|trial| trial.has_failed()).count();
    let with_routes = others.iter().filter(|trial| trial.expected.is_complete()).count();
    let is_shown = !smallest.problem().board.is_line()
        && squares.len().min(failed) >= MIN_EVIDENCE
        && !squares.iter().any(|trial| trial.has_failed())
        && 2 * failed > with_routes;
    let seen =
        tr!("check.hint.square", squares = squares.len(), failed = failed, others = others.len());
    let first = if smallest.problem().has_rows_first() { "rows" } else { "columns" };
    let order = tr!(&format!("check.hint.{first}_first"));
    is_shown.then(|| match is_right_with_a_swapped_header(judge, smallest) {
        true => tr!("check.hint.swapped", seen = seen, order = order),
        false => seen,
    })
}

fn is_right_with_a_swapped_header(judge: Judge, failed: &Puzzle) -> bool {
    let input = failed.to_string();
    let (header, rows) = input.split_once('\n').unwrap_or_default();
    let (first, second) = header.split_once(' ').unwrap_or_default();
    let trial =
        judge.experiment(failed, &format!("{second} {first}\n{rows}"), &DataFiles::default());
    trial.is_ok_and(|trial| trial.fault.is_none())
}

/// How many small inputs were tried, if all passed and the smallest failure is large.
pub fn small_passes(trials: &[Trial], smallest: &Trial) -> Option<usize> {
    let small = || trials.iter().filter(|trial| trial.puzzle.longest_side() <= SMALL_SIDE);
    let is_shown = is_large(&smallest.puzzle) && !small().any(Trial::has_failed);
    Some(small().count()).filter(|&count| is_shown && count >= MIN_EVIDENCE)
}

/// It passes an input as wide and as high as the one that it fails, but none with so long an answer.
pub fn long_answer(trials: &[Trial], smallest: &Trial) -> Option<String> {
    let passed = || trials.iter().filter(|trial| trial.fault.is_none());
    let (width, height) = sides(&smallest.puzzle);
    let is_as_large = |trial: &Trial| {
        let (other_width, other_height) = sides(&trial.puzzle);
        other_width >= width && other_height >= height
    };
    let longest = |trial: &Trial| trial.expected_numbers().flatten().max();
    let longest_right = passed().filter_map(longest).max()?;
    let is_shown = is_large(&smallest.puzzle)
        && longest(smallest) > Some(longest_right)
        && passed().any(is_as_large);
    is_shown.then(|| tr!("check.hint.long_answer", longest = longest_right))
}

pub fn out_of_range(trials: &[Trial]) -> Option<String> {
    let crashed = trials.iter().filter(|trial| trial.is_out_of_range()).count();
    let is_shown = crashed > 0 && trials.len() >= MIN_EVIDENCE;
    is_shown.then(|| tr!("check.hint.out_of_range", crashed = crashed, maps = trials.len()))
}

pub fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.longest_side() > 2 * SMALL_SIDE
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;
    use crate::learner::trial::Fault;

    #[test]
    fn size_is_blamed_only_if_every_small_input_passes() {
        let open = |side| Problem::default().blank(side, side).unwrap();
        let right = |side| Trial::answered(&open(side), open(side).solve());
        let slow = |side| Trial { fault: Some(Fault::Timeout), ..right(side) };
        let mut trials: Vec<Trial> = (2..8).map(right).chain([slow(50)]).collect();
        assert_eq!(small_passes(&trials, &slow(50)), Some(6));
        assert_eq!(small_passes(&trials, &slow(12)), None);
        trials.push(slow(9));
        assert_eq!(small_passes(&trials, &slow(50)), None);
    }
}
