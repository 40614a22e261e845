//! What the search will answer. Of an answer with many lines, one telling part is asked for.

use std::collections::BTreeSet;

use mirrorbeam::FrontierKind;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Asks, Node, Role, Weights};

use super::Question;
use crate::scene::words::place;
use crate::timeline::{Conclusion, Recording};

/// A reason names this many places of a route.
const PLACES_NAMED: usize = 5;
/// A choice shows this many visits of an order.
const VISITS_SHOWN: usize = 9;

pub fn question(recording: &Recording) -> Option<Question> {
    match recording.puzzle().asks() {
        Asks::Cost => cost(recording),
        Asks::Count | Asks::Sizes => count(recording),
        Asks::EachCost => cost_of_a_node(recording),
        Asks::Orders => order(recording),
    }
}

/// Three numbers in a row. The given one must not always stand in the same place among them.
fn numbers_around(number: usize, recording: &Recording) -> BTreeSet<usize> {
    let low = number.saturating_sub(recording.steps() % 3);
    (low..low + 3).collect()
}

/// The first few places of a route, less its two ends.
fn between_ends(recording: &Recording, route: &[Cell]) -> Option<String> {
    let inner = route.get(1..route.len().saturating_sub(1)).filter(|inner| !inner.is_empty())?;
    let names = inner.iter().take(PLACES_NAMED).map(|&cell| place(recording.puzzle(), cell));
    let more = inner.get(PLACES_NAMED).map(|_| "…".to_owned());
    Some(Vec::from_iter(names.chain(more)).join(", "))
}

fn cost(recording: &Recording) -> Option<Question> {
    let (puzzle, problem, answer) = (recording.puzzle(), recording.problem(), recording.answer());
    let farthest = recording.popped(recording.steps()).map_or(0, |entry| entry.cost as usize);
    let mut numbers = numbers_around(answer.number().unwrap_or(farthest + 2), recording);
    // A search that goes wrong is offered the true answer too.
    numbers.extend(recording.correction().and_then(Conclusion::number));
    let mut answers = Vec::from_iter(numbers.into_iter().map(|n| Conclusion::Found(problem, n)));
    let is_all_weights = problem.weights == Weights::Any
        && !problem.board.is_graph()
        && problem.tile_with(Role::Wall).is_none();
    answers.extend(
        (!problem.board.is_line() && !is_all_weights).then_some(Conclusion::NoRoute(problem)),
    );
    let why = match (recording.correction(), answer, between_ends(recording, recording.route())) {
        (Some(fewest), ..) => tr!("ask.answer.why_wrong", answer = answer, fewest = fewest),
        (None, Conclusion::NoRoute(_), _) => say!(puzzle, "ask.answer.why_none"),
        (None, _, None) => say!(puzzle, "ask.answer.why_straight"),
        (None, _, Some(cells)) => say!(puzzle, "ask.answer.why", cells = cells),
    };
    Some(Question {
        prompt: say!(puzzle, "ask.answer.prompt"),
        right: answers.iter().position(|&choice| choice == answer)?,
        choices: answers.iter().map(Conclusion::to_string).collect(),
        why,
        cells: Vec::new(),
    })
}

/// How much is reached, or how many components there are.
fn count(recording: &Recording) -> Option<Question> {
    let (puzzle, problem) = (recording.puzzle(), recording.problem());
    let count = recording.whole_answers()?[0].number()? as usize;
    let numbers = numbers_around(count, recording);
    let why = match problem.finds_components {
        true => tr!("ask.count.why_starts", answer = recording.answer()),
        false => tr!("ask.count.why_reached", count = count),
    };
    Some(Question {
        prompt: say!(puzzle, "ask.count.prompt"),
        right: numbers.iter().position(|&number| number == count)?,
        choices: numbers.iter().map(|&n| Conclusion::Found(problem, n).to_string()).collect(),
        why,
        cells: Vec::new(),
    })
}

/// Asks about a node that the search gets wrong, or else about the costliest.
fn cost_of_a_node(recording: &Recording) -> Option<Question> {
    let (puzzle, [ours, truth]) = (recording.puzzle(), recording.whole_answers()?);
    let costs = ours.0.iter().zip(&truth.0).map(|(ours, truth)| (ours[0], truth[0]));
    let (node, (cost, least)) =
        costs.enumerate().max_by_key(|&(_, (cost, least))| (cost != least, cost))?;
    let (cell, cost, least) =
        (puzzle.parts().cell_of(node as Node), cost? as usize, least? as usize);
    let mut numbers = numbers_around(cost, recording);
    numbers.insert(least);

    let arrival = recording.at(usize::MAX).entries(cell).min_by_key(|entry| entry.cost)?;
    let mut route = Vec::from_iter(recording.at(arrival.popped_at).route());
    route.reverse();
    let why = match between_ends(recording, &route) {
        _ if cost != least => tr!("ask.node.why_wrong", cost = cost, least = least),
        Some(cells) => tr!("ask.node.why", cells = cells),
        None if route.len() > 1 => tr!("ask.node.why_one_edge"),
        None => tr!("ask.node.why_start"),
    };
    let choices = numbers.iter().map(|cost| tr!("ask.cost.choice", cost = cost));
    Some(Question {
        prompt: tr!("ask.node.prompt", node = place(puzzle, cell)),
        right: numbers.iter().position(|&number| number == cost)?,
        choices: choices.chain([tr!("ask.node.unreached")]).collect(),
        why,
        cells: vec![cell],
    })
}

/// The wrong choices are the other searches' orders, and the nodes by their numbers.
fn order(recording: &Recording) -> Option<Question> {
    let (searcher, [ours, truth]) = (recording.searcher(), recording.whole_answers()?);
    let ours = &ours.0[usize::from(searcher.frontier() != FrontierKind::Stack)];
    let mut rising = ours.clone();
    rising[1..].sort_unstable();
    let mut falling = rising.clone();
    falling[1..].reverse();
    // Where the start is alone, the slip is to go on to another component.
    let mut others = (1..=recording.puzzle().network()?.nodes as u32).map(Some);
    let too_far = others.find(|node| ours.len() < VISITS_SHOWN && !ours.contains(node));
    let too_far = Vec::from_iter(ours.iter().copied().chain(too_far));

    let mut choices: Vec<String> = Vec::new();
    for order in [ours, &truth.0[0], &truth.0[1], &rising, &too_far, &falling] {
        let visits = order.iter().take(VISITS_SHOWN).flatten().map(u32::to_string);
        let more = order.get(VISITS_SHOWN).map(|_| "…".to_owned());
        let choice = Vec::from_iter(visits.chain(more)).join(" ");
        if choices.len() < 3 && !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    let why = match searcher.frontier() {
        _ if searcher.is_recursive() => tr!("ask.order.why_recursion"),
        FrontierKind::Stack => tr!("ask.order.why_stack"),
        _ => tr!("ask.order.why_queue"),
    };
    let question =
        Question { prompt: tr!("ask.order.prompt"), choices, right: 0, why, cells: Vec::new() };
    (question.choices.len() > 1).then(|| question.rotated(recording.steps()))
}
