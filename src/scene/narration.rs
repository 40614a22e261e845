//! What a step did, and why, in plain sentences.

use mirrorbeam::problem::{Attempt, Counts, Fate, Obstacle, Problem, State, Way};
use mirrorbeam::{Algorithm, End, Outcome, PushRule};

use super::legend::Mark;
use super::program_story;
use super::story::Story;
use super::words::{self, frontier_word, place};
use crate::timeline::{Conclusion, Moment, Phase, RecordedEntry, Recording, Searcher};
use crate::words::text::count;

const PUSHED: Mark = Mark::State(Phase::Pushed);

/// What is being searched for, with the two ends written as the map draws them.
pub fn goal(problem: Problem, source: &str, target: &str) -> Story {
    let text = say!(problem, "say.goal", source = source, target = target);
    Story::from(text).marking(source, Mark::Source).marking(target, Mark::Target)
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
    let (mut story, moves) = (narrate_pop(moment), moment.moves());
    match moment.outcome() {
        Some(Outcome::Stale) => {
            story.add(tr!("say.stale", best = moment.best(entry.state).unwrap_or(entry.cost)))
        }
        Some(Outcome::Target) => story.add(tr!("say.target_and_on")),
        _ if algorithm.rules().counts == Counts::Rays => tell_rays(&mut story, recording, &moves),
        _ => tell_moves(&mut story, recording, entry, &moves),
    }
    story
}

/// The pop alone, for where there is room for one short line.
pub fn narrate_pop(moment: Moment<'_>) -> Story {
    let Some(entry) = moment.popped() else { return tr!("say.waiting").into() };
    let (recording, RecordedEntry { state, cell, heading, cost, .. }) = (moment.recording(), entry);
    if let Some(program) = recording.program() {
        return program_story::narrate_pop(program, moment.step());
    }
    let (problem, cell) = (recording.problem(), place(recording.puzzle(), cell));
    let state = match heading {
        Some(heading) => tr!("say.state", cell = cell, way = words::way(problem, heading.way())),
        None if state.layer > 0 && problem.layers.are_counted() => {
            say!(problem, "layer.later", place = cell, label = (problem.layers.label)(state.layer))
        }
        None => cell,
    };
    let key = if heading.is_some() { "say.pop_heading" } else { "say.pop" };
    let moves = count("unit.move", cost as usize);
    let text = say!(recording.wording(), key, state = state, cost = cost, moves = moves);
    Story::from(text).marking(&state, Mark::State(Phase::Popped))
}

fn opening(algorithm: Algorithm, moment: Moment<'_>) -> String {
    let (recording, starts) = (moment.recording(), moment.counters().frontier());
    let cell =
        recording.puzzle().source().map(|cell| place(recording.puzzle(), cell)).unwrap_or_default();
    let key = if starts == 1 { "say.one_start" } else { "say.many_starts" };
    say!(recording.wording(), key, frontier = frontier_word(algorithm), cell = cell, count = starts)
}

fn ending(algorithm: Algorithm, moment: Moment<'_>) -> String {
    let recording = moment.recording();
    let (answer, wording) = (recording.answer(), recording.wording());
    let key = match (answer, recording.correction(), algorithm.push_rule()) {
        (Conclusion::CutOff, _, PushRule::CheaperOrEqual) => "say.cut_off_ties",
        (Conclusion::CutOff, _, PushRule::NotYetPopped) => "say.cut_off_repeats",
        (Conclusion::CutOff, ..) => "say.cut_off",
        (_, Some(_), _) => "say.wrong",
        (Conclusion::NoRoute(_), ..) => "say.no_route",
        _ if !recording.problem().is_always_right(algorithm) => "say.lucky",
        _ if !algorithm.rules().stops_at_goal && recording.puzzle().has_goal() => "say.drained",
        _ if moment.has_cheaper_waiting() => "say.out_of_order",
        _ => "say.fewest",
    };
    let cost = moment.popped().map_or(0, |entry| entry.cost as usize);
    say!(
        wording,
        key,
        frontier = frontier_word(algorithm),
        steps = recording.steps(),
        answer = answer,
        fewest = recording.true_answer(),
        cost = cost,
        moves = count("unit.move", cost),
    )
}

/// A sentence for the pushes at each price, and one for the moves that were not pushed.
fn tell_moves(story: &mut Story, recording: &Recording, from: RecordedEntry, moves: &[Attempt]) {
    let mut pushes: Vec<(u32, End, String)> = Vec::new();
    for &Attempt { way, fate, .. } in moves {
        let Fate::Pushed { state, price, end, best } = fate else { continue };
        let cell = arrival(recording, from.state, way, state);
        let cell = match best {
            None => cell,
            Some(best) if best == price => tr!("say.tie", cell = cell),
            Some(best) => tr!("say.improves", cell = cell, best = best),
        };
        pushes.push((price, end, cell));
    }
    // On a line two moves can land on one position, so they are told in the order of trying.
    if !recording.puzzle().board().is_line() {
        pushes.sort_by_key(|&(price, ..)| price);
    }
    for alike in pushes.chunk_by(|one, next| one.0 == next.0) {
        let [others @ .., (price, end, last)] = alike else { continue };
        let others: Vec<&str> = others.iter().map(|(.., cell)| cell.as_str()).collect();
        let and = if others.is_empty() { String::new() } else { tr!("word.and") };
        let (cells, to) = (others.join(", ") + &and + last, words::to_end(*end));
        let key = format!("say.{}", weight_name(recording, from, *price));
        let text = say!(recording.wording(), &key, cells = cells, to = to, price = price);
        story.add(Story::from(text).marking(&to, PUSHED).marking(&cells, PUSHED));
    }
    let refusal = |tried: &Attempt| Some((tried.way, why_not(recording, tried.fate)?));
    let refused = refusals(recording.problem(), moves.iter().filter_map(refusal));
    refused.into_iter().for_each(|sentence| story.add(sentence));
}

/// Names the messages about a move: it is paid for, or free, or the free first move of a beam.
fn weight_name(recording: &Recording, from: RecordedEntry, price: u32) -> &'static str {
    match from.heading {
        _ if price > from.cost => "paid",
        None if recording.searcher().has_headings(recording.problem()) => "first_move",
        _ => "free",
    }
}

/// Why a move has its price.
pub fn weight_reason(recording: &Recording, from: RecordedEntry, way: Way, price: u32) -> String {
    let name = |way| words::way(recording.problem(), way);
    let before = from.heading.map(|heading| name(heading.way())).unwrap_or_default();
    let key = format!("ask.push.{}", weight_name(recording, from, price));
    say!(recording.wording(), &key, from = before, to = name(way), price = price)
}

/// Where a move leads, and how, if the place alone does not say.
fn arrival(recording: &Recording, from: State, way: Way, to: State) -> String {
    let (problem, cell) =
        (recording.problem(), place(recording.puzzle(), recording.puzzle().cell(to)));
    if problem.board.is_line() {
        format!("{cell} ({})", words::way(problem, way))
    } else if problem.layers.are_counted() && to.layer != from.layer {
        say!(problem, "layer.entered", place = cell, label = (problem.layers.label)(to.layer))
    } else {
        cell
    }
}

/// Why a move was not pushed, unless it was.
pub fn why_not(recording: &Recording, fate: Fate) -> Option<String> {
    let compares = matches!(
        recording.algorithm().map(Algorithm::push_rule),
        Some(PushRule::Cheaper | PushRule::CheaperOrEqual)
    );
    Some(match fate {
        Fate::Pushed { .. } => return None,
        Fate::Blocked(Obstacle(name)) => say!(recording.problem(), &format!("why.{name}")),
        Fate::Refused { price, best, .. } if price < best => {
            tr!("why.visited_too_soon", price = price, best = best)
        }
        Fate::Refused { best, .. } if compares => tr!("why.not_cheaper", best = best),
        Fate::Refused { .. } => tr!("why.visited"),
    })
}

/// The moves that were not pushed, each with its reason. Where a problem has more than four ways,
/// those that share a reason are only counted, or the sentence would be too long to read.
fn refusals(problem: Problem, reasons: impl Iterator<Item = (Way, String)>) -> Option<String> {
    let (has_many_ways, mut groups) = (problem.ways.len() > 4, Vec::new());
    for (way, why) in reasons {
        match groups.iter_mut().find(|(_, _, other)| has_many_ways && *other == why) {
            Some((_, alike, _)) => *alike += 1,
            None => groups.push((way, 1, why)),
        }
    }
    let name = |way, alike| {
        if has_many_ways { count("unit.way", alike) } else { words::way(problem, way) }
    };
    let listed =
        groups.into_iter().map(|(way, n, why)| tr!("say.refusal", way = name(way, n), why = why));
    let moves = listed.collect::<Vec<String>>().join(", ");
    (!moves.is_empty()).then(|| tr!("say.refused", moves = moves))
}

/// A ray tries many cells, so each way is summed up.
fn tell_rays(story: &mut Story, recording: &Recording, moves: &[Attempt]) {
    let price =
        |it: &Attempt| if let Fate::Pushed { price, .. } = it.fate { Some(price) } else { None };
    let (problem, mut rays, mut refused) = (recording.problem(), Vec::new(), Vec::new());
    for ray in moves.chunk_by(|one, next| one.way == next.way) {
        let Attempt { way, fate, .. } = ray[0];
        match (ray.iter().filter_map(price).count(), fate) {
            (0, Fate::Blocked(_)) => refused.extend(why_not(recording, fate).map(|why| (way, why))),
            (0, _) => refused.push((way, tr!("why.nothing_new"))),
            (cells, _) => {
                let (way, cells) = (words::way(problem, way), count("unit.cell", cells));
                rays.push(tr!("say.ray", way = way, cells = cells));
            }
        }
    }
    if let Some(price) = moves.iter().find_map(price) {
        let rays = rays.join(", ");
        story.add(Story::from(tr!("say.rays", rays = rays, price = price)).marking(&rays, PUSHED));
    }
    refusals(problem, refused.into_iter()).into_iter().for_each(|sentence| story.add(sentence));
}

#[cfg(test)]
mod claims;
