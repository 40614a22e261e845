//! A lesson may have been written when a start on a wall was free, and must still open.
//!
//! In `dig` that start now adds 1 to every cost, and changes no step. In `break` it uses the one
//! break, so the search is another. A check is eased only where these can make it fail.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;

use super::page::Page;
use super::task::Task;

/// Whether a free start gave other steps, and maybe a route where there is now none.
pub fn changes_search(puzzle: &Puzzle) -> bool {
    puzzle.starts_on_wall() && puzzle.problem().layers.are_counted()
}

/// Whether a free start gave the same steps, and an answer that was less by 1.
fn adds_one(puzzle: &Puzzle) -> bool {
    puzzle.starts_on_wall() && puzzle.has_weights()
}

/// The most steps that a page of `break` could have had. A cell is two states, and only
/// `mark-on-pop` pops a state more than once.
pub fn most_steps(page: &Page) -> usize {
    if page.algorithms().any(|algorithm| algorithm == Algorithm::MarkOnPop) {
        return usize::MAX;
    }
    2 * page.puzzle.grid().width() * page.puzzle.grid().height()
}

/// Whether a task's first map meets it already, and did so with a free start too.
pub fn is_surely_done(task: Task, puzzle: &Puzzle) -> bool {
    let may_differ = changes_search(puzzle) || (adds_one(puzzle) && task.answer.is_some());
    !may_differ && task.shortfall(puzzle, puzzle).is_none()
}

/// What a task's solution lacks, unless it may have met the task with a free start.
pub fn sure_shortfall(task: Task, start: &Puzzle, solution: &Puzzle) -> Option<String> {
    if changes_search(solution) {
        return task.forbidden_change(start, solution);
    }
    let one_more = Task { answer: task.answer.map(|answer| answer.saturating_add(1)), ..task };
    let was_met = adds_one(solution) && one_more.shortfall(start, solution).is_none();
    task.shortfall(start, solution).filter(|_| !was_met)
}
