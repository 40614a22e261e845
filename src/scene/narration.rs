//! What a step did, and why, in plain sentences.

use mirrorbeam::problem::{Attempt, Counts, Fate, Obstacle, Problem, State, Way};
use mirrorbeam::{Algorithm, End, Outcome, PushRule};

use super::legend::Mark;
use super::program_story;
use super::story::Story;
use super::words::{self, frontier_word, place};
use crate::timeline::{Conclusion, Moment, Phase, RecordedEntry, Recording, Searcher};
use crate::words::text::count;

/// What is being searched for, with the two ends written as the map draws them.
pub fn goal(problem: Problem, source: &str, target: &str) -> Story {
    let text = say!(problem, "say.goal", source = source, target = target);
    Story::from(text).marking(source, Mark::Source).marking(target, Mark::Target)
}

/// The whole story of a step.
pub fn narrate(moment: Moment<'_>) -> Story {
    match moment.recording().searcher() {
        Searcher::Algorithm(algorithm) => narrate_step(*algorithm, moment),
        Searcher::Program(run) => program_story::narrate(run, moment),
    }
}

fn narrate_step(algorithm: Algorithm, moment: Moment<'_>) -> Story {
    let Some(entry) = moment.popped().filter(|_| !moment.is_last()) else {
        return if moment.is_last() { ending } else { opening }(algorithm, moment).into();
    };
    let (mut story, recording) = (narrate_pop(moment), moment.recording());
    match moment.outcome() {
        Some(Outcome::Stale) => {
            story.add(tr!("say.stale", best = moment.best(entry.state).unwrap_or(entry.cost)))
        }
        Some(Outcome::Target) => story.add(tr!("say.target_and_on")),
        _ if algorithm.rules().counts == Counts::Rays => {
            rays(recording.problem(), &moment.moves(), &mut story)
        }
        _ => {
            let moves = moment.moves();
            let mut prices: Vec<u32> = moves.iter().filter_map(pushed_price).collect();
            // On a line two moves can land on one position, so they are told in the order of trying.
            if !recording.problem().board().is_line() {
                prices.sort_unstable();
            }
            prices.dedup();
            let sentences = prices.into_iter().map(|price| pushes(recording, entry, &moves, price));
            sentences.flatten().for_each(|sentence| story.add(sentence));
            let refusal = |tried: &Attempt| Some((tried.way, why_not(recording, tried.fate)?));
            let refused = refusals(recording.problem(), moves.iter().filter_map(refusal));
            refused.into_iter().for_each(|sentence| story.add(sentence));
        }
    }
    story
}

/// The pop alone, for where there is room for one short line.
pub fn narrate_pop(moment: Moment<'_>) -> Story {
    if let Some(run) = moment.recording().program() {
        return program_story::narrate_pop(run, moment);
    }
    let Some(RecordedEntry { state, cell, heading, cost, .. }) = moment.popped() else {
        return tr!("say.waiting").into();
    };
    let (recording, cell) = (moment.recording(), place(moment.recording().map(), cell));
    let layers = recording.problem().layers();
    let (key, state) = match heading {
        Some(heading) => (
            "say.pop_heading",
            tr!("say.state", cell = cell, way = words::way(recording.problem(), heading.way())),
        ),
        None if state.layer > 0 && layers.are_counted() => {
            let label = (layers.label)(state.layer);
            ("say.pop", say!(recording.problem(), "layer.later", place = cell, label = label))
        }
        None => ("say.pop", cell),
    };
    let text = say!(
        recording.wording(),
        key,
        state = state,
        cost = cost,
        moves = count("unit.move", cost as usize)
    );
    Story::from(text).marking(&state, Mark::State(Phase::Popped))
}

fn opening(algorithm: Algorithm, moment: Moment<'_>) -> String {
    let (recording, starts) = (moment.recording(), moment.counters().frontier());
    let cell =
        recording.map().source().map(|cell| place(recording.map(), cell)).unwrap_or_default();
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
        _ if !algorithm.rules().stops_at_goal && recording.problem().has_goal() => "say.drained",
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

/// The step's pushes at one price.
fn pushes(
    recording: &Recording,
    from: RecordedEntry,
    moves: &[Attempt],
    price: u32,
) -> Option<Story> {
    let (mut cells, mut to) = (Vec::new(), End::Back);
    for tried in moves {
        if let Fate::Pushed { state, price: paid, end, best } = tried.fate
            && paid == price
        {
            let cell = arrival(recording, from.state, tried.way, state);
            cells.push(match best {
                None => cell,
                Some(best) if best == price => tr!("say.tie", cell = cell),
                Some(best) => tr!("say.improves", cell = cell, best = best),
            });
            to = end;
        }
    }
    let (last, others) = cells.split_last()?;
    let cells =
        if others.is_empty() { last.clone() } else { others.join(", ") + &tr!("word.and") + last };
    let to = words::to_end(to);
    let text = say!(
        recording.wording(),
        &format!("say.{}", weight_name(recording, from, price)),
        cells = cells,
        to = to,
        price = price
    );
    let pushed = Mark::State(Phase::Pushed);
    Some(Story::from(text).marking(&to, pushed).marking(&cells, pushed))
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
    let before = from
        .heading
        .map(|heading| words::way(recording.problem(), heading.way()))
        .unwrap_or_default();
    let key = format!("ask.push.{}", weight_name(recording, from, price));
    say!(
        recording.wording(),
        &key,
        from = before,
        to = words::way(recording.problem(), way),
        price = price
    )
}

/// Where a move leads, and how, if the place alone does not say.
fn arrival(recording: &Recording, from: State, way: Way, to: State) -> String {
    let (problem, cell) = (recording.problem(), place(recording.map(), recording.map().cell(to)));
    if problem.board().is_line() {
        format!("{cell} ({})", words::way(problem, way))
    } else if problem.layers().are_counted() && to.layer != from.layer {
        say!(problem, "layer.entered", place = cell, label = (problem.layers().label)(to.layer))
    } else {
        cell
    }
}

pub fn why_not(recording: &Recording, fate: Fate) -> Option<String> {
    let compares = matches!(
        recording.algorithm().map(Algorithm::push_rule),
        Some(PushRule::Cheaper | PushRule::CheaperOrEqual)
    );
    Some(match fate {
        Fate::Pushed { .. } => return None,
        Fate::Blocked(why) => blocked(recording.problem(), why),
        Fate::Refused { price, best, .. } if price < best => {
            tr!("why.visited_too_soon", price = price, best = best)
        }
        Fate::Refused { best, .. } if compares => tr!("why.not_cheaper", best = best),
        Fate::Refused { .. } => tr!("why.visited"),
    })
}

fn blocked(problem: Problem, Obstacle(name): Obstacle) -> String {
    say!(problem, &format!("why.{name}"))
}

fn pushed_price(tried: &Attempt) -> Option<u32> {
    if let Fate::Pushed { price, .. } = tried.fate { Some(price) } else { None }
}

/// The moves that were not pushed, each with its reason. Past four ways, those that share a reason
/// are listed together, or the sentence would be too long to read.
fn refusals(problem: Problem, reasons: impl Iterator<Item = (Way, String)>) -> Option<String> {
    let mut groups: Vec<(String, String)> = Vec::new();
    for (way, why) in reasons.map(|(way, why)| (words::way(problem, way), why)) {
        match groups.iter_mut().find(|group| group.1 == why && problem.ways().len() > 4) {
            Some((ways, _)) => *ways += &format!(" {way}"),
            None => groups.push((way, why)),
        }
    }
    let listed = groups.iter().map(|(ways, why)| tr!("say.refusal", way = ways, why = why));
    let moves = listed.collect::<Vec<String>>().join(", ");
    (!moves.is_empty()).then(|| tr!("say.refused", moves = moves))
}

/// A ray tries many cells, so each way is summed up.
fn rays(problem: Problem, moves: &[Attempt], story: &mut Story) {
    let (mut rays, mut refused) = (Vec::new(), Vec::new());
    for ray in moves.chunk_by(|one, next| one.way == next.way) {
        match (ray.iter().filter_map(pushed_price).count(), ray[0]) {
            (0, Attempt { way, fate: Fate::Blocked(why), .. }) => {
                refused.push((way, blocked(problem, why)))
            }
            (0, Attempt { way, .. }) => refused.push((way, tr!("why.nothing_new"))),
            (cells, Attempt { way, .. }) => rays.push(tr!(
                "say.ray",
                way = words::way(problem, way),
                cells = count("unit.cell", cells)
            )),
        }
    }
    if let Some(price) = moves.iter().find_map(pushed_price) {
        let rays = rays.join(", ");
        story.add(
            Story::from(tr!("say.rays", rays = rays, price = price))
                .marking(&rays, Mark::State(Phase::Pushed)),
        );
    }
    refusals(problem, refused.into_iter()).into_iter().for_each(|sentence| story.add(sentence));
}

#[cfg(test)]
mod claims;

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mirrorbeam::problem::Puzzle;

    use super::*;
    use crate::common::case_map;

    fn story(map: &str, algorithm: Algorithm, step: usize) -> String {
        narrate(Recording::new(Arc::new(Puzzle::from(case_map(map))), algorithm).at(step))
            .to_string()
    }

    #[test]
    fn a_step_names_its_pushes_and_what_stopped_the_rest() {
        assert_eq!(
            story("sample.txt", Algorithm::ZeroOne, 20),
            "Popped (2,5) heading down at cost 1. Straight on is free: push (3,5) to the front. \
             A turn takes a mirror: push (2,4) to the back at cost 2. Not pushed: right (wall)."
        );
    }

    #[test]
    fn a_stale_pop_gives_the_cost_that_beat_it() {
        assert!(story("sample.txt", Algorithm::ZeroOne, 12).contains("stale: cost 0 has"));
    }

    #[test]
    fn a_wrong_ending_gives_the_true_answer() {
        let ending = story("sample.txt", Algorithm::Fifo, usize::MAX);
        assert!(ending.contains("4 mirrors") && ending.contains("true answer is 3 mirrors"));
    }
}
