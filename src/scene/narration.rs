//! What a step did, and why, in plain sentences.

mod moves;
mod recursion;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Asks, Counts, Puzzle};
use mirrorbeam::{Algorithm, Outcome, PushRule};
pub use moves::{weight_reason, why_not};

use super::answer::fault;
use super::legend::Mark;
use super::program_story;
use super::story::Story;
use super::words::{self, frontier_word, place};
use crate::timeline::{Conclusion, Moment, Phase, RecordedEntry, Recording, Searcher};
use crate::words::text::count;

const POPPED: Mark = Mark::State(Phase::Popped);
const PUSHED: Mark = Mark::State(Phase::Pushed);

/// What is being searched for. The two ends are written with the signs that the map draws for them
/// or, in a graph, by their names.
pub fn goal_of(puzzle: &Puzzle, source: &str, target: &str) -> Story {
    let name = |end: Option<Cell>, sign: &str| match end {
        Some(cell) if puzzle.board().is_graph() => place(puzzle, cell),
        _ => sign.to_owned(),
    };
    let (source, target) = (name(puzzle.source(), source), name(puzzle.target(), target));
    let text = say!(puzzle, "say.goal", source = source, target = target);
    Story::from(text).marking(&source, Mark::Source).marking(&target, Mark::Target)
}

/// The whole story of a step.
pub fn narrate(moment: Moment<'_>) -> Story {
    let recording = moment.recording();
    let (algorithm, entry) = match (recording.searcher(), moment.popped()) {
        (Searcher::Program(program), _) => return program_story::narrate(program, moment),
        (&Searcher::Algorithm(ours), _) if moment.is_last() => return ending(ours, moment).into(),
        (&Searcher::Algorithm(ours), None) => return opening(ours, moment).into(),
        (&Searcher::Algorithm(ours), Some(entry)) => (ours, entry),
    };
    let mut story = narrate_pop(moment);
    match moment.outcome() {
        Some(Outcome::Stale) => {
            story.add(tr!("say.stale", best = moment.best(entry.state).unwrap_or(entry.cost)))
        }
        Some(Outcome::Target) => story.add(tr!("say.target_and_on")),
        _ if algorithm.is_recursive() => recursion::tell_call(&mut story, moment, entry),
        _ if algorithm.rules().counts == Counts::Rays => moves::tell_rays(&mut story, moment),
        _ => moves::tell_moves(&mut story, moment, entry),
    }
    if let Some(regions) = moment.regions().filter(|_| moment.counters().frontier() == 0) {
        let (number, size) = (regions.count(), regions.sizes().next_back().unwrap_or(0));
        story.add(say!(recording.wording(), "say.component_ends", number = number, size = size));
    }
    story
}

/// The pop alone, for where there is room for one short line.
pub fn narrate_pop(moment: Moment<'_>) -> Story {
    let Some(entry) = moment.popped() else { return tr!("say.waiting").into() };
    let (recording, cost) = (moment.recording(), entry.cost);
    if let Some(program) = recording.program() {
        return program_story::narrate_pop(program, moment.step());
    }
    let state = described(recording, entry);
    let key = match entry.heading {
        _ if moment.starts_again() => "say.component_starts",
        _ if recording.is_resumed(entry) => "say.back_in",
        _ if recording.searcher().is_recursive() => "say.called",
        _ if recording.searcher().uses_estimates() => "say.pop_by_total",
        Some(_) => "say.pop_heading",
        None => "say.pop",
    };
    let estimate = recording.estimate(entry).unwrap_or(0);
    let before = moment.before().popped().map(|before| described(recording, before));
    let text = say!(
        recording.wording(),
        key,
        state = state,
        cost = cost,
        moves = count("unit.move", cost as usize),
        estimate = estimate,
        total = cost + estimate,
        callee = before.unwrap_or_default(),
        number = moment.regions().map_or(0, |regions| regions.count()),
    );
    Story::from(text).marking(&state, POPPED)
}

/// An entry's place, with its heading or its layer in words.
fn described(recording: &Recording, entry: RecordedEntry) -> String {
    let (problem, cell) = (recording.problem(), place(recording.puzzle(), entry.cell));
    match (entry.heading, entry.state.layer) {
        (Some(heading), _) => {
            tr!("say.state", cell = cell, way = words::way(problem, heading.way()))
        }
        (None, layer @ 1..) if problem.layers.are_counted() => {
            say!(problem, "layer.later", place = cell, label = (problem.layers.label)(layer))
        }
        (None, _) => cell,
    }
}

fn opening(algorithm: Algorithm, moment: Moment<'_>) -> String {
    let (recording, starts) = (moment.recording(), moment.counters().frontier());
    let (puzzle, first) = (recording.puzzle(), moment.frontier().next());
    let cell = puzzle.source().or(first.map(|start| start.cell)).map(|cell| place(puzzle, cell));
    let estimate = first.and_then(|start| recording.estimate(start));
    let key = match (starts, estimate) {
        (0, _) => "say.outer_loop",
        (_, Some(0)) if puzzle.source() != puzzle.target() => "say.no_estimate",
        (_, Some(_)) => "say.first_estimate",
        (1, _) if algorithm.is_recursive() => "say.first_call",
        (1, _) => "say.one_start",
        _ => "say.many_starts",
    };
    say!(
        recording.wording(),
        key,
        frontier = frontier_word(algorithm),
        cell = cell.unwrap_or_default(),
        count = starts,
        cost = first.map_or(0, |start| start.cost),
        estimate = estimate.unwrap_or(0),
    )
}

fn ending(algorithm: Algorithm, moment: Moment<'_>) -> String {
    let (recording, fault) = (moment.recording(), fault(moment.recording()));
    let (puzzle, answer) = (recording.puzzle(), recording.answer());
    let is_lucky = !puzzle.is_always_right(algorithm);
    let key = match (answer, recording.correction(), algorithm.push_rule()) {
        (Conclusion::CutOff, _, PushRule::CheaperOrEqual) => "say.cut_off_ties",
        (Conclusion::CutOff, _, PushRule::NotYetPopped) => "say.cut_off_repeats",
        (Conclusion::CutOff, ..) => "say.cut_off",
        _ if fault.is_some() => "say.wrong_list",
        (_, Some(_), _) => "say.wrong",
        (Conclusion::NoRoute(_), ..) => "say.no_route",
        _ if puzzle.asks() != Asks::Cost && is_lucky => "say.lucky_list",
        _ if puzzle.asks() != Asks::Cost => "say.all_reached",
        _ if is_lucky => "say.lucky",
        _ if algorithm.uses_estimates() => "say.lowest_total",
        _ if !algorithm.rules().stops_at_goal && puzzle.has_goal() => "say.drained",
        _ if moment.has_cheaper_waiting() => "say.out_of_order",
        _ => "say.fewest",
    };
    let cost = moment.popped().map_or(0, |entry| entry.cost as usize);
    say!(
        recording.wording(),
        key,
        frontier = frontier_word(algorithm),
        steps = recording.steps(),
        answer = answer,
        fewest = recording.true_answer(),
        fault = fault.unwrap_or_default(),
        cost = cost,
        moves = count("unit.move", cost),
    )
}

#[cfg(test)]
mod claims;
