//! Finds the move that let a search answer less than the best route costs.

use mirrorbeam::problem::Puzzle;

use super::case::Case;
use super::explanation::Explanation;
use super::point::Point;
use super::routes::{Arrival, Route, moves};
use super::search::Entry;

/// The forbidden move on the route that gave the answer, or else the first that the program used.
pub fn forbidden_move(case: &Case) -> Option<Explanation> {
    let broken_rule = |entry: Entry| match case.routes[entry.id] {
        Route::Forbidden(rule) => Some(rule),
        _ => None,
    };
    let breaches = case.search.entries().filter(|&entry| broken_rule(entry).is_some());
    let used: Vec<Entry> = breaches.filter(|&entry| is_used(case, entry)).collect();
    let is_a_used_kind =
        |&entry: &Entry| used.iter().any(|&other| broken_rule(other) == broken_rule(entry));

    let puzzle = &case.search.puzzle;
    let goals = case.search.entries().filter(|entry| lands_on_a_goal(entry.point, puzzle));
    let cheapest = goals.min_by_key(|entry| entry.cost);
    let on_its_route = cheapest.and_then(|goal| case.route_back_from(goal).find(is_a_used_kind));
    let to = on_its_route.or(used.first().copied())?;
    Some(Explanation::Forbidden {
        step: to.pushed_at,
        from: case.mention(case.search.parent(to)?),
        to: to.point,
        rule: broken_rule(to)?,
    })
}

/// A program may push anything and test it when it is popped. So a move must have led on, or have
/// reached a goal sooner than the rules allow.
fn is_used(case: &Case, entry: Entry) -> bool {
    let Some(from) = case.search.parent(entry) else { return false };
    let (puzzle, steps) = (&case.search.puzzle, &case.search.steps);
    let is_early_goal = || {
        let (state, cost) = (puzzle.state(entry.cell?, None)?, case.arrival(from)?.cost + 1);
        let is_goal = moves(puzzle, Arrival { state, cost }).is_none();
        Some(is_goal && case.best.cost.is_none_or(|best| cost < best))
    };
    case.popped_at[entry.id].is_some_and(|step| !steps[step - 1].pushes.is_empty())
        || is_early_goal() == Some(true)
}

/// In Python, an index below 0 counts from the far side.
fn lands_on_a_goal(point: Point, puzzle: &Puzzle) -> bool {
    let wrap = |index: i64, size: usize| if index < 0 { index + size as i64 } else { index };
    let point = match point {
        Point::Grid { row, col } => Point::Grid {
            row: wrap(row, puzzle.grid().height()),
            col: wrap(col, puzzle.grid().width()),
        },
        Point::Line(_) => point,
    };
    let state = point.cell(puzzle).and_then(|cell| puzzle.state(cell, None));
    state.is_some_and(|state| puzzle.is_goal(state))
}

/// A move that was too cheap, on the route by which the goal got its lowest cost.
pub fn underpriced_move(case: &Case) -> Option<Explanation> {
    let goal = case.goal_entries().min_by_key(|entry| entry.cost)?;
    let is_too_cheap = |&entry: &Entry| case.price(entry).is_some_and(|(rise, toll)| rise < toll);
    case.mispriced(case.route_back_from(goal).filter(is_too_cheap).last()?)
}
